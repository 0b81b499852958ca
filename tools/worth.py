"""What a yardage table is worth to anyone who plays the cards well, whatever calls they favour."""

from gridiron.bots.practice import practise
from gridiron.engine.cardplay import gain_at, slots_for
from gridiron.engine.outcomes import turnover_odds
from gridiron.engine.rules import CERTAIN, Rules
from gridiron.engine.state import FIELD_LENGTH, Call, Play, View


def mean_gain(
    rules: Rules, offense: int, call: Call, guess: Call, hands: int, turnover_yards: float
) -> float:
    """The gain in the open field with careful matches and no Big Play, less its turnovers' cost."""
    view = View(offense=offense, play=Play(call=call, guess=guess, offense=offense))
    slots = slots_for(view, rules, call, call == guess)
    total = 0.0
    for matches, deals in practise(rules.cards, slots, hands).spread:
        view.play.gain = min(gain_at(view, rules, matches), FIELD_LENGTH)
        total += deals * (view.play.gain - turnover_yards * turnover_odds(view, rules) / CERTAIN)
    return total / hands
