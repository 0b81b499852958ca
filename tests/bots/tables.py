"""Lay a chosen table for a bot."""

from gridiron.bots.bot import bot_named
from gridiron.cards.names import card_name, card_named
from gridiron.engine.state import Call
from tests.engine.situations import PLAYER, lay, situation, snap


def table(cards, coming="", *, rules, call=Call.RUN, ball=PLAYER):
    game = situation(ball, rules=rules)
    snap(game, call)
    lay(game, cards)
    hand, shown = game.view.hand, [card_named(name) for name in coming.split()]
    hand.shown, hand.coming[: len(shown)] = len(shown), shown
    hand.seen = hand.held | sum(1 << card for card in shown)
    return game


def taken(game, bot="skilled"):
    """The names of the cards that a bot plays, which must be legal."""
    action = bot_named(bot).choose(game)
    assert game.allows(action)
    return set(map(card_name, action.cards))
