"""Simulate, compare, sweep, tune and report, as the commands of those names do.

`jobs` is the cores to use, `compiled=False` skips compiling, and `scheduler` is a Dask cluster's
address. None of the three changes a result. `force` lets an output replace a file that was
edited, or that Gridiron did not write.
"""

import os
import warnings
from collections.abc import Iterable, Mapping, Sequence
from contextlib import ExitStack
from itertools import islice
from pathlib import Path
from typing import Any

from gridiron.api.arguments import (
    PathLike,
    Player,
    RulesLike,
    Start,
    choice_from,
    path_from,
    player_from,
    rules_from,
    whole,
    writing,
    wrong,
)
from gridiron.api.auditing import Audit
from gridiron.api.ranking import Sensitivity
from gridiron.api.results import Comparison, Simulation, Sweep, Tuning
from gridiron.bots.bot import Bot
from gridiron.errors import InputError
from gridiron.match.fixture import FixtureOptions
from gridiron.rules import RuleSet
from gridiron.rules.keys import plain
from gridiron.storage.outputs import KeptAsideError
from gridiron.storage.yaml.document import Document, printable
from gridiron.tools.compare import comparison
from gridiron.tools.compare.sweep import sweep as play_grid
from gridiron.tools.compare.values import MAX_POINTS, Value, typed_values
from gridiron.tools.run import simulation
from gridiron.tools.run.python_bots import CustomBot

GAMES = 10_000
# What a report gives as its command.
MADE_BY = "gridiron.write_report(...), in Python"


def simulate(
    rules: RulesLike = "classic",
    *,
    games: int = GAMES,
    player: Player = "skilled",
    seed: int = 1,
    start: Start | None = None,
    team: str | None = None,
    opponent: str | None = None,
    teams: PathLike | None = None,
    site: str = "neutral",
    weather: str = "clear",
    cpu_vs_cpu: bool = False,
    plays: PathLike | None = None,
    force: bool = False,
    jobs: int | None = None,
    compiled: bool = True,
    scheduler: str | None = None,
) -> Simulation:
    """Play many games and measure them. `plays` is a CSV or Parquet file for every play."""
    rule_set, match = rules_from(rules, start), _match(games, player, seed)
    choice = choice_from(team, opponent, teams, site, weather)
    run = _run(jobs, compiled, scheduler, choice, bool(cpu_vs_cpu))
    try:
        with ExitStack() as files:
            log = None
            if plays is not None:
                from gridiron.tools.run.play_by_play import play_log

                stream = files.enter_context(writing(plays, ".csv", force))
                log = files.enter_context(play_log(stream, Path(plays), rule_set.engine))
            result = simulation.simulate(rule_set, *match, on_plays=log, **run)
    except KeptAsideError as error:
        # Raising would lose the result.
        warnings.warn(str(error), stacklevel=2)
    return Simulation(result)


def compare(
    a: RulesLike,
    b: RulesLike,
    *,
    games: int = GAMES,
    player: Player = "skilled",
    player_b: Player | None = None,
    seed: int = 1,
    start: Start | None = None,
    team: str | None = None,
    opponent: str | None = None,
    teams: PathLike | None = None,
    site: str = "neutral",
    weather: str = "clear",
    jobs: int | None = None,
    compiled: bool = True,
    scheduler: str | None = None,
) -> Comparison:
    """Play the same deals under two rule sets. `player_b`, if given, plays B's games."""
    sides = [
        (rules_from(a, start), *_match(games, player, seed)),
        (rules_from(b, start), *_match(games, player if player_b is None else player_b, seed)),
    ]
    run = _run(jobs, compiled, scheduler, choice_from(team, opponent, teams, site, weather))
    return Comparison(comparison.Comparison(*(simulation.simulate(*side, **run) for side in sides)))


def sweep(
    rules: RulesLike,
    vary: Mapping[str, Iterable[Value]],
    *,
    games: int = GAMES,
    player: Player = "skilled",
    seed: int = 1,
    start: Start | None = None,
    team: str | None = None,
    opponent: str | None = None,
    teams: PathLike | None = None,
    site: str = "neutral",
    weather: str = "clear",
    jobs: int | None = None,
    compiled: bool = True,
    scheduler: str | None = None,
) -> Sweep:
    """Play `games` at each point of a grid. `vary` gives each setting's values, or a range."""
    if not isinstance(vary, Mapping) or not all(isinstance(v, Iterable) for v in vary.values()):
        raise wrong("vary", "settings and their values, such as {'first_down': [30, 40]}", vary)
    rule_set = rules_from(rules, start)
    grid = {str(key): _values(rule_set, str(key), values) for key, values in vary.items()}
    run = _run(jobs, compiled, scheduler, choice_from(team, opponent, teams, site, weather))
    return Sweep(play_grid(rule_set, grid, *_match(games, player, seed), **run))


def _values(rules: RuleSet, key: str, given: Iterable[Value]) -> Sequence[Value]:
    """Text is read as `--vary` reads it."""
    if isinstance(given, str):
        return typed_values(rules.values, key, given, printable(f"{key}={given}"))
    if len(values := list(islice(given, MAX_POINTS + 1))) > MAX_POINTS:
        raise InputError(f"A sweep has at most {MAX_POINTS:,} points. {printable(key)} has more.")
    return values


def audit(
    rules: RulesLike = "classic",
    *,
    games: int = GAMES,
    player: PathLike = "skilled",
    seed: int = 1,
    start: Start | None = None,
    team: str | None = None,
    opponent: str | None = None,
    teams: PathLike | None = None,
    site: str = "neutral",
    weather: str = "clear",
    jobs: int | None = None,
    compiled: bool = True,
    scheduler: str | None = None,
) -> Audit:
    """Measure what each kind of choice is worth, and search for a stronger strategy."""
    from gridiron.tools.audit import audit as auditing

    games, bot, seed = _match(games, player, seed)
    if not isinstance(bot, Bot):
        raise wrong("player", "a bot's name or file, since an audit changes the bot", player)
    run = _run(jobs, compiled, scheduler, choice_from(team, opponent, teams, site, weather))
    return Audit(auditing.audit(rules_from(rules, start), games, bot, seed, **run))


def tune(
    goals: PathLike | Mapping[str, Any],
    *,
    seed: int = 1,
    jobs: int | None = None,
    compiled: bool = True,
    scheduler: str | None = None,
) -> Tuning:
    """Find the settings that meet a goals file, or a mapping of the same shape."""
    from gridiron.tools.tuning import tuner
    from gridiron.tools.tuning.task import load_task, read_task

    if isinstance(goals, Mapping):
        document, rules = _goals_document(goals)
        task = read_task(document, Path(document.name), rules)
    elif isinstance(goals, str | os.PathLike):
        task = load_task(os.fspath(goals))
    else:
        raise wrong("goals", "a goals file or a mapping", goals)
    return Tuning(tuner.tune(task, whole("seed", seed), **_run(jobs, compiled, scheduler)))


def write_report(
    result: Simulation | Comparison | Sweep | Sensitivity | Audit | Tuning,
    path: PathLike,
    *,
    force: bool = False,
    jobs: int | None = None,
    compiled: bool = True,
    scheduler: str | None = None,
) -> None:
    """Write an HTML report, with its tables as CSV in a folder beside it. It plays more games."""
    from gridiron.tools.report.audit import audit_report
    from gridiron.tools.report.cases import cases_of
    from gridiron.tools.report.page import render
    from gridiron.tools.report.saving import check_folder, save
    from gridiron.tools.report.sensitivity import sensitivity_report
    from gridiron.tools.report.sheets import sheets
    from gridiron.tools.report.tuning import tuning_report
    from gridiron.tools.tuning.explaining import explain

    if not isinstance(result, Simulation | Comparison | Sweep | Sensitivity | Audit | Tuning):
        raise wrong("result", "what one of the lab's functions returned", result)
    page, run = path_from(path, ".html", force), _run(jobs, compiled, scheduler)
    check_folder(page, force=force)
    if isinstance(result, Sensitivity):
        save(page, *sensitivity_report(result._result, MADE_BY, page), force=force)
    elif isinstance(result, Audit):
        save(page, *audit_report(result._result, MADE_BY, page), force=force)
    elif not isinstance(result, Tuning):
        cases = cases_of(played := result._result, lambda _: None, **run)
        save(page, render(played, cases, MADE_BY, page), sheets(played, cases), force)
    elif result.interrupted:
        raise InputError("This tuning was interrupted before its check, so it has no report.")
    else:
        save(page, *tuning_report(explain(result._result, **run), MADE_BY, page), force=force)


def _match(games: int, player: Player, seed: int) -> tuple[int, Bot | CustomBot, int]:
    return whole("games", games), player_from(player), whole("seed", seed)


def _run(
    jobs: int | None,
    compiled: bool,
    scheduler: str | None,
    choice: FixtureOptions | None = None,
    take_turns: bool = False,
) -> dict[str, Any]:
    """The lab's own keywords for how to run games and, with a `choice`, who plays them."""
    staging = simulation.staging_for(choice, take_turns) if choice else {}
    cores = None if jobs is None else whole("jobs", jobs)
    return {"jobs": cores, "compiled": bool(compiled), "scheduler": scheduler, **staging}


def _goals_document(goals: Mapping[str, Any]) -> tuple[Document, RuleSet | None]:
    """The goals as a file would give them, and apart from them any rules that no file could."""
    written, rules = dict(goals), None
    if not isinstance(written.get("rules", ""), str) or "@" in written.get("rules", ""):
        if "difficulty" in written:
            raise InputError("goals: these rules already have a difficulty, so leave that key out.")
        rules = rules_from(written.pop("rules"))
    return Document("goals", plain(written)), rules
