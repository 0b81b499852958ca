"""What happened in a game, as typed records for the text, the statistics and the window.

Teams are `HOME` (0) and `AWAY` (1). Events need no rules to be read, so a stored log keeps its
meaning when the rules or the engine change. So they name cards by their faces.
"""

from dataclasses import dataclass

from gridiron.engine.state import Edge, Play


@dataclass(frozen=True, slots=True)
class Situation:
    """The scoreboard just after an event. A kickoff or a try has down 0."""

    period: int
    clock: int
    score: tuple[int, int]
    timeouts: tuple[int, int]
    big_plays: int
    offense: int
    down: int
    distance: int
    yards_to_goal: int
    downs: int = 4
    field_length: int = 100
    # In alternating overtime there is no clock.
    clockless: bool = False
    # Whether overtime has come to where the next score wins.
    sudden_death: bool = False


@dataclass(frozen=True, slots=True)
class Event:
    after: Situation


@dataclass(frozen=True, slots=True)
class Toss(Event):
    """A coin toss opened the game or overtime."""

    receiver: int


@dataclass(frozen=True, slots=True)
class BallPlaced(Event):
    """A team got the ball with no kick: at the rules' `start`, or for a turn of overtime."""

    team: int


@dataclass(frozen=True, slots=True)
class Dealt(Event):
    """The ball was snapped: the call and the guess are out, and the cards are on the table.

    Here and below, `coming` is the next cards of the deck, where the rules show them, and
    `perks` is the names of those that have just fired.
    `edges` is what was drawn for a run and for a pass on this snap, or empty if nothing was.
    """

    play: Play
    cards: tuple[int, ...]
    coming: tuple[int, ...] = ()
    edges: tuple[Edge, ...] = ()
    perks: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Matched(Event):
    """A chain of `cards` left its `slots`, which were refilled: NO_CARD if the deck ran out."""

    slots: tuple[int, ...]
    cards: tuple[int, ...]
    refills: tuple[int, ...]
    matches: int
    gain: int
    coming: tuple[int, ...] = ()
    perks: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class CardAdded(Event):
    """Big Play brought a card, or a perk a `free` one: into a new slot, or over the oldest card."""

    slot: int
    card: int
    coming: tuple[int, ...] = ()
    free: bool = False


@dataclass(frozen=True, slots=True)
class Penalty:
    name: str
    team: int
    yards: int
    first_down: bool


@dataclass(frozen=True, slots=True)
class FlagThrown(Event):
    """The CPU fouled, and the player must accept the penalty or keep the `play`."""

    play: Play
    penalty: Penalty


@dataclass(frozen=True, slots=True)
class PlayEnded(Event):
    """A play is in the books. A `penalty` was accepted if `play.wiped_out`, else declined.

    `big_play` is the name of the Big Play event that ended it, or empty, and `big_play_yards` is
    what that event added to the gain. `all_perks` names each that fired from the deal on. A play
    `wins` if it decides overtime.
    """

    play: Play
    big_play: str
    big_play_yards: int
    penalty: Penalty | None
    perks: tuple[str, ...] = ()
    all_perks: tuple[str, ...] = ()
    wins: bool = False


@dataclass(frozen=True, slots=True)
class TimeoutCalled(Event):
    team: int


@dataclass(frozen=True, slots=True)
class Hurried(Event):
    team: int


@dataclass(frozen=True, slots=True)
class TwoMinuteWarning(Event):
    """The clock stopped for the warning, which the rules give with so many `seconds` left."""

    seconds: int = 120


@dataclass(frozen=True, slots=True)
class PeriodEnded(Event):
    """A period ended, and another follows."""

    period: int


@dataclass(frozen=True, slots=True)
class GameEnded(Event):
    pass
