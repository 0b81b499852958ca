"""The numbers under `stars` in league.yaml."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from gridiron.engine.matchup import HIGHEST_RATING
from gridiron.rules import Odds
from gridiron.storage.yaml.sections import Section
from gridiron.story.cast import PARTS

Age = Annotated[int, Field(ge=1, le=99)]
Price = Annotated[float, Field(ge=0, le=1000)]
Names = Annotated[list[Annotated[str, Field(min_length=1, max_length=20)]], Field(min_length=1)]


class Ages(Section):
    rookie: Age
    retiring_from: Age
    retiring_by: Age

    @model_validator(mode="after")
    def _in_order(self) -> Self:
        if not self.rookie <= self.retiring_from <= self.retiring_by:
            raise ValueError("rookie, retiring_from and retiring_by must be in that order.")
        return self


class Fees(Section):
    season: Price
    point: Price
    haggle: Odds


class StarConfig(Section):
    places: int = Field(ge=1, le=3)
    offers: int = Field(ge=1, le=5)
    seasons: int = Field(ge=1, le=5)
    ages: Ages
    points: list[Annotated[int, Field(ge=1, le=HIGHEST_RATING)]] = Field(min_length=1)
    fees: Fees
    ratings: dict[str, Literal["run_offense", "pass_offense", "run_defense", "pass_defense"]]
    first_names: Names
    surnames: Names

    @model_validator(mode="after")
    def _covers_every_position(self) -> Self:
        if missing := PARTS.keys() - self.ratings.keys():
            raise ValueError(f"ratings.{min(missing)} is missing.")
        return self

    def points_at(self, age: int) -> int:
        return self.points[max(0, min(age - self.ages.rookie, len(self.points) - 1))]
