"""Where a game is played, and under what sky. The fixture decides all that matters in play."""

import random
from functools import lru_cache
from typing import NamedTuple

from gridiron.engine.matchup import Weather
from gridiron.match.fixture import Fixture
from gridiron.storage.settings import Settings
from gridiron.teams import branding
from gridiron.teams.team import Team

STADIUMS = {key: stadium.name for key, stadium in branding.STADIUMS.items()}
OPEN_AIR = [key for key, stadium in branding.STADIUMS.items() if not stadium.dome]
# The skies of clear weather. Each other kind has a sky of its own name.
SKIES = {"day": "Day", "night": "Night"}


class Venue(NamedTuple):
    stadium: str
    sky: str
    name: str
    host: Team | None = None

    @property
    def indoors(self) -> bool:
        return self.stadium not in OPEN_AIR


def venue_for(seed: int, settings: Settings, fixture: Fixture) -> Venue:
    """What the fixture leaves open is the player's choice or, failing that, the seed's."""
    stadium, sky = _drawn_for(seed)
    wanted = settings.stadium if fixture.host is None else fixture.host.stadium
    clear = fixture.weather == Weather.CLEAR
    if wanted in (STADIUMS if clear else OPEN_AIR):
        stadium = wanted
    if not clear:
        sky = fixture.weather.name.lower()
    elif stadium not in OPEN_AIR:
        sky = "night"
    elif settings.sky in SKIES:
        sky = settings.sky
    return Venue(stadium, sky, STADIUMS[stadium], fixture.host)


@lru_cache(8)
def _drawn_for(seed: int) -> tuple[str, str]:
    dice = random.Random(f"venue {seed}")
    return dice.choices(OPEN_AIR)[0], dice.choices(list(SKIES))[0]
