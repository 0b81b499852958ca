"""A deck's matching as a record, looked up from the full deck's, which is 50 times as quick."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from gridiron.cards.faces import NO_CARD
from gridiron.cards.matching import BYTES, matching_for
from gridiron.cards.pack import CARD_TABLE, WILDS, Pack, pack_of
from gridiron.gauntlet.decks import FULL_DECK
from gridiron.rules.schema_cards import MatchRule
from gridiron.tools.compile.records import Records, packed

CARDS = np.arange(CARD_TABLE)
IS_PLAIN = WILDS >> CARDS & 1 == 0


def packed_matching(pack: Pack, way: MatchRule) -> Records:
    usual, by_face = _for_full_deck(way)
    faces = np.array(pack.faces)
    held = faces != NO_CARD
    match = by_face[np.ix_(faces, faces)] & held & held[:, None] & (CARDS[:, None] != CARDS)
    partners = (match << CARDS).sum(1)
    unions = np.zeros((BYTES, 1), np.int64)
    for found in ((partners & ~WILDS) * IS_PLAIN).reshape(BYTES, -1).T:
        unions = np.hstack([unions, unions | found[:, None]])
    record = usual.copy()
    record[0]["partners"], record[0]["by_byte"] = partners, unions.ravel()
    return record


@cache
def _for_full_deck(way: MatchRule) -> tuple[Records, NDArray[np.bool_]]:
    """Its record, and whether each face matches each. A second ace shows if copies match."""
    matching = matching_for(pack_of(FULL_DECK, 0), *way)
    by_face = np.array(matching.partners)[:, None] >> CARDS & 1 == 1
    copies_match = matching_for(pack_of([0, 0], 0), *way).partners[0] & ~WILDS != 0
    np.fill_diagonal(by_face, copies_match)
    return packed(matching), by_face
