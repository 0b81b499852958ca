"""Whether the odds are true, the coach good and the review fair, and how fast they are."""

import time
from collections.abc import Callable
from dataclasses import astuple, dataclass
from math import hypot
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from gridiron.advice.choices import margin_of
from gridiron.advice.coach import advise, best_of, rounds_of, verbs_to_weigh
from gridiron.advice.model import result_of
from gridiron.advice.odds import Odds, odds_for
from gridiron.advice.review import Split, review, split_result
from gridiron.advice.shape import THE_END
from gridiron.advice.turns import turns_of
from gridiron.bots.bot import bot_named
from gridiron.bots.choose import choose
from gridiron.cli.progress import compile_engine, progress_bar
from gridiron.editor.jobs import Figure
from gridiron.engine.actions import Verb, verb_of
from gridiron.engine.chance import MAX_SEED
from gridiron.engine.game import Action, Game
from gridiron.engine.matchup import Matchup
from gridiron.engine.rules import Rules
from gridiron.engine.state import View
from gridiron.errors import InputError
from gridiron.rules import load_rules
from gridiron.tools.benchmarks import tailoring
from gridiron.tools.benchmarks.choices import Advice
from gridiron.tools.benchmarks.figures import print_figures
from gridiron.tools.compile.records import packed
from gridiron.tools.run.rollout import Rollout
from gridiron.tools.run.rollout_batches import record_of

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

GAMES = {Advice.CALIBRATION: 20_000, Advice.COACH: 200, Advice.REVIEWS: 200, Advice.SPEED: 2}
# Sets of 20 games, each of which gets a difficulty of its own.
GAMES[Advice.TAILORING] = 4
METHODS = {
    Advice.CALIBRATION: """\
Every snap of games by the stand-in that the model has not seen, by the tenth of the chance that the
scoreboard would show. A tie is half a win.""",
    Advice.COACH: """\
A bot takes the coach's first choice at every turn, and skilled plays the same seeds. A result less
its review's luck has the same mean and far less noise. That is set against a long run of skilled.
A tie is half a win, and ± is a 95% interval.""",
    Advice.REVIEWS: """\
Each bot's games are split as the review splits them. Results, skill and luck are in points of win
probability, a rating is in points scored per 100 plays, and ± is a 95% interval.""",
    Advice.SPEED: """\
Advice is asked at every turn of games by casual, and each game is then reviewed, in one thread.""",
    Advice.TAILORING: """\
Each row has a difficulty made for 50% from 20 games of its own, at the window's quarter length,
and then plays it on fresh games. Level 0 is casual and 1 is skilled. Ranges are 95% intervals.""",
}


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
        tried = odds.later.run(game, count, first, room, keep_views=True)
        spots, room = tried.notes["spot"], len(tried.notes) * 5 // 4
        over = spots["over"] == 1
        won = result_of(spots[over])[np.cumsum(over) - over][~over]
        said = odds.between_plays(tried.views, spots, LATE_TRIES)[~over]
        tenth = np.minimum((said * TENTHS).astype(int), TENTHS - 1)
        sums += [np.bincount(tenth, weights, TENTHS) for weights in (None, said, won)]
        on_progress(first + count)
    return [Tenth(int(n), said / max(n, 1), won / max(n, 1)) for n, said, won in sums.T.tolist()]


def coached_action(rules: Rules, view: View) -> Action:
    """The choice that `advise` puts first, without the tries that only sharpen its figures."""
    odds = odds_for(rules, view.matchup)
    usual = int(choose(view, rules, odds.strategy, 0))
    if verb_of(usual) == Verb.MATCH:
        return Action.unpack(odds.expert_actions(record_of(view))[0], view, rules)
    actions = verbs_to_weigh(odds, view, usual)
    return Action.unpack(
        actions[best_of(rounds_of(odds, view, actions)) if actions[1:] else 0], view, rules
    )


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


def measure_advice(case: Advice, source: str, games: int | None, as_json: bool) -> None:
    if games == 1 and case in (Advice.COACH, Advice.REVIEWS):
        raise InputError(f"{case} needs at least 2 games, to give an interval.")
    rule_set = load_rules(source)
    rules = rule_set.engine
    games = games or GAMES[case]
    compile_engine(whole=True)
    figures: Any
    steps = games * (len(RANKED) if case == Advice.REVIEWS else 1)
    steps += len(tailoring.BLENDS) if case == Advice.TAILORING else 0
    with progress_bar("Measuring", steps) as show:
        if case == Advice.CALIBRATION:
            figures = measure_calibration(rules, games, show)
            rows = [["Tenth", "Snaps", "Said", "Won", "Points out"]]
            rows += [_tenth(place, each) for place, each in enumerate(figures) if each.snaps]
        elif case == Advice.COACH:
            figures = measure_coach(rules, games, show)
            rows = [["Wins", "Points"]]
            rows += [[name.capitalize(), _text(mean)] for name, mean in figures.items()]
        elif case == Advice.REVIEWS:
            figures = measure_reviews(rules, games, show)
            rows = [["Bot", "Result", "Skill", "Luck", "Rating"]] + [
                [bot, *(_text(mean, 1 if part == "rating" else 100) for part, mean in of.items())]
                for bot, of in figures.items()
            ]
        elif case == Advice.TAILORING:
            figures = tailoring.measure_tailoring(rule_set, games, show)
            rows = [["Player", "Level", "Promised, %", "Won, %"]] + [
                [each.player, _range(each.level, 1, 2), _range(each.promised), _range(each.won)]
                for each in figures
            ]
        else:
            figures = measure_speed(rules, games, show)
            rows = [["Seconds", "By the clock", "Of CPU"]] + [
                [name.capitalize(), *(f"{seconds:.3f}" for seconds in pair)]
                for name, pair in figures.items()
            ]
    print_figures({"games": games, case.value: figures}, rows, METHODS[case], as_json)


def _tenth(place: int, tenth: Tenth) -> list[str]:
    shares = f"{tenth.said:.1%}", f"{tenth.won:.1%}", f"{100 * (tenth.won - tenth.said):+.1f}"
    return [f"{10 * place} to {10 * place + 10}%", f"{tenth.snaps:,}", *shares]


def _range(figure: Figure, scale: int = 100, places: int = 1) -> str:
    value, low, high = (f"{scale * part:.{places}f}" for part in astuple(figure))
    return f"{value} ({low} to {high})"


def _text(mean: Mean, scale: int = 100) -> str:
    return f"{scale * mean.value:.1f} ± {scale * mean.margin:.1f}"
