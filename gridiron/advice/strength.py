"""How well someone plays, from what each of their decisions was worth against two bots' choices.

A decision is weighed by playing the rest of its play twice, after the player's choice and after a
bot's, with that bot playing on. These gaps add up to what the player gained on the bot, whatever
their style, and the luck of the game itself never enters.
"""

from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass
from itertools import accumulate

import numpy as np

from gridiron.advice.features import Numbers
from gridiron.advice.odds import SEED, odds_for, spot_of
from gridiron.advice.shape import NEXT_SNAP
from gridiron.advice.turns import are_alike, replay_turns
from gridiron.bots.bot import bot_named
from gridiron.bots.choose import choose
from gridiron.bots.strategy import Level
from gridiron.cards.hashing import mix
from gridiron.editor.jobs import Figure
from gridiron.engine.actions import Verb, is_from_playbook, verb_of
from gridiron.engine.events import PlayEnded
from gridiron.engine.game import pack
from gridiron.engine.state import Phase, View, on_offense
from gridiron.errors import InputError
from gridiron.match.replay import Replay
from gridiron.match.trend import errors_in_margin
from gridiron.tools.compile.records import Records
from gridiron.tools.run.loop import BOTS_CHOICE
from gridiron.tools.run.rollout_batches import RolloutPlayer, joined, record_of, rollouts_from

# The bots at 0 and at 1 on the scale.
YARDSTICKS = ("casual", "skilled")
KINDS = CARDS, CALLS, PRESSES = "Cards", "Calls", "Big Play"
TRIES = 96
LUCK = SEED + (5 << 56)
NO_SCALE = "Too little in these games tells the bots apart for you to be placed between them."


@dataclass(frozen=True)
class Weighed:
    """One game. `gains` has the points gained, by yardstick and by kind of decision."""

    gains: Numbers
    plays: int
    decisions: int


def weigh(replay: Replay) -> Weighed:
    """Raises InputError for a game that cannot be reviewed."""
    rules, matchup = replay.rules.engine, replay.fixture.matchup()
    odds = odds_for(rules, matchup)
    strategies = [bot_named(name).strategy_for(rules) for name in YARDSTICKS]
    asked: list[list[tuple[Records, int, int, int]]] = [[] for _ in strategies]
    ended = list(accumulate(isinstance(event, PlayEnded) for event in replay.events))
    # The play in which each weighed decision came.
    plays = []
    for at, view, action in replay_turns(rules, matchup, replay.seed, replay.events):
        if action is None or view.phase == Phase.WATCH:
            continue
        # Late in a half, points are not what a good choice is after.
        if odds.horizons(spot_of(view, rules))[0] != NEXT_SNAP:
            continue
        taken, record = pack(action, view, rules) or 0, record_of(view)
        plays.append(ended[at - 1])
        for strategy, questions in zip(strategies, asked, strict=True):
            usual = int(choose(view, rules, strategy, 0))
            varies = strategy.style.level == Level.CASUAL and is_from_playbook(usual)
            if (varies or not are_alike(taken, usual)) and not _spends(view, taken, usual):
                questions.append((record, at, taken, KINDS.index(_kind(view, taken, usual))))
    gains = np.zeros((len(strategies), len(KINDS)))
    for row, strategy, questions in zip(gains, strategies, asked, strict=True):
        if questions:
            views, ats, actions, kinds = zip(*questions, strict=True)
            seeds = [LUCK + (mix(replay.seed) << 20) + at for at in ats]
            both = [*actions, *[BOTS_CHOICE] * len(actions)]
            played_by = copy(odds)
            played_by.player = RolloutPlayer(rules, strategy)
            rollouts = rollouts_from(joined(views * 2), seeds * 2, NEXT_SNAP, both)
            own, bots = played_by.play_on(rollouts, TRIES).points.mean(0).reshape(2, -1)
            row += np.bincount(kinds, own - bots, len(KINDS))
    return Weighed(gains, len(set(plays)), len(plays))


def level_of(games: Sequence[Weighed]) -> Figure:
    """The share of the way from `casual` to `skilled`. Its interval is from how games differ."""
    on_casual, on_skilled = np.array([game.gains.sum(1) for game in games]).T
    spans = on_casual - on_skilled
    if spans.sum() <= 0:
        raise InputError(NO_SCALE)
    level = float(on_casual.sum() / spans.sum())
    error = (on_casual - level * spans).std(ddof=1) / np.sqrt(len(games)) / spans.mean()
    margin = float(errors_in_margin(len(games) - 1) * error)
    return Figure(level, level - margin, level + margin)


def parts_of(games: Sequence[Weighed]) -> dict[str, tuple[float, float]]:
    gains = 100 * np.sum([game.gains for game in games], 0) / sum(game.plays for game in games)
    return dict(zip(KINDS, map(tuple, gains.T.tolist()), strict=True))


def _spends(view: View, taken: int, usual: int) -> bool:
    """Whether one of the two uses up a timeout or a press, which points alone do not value."""
    if view.phase != Phase.CARDS:
        return Verb.TIMEOUT in (taken, usual)
    return not on_offense(view) and {taken, usual} == {Verb.BIG_PLAY, Verb.END_PLAY}


def _kind(view: View, taken: int, usual: int) -> str:
    if view.phase != Phase.CARDS:
        return CALLS
    return CARDS if Verb.MATCH in (verb_of(taken), verb_of(usual)) else PRESSES
