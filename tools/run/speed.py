"""How fast the engine plays, against OpenSpiel's `solitaire` on the same core in the same run."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from types import ModuleType

from gridiron.errors import InputError
from gridiron.rules import RuleSet, load_rules
from gridiron.tools.run.batches import all_cores
from gridiron.tools.run.simulation import simulate

ROUNDS = 3
# In a round, the contestants take this many turns each, of under half a second.
TURNS = 4
COMPILED_GAMES = 15_000
INTERPRETED_GAMES = 20
BASELINE_GAMES = 500

# Actions, and the seconds that they took.
Work = tuple[int, float]


@dataclass(frozen=True)
class Speeds:
    """Actions a second, each the best of the rounds.

    Ours count the player's choices alone. `baseline` also counts every card that OpenSpiel turns
    up, as OpenSpiel itself does, which favours it; `baseline_choices` does not.
    """

    one_core: float
    two_cores: float
    all_cores: float
    interpreted: float
    baseline: float
    baseline_choices: float

    @property
    def ratio(self) -> float:
        return self.one_core / self.baseline

    @property
    def two_core_ratio(self) -> float | None:
        return self.two_cores / self.one_core if all_cores() > 1 else None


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
    rules, rounds = load_rules(), []
    for done in range(1, ROUNDS + 1):
        turns = [_turn(rules, turn) for turn in range(TURNS)]
        rounds.append([_speed(works) for works in zip(*turns, strict=True)])
        if on_round:
            on_round(done)
    return Speeds(*map(max, zip(*rounds, strict=True)))


def _turn(rules: RuleSet, turn: int) -> tuple[Work, ...]:
    """A little of each contestant's work, in the order of `Speeds`."""
    cores = all_cores()
    baseline = _baseline_work(range(turn * BASELINE_GAMES, (turn + 1) * BASELINE_GAMES))
    compiled = {
        jobs: _engine_work(rules, COMPILED_GAMES * jobs, turn, jobs, compiled=True)
        for jobs in sorted({1, min(2, cores), cores})
    }
    interpreted = _engine_work(rules, INTERPRETED_GAMES, turn, 1, compiled=False)
    return compiled[1], compiled[min(2, cores)], compiled[cores], interpreted, *baseline


def _speed(works: tuple[Work, ...]) -> float:
    return sum(actions for actions, _ in works) / sum(seconds for _, seconds in works)


def _engine_work(rules: RuleSet, games: int, seed: int, jobs: int, *, compiled: bool) -> Work:
    run = simulate(rules, games, "skilled", seed, jobs=jobs, compiled=compiled).run
    return run.actions, run.seconds


def _baseline_work(seeds: range) -> tuple[Work, Work]:
    """All actions, and the choices alone. Only OpenSpiel's own C++ loop is timed."""
    pyspiel = open_spiel()
    game, bots = pyspiel.load_game("solitaire"), [pyspiel.make_uniform_random_bot(0, 1)]
    seconds, actions, choices = 0.0, 0, 0
    for seed in seeds:
        state = game.new_initial_state()
        started = time.perf_counter()
        pyspiel.evaluate_bots(state, bots, seed)
        seconds += time.perf_counter() - started
        history = state.full_history()
        actions += len(history)
        choices += sum(step.player >= 0 for step in history)
    return (actions, seconds), (choices, seconds)
