"""Games played by a user's own bot: any callable of a view and the legal actions."""

from collections import defaultdict
from collections.abc import Callable, Iterator

import numpy as np

from gridiron.bots.bot import bot_names
from gridiron.engine import machine
from gridiron.engine.matchup import Matchup
from gridiron.engine.rules import Rules
from gridiron.engine.state import Phase, Signal, State
from gridiron.errors import InputError
from gridiron.storage.yaml.document import printable
from gridiron.tools.compile.records import Records, packed, record_type
from gridiron.tools.metrics.counts import GROUPS, Counts
from gridiron.tools.metrics.histograms import Histograms
from gridiron.tools.metrics.tally import Tally
from gridiron.tools.metrics.turns import take_turn_between_plays, take_turn_with_cards
from gridiron.tools.run.loop import PlayRecord, count_step, is_choice, keep_row
from gridiron.tools.run.public_actions import Action
from gridiron.tools.run.public_bots import BuiltInBots
from gridiron.tools.run.public_view import View
from gridiron.tools.run.rollout_batches import joined

CustomBot = Callable[[View, list[Action]], Action]


class BotError(InputError):
    """A user's bot raised an exception, or did not return a legal action.

    `Game(rules, error.seed, error.number)` deals the game in which it did so.
    """

    seed: int
    number: int


def name_of(bot: CustomBot) -> str:
    """What results call a bot: its function's name, or else its class's."""
    named = getattr(bot, "func", bot)  # A functools.partial goes by the function that it wraps.
    name = printable(str(getattr(named, "__name__", type(named).__name__)))
    return f"{name} (custom)" if name in bot_names() else name


def play_custom(
    rules: Rules,
    bot: CustomBot,
    matchup: Matchup,
    seed: int,
    first: int,
    count: int,
    keep_plays: bool = False,
) -> tuple[Counts, Records]:
    """The counts and plays of `count` games, as a batch gives them, played here and in order."""
    groups: dict[int, Tally] = defaultdict(Tally)
    histograms, state, bots = Histograms(), State(), BuiltInBots.under(rules)
    state.visible.matchup = matchup
    rows = [np.zeros(0, record_type(PlayRecord))]
    for number in range(first, first + count):
        machine.start(state, seed, number)
        while state.visible.phase != Phase.OVER:
            for action in _choices(state, bot, bots, (seed, number)):
                with_cards = state.visible.phase == Phase.CARDS
                take_turn = take_turn_with_cards if with_cards else take_turn_between_plays
                take_turn(state, rules, action, groups[number % GROUPS].turns)
                histograms.actions += is_choice(action)
            machine.advance(state, rules)
            count_step(state, rules, groups[number % GROUPS], histograms)
            if keep_plays and state.signal == Signal.PLAY:
                keep_row(row := PlayRecord(), state.visible, number)
                rows.append(packed(row))
    return Counts.of(groups.items(), histograms), joined(rows)


def _choices(
    state: State, bot: CustomBot, bots: BuiltInBots, which: tuple[int, int]
) -> Iterator[int]:
    """The bot's checked choices, for as long as it is the player's turn."""

    def fault(complaint: str) -> BotError:
        where = f"In game number {which[1]} of seed {which[0]} ({View(state, bots)})"
        choices = ", ".join(map(str, legal))
        error = BotError(f"{where}, {name_of(bot)} {complaint}. The choices were: {choices}.")
        error.seed, error.number = which
        return error

    while not machine.is_automatic(state.visible):
        legal = bots.actions.legal(state.visible)
        try:
            choice: object = bot(View(state, bots), list(legal))
        except Exception as error:
            raise fault(f"raised {type(error).__name__}: {str(error).rstrip('.')}") from error
        if not isinstance(choice, Action):
            raise fault(f"returned {printable(repr(choice))}, which is not an Action")
        # The list has one chain for each set of cards, and another order may be as good.
        if (action := bots.actions.packed(choice, state.visible)) is None:
            raise fault(f"chose {choice}, which is not legal")
        yield action
