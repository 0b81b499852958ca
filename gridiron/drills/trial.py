"""How hard a drill is: how a bot does at it, over many tries."""

from collections import Counter

from gridiron.bots.bot import bot_named
from gridiron.bots.choose import choose, luck_for
from gridiron.cards.hashing import stream
from gridiron.drills.attempt import Attempt
from gridiron.drills.drill import Drill
from gridiron.engine.game import Action

TRIES = 100


def stars_by_bot(drill: Drill, name: str = "casual", tries: int = TRIES) -> Counter[int]:
    """How many tries earned each number of stars. Only the bot's own luck varies."""
    rules = drill.rules.engine
    strategy, opening, stars = bot_named(name).strategy_for(rules), Attempt(drill), Counter[int]()
    for number in range(tries):
        attempt = opening.copied()
        while not attempt.finished:
            luck = stream(luck_for(attempt.state, strategy), number)
            chosen = choose(attempt.view, rules, strategy, luck)
            attempt.act(Action.unpack(chosen, attempt.view, rules))
        stars[attempt.stars] += 1
    return stars
