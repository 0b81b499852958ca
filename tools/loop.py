"""The loop over games: the one function that is compiled, with all that it calls."""

from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass, field

from gridiron.tools.tally import Census, Tally, count_game, count_lead, count_play

from gridiron.bots.choose import choose
from gridiron.bots.mind import Mind
from gridiron.engine import machine
from gridiron.engine.actions import Verb
from gridiron.engine.chance import bot_luck
from gridiron.engine.flags import offender
from gridiron.engine.rules import Rules
from gridiron.engine.state import AWAY, HOME, NONE, Phase, Play, Score, Signal, State, View


@dataclass(slots=True)
class Row:
    """A finished play, with what `--plays` needs beside it."""

    game: int = 0
    home_score: int = 0
    away_score: int = 0
    home_timeouts: int = 0
    away_timeouts: int = 0
    play: Play = field(default_factory=Play)


def play_games(
    state: State,
    rules: Rules,
    mind: Mind,
    seed: int,
    first: int,
    count: int,
    groups: Sequence[Tally],
    census: Census,
    rows: Sequence[Row],
) -> int:
    """Play `count` games of a seed and return how many plays they had, keeping those that fit."""
    view = state.visible
    plays, actions = 0, 0
    for number in range(first, first + count):
        tally = groups[number % len(groups)]
        machine.start(state, seed, number)
        leader = NONE
        while view.phase != Phase.OVER:
            if not machine.is_automatic(view):
                action = choose(view, rules, mind, bot_luck(state.chance))
                machine.apply(state, rules, action)
                # Watching the CPU kick is no choice.
                actions += action != Verb.READY
                continue
            machine.advance(state, rules)
            if state.signal == Signal.PLAY:
                count_play(tally, census, view, rules, offender(view, rules))
                if view.play.score != Score.NONE:
                    leader = count_lead(tally, view, leader)
                if plays < len(rows):
                    keep_row(rows[plays], view, number)
                plays += 1
        count_game(tally, view)
    census.actions += actions
    return plays


def keep_row(row: Row, view: View, number: int) -> None:
    row.game = number
    row.home_score = view.teams[HOME].score
    row.away_score = view.teams[AWAY].score
    row.home_timeouts = view.teams[HOME].timeouts
    row.away_timeouts = view.teams[AWAY].timeouts
    row.play = copy(view.play)
