"""What a yardage table is worth to anyone who plays the cards well, whatever calls they favour."""

from gridiron.bots.practice import practise
from gridiron.engine.cardplay import gain_at, slots_for
from gridiron.engine.rules import Rules
from gridiron.engine.state import FIELD_LENGTH, Call, Play, View


def mean_gain(rules: Rules, offense: int, call: Call, guess: Call, hands: int) -> float:
    """The offense's gain in the open field, with careful matches and no Big Play."""
    view = View(offense=offense, play=Play(call=call, guess=guess, offense=offense))
    slots = slots_for(view, rules, call == guess)
    spread = practise(rules.cards, slots, hands).spread
    gains = (min(gain_at(view, rules, count), FIELD_LENGTH) * deals for count, deals in spread)
    return sum(gains) / hands
