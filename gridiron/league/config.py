"""The numbers in league.yaml, checked."""

from functools import cache
from typing import Annotated, Any, Self

from pydantic import Field, model_validator

from gridiron.data import DATA
from gridiron.engine.matchup import HIGHEST_RATING
from gridiron.league.model import RATINGS
from gridiron.rules import Odds
from gridiron.storage.yaml.reading import read_document, validated
from gridiron.storage.yaml.sections import Section

Points = Annotated[float, Field(ge=0, le=HIGHEST_RATING)]
Money = Annotated[int, Field(ge=0, le=10_000)]


class Drift(Section):
    pull: Odds
    levelling: Odds
    ageing: Points
    team_swing: Points
    rating_swing: Points


class Budget(Section):
    base: Money
    per_place: Money


class Price(Section):
    gain: int = Field(ge=1, le=HIGHEST_RATING)
    price: Money


class CardOffers(Section):
    offers: int = Field(ge=1)
    prices: list[Price] = Field(min_length=1)
    bust_odds: list[Odds] = Field(min_length=1)
    haggle: Odds
    titles: dict[str, list[str]]


class CpuBuying(Section):
    worth: dict[str, Points]
    need: Odds


class LeagueConfig(Section):
    format: int
    bot: str
    playoff_overtimes: int = Field(ge=1)
    drift: Drift
    budget: Budget
    cards: CardOffers
    cpu: CpuBuying

    @model_validator(mode="after")
    def _covers_every_rating(self) -> Self:
        for rating in RATINGS:
            if len(self.cards.titles.get(rating, ())) < self.cards.offers:
                raise ValueError(f"cards.titles.{rating} needs a title for each card on offer.")
            if rating not in self.cpu.worth:
                raise ValueError(f"cpu.worth.{rating} is missing.")
        return self

    @property
    def values(self) -> dict[str, Any]:
        return self.model_dump()


@cache
def builtin_config() -> LeagueConfig:
    return validated(LeagueConfig, read_document(DATA / "league.yaml", "league.yaml"))
