"""A whole game played by a bot, as quickly as it can be without compiling."""

from copy import deepcopy

from gridiron.bots.choose import choose
from gridiron.bots.mind import Level
from gridiron.bots.roster import Bot
from gridiron.engine import machine
from gridiron.engine.chance import bot_luck
from gridiron.engine.events import Event
from gridiron.engine.matchup import Matchup
from gridiron.engine.recorder import record
from gridiron.engine.rules import Rules
from gridiron.engine.state import Phase, Signal, State


def play_out(rules: Rules, bot: Bot, matchup: Matchup, seed: int, number: int = 0) -> list[Event]:
    """The events of a game, but for those of single cards and of the bot's own timeouts."""
    state, mind, events = State(), bot.mind_for(rules), []
    view, needs_luck = state.visible, mind.style.level < Level.SKILLED
    view.matchup = deepcopy(matchup)
    machine.start(state, seed, number)
    while view.phase != Phase.OVER:
        while not machine.is_automatic(view):
            luck = bot_luck(state.chance) if needs_luck else 0
            machine.apply(state, rules, choose(view, rules, mind, luck))
        machine.advance(state, rules)
        if state.signal != Signal.DEAL and (event := record(state, rules, ())):
            events.append(event)
    return events
