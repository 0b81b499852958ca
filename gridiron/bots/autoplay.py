"""A whole game played by a bot, as quickly as it can be without compiling."""

from copy import deepcopy

from gridiron.bots.bot import Bot
from gridiron.bots.choose import choose, luck_for
from gridiron.engine import machine
from gridiron.engine.events import Event
from gridiron.engine.matchup import Matchup
from gridiron.engine.recorder import record
from gridiron.engine.rules import Rules
from gridiron.engine.state import Phase, Signal, State


def play_out(rules: Rules, bot: Bot, matchup: Matchup, seed: int, number: int = 0) -> list[Event]:
    """The events of a game, but for those of single cards and of the bot's own timeouts."""
    state, strategy, events = State(), bot.strategy_for(rules), []
    view = state.visible
    view.matchup = deepcopy(matchup)
    machine.start(state, seed, number)
    while view.phase != Phase.OVER:
        while not machine.is_automatic(view):
            machine.apply(state, rules, choose(view, rules, strategy, luck_for(state, strategy)))
        machine.advance(state, rules)
        if state.signal not in (Signal.DEAL, Signal.FREE_CARD) and (
            event := record(state, rules, ())
        ):
            events.append(event)
    return events
