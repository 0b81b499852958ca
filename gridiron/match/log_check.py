"""Whether the fields of a stored event log agree with each other, so that it is safe to show.

The log is history. Nothing here asks what today's rules or engine would have done.
"""

from collections.abc import Sequence

from gridiron.cards.hand import MAX_PREVIEW, MAX_SLOTS
from gridiron.engine import events
from gridiron.engine.state import HOME, NONE, Call, KickHand, Play, Result, Score, Turnover, is_kick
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
