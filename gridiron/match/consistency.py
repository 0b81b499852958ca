"""Whether play can go on from a stored state, under the rules that were stored with it."""

from collections.abc import Sequence
from dataclasses import replace

from gridiron.cards.faces import FIRST_WILD, NO_CARD
from gridiron.cards.hand import Deck, Hand
from gridiron.cards.pack import Pack
from gridiron.engine import events
from gridiron.engine.big_play import events_for
from gridiron.engine.cpu import cpu_menu
from gridiron.engine.playbook import covers
from gridiron.engine.recorder import situation
from gridiron.engine.rules import OvertimeFormat, Rules
from gridiron.engine.state import (
    CERTAIN,
    NONE,
    QUARTERS,
    Call,
    KickHand,
    Phase,
    Play,
    Result,
    Stage,
    State,
    View,
    on_offense,
    uses_cards,
)
from gridiron.match.log_checks import check_play, check_spot
from gridiron.match.ranges import within
from gridiron.storage.json_values import require
from gridiron.story.terms import members

STAGES = {
    Phase.CARDS: (Stage.SCRIMMAGE, Stage.TWO_POINT, Stage.KICKOFF),
    Phase.CALL: (Stage.SCRIMMAGE, Stage.TWO_POINT),
    Phase.GUESS: (Stage.SCRIMMAGE, Stage.TWO_POINT),
    Phase.WATCH: (Stage.SCRIMMAGE, Stage.KICKOFF),
    Phase.KICKOFF: (Stage.KICKOFF,),
    Phase.TRY: (Stage.TOUCHDOWN,),
    Phase.FLAG: (Stage.SCRIMMAGE,),
    Phase.OVER: tuple(Stage),
}
FORMATIONS = {
    Stage.KICKOFF: (Call.KICKOFF, Call.ONSIDE_KICK),
    Stage.SCRIMMAGE: (Call.HAIL_MARY, Call.KNEEL, Call.SPIKE, Call.PUNT, Call.FIELD_GOAL),
}


def check_state(rules: Rules, state: State, log: Sequence[events.Event]) -> None:
    """Raise DamageError at the first impossible value. The `log` has passed `check_log`."""
    _check_structure(rules, state.visible)
    _check_last_play(rules, state.visible)
    _check_phase(state)
    _check_choices(rules, state)
    _check_boost(rules, state.visible)
    _check_cards(state.visible.hand, state.deck)
    _check_pack(rules.cards.pack, state)
    # Choosing to go for two sets the distance, and is not an event.
    shown = replace(situation(state.visible, rules), distance=log[-1].after.distance)
    ended = isinstance(log[-1], events.GameEnded)
    agree = shown == log[-1].after and ended == (state.visible.phase == Phase.OVER)
    require(agree, "the state does not follow from the last event")


def _check_structure(rules: Rules, view: View) -> None:
    check_spot("state.visible", view, rules)
    within("state.visible", view, period=(1, QUARTERS + rules.overtime.periods))
    in_turns = view.period > QUARTERS and rules.overtime.format == OvertimeFormat.ALTERNATING
    sound = view.clockless == in_turns and not (in_turns and (view.clock or view.runoff))
    require(sound, "state.visible.clockless does not fit the rules and the clock")


def _check_last_play(rules: Rules, view: View) -> None:
    place = "state.visible.play"
    event, foul = len(events_for(view, rules)) - 1, len(rules.penalties.fouls) - 1
    within(place, view.play, event=(NONE, event), foul=(NONE, foul))
    # Before the opening kickoff there is no last play.
    if view.play != Play():
        check_play(place, view.play, rules)


def _check_phase(state: State) -> None:
    view, play = state.visible, state.visible.play
    require(view.stage in STAGES.get(view.phase, ()), "state.visible.phase does not fit the stage")
    on_a_down = view.stage == Stage.SCRIMMAGE
    require((view.down > 0) == on_a_down, "state.visible.down does not fit the stage")
    within("state.visible", view, distance=(int(on_a_down), view.yards_to_goal))
    has_ball = view.offense == view.holder
    match view.phase:
        case Phase.CARDS | Phase.FLAG:
            snap = (play.offense, play.down, play.distance, play.yards_to_goal)
            sound = (
                snap == (view.offense, view.down, view.distance, view.yards_to_goal)
                and (_is_snap(view) if play.kick_hand == KickHand.NONE else _is_kick(view))
                and (play.foul != NONE) == (view.phase == Phase.FLAG)
                and not play.wiped_out
            )
        case Phase.CALL:
            sound = has_ball and state.guess_number != NONE
        case Phase.GUESS:
            sound = not has_ball and uses_cards(state.call)
        case Phase.WATCH:
            sound = not has_ball and view.formation == state.call in FORMATIONS[view.stage]
        case _:
            sound = has_ball or view.phase == Phase.OVER
    require(sound, "state.visible.phase does not fit the play")


def _check_choices(rules: Rules, state: State) -> None:
    """The calls and guesses are the playbook's, and open to the side that has made them."""
    view, play, playbook = state.visible, state.visible.play, rules.playbook
    calls, guesses = playbook.call_menu, playbook.guess_menu
    for place, record in (("state", state), ("state.visible.play", play)):
        within(place, record, call_number=(NONE, calls.count - 1))
        within(place, record, guess_number=(NONE, guesses.count - 1))

    def is_call(number: int, kind: Call) -> bool:
        usable = calls.player if on_offense(view) else calls.cpu
        return number in members(usable) and playbook.calls[number].kind == kind

    def is_guess(number: int) -> bool:
        return number in members(guesses.cpu if on_offense(view) else guesses.player)

    sound = True
    if view.phase in (Phase.CALL, Phase.GUESS):
        odds = view.cpu_odds[: cpu_menu(view, rules).count]
        require(sum(odds) == CERTAIN, "state.visible.cpu_odds do not add up")
        calling = view.phase == Phase.CALL
        sound = is_guess(state.guess_number) if calling else is_call(state.call_number, state.call)
    elif view.phase in (Phase.CARDS, Phase.FLAG) and play.kick_hand == KickHand.NONE:
        sound = is_call(play.call_number, play.call) and is_guess(play.guess_number)
        sound = sound and play.covered == covers(playbook, play.guess_number, play.call_number)
    require(sound, "the call or the guess does not fit the playbook")


def _check_boost(rules: Rules, view: View) -> None:
    perks = (0, 0 if view.play.kick_hand != KickHand.NONE else (1 << rules.perks.count) - 1)
    matching = 0, len(rules.cards.matchings) - 1
    within("state.visible.boost", view.boost, live=perks, fired=perks, matching=matching)


def _is_snap(view: View) -> bool:
    play = view.play
    stage = Stage.TWO_POINT if play.target else Stage.SCRIMMAGE
    return uses_cards(play.call) and uses_cards(play.guess) and view.stage == stage


def _is_kick(view: View) -> bool:
    """A kick that waits for its cards. One that is to be returned has been caught on the field."""
    play = view.play
    stage = Stage.KICKOFF if play.call == Call.KICKOFF else Stage.SCRIMMAGE
    caught = play.flight > 0 and play.spot == play.yards_to_goal - play.flight > 0
    return (
        (view.phase, view.stage) == (Phase.CARDS, stage)
        and (play.guess, play.result, play.event) == (Call.NONE, Result.NONE, NONE)
        and (caught or play.kick_hand in (KickHand.FIELD_GOAL, KickHand.PUNT))
    )


def _check_cards(hand: Hand, deck: Deck) -> None:
    place = "state.visible.hand"
    within(place, hand, shown=(0, hand.left))
    require(NO_CARD not in hand.coming[: hand.shown], f"{place}.coming has a gap")
    table = [card for card in hand.slots[: hand.size] if card != NO_CARD]
    cards = table + hand.coming[: hand.shown] + deck.cards[: hand.left - hand.shown]
    require(len(set(cards)) == len(cards), "a card is in two places")
    require(
        hand.held == sum(1 << card for card in table)
        and all(hand.slots.index(card) == hand.slot_of[card] for card in table)
        and (hand.left == 0 or len(table) == hand.size),
        f"{place} does not agree with its slots",
    )


def _check_pack(pack: Pack, state: State) -> None:
    """Each card of the rules' deck has been seen or is still face down, and there is no other."""
    hand = state.visible.hand
    every = pack.plain | pack.penalties | (1 << hand.wilds) - 1 << FIRST_WILD
    shown = hand.held + sum(1 << card for card in hand.coming[: hand.shown])
    hidden = sum(1 << card for card in state.deck.cards[: hand.left - hand.shown])
    whole = hand.seen == every ^ hidden if hand.size else hand.left == hand.seen == 0
    require(whole and not (shown | hidden) & ~every, "the cards are not those of the rules' deck")
