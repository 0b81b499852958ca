"""Rollouts: a bot plays on from what a player sees, and notes where it gets to.

Like the engine, this runs both interpreted and compiled.
"""

from collections.abc import MutableSequence, Sequence
from copy import copy, deepcopy
from dataclasses import dataclass, field

from gridiron.bots.strategy import Strategy
from gridiron.engine.cpu import habit_range
from gridiron.engine.machine import is_automatic
from gridiron.engine.playbook import Menu
from gridiron.engine.redeal import redeal
from gridiron.engine.rules import Rules
from gridiron.engine.state import Habit, Phase, Signal, Stage, State, View, lead_of, on_offense
from gridiron.tools.metrics.turns import TurnTally
from gridiron.tools.run.loop import BOTS_CHOICE, step


@dataclass(slots=True)
class Rollout:
    """It stops at the player's first turn after a play, in `until_period` or later."""

    start: View = field(default_factory=View)
    action: int = BOTS_CHOICE
    # Rollouts with the same seed meet the same luck.
    seed: int = 0
    until_period: int = 0
    # Whether to note each such turn on the way, as well as the last.
    every_snap: bool = False


@dataclass(slots=True)
class Spot:
    """How a game stands between plays, for the holder of the cards."""

    over: int = 0
    period: int = 0
    clock: int = 0
    runoff: int = 0
    lead: int = 0
    has_ball: int = 0
    stage: Stage = Stage.KICKOFF
    down: int = 0
    distance: int = 0
    yards_to_goal: int = 0
    timeouts: int = 0
    cpu_timeouts: int = 0
    big_plays: int = 0
    received_first: int = 0
    # How much better the CPU's best answer to the player's recent choices is than its worst.
    call_lean: int = 0
    guess_lean: int = 0


@dataclass(slots=True)
class RolloutNote:
    """A spot that a rollout reached, its first action, and its first play's matches and bonus."""

    spot: Spot = field(default_factory=Spot)
    action: int = 0
    matches: int = 0
    bonus: int = 0


@dataclass(slots=True)
class RolloutProgress:
    """The rollouts to play, how the one under way is going, and how many notes all have made."""

    # The number of the first round's luck, and how many rollouts there are in all the rounds.
    first: int = 0
    count: int = 0
    plays: int = 0
    matches: int = 0
    bonus: int = 0
    due: bool = False
    notes: int = 0
    # Only because a step counts them.
    turns: TurnTally = field(default_factory=TurnTally)


def play_rollouts(
    state: State,
    rules: Rules,
    strategy: Strategy,
    rollouts: Sequence[Rollout],
    progress: RolloutProgress,
    notes: Sequence[RolloutNote],
    views: MutableSequence[View],
) -> int:
    """Play the rollouts in turn, each round with new luck, and return how many plays they had."""
    plays = 0
    for done in range(progress.count):
        rollout = rollouts[done % len(rollouts)]
        state.visible = deepcopy(rollout.start)
        redeal(state, rules, rollout.seed, progress.first + done // len(rollouts))
        progress.plays = progress.matches = progress.bonus = 0
        progress.due = is_automatic(rollout.start)
        forced, opening = rollout.action, BOTS_CHOICE
        while state.visible.phase != Phase.OVER:
            _, first = step(state, rules, strategy, forced, progress.turns)
            opening = opening or first
            forced = BOTS_CHOICE if opening else forced
            if follow_rollout(state, rules, rollout, progress, opening, notes, views):
                break
        plays += progress.plays
    return plays


def follow_rollout(
    state: State,
    rules: Rules,
    rollout: Rollout,
    progress: RolloutProgress,
    action: int,
    notes: Sequence[RolloutNote],
    views: MutableSequence[View],
) -> bool:
    """Note what the engine's last step reached, where there is room. Say whether to stop."""
    view = state.visible
    if state.signal == Signal.PLAY:
        if progress.plays == 0:
            progress.matches, progress.bonus = view.play.matches, view.play.bonus
        progress.plays += 1
        progress.due = True
    if is_automatic(view):
        return False
    if not progress.due and view.phase != Phase.OVER:
        keep_edges(view, rollout.start, progress)
        return False
    progress.due = False
    done = view.phase == Phase.OVER or view.period >= rollout.until_period
    if done or rollout.every_snap:
        if progress.notes < len(notes):
            note = notes[progress.notes]
            note.action, note.matches, note.bonus = action, progress.matches, progress.bonus
            mark_spot(note.spot, view, rules)
        if progress.notes < len(views):
            views[progress.notes] = deepcopy(view)
        progress.notes += 1
    return done


def keep_edges(view: View, start: View, progress: RolloutProgress) -> None:
    """A timeout brings a second huddle, which in a real game draws the edges already seen."""
    if progress.plays == 0 and view.phase == start.phase:
        for call in range(len(view.edges)):
            view.edges[call] = copy(start.edges[call])


def mark_spot(spot: Spot, view: View, rules: Rules) -> None:
    team = view.teams[view.holder]
    spot.over = view.phase == Phase.OVER
    spot.period = view.period
    spot.clock = view.clock
    spot.runoff = view.runoff
    spot.lead = lead_of(view, view.holder)
    spot.has_ball = on_offense(view)
    spot.stage = view.stage
    spot.down = view.down
    spot.distance = view.distance
    spot.yards_to_goal = view.yards_to_goal
    spot.timeouts = team.timeouts
    spot.cpu_timeouts = view.teams[1 - view.holder].timeouts
    spot.big_plays = team.big_plays
    spot.received_first = view.first_receiver == view.holder
    spot.call_lean = lean_of(team.calls, rules.playbook.guess_menu)
    spot.guess_lean = lean_of(team.guesses, rules.playbook.call_menu)


def lean_of(habit: Habit, answers: Menu) -> int:
    least, most = habit_range(habit, answers.count, answers.cpu)
    return most - least
