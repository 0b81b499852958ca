"""Which cards a chain in the hand can take next, by a click or by a drag."""

from collections.abc import Callable

Chain = tuple[int, ...]
# Whether the engine would take these cards as a match.
Legal = Callable[[Chain], bool]


def extended(chain: Chain, card: int, legal: Legal) -> Chain | None:
    """A card that fits only the first turns the chain round, so any card is a good start."""
    return next((way for way in ((*chain, card), (*chain[::-1], card)) if legal(way)), None)


class Stroke:
    """One drag along the row.

    The pointer must cross cards to reach others, so a crossed card is linked only for as long as
    it lies on the way to the latest one that fits. Turning back settles what has been linked.
    """

    def __init__(self, chain: Chain, slot: int, legal: Legal) -> None:
        self.chain, self._slot, self._legal = chain, slot, legal
        self.linked = False
        self._rightwards: bool | None = None
        self._ways = [chain]

    def reach(self, slot: int, card: int) -> None:
        if slot == self._slot:
            return
        if (slot > self._slot) != self._rightwards:
            self._rightwards, self._ways = slot > self._slot, [self.chain]
        self._slot = slot
        if ways := [(*way, card) for way in self._ways if self._legal((*way, card))]:
            self.chain, self.linked = max(reversed(ways), key=len), True
            self._ways.append(self.chain)
