"""What a rating point is worth under a rule set, worked out from its cards and tables."""

from dataclasses import dataclass, replace
from statistics import fmean

from gridiron.bots.practice import practise
from gridiron.cards.faces import MAX_EXTRAS
from gridiron.engine.card_play import look_up
from gridiron.engine.rules import CERTAIN, Cards, Rules, YardTables
from gridiron.engine.state import FIELD_LENGTH, Call

DEALS = 1200


@dataclass(frozen=True, slots=True)
class Worth:
    """What one point of advantage brings. Odds run from 0 to 1."""

    slot_odds: float
    wild_odds: float
    card_odds: float
    # By rating: the yards that it adds to a play or takes from one, or adds to a kick.
    yards: dict[str, float]


def worth_of(rules: Rules, deals: int = DEALS) -> Worth:
    """The yards are for careful play with no Big Play, and a guess that is right half the time."""
    cards, defense, per_point = rules.cards, rules.defense, rules.ratings
    attacks = ((cards.open_slots, rules.offense), (cards.covered_slots, rules.offense))
    stands = ((cards.defense_slots, each) for each in (defense.right_guess, defense.wrong_guess))
    yards = {}
    for unit, sign, plays in (("offense", 1, attacks), ("defense", -1, tuple(stands))):
        for call in (Call.RUN, Call.PASS):
            gains = (_gain(rules, slots, tables, call, deals) for slots, tables in plays)
            yards[f"{call.name.lower()}_{unit}"] = sign * fmean(gains)
    yards["special_teams"] = per_point.kick_yards / CERTAIN
    odds = (per_point.slot_odds, per_point.wild_odds, per_point.card_odds)
    slot, wild, card = (part / CERTAIN for part in odds)
    return Worth(slot, wild, card, yards)


def _gain(rules: Rules, slots: int, tables: YardTables, call: Call, deals: int) -> float:
    def mean(cards: Cards, slots: int) -> float:
        spread = practise(cards, min(slots, cards.max_slots), deals).spread
        return sum(min(look_up(tables, call, made), FIELD_LENGTH) * n for made, n in spread) / deals

    cards, per_point = rules.cards, rules.ratings
    usual = mean(cards, slots)
    from_slot = mean(cards, slots + 1) - usual
    from_wild = mean(replace(cards, wilds=min(cards.wilds + 1, MAX_EXTRAS)), slots) - usual
    return (per_point.slot_odds * from_slot + per_point.wild_odds * from_wild) / CERTAIN
