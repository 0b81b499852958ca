"""Fixtures, in the sporting sense, that several tests play."""

from dataclasses import replace

from gridiron.engine.matchup import Ratings, Site, Weather
from gridiron.match.fixture import Fixture
from gridiron.teams.storage import builtin_teams
from gridiron.teams.team import find_team


def team(key, **changes):
    return replace(find_team(builtin_teams(), key), **changes)


AWAY_IN_SNOW = Fixture((team("makos"), team("wolves")), Site.AWAY, Weather.SNOW)
# The longest names that a teams file allows, and an edge from every source.
LONG_NAMES = Fixture(
    (
        team("owls", city="West Wormwoodham", name="Thunderbolts", ratings=Ratings(*[20] * 5)),
        team("bison", city="Mammoth Meadowby", name="Hammerwhales", ratings=Ratings(*[1] * 5)),
    ),
    Site.HOME,
    Weather.SNOW,
    "Season 100, the championship game",
)
