"""Whether a stored log is safe to show.

The log is history, so its checks never ask what today's rules or engine would have done.
"""

from collections.abc import Sequence

from gridiron.cards.hand import MAX_PREVIEW, MAX_SLOTS
from gridiron.engine import events
from gridiron.engine.perk_rules import MAX_PERKS
from gridiron.engine.rules import Rules
from gridiron.engine.state import (
    HOME,
    NONE,
    QUARTERS,
    Call,
    KickHand,
    Play,
    Result,
    Score,
    Turnover,
    is_kick,
)
from gridiron.match.ranges import PERIOD, TEAM, within
from gridiron.storage.json_values import require

FROM_SCRIMMAGE = (Result.RUSH, Result.COMPLETE, Result.INCOMPLETE, Result.SACK)
# The calls that a kick's hand goes with, and whether the player's team is the one that kicks.
KICK_HANDS = {
    KickHand.FIELD_GOAL: ((Call.FIELD_GOAL,), True),
    KickHand.PUNT: ((Call.PUNT,), True),
    KickHand.COVERAGE: ((Call.KICKOFF,), True),
    KickHand.RETURN: ((Call.KICKOFF, Call.PUNT), False),
}


def check_log(log: Sequence[events.Event]) -> None:
    """Raise DamageError at the first impossible value."""
    opened = bool(log) and isinstance(log[0], events.Toss | events.BallPlaced)
    require(opened, "events does not start with the toss, or with the ball placed")
    first = log[0].after
    within("events[0].after", first, period=(1, 1 if isinstance(log[0], events.Toss) else QUARTERS))
    for at, event in enumerate(log):
        place, after = f"events[{at}]", event.after
        same = (after.downs, after.field_length) == (first.downs, first.field_length)
        require(same, f"{place}.after changes the downs or the field")
        check_spot(f"{place}.after", after, first)
        _check_event(place, event)
        in_order = after.period >= log[max(at - 1, 0)].after.period
        require(in_order, f"{place}.after.period goes backwards")


def check_spot(place: str, record: object, field: events.Situation | Rules) -> None:
    length = field.field_length
    within(
        place, record, down=(0, field.downs), distance=(0, length), yards_to_goal=(1, length - 1)
    )


def _check_event(place: str, event: events.Event) -> None:
    if isinstance(event, events.Dealt | events.Matched | events.CardAdded):
        require(len(event.coming) <= MAX_PREVIEW, f"{place}.coming is too long")
    if isinstance(event, events.Dealt | events.Matched | events.PlayEnded):
        require(len(event.perks) <= MAX_PERKS, f"{place}.perks is too long")
    if isinstance(event, events.Dealt | events.FlagThrown | events.PlayEnded):
        check_play(f"{place}.play", event.play, event.after)
    match event:
        case events.Dealt():
            require(0 < len(event.cards) <= MAX_SLOTS, f"{place}.cards does not fit the table")
            require(len(event.edges) in (0, 2), f"{place}.edges is not a run's and a pass's")
        case events.Matched():
            paired = 0 < len(event.slots) == len(event.cards) == len(event.refills) <= MAX_SLOTS
            require(paired, f"{place} does not have a card and a refill for each slot")
        case events.PlayEnded():
            require(len(event.all_perks) <= MAX_PERKS, f"{place}.all_perks is too long")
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


def check_play(place: str, play: Play, field: events.Situation | Rules) -> None:
    check_spot(place, play, field)
    length = field.field_length
    within(place, play, period=PERIOD, spot=(0, length), runback=(0, length))
    within(place, play, yards=(play.yards_to_goal - length, play.yards_to_goal))
    within(place, play, scorer=(NONE, NONE) if play.score == Score.NONE else TEAM)
    if play.kick_hand != KickHand.NONE:
        calls, own_kick = KICK_HANDS[play.kick_hand]
        fits = play.call in calls and (play.offense == HOME) == own_kick and not play.target
        require(fits, f"{place}.kick_hand does not fit the call")
