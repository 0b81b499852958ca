"""Where a game is played, and under what sky. It is only a look: no rule or deal depends on it."""

import random
from functools import lru_cache
from typing import NamedTuple

from gridiron.match.settings import Settings

STADIUMS = {
    "harbour": "Beacon Harbour",
    "city": "Union Yards",
    "mountain": "Summit Bowl",
    "desert": "Mesa Coliseum",
}
SKIES = {"day": "Day", "night": "Night", "rain": "Rain", "snow": "Snow"}
SKY_WEIGHTS = (3, 3, 2, 2)


class Venue(NamedTuple):
    stadium: str
    sky: str
    name: str


def venue_for(seed: int, settings: Settings) -> Venue:
    """The stadium and the sky that the player has chosen or, failing that, the seed's own."""
    stadium, sky = _drawn_for(seed)
    stadium = settings.stadium if settings.stadium in STADIUMS else stadium
    return Venue(stadium, settings.sky if settings.sky in SKIES else sky, STADIUMS[stadium])


@lru_cache(8)
def _drawn_for(seed: int) -> tuple[str, str]:
    dice = random.Random(f"venue {seed}")
    return dice.choices(list(STADIUMS))[0], dice.choices(list(SKIES), SKY_WEIGHTS)[0]
