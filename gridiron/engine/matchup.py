"""Who plays, where, and in what weather. The defaults change nothing."""

from dataclasses import dataclass, field
from enum import IntEnum
from typing import Annotated

LOWEST_RATING = 1
AVERAGE_RATING = 10
HIGHEST_RATING = 20
MOST_LEAN = 3


class Site(IntEnum):
    """Where the first side plays."""

    NEUTRAL = 0
    HOME = 1
    AWAY = 2


class Weather(IntEnum):
    CLEAR = 0
    RAIN = 1
    SNOW = 2
    WIND = 3


@dataclass(slots=True)
class Ratings:
    run_offense: int = AVERAGE_RATING
    pass_offense: int = AVERAGE_RATING
    run_defense: int = AVERAGE_RATING
    pass_defense: int = AVERAGE_RATING
    special_teams: int = AVERAGE_RATING


@dataclass(slots=True)
class Leanings:
    """How a head coach differs from the usual CPU, in steps either way."""

    passing: int = 0
    boldness: int = 0


@dataclass(slots=True)
class Side:
    ratings: Ratings = field(default_factory=Ratings)
    leanings: Leanings = field(default_factory=Leanings)


@dataclass(slots=True)
class Matchup:
    """The first side is the player's, whichever team is the host."""

    sides: Annotated[list[Side], 2] = field(default_factory=lambda: [Side(), Side()])
    site: Site = Site.NEUTRAL
    weather: Weather = Weather.CLEAR
    # Whether the sides hold the cards a quarter each in turn, as two CPU teams do.
    take_turns: bool = False
