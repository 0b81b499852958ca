"""Which bot stands in for the player when the rest of a game is imagined."""

from dataclasses import replace

from gridiron.advice.fitting import SEED
from gridiron.advice.model import result_of
from gridiron.advice.shape import THE_END
from gridiron.bots.bot import bot_named
from gridiron.engine.rules import Rules
from gridiron.engine.state import View
from gridiron.tools.compile.records import packed
from gridiron.tools.run.rollout import Rollout
from gridiron.tools.run.rollout_batches import RolloutPlayer

GAMES = 100
WALKOVER = 0.92


def stand_in_for(rules: Rules) -> str:
    """`skilled`, unless it can hardly lose. Such rules are for a newcomer, who can."""
    whole = replace(rules, start=replace(rules.start, period=0))
    player = RolloutPlayer(whole, bot_named("skilled").strategy_for(rules))
    games = player.run(packed(Rollout(View(), seed=SEED, until_period=THE_END)), GAMES)
    return "casual" if result_of(games.notes["spot"]).mean() > WALKOVER else "skilled"
