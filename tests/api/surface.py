"""All that a program or a stored file may rely on, as today's code has it: a line for each fact."""

import csv
import inspect
import io
import json
from contextlib import chdir, redirect_stdout, suppress
from dataclasses import fields, is_dataclass
from enum import Enum
from pathlib import Path
from tempfile import TemporaryDirectory

import typer

import gridiron
from gridiron.bots.bot import bot_names
from gridiron.cli import main
from gridiron.cli.app import app
from gridiron.engine.matchup import Site, Weather
from gridiron.engine.state import Signal, Stage
from gridiron.league import Round, Tiebreaker
from gridiron.match.results import Outcome
from gridiron.rules import list_rules
from gridiron.storage.settings import PACES
from gridiron.teams import LOGOS, STADIUMS, builtin_teams
from tests.league.leagues import league_after

# Visible, but the product's own. docs/api.md says so.
INTERNAL = {
    "RuleSet": {"engine", "expand", "from_values", "origins"},
    "Action": {"unpack"},
    "events.Play": {"event", "foul"},
    "Phase": {"TOSS", "HUDDLE", "WIND", "SNAP", "WHISTLE", "SETTLE", "BETWEEN"},
}
# The only classes that a program makes for itself.
MADE = ("Game", "Action")
MEASURING = ("benchmark", "study")
BRIEF = "--set clock.quarter_minutes=1 --games 2"
GOALS = {
    "rules": "brief.yaml",
    "vary": {"defense.right_guess.*.start": [5, 35]},
    "goals": {"win_rate": {"value": 0.6, "within": 0.3}},
}
PRINTING = (
    f"simulate {BRIEF} --plays plays.csv",
    f"compare classic classic --set-b first_down=30 {BRIEF}",
    f"sweep --vary first_down=30,40 {BRIEF}",
    "tune goals.yaml --out tuned.yaml",
    "reference plays.csv",
    "rules list",
    "rules show",
    "teams list",
    "teams show herons",
    "league show my.league",
)
# Fields that hold a whole result of `simulate`, or whose keys are the metrics or the user's own.
SIMULATIONS = ("compare a", "compare b", "sweep points[]")
KEYED = ("metrics", "difference", "verdicts", "settings", "set", "goals")


def arguments(name, function):
    """The `requires` line changes if an argument is added that a caller would have to give."""
    found = [it for it in inspect.signature(function).parameters.values() if it.name != "self"]
    needed = [it.name for it in found if it.default is it.empty and it.kind != it.VAR_KEYWORD]
    yield f"{name}() requires {', '.join(needed) or 'nothing'}"
    for place, it in enumerate(found, 1):
        how = f"argument {place}" if it.kind == it.POSITIONAL_OR_KEYWORD else "keyword"
        default = "" if it.default is it.empty else f" = {it.default!r}"
        yield f"{name}() {how} {'*' if it.kind == it.VAR_KEYWORD else it.name}{default}"


def members(name, kind, example):
    if issubclass(kind, Enum):
        return set(kind.__members__) - INTERNAL.get(name, set())
    own = {key for base in kind.__mro__ if "gridiron" in base.__module__ for key in vars(base)}
    own |= {field.name for field in fields(kind)} if is_dataclass(kind) else set()
    own |= {*getattr(example, "__dict__", ()), *inspect.get_annotations(kind)}
    return {key for key in own if not key.startswith("_")} - INTERNAL.get(name, set())


def python_names():
    game, brief = gridiron.Game(), {"games": 2}
    result = gridiron.simulate("brief.yaml", **brief)
    compared = gridiron.compare("brief.yaml", "brief.yaml", **brief)
    swept = gridiron.sweep("brief.yaml", {"first_down": [30]}, **brief)
    results = (result, compared, swept, gridiron.tune(GOALS))
    examples = {type(example): example for example in (game, game.view, *results)}
    public = {name: getattr(gridiron, name) for name in gridiron.__all__}
    public |= {f"events.{it}": getattr(gridiron.events, it) for it in gridiron.events.__all__}
    for name, thing in public.items():
        yield name
        if inspect.isfunction(thing) or name in MADE:
            yield from arguments(name, thing)
        if inspect.isclass(thing):
            bases = {**public, "ValueError": ValueError}.items()
            yield from (
                f"{name} inherits {key}" for key, base in bases if base in thing.__mro__[1:]
            )
            for member in members(name, thing, examples.get(thing)):
                yield f"{name}.{member}"
                if inspect.isfunction(method := getattr(thing, member, None)):
                    yield from arguments(f"{name}.{member}", method)
    tables = {f"{type(each).__name__}.table": each.table for each in results}
    tables |= {f"Simulation.distributions {key}": it for key, it in result.distributions.items()}
    for name, table in tables.items():
        yield from (f"{name} column {column}" for column in table.columns)


def commands(name, command):
    needed = [it.opts[0] for it in command.params if it.required and it.opts[0].startswith("-")]
    places = [it for it in command.params if it.param_type_name == "argument"]
    least = sum(it.required for it in places)
    yield " ".join(
        [name, "requires", *needed, *["ARGUMENT"] * least, *["nothing"] * (not (needed or least))]
    )
    for option in command.params:
        if option not in places and not option.hidden:
            kind = "" if option.is_flag else f" takes {'many' if option.multiple else 'one'}"
            usual = "" if option.is_flag or option.default is None else f" = {option.default}"
            yield from (
                f"{name} {flag}{kind}{usual}" for flag in option.opts + option.secondary_opts
            )
    for word, inner in getattr(command, "commands", {}).items():
        if word in MEASURING:
            yield f"{name} {word}"
        else:
            yield from commands(f"{name} {word}", inner)


def run(command):
    with redirect_stdout(io.StringIO()) as printed, suppress(SystemExit):
        main(command.split())
    return printed.getvalue()


def json_fields(command, value, path=""):
    if isinstance(value, list):
        for item in value:
            yield from json_fields(command, item, f"{path}[]")
    elif isinstance(value, dict):
        keyed = path.rpartition(".")[2] in KEYED
        for key, item in value.items():
            name = f"{path}.{'*' if keyed else key}".lstrip(".")
            yield f"{command} --json {name}"
            # Warnings come and go with the games, and the rest is as in `simulate`.
            if key != "warnings" and f"{command} {path}" not in SIMULATIONS:
                yield from json_fields(command, item, name)


def outputs():
    league_after(18, Path("my.league")).close()
    for command in PRINTING:
        words = command.split()
        name = " ".join(words[: 1 + (words[0] in ("rules", "teams", "league"))])
        printed = json.loads(run(f"{command} --json"))
        yield from json_fields(name, printed)
        if name == "simulate":
            yield from (f"simulate metric {metric}" for metric in printed["metrics"])
    run("league export my.league .")
    for path in Path().glob("*.csv"):
        columns = next(csv.reader(path.read_text(encoding="utf-8-sig").splitlines()))
        yield from (f"{path} column {place} {name}" for place, name in enumerate(columns, 1))


def built_in_names():
    yield from (f"bot {name}" for name in bot_names())
    yield from (f"rules {it.name}@{level}" for it in list_rules() for level in it.difficulties)
    yield from (f"team {team.id}" for team in builtin_teams())


def stored_words():
    """Beyond the public enums, which are stored by name too."""
    kinds = {"logo": LOGOS, "stadium": STADIUMS, "animation": PACES}
    for kind in (Stage, Signal, Site, Weather, Outcome, Round, Tiebreaker):
        words = (it.value if isinstance(it.value, str) else it.name.lower() for it in kind)
        kinds[kind.__name__.lower()] = words
    return (f"{kind} {word}" for kind, words in kinds.items() for word in words)


def surface():
    with TemporaryDirectory() as folder, chdir(folder):
        Path("brief.yaml").write_text("extends: classic\nclock: {quarter_minutes: 1}\n")
        Path("goals.yaml").write_text(json.dumps(GOALS))
        return {
            *(f"python {line}" for line in python_names()),
            *commands("command gridiron", typer.main.get_command(app)),
            *(f"output {line}" for line in outputs()),
            *(f"name {line}" for line in built_in_names()),
            *(f"stored {line}" for line in stored_words()),
        }
