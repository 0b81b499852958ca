"""Choosing a chain by what it leaves: the cards that stay, and those that the preview brings."""

from gridiron.bots.strategy import MATCH, Choices, Sight, Weights
from gridiron.cards.chains import CARD_BITS, NO_CHAIN, last_card, next_chain, pair_of
from gridiron.cards.hand import Hand
from gridiron.cards.matching import Matching, plain_partners
from gridiron.cards.pack import WILDS, lowest

# Where nearly everything matches, a large table has millions of chains.
MOST_STEPS = 1000


def look_at(sight: Sight, hand: Hand, unseen: int) -> None:
    sight.held, sight.unseen = hand.held, unseen
    sight.taken, sight.known = 0, hand.shown
    for place in range(hand.shown):
        sight.drawn[place + 1] = sight.drawn[place] | 1 << hand.coming[place]


def held_after(sight: Sight, cards: int) -> int:
    """What is sure to be on the table once these cards are played."""
    last = min(sight.taken + cards.bit_count(), sight.known)
    return sight.held ^ cards | sight.drawn[last] ^ sight.drawn[sight.taken]


def list_chains(choices: Choices, matching: Matching, free: int, limit: int) -> None:
    """Add a chain for each set of the `free` cards that makes one, with one wild at most."""
    wild = free & WILDS & -(free & WILDS)
    cards = free & ~WILDS | wild if wild and limit > 2 else free & plain_partners(matching, free)
    chain, used = NO_CHAIN, 0
    for _ in range(MOST_STEPS):
        chain, used = next_chain(matching, cards, chain, used, limit)
        if not chain:
            break
        # Each chain is met from both of its ends.
        if last_card(chain >> CARD_BITS * (used.bit_count() - 1)) < last_card(chain):
            add_choice(choices, chain, used)
    rest = free ^ wild if wild and (limit == 2 or cards == wild) else 0
    while rest:
        add_choice(choices, pair_of(lowest(wild), lowest(rest)), wild | rest & -rest)
        rest &= rest - 1


def add_choice(choices: Choices, chain: int, cards: int) -> None:
    for index in range(choices.count):
        if choices.sets[index] == cards:
            return
    if choices.count < len(choices.chains):
        choices.chains[choices.count] = chain
        choices.sets[choices.count] = cards
        choices.worths[choices.count] = 0
        choices.count += 1


def weigh_chains(choices: Choices, sight: Sight, matching: Matching, weights: Weights) -> None:
    """Set each choice's worth: its matches, and those that should follow."""
    for index in range(choices.count):
        cards = choices.sets[index]
        matches = (cards.bit_count() - 1) * MATCH
        choices.worths[index] = matches + promise(sight, matching, weights, cards)


def promise(sight: Sight, matching: Matching, weights: Weights, cards: int) -> int:
    """About how many more matches there will be once these cards are played."""
    held = held_after(sight, cards)
    reach = stranded_reach = plain_partners(matching, held)
    ready, worth = held & reach, weights.base
    if ready or held & WILDS:
        # The play goes on, so the rest of the preview will reach the table too.
        waiting = (sight.drawn[sight.known] ^ sight.drawn[sight.taken]) & ~held
        held |= waiting
        reach |= plain_partners(matching, waiting)
        stranded_reach = plain_partners(matching, held & ~reach)
        worth += weights.goes_on + weights.ready * ready.bit_count()
    fresh = max(0, sight.taken + cards.bit_count() - sight.known)
    return (
        worth
        + weights.wild * (held & WILDS).bit_count()
        + weights.partnered * (held & reach).bit_count()
        + weights.stranded * (held & ~reach & ~WILDS).bit_count()
        + weights.stranded_out * (stranded_reach & sight.unseen).bit_count()
        + weights.fresh_out * fresh * (reach & sight.unseen).bit_count()
    )


def best_of(choices: Choices) -> int:
    """Where the best choice is, the first of equals."""
    best = 0
    for index in range(1, choices.count):
        best = index if choices.worths[index] > choices.worths[best] else best
    return best
