"""The loop over games: the one function that is compiled, with all that it calls."""

from collections.abc import MutableSequence, Sequence
from copy import copy
from dataclasses import dataclass, field

from gridiron.bots.choose import choose_between_plays, choose_with_cards, luck_for
from gridiron.bots.strategy import Strategy
from gridiron.engine import machine
from gridiron.engine.actions import Verb
from gridiron.engine.rules import Rules
from gridiron.engine.state import AWAY, HOME, Phase, Play, Signal, State, View
from gridiron.tools.metrics.histograms import Histograms, note_deal, note_game, note_play
from gridiron.tools.metrics.tally import Tally, count_game, count_play
from gridiron.tools.run.rollout import (
    BOTS_CHOICE,
    Rollout,
    RolloutNote,
    RolloutProgress,
    begin_rollout,
    follow_rollout,
)


@dataclass(slots=True)
class PlayRecord:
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
    strategy: Strategy,
    seed: int,
    first: int,
    count: int,
    groups: Sequence[Tally],
    histograms: Histograms,
    rows: Sequence[PlayRecord],
    rollouts: Sequence[Rollout],
    progress: RolloutProgress,
    notes: Sequence[RolloutNote],
    views: MutableSequence[View],
) -> int:
    """Play `count` games of a seed and return how many plays they had, keeping those that fit.

    Given `rollouts`, each game is one of those instead, and is noted rather than counted. They share
    this loop because a second one would take as long again to compile.
    """
    trying = len(rollouts) > 0
    plays, actions = 0, 0
    for number in range(first, first + count):
        tally = groups[number % len(groups)]
        forced = opening = BOTS_CHOICE
        if trying:
            forced = begin_rollout(state, rules, rollouts, progress, first, number - first)
        else:
            machine.start(state, seed, number)
        view = state.visible
        while view.phase != Phase.OVER:
            while view.phase == Phase.CARDS:
                action = forced or choose_with_cards(
                    view, rules, strategy, luck_for(state, strategy)
                )
                machine.apply_with_cards(state, rules, action)
                forced, opening = BOTS_CHOICE, opening or action
                actions += 1
            while not machine.is_automatic(view):
                verb = forced or choose_between_plays(
                    view, rules, strategy, luck_for(state, strategy)
                )
                machine.apply_between_plays(state, rules, verb)
                forced, opening = BOTS_CHOICE, opening or verb
                # Watching the CPU kick is no choice.
                actions += verb != Verb.READY
            machine.advance(state, rules)
            if state.signal == Signal.PLAY:
                if plays < len(rows):
                    keep_row(rows[plays], view, number)
                plays += 1
            if not trying:
                count_step(state, rules, tally, histograms)
            elif follow_rollout(state, rollouts[progress.index], progress, opening, notes, views):
                break
    histograms.actions += actions
    return plays


def count_step(state: State, rules: Rules, tally: Tally, histograms: Histograms) -> None:
    """Count whatever the engine's last automatic step did."""
    view = state.visible
    if state.signal == Signal.DEAL:
        note_deal(histograms, view)
    elif state.signal == Signal.PLAY:
        count_play(tally, view, rules)
        note_play(histograms, view, rules)
    elif state.signal == Signal.GAME_END:
        count_game(tally, view, histograms.course)
        note_game(histograms, view)


def keep_row(row: PlayRecord, view: View, number: int) -> None:
    row.game = number
    row.home_score = view.teams[HOME].score
    row.away_score = view.teams[AWAY].score
    row.home_timeouts = view.teams[HOME].timeouts
    row.away_timeouts = view.teams[AWAY].timeouts
    row.play = copy(view.play)
