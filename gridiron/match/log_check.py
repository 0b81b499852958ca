"""Whether a stored event log is safe to show.

The log is history. Nothing here asks what today's rules or engine would have done.
"""

from collections.abc import Sequence

from gridiron.cards.hand import MAX_PREVIEW, MAX_SLOTS
from gridiron.engine import events
from gridiron.engine.state import (
    FIELD_LENGTH,
    HOME,
    NONE,
    Call,
    Edge,
    KickHand,
    Play,
    Result,
    Score,
    Turnover,
    is_kick,
)
from gridiron.match.bounds import (
    CARD,
    CARD_OR_GAP,
    CLOCK,
    COUNT,
    DOWN,
    FLIGHT,
    HUGE,
    MATCHES,
    ON_FIELD,
    PERIOD,
    PRESSES,
    SIGNED,
    SLOT,
    TEAM,
    TIMEOUTS,
    YARDS,
    require,
    within,
)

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
    check_scoreboard(f"{place}.after", event.after)
    within(f"{place}.after", event.after, score=COUNT, timeouts=TIMEOUTS, big_plays=PRESSES)
    if isinstance(event, events.Dealt | events.Matched | events.CardAdded):
        within(place, event, coming=CARD)
        require(len(event.coming) <= MAX_PREVIEW, f"{place}.coming is too long")
    match event:
        case events.Toss():
            within(place, event, receiver=TEAM)
        case events.Dealt():
            within(place, event, cards=CARD)
            require(0 < len(event.cards) <= MAX_SLOTS, f"{place}.cards does not fit the table")
            require(len(event.edges) in (0, 2), f"{place}.edges is not a run's and a pass's")
            check_edges(place, event.edges)
            check_play(f"{place}.play", event.play)
        case events.Matched():
            within(place, event, slots=SLOT, cards=CARD, refills=CARD_OR_GAP, matches=MATCHES)
            within(place, event, gain=SIGNED)
            paired = 0 < len(event.slots) == len(event.cards) == len(event.refills) <= MAX_SLOTS
            require(paired, f"{place} does not have a card and a refill for each slot")
        case events.CardAdded():
            within(place, event, slot=SLOT, card=CARD)
        case events.FlagThrown() | events.PlayEnded():
            check_play(f"{place}.play", event.play)
            if event.penalty:
                within(f"{place}.penalty", event.penalty, team=TEAM, yards=YARDS)
            if isinstance(event, events.PlayEnded):
                _check_ending(place, event)
        case events.TimeoutCalled() | events.Hurried():
            within(place, event, team=TEAM)
        case events.PeriodEnded():
            within(place, event, period=(1, event.after.period - 1))


def _check_ending(place: str, event: events.PlayEnded) -> None:
    play = event.play
    within(place, event, big_play_yards=SIGNED)
    if play.wiped_out:
        require(event.penalty is not None, f"{place}.penalty is missing")
    elif play.down and not is_kick(play.call):
        fits = play.result in FROM_SCRIMMAGE or play.turnover != Turnover.NONE
        require(fits, f"{place}.play.result does not fit the call")


def check_play(place: str, play: Play) -> None:
    check_scoreboard(place, play)
    within(place, play, matches=MATCHES, target=MATCHES, big_plays=PRESSES, drive=COUNT)
    within(place, play, flight=FLIGHT, event=(NONE, HUGE), foul=(NONE, HUGE))
    within(place, play, gain=SIGNED, lead=SIGNED, runback=YARDS, spot=YARDS, foul_yards=YARDS)
    within(place, play, yards=(play.yards_to_goal - FIELD_LENGTH, play.yards_to_goal))
    within(place, play, scorer=(NONE, NONE) if play.score == Score.NONE else TEAM)
    if play.kick_hand != KickHand.NONE:
        calls, own_kick = KICK_HANDS[play.kick_hand]
        fits = play.call in calls and (play.offense == HOME) == own_kick and not play.target
        require(fits, f"{place}.kick_hand does not fit the call")


def check_scoreboard(place: str, board: object) -> None:
    """The fields that a view, a play and a situation have in common."""
    within(place, board, period=PERIOD, offense=TEAM)
    within(place, board, clock=CLOCK, down=DOWN, distance=YARDS, yards_to_goal=ON_FIELD)


def check_edges(place: str, edges: Sequence[Edge]) -> None:
    for at, edge in enumerate(edges):
        within(f"{place}.edges[{at}]", edge, slots=(-1, 1), wilds=(-1, 1), card_odds=SIGNED)
