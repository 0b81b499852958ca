"""A league's stars, and their contracts."""

from collections.abc import Iterable
from dataclasses import asdict, dataclass, field
from typing import Any

from gridiron.engine.matchup import HIGHEST_RATING, Ratings
from gridiron.story.cast import Star


@dataclass(frozen=True, slots=True)
class Talent:
    """One of the Gauntlet's stars, as a league keeps him. A rookie inherits it when he retires."""

    id: str
    # The first star to have it.
    name: str
    position: str
    number: int
    text: str
    # As they go under `perks` in a rule file.
    perks: dict[str, Any] = field(hash=False)


@dataclass(frozen=True, slots=True)
class LeagueStar:
    id: int
    name: str
    talent: Talent
    # The rating that he raises.
    rating: str
    first_season: int
    first_age: int
    last_season: int

    @property
    def position(self) -> str:
        return self.talent.position

    @property
    def number(self) -> int:
        return self.talent.number

    def age(self, season: int) -> int:
        return self.first_age + season - self.first_season

    def cast(self) -> Star:
        return Star(self.name, self.position, self.number, tuple(self.talent.perks))


@dataclass(frozen=True, slots=True)
class Contract:
    """One that is signed, or on offer. `points` is what he adds to his rating in each season."""

    star: LeagueStar
    team: str
    first_season: int
    points: tuple[int, ...]
    cost: int

    @property
    def last_season(self) -> int:
        return self.first_season + len(self.points) - 1

    def points_in(self, season: int) -> int:
        runs = self.first_season <= season <= self.last_season
        return self.points[season - self.first_season] if runs else 0


def with_points(ratings: Ratings, contracts: Iterable[Contract], season: int) -> Ratings:
    """A team's own ratings, raised by its stars."""
    values = asdict(ratings)
    for contract in contracts:
        raised = values[contract.star.rating] + contract.points_in(season)
        values[contract.star.rating] = min(HIGHEST_RATING, raised)
    return Ratings(**values)


def without_points(ratings: Ratings, contracts: Iterable[Contract], season: int) -> Ratings:
    """A team's own ratings, from those that it had in a season."""
    values = asdict(ratings)
    for contract in contracts:
        values[contract.star.rating] -= contract.points_in(season)
    return Ratings(**values)
