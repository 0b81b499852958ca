"""The tuner's set tasks. docs/figures.md describes each."""

import tempfile
import time
from collections.abc import Callable, Collection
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

EVERY_TABLE = {"offense.*": [-10, 99], "defense.*.*": [-30, 60]}
# Goals files for `classic`. All but the first are small cases that need one stage of the search.
WRITTEN: dict[str, dict[str, Any]] = {
    "difficulty": {
        "difficulty": "champion",
        "vary": {"defense.right_guess.*.start": [10, 35], "defense.wrong_guess.*.start": [25, 55]},
        "goals": {"win_rate": {"value": 0.25, "within": 0.01}},
    },
    "far": {
        "vary": {"defense.right_guess.*": [-12, 80], "defense.wrong_guess.*": [-12, 80]},
        "goals": {"win_rate": {"value": 0.08, "within": 0.02}},
    },
    "real": {
        "vary": EVERY_TABLE,
        "goals": {
            "win_rate": {"value": 0.55, "within": 0.03},
            "down_distance": {"like": "nfl", "within": 0.12},
        },
    },
    "spare": {"vary": EVERY_TABLE, "goals": {"win_rate": {"value": 0.53, "within": 0.015}}},
    "plateau": {
        "vary": {"offense.*.start": [-10, 0], "offense.*.per_match": [0, 12]},
        "goals": {"win_rate": {"value": 0.5, "within": 0.03}},
    },
    "conflict": {
        "vary": {"defense.wrong_guess.*.start": [20, 55]},
        "goals": {
            "win_rate": {"value": 0.45, "within": 0.03},
            "cpu_points": {"value": 5, "within": 1},
        },
    },
}
# On the plateau the player never gains a yard, so no small change wins a game.
STARTS = {"plateau": {"offense.*.start": -10, "offense.*.per_match": 0}}
HIDDEN_CHANGE = {
    "offense.run.per_match": 6,
    "defense.right_guess.*.start": 28,
    "defense.wrong_guess.*.start": 44,
}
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


def attempt_task(name: str, show: Show, without: Collection[str] = ()) -> Attempt:
    """One of the set tasks, by a search that leaves out the stages named in `without`."""
    if name == "recovery":
        return _recovery(show, without)
    return _attempt(name, _task_named(name), show, without)[0]


def _task_named(name: str) -> TuningTask:
    if name not in WRITTEN:
        return load_task(BUILT_IN_GOALS / f"{name}.yaml")
    start = load_rules(overrides=STARTS[name]) if name in STARTS else None
    return read_task(Document("goals", WRITTEN[name]), Path("goals"), start)


def _recovery(show: Show, without: Collection[str]) -> Attempt:
    """The tuner sees only the play-by-play of some changed rules, and may move every table."""
    hidden = load_rules(overrides=HIDDEN_CHANGE)
    with tempfile.TemporaryDirectory(prefix="gridiron-") as scratch:
        with (plays := Path(scratch, "plays.csv")).open("w", newline="") as stream:
            log = PlayLog(stream, hidden.engine)
            simulate(hidden, LOGGED_GAMES, seed=LOG_SEED, on_plays=log.write)
        goal = {"like": plays.name, "within": RECOVERED_WITHIN}
        written = {"vary": EVERY_TABLE, "goals": {"down_distance": goal}}
        task = read_task(Document("goals", written), Path(scratch, "goals"))
    attempt, tuned = _attempt("recovery", task, show, without)
    attempt.others["distance_from_hidden_rules_before"] = _apart(load_rules(), hidden)
    attempt.others["distance_from_hidden_rules_after"] = _apart(tuned, hidden)
    return attempt


def evolution(show: Show, games: int | None = None) -> list[Attempt]:
    """SciPy on `real`, with so many games, or else with several times what the tuner takes."""
    attempts = [] if games else [attempt_task("real", show)]
    budget = games or EVOLUTION_ALLOWANCE * attempts[0].games
    runner = GameRunner(all_cores(), on_games=lambda played: show("Evolving", played))
    started, spent = time.perf_counter(), time.process_time()
    found = evolve(_task_named("real"), budget, runner)
    seconds = time.perf_counter() - started, time.process_time() - spent
    others = {"candidates": float(found.candidates), "generations": round(found.generations, 1)}
    return [*attempts, Attempt("evolution", found.outcomes, found.games, *seconds, others)]


def _attempt(
    name: str, task: TuningTask, show: Show, without: Collection[str]
) -> tuple[Attempt, RuleSet]:
    spent = time.process_time()
    tuning = tune(task, on_progress=show, without=without)
    if tuning.interrupted:
        raise KeyboardInterrupt
    spent = time.process_time() - spent
    changed = sum(
        each.before.value(key) != value
        for each in tuning.difficulties
        for key, value in each.settings.items()
    )
    figures = tuning.games, tuning.seconds, spent, {"settings_changed": float(changed)}
    return Attempt(name, tuning.outcomes, *figures), tuning.rules


def _apart(*pair: RuleSet) -> float:
    shape, shares = Shape(None, None, None), []
    for rules, seed in zip(pair, TRUTH_SEEDS, strict=True):
        snaps = simulate(rules, TRUTH_GAMES, seed=seed).counts.snaps
        shares.append(shape.shares(snaps, rules.engine.first_down))
    return round(float(distance(shares[0] - shares[1])), 4)
