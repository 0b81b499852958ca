"""Stars coming and going: a league's first ones, their successors, and the contracts on offer."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import product
from random import Random

from gridiron.league.randomness import luck
from gridiron.league.stars.config import StarConfig
from gridiron.league.stars.model import Contract, LeagueStar, Talent
from gridiron.story.cast import surname


def first_stars(config: StarConfig, seed: int, talents: Sequence[Talent]) -> list[LeagueStar]:
    """They are of every age, so that some retire each year."""
    stars = []
    for at, talent in enumerate(talents, 1):
        dice = luck(seed, "star", talent.id)
        last_age = _last_age(config, dice)
        age, rating = dice.randint(config.ages.rookie, last_age), config.ratings[talent.position]
        stars.append(LeagueStar(at, talent.name, talent, rating, 1, age, 1 + last_age - age))
    return stars


def first_contracts(
    config: StarConfig, seed: int, stars: Sequence[LeagueStar], teams: Sequence[str]
) -> Iterator[Contract]:
    """Every team starts with one star, who is some way through his contract."""
    dice = luck(seed, "first stars")
    for team, star in zip(teams, dice.sample(stars, len(teams)), strict=True):
        whole = contract_for(config, seed, star, team, 1)
        yield replace(whole, points=whole.points[: dice.randint(1, config.seasons)], cost=0)


def rookies(
    config: StarConfig, seed: int, season: int, stars: Sequence[LeagueStar]
) -> list[LeagueStar]:
    """One for each star who retires after a season. `stars` is every one that there has been."""
    found: list[LeagueStar] = []
    for old in (star for star in stars if star.last_season == season):
        dice, known = luck(seed, "rookie", old.id), [*stars, *found]
        years = _last_age(config, dice) - config.ages.rookie
        career = season + 1, config.ages.rookie, season + 1 + years
        name = _new_name(config, dice, known, season)
        found.append(LeagueStar(len(known) + 1, name, old.talent, old.rating, *career))
    return found


def contract_for(
    config: StarConfig, seed: int, star: LeagueStar, team: str, season: int
) -> Contract:
    """What a star asks of any team, to play for it from this season on."""
    seasons = range(season, min(season + config.seasons, star.last_season + 1))
    points, fees = tuple(config.points_at(star.age(each)) for each in seasons), config.fees
    haggled = luck(seed, "fee", season, star.id).uniform(1 - fees.haggle, 1 + fees.haggle)
    cost = (fees.season * len(points) + fees.point * sum(points)) * haggled
    return Contract(star, team, season, points, max(1, round(cost)))


def offers(
    config: StarConfig,
    seed: int,
    season: int,
    team: str,
    free: Sequence[LeagueStar],
    own: Sequence[LeagueStar],
) -> tuple[Contract, ...]:
    """Some of the `free` stars, for the season to come. A team's `own` are always among them."""

    def turn(star: LeagueStar) -> tuple[bool, float]:
        return star not in own, luck(seed, "offer", season, team, star.id).random()

    chosen = sorted(free, key=turn)[: config.offers]
    return tuple(contract_for(config, seed, star, team, season) for star in chosen)


def _last_age(config: StarConfig, dice: Random) -> int:
    return dice.randint(config.ages.retiring_from, config.ages.retiring_by)


def _new_name(config: StarConfig, dice: Random, stars: Sequence[LeagueStar], season: int) -> str:
    """If it can be, it is one that nobody has had, with a surname that no active star has."""
    had = {star.name for star in stars}
    active = {surname(star.name) for star in stars if star.last_season >= season}
    surnames = [name for name in config.surnames if name not in active] or config.surnames
    names = [f"{first} {last}" for first, last in product(config.first_names, surnames)]
    return dice.choice([name for name in names if name not in had] or names)
