"""The tuner's set tasks. docs/tuning.md describes each."""

import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from gridiron.rules import RuleSet, load_rules
from gridiron.storage.yaml.document import Document
from gridiron.tools.benchmarks.evolution import evolve
from gridiron.tools.run.batches import all_cores
from gridiron.tools.run.play_by_play import PlayLog
from gridiron.tools.run.simulation import simulate
from gridiron.tools.tuning.results import GoalResult
from gridiron.tools.tuning.shapes import Shape, distance
from gridiron.tools.tuning.task import BUILT_IN_GOALS, TuningTask, load_task, read_task
from gridiron.tools.tuning.trials import GameRunner
from gridiron.tools.tuning.tuner import tune

Show = Callable[[str, int], None]

DIFFICULTY = {
    "difficulty": "champion",
    "vary": {"defense.right_guess.*.start": [10, 35], "defense.wrong_guess.*.start": [25, 55]},
    "goals": {"win_rate": {"value": 0.25, "within": 0.01}},
}
HIDDEN_CHANGE = {
    "offense.run.per_match": 6,
    "defense.right_guess.*.start": 28,
    "defense.wrong_guess.*.start": 44,
}
EVERY_TABLE = {"offense.*": [-10, 99], "defense.*.*": [-30, 60]}
RECOVERED_WITHIN = 0.015
LOGGED_GAMES = 2000
# The truth is measured on games that neither the play-by-play nor the tuner has.
LOG_SEED, TRUTH_SEEDS, TRUTH_GAMES = 101, (102, 103), 20_000
EVOLUTION_ALLOWANCE = 5


@dataclass(frozen=True)
class Attempt:
    """One search. Compiling is not counted in its times."""

    name: str
    outcomes: list[GoalResult]
    games: int
    seconds: float
    cpu_seconds: float
    others: dict[str, float] = field(default_factory=dict)

    def to_json(self) -> dict[str, Any]:
        return {
            "met": all(outcome.met for outcome in self.outcomes),
            "games": self.games,
            "seconds": self.seconds,
            "cpu_seconds": self.cpu_seconds,
            **self.others,
            "goals": {outcome.goal.name: outcome.to_json() for outcome in self.outcomes},
        }


def difficulty(show: Show) -> Attempt:
    return _attempt("difficulty", _task(DIFFICULTY), show)[0]


def ladder(show: Show) -> Attempt:
    return _attempt("ladder", load_task(BUILT_IN_GOALS / "ladder.yaml"), show)[0]


def pro(show: Show) -> Attempt:
    return _attempt("pro", load_task(BUILT_IN_GOALS / "pro.yaml"), show)[0]


def recovery(show: Show) -> Attempt:
    """The tuner sees only the play-by-play of some changed rules, and may move every table."""
    hidden = load_rules(overrides=HIDDEN_CHANGE)
    with tempfile.TemporaryDirectory(prefix="gridiron-") as scratch:
        with (plays := Path(scratch, "plays.csv")).open("w", newline="") as stream:
            log = PlayLog(stream, hidden.engine)
            simulate(hidden, LOGGED_GAMES, seed=LOG_SEED, on_plays=log.write)
        goal = {"like": plays.name, "within": RECOVERED_WITHIN}
        task = _task({"vary": EVERY_TABLE, "goals": {"down_distance": goal}}, Path(scratch))
    attempt, tuned = _attempt("recovery", task, show)
    attempt.others["distance_from_hidden_rules_before"] = _apart(load_rules(), hidden)
    attempt.others["distance_from_hidden_rules_after"] = _apart(tuned, hidden)
    return attempt


def evolution(show: Show, games: int | None = None) -> list[Attempt]:
    """SciPy on pro's goals, with so many games, or else with several times what the tuner takes."""
    attempts = [] if games else [pro(show)]
    budget = games or EVOLUTION_ALLOWANCE * attempts[0].games
    runner = GameRunner(all_cores(), on_games=lambda played: show("Evolving", played))
    started, spent = time.perf_counter(), time.process_time()
    found = evolve(load_task(BUILT_IN_GOALS / "pro.yaml"), budget, runner)
    seconds = time.perf_counter() - started, time.process_time() - spent
    others = {"candidates": float(found.candidates), "generations": round(found.generations, 1)}
    return [*attempts, Attempt("evolution", found.outcomes, found.games, *seconds, others)]


CASES = {"difficulty": difficulty, "recovery": recovery, "ladder": ladder, "pro": pro}


def _task(written: dict[str, Any], folder: Path = Path()) -> TuningTask:
    return read_task(Document("goals", written), folder / "goals")


def _attempt(name: str, task: TuningTask, show: Show) -> tuple[Attempt, RuleSet]:
    spent = time.process_time()
    tuning = tune(task, on_progress=show)
    if tuning.interrupted:
        raise KeyboardInterrupt
    spent = time.process_time() - spent
    return Attempt(name, tuning.outcomes, tuning.games, tuning.seconds, spent), tuning.rules


def _apart(*pair: RuleSet) -> float:
    shape, shares = Shape(None, None, None), []
    for rules, seed in zip(pair, TRUTH_SEEDS, strict=True):
        snaps = simulate(rules, TRUTH_GAMES, seed=seed).counts.snaps
        shares.append(shape.shares(snaps, rules.engine.first_down))
    return round(float(distance(shares[0] - shares[1])), 4)
