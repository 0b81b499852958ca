"""Tuning the CPU's tables, in the worker, until a bot wins as often as was asked."""

from collections.abc import Sequence
from math import exp
from pathlib import Path

from gridiron.editor.jobs import TOLERANCE, Tuned
from gridiron.editor.measuring import figure_of, spare_cores
from gridiron.editor.tables import tables_of
from gridiron.errors import InputError
from gridiron.rules import RuleSet
from gridiron.rules.ruleset import yards_in
from gridiron.rules.schema_plays import MAX_TABLE_YARDS
from gridiron.storage.yaml.document import Document
from gridiron.tools.tuning.task import read_task
from gridiron.tools.tuning.tuner import tune
from gridiron.worker.job import Work

# Nobody knows how long a search will be. After so many games, it is usually two thirds done.
USUAL_GAMES = 30_000
# The tables may grow to this many times their highest entry, or the series if that is longer.
HEADROOM = 2
# The warnings that come of any lopsided game, which may be just what was asked for.
LOPSIDED = ("decided_early", "skill_matters_little")


def tune_win_rate(
    rules: RuleSet, bot: str, win_rate: float, work: Work, allow: Sequence[str] = LOPSIDED
) -> Tuned:
    def report(stage: str, games: int) -> None:
        work.report(stage=f"{stage} ({games:,} played)", share=1 - exp(-games / USUAL_GAMES))

    work.report(stage="Setting out", share=0)
    goals = {"win_rate": {"value": win_rate, "within": TOLERANCE}}
    written = {"player": bot, "vary": _bounds(rules), "goals": goals, "allow": list(allow)}
    document = Document("Tuning", written)
    task = read_task(document, Path(document.name), rules)
    tuning = tune(task, jobs=spare_cores(), on_progress=report)
    (outcome,) = tuning.outcomes
    if outcome.result is None:
        raise InputError("The tuned rules could not be checked.")
    return Tuned(
        tuning.settings, figure_of(outcome.result), outcome.games, outcome.met, *tuning.why_hollow
    )


def _bounds(rules: RuleSet) -> dict[str, list[int]]:
    engine = rules.engine
    keys = [table.key for table in tables_of(rules) if table.is_cpus]
    yards = [each for key in keys for each in yards_in(rules, key)]
    least = max(-MAX_TABLE_YARDS, min(*yards, -engine.max_loss))
    most = min(MAX_TABLE_YARDS, HEADROOM * max(*yards, engine.first_down))
    return {key: [least, most] for key in keys}
