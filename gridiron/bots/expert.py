"""The `expert` bot's cards: it plays each choice out over many orders of the unseen cards.

Every choice meets the same imagined decks, and the worse half drops out after each round. The
decks come from what is on show, so the same table always gets the same answer.
"""

from gridiron.bots.big_play import worth_after
from gridiron.bots.matching import careful_match
from gridiron.bots.strategy import YARD, ChainSearch, Strategy, down_index
from gridiron.cards.chains import extended, next_chain, pair_of, set_of
from gridiron.cards.hand import Hand
from gridiron.cards.hashing import below, following, mix
from gridiron.cards.matching import Matching, plain_partners
from gridiron.cards.pack import WILDS, lowest
from gridiron.engine.card_play import matching_of, playable
from gridiron.engine.gains import gain_at
from gridiron.engine.redeal import unseen_cards
from gridiron.engine.rules import Rules
from gridiron.engine.state import KickHand, View


def best_chain(view: View, rules: Rules, strategy: Strategy, careful: int) -> int:
    """The best of the chains on the table, given the one that a careful player would pick."""
    search, style = strategy.search, strategy.style
    matching = matching_of(view, rules)
    list_choices(search, matching, playable(view, rules), careful, rules.cards.longest_chain)
    if search.count > 1:
        gather_unseen(search, view, rules)
    for _ in range(style.rounds):
        if search.count == 1:
            break
        # The rule of thumb is seldom far wrong, so a rival must beat it by more than noise.
        if search.chains[0] == careful:
            search.worths[0] += style.doubt_hundredths * style.decks
        for _ in range(style.decks):
            imagine_deck(search, view.hand)
            for index in range(search.count):
                matches = play_on(search, matching, view.hand.held, search.chains[index], rules)
                search.worths[index] += worth_of(view, rules, strategy, view.play.matches + matches)
        keep_best(search, max(2, (search.count + 1) // 2))
    keep_best(search, 1)
    return search.chains[0]


def list_choices(
    search: ChainSearch, matching: Matching, held: int, careful: int, limit: int
) -> None:
    """Every plain chain, and the ways to spend one wild alone or after the careful chain."""
    search.count = 0
    add_choice(search, careful)
    plain = held & plain_partners(matching, held)
    chain, used = next_chain(matching, plain, 0, 0, limit)
    while chain:
        if used & used - 1:
            add_choice(search, chain)
        chain, used = next_chain(matching, plain, chain, used, limit)
    if not held & WILDS:
        return
    wild, taken = lowest(held & WILDS), set_of(careful)
    rest = held ^ 1 << wild
    while rest:
        card = lowest(rest)
        rest &= rest - 1
        if plain and not taken >> card & 1 and taken.bit_count() + 2 <= limit:
            add_choice(search, extended(extended(careful, wild), card))
        if limit == 2:
            add_choice(search, pair_of(wild, card))
        others = 0 if plain or limit == 2 else rest
        while others:
            add_choice(search, extended(pair_of(card, wild), lowest(others)))
            others &= others - 1


def add_choice(search: ChainSearch, chain: int) -> None:
    cards = set_of(chain)
    for index in range(search.count):
        if set_of(search.chains[index]) == cards:
            return
    if search.count < len(search.chains):
        search.chains[search.count] = chain
        search.worths[search.count] = 0
        search.count += 1


def keep_best(search: ChainSearch, count: int) -> None:
    """Drop the worst choices, the later of two equals first, and keep the rest in order."""
    while search.count > count:
        worst = 0
        for index in range(search.count):
            if search.worths[index] <= search.worths[worst]:
                worst = index
        search.count -= 1
        for index in range(worst, search.count):
            search.chains[index] = search.chains[index + 1]
            search.worths[index] = search.worths[index + 1]


def gather_unseen(search: ChainSearch, view: View, rules: Rules) -> None:
    unseen = unseen_cards(view, rules)
    search.key = mix(view.hand.held) ^ mix(mix(view.hand.held >> 32) + view.hand.left)
    search.unseen_count = 0
    while unseen:
        search.unseen[search.unseen_count] = lowest(unseen)
        search.unseen_count += 1
        unseen &= unseen - 1


def imagine_deck(search: ChainSearch, hand: Hand) -> None:
    """Start a deck with the cards on show. The rest of it is drawn as it is needed."""
    for place in range(hand.shown):
        search.drawn[place + 1] = search.drawn[place] | 1 << hand.coming[place]
    search.depth = hand.shown
    search.hidden = search.unseen_count


def first_cards(search: ChainSearch, count: int) -> int:
    """The set of the imagined deck's first cards."""
    while search.depth < count and search.hidden:
        search.key = following(search.key)
        place = below(search.key, search.hidden)
        search.hidden -= 1
        card = search.unseen[place]
        search.unseen[place] = search.unseen[search.hidden]
        search.unseen[search.hidden] = card
        search.drawn[search.depth + 1] = search.drawn[search.depth] | 1 << card
        search.depth += 1
    return search.drawn[min(count, search.depth)]


def play_on(search: ChainSearch, matching: Matching, held: int, chain: int, rules: Rules) -> int:
    """The matches that this chain, and careful play after it, make from the imagined deck."""
    matches, gone = 0, 0
    while chain:
        cards = set_of(chain)
        matches += cards.bit_count() - 1
        gone |= cards
        held = (held | first_cards(search, gone.bit_count())) & ~gone
        chain = careful_match(rules.cards.pack, matching, held, rules.cards.longest_chain)
    return matches


def worth_of(view: View, rules: Rules, strategy: Strategy, matches: int) -> int:
    """What it is worth to the player to end with these matches. More always breaks a tie."""
    play, gain = view.play, gain_at(view, rules, matches)
    if play.kick_hand != KickHand.NONE:
        return matches + (-gain if play.kick_hand == KickHand.COVERAGE else gain) * YARD
    if play.target:
        return (
            min(matches, play.target) + (matches >= play.target) * strategy.style.punt_yards * YARD
        )
    own = play.offense == view.holder
    outlook = strategy.own if own else strategy.cpu
    next_down = outlook.downs[down_index(play.down + 1, play.distance == play.yards_to_goal)]
    worth = worth_after(play, next_down, gain)
    return matches + (worth if own else -worth)
