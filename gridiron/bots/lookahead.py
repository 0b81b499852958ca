"""Choosing a chain by what it leaves: the cards that stay, and those that the preview brings."""

from gridiron.bots.strategy import CHOICES, MATCH, Branch, Choices, Position, Weights
from gridiron.cards.chains import MOST_STEPS, NO_CHAIN, extended, pair_of
from gridiron.cards.hand import Hand
from gridiron.cards.matching import Matching, plain_partners
from gridiron.cards.pack import WILDS, lowest


def look_at(position: Position, hand: Hand, unseen: int) -> None:
    position.held, position.unseen = hand.held, unseen
    position.taken, position.known = 0, hand.shown
    for place in range(hand.shown):
        position.drawn[place + 1] = position.drawn[place] | 1 << hand.coming[place]


def held_after(position: Position, cards: int) -> int:
    """What is sure to be on the table once these cards are played."""
    last = min(position.taken + cards.bit_count(), position.known)
    return position.held ^ cards | position.drawn[last] ^ position.drawn[position.taken]


def list_chains(choices: Choices, matching: Matching, free: int, limit: int) -> None:
    """List a chain for each set of the `free` cards that makes one, with one wild at most."""
    wild = free & WILDS & -(free & WILDS)
    paired = free & plain_partners(matching, free)
    cards = free & ~WILDS | wild if wild and limit > 2 else paired
    search(choices, matching, cards, paired | wild if limit > 2 else 0, limit)
    rest = free ^ wild if wild and (limit == 2 or cards == wild) else 0
    while rest:
        add_choice(choices, pair_of(lowest(wild), lowest(rest)), wild | rest & -rest)
        rest &= rest - 1


def search(choices: Choices, matching: Matching, cards: int, links: int, limit: int) -> None:
    """Go through the chains of these cards depth first, and keep the first for each set.

    No chain starts with a wild, and only the `links` can be in the middle of one. The loop uses
    arithmetic in place of `if`, because a processor would often guess those tests wrongly.
    """
    for key in range(1 << cards.bit_count()):
        choices.met[key] = False
    depth, count, first = push(choices.branches[0], NO_CHAIN, 0, 0, cards & ~WILDS), 0, 0
    for _ in range(MOST_STEPS):
        if depth == 0 or count == CHOICES:
            break
        branch = choices.branches[depth - 1]
        card, is_chain = lowest(branch.untried), branch.chain != NO_CHAIN
        chain, used = extended(branch.chain, card), branch.cards | 1 << card
        key = branch.key | 1 << (cards & (1 << card) - 1).bit_count()
        first = first if is_chain else card
        branch.untried &= branch.untried - 1
        depth -= branch.untried == 0
        # A chain that ends lower than it starts has already been met from its other end.
        untried = matching.partners[card] & (cards ^ used) & (links | -1 << first)
        untried *= used.bit_count() < limit
        depth += push(choices.branches[depth], chain, used, key, untried)
        choices.chains[count], choices.sets[count], choices.worths[count] = chain, used, 0
        count += is_chain & (not choices.met[key])
        choices.met[key] = True
    choices.count = count


def push(branch: Branch, chain: int, cards: int, key: int, untried: int) -> int:
    """Fill in the place above the stack. Return 1 if the chain can grow, and so is to stay."""
    branch.chain, branch.cards, branch.key, branch.untried = chain, cards, key, untried
    return int(untried != 0)


def add_choice(choices: Choices, chain: int, cards: int) -> None:
    for index in range(choices.count):
        if choices.sets[index] == cards:
            return
    if choices.count < len(choices.chains):
        choices.chains[choices.count] = chain
        choices.sets[choices.count] = cards
        choices.worths[choices.count] = 0
        choices.count += 1


def weigh_chains(
    choices: Choices, position: Position, matching: Matching, weights: Weights
) -> None:
    """Set each choice's worth: its matches, and about how many more will follow."""
    preview = position.drawn[position.known] ^ position.drawn[position.taken]
    preview_reach = plain_partners(matching, preview)
    for index in range(choices.count):
        cards = choices.sets[index]
        held = held_after(position, cards)
        reach = plain_partners(matching, held)
        ready = held & reach
        # If the play goes on, the rest of the preview will reach the table too.
        goes_on = ready | held & WILDS != 0
        held |= preview * goes_on
        reach |= preview_reach * goes_on
        stranded_reach = plain_partners(matching, held & ~reach)
        fresh = max(0, position.taken + cards.bit_count() - position.known)
        choices.worths[index] = (
            MATCH * (cards.bit_count() - 1)
            + weights.base
            + weights.goes_on * goes_on
            + weights.ready * ready.bit_count()
            + weights.wild * (held & WILDS).bit_count()
            + weights.partnered * (held & reach).bit_count()
            + weights.stranded * (held & ~reach & ~WILDS).bit_count()
            + weights.stranded_out * (stranded_reach & position.unseen).bit_count()
            + weights.fresh_out * fresh * (reach & position.unseen).bit_count()
        )


def best_of(choices: Choices) -> int:
    """Where the best choice is, the first of equals."""
    best, most = 0, choices.worths[0]
    for index in range(1, choices.count):
        best = index if choices.worths[index] > most else best
        most = max(most, choices.worths[index])
    return best
