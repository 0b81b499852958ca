"""Every setting, ranked by what one step of it does to a metric.

Trial games choose each setting's word and its share of the games. Other games then measure it, so
that no effect is reported on the luck that got it chosen.
"""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from dataclasses import asdict, dataclass
from math import floor, log2, log10, sqrt
from statistics import fmean
from typing import Any, Unpack

import numpy as np

from gridiron.bots.bot import Bot, bot_named
from gridiron.engine.chance import MAX_GAME
from gridiron.errors import InputError
from gridiron.rules import RuleSet
from gridiron.tools.compare.findings import FEWEST_GAMES, Significance, judge
from gridiron.tools.compare.many_runs import ManyRuns
from gridiron.tools.compare.steps import Plan, Step
from gridiron.tools.compile.records import Records
from gridiron.tools.metrics.counts import integers
from gridiron.tools.metrics.distributions import Table
from gridiron.tools.metrics.formulas import (
    METRICS,
    Estimate,
    estimate,
    label,
    replicates,
    resample,
    standard_error,
)
from gridiron.tools.run.batches import most_games
from gridiron.tools.run.python_bots import CustomBot
from gridiron.tools.run.simulation import Simulation, StagedRun, other_seed, simulate

# A trial, and the fewest and the most games of one setting, as multiples of the average.
TRIAL_SHARE, LEAST_SHARE, MOST_SHARE = 1 / 8, 1 / 4, 8
# Something that no game showed may still happen in this many of them, at 95% confidence.
UNSEEN_GAMES = 3.7
NO_EFFECT = Estimate(0.0, 0.0, 0.0)
COLUMNS = ("key", "kind", "before", "after", "step", "games", "effect", "low", "high", "verdict")


@dataclass(frozen=True)
class SettingEffect:
    step: Step
    # The metric after the step, less the metric before it, on the same games.
    effect: Estimate
    games: int
    verdict: Significance

    def to_json(self) -> dict[str, Any]:
        step = self.step
        return {
            "key": step.key,
            "kind": step.kind.value,
            "before": step.before,
            "after": step.after,
            "step": step.size,
            "games": self.games,
            "effect": asdict(self.effect),
            "verdict": self.verdict.value,
        }


@dataclass(frozen=True)
class Sensitivity:
    # The rules as they stand.
    base: Simulation
    metric: str
    # The largest effect first.
    settings: list[SettingEffect]
    # Why each of the other settings has no effect to show.
    left_out: dict[str, str]
    games_played: int
    seconds: float

    @property
    def label(self) -> str:
        return label(self.metric, self.base.rules.engine.downs)

    def judged(self, *verdicts: Significance) -> list[SettingEffect]:
        return [each for each in self.settings if each.verdict in verdicts]

    @property
    def table(self) -> Table:
        rows = [row | row["effect"] for row in map(SettingEffect.to_json, self.settings)]
        cells = ["value" if column == "effect" else column for column in COLUMNS]
        return Table(COLUMNS, [tuple(row[cell] for cell in cells) for row in rows])

    def to_json(self) -> dict[str, Any]:
        base = self.base.to_json()
        setup = ("rules", "difficulty", "player", "games", "seed", "team", "opponent", "site")
        return {
            **{key: base[key] for key in (*setup, "weather")},
            "metric": self.metric,
            "baseline": base["metrics"][self.metric],
            "settings": [each.to_json() for each in self.settings],
            "left_out": [{"key": key, "reason": why} for key, why in self.left_out.items()],
            "games_played": self.games_played,
            "run": {key: base["run"][key] for key in ("compile_seconds", "jobs")}
            | {"seconds": self.seconds},
        }


@dataclass(frozen=True)
class _Gap:
    """What one step did to the metric in some games."""

    step: Step
    games: int
    # None if the metric is undefined on either side.
    effect: Estimate | None
    standard_error: float
    changed_a_game: bool


def sensitivity(
    rules: RuleSet,
    plan: Plan,
    metric: str,
    games: int,
    player: str | Bot | CustomBot = "skilled",
    seed: int = 1,
    *,
    on_progress: Callable[[float], None] = lambda share: None,
    **run: Unpack[StagedRun],
) -> Sensitivity:
    """Measure each step of a plan on about `games`. `on_progress` hears the share that is done."""
    bot = bot_named(player) if isinstance(player, str) else player
    tried = [step for key, steps in plan.steps.items() if key not in plan.inert for step in steps]
    trial_games = _share_of(games, TRIAL_SHARE)
    work = games, trial_games * (len(tried) + 1), games * (len(plan.steps) - len(plan.inert))

    def showing(stage: int) -> Callable[[float], None]:
        return lambda share: on_progress((sum(work[:stage]) + share * work[stage]) / sum(work))

    base = simulate(rules, games, bot, seed, on_progress=lambda n: showing(0)(n / games), **run)
    if base.metrics[metric] is None:
        raise InputError(
            f"{metric} is undefined under these rules: what it counts never happened in "
            f"{games:,} games. Choose another metric, or play more games."
        )
    started, measurer = time.perf_counter(), _Measurer(rules, metric, ManyRuns(bot, run))
    trials = measurer.gaps([(step, trial_games) for step in tried], other_seed(seed), showing(1))
    chosen = _strongest(trials)
    shares = _allotted(list(chosen.values()), games, min(MAX_GAME, most_games(rules.engine)))
    gaps = measurer.gaps(shares, seed, showing(2))
    undefined = {
        gap.step.key: f"{metric} is undefined in the {gap.games:,} games of the step "
        f"{gap.step.words}."
        for gap in gaps
        if gap.effect is None
    }
    settings = _ranked(plan, gaps, chosen)
    seconds = base.run.seconds + time.perf_counter() - started
    played = games + measurer.games_played
    return Sensitivity(base, metric, settings, plan.left_out | undefined, played, seconds)


def _share_of(games: int, share: float) -> int:
    return min(games, max(FEWEST_GAMES, int(games * share)))


class _Measurer:
    def __init__(self, rules: RuleSet, metric: str, runs: ManyRuns) -> None:
        self._rules, self._metric, self._runs = rules, METRICS[metric], runs
        self.games_played = 0

    def gaps(
        self, steps: Sequence[tuple[Step, int]], seed: int, show: Callable[[float], None]
    ) -> list[_Gap]:
        """Play each step for its number of games, after the unchanged rules for that number."""
        by_games: dict[int, list[Step]] = {}
        for step, games in steps:
            by_games.setdefault(games, []).append(step)
        total = sum(games * (len(alike) + 1) for games, alike in by_games.items())
        self.games_played += total

        def runs() -> Iterator[tuple[RuleSet, int]]:
            for games, alike in by_games.items():
                yield self._rules, games
                yield from ((step.taken_from(self._rules), games) for step in alike)

        gaps = {}
        with closing(self._runs.play(runs(), seed, lambda done: show(done / total))) as played:
            for games, alike in by_games.items():
                before = next(played)
                for step in alike:
                    gaps[id(step)] = self._gap(step, games, before, next(played))
        return [gaps[id(step)] for step, _ in steps]

    def _gap(self, step: Step, games: int, before: Records, after: Records) -> _Gap:
        old, new = (replicates(self._metric, resample(groups)) for groups in (before, after))
        effect = estimate(new - old)
        changed = not np.array_equal(integers(before), integers(after))
        if effect and effect.high is not None:
            # A step that moved few games or none shows too little spread. Allow for a few more
            # games, each moved by twice the metric's standard deviation.
            swing = 2 * sqrt(games) * max(standard_error(old), standard_error(new))
            least = UNSEEN_GAMES * max(swing, abs(effect.value)) / games
            if effect.high - effect.value < least:
                effect = Estimate(effect.value, effect.value - least, effect.value + least)
        return _Gap(step, games, effect, standard_error(new - old), changed)


def _strongest(trials: Sequence[_Gap]) -> dict[str, _Gap]:
    """Of each setting's trials, the one that moved the metric furthest."""

    def strength(gap: _Gap) -> tuple[float, bool]:
        return abs(gap.effect.value) if gap.effect else -1, gap.changed_a_game

    chosen: dict[str, _Gap] = {}
    for gap in trials:
        chosen[gap.step.key] = max(chosen.get(gap.step.key, gap), gap, key=strength)
    return chosen


def _allotted(trials: Sequence[_Gap], games: int, most: int) -> list[tuple[Step, int]]:
    """Each step gets some games, and the rest go by how much noise its trial had."""
    noisiest = max((gap.standard_error for gap in trials), default=0)
    if noisiest == 0:
        return [(gap.step, games) for gap in trials]
    noises = [gap.standard_error if gap.effect else noisiest for gap in trials]
    least, usual = _share_of(games, LEAST_SHARE), fmean(noises)
    wanted = (least + (games - least) * noise / usual for noise in noises)
    counts = (_on_ladder(min(each, games * MOST_SHARE), least) for each in wanted)
    return [(gap.step, min(count, most)) for gap, count in zip(trials, counts, strict=True)]


def _on_ladder(games: float, least: int) -> int:
    """Few different counts, since the unchanged rules are played again for each."""
    rung = round(2 * log2(games / least))
    count = least * 2 ** (rung / 2)
    return int(round(count, 1 - floor(log10(count)))) if rung else least


def _ranked(plan: Plan, gaps: Sequence[_Gap], trials: dict[str, _Gap]) -> list[SettingEffect]:
    moved = {
        gap.step.key: gap.effect
        for gap in gaps
        if gap.changed_a_game or trials[gap.step.key].changed_a_game
    }
    verdicts = judge(moved, min((gap.games for gap in gaps), default=0))
    settings = [
        SettingEffect(
            gap.step,
            gap.effect if gap.step.key in moved else NO_EFFECT,
            gap.games,
            verdicts.get(gap.step.key, Significance.SAME),
        )
        for gap in gaps
        if gap.effect
    ]
    settings += [
        SettingEffect(steps[0], NO_EFFECT, 0, Significance.SAME)
        for key, steps in plan.steps.items()
        if key in plan.inert
    ]
    return sorted(settings, key=lambda s: (-abs(s.effect.value), s.verdict is Significance.SAME))
