"""A tuning as text: the settings that changed, each goal's result, and the verdict."""

from collections.abc import Iterator
from math import ceil, log10
from pathlib import Path
from textwrap import wrap
from typing import Any

from gridiron.cli.printing import bold, table
from gridiron.tools.tuning.results import GoalResult, Tuning

# A result is shown finely enough to tell this many values apart within its interval.
STEPS_SHOWN = 5
DECIMALS = range(2, 7)
WIDTH = 100


def tuning_lines(result: Tuning) -> Iterator[str]:
    rules, task = result.rules, result.task
    title = bold(f"{rules.name} at {', '.join(r.name for r in result.difficulties)}")
    effort = f"{result.games:,} games in {result.seconds:.1f} s"
    yield f"{title}, played by {task.player}: {effort}"
    yield ""
    changes = [
        (task.named(difficulty.name, key), difficulty.before.value(key), after)
        for difficulty in result.difficulties
        for key, after in difficulty.settings.items()
    ]
    numbers = [change for change in changes if isinstance(change[1], int | float)]
    if numbers:
        rows = [
            [key, f"{old:g}", "unchanged" if new == old else f"{new:g}"]
            for key, old, new in numbers
        ]
        yield from table([["Setting", "Before", "After"], *rows], flush_left=True)
        yield ""
    yield from _table_lines([change for change in changes if change not in numbers])
    if not result.interrupted:
        yield from goal_lines(result.outcomes)
        yield ""
        counts = sorted({outcome.games for outcome in result.outcomes})
        games = " to ".join(f"{count:,}" for count in dict.fromkeys([counts[0], counts[-1]]))
        yield (
            f"The results are from {games} games of seed {result.check_seed}, "
            "which the search never used."
        )


def _table_lines(changes: list[tuple[str, Any, Any]]) -> Iterator[str]:
    """Tables that changed in the same way are shown once."""
    alike: dict[tuple[str, str], list[str]] = {}
    for key, old, new in changes:
        if new != old:
            alike.setdefault((_written(old), _written(new)), []).append(key)
    for (old, new), keys in alike.items():
        yield from (bold(key) for key in keys)
        for stage, text in (("before", old), ("after", new)):
            yield from wrap(text, WIDTH, initial_indent=f"  {stage:8}", subsequent_indent=" " * 10)
        yield ""
    if unchanged := [key for key, old, new in changes if new == old]:
        yield from wrap(f"Unchanged: {', '.join(unchanged)}.", WIDTH)
        yield ""


def _written(yards: dict[str, int] | list[int]) -> str:
    if isinstance(yards, list):
        return ", ".join(map(str, yards))
    return ", ".join(f"{key}: {value}" for key, value in yards.items())


def goal_lines(outcomes: list[GoalResult]) -> Iterator[str]:
    rows = [_goal_row(outcome) for outcome in outcomes]
    return table([["Goal", "Target", "Result", "95% interval", "Verdict"], *rows], flush_left=True)


def _goal_row(outcome: GoalResult) -> list[str]:
    goal, found = outcome.goal, outcome.result
    verdict = "MISSED" if not outcome.met else "best found" if goal.aim else "met"
    if found is None:
        return [goal.name, goal.target, "undefined", "", verdict]
    if found.low is None or found.high is None or found.low == found.high:
        return [goal.name, goal.target, f"{found.value:.4g}", "", verdict]
    wanted = ceil(log10(STEPS_SHOWN / (found.high - found.low)))
    decimals = min(max(wanted, DECIMALS[0]), DECIMALS[-1])
    value, low, high = (f"{each:.{decimals}f}" for each in (found.value, found.low, found.high))
    if goal.is_met_by(found.low) != goal.is_met_by(found.high):
        verdict += ", narrowly"
    return [goal.name, goal.target, value, f"{low} to {high}", verdict]


def conclusion(result: Tuning, out: Path | None) -> str:
    where = f"in {out}" if out else "printed, but not saved"
    if result.interrupted:
        return f"Interrupted. The best settings so far are {where}, unchecked."
    if result.met and result.unchanged:
        return (
            "The starting rules already meet every goal, so nothing was changed. "
            f"They are {where}.\nFor a different game, change a goal or narrow its tolerance."
        )
    if result.met:
        return f"Every goal is met. The tuned rules are {where}."
    missed = ", ".join(outcome.goal.name for outcome in result.outcomes if not outcome.met)
    stuck = [difficulty for difficulty in result.difficulties if not difficulty.met]
    limits = dict.fromkeys(reason for difficulty in stuck for reason in difficulty.held_back)
    lines = [f"Missed: {missed}. " * bool(missed) + f"The best settings found are {where}."]
    lines += [*result.why_hollow, *(f"One step further, {reason}" for reason in limits)]
    if result.hollow:
        lines.append(f"To accept such a game, add `allow: [{', '.join(result.hollow)}]`.")
    elif len(result.outcomes) > 1 and not (result.task.is_ladder or result.task.trade_off):
        lines.append("If two goals pull apart, name them under `trade_off` to see the curve.")
    return "\n".join([*lines, "Try wider bounds, more settings to vary, or looser goals."])
