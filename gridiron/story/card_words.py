"""Words for sets of cards, and for what matches."""

from collections.abc import Collection

from gridiron.cards.faces import (
    FIRST_WILD,
    RANKS,
    SUITS,
    Suit,
    is_penalty,
    is_wild,
    rank_of,
    suit_of,
)
from gridiron.cards.matching import Colours, Matching
from gridiron.cards.pack import Pack
from gridiron.story.terms import listed, members

RANK_WORDS = {1: "ace", 11: "jack", 12: "queen", 13: "king"}
SUIT_WORDS = [suit.name.lower() for suit in Suit]
COLOUR_SUITS = {"black": {Suit.SPADES, Suit.CLUBS}, "red": {Suit.HEARTS, Suit.DIAMONDS}}
COLOUR_WORDS = {
    Colours.OPPOSITE: "opposite colours",
    Colours.SAME: "the same colour",
    Colours.ANY: "any colours",
}
SMALL_NUMBERS = {1: "one", 2: "two", 3: "three"}
# So many ranks in a row read better as a span.
SPAN = 4


def matching_words(matching: Matching) -> str:
    """A phrase to follow `two cards of`, such as `opposite colours, one rank apart`."""
    text = f"{COLOUR_WORDS[matching.colours]}, {distances_words(matching.distances)}"
    return f"{text}, with the ace next to the king" if matching.wrap else text


def distances_words(distances: int) -> str:
    """
    >>> [distances_words(bits) for bits in (0b1, 0b10, 0b111)]
    ['equal in rank', 'one rank apart', 'equal in rank or one or two ranks apart']
    """
    apart = [number for number in members(distances) if number]
    if len(apart) == RANKS - 1:
        return "any rank" if distances & 1 else "different in rank"
    parts = ["equal in rank"] if distances & 1 else []
    if apart:
        small = max(apart) in SMALL_NUMBERS
        numbers = listed([SMALL_NUMBERS[n] if small else str(n) for n in apart], "or")
        parts.append(f"{numbers} {'rank' if apart == [1] else 'ranks'} apart")
    return " or ".join(parts)


def rank_word(rank: int) -> str:
    return RANK_WORDS.get(rank, str(rank))


def faces_words(faces: Collection[int]) -> list[str]:
    """Plain faces, as whole suits and whole ranks where they can be.

    >>> faces_words([12, 25, 38, 51, 32])
    ['kings', '7 of hearts']
    """
    held = set(faces)
    suits = [s for s in range(SUITS) if held >= set(range(s * RANKS, (s + 1) * RANKS))]
    ranks = [r for r in range(1, RANKS + 1) if held >= set(range(r - 1, FIRST_WILD, RANKS))]
    rest = sorted(f for f in held if suit_of(f) not in suits and rank_of(f) not in ranks)
    names = [SUIT_WORDS[suit] for suit in suits]
    if len(ranks) >= SPAN and ranks[-1] - ranks[0] == len(ranks) - 1:
        names.append(f"{rank_word(ranks[0])}s to {rank_word(ranks[-1])}s")
    else:
        names += [f"{rank_word(rank)}s" for rank in ranks]
    return names + [f"{rank_word(rank_of(f))} of {SUIT_WORDS[suit_of(f)]}" for f in rest]


def card_kind_words(pack: Pack, cards: int) -> str:
    """Any one of a set that was chosen by suit and rank, such as `club` or `red king`."""
    faces = {pack.faces[card] for card in members(cards)}
    extras = ["wild"] * any(map(is_wild, faces)) + ["penalty card"] * any(map(is_penalty, faces))
    plain = {face for face in faces if face < FIRST_WILD}
    if not plain:
        return listed(extras, "or")
    others = {pack.faces[card] for card in members(pack.plain)} - plain
    suits, ranks = set(map(suit_of, plain)), set(map(rank_of, plain))
    if not others:
        return listed(["card with a suit", *extras], "or")
    if ranks.isdisjoint(map(rank_of, others)):
        return listed([*_ranks_words(ranks), *extras], "or")
    colour = next((name for name, pair in COLOUR_SUITS.items() if pair == suits), "")
    names = [SUIT_WORDS[suit] for suit in sorted(suits)]
    if suits.isdisjoint(map(suit_of, others)):
        return f"{colour} card" if colour else listed([name[:-1] for name in names], "or")
    kinds = listed(_ranks_words(ranks), "or")
    return f"{colour} {kinds}" if colour else f"{kinds} of {listed(names, 'or')}"


def _ranks_words(ranks: set[int]) -> list[str]:
    if len(ranks) >= SPAN and max(ranks) - min(ranks) == len(ranks) - 1:
        return [f"{rank_word(min(ranks))} to {rank_word(max(ranks))}"]
    return [rank_word(rank) for rank in sorted(ranks)]
