"""The state machine. `apply` takes the player's action, and `advance` takes one automatic step.

HUDDLE -> CALL, GUESS, WATCH, KICKOFF or TRY -> WIND -> SNAP -> CARDS -> WHISTLE -> FLAG -> SETTLE
-> BETWEEN -> HUDDLE. A play without cards goes from SNAP to SETTLE, and most plays have no FLAG.
"""

from gridiron.engine import bigplay, cardplay, clock, huddle, periods, settle, snap
from gridiron.engine.actions import Verb, first_card, is_legal, second_card, verb_of
from gridiron.engine.chance import seed_game
from gridiron.engine.rules import Rules
from gridiron.engine.state import Call, Phase, Signal, State, View


def start(state: State, seed: int, number: int) -> None:
    """Make the state a new game. It keeps who holds the cards, and the teams' modifiers."""
    view = state.visible
    seed_game(state.chance, seed, number)
    state.chance.turn = 0
    view.phase = Phase.TOSS
    view.period = 0
    view.drive = 0
    view.untimed_down = False
    for side in range(2):
        team = view.teams[side]
        team.score = 0
        team.calls.runs = team.calls.passes = 0
        team.guesses.runs = team.guesses.passes = 0


def is_automatic(view: View) -> bool:
    return view.phase > Phase.OVER


def advance(state: State, rules: Rules) -> None:
    state.signal = Signal.NOTHING
    match state.visible.phase:
        case Phase.HUDDLE:
            state.chance.turn = 0
            huddle.huddle(state, rules)
        case Phase.WIND:
            huddle.wind_clock(state, rules)
        case Phase.SNAP:
            snap.snap_ball(state, rules)
        case Phase.WHISTLE:
            settle.blow_whistle(state, rules)
        case Phase.SETTLE:
            settle.settle_play(state, rules)
        case Phase.BETWEEN:
            periods.move_on(state, rules)
        case Phase.TOSS:
            periods.toss_coin(state, rules)


def apply(state: State, rules: Rules, action: int) -> None:
    view = state.visible
    if not is_legal(view, rules, action):
        raise ValueError("The action is not legal now.")
    state.signal = Signal.NOTHING
    state.chance.turn += 1
    verb = verb_of(action)
    match verb:
        case Verb.MATCH:
            cardplay.play_match(state, rules, first_card(action), second_card(action))
        case Verb.END_PLAY:
            view.phase = Phase.WHISTLE
        case Verb.BIG_PLAY:
            bigplay.press(state, rules)
        case Verb.TIMEOUT:
            clock.call_timeout(state, view.holder)
            view.phase = Phase.HUDDLE
        case Verb.HURRY:
            clock.hurry_up(state, rules)
        case Verb.GO_FOR_TWO:
            huddle.go_for_two(view)
        case Verb.ACCEPT | Verb.DECLINE:
            view.play.wiped_out = verb == Verb.ACCEPT
            view.phase = Phase.SETTLE
        case Verb.READY:
            view.phase = Phase.WIND
        case _:
            if view.phase == Phase.GUESS:
                state.guess = call_for(verb)
            else:
                state.call = call_for(verb)
            view.phase = Phase.WIND


CALLS = tuple(Call)


def call_for(verb: int) -> Call:
    """The play that a verb names. `Call(verb)` would not compile."""
    return CALLS[verb]
