"""Choosing a chain where a play has only a few: by what it and the next one would really gain."""

from gridiron.bots.lookahead import held_after
from gridiron.bots.strategy import MATCH, Strategy
from gridiron.cards.chains import longest_chain, set_of
from gridiron.cards.matching import matchable
from gridiron.cards.pack import WILDS
from gridiron.engine.card_play import matching_of
from gridiron.engine.gains import final_gain, score_after
from gridiron.engine.rules import Rules
from gridiron.engine.state import KickHand, View, on_offense


def weigh_limited(view: View, rules: Rules, strategy: Strategy) -> None:
    """Set each choice's worth, from the gain once the longest chain that is sure to follow is in.

    Matches count too, since a table may be flat where these end and steep a little further on.
    """
    choices, position, weights = strategy.choices, strategy.position, strategy.style.weights
    matching, hand = matching_of(view, rules), view.play.kick_hand
    gaining = on_offense(view) if hand == KickHand.NONE else hand != KickHand.COVERAGE
    later = position.chains_left - 1
    for index in range(choices.count):
        cards, left = choices.sets[index], held_after(position, choices.sets[index])
        score = score_after(view, rules, (position.matches, position.yards, position.times), cards)
        longest, hoped = max(position.longest, cards.bit_count()), 0
        if later:
            ready = matchable(matching, left)
            second = set_of(longest_chain(matching, ready, rules.cards.longest_chain))
            fresh = max(0, position.taken + cards.bit_count() - position.known)
            hoped = weights.fresh_card * fresh + weights.later_chain * (later - 1)
            if second:
                score = score_after(view, rules, score, second)
                left, longest = left ^ second, max(longest, second.bit_count())
        gain = final_gain(
            view, rules, (score[0] + hoped // MATCH, score[1], score[2]), left, longest
        )
        choices.worths[index] = (
            weights.yard * (gain if gaining else -gain)
            + (MATCH * score[0] + hoped) // 2
            + weights.later_chain * (left & WILDS).bit_count() * (later > 1)
        )
