"""A run's luck off the field. Each draw follows from the seed, so none can be drawn again."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from hashlib import blake2b
from itertools import cycle
from random import Random
from typing import TypeVar

from gridiron.cards.faces import FIRST_WILD
from gridiron.gauntlet.content import Content
from gridiron.gauntlet.decks import Deck, changed_deck, is_playable
from gridiron.gauntlet.lineup import deck_of
from gridiron.gauntlet.parts import Boss, Part, Reward, StartingTeam
from gridiron.rules.building_perks import TooManyMatchingsError, face_fits, match_rules

Drawn = TypeVar("Drawn")
SEEDS = 10**9
# The lab has hundreds of runs in hand on each core.
RUNS_KEPT = 4096


def draw(below: int, seed: int, *purpose: object) -> int:
    """A number from 0 up to `below`, which is the same on any machine and any Python."""
    return int.from_bytes(blake2b(repr((seed, *purpose)).encode(), digest_size=8).digest()) % below


def shuffled(choices: Iterable[Drawn], seed: int, purpose: str) -> list[Drawn]:
    # `random` is the one method that Python keeps the same between versions.
    random = Random(draw(SEEDS, seed, purpose)).random
    return sorted(choices, key=lambda _: random())


@lru_cache(RUNS_KEPT)
def draw_bosses(content: Content, seed: int) -> tuple[Boss | None, ...]:
    """The boss of each stage that has one. None comes twice, if there are enough."""
    bosses = cycle(shuffled(content.bosses.values(), seed, "bosses"))
    return tuple(next(bosses) if stage.boss else None for stage in content.stages)


@lru_cache(RUNS_KEPT)
def draw_piles(content: Content, seed: int) -> list[list[Reward]]:
    """The rewards, dealt into a pile for each offer, so that none is offered twice in a run.

    They are dealt a build at a time, so that each pile has its share of every build.
    """
    order, offers = shuffled(content.rewards.values(), seed, "rewards"), len(content.stages) - 1
    by_build = sorted(range(len(order)), key=lambda at: order[at].build)
    piles = [sorted(by_build[first::offers]) for first in range(offers)]
    return [[order[at] for at in pile] for pile in shuffled(piles, seed, "piles")]


def offer_from(
    content: Content, pile: Sequence[Reward], ours: Sequence[Part], theirs: Sequence[Part]
) -> tuple[Reward, ...]:
    """The top of a pile that `ours` could use. First comes one of the build that they have most."""
    builds = [part.build for part in ours if isinstance(part, Reward | StartingTeam) and part.build]
    related = [reward for reward in pile if reward.build in builds]
    related.sort(key=lambda reward: -builds.count(reward.build))
    deck, company = deck_of(ours), (*ours, *theirs)
    offer: list[Reward] = []
    for choices, size in ((related, 1), (pile, content.offer_size)):
        for reward in choices:
            if len(offer) == size:
                break
            fresh = reward not in offer and reward not in ours
            if fresh and is_of_use(reward, deck) and can_join(content, reward, company):
                offer.append(reward)
    return tuple(offer)


@lru_cache(65536)
def is_of_use(reward: Reward, deck: Deck) -> bool:
    """Not a star for clubs when the deck has no club, nor a change that changes nothing."""
    after = changed_deck(deck, reward)
    if reward.deck and (after == deck or not is_playable(after)):
        return False
    whens = [perk.when for perk in reward.perks.values() if perk.when.suit or perk.when.rank]
    return all(any(face_fits(face, when) for face in (FIRST_WILD, *after)) for when in whens)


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
