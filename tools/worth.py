"""What a yardage table is worth to anyone who plays the cards well, whatever calls they favour."""

from functools import lru_cache

from gridiron.bots.matching import NO_MATCH, careful_match
from gridiron.cards.hand import Deck, Hand, deal, shuffle, take_match
from gridiron.cards.hashing import mix
from gridiron.engine.actions import first_card, second_card
from gridiron.engine.cardplay import gain_at, slots_for
from gridiron.engine.rules import Rules
from gridiron.engine.state import FIELD_LENGTH, Call, Play, View


def mean_gain(rules: Rules, offense: int, call: Call, guess: Call, hands: int) -> float:
    """The offense's gain in the open field, with careful matches and no Big Play."""
    view = View(offense=offense, play=Play(call=call, guess=guess, offense=offense))
    slots = slots_for(view, rules, call == guess)
    matches = _matches(slots, rules.cards.wilds, rules.cards.penalty_cards, hands)
    return sum(min(gain_at(view, rules, count), FIELD_LENGTH) for count in matches) / hands


@lru_cache(maxsize=64)
def _matches(slots: int, wilds: int, penalty_cards: int, hands: int) -> tuple[int, ...]:
    """The matches in each of a fixed run of deals, so that the answer never varies."""
    deck, hand, found = Deck(), Hand(), [0] * hands
    for number in range(hands):
        shuffle(deck, hand, mix(number), wilds, penalty_cards)
        deal(deck, hand, slots)
        while (action := careful_match(hand)) != NO_MATCH:
            take_match(deck, hand, first_card(action), second_card(action))
            found[number] += 1
    return tuple(found)
