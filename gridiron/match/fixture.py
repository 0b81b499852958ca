"""Who plays a game, where, and in what weather."""

from dataclasses import dataclass, replace
from functools import cache

from gridiron.engine.matchup import Leanings, Matchup, Ratings, Side, Site, Weather
from gridiron.engine.state import AWAY, HOME, NONE
from gridiron.teams.storage import builtin_teams
from gridiron.teams.team import Team, find_team

USUAL_TEAMS = ("herons", "foxes")
HOSTS = {Site.NEUTRAL: NONE, Site.HOME: HOME, Site.AWAY: AWAY}


@dataclass(frozen=True, slots=True)
class Fixture:
    """The player's team comes first, and `site` is where it plays."""

    teams: tuple[Team, Team]
    site: Site = Site.NEUTRAL
    weather: Weather = Weather.CLEAR
    # What the game is part of, such as "Season 2, week 3". An exhibition has none.
    occasion: str = ""

    @property
    def host(self) -> Team | None:
        return None if self.site == Site.NEUTRAL else self.teams[HOSTS[self.site]]

    @property
    def even(self) -> bool:
        """Whether it changes nothing in play, so that a difficulty means what it says."""
        return self.matchup() == Matchup()

    @property
    def title(self) -> str:
        """Such as "Herons at Foxes, in snow"."""
        first, second = (team.name for team in self.teams)
        if self.site == Site.HOME:
            first, second = second, first
        sky = "" if self.weather == Weather.CLEAR else f", in {self.weather.name.lower()}"
        return f"{first} {'at' if self.host else 'vs'} {second}{sky}"

    def matchup(self, take_turns: bool = False) -> Matchup:
        """The fixture as the engine sees it."""
        return Matchup([team.side() for team in self.teams], self.site, self.weather, take_turns)


def levelled(team: Team) -> Team:
    """The team with average ratings, and a coach with no leanings."""
    return replace(team, ratings=Ratings(), coach=replace(team.coach, leanings=Leanings()))


def is_level(team: Team) -> bool:
    return team.side() == Side()


@cache
def usual_fixture() -> Fixture:
    """Two average teams, on neutral ground in clear weather."""
    first, second = (levelled(find_team(builtin_teams(), name)) for name in USUAL_TEAMS)
    return Fixture((first, second))
