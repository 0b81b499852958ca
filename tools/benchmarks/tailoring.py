"""Measuring the difficulty made for a player: a bot has one made from its games, and plays it."""

import random
from collections.abc import Callable, Iterator
from dataclasses import dataclass

import numpy as np

from gridiron.advice.choices import margin_of
from gridiron.advice.custom_difficulty import make_difficulty, strength_in
from gridiron.advice.jobs import MAKE_DIFFICULTY, MOST_GAMES
from gridiron.bots.bot import Bot, bot_named
from gridiron.editor.jobs import Figure
from gridiron.editor.measuring import figure_of
from gridiron.engine.game import Game
from gridiron.match.fixture import usual_fixture
from gridiron.match.match import Marks
from gridiron.match.replay import Replay
from gridiron.rules import RuleSet
from gridiron.tools.run.simulation import simulate
from gridiron.worker.job import Work
from gridiron.worker.messages import Request

WANTED = 0.5
CHECK_GAMES, CHECK_SEED = 10_000, 77
# A blend plays interpreted, and so fewer games.
BLEND_GAMES = 600
# Players who are like no bot. Each decision is made by one of these, picked at random.
BLENDS = {
    "half casual, half skilled": ("casual", "skilled"),
    "casual, 1 in 25 random": ("casual",) * 24 + ("random",),
}


@dataclass(frozen=True)
class TailoringResult:
    player: str
    level: Figure
    promised: Figure
    won: Figure


def measure_tailoring(
    rules: RuleSet, sets: int, on_progress: Callable[[int], None]
) -> list[TailoringResult]:
    """So many `sets` of `casual`'s games, and one of each blend's."""
    outcomes = []
    for number, player in enumerate(["casual"] * sets + list(BLENDS)):
        outcomes.append(try_tailoring(rules, player, number))
        on_progress(number + 1)
    return outcomes


def try_tailoring(rules: RuleSet, player: str, number: int) -> TailoringResult:
    """`player` is a bot or a blend. Each `number` has games of its own."""
    names = BLENDS.get(player, (player,))
    named = {name: bot_named(name) for name in names}
    bots = [named[name] for name in names]
    work = Work(Request(0, MAKE_DIFFICULTY, ()), lambda reply: None)
    level = strength_in(rules, _games(rules, bots, number), MOST_GAMES, work).level
    made = make_difficulty(rules, level, WANTED, work)
    tuned = rules.changed(made.settings)
    return TailoringResult(player, level, made.win_rate, _win_rate(tuned, bots))


def _games(rules: RuleSet, bots: list[Bot], number: int) -> Iterator[Replay]:
    for seed in range(number * MOST_GAMES, (number + 1) * MOST_GAMES):
        yield Replay(rules, seed, Marks(), _played(rules, bots, seed).events, usual_fixture())


def _played(rules: RuleSet, bots: list[Bot], seed: int) -> Game:
    game, whim = Game(rules.engine, seed, matchup=usual_fixture().matchup()), random.Random(seed)
    while not game.over:
        game.act(whim.choice(bots).choose(game))
    return game


def _win_rate(rules: RuleSet, bots: list[Bot]) -> Figure:
    if len(bots) == 1:
        won = simulate(rules, CHECK_GAMES, bots[0], CHECK_SEED).metrics["win_rate"]
        assert won is not None
        return figure_of(won)
    seeds = range(CHECK_GAMES, CHECK_GAMES + BLEND_GAMES)
    scores = (_played(rules, bots, seed).events[-1].after.score for seed in seeds)
    wins = np.array([(ours > theirs) + (ours == theirs) / 2 for ours, theirs in scores])
    mean, margin = float(wins.mean()), float(margin_of(wins))
    return Figure(mean, mean - margin, mean + margin)
