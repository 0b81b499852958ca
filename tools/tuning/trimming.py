"""Ending the tuned lists where play stops reaching them, so that they bring no warning."""

from collections.abc import Sequence

from gridiron.storage.yaml.document import KeyPath, dotted
from gridiron.tools.metrics.reach import tables_reached
from gridiron.tools.metrics.thresholds import thresholds
from gridiron.tools.tuning.players import SKILLED
from gridiron.tools.tuning.space import Point
from gridiron.tools.tuning.tables import disorder
from gridiron.tools.tuning.trials import LIMIT_GAMES, Trials

# An entry is kept if this many times the warning's share of plays reach it.
CLEARANCE = 1.2
# With fewer plays than this, a table's reach is not known, and no warning could be given.
FEWEST_PLAYS = 2000


def trimmed(answers: Sequence[tuple[Trials, Point]]) -> list[Point]:
    """Tables that must keep an order end at the same entry: a call's two, and a ladder's."""
    listed = {_group(path) for trials, point in answers for path in _new_lists(trials, point)}
    ends: dict[KeyPath, int] = {}
    for trials, point in answers if listed else ():
        sample = trials.sample(point, SKILLED, LIMIT_GAMES)
        for table in tables_reached(sample.rules, sample.histograms):
            least, group = CLEARANCE * thresholds().reached * table.plays(), _group(table.key)
            unreached = [step for step in table.steps if table.plays(step) < least]
            if group in listed and unreached and table.plays() >= FEWEST_PLAYS:
                ends[group] = min(ends.get(group, unreached[0]), unreached[0])
    for varied in (table for trials, _ in answers for table in trials.space.difficulty.tables):
        # Calls that share a table share its end.
        groups = {_group(dotted(path)) for path in varied.paths}
        if known := [ends[group] for group in groups & ends.keys()]:
            ends |= dict.fromkeys(groups, min(known))
    points = [_cut(trials, point, ends) for trials, point in answers]
    in_order = all(
        not disorder(trials.space.rules_at(point), trials.space.difficulty.tables_touched)
        for (trials, _), point in zip(answers, points, strict=True)
    )
    # A list that has to stay beside a table which may not change keeps its length.
    return points if in_order else [point for _, point in answers]


def _group(key: str) -> KeyPath:
    side, *_, call = key.split(".")
    return side, call


def _new_lists(trials: Trials, point: Point) -> list[str]:
    before, settings = trials.space.difficulty.rules, trials.space.settings_at(point)
    keys = [dotted(path) for table in trials.space.difficulty.tables for path in table.paths]
    return [k for k in keys if isinstance(settings[k], list) and settings[k] != before.value(k)]


def _cut(trials: Trials, point: Point, ends: dict[KeyPath, int]) -> Point:
    worth = point.worth
    for at, table in enumerate(trials.space.difficulty.tables):
        groups = {_group(dotted(path)) for path in table.paths} & ends.keys()
        if end := min((ends[group] for group in groups), default=0):
            worth[at, end:] = worth[at, end - 1]
    return point.with_worth(worth)
