"""The state machine. `apply` takes the player's action, and `advance` takes automatic steps.

HUDDLE -> CALL, GUESS, WATCH, KICKOFF or TRY -> WIND -> SNAP -> CARDS -> WHISTLE -> FLAG -> SETTLE
-> BETWEEN -> HUDDLE. A play without cards goes from SNAP to SETTLE, and most plays have no FLAG.
A card that a perk gives is laid in FREE_CARD, which leads back to CARDS.
"""

from gridiron.engine import big_play, card_play, clock, field, huddle, periods, settle, snap
from gridiron.engine.actions import (
    Verb,
    is_from_playbook,
    is_legal_between_plays,
    legal_cards,
    may_stop_or_press,
    playbook_number,
    verb_of,
)
from gridiron.engine.chance import seed_game
from gridiron.engine.rules import Rules
from gridiron.engine.state import MAX_PLAYBOOK, Call, Phase, Signal, State, View


def start(state: State, seed: int, number: int) -> None:
    """Make the state a new game. It keeps who holds the cards, and the matchup."""
    view = state.visible
    seed_game(state.chance, seed, number)
    state.chance.turn = 0
    view.phase = Phase.TOSS
    view.period = 0
    view.drive = 0
    view.untimed_down = view.clockless = False
    view.play.call = Call.NONE
    snap.clear_outcome(view.play)
    for side in range(2):
        team = view.teams[side]
        team.score = 0
        for option in range(MAX_PLAYBOOK):
            team.calls.beaten[option] = team.guesses.beaten[option] = 0


def is_automatic(view: View) -> bool:
    return view.phase > Phase.OVER


def advance(state: State, rules: Rules) -> None:
    """Take automatic steps, up to the first that has something to signal or the player's turn."""
    view = state.visible
    state.signal = Signal.NOTHING
    if view.phase == Phase.TOSS:
        periods.toss_coin(state, rules)
    elif view.phase == Phase.FREE_CARD:
        card_play.give_free_card(state, rules)
    if comes_next(state, Phase.BETWEEN):
        periods.move_on(state, rules)
    if comes_next(state, Phase.HUDDLE):
        state.chance.turn = 0
        huddle.huddle(state, rules)
    if comes_next(state, Phase.WIND):
        huddle.wind_clock(state, rules)
    if comes_next(state, Phase.SNAP):
        snap.snap_ball(state, rules)
    if comes_next(state, Phase.WHISTLE):
        settle.blow_whistle(state, rules)
    if comes_next(state, Phase.SETTLE):
        settle.settle_play(state, rules)


def comes_next(state: State, phase: Phase) -> bool:
    return state.visible.phase == phase and state.signal == Signal.NOTHING


def apply(state: State, rules: Rules, action: int) -> None:
    if state.visible.phase == Phase.CARDS:
        apply_with_cards(state, rules, action)
    else:
        apply_between_plays(state, rules, verb_of(action))


def begin_turn(state: State, legal: bool) -> None:
    if not legal:
        raise ValueError("The action is not legal now.")
    state.signal = Signal.NOTHING
    state.chance.turn += 1


def apply_with_cards(state: State, rules: Rules, action: int) -> None:
    if verb_of(action) == Verb.MATCH:
        cards = legal_cards(state.visible, rules, action)
        begin_turn(state, cards != 0)
        card_play.play_chain(state, rules, cards)
        return
    begin_turn(state, may_stop_or_press(state.visible, action))
    if action == Verb.BIG_PLAY:
        big_play.press(state, rules)
        if state.signal == Signal.CARD:
            card_play.await_cards(state.visible, rules)
    else:
        state.visible.phase = Phase.WHISTLE


def apply_between_plays(state: State, rules: Rules, verb: int) -> None:
    view = state.visible
    begin_turn(state, is_legal_between_plays(view, rules, verb))
    match verb:
        case Verb.TIMEOUT:
            clock.call_timeout(state, view.holder)
            view.phase = Phase.HUDDLE
        case Verb.HURRY:
            clock.hurry_up(state, rules)
        case Verb.GO_FOR_TWO:
            field.go_for_two(view)
        case Verb.ACCEPT | Verb.DECLINE:
            view.play.wiped_out = verb == Verb.ACCEPT
            view.phase = Phase.SETTLE
        case Verb.READY:
            view.phase = Phase.WIND
        case _:
            if is_from_playbook(verb):
                huddle.choose_for(state, rules, view.holder, playbook_number(verb))
            else:
                state.call = call_for(verb)
            view.phase = Phase.WIND


CALLS = tuple(call for call in Call if call >= Call.HAIL_MARY)


def call_for(verb: int) -> Call:
    """The play without cards that a verb names. `Call(verb)` would not compile."""
    return CALLS[verb - Call.HAIL_MARY]
