"""Playing a draft's games in the worker: few at first, and then more."""

import time
from dataclasses import replace
from itertools import product
from typing import Any

import numpy as np

from gridiron.bots.bot import bot_named
from gridiron.bots.practice import PRACTICE_DEALS
from gridiron.bots.snaps import Snaps
from gridiron.bots.strategy import Level
from gridiron.editor.jobs import Distances, Fault, Figure, Measurement
from gridiron.editor.settings import in_lab_words
from gridiron.rules import RuleSet
from gridiron.rules.ruleset import VETERAN
from gridiron.story.terms import members
from gridiron.tools.metrics.formulas import Estimate, Numbers
from gridiron.tools.metrics.thresholds import thresholds
from gridiron.tools.metrics.warnings import Warning, find_warnings
from gridiron.tools.reference.figures import built_in
from gridiron.tools.run.batches import all_cores
from gridiron.tools.run.simulation import Simulation, simulate
from gridiron.tools.tuning.shapes import Shape
from gridiron.worker.job import Work

STAGES = (250, 2000, 10_000)
# For a bot that searches before each move.
SLOW_STAGES = (32, 250, 2000)
# The warning about skill compares these two bots.
COMPARED = ("skilled", "casual")
# A drag replaces its job at every step, and most are cancelled within this time, at no cost.
SETTLE_SECONDS = 0.04


def spare_cores() -> int:
    """One is left for the window."""
    return max(1, all_cores() - 1)


def figure_of(estimate: Estimate) -> Figure:
    return Figure(estimate.value, *estimate.ends)


def fault_of(warning: Warning) -> Fault:
    return Fault(warning.headline, in_lab_words(warning.detail), in_lab_words(warning.advice))


def measure(values: dict[str, Any], bot: str, work: Work) -> Measurement:
    def play(games: int, player: str) -> Simulation:
        return simulate(
            rules, games, player, jobs=spare_cores(), on_progress=lambda _: work.check()
        )

    time.sleep(SETTLE_SECONDS)
    work.check()
    rules = RuleSet.from_values("draft", VETERAN, values)
    _practise(rules, PRACTICE_DEALS, work)
    few, more, most = SLOW_STAGES if bot_named(bot).style.level == Level.EXPERT else STAGES
    work.report(_figures(play(few, bot)))
    played = play(more, bot)
    work.report(figures := _figures(played))
    others = {name: play(STAGES[1], name) for name in COMPARED if name != bot}
    _practise(rules, thresholds().dominance.hands, work)
    work.report(replace(figures, faults=_faults(played, others)))
    played = play(most, bot)
    return replace(_figures(played), faults=_faults(played, others))


def _practise(rules: RuleSet, deals: int, work: Work) -> None:
    """Play the practice hands that bots and warnings need, in steps that can be cancelled."""
    calls, guesses = rules.engine.playbook.call_menu, rules.engine.playbook.guess_menu
    sides = (True, calls.player, guesses.cpu), (False, calls.cpu, guesses.player)
    for own, usable, faced in sides:
        snaps = Snaps(rules.engine, own, deals)
        for call, guess in product(members(usable), members(faced)):
            work.check()
            snaps.prospect(1, False, call, guess)
    work.check()


def _figures(played: Simulation) -> Measurement:
    metrics = {name: figure_of(found) for name, found in played.metrics.items() if found}
    series, downs, nfl = played.rules.engine.first_down, played.rules.engine.downs, built_in("nfl")
    assert nfl is not None
    shape = Shape(None, None, None, reference=nfl, last_down=downs)
    shared = replace(shape, last_down=min(downs, nfl.downs))
    distances = Distances(
        tuple(shape.ends(series)),
        _by_down(shape.counts(played.counts.snaps, series), downs),
        _by_down(shared.wanted(series), shared.last_down),
    )
    return Measurement(played.games, metrics, distances)


def _by_down(cells: Numbers, count: int) -> tuple[tuple[float, ...], ...]:
    downs = cells.reshape(count, -1)
    totals = downs.sum(axis=1, keepdims=True)
    return tuple(map(tuple, (downs / np.where(totals, totals, 1)).tolist()))


def _faults(played: Simulation, others: dict[str, Simulation]) -> tuple[Fault, ...]:
    return tuple(map(fault_of, find_warnings(played, others)))
