"""What a rating point is worth under a rule set, worked out from its cards and tables."""

from dataclasses import dataclass, replace
from statistics import fmean

from gridiron.bots.practice import practise
from gridiron.cards.faces import MAX_EXTRAS
from gridiron.engine.playbook import GainTable, PlayCall, look_up
from gridiron.engine.rules import Cards, Rules
from gridiron.engine.state import CERTAIN, Call
from gridiron.story.terms import members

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
    """The yards are for careful play with no Big Play or perks, and a guess that is right half the
    time. They are the mean over the calls of each kind that the side may use.
    """
    per_point, playbook, yards = rules.ratings, rules.playbook, {}
    for kind in (Call.RUN, Call.PASS):
        ours, theirs = (
            [playbook.calls[n] for n in members(usable) if playbook.calls[n].kind == kind]
            for usable in (playbook.call_menu.player, playbook.call_menu.cpu)
        )
        attacks = [(it, n, it.offense) for it in ours for n in (it.open_slots, it.covered_slots)]
        stands = [
            (it, it.defense_slots, t) for it in theirs for t in (it.right_guess, it.wrong_guess)
        ]
        for unit, sign, plays in (("offense", 1, attacks), ("defense", -1, stands)):
            gains = [_gain(rules, *play, deals) for play in plays]
            yards[f"{kind.name.lower()}_{unit}"] = sign * fmean(gains or [0])
    yards["special_teams"] = per_point.kick_yards / CERTAIN
    odds = (per_point.slot_odds, per_point.wild_odds, per_point.card_odds)
    slot, wild, card = (part / CERTAIN for part in odds)
    return Worth(slot, wild, card, yards)


def _gain(rules: Rules, call: PlayCall, slots: int, table: GainTable, deals: int) -> float:
    def mean(cards: Cards, slots: int) -> float:
        spread = practise(cards, min(slots, cards.max_slots), deals).spread
        gains = [min(look_up(table, made), rules.field_length) for made, _ in spread]
        return fmean(gains, [hands for _, hands in spread])

    cards, per_point = replace(rules.cards, chains_per_play=call.chains), rules.ratings
    usual = mean(cards, slots)
    from_slot = mean(cards, slots + 1) - usual
    from_wild = mean(replace(cards, wilds=min(cards.wilds + 1, MAX_EXTRAS)), slots) - usual
    return (per_point.slot_odds * from_slot + per_point.wild_odds * from_wild) / CERTAIN
