"""Whether any rule of thumb beats `skilled`, on the same deals."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum, auto
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from gridiron.bots.bot import bot_named
from gridiron.bots.choose import choose
from gridiron.bots.strategy import Strategy
from gridiron.cli.progress import progress_bar
from gridiron.engine import machine
from gridiron.engine.actions import Verb, verb_of
from gridiron.engine.rules import Rules
from gridiron.engine.state import HOME, Phase, State, View, lead_of
from gridiron.rules import RuleSet, load_rules
from gridiron.tools.benchmarks import rules_of_thumb as thumb
from gridiron.tools.benchmarks.figures import print_figures
from gridiron.tools.compile.cache import CodeCache
from gridiron.tools.compile.compiler import MachineCode
from gridiron.tools.compile.interpreter import interpret
from gridiron.tools.compile.records import packed, record_type
from gridiron.tools.metrics.formulas import Estimate
from gridiron.tools.run.source_digest import source_digest

GAMES = 10_000
SEED = 1
# Standard errors in half a 95% interval.
SURE = 1.96
# Ctrl-C is heard between batches.
BATCH = 200


class Rule(IntEnum):
    NONE = 0
    BY_LENGTH = auto()
    MOST_IN_SIGHT = auto()
    LEAST_EXPECTED = auto()
    PASS_WITHIN = auto()
    GO_WITHIN = auto()
    PRESS_FOR_MATCH = auto()


@dataclass(slots=True)
class Rival:
    """A rule of thumb, and its arguments."""

    rule: Rule
    first: int = 0
    second: int = 0
    third: int = 0


@dataclass(slots=True)
class Outcome:
    game: int
    lead: int


RIVALS = {
    "The longest chain": Rival(Rule.BY_LENGTH, 4, 0, 1),
    "The longest chain that leaves another": Rival(Rule.BY_LENGTH, 4, 100, 1),
    "The most matches in sight": Rival(Rule.MOST_IN_SIGHT),
    "The same, hoping for more from unseen cards": Rival(Rule.MOST_IN_SIGHT, 45, 0, 0),
    "The same, counting outs and wilds left": Rival(Rule.MOST_IN_SIGHT, 5, 20, 3),
    "Call what the CPU least expects": Rival(Rule.LEAST_EXPECTED, True),
    "Pass unless the CPU is 65% sure of it": Rival(Rule.PASS_WITHIN, True, 65),
    "Guess the CPU's likeliest call": Rival(Rule.LEAST_EXPECTED, False),
    "Guess pass if it is 35% likely": Rival(Rule.PASS_WITHIN, False, 35),
    "Go for it with 1 yard to go": Rival(Rule.GO_WITHIN, 1),
    "Go for it with up to 6": Rival(Rule.GO_WITHIN, 6),
    "Press if the next card matches": Rival(Rule.PRESS_FOR_MATCH, True, 0),
    "The same, only when short on a late down": Rival(Rule.PRESS_FOR_MATCH, True, 3),
    "On defense, press if the next card matches": Rival(Rule.PRESS_FOR_MATCH, False, 0),
}


@dataclass(frozen=True)
class Rivalry:
    rules: str
    difficulty: str
    games: int
    skilled: Estimate
    # What each rival adds to that win rate.
    gains: dict[str, Estimate]


def rival_action(view: View, rules: Rules, rival: Rival, usual: int) -> int:
    match rival.rule:
        case Rule.BY_LENGTH if verb_of(usual) == Verb.MATCH:
            return thumb.by_length(view, rules, rival.first, rival.second, rival.third)
        case Rule.MOST_IN_SIGHT if verb_of(usual) == Verb.MATCH:
            return thumb.most_in_sight(view, rules, rival.first, rival.second, rival.third)
        case Rule.LEAST_EXPECTED:
            return thumb.least_expected(view, rules, usual, rival.first != 0)
        case Rule.PASS_WITHIN:
            return thumb.pass_within(view, rules, usual, rival.first != 0, rival.second)
        case Rule.GO_WITHIN:
            return thumb.go_within(view, rules, usual, rival.first)
        case Rule.PRESS_FOR_MATCH:
            return thumb.press_for_match(view, rules, usual, rival.first != 0, rival.second)
    return usual


def play_rival(
    state: State, rules: Rules, strategy: Strategy, rival: Rival, outcomes: Sequence[Outcome]
) -> int:
    view = state.visible
    for index in range(len(outcomes)):
        machine.start(state, SEED, outcomes[index].game)
        while view.phase != Phase.OVER:
            if machine.is_automatic(view):
                machine.advance(state, rules)
            else:
                usual = choose(view, rules, strategy, 0)
                machine.apply(state, rules, rival_action(view, rules, rival, usual))
        outcomes[index].lead = lead_of(view, HOME)
    return 0


def machine_code() -> MachineCode:
    source = b"".join(Path(file).read_bytes() for file in (__file__, thumb.__file__))
    return MachineCode(play_rival, CodeCache(source_digest() + hashlib.sha256(source).hexdigest()))


def wins_of(
    code: MachineCode | None, rules: Rules, strategy: Strategy, rival: Rival, games: int
) -> NDArray[np.float64]:
    """For each game 1, a half for a tie, or 0. With no `code`, they are interpreted."""
    outcomes = np.zeros(games, record_type(Outcome))
    outcomes["game"] = np.arange(games)
    setup = packed(State()), packed(rules), packed(strategy), packed(rival)
    for first in range(0, games, BATCH):
        batch = outcomes[first : first + BATCH]
        code(*setup, batch) if code else interpret(play_rival, *setup, batch)
    return np.asarray((np.sign(outcomes["lead"]) + 1) / 2)


def mean_of(samples: NDArray[np.float64]) -> Estimate:
    mean, margin = float(samples.mean()), float(SURE * samples.std() / np.sqrt(len(samples)))
    return Estimate(mean, mean - margin, mean + margin)


def play_rivals(code: MachineCode | None, rules: RuleSet, games: int) -> Rivalry:
    engine, gains = rules.engine, {}
    strategy = bot_named("skilled").strategy_for(engine)
    usual = wins_of(code, engine, strategy, Rival(Rule.NONE), games)
    with progress_bar("Playing the rivals", len(RIVALS)) as show:
        for name, rival in RIVALS.items():
            gains[name] = mean_of(wins_of(code, engine, strategy, rival, games) - usual)
            show(len(gains))
    return Rivalry(rules.name, rules.difficulty, games, mean_of(usual), gains)


def measure_rivals(source: str, difficulty: str, games: int | None, as_json: bool) -> None:
    rules = load_rules(source, difficulty=difficulty)
    found = play_rivals(machine_code(), rules, games or GAMES)
    rows = [
        [name, f"{100 * gain.value:+.1f} ±{100 * (gain.ends[1] - gain.value):.1f}"]
        for name, gain in found.gains.items()
    ]
    method = (
        f"On {found.rules} at {found.difficulty}, skilled wins {found.skilled.value:.1%} of "
        f"{found.games:,} games. Each rival plays the same games as skilled would, but for its one "
        "rule. The intervals are 95%, from the difference in each game."
    )
    print_figures(found, [["Rule of thumb", "Points of win rate"], *rows], method, as_json)
