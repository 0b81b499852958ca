"""The `skilled` bot's cards: well-chosen chains, and judged gambles."""

from gridiron.bots.big_play import presses_on_defense, presses_on_offense
from gridiron.bots.chain_choice import chain_ahead, look_at_play, looks_ahead
from gridiron.bots.expert import best_chain
from gridiron.bots.matching import careful_match
from gridiron.bots.strategy import Level, Strategy
from gridiron.engine.actions import Verb
from gridiron.engine.big_play import may_press
from gridiron.engine.card_play import matching_of
from gridiron.engine.rules import Rules
from gridiron.engine.state import View, on_offense


def play_cards(view: View, rules: Rules, strategy: Strategy) -> int:
    if looks_ahead(view, rules, strategy, view.hand.held):
        look_at_play(strategy.sight, view, rules)
        chain = chain_ahead(view, rules, strategy)
    else:
        chain = careful_match(rules.cards.pack, matching_of(view, rules), view.hand.held)
    if not chain:
        return press_or_end(view, rules, strategy)
    return (
        best_chain(view, rules, strategy, chain) if strategy.style.level == Level.EXPERT else chain
    )


def press_or_end(view: View, rules: Rules, strategy: Strategy) -> int:
    if not may_press(view):
        return Verb.END_PLAY
    if on_offense(view):
        press = presses_on_offense(view, rules, strategy)
    else:
        press = presses_on_defense(view, rules, strategy)
    return Verb.BIG_PLAY if press else Verb.END_PLAY
