"""What each kind of choice is worth under a draft's rules, as `audit` measures it."""

from typing import Any

from gridiron.bots.bot import bot_named
from gridiron.bots.strategy import Level
from gridiron.editor.jobs import Worths
from gridiron.editor.measuring import fault_of, figure_of, spare_cores
from gridiron.rules import RuleSet
from gridiron.rules.ruleset import VETERAN
from gridiron.tools.audit.choices import play_thoughtless, worth_of_choices
from gridiron.tools.audit.trials import BotTrials
from gridiron.tools.metrics.warnings import find_warnings
from gridiron.worker.job import Work

# For each of the six bots, and for each if they search before every move.
GAMES, SLOW_GAMES = 4000, 250
SEED = 1


def weigh_choices(values: dict[str, Any], bot: str, work: Work) -> Worths:
    rules, player = RuleSet.from_values("draft", VETERAN, values), bot_named(bot)
    games = SLOW_GAMES if player.style.level == Level.EXPERT else GAMES
    trials = BotTrials(rules, player, lambda *_: work.check(), jobs=spare_cores())
    played = trials.play(player, games, SEED)
    thoughtless = play_thoughtless(trials, games, SEED)
    worths = worth_of_choices(played, thoughtless)
    known = find_warnings(played)
    return Worths(
        {kind: figure_of(worth) for kind, worth in worths.items() if worth},
        tuple(fault_of(it) for it in find_warnings(played, thoughtless) if it not in known),
    )
