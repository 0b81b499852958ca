"""A file is read a batch at a time, and where the batches fall changes nothing."""

from collections import Counter

import numpy as np
import pytest

from gridiron.errors import InputError
from gridiron.rules import load_rules
from gridiron.tools.metrics.histograms import DriveEnd
from gridiron.tools.reference import csv_rows, tables
from gridiron.tools.reference.figures import built_in
from gridiron.tools.reference.reading import read_reference
from gridiron.tools.run.play_by_play import play_log
from gridiron.tools.run.simulation import simulate
from tests.tools.reference.test_real_files import ours, real, written
from tests.tools.simulated import OTHER_GAMES, other_game


def with_notes(text):
    return text.replace(", returned", ",\nreturned").replace("\n2,", "\n\n# A note\n2,", 9)


FILES = {
    "ours": ours,
    "joined": lambda: ours() + ours(2),
    "no tries": lambda: written([row for row in real() if row["play_type"] != "extra_point"]),
    "games mixed": lambda: written(sorted(real(), key=lambda row: row["qtr"])),
    "repeats": lambda: written([row for row in real() for _ in range(1 + row["sack"])]),
    "notes and cells of two lines": lambda: with_notes(ours()),
}


@pytest.mark.parametrize("name", FILES)
def test_small_batches_give_what_one_gives(name, tmp_path, monkeypatch):
    (path := tmp_path / "a.csv").write_text(FILES[name](), newline="")
    whole = read_reference([path])
    assert "lead_changes" in whole.metrics
    monkeypatch.setattr(csv_rows, "PIECE", 300)
    monkeypatch.setattr(tables, "BATCH_ROWS", 17)
    heard = []
    assert read_reference([path], on_progress=heard.append) == whole
    assert len(heard) > 30 and heard == sorted(heard)


@pytest.mark.parametrize(
    ("bad", "message"), [("1,2,3", "this row has 3 cells"), (None, "qtr must be a whole number")]
)
def test_a_mistake_far_down_is_named_by_its_line(bad, message, tmp_path, monkeypatch):
    monkeypatch.setattr(csv_rows, "PIECE", 300)
    text = with_notes(ours()).replace("\n3,", "\n\n3,")
    text += (bad or ours().splitlines()[1].replace("cpu,1,1,", "cpu,1,x,")) + "\n"
    (path := tmp_path / "a.csv").write_text(text, newline="")
    with pytest.raises(InputError, match=f"a.csv:{len(text.splitlines())}: {message}"):
        read_reference([path])


@pytest.mark.parametrize("name", ["pro", *OTHER_GAMES])
def test_our_own_plays_give_the_simulators_drives(name, tmp_path):
    rules, path = load_rules(name) if name == "pro" else other_game(name), tmp_path / "a.parquet"
    with path.open("w") as stream, play_log(stream, path, rules.engine) as log:
        simulated = simulate(rules, 100, "random", on_plays=log)
    drives = np.sum(simulated.counts.histograms[0]["sides"]["drives"], axis=0)
    assert read_reference([path]).drives == {end.name.lower(): drives[end] for end in DriveEnd}
    assert read_reference([path], [("posteam", "player")]).drives == {}


def test_the_built_in_nfl_names_its_drives_as_the_simulator_does():
    drives = Counter(built_in("nfl").drives)
    assert drives.keys() == {end.name.lower() for end in DriveEnd} - {"rouge"}
    assert drives.total() == 47_860
