"""What the desktop makes as it runs, and a browser cannot: the sounds and the win-chance models."""

import json
import sys
from dataclasses import asdict
from importlib import import_module

from gridiron.advice.prepared_model import model_path
from gridiron.advice.preparing import prepare_model
from gridiron.data import DATA
from gridiron.rules import RuleSet, load_rules
from gridiron.tools.release.web_site.downloads import CACHE, CHECKOUT, digest_of, mp3_encoder
from gridiron.tools.release.web_site.python_files import ROOT, Files
from gridiron.tools.run.source_digest import source_digest
from gridiron.ui.sound.names import BEDS, RATE
from gridiron.ui.sound.voices import synthesise

KILOBITS = 64
FRAME_BYTES = 4
# page/audio.js counts on this length, and on the start being repeated after it.
LOOP_SECONDS = 8
REPEATED_SECONDS = 0.5
# How much of the usual number of games a quick build fits each model to.
QUICK_SHARE = 0.1


def sounds() -> Files:
    sys.path.append(str(mp3_encoder()))
    files = {}
    for name, samples in synthesise():
        if name in BEDS:
            assert len(samples) == LOOP_SECONDS * RATE * FRAME_BYTES
            samples += samples[: round(REPEATED_SECONDS * RATE) * FRAME_BYTES]
        encoder = import_module("lameenc").Encoder()
        encoder.set_bit_rate(KILOBITS)
        encoder.set_in_sample_rate(RATE)
        encoder.set_out_sample_rate(RATE)
        encoder.set_channels(2)
        recording = encoder.encode(samples) + encoder.flush()
        files[f"{ROOT}/gridiron/data/sounds/{name}.mp3"] = bytes(recording)
    return files


def built_in_rules(every_level: bool = True) -> list[RuleSet]:
    paths = sorted((DATA / "rules").glob("*.yaml"))
    if not every_level:
        return [load_rules(path) for path in paths]
    return [load_rules(path, level) for path in paths for level in load_rules(path).difficulties]


def models(quick: bool) -> Files:
    share = QUICK_SHARE if quick else 1
    folders = (CHECKOUT / "gridiron" / name for name in ("advice", "bots", "rules"))
    sources = [DATA / "bots.yaml", *(path for it in folders for path in sorted(it.glob("*.py")))]
    version = digest_of(f"{source_digest()} {share}".encode(), *(it.read_bytes() for it in sources))
    (folder := CACHE / f"models-{version}").mkdir(parents=True, exist_ok=True)
    files = {}
    for rules in built_in_rules(every_level=not quick):
        if not (kept := folder / model_path(rules.values).name).exists():
            print(f"Fitting the win chance for {rules.name}, {rules.difficulty}...", flush=True)
            draft = kept.with_suffix(".part")
            draft.write_text(json.dumps(asdict(prepare_model(rules.engine, share))), "utf-8")
            draft.replace(kept)
        files[f"{ROOT}/gridiron/data/models/{kept.name}"] = kept.read_bytes()
    return files
