"""Perks as the engine reads them: when this, then that. `perks` sets them off."""

from dataclasses import dataclass
from enum import IntEnum
from typing import Annotated

# A set of perks has to fit in a machine's signed integer.
MAX_PERKS = 62
MAX_MATCHINGS = 32


class Moment(IntEnum):
    DEAL = 0
    MATCH = 1
    CHAIN = 2
    WHISTLE = 3


class Previous(IntEnum):
    """What can be true of the play before. Only the last three look back past this drive."""

    RUN = 0
    PASS = 1
    SAME_CALL = 2
    OTHER_CALL = 3
    COVERED = 4
    OPEN = 5
    GAIN = 6
    NO_GAIN = 7
    FIRST_DOWN = 8
    PENALTY = 9
    TURNOVER = 10
    KICK = 11


@dataclass(slots=True)
class Bounds:
    least: int
    most: int


@dataclass(slots=True)
class When:
    """Every condition must hold. Each set has a bit for every value that will do."""

    at: Moment
    # Settled by the snap. In `sides` and `covered`, bit 1 is for the offense and for a right guess.
    sides: int
    calls: int
    guesses: int
    covered: int
    # With no bit set, any play will do.
    previous: int
    downs: int
    # All of overtime is the quarter after the last.
    quarters: int
    distance: Bounds
    yards_to_goal: Bounds
    lead: Bounds
    # Settled by the cards. Without `by_card`, the set of `cards` is not looked at.
    by_card: bool
    cards: int
    length: Bounds
    suits: Bounds
    matches: Bounds
    gain: Bounds


@dataclass(slots=True)
class Then:
    yards: int
    times: int
    matches: int
    slots: int
    deck_wilds: int
    wilds: int
    cards: int
    preview: int
    card_odds: int
    turnover_odds: int
    # For each of the rules' matchings, the one that this turns it into.
    matchings: Annotated[list[int], MAX_MATCHINGS]


@dataclass(slots=True)
class Perk:
    name: str
    description: str
    when: When
    then: Then


@dataclass(slots=True)
class Perks:
    count: int
    # The sets of those that fire at the deal, at a match or a chain, and at the whistle.
    at_deal: int
    at_chain: int
    at_whistle: int
    each: Annotated[list[Perk], MAX_PERKS]
