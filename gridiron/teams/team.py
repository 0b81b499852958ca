"""A team and its city's climate, its form as plain values, and finding teams."""

import difflib
import random
from collections.abc import Iterable, Mapping
from dataclasses import asdict, astuple, dataclass, field, replace
from typing import Any, NamedTuple
from unicodedata import normalize

from gridiron.engine.matchup import Leanings, Ratings, Side, Weather
from gridiron.errors import InputError
from gridiron.story import cast
from gridiron.teams.branding import STADIUMS, Colours, hex_of, rgb_of
from gridiron.teams.limits import PERCENT

RATINGS = {
    "run_offense": "Run offense",
    "pass_offense": "Pass offense",
    "run_defense": "Run defense",
    "pass_defense": "Pass defense",
    "special_teams": "Special teams",
}


class Forecast(NamedTuple):
    """The games in a hundred with each kind of bad weather. The rest are clear."""

    rain: int = 0
    snow: int = 0
    wind: int = 0


@dataclass(frozen=True, slots=True)
class Climate:
    """The first week's forecast and the last's. One turns steadily into the other."""

    early: Forecast
    late: Forecast

    def odds(self, lateness: float) -> dict[Weather, float]:
        """The odds of each weather, where `lateness` runs from 0 to 1 over a season."""
        lateness = min(1.0, max(0.0, lateness))
        rain, snow, wind = (
            (early + (late - early) * lateness) / PERCENT
            for early, late in zip(self.early, self.late, strict=True)
        )
        clear = max(0.0, 1 - rain - snow - wind)
        return {Weather.CLEAR: clear, Weather.RAIN: rain, Weather.SNOW: snow, Weather.WIND: wind}


@dataclass(frozen=True, slots=True)
class HeadCoach:
    name: str
    leanings: Leanings = field(default_factory=Leanings, hash=False)


@dataclass(frozen=True, slots=True)
class Team:
    """Its `id` stays the same however it is renamed. Make variants with `dataclasses.replace`."""

    id: str
    city: str
    name: str
    abbreviation: str
    conference: str
    colours: Colours
    logo: str
    stadium: str
    climate: Climate
    coach: HeadCoach
    ratings: Ratings = field(hash=False)
    roster: cast.Roster
    # Those that it has in one run or season. They are only named: the rules hold their perks.
    stars: tuple[cast.Star, ...] = ()

    @property
    def full_name(self) -> str:
        return f"{self.city} {self.name}"

    @property
    def overall(self) -> float:
        """The mean of its ratings."""
        return float(sum(astuple(self.ratings)) / len(RATINGS))

    @property
    def indoors(self) -> bool:
        return STADIUMS[self.stadium].dome

    def side(self) -> Side:
        """The team as the engine sees it."""
        return Side(replace(self.ratings), replace(self.coach.leanings))

    def cast(self) -> cast.NamedTeam:
        """The team as the commentary sees it."""
        return cast.NamedTeam(self.city, self.name, self.roster.led_by(self.stars), self.stars)

    def weather_odds(self, lateness: float) -> dict[Weather, float]:
        """The odds of each weather at a home game. Under a dome it is always clear."""
        climate = Climate(Forecast(), Forecast()) if self.indoors else self.climate
        return climate.odds(lateness)

    def to_values(self) -> dict[str, Any]:
        """Plain data, fit for JSON or YAML."""
        roster = asdict(self.roster)
        stars = [asdict(star) | {"perks": list(star.perks)} for star in self.stars]
        return {
            "id": self.id,
            "city": self.city,
            "name": self.name,
            "abbreviation": self.abbreviation,
            "conference": self.conference,
            "colours": {use: hex_of(colour) for use, colour in self.colours._asdict().items()},
            "logo": self.logo,
            "stadium": self.stadium,
            "climate": {"early": self.climate.early._asdict(), "late": self.climate.late._asdict()},
            "coach": {"name": self.coach.name, **asdict(self.coach.leanings)},
            "ratings": asdict(self.ratings),
            "roster": {
                role: list(who) if isinstance(who, tuple) else who for role, who in roster.items()
            },
            **({"stars": stars} if stars else {}),
        }

    @staticmethod
    def from_values(values: object, source: str = "the team") -> "Team":
        """The team that `to_values` gave. Anything else raises InputError, naming `source`."""
        # The checks bring pydantic with them, which the title screen should not wait for.
        from gridiron.teams.schema import checked_team

        return built(checked_team(values, source))


Teams = tuple[Team, ...]


def built(values: Mapping[str, Any]) -> Team:
    """A team from values that are known to be sound."""
    colours, climate, coach = values["colours"], values["climate"], values["coach"]
    roster: dict[str, Any] = {
        role: tuple(who) if isinstance(who, list) else who for role, who in values["roster"].items()
    }
    return Team(
        id=values["id"],
        city=values["city"],
        name=values["name"],
        abbreviation=values["abbreviation"],
        conference=values["conference"],
        colours=Colours(rgb_of(colours["primary"]), rgb_of(colours["secondary"])),
        logo=values["logo"],
        stadium=values["stadium"],
        climate=Climate(Forecast(**climate["early"]), Forecast(**climate["late"])),
        coach=HeadCoach(coach["name"], Leanings(coach["passing"], coach["boldness"])),
        ratings=Ratings(**values["ratings"]),
        roster=cast.Roster(**roster),
        stars=tuple(
            cast.Star(**star | {"perks": tuple(star["perks"])}) for star in values.get("stars", ())
        ),
    )


def draw_weather(team: Team, lateness: float, key: int | str) -> Weather:
    """The weather at one of a team's home games. The same key always gives the same."""
    roll = random.Random(f"weather {key}").random()
    for weather, odds in team.weather_odds(lateness).items():
        roll -= odds
        if roll < 0:
            return weather
    return Weather.CLEAR


def find_team(teams: Iterable[Team], text: str) -> Team:
    """The team with this id, name, abbreviation, city or full name, in any case."""
    teams = tuple(teams)
    wanted = " ".join(normalize("NFC", text).split()).casefold()
    named: dict[str, list[Team]] = {}
    # What the user sees comes first: after a renaming, an id may be another team's name.
    for key in ("full_name", "name", "abbreviation", "city", "id"):
        alike: dict[str, list[Team]] = {}
        for team in teams:
            alike.setdefault(getattr(team, key).casefold(), []).append(team)
        named = alike | named
    found = named.get(wanted, [])
    if len(found) == 1:
        return found[0]
    quoted = repr(text[:40])
    if found:
        raise InputError(f"{quoted} could be the {' or the '.join(team.name for team in found)}.")
    if close := difflib.get_close_matches(wanted[:40], named, n=1):
        raise InputError(f"There is no team {quoted}. Did you mean {named[close[0]][0].name}?")
    names = ", ".join(sorted(team.name for team in teams))
    raise InputError(f"There is no team {quoted}. Choose from {names}.")


def conferences(teams: Iterable[Team]) -> dict[str, Teams]:
    """Each conference's teams, in the order given."""
    grouped: dict[str, Teams] = {}
    for team in teams:
        grouped[team.conference] = (*grouped.get(team.conference, ()), team)
    return grouped
