"""The checks on a teams file, and on a team that a save or a league holds."""

from collections.abc import Callable
from functools import partial
from typing import Annotated, Any, Literal, Self
from unicodedata import normalize

from pydantic import AfterValidator, Field, model_validator

from gridiron.engine.matchup import HIGHEST_RATING, LOWEST_RATING, MOST_LEAN
from gridiron.engine.perk_rules import MAX_PERKS
from gridiron.errors import InputError
from gridiron.rules.fields import Id
from gridiron.rules.keys import plain
from gridiron.storage.spelling import folded, spelt
from gridiron.storage.yaml.document import Document
from gridiron.storage.yaml.reading import check_format, validated
from gridiron.storage.yaml.sections import Section
from gridiron.story.cast import PARTS
from gridiron.teams import limits
from gridiron.teams.branding import LOGOS, STADIUMS
from gridiron.teams.limits import PERCENT


def _checked(tidied: Callable[[str], str], problem: Callable[[str], str | None]) -> AfterValidator:
    def check(text: str) -> str:
        if complaint := problem(text := tidied(text)):
            raise ValueError(complaint)
        return text

    return AfterValidator(check)


def _name(kind: str) -> AfterValidator:
    return _checked(
        lambda text: " ".join(normalize("NFC", text).split()),
        partial(limits.name_problem, longest=limits.LONGEST[kind]),
    )


def _capitals(text: str) -> str:
    return normalize("NFC", text.upper())


def _with_hash(colour: str) -> str:
    return "#" + colour.removeprefix("#")


Person = Annotated[str, _name("person")]
Group = Annotated[list[Person], Field(min_length=1, max_length=limits.MOST_IN_GROUP)]
Rating = Annotated[int, Field(ge=LOWEST_RATING, le=HIGHEST_RATING)]
Lean = Annotated[int, Field(ge=-MOST_LEAN, le=MOST_LEAN)]
Percent = Annotated[int, Field(ge=0, le=PERCENT, json_schema_extra={"percent": True})]


class ColoursSchema(Section):
    primary: Annotated[str, _checked(_with_hash, limits.primary_problem)]
    secondary: Annotated[str, _checked(_with_hash, limits.colour_problem)]


class ForecastSchema(Section):
    rain: Percent = 0
    snow: Percent = 0
    wind: Percent = 0

    @model_validator(mode="after")
    def _possible(self) -> Self:
        if (total := self.rain + self.snow + self.wind) > PERCENT:
            raise ValueError(f"rain, snow and wind add up to {total}, which is over {PERCENT}.")
        return self


class ClimateSchema(Section):
    early: ForecastSchema
    late: ForecastSchema


class HeadCoachSchema(Section):
    name: Person
    passing: Lean = 0
    boldness: Lean = 0


class RatingsSchema(Section):
    run_offense: Rating
    pass_offense: Rating
    run_defense: Rating
    pass_defense: Rating
    special_teams: Rating


class RosterSchema(Section):
    quarterback: Person
    runners: Group
    receivers: Group
    defenders: Group
    kicker: Person
    punter: Person
    returner: Person


class TeamSchema(Section):
    id: Annotated[str, _checked(folded, limits.id_problem)]
    city: Annotated[str, _name("city")]
    name: Annotated[str, _name("name")]
    abbreviation: Annotated[str, _checked(_capitals, limits.abbreviation_problem)]
    conference: Annotated[str, _name("conference")]
    colours: ColoursSchema
    logo: Literal[LOGOS]  # type: ignore[valid-type]
    stadium: Literal[tuple(STADIUMS)]  # type: ignore[valid-type]
    climate: ClimateSchema
    coach: HeadCoachSchema
    ratings: RatingsSchema
    roster: RosterSchema


class StarSchema(Section):
    name: Annotated[str, Field(min_length=1, max_length=limits.LONGEST_STAR)]
    position: Literal[tuple(PARTS)]  # type: ignore[valid-type]
    number: Annotated[int, Field(ge=0, le=limits.HIGHEST_NUMBER)]
    perks: Annotated[list[Id], Field(max_length=MAX_PERKS)]


class PlayingTeamSchema(TeamSchema):
    """A team in a game may have stars, which one in a teams file does not."""

    stars: Annotated[list[StarSchema], Field(max_length=MAX_PERKS, default_factory=list)]


class TeamsSchema(Section):
    format: int = limits.FORMAT
    teams: list[TeamSchema]


def checked_team(values: object, source: str) -> dict[str, Any]:
    return validated(PlayingTeamSchema, document_of(values, source)).model_dump()


def checked_teams(document: Document) -> list[dict[str, Any]]:
    check_format(document, limits.FORMAT)
    teams = [team.model_dump() for team in validated(TeamsSchema, document).teams]
    if len(teams) != limits.TEAMS:
        raise document.error(("teams",), f"must list {limits.TEAMS} teams, not {len(teams)}.")
    seen: set[str] = set()
    for team in teams:
        team["conference"] = spelt(team["conference"], seen)
        seen.add(team["conference"])
    problems = [
        f"{document.place('teams', index, key)}: teams.{index}.{key}: {complaint}"
        for index, key, complaint in limits.clashes(teams)
    ]
    if problems:
        raise InputError("\n".join(problems))
    return teams


def document_of(values: object, source: str) -> Document:
    if not isinstance(values, dict):
        raise InputError(f"{source} must be a mapping.")
    return Document(source, plain(values))
