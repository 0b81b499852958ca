"""Reading a goals file."""

import os
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

from pydantic import Field

from gridiron.data import DATA
from gridiron.errors import InputError
from gridiron.rules import Document, RuleSet, Section, load_rules, locate, read_document, validated
from gridiron.rules.documents import FORMAT
from gridiron.rules.places import printable, suggestion
from gridiron.rules.problems import describe
from gridiron.rules.ruleset import VETERAN
from gridiron.rules.sources import rule_files
from gridiron.tools.tuning.dials import Dial, read_dials
from gridiron.tools.tuning.goals import Goal, GoalsSchema, check_bot, read_goals

BUILT_IN_GOALS = DATA / "goals"

Bounds = Annotated[list[float], Field(min_length=2, max_length=2)]


class TaskSchema(Section):
    format: int = FORMAT
    rules: str = "classic"
    difficulty: str = VETERAN
    player: str = "skilled"
    vary: dict[str, Bounds]
    goals: dict[str, GoalsSchema]


@dataclass(frozen=True)
class Task:
    """A goals file: the rules to start from, what may change, and what is wanted."""

    path: Path
    rules_path: Path
    rules: RuleSet
    player: str
    dials: list[Dial]
    goals: list[Goal]


def load_task(source: str | Path) -> Task:
    """Read a goals file, by its path or by the name of a built-in one."""
    path = _locate_goals(source)
    return read_task(read_document(path), path)


def read_task(document: Document, path: Path, start: RuleSet | None = None) -> Task:
    """The goals in a document that stands at `path`. `start` takes the place of its rules."""
    _refuse_unsupported(document)
    _check_not_empty(document)
    written = validated(TaskSchema, document)
    check_bot(document, ("player",), written.player)
    rules_path, rules = _starting_rules(document, written, path)
    rules = start or rules
    dials = read_dials(document, written.vary, rules)
    goals = read_goals(document, written.goals, written.player)
    return Task(path, rules_path, rules, written.player, dials, goals)


def folder_of(path: Path) -> Path:
    """The folder that a file's paths start from. A link's start from the real file."""
    return (path.resolve() if path.is_symlink() else path).parent


def _locate_goals(source: str | Path) -> Path:
    path = Path(source)
    # Unlike Path's methods, os.path's never raise on a name that no file could have.
    is_file = os.path.exists(path) and not os.path.isdir(path)  # noqa: PTH110, PTH112
    if is_file or str(source) != path.name:
        return path
    built_in = rule_files(BUILT_IN_GOALS)
    for each in built_in:
        if path.name in (each.name, each.stem):
            return each
    if path.suffix or not built_in:
        return path
    advice = suggestion(path.name, [each.stem for each in built_in])
    raise InputError(f'There is no goals file named "{printable(path.name)}". {advice}')


def _refuse_unsupported(document: Document) -> None:
    unsupported = "is not supported by this version of Gridiron."
    if "ladder" in document.data:
        advice = "Tune each difficulty with a goals file of its own."
        raise document.error(("ladder",), f"{unsupported} {advice}")
    goals = document.data.get("goals")
    if isinstance(goals, dict) and "down_distance" in goals:
        advice = "Set goals on metrics, such as third_down_rate."
        raise document.error(("goals", "down_distance"), f"{unsupported} {advice}")


def _check_not_empty(document: Document) -> None:
    examples = {
        "vary": "a setting and its bounds, such as `first_down: [30, 50]`",
        "goals": "a metric and its target, such as `win_rate: {value: 0.5, within: 0.02}`",
    }
    for key, example in examples.items():
        if key in document.data and document.data[key] in (None, {}, []):
            raise document.error((key,), f"is empty. Give it {example}.")


def _starting_rules(document: Document, written: TaskSchema, path: Path) -> tuple[Path, RuleSet]:
    try:
        rules_path = locate(written.rules, beside=folder_of(path))
    except InputError as error:
        raise InputError(f"{document.place('rules')}: rules: {error}") from None
    known = load_rules(rules_path).difficulties
    if written.difficulty not in known:
        raise document.error(
            ("difficulty",),
            f"must be a difficulty of {rules_path.stem}, not {describe(written.difficulty)}. "
            f"{suggestion(written.difficulty, known)}",
        )
    return rules_path, load_rules(rules_path, written.difficulty)
