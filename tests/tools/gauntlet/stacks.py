"""Random stacks of rewards, larger than a run can hold, with every step of every game checked.

python -m tests.tools.gauntlet.stacks --stacks 2000
"""

import argparse
import time
from random import Random

from gridiron.bots.bot import bot_named
from gridiron.engine.state import State
from gridiron.gauntlet.draws import can_join
from gridiron.gauntlet.files import built_in_content
from gridiron.gauntlet.lineup import Lineup
from gridiron.gauntlet.schema import MOST_DECKS, MOST_PLAYS, MOST_STARS
from gridiron.tools.compile.records import packed
from gridiron.tools.gauntlet.packing import Pieces
from gridiron.tools.gauntlet.staging import Stager
from tests.engine.invariants import Limits, Watch
from tests.engine.soak import compiled_checker

PLACES = {"star": MOST_STARS, "play": MOST_PLAYS, "deck": MOST_DECKS}
GAMES = 10
# A stage takes a few hundred.
MOST_STEPS = 5_000
INTERPRETED_EVERY = 200


def largest_stack(content, number):
    """Every other stack has all that it can of one build, whose rewards feed each other."""
    random = Random(number)
    sides = [random.choice([*it.values()]) for it in (content.bosses, content.ranks, content.teams)]
    rewards = random.sample([*content.rewards.values()], len(content.rewards))
    if number % 2:
        build = random.choice([*content.builds])
        rewards.sort(key=lambda reward: reward.build != build)
    held = []
    for reward in rewards:
        has_room = sum(it.kind == reward.kind for it in held) < PLACES[reward.kind]
        if has_room and can_join(content, reward, [*sides, *held]):
            held.append(reward)
    return Lineup(random.choice(content.stages), *sides, tuple(held), 0)


def check_stacks(numbers, check, games_each=GAMES):
    content = built_in_content()
    pieces = [Pieces(content, bot_named(name)) for name in ("skilled", "casual", "random")]
    stagers, plays, longest = [Stager(each) for each in pieces], 0, 0
    for number in numbers:
        stager, watch = stagers[number % len(stagers)], packed(Watch())
        setting = stager.pieces.setting(largest_stack(content, number))
        stager.set_up(setting)
        for games in range(1, games_each + 1):
            before = int(watch["steps"][0])
            limits = packed(Limits(number, games, before + 1))
            check(packed(State()), stager.rules, stager.strategy, limits, watch)
            longest = max(longest, int(watch["steps"][0]) - before)
        assert longest < MOST_STEPS, number
        plays += int(watch["plays"][0])
        if number % INTERPRETED_EVERY == 0:
            # Python's integers never overflow, so a compiled game that did would differ.
            slow = Stager(stager.pieces, compiled=False)
            slow.set_up(setting)
            assert slow.play(number) == stager.play(number), number
    return {"games": games_each * len(numbers), "plays": plays, "most steps in a game": longest}


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--stacks", type=int, default=2_000)
    found = check_stacks(range(parser.parse_args().stacks), compiled_checker())
    print(found, f"{time.process_time():.0f} s of CPU")
