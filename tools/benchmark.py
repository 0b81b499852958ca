"""How fast the engine plays, against OpenSpiel's `solitaire` on the same core in the same run."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from types import ModuleType

from gridiron.errors import InputError
from gridiron.rules import RuleSet, load_rules
from gridiron.tools.batches import all_cores
from gridiron.tools.simulation import simulate

ROUNDS = 3
# Each takes about a second.
COMPILED_GAMES = 30_000
INTERPRETED_GAMES = 200
BASELINE_GAMES = 1_500


@dataclass(frozen=True)
class Speeds:
    """Actions a second, each the best of the rounds.

    Ours count the player's choices alone. `baseline` also counts every card that OpenSpiel turns
    up, as OpenSpiel itself does, which favours it; `baseline_choices` does not.
    """

    one_core: float
    all_cores: float
    interpreted: float
    baseline: float
    baseline_choices: float

    @property
    def ratio(self) -> float:
        return self.one_core / self.baseline


def open_spiel() -> ModuleType:
    try:
        import pyspiel
    except ImportError:
        raise InputError(
            "The benchmark compares the engine with OpenSpiel, which is not installed. "
            "Add it with `pip install open_spiel`, or install Gridiron's `benchmark` extra."
        ) from None
    module: ModuleType = pyspiel
    return module


def measure_speeds(on_round: Callable[[int], None] | None = None) -> Speeds:
    """The contestants take turns, so that a busy spell on the machine slows them all."""
    rules, cores = load_rules(), all_cores()
    rounds = []
    for done in range(1, ROUNDS + 1):
        one_core = _engine_speed(rules, COMPILED_GAMES, 1, compiled=True)
        baseline = _baseline_speeds(BASELINE_GAMES)
        together = _engine_speed(rules, COMPILED_GAMES * cores, cores, compiled=True)
        interpreted = _engine_speed(rules, INTERPRETED_GAMES, 1, compiled=False)
        rounds.append((one_core, together, interpreted, *baseline))
        if on_round:
            on_round(done)
    return Speeds(*map(max, zip(*rounds, strict=True)))


def _engine_speed(rules: RuleSet, games: int, jobs: int, *, compiled: bool) -> float:
    run = simulate(rules, games, "skilled", jobs=jobs, compiled=compiled).run
    return run.actions / run.seconds


def _baseline_speeds(games: int) -> tuple[float, float]:
    """All actions a second, and choices a second. Only OpenSpiel's own C++ loop is timed."""
    pyspiel = open_spiel()
    game, bots = pyspiel.load_game("solitaire"), [pyspiel.make_uniform_random_bot(0, 1)]
    seconds, actions, choices = 0.0, 0, 0
    for seed in range(games):
        state = game.new_initial_state()
        started = time.perf_counter()
        pyspiel.evaluate_bots(state, bots, seed)
        seconds += time.perf_counter() - started
        history = state.full_history()
        actions += len(history)
        choices += sum(step.player >= 0 for step in history)
    return actions / seconds, choices / seconds
