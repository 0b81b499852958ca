"""The chain that a skilled player takes, on the table or on one that `expert` imagines."""

from gridiron.bots.limited_play import weigh_limited
from gridiron.bots.lookahead import best_of, held_after, list_chains, look_at, weigh_chains
from gridiron.bots.strategy import MATCH, Position, Strategy, Weights
from gridiron.cards.chains import NO_CHAIN, longest_chain, set_of
from gridiron.cards.matching import plain_partners
from gridiron.cards.pack import WILDS, lowest
from gridiron.engine.card_play import free_to_play, matching_of
from gridiron.engine.gains import final_gain, gain_for, score_after, score_now
from gridiron.engine.perks import firings
from gridiron.engine.redeal import unseen_cards
from gridiron.engine.rules import Rules
from gridiron.engine.state import NONE, View, on_offense


def looks_ahead(view: View, rules: Rules, strategy: Strategy, held: int) -> bool:
    """With pairs alone, no preview and no perk that tells them apart, a careful match will do."""
    if rules.cards.longest_chain > 2 or view.hand.shown > 0 or view.chains_left != NONE:
        return True
    due, cards = view.boost.live & strategy.card_perks, 0
    while due:
        when = rules.perks.each[lowest(due)].when
        due &= due - 1
        cards |= when.cards if when.by_card else held
    if held & cards == 0:
        return False
    matching = matching_of(view, rules)
    pairs = held & plain_partners(matching, held)
    # Pairs that share no card will all be played, in whatever order.
    rest = pairs if pairs & cards and pairs.bit_count() > 2 else 0
    while rest:
        partners = matching.partners[lowest(rest)] & pairs
        rest &= rest - 1
        if partners & cards and partners & partners - 1:
            return True
    return pairs == 0 and held & WILDS != 0


def look_at_play(position: Position, view: View, rules: Rules) -> None:
    look_at(position, view.hand, unseen_cards(view, rules))
    position.matches, position.yards, position.times = score_now(view)
    position.longest, position.chains_left = view.boost.longest, view.chains_left


def chain_ahead(view: View, rules: Rules, strategy: Strategy) -> int:
    """The best chain in `strategy.position`, or NO_CHAIN. Its rivals are left in `choices`."""
    choices, position, matching = strategy.choices, strategy.position, matching_of(view, rules)
    free = free_to_play(rules.cards, matching, position.held) if position.chains_left else 0
    list_chains(choices, matching, free, rules.cards.longest_chain)
    if choices.count < 2:
        return choices.chains[0] if choices.count else NO_CHAIN
    if position.chains_left != NONE:
        weigh_limited(view, rules, strategy)
    else:
        weigh_chains(choices, position, matching, strategy.style.weights)
        if view.boost.live & strategy.card_perks:
            weigh_perks(view, rules, strategy)
    return choices.chains[best_of(choices)]


def weigh_perks(view: View, rules: Rules, strategy: Strategy) -> None:
    """Add what perks give for each chain, and for the longest that is sure to follow it.

    Yards count as the matches that it would take to gain them. The matches still unseen will earn
    perks too, so a chain is credited only with what it earns above the average of these choices.
    """
    choices, position, weights = strategy.choices, strategy.position, strategy.style.weights
    matching, sign = matching_of(view, rules), 1 if on_offense(view) else -1
    now = position.matches, position.yards, position.times
    later = position.matches + weights.horizon, position.yards, position.times
    usual = final_gain(view, rules, later, position.held, position.longest)
    givers = view.boost.live & strategy.gift_perks
    all_yards = all_matches = 0
    for index in range(choices.count):
        cards, left = choices.sets[index], held_after(position, choices.sets[index])
        score, matches, longest = now, 0, position.longest
        ready = left & plain_partners(matching, left)
        second = set_of(longest_chain(matching, ready, rules.cards.longest_chain)) if ready else 0
        left ^= second
        while cards:
            matches += cards.bit_count() - 1
            longest = max(longest, cards.bit_count())
            choices.worths[index] += gifts(
                rules, givers, weights, cards, position.matches + matches
            )
            score = score_after(view, rules, score, cards)
            cards, second = second, 0
        choices.worths[index] += (score[0] - position.matches - matches) * MATCH
        gain = final_gain(view, rules, (later[0], score[1], score[2]), left, longest)
        choices.yards[index], choices.matches[index] = sign * (gain - usual), matches
        all_yards += choices.yards[index]
        all_matches += matches
    each = all_yards * MATCH // all_matches
    table = sign * (gain_for(view, rules, later) - gain_for(view, rules, now))
    per_match = max(table * MATCH // weights.horizon + each, MATCH // weights.horizon)
    for index in range(choices.count):
        above = choices.yards[index] * MATCH - each * choices.matches[index]
        choices.worths[index] += above * MATCH // per_match


def gifts(rules: Rules, due: int, weights: Weights, cards: int, matches: int) -> int:
    """The worth of the free cards and wilds that a chain earns, if it ends on these matches."""
    worth = 0
    while due:
        perk = rules.perks.each[lowest(due)]
        due &= due - 1
        gift = perk.then.cards * weights.free_card + perk.then.wilds * weights.wild
        worth += gift * firings(perk.when, rules, cards, cards.bit_count(), matches, 0)
    return worth
