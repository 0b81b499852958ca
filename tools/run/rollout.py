"""Trials: the loop plays on from what a player sees, and notes where it gets to.

Like the engine, this runs both interpreted and compiled.
"""

from collections.abc import MutableSequence, Sequence
from copy import copy, deepcopy
from dataclasses import dataclass, field

from gridiron.engine.cpu import pass_lean
from gridiron.engine.machine import is_automatic
from gridiron.engine.redeal import redeal
from gridiron.engine.rules import Rules
from gridiron.engine.state import Phase, Signal, Stage, State, View, lead_of, on_offense

# As a trial's first action, this leaves the choice to the bot.
BOTS_CHOICE = 0


@dataclass(slots=True)
class Trial:
    """It stops at the player's first turn after a play, in `until_period` or later."""

    start: View = field(default_factory=View)
    action: int = BOTS_CHOICE
    # Trials with the same seed meet the same luck.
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
    call_lean: int = 0
    guess_lean: int = 0


@dataclass(slots=True)
class Note:
    """A spot that a trial reached, its first action, and the matches of its first play."""

    spot: Spot = field(default_factory=Spot)
    action: int = 0
    matches: int = 0


@dataclass(slots=True)
class Trail:
    """The trial under way, and how many notes all the trials have made."""

    index: int = 0
    plays: int = 0
    matches: int = 0
    due: bool = False
    notes: int = 0


def begin_trial(
    state: State, rules: Rules, trials: Sequence[Trial], trail: Trail, first: int, step: int
) -> int:
    """Set up the trials in turn, each round with new luck, and return the action to take."""
    trail.index = step % len(trials)
    trial = trials[trail.index]
    state.visible = deepcopy(trial.start)
    redeal(state, rules, trial.seed, first + step // len(trials))
    trail.plays = trail.matches = 0
    trail.due = is_automatic(trial.start)
    return trial.action


def follow_trial(
    state: State,
    trial: Trial,
    trail: Trail,
    action: int,
    notes: Sequence[Note],
    views: MutableSequence[View],
) -> bool:
    """Note what the engine's last step reached, where there is room. Say whether to stop."""
    view = state.visible
    if state.signal == Signal.PLAY:
        if trail.plays == 0:
            trail.matches = view.play.matches
        trail.plays += 1
        trail.due = True
    if is_automatic(view):
        return False
    if not trail.due and view.phase != Phase.OVER:
        keep_edges(view, trial.start, trail)
        return False
    trail.due = False
    done = view.phase == Phase.OVER or view.period >= trial.until_period
    if done or trial.every_snap:
        if trail.notes < len(notes):
            note = notes[trail.notes]
            note.action, note.matches = action, trail.matches
            mark_spot(note.spot, view)
        if trail.notes < len(views):
            views[trail.notes] = deepcopy(view)
        trail.notes += 1
    return done


def keep_edges(view: View, start: View, trail: Trail) -> None:
    """A timeout brings a second huddle, which in a real game draws the edges already seen."""
    if trail.plays == 0 and view.phase == start.phase:
        for call in range(len(view.edges)):
            view.edges[call] = copy(start.edges[call])


def mark_spot(spot: Spot, view: View) -> None:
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
    spot.call_lean = pass_lean(team.calls)
    spot.guess_lean = pass_lean(team.guesses)
