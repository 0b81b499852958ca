"""The extra games behind a report: the starting rules, and what each setting does to each goal."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache
from math import copysign
from typing import Any

from gridiron.errors import InputError
from gridiron.rules import RuleSet
from gridiron.rules.schema_plays import MAX_TABLE_YARDS
from gridiron.storage.yaml.document import dotted
from gridiron.tools.metrics.distributions import USUAL_SERIES
from gridiron.tools.metrics.formulas import Estimate, estimate
from gridiron.tools.run.batches import all_cores
from gridiron.tools.tuning.goals import Goal
from gridiron.tools.tuning.results import Effect, TunedRung, Tuning
from gridiron.tools.tuning.slopes import PROBE
from gridiron.tools.tuning.tables import as_list, sign_of, worth_of
from gridiron.tools.tuning.task import Rung
from gridiron.tools.tuning.trials import FIRST_GAMES, Reading, Sample, Venue, read_goal

GAMES = 8192
GAMES_IF_SLOW = 256


def explain(
    tuning: Tuning,
    *,
    jobs: int | None = None,
    compiled: bool = True,
    scheduler: str | None = None,
    on_progress: Callable[[int], None] | None = None,
) -> Tuning:
    """A tuning with all that a report shows. These games are not counted in its `games`."""
    venue = Venue(all_cores() if jobs is None else jobs, compiled, scheduler, on_progress)
    pairs = zip(tuning.task.rungs, tuning.rungs, strict=True)
    return replace(tuning, rungs=[_explained(tuning, venue, *pair) for pair in pairs])


def _explained(tuning: Tuning, venue: Venue, rung: Rung, tuned: TunedRung) -> TunedRung:
    usual, seed = tuning.task.player, tuning.check_seed

    def read(rules: RuleSet) -> list[Reading]:
        @cache
        def sample(player: str, games: int) -> Sample:
            return Sample.of(venue.play(rules, games, player, seed), rung.goals)

        def read_one(goal: Goal) -> Reading:
            games = FIRST_GAMES if goal.needs_others(usual) else GAMES
            games = GAMES_IF_SLOW if goal.is_slow(usual) else games
            return read_goal(goal, lambda player: sample(player, games))

        return list(map(read_one, rung.goals))

    outcomes = [
        replace(outcome, before=reading.estimate(outcome.goal))
        for outcome, reading in zip(tuned.outcomes, read(tuned.before), strict=True)
    ]
    effects, now = [], read(tuned.after)
    for key, step, is_table, rules in _nudges(rung, tuned.after):
        changes = zip(rung.goals, read(rules), now, strict=True)
        found = {goal.name: _change(goal, ours, theirs) for goal, ours, theirs in changes}
        effects.append(Effect(key, step, is_table, found))
    return replace(
        tuned,
        outcomes=outcomes,
        played_before=venue.play(tuned.before, GAMES, usual, seed),
        played_after=venue.play(tuned.after, tuned.check_games or GAMES, usual, seed),
        effects=effects,
    )


def _change(goal: Goal, ours: Reading, theirs: Reading) -> Estimate | None:
    if not goal.shape:
        return estimate(ours.less(theirs).values)
    defined = ours.estimate(goal) and theirs.estimate(goal)
    return Estimate(ours.value - theirs.value, None, None) if defined else None


def _nudges(rung: Rung, rules: RuleSet) -> Iterator[tuple[str, float, bool, RuleSet]]:
    """The rules with each setting a step higher, or lower if there is no room."""
    for dial in rung.dials:
        step = dial.value(max(1, round(PROBE * (dial.most - dial.least))))
        value = rules.value(dotted(dial.paths[0]))
        way = dial.value(dial.most) - value - step
        for signed in (copysign(step, way), -copysign(step, way)):
            moved = dict.fromkeys(map(dotted, dial.paths), round(value + signed, dial.decimals))
            if changed := _changed(rules, moved):
                yield dial.key, signed, False, changed
                break
    yards = max(1, rules.engine.first_down // USUAL_SERIES)
    for table in rung.tables:
        first = table.paths[0]
        worth = worth_of(rules, first) + sign_of(first) * yards
        entries = as_list(first, worth.clip(-MAX_TABLE_YARDS, MAX_TABLE_YARDS))
        keys = list(map(dotted, table.paths))
        yield " and ".join(keys), yards, True, rules.changed(dict.fromkeys(keys, entries))


def _changed(rules: RuleSet, settings: dict[str, Any]) -> RuleSet | None:
    try:
        return rules.changed(settings)
    except InputError:
        return None
