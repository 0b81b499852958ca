"""Playing whole games with a bot. Like the engine, this runs both interpreted and compiled."""

from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass, field

from gridiron.bots.choose import choose_between_plays, choose_with_cards, luck_for
from gridiron.bots.strategy import Strategy
from gridiron.engine import machine
from gridiron.engine.actions import Verb
from gridiron.engine.rules import Rules
from gridiron.engine.state import AWAY, HOME, Phase, Play, Signal, State, View
from gridiron.tools.metrics.histograms import (
    Histograms,
    note_deal,
    note_game,
    note_play,
    note_score,
)
from gridiron.tools.metrics.tally import Tally, count_game, count_play
from gridiron.tools.metrics.turns import (
    TurnTally,
    take_turn_between_plays,
    take_turn_with_cards,
)

# As the first action of a step, this leaves the choice to the bot.
BOTS_CHOICE = 0


@dataclass(slots=True)
class Games:
    """Some games of a seed, by number."""

    seed: int
    first: int
    count: int


@dataclass(slots=True)
class PlayRecord:
    """A finished play, with what `--plays` needs beside it."""

    game: int = 0
    home_score: int = 0
    away_score: int = 0
    home_timeouts: int = 0
    away_timeouts: int = 0
    holder: int = HOME
    play: Play = field(default_factory=Play)


def step(
    state: State, rules: Rules, strategy: Strategy, forced: int, turns: TurnTally
) -> tuple[int, int]:
    """Act for as long as it is the player's turn, then let the engine take its next step.

    It returns the number of choices that were made, and the first action: `forced`, if given.
    """
    view, choices, first = state.visible, 0, BOTS_CHOICE
    while view.phase == Phase.CARDS:
        action = forced or choose_with_cards(view, rules, strategy, luck_for(state, strategy))
        take_turn_with_cards(state, rules, action, turns)
        forced, first = BOTS_CHOICE, first or action
        choices += 1
    while not machine.is_automatic(view):
        verb = forced or choose_between_plays(view, rules, strategy, luck_for(state, strategy))
        take_turn_between_plays(state, rules, verb, turns)
        forced, first = BOTS_CHOICE, first or verb
        choices += is_choice(verb)
    machine.advance(state, rules)
    return choices, first


def is_choice(action: int) -> bool:
    """Watching the CPU kick is no choice."""
    return action != Verb.READY


def play_games(
    state: State,
    rules: Rules,
    strategy: Strategy,
    games: Games,
    groups: Sequence[Tally],
    histograms: Histograms,
    rows: Sequence[PlayRecord],
) -> int:
    """Play and count some games. Return how many plays they had, keeping the `rows` that fit."""
    plays, view = 0, state.visible
    for number in range(games.first, games.first + games.count):
        tally = groups[number % len(groups)]
        machine.start(state, games.seed, number)
        while view.phase != Phase.OVER:
            histograms.actions += step(state, rules, strategy, BOTS_CHOICE, tally.turns)[0]
            count_step(state, rules, tally, histograms)
            if state.signal == Signal.PLAY:
                if plays < len(rows):
                    keep_row(rows[plays], view, number)
                plays += 1
    return plays


def count_step(state: State, rules: Rules, tally: Tally, histograms: Histograms) -> None:
    """Count whatever the engine's last automatic step did."""
    view = state.visible
    if state.signal == Signal.DEAL:
        note_deal(histograms, view, rules)
    elif state.signal == Signal.PLAY:
        count_play(tally, view, rules)
        note_play(histograms, view, rules)
    elif state.signal == Signal.GAME_END:
        count_game(tally, view, histograms.leads)
        note_game(histograms, view)
    elif state.signal == Signal.BALL_PLACED:
        # A game that starts midway may have a leader already.
        note_score(histograms.leads, view)


def keep_row(row: PlayRecord, view: View, number: int) -> None:
    row.game = number
    row.home_score = view.teams[HOME].score
    row.away_score = view.teams[AWAY].score
    row.home_timeouts = view.teams[HOME].timeouts
    row.away_timeouts = view.teams[AWAY].timeouts
    row.holder = view.holder
    row.play = copy(view.play)
