"""Millions of compiled games under random valid rules, checked after every step.

    python -m tests.engine.soak --games 10000000

Rule set k is the same in every run, so `--first k --games 1` repeats a failure.
"""

import argparse
import time
from collections import Counter
from dataclasses import replace
from itertools import count
from pathlib import Path
from random import Random

import numpy as np

from gridiron.bots.bot import bot_named, bot_names
from gridiron.tools.compile.cache import CodeCache
from gridiron.tools.compile.compiler import MachineCode
from gridiron.tools.compile.records import packed
from gridiron.tools.metrics.counts import integers
from gridiron.tools.run.batches import Batch, BatchSetup, play_batch
from gridiron.tools.run.source_digest import source_digest
from tests.engine import invariants
from tests.engine.invariants import Limits, Watch, check_games
from tests.engine.rule_files import random_matchup, random_rules

GAMES_PER_RULE_SET = 5_000
# Rules that make long games, or slow choices, play fewer of them.
SECONDS_PER_RULE_SET = 2
INTERPRETED_STEPS = 5_000


def compiled_checker():
    checks = Path(invariants.__file__).read_text()
    return MachineCode(check_games, CodeCache(source_digest() + checks))


def soak(check, number, games, seconds=SECONDS_PER_RULE_SET):
    """Check rule set `number`, and say how much was played."""
    random = Random(number)
    rules = random_rules(random, random.choice([0.05, 0.3, 1]), any_length=True).engine
    bot = random.choice(["random", "casual", "skilled", random.choice(bot_names())])
    setup = BatchSetup(rules, bot_named(bot).strategy_for(rules), True, random_matchup(random))
    seed, watched = random.getrandbits(63), packed(Watch())
    given = [records.copy() for records in setup.records]
    until = time.thread_time() + seconds
    try:
        while watched["games"][0] < games and time.thread_time() < until:
            steps = int(watched["steps"][0]) * 5 // 4 + 1
            check(*given, packed(Limits(seed, games, steps)), watched)
        done = Counter({key: int(watched[key][0]) for key in ("games", "plays", "steps")})
        # The simulator's own loop also fills in its counts, and each index there is checked too.
        play_batch(Batch(setup, seed, 0, max(1, done["games"] // 10)))
        if done["steps"] <= INTERPRETED_STEPS * done["games"] and bot != "expert":
            check_both_speeds(setup, seed)
            done["interpreted"] = 1
    except Exception as error:
        error.add_note(f"Rule set {number}, bot {bot}, game {watched['number'][0]}.")
        raise
    return done + Counter({"rule sets": 1})


def check_both_speeds(setup, seed):
    """Python's integers never overflow, so a compiled game that did would differ."""
    fast, slow = (
        play_batch(Batch(replace(setup, compiled=compiled), seed, 0, 1)).counts
        for compiled in (True, False)
    )
    assert np.array_equal(integers(fast.groups), integers(slow.groups))
    assert np.array_equal(integers(fast.histograms), integers(slow.histograms))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10_000_000)
    parser.add_argument("--first", type=int, default=0, help="the first rule set")
    options = parser.parse_args()
    check, total = compiled_checker(), Counter()
    for number in count(options.first):
        total += soak(check, number, GAMES_PER_RULE_SET)
        finished = total["games"] >= options.games
        if finished or number % 10 == 0:
            figures = ", ".join(f"{figure:,} {key}" for key, figure in total.items())
            print(f"{figures}; {time.process_time():.0f} s of CPU", flush=True)
        if finished:
            break
    print("No invariant was broken.")


if __name__ == "__main__":
    main()
