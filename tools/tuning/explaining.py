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
from gridiron.tools.tuning.results import SettingEffect, TunedDifficulty, Tuning
from gridiron.tools.tuning.slopes import PROBE
from gridiron.tools.tuning.tables import as_list, sign_of, worth_of
from gridiron.tools.tuning.task import DifficultyTask
from gridiron.tools.tuning.trials import FIRST_GAMES, BotSample, GameRunner, Reading, read_goal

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
    runner = GameRunner(all_cores() if jobs is None else jobs, compiled, scheduler, on_progress)
    runner.players = tuning.task.players
    pairs = zip(tuning.task.difficulties, tuning.difficulties, strict=True)
    return replace(tuning, difficulties=[_explained(tuning, runner, *pair) for pair in pairs])


def _explained(
    tuning: Tuning, runner: GameRunner, difficulty: DifficultyTask, tuned: TunedDifficulty
) -> TunedDifficulty:
    usual, seed = tuning.task.player, tuning.check_seed

    def read(rules: RuleSet) -> list[Reading]:
        @cache
        def sample(player: str, games: int) -> BotSample:
            return BotSample.of(runner.play(rules, games, player, seed), difficulty.goals)

        def read_one(goal: Goal) -> Reading:
            games = FIRST_GAMES if goal.needs_others(usual) else GAMES
            games = GAMES_IF_SLOW if goal.is_slow(usual) else games
            return read_goal(goal, lambda player: sample(player, games))

        return list(map(read_one, difficulty.goals))

    outcomes = [
        replace(outcome, before=reading.estimate(outcome.goal))
        for outcome, reading in zip(tuned.outcomes, read(tuned.before), strict=True)
    ]
    effects, now = [], read(tuned.after)
    for key, step, is_table, rules in _nudges(difficulty, tuned.after):
        changes = zip(difficulty.goals, read(rules), now, strict=True)
        found = {goal.name: _change(goal, ours, theirs) for goal, ours, theirs in changes}
        effects.append(SettingEffect(key, step, is_table, found))
    return replace(
        tuned,
        outcomes=outcomes,
        played_before=runner.play(tuned.before, GAMES, usual, seed),
        played_after=runner.play(tuned.after, tuned.check_games or GAMES, usual, seed),
        effects=effects,
    )


def _change(goal: Goal, ours: Reading, theirs: Reading) -> Estimate | None:
    if not goal.shape:
        return estimate(ours.less(theirs).values)
    defined = ours.estimate(goal) and theirs.estimate(goal)
    return Estimate(ours.value - theirs.value, None, None) if defined else None


def _nudges(
    difficulty: DifficultyTask, rules: RuleSet
) -> Iterator[tuple[str, float, bool, RuleSet]]:
    """The rules with each setting a step higher, or lower if there is no room."""
    for number in difficulty.numbers:
        step = number.value(max(1, round(PROBE * (number.most - number.least))))
        value = rules.value(dotted(number.paths[0]))
        way = number.value(number.most) - value - step
        for signed in (copysign(step, way), -copysign(step, way)):
            moved = dict.fromkeys(map(dotted, number.paths), round(value + signed, number.decimals))
            if changed := _changed(rules, moved):
                yield number.key, signed, False, changed
                break
    yards = max(1, rules.engine.first_down // USUAL_SERIES)
    for table in difficulty.tables:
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
