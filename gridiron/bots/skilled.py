"""The `skilled` bot's cards: well-chosen chains, and judged gambles."""

from gridiron.bots.big_play import wants_press
from gridiron.bots.chain_choice import chain_ahead, look_at_play, looks_ahead
from gridiron.bots.expert import best_chain
from gridiron.bots.matching import careful_match
from gridiron.bots.strategy import Level, Strategy
from gridiron.engine.actions import Verb
from gridiron.engine.big_play import may_press
from gridiron.engine.card_play import matching_of
from gridiron.engine.rules import Rules
from gridiron.engine.state import View


def play_cards(view: View, rules: Rules, strategy: Strategy) -> int:
    if not strategy.simple and looks_ahead(view, rules, strategy, view.hand.held):
        look_at_play(strategy.position, view, rules)
        chain = chain_ahead(view, rules, strategy)
    else:
        chain = careful_match(rules.cards.pack, matching_of(view, rules), view.hand.held)
    if not chain:
        return press_or_end(view, rules, strategy)
    return (
        best_chain(view, rules, strategy, chain) if strategy.style.level == Level.EXPERT else chain
    )


def press_or_end(view: View, rules: Rules, strategy: Strategy) -> int:
    press = may_press(view) and wants_press(view, rules, strategy)
    return Verb.BIG_PLAY if press else Verb.END_PLAY
