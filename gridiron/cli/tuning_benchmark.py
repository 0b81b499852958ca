"""`gridiron benchmark --tuning`: what the tuner's set tasks cost, and whether it meets them."""

import json
from enum import StrEnum
from typing import TYPE_CHECKING

import typer

from gridiron.cli.progress import compile_engine
from gridiron.cli.tune import goal_lines, tuning_progress

if TYPE_CHECKING:
    from gridiron.tools.tuning.benchmark import Attempt


class Case(StrEnum):
    DIFFICULTY = "difficulty"
    RECOVERY = "recovery"
    LADDER = "ladder"
    PRO = "pro"
    EVOLUTION = "evolution"


def measure_tuning(case: Case, games: int | None, as_json: bool) -> None:
    from gridiron.tools.tuning import benchmark

    compile_engine()
    with tuning_progress() as show:
        if case is Case.EVOLUTION:
            attempts = benchmark.evolution(show, games)
        else:
            attempts = [benchmark.CASES[case](show)]
    if as_json:
        print(json.dumps({attempt.name: attempt.to_json() for attempt in attempts}, indent=2))
    else:
        typer.echo("\n\n".join(map(_described, attempts)))


def _described(attempt: "Attempt") -> str:
    met = sum(outcome.met for outcome in attempt.outcomes)
    heading = (
        f"{attempt.name}: {met} of {len(attempt.outcomes)} goals met, {attempt.games:,} games "
        f"in {attempt.seconds:.1f} s ({attempt.cpu_seconds:.1f} s of CPU)"
    )
    others = [f"{name.replace('_', ' ').capitalize()}: {x:g}" for name, x in attempt.others.items()]
    return "\n".join([heading, "", *goal_lines(attempt.outcomes), *others])
