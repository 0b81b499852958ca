"""Measuring the advice: its calibration, its worth, the review's fairness, and its speed."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from math import hypot

import numpy as np
from numpy.typing import ArrayLike

from gridiron.advice.choices import margin_of
from gridiron.advice.coach import advise, coached_action
from gridiron.advice.model import THE_END, result_of
from gridiron.advice.odds import Odds, odds_for
from gridiron.advice.review import Split, review, split_result
from gridiron.advice.turns import turns_of
from gridiron.bots.bot import bot_named
from gridiron.engine.chance import MAX_SEED
from gridiron.engine.game import Action, Game
from gridiron.engine.matchup import Matchup
from gridiron.engine.rules import Rules
from gridiron.engine.state import View
from gridiron.tools.compile.records import packed
from gridiron.tools.run.rollout import Rollout

SEED = 1
TENTHS = 10
GAMES_AT_ONCE = 100
# Fewer than the window's, for speed. That adds noise, which can only make a figure look worse.
LATE_TRIES = 32
REVIEW_TRIES = 32
# The games of `skilled` for each of the coached bot's.
BASELINE_GAMES = 200
RANKED = ("random", "casual", "skilled", "expert")

Progress = Callable[[int], None]


@dataclass(frozen=True)
class Mean:
    value: float
    margin: float


@dataclass(frozen=True)
class Tenth:
    snaps: int
    said: float
    won: float


def mean_of(samples: ArrayLike) -> Mean:
    numbers = np.asarray(samples, float).ravel()
    return Mean(float(numbers.mean()), float(margin_of(numbers)))


def measure_calibration(rules: Rules, games: int, on_progress: Progress) -> list[Tenth]:
    """Every snap of games that the model has not seen, by the tenth of the chance that it gave."""
    odds, sums = odds_for(rules, Matchup()), np.zeros((3, TENTHS))
    game = packed(Rollout(View(), seed=SEED, until_period=THE_END, every_snap=True))
    room = 0
    for first in range(0, games, GAMES_AT_ONCE):
        count = min(GAMES_AT_ONCE, games - first)
        tried = odds.player.run(game, count, first, room, keep_views=True)
        spots, room = tried.notes["spot"], len(tried.notes) * 5 // 4
        over = spots["over"] == 1
        won = result_of(spots[over])[np.cumsum(over) - over][~over]
        said = odds.between_plays(tried.views, spots, LATE_TRIES)[~over]
        tenth = np.minimum((said * TENTHS).astype(int), TENTHS - 1)
        sums += [np.bincount(tenth, weights, TENTHS) for weights in (None, said, won)]
        on_progress(first + count)
    return [Tenth(int(n), said / max(n, 1), won / max(n, 1)) for n, said, won in sums.T.tolist()]


def measure_coach(rules: Rules, games: int, on_progress: Progress) -> dict[str, Mean]:
    """A bot that follows the coach, and `skilled` on the same seeds."""
    odds, coached, skilled = odds_for(rules, Matchup()), [], []
    for seed in range(games):
        coached.append(_split(odds, seed, lambda game: coached_action(rules, game.view)))
        game = packed(Rollout(View(), seed=seed, until_period=THE_END))
        skilled.append(odds.play_on(game, 1).chances.item())
        on_progress(seed + 1)
    results = np.array([split.result for split in coached])
    steady = mean_of([split.result - split.luck for split in coached])
    opening = packed(Rollout(View(), seed=MAX_SEED, until_period=THE_END))
    usual = mean_of(odds.play_on(opening, games * BASELINE_GAMES).chances)
    return {
        "coached": mean_of(results),
        "skilled, on the same seeds": mean_of(skilled),
        "gain, paired": mean_of(results - skilled),
        "coached, less luck": steady,
        "skilled, in the long run": usual,
        "gain, less luck": Mean(steady.value - usual.value, hypot(steady.margin, usual.margin)),
    }


def measure_reviews(rules: Rules, games: int, on_progress: Progress) -> dict[str, dict[str, Mean]]:
    odds, found = odds_for(rules, Matchup()), {}
    for place, name in enumerate(RANKED):
        bot, splits = bot_named(name), []
        for seed in range(games):
            splits.append(_split(odds, place * games + seed, bot.choose))
            on_progress(place * games + seed + 1)
        parts = ("result", "skill", "luck", "rating")
        found[name] = {part: mean_of([getattr(each, part) for each in splits]) for part in parts}
    return found


def measure_speed(rules: Rules, games: int, on_progress: Progress) -> dict[str, tuple[float, ...]]:
    """Seconds by the clock and of CPU: to fit, to advise at each turn of `casual`, to review."""
    times: dict[str, list[tuple[float, float]]] = {"fit": [], "advice": [], "review": []}

    def timed(name: str, work: Callable[..., object], *arguments: object) -> None:
        clock, cpu = time.perf_counter(), time.process_time()
        work(rules, *arguments)
        times[name].append((time.perf_counter() - clock, time.process_time() - cpu))

    timed("fit", odds_for, Matchup())
    bot = bot_named("casual")
    for seed in range(games):
        game = Game(rules, seed)
        while not game.over:
            timed("advice", advise, game.view)
            game.act(bot.choose(game))
        timed("review", review, Matchup(), seed, game.events)
        on_progress(seed + 1)
    shares = {
        "fit the model": ("fit", 1),
        "advice, median": ("advice", 0.5),
        "advice, 99%": ("advice", 0.99),
        "advice, slowest": ("advice", 1),
        "review, slowest": ("review", 1),
    }
    return {
        label: tuple(np.quantile(times[name], share, axis=0).tolist())
        for label, (name, share) in shares.items()
    }


def _split(odds: Odds, seed: int, player: Callable[[Game], Action]) -> Split:
    game = Game(odds.rules, seed)
    while not game.over:
        game.act(player(game))
    return split_result(odds, *turns_of(odds, seed, game.events), REVIEW_TRIES, game=seed)
