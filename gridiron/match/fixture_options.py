"""A fixture from the names that a user gives, at the command line or in Python."""

from collections.abc import Callable
from dataclasses import dataclass
from difflib import get_close_matches
from enum import Enum
from pathlib import Path
from typing import TypeVar

from gridiron.engine.matchup import Site, Weather
from gridiron.errors import InputError
from gridiron.match.fixture import USUAL_TEAMS, Fixture, levelled, usual_fixture
from gridiron.teams.storage import current_teams, read_teams
from gridiron.teams.team import Team, Teams, find_team

Named = TypeVar("Named", bound=Enum)
T = TypeVar("T")

AVERAGE = "average"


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
        site = self._read("site", lambda: _member(Site, self.site))
        weather = self._read("weather", lambda: _member(Weather, self.weather))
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
        return None if name is None else self._read(option, lambda: find_team(teams, name))

    def _read(self, option: str, read: Callable[[], T]) -> T:
        try:
            return read()
        except InputError as error:
            raise InputError(f"{self.prefix}{option}: {error}") from None


def _stand_in(teams: Teams, usual: str, rival: Team | None) -> Team:
    others = [team for team in teams if rival is None or team.id != rival.id]
    return levelled(min(others, key=lambda team: (team.id != usual, team.id not in USUAL_TEAMS)))


def _member(kind: type[Named], text: str) -> Named:
    members = {name.lower(): member for name, member in kind.__members__.items()}
    wanted = text.strip().lower()
    if wanted in members:
        return members[wanted]
    *most, last = members
    hint = "".join(f" Did you mean {name}?" for name in get_close_matches(wanted[:40], members, 1))
    raise InputError(f"{text[:40]!r} is not {', '.join(most)} or {last}.{hint}")
