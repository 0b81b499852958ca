"""Whether a stored log is safe to show, and whether play can go on from a stored state.

The log is history, so its checks never ask what today's rules or engine would have done.
"""

from collections.abc import Sequence
from dataclasses import replace

from gridiron.cards.faces import NO_CARD
from gridiron.cards.hand import MAX_PREVIEW, MAX_SLOTS, Deck, Hand
from gridiron.engine import events
from gridiron.engine.big_play import events_for
from gridiron.engine.recorder import situation
from gridiron.engine.rules import Rules
from gridiron.engine.state import (
    HOME,
    NONE,
    Call,
    KickHand,
    Phase,
    Play,
    Result,
    Score,
    Stage,
    State,
    Turnover,
    View,
    is_kick,
    uses_cards,
)
from gridiron.match.ranges import LONGEST_FIELD, ON_FIELD, PERIOD, TEAM, within
from gridiron.storage.json_values import require

FROM_SCRIMMAGE = (Result.RUSH, Result.COMPLETE, Result.INCOMPLETE, Result.SACK)
# The calls that a kick's hand goes with, and whether the player's team is the one that kicks.
KICK_HANDS = {
    KickHand.FIELD_GOAL: ((Call.FIELD_GOAL,), True),
    KickHand.PUNT: ((Call.PUNT,), True),
    KickHand.COVERAGE: ((Call.KICKOFF,), True),
    KickHand.RETURN: ((Call.KICKOFF, Call.PUNT), False),
}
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


def check_log(log: Sequence[events.Event]) -> None:
    """Raise DamageError at the first impossible value."""
    require(bool(log) and isinstance(log[0], events.Toss), "events does not start with the toss")
    within("events[0].after", log[0].after, period=(1, 1))
    for at, event in enumerate(log):
        _check_event(f"events[{at}]", event)
        in_order = event.after.period >= log[max(at - 1, 0)].after.period
        require(in_order, f"events[{at}].after.period goes backwards")


def _check_event(place: str, event: events.Event) -> None:
    if isinstance(event, events.Dealt | events.Matched | events.CardAdded):
        require(len(event.coming) <= MAX_PREVIEW, f"{place}.coming is too long")
    if isinstance(event, events.Dealt | events.FlagThrown | events.PlayEnded):
        check_play(f"{place}.play", event.play)
    match event:
        case events.Dealt():
            require(0 < len(event.cards) <= MAX_SLOTS, f"{place}.cards does not fit the table")
            require(len(event.edges) in (0, 2), f"{place}.edges is not a run's and a pass's")
        case events.Matched():
            paired = 0 < len(event.slots) == len(event.cards) == len(event.refills) <= MAX_SLOTS
            require(paired, f"{place} does not have a card and a refill for each slot")
        case events.PlayEnded():
            _check_ending(place, event)
        case events.PeriodEnded():
            within(place, event, period=(1, event.after.period - 1))


def _check_ending(place: str, event: events.PlayEnded) -> None:
    play = event.play
    if play.wiped_out:
        require(event.penalty is not None, f"{place}.penalty is missing")
    elif play.down and not is_kick(play.call):
        fits = play.result in FROM_SCRIMMAGE or play.turnover != Turnover.NONE
        require(fits, f"{place}.play.result does not fit the call")


def check_play(place: str, play: Play) -> None:
    within(place, play, period=PERIOD, yards_to_goal=ON_FIELD)
    within(place, play, yards=(play.yards_to_goal - LONGEST_FIELD, play.yards_to_goal))
    within(place, play, scorer=(NONE, NONE) if play.score == Score.NONE else TEAM)
    if play.kick_hand != KickHand.NONE:
        calls, own_kick = KICK_HANDS[play.kick_hand]
        fits = play.call in calls and (play.offense == HOME) == own_kick and not play.target
        require(fits, f"{place}.kick_hand does not fit the call")


def check_state(rules: Rules, state: State, log: Sequence[events.Event]) -> None:
    """Raise DamageError at the first impossible value. The `log` has passed `check_log`."""
    _check_last_play(rules, state.visible)
    _check_phase(state)
    _check_cards(state.visible.hand, state.deck)
    # Choosing to go for two sets the distance, and is not an event.
    shown = replace(situation(state.visible, rules), distance=log[-1].after.distance)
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
            sound = has_ball and state.guess_number != NONE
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
