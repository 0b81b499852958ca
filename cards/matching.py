"""Which cards match. A wild matches any card, and a penalty card matches nothing else."""

from dataclasses import dataclass, field
from enum import IntEnum
from functools import lru_cache
from typing import Annotated

from gridiron.cards.faces import FIRST_WILD, NO_CARD, RANKS, is_red, is_wild, rank_of
from gridiron.cards.pack import CARD_TABLE, WILDS, Pack

BYTE = 256
BYTES = CARD_TABLE // 8


class Colours(IntEnum):
    OPPOSITE = 0
    SAME = 1
    ANY = 2


@dataclass(slots=True)
class Matching:
    """A rule for matches, and for each card of a pack the set of its `partners` by that rule."""

    colours: Colours
    # Bit n is set if cards match that are n ranks apart.
    distances: int
    # Whether the ace is next to the king.
    wrap: bool
    partners: Annotated[list[int], CARD_TABLE]
    # For each byte of a set of cards and each of its values, what `plain_partners` finds there.
    by_byte: Annotated[list[int], BYTES * BYTE] = field(repr=False, compare=False)


def plain_partners(matching: Matching, cards: int) -> int:
    """Every card that matches one of these, with the wilds left out on both sides."""
    found = 0
    for byte in range(BYTES):
        found |= matching.by_byte[byte * BYTE + (cards >> 8 * byte & BYTE - 1)]
    return found


def matchable(matching: Matching, cards: int) -> int:
    """Those of the cards that match another of them."""
    if cards & WILDS and cards & (cards - 1):
        return cards
    return cards & plain_partners(matching, cards)


# The rest is ordinary Python, and never compiled.


def matching_for(pack: Pack, colours: Colours, distances: int, wrap: bool) -> Matching:
    partners = _partners(tuple(pack.faces), colours, distances, wrap)
    return Matching(colours, distances, wrap, list(partners), _by_byte(partners))


@lru_cache(64)
def _by_byte(partners: tuple[int, ...]) -> list[int]:
    plain = [0 if WILDS >> card & 1 else each & ~WILDS for card, each in enumerate(partners)]
    table: list[int] = []
    for byte in range(BYTES):
        unions = [0]
        for found in plain[8 * byte : 8 * byte + 8]:
            unions += [union | found for union in unions]
        table += unions
    return table


@lru_cache(256)
def _partners(
    faces: tuple[int, ...], colours: Colours, distances: int, wrap: bool
) -> tuple[int, ...]:
    def match(first: int, second: int) -> bool:
        if is_wild(first) or is_wild(second):
            return True
        if max(first, second) >= FIRST_WILD:
            return False
        if colours == (Colours.OPPOSITE if is_red(first) == is_red(second) else Colours.SAME):
            return False
        apart = abs(rank_of(first) - rank_of(second))
        return bool(distances >> apart & 1 or (wrap and distances >> RANKS - apart & 1))

    cards = [card for card, face in enumerate(faces) if face != NO_CARD]
    return tuple(
        sum(1 << other for other in cards if other != card and match(face, faces[other]))
        if face != NO_CARD
        else 0
        for card, face in enumerate(faces)
    )
