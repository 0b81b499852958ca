"""Who plays a game, where and in what weather, and the names by which a user chooses that."""

from dataclasses import dataclass, replace
from difflib import get_close_matches
from enum import Enum
from functools import cache
from pathlib import Path
from typing import TypeVar

from gridiron.engine.matchup import Leanings, Matchup, Ratings, Side, Site, Weather
from gridiron.engine.state import AWAY, HOME, NONE
from gridiron.errors import InputError, prefixed
from gridiron.story.cast import Star
from gridiron.teams.storage import builtin_teams, current_teams, read_teams
from gridiron.teams.team import Team, Teams, find_team

USUAL_TEAMS = ("herons", "foxes")
HOSTS = {Site.NEUTRAL: NONE, Site.HOME: HOME, Site.AWAY: AWAY}
Named = TypeVar("Named", bound=Enum)

AVERAGE = "average"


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
    def stars(self) -> tuple[Star, ...]:
        return self.teams[0].stars + self.teams[1].stars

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


@dataclass(frozen=True, slots=True)
class FixtureOptions:
    """A team that is left out is an average one. `prefix` goes before each name in an error."""

    team: str | None = None
    opponent: str | None = None
    teams: Path | None = None
    site: str = "neutral"
    weather: str = "clear"
    prefix: str = ""

    def fixture(self) -> Fixture:
        site = _member(Site, self.site, f"{self.prefix}site")
        weather = _member(Weather, self.weather, f"{self.prefix}weather")
        if self.team is None and self.opponent is None:
            if self.teams is not None:
                names = f"{self.prefix}team or {self.prefix}opponent"
                raise InputError(f"{self.prefix}teams only says where to look. Add {names}.")
            return Fixture(usual_fixture().teams, site, weather)
        teams = current_teams() if self.teams is None else read_teams(self.teams)
        ours, theirs = self._find("team", teams), self._find("opponent", teams)
        ours = ours or _stand_in(teams, USUAL_TEAMS[0], theirs)
        fixture = Fixture((ours, theirs or _stand_in(teams, USUAL_TEAMS[1], ours)), site, weather)
        if fixture.host and fixture.host.indoors and weather != Weather.CLEAR:
            raise InputError(
                f"{self.prefix}weather: the {fixture.host.name} play under a roof, "
                "so their home games are always clear."
            )
        return fixture

    def names(self, fixture: Fixture) -> tuple[str, str]:
        """What a simulation of its fixture calls the two teams."""
        ours, theirs = (
            AVERAGE if given is None else team.full_name
            for given, team in zip((self.team, self.opponent), fixture.teams, strict=True)
        )
        return ours, theirs

    def _find(self, option: str, teams: Teams) -> Team | None:
        name = getattr(self, option)
        with prefixed(f"{self.prefix}{option}: "):
            return None if name is None else find_team(teams, name)


def _stand_in(teams: Teams, usual: str, rival: Team | None) -> Team:
    others = [team for team in teams if rival is None or team.id != rival.id]
    return levelled(min(others, key=lambda team: (team.id != usual, team.id not in USUAL_TEAMS)))


def _member(kind: type[Named], text: str, option: str) -> Named:
    members = {name.lower(): member for name, member in kind.__members__.items()}
    wanted = text.strip().lower()
    if wanted in members:
        return members[wanted]
    *most, last = members
    hint = "".join(f" Did you mean {name}?" for name in get_close_matches(wanted[:40], members, 1))
    raise InputError(f"{option}: {text[:40]!r} is not {', '.join(most)} or {last}.{hint}")
