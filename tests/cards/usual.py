"""The usual 52 cards, with every wild and penalty card, and the usual rule for matches."""

from gridiron.cards.faces import FIRST_WILD, MAX_EXTRAS
from gridiron.cards.matching import Colours, matching_for
from gridiron.cards.pack import pack_of

PACK = pack_of(range(FIRST_WILD), MAX_EXTRAS)
MATCHING = matching_for(PACK, Colours.OPPOSITE, 1 << 1, wrap=False)
