"""What each kind of choice is worth: the win rate that a bot loses by making it without thought."""

from collections.abc import Mapping

from gridiron.bots.roster import roster
from gridiron.tools.audit.ideas import method
from gridiron.tools.audit.trials import BotTrials
from gridiron.tools.metrics.formulas import Estimate, estimate
from gridiron.tools.metrics.gauges import gauge
from gridiron.tools.run.simulation import Simulation


def play_thoughtless(trials: BotTrials, games: int, seed: int) -> dict[str, Simulation]:
    """The games of each thoughtless bot, by its name."""
    names = [choice.bot for choice in method().choices.values()]
    return {
        name: trials.play(trials.changed([roster()["bots"][name]]), games, seed) for name in names
    }


def worth_of_choices(
    played: Simulation, thoughtless: Mapping[str, Simulation]
) -> dict[str, Estimate | None]:
    wins = gauge("win_rate", played)
    return {
        kind: estimate(wins - gauge("win_rate", thoughtless[choice.bot]), -1, 1)
        for kind, choice in method().choices.items()
    }
