"""The numbers in league.yaml, and the offseason that they shape: drift, budgets and cards."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from itertools import product
from math import floor
from random import Random
from statistics import fmean
from typing import Annotated, Any, Self

from pydantic import Field, model_validator

from gridiron.data import DATA
from gridiron.engine.matchup import AVERAGE_RATING, HIGHEST_RATING, LOWEST_RATING, Ratings
from gridiron.league.model import RATINGS, Offseason, RatingCard
from gridiron.league.randomness import luck
from gridiron.league.stars.config import StarConfig
from gridiron.league.stars.model import Contract, without_points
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
    within_reach: int = Field(ge=0)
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
    # A league from before there were stars has none of this.
    stars: StarConfig | None = None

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


def open_offseason(
    config: LeagueConfig,
    seed: int,
    season: int,
    team: str,
    place: int,
    ratings: Mapping[str, Ratings],
    stars: tuple[Contract, ...] = (),
) -> Offseason:
    """A team's drift, budget and cards. `ratings` holds every team's for the season just over."""
    budget = config.budget.base, config.budget.per_place * (place - 1)
    own = without_points(ratings[team], stars, season)
    drift = _drift(config, luck(seed, "drift", season, team), own, ratings)
    cards = _offers(config, seed, season, team, sum(budget))
    return Offseason(season, team, place, *budget, ratings[team], drift, cards, stars)


def refusal(offseason: Offseason, card: RatingCard) -> str | None:
    """Why the team cannot buy this card, or None if it can."""
    if card.bought:
        return f"{card.title} has been bought already."
    if card.cost > offseason.left:
        return f"{card.title} costs {card.cost}, and only {offseason.left} is left."
    if getattr(offseason.ratings, card.rating) >= HIGHEST_RATING:
        return f"That rating is at {HIGHEST_RATING}, and can go no higher."
    return None


def gain_from(offseason: Offseason, card: RatingCard) -> int:
    """What the card would add, unless it went bust."""
    rating: int = getattr(offseason.ratings, card.rating)
    return min(card.gain, HIGHEST_RATING - rating)


def buy(seed: int, offseason: Offseason, card: RatingCard) -> Offseason:
    """The offseason with one more card bought, and turned over."""
    bust = luck(seed, "bust", offseason.season, offseason.team, card.id).random() < card.bust_odds
    turned = replace(card, gained=0 if bust else gain_from(offseason, card))
    cards = tuple(turned if each.id == card.id else each for each in offseason.cards)
    return replace(offseason, cards=cards)


def cpu_choice(config: LeagueConfig, offseason: Offseason) -> RatingCard | None:
    """The best value that the team can afford. Like the player, it cannot see a bust coming."""
    ratings, left = offseason.ratings, offseason.left

    def value(card: RatingCard) -> float:
        rating: int = getattr(ratings, card.rating)
        expected = gain_from(offseason, card) * (1 - card.bust_odds)
        need = 1 + config.cpu.need * (AVERAGE_RATING - rating)
        return expected * config.cpu.worth[card.rating] * need / card.cost

    affordable = [card for card in offseason.cards if card.cost <= left and not card.bought]
    best = max(affordable, key=value, default=None)
    return best if best and value(best) > 0 else None


def cpu_spends(config: LeagueConfig, seed: int, offseason: Offseason) -> Offseason:
    """Stars come first, and cards get what is left."""
    while offer := cpu_star(config, offseason):
        offseason = replace(offseason, stars=(*offseason.stars, offer))
    while card := cpu_choice(config, offseason):
        offseason = buy(seed, offseason, card)
    return offseason


def star_refusal(config: LeagueConfig, offseason: Offseason, offer: Contract) -> str | None:
    """Why the team cannot sign this star, or None if it can."""
    if any(contract.star == offer.star for contract in offseason.stars):
        return f"{offer.star.name} has signed already."
    if config.stars is None or len(offseason.stars) >= config.stars.places:
        return "Every place for a star is taken, until a contract ends."
    if any(contract.star.position == offer.star.position for contract in offseason.stars):
        return "The team has a star at that position already."
    if offer.cost > offseason.left:
        return f"{offer.star.name} costs {offer.cost}, and only {offseason.left} is left."
    return None


def cpu_star(config: LeagueConfig, offseason: Offseason) -> Contract | None:
    """The star who adds the most for his cost, of those that the team can sign."""
    ratings = offseason.ratings

    def value(offer: Contract) -> float:
        name = offer.star.rating
        gain = sum(min(points, HIGHEST_RATING - getattr(ratings, name)) for points in offer.points)
        return gain * _worth(config, ratings, name) / offer.cost

    possible = [it for it in offseason.star_offers if not star_refusal(config, offseason, it)]
    best = max(possible, key=value, default=None)
    return best if best and value(best) > 0 else None


def _worth(config: LeagueConfig, ratings: Ratings, name: str) -> float:
    rating: int = getattr(ratings, name)
    return config.cpu.worth[name] * (1 + config.cpu.need * (AVERAGE_RATING - rating))


def _drift(
    config: LeagueConfig, dice: Random, own: Ratings, ratings: Mapping[str, Ratings]
) -> dict[str, int]:
    """Stars do not drift, but they count towards the league's average."""
    rules = config.drift
    shared = dice.gauss(-rules.ageing, rules.team_swing)
    changes = {}
    for name in RATINGS:
        rating = getattr(own, name)
        usual = fmean(getattr(each, name) for each in ratings.values())
        pull = rules.pull * (AVERAGE_RATING - rating) + rules.levelling * (AVERAGE_RATING - usual)
        change = dice.gauss(shared + pull, rules.rating_swing)
        # Rounding up as often as the fraction says keeps small changes from being lost.
        drifted = floor(rating + change + dice.random())
        changes[name] = max(LOWEST_RATING, min(HIGHEST_RATING, drifted)) - rating
    return changes


def _offers(
    config: LeagueConfig, seed: int, season: int, team: str, budget: int
) -> tuple[RatingCard, ...]:
    """Each rating's cards, the cheapest first."""
    deck, dice = config.cards, luck(seed, "cards", season, team)
    assured = _within_reach(deck, budget)
    cards: list[RatingCard] = []
    for rating in RATINGS:
        drawn = []
        for at, title in enumerate(dice.sample(deck.titles[rating], deck.offers)):
            if at < len(assured):
                kind, odds = dice.choice(assured[at])
            else:
                kind, odds = dice.choice(deck.prices), dice.choice(deck.bust_odds)
            cost = kind.price * (1 - odds) * dice.uniform(1 - deck.haggle, 1 + deck.haggle)
            drawn.append((max(1, round(cost)), kind.gain, odds, title))
        for cost, gain, odds, title in sorted(drawn):
            cards.append(RatingCard(len(cards), rating, title, cost, gain, odds))
    return tuple(cards)


def _within_reach(deck: CardOffers, budget: int) -> list[list[tuple[Price, float]]]:
    """For each of the smallest gains, the prices and odds that no haggling puts past the budget."""
    by_gain: dict[int, list[tuple[Price, float]]] = {}
    for kind, odds in product(deck.prices, deck.bust_odds):
        if kind.price * (1 - odds) * (1 + deck.haggle) <= budget:
            by_gain.setdefault(kind.gain, []).append((kind, odds))
    return [by_gain[gain] for gain in sorted(by_gain)[: deck.within_reach]]
