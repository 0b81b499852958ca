"""`gridiron.events`: the classes of a game's events, and of what they hold."""

from gridiron.engine.events import (
    CardAdded,
    Dealt,
    Event,
    FlagThrown,
    GameEnded,
    Hurried,
    Matched,
    Penalty,
    PeriodEnded,
    PlayEnded,
    Situation,
    TimeoutCalled,
    Toss,
    TwoMinuteWarning,
)
from gridiron.engine.state import Call, Edge, KickHand, Play, Result, Score, Turnover

__all__ = [
    "Call",
    "CardAdded",
    "Dealt",
    "Edge",
    "Event",
    "FlagThrown",
    "GameEnded",
    "Hurried",
    "KickHand",
    "Matched",
    "Penalty",
    "PeriodEnded",
    "Play",
    "PlayEnded",
    "Result",
    "Score",
    "Situation",
    "TimeoutCalled",
    "Toss",
    "Turnover",
    "TwoMinuteWarning",
]
