"""A run's luck off the field. Each draw follows from the seed, so none can be drawn again."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from random import Random
from typing import TypeVar

from gridiron.gauntlet.content import Content
from gridiron.gauntlet.parts import Boss, Part, Reward
from gridiron.rules.building_perks import TooManyMatchingsError, match_rules

Drawn = TypeVar("Drawn")
GAME_SEEDS = 10**9


def luck(seed: int, *purpose: object) -> Random:
    """Use only its `random`, which is all that Python keeps the same between versions."""
    return Random(" ".join(map(str, (seed, *purpose))))


def shuffled(choices: Sequence[Drawn], random: Random) -> Iterator[Drawn]:
    left = list(choices)
    while left:
        yield left.pop(int(random.random() * len(left)))


def game_seed(seed: int, stage: int, losses: int) -> int:
    return int(luck(seed, "game", stage, losses).random() * GAME_SEEDS)


@lru_cache(256)
def draw_bosses(content: Content, seed: int) -> tuple[Boss | None, ...]:
    """The boss of each stage that has one. None comes twice, if there are enough."""
    order = list(shuffled(list(content.bosses.values()), luck(seed, "bosses")))
    bosses = iter(order * len(content.stages))
    return tuple(next(bosses) if stage.boss else None for stage in content.stages)


def draw_offer(
    content: Content,
    random: Random,
    choices: Sequence[Reward],
    builds: set[str],
    company: Sequence[Part],
) -> tuple[Reward, ...]:
    """Some of the `choices`, the first from one of the `builds`. Each can join the `company`."""
    offer: list[Reward] = []
    related = [reward for reward in choices if reward.build in builds]
    for pool, size in ((related, 1), (choices, content.offer_size)):
        for reward in shuffled(pool, random):
            if len(offer) < size and reward not in offer and can_join(content, reward, company):
                offer.append(reward)
            if len(offer) == size:
                break
    return tuple(offer)


def can_join(content: Content, reward: Reward, company: Sequence[Part]) -> bool:
    """Whether the engine has room for every way of matching that they could bring about."""
    if not reward.changes_matching:
        return True
    changing = frozenset(part for part in (*company, reward) if part.changes_matching)
    return _matchings_fit(content, changing)


@lru_cache(4096)
def _matchings_fit(content: Content, parts: frozenset[Part]) -> bool:
    settings = content.base.settings
    perks = settings.perks | {name: perk for part in parts for name, perk in part.perks.items()}
    try:
        match_rules(settings.cards.match, perks)
    except TooManyMatchingsError:
        return False
    return True
