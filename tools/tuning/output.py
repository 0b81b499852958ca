"""Writing a tuning as a rule file."""

from pathlib import Path
from typing import Any

import yaml

from gridiron.rules import files_behind, load_rules
from gridiron.rules.loading import load_top_level
from gridiron.rules.sources import BUILT_IN, path_to
from gridiron.storage.outputs import check_output, write_together
from gridiron.storage.seals import sealed_yaml
from gridiron.storage.yaml.document import printable
from gridiron.storage.yaml.reading import FORMAT
from gridiron.tools.tuning.results import TunedDifficulty, Tuning
from gridiron.tools.tuning.task import TuningTask

WIDTH = 94


def inputs_of(task: TuningTask) -> list[Path]:
    """The files that a tuning reads, and its result may not replace."""
    bots = [file for bot in task.players.values() for file in bot.files]
    return [task.path, *files_behind(task.rules_path), *task.references, *bots]


def point_path(out: Path, number: int) -> Path:
    """Where the rules of one point of a trade-off go: beside the answer."""
    return out.with_name(f"{out.stem}-{number}{out.suffix}")


def write_rules(tuning: Tuning, path: Path, force: bool = False) -> None:
    """Write the changes in each tuned difficulty's block, where they reach no other difficulty."""
    task = tuning.task
    check_output(path, inputs_of(task), force=force)
    heading = {"format": FORMAT, "extends": _reference(task.rules_path, path)}
    blocks = {
        "difficulties": {
            difficulty.name: _block(task, difficulty) for difficulty in tuning.difficulties
        }
    }
    options: dict[str, Any] = {"sort_keys": False, "allow_unicode": True}
    text = (
        f"# Tuned to {printable(task.path.name)}. {_verdict(tuning)}\n"
        + yaml.safe_dump(heading, **options)
        + yaml.safe_dump(blocks, default_flow_style=None, width=WIDTH, **options)
    )
    write_together({path: sealed_yaml(text)}, force=force)


def _verdict(tuning: Tuning) -> str:
    if tuning.interrupted:
        return "The run was interrupted, and these values are unchecked."
    if tuning.met and tuning.unchanged:
        return "The starting rules already met every goal."
    missed = [outcome.goal.name for outcome in tuning.outcomes if not outcome.met]
    verdict = f"Missed: {', '.join(missed)}." if missed else "Every goal was met."
    return " ".join([printable(verdict, 1000), *tuning.why_hollow])


def _block(task: TuningTask, difficulty: TunedDifficulty) -> dict[str, Any]:
    below = load_top_level(task.rules_path)
    if difficulty.name in below.difficulties:
        below = load_rules(task.rules_path, difficulty.name)
    return difficulty.after.layer_over(below)


def _reference(rules: Path, out: Path) -> str:
    """How a file at `out` names `rules`."""
    if rules.parent == BUILT_IN:
        return rules.stem
    return path_to(rules, out)
