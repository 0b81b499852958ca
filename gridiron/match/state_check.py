"""Whether the fields of a stored state agree with each other, so that play can go on from it."""

from collections.abc import Sequence
from dataclasses import replace

from gridiron.cards.faces import NO_CARD
from gridiron.cards.hand import Deck, Hand
from gridiron.engine import events
from gridiron.engine.big_play import events_for
from gridiron.engine.recorder import situation
from gridiron.engine.rules import Rules
from gridiron.engine.state import (
    NONE,
    Call,
    KickHand,
    Phase,
    Play,
    Result,
    Stage,
    State,
    View,
    uses_cards,
)
from gridiron.match.log_check import check_play
from gridiron.match.ranges import within
from gridiron.storage.json_values import require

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
    _check_last_play(rules, state.visible)
    _check_phase(state)
    _check_cards(state.visible.hand, state.deck)
    # Choosing to go for two sets the distance, and is not an event.
    shown = replace(situation(state.visible), distance=log[-1].after.distance)
    ended = isinstance(log[-1], events.GameEnded)
    agree = shown == log[-1].after and ended == (state.visible.phase == Phase.OVER)
    require(agree, "the state does not follow from the last event")


def _check_last_play(rules: Rules, view: View) -> None:
    place = "state.visible.play"
    event, foul = len(events_for(view, rules)) - 1, len(rules.penalties.fouls) - 1
    within(place, view.play, event=(NONE, event), foul=(NONE, foul))
    # Before the opening kickoff there is no last play.
    if view.play != Play():
        check_play(place, view.play)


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
            sound = has_ball and uses_cards(state.guess)
        case Phase.GUESS:
            sound = not has_ball and uses_cards(state.call)
        case Phase.WATCH:
            sound = not has_ball and view.formation == state.call in FORMATIONS[view.stage]
        case _:
            sound = has_ball or view.phase == Phase.OVER
    require(sound, "state.visible.phase does not fit the play")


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
