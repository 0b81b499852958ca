"""The names that the product offers its users, by the thing that has them."""

import inspect
import json
import re
from collections import defaultdict
from contextlib import chdir
from dataclasses import fields, is_dataclass
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import gymnasium

import gridiron
from gridiron.bots.bot import bot_names
from gridiron.bots.bot_schema import BotSchema
from gridiron.drills.schema import FileSchema
from gridiron.gauntlet.schema import FileSchema as GauntletFile
from gridiron.rl.games import Games
from gridiron.rules.editor_schema import editor_schema
from gridiron.storage.settings import Settings
from gridiron.tools.tuning.task import TaskSchema
from tests.api.outputs import GOALS, outputs, run
from tests.docs.pages import CHECKOUT
from tests.league.leagues import league_after


def _words(value):
    """Every key in plain data, and every text that is one word."""
    if isinstance(value, dict):
        return {*value, *_words(list(value.values()))}
    if isinstance(value, list | tuple):
        return set().union(*map(_words, value))
    return {value} if isinstance(value, str) and " " not in value else set()


def public():
    names = {name: getattr(gridiron, name) for name in gridiron.__all__}
    return names | {name: getattr(gridiron.events, name) for name in gridiron.events.__all__}


def _members(thing, example):
    """The attributes of a class, with the arguments of it and of its methods."""
    if not inspect.isclass(thing):
        return set(inspect.signature(thing).parameters) if callable(thing) else set(dir(thing))
    names = {*dir(thing), *getattr(example, "__dict__", ()), *inspect.get_annotations(thing)}
    names |= {field.name for field in fields(thing)} if is_dataclass(thing) else set()
    for _, method in inspect.getmembers(thing, inspect.isfunction):
        names |= inspect.signature(method).parameters.keys()
    return names


def _python():
    with TemporaryDirectory() as folder, chdir(folder):
        Path("brief.yaml").write_text("extends: classic\nclock: {quarter_minutes: 1}\n")
        game, simulation = gridiron.Game(), gridiron.simulate(games=50)
        compared = gridiron.compare("brief.yaml", "brief.yaml", games=2)
        swept = gridiron.sweep("brief.yaml", {"first_down": [30]}, games=2)
        ranked = gridiron.sensitivity("brief.yaml", only="downs", games=2)
        results = compared, swept, ranked, gridiron.audit("brief.yaml", games=2)
        examples = (game, game.view, simulation, *results, gridiron.tune(GOALS))
    of_type = {type(example): example for example in examples}
    found = {name: _members(thing, of_type.get(thing)) for name, thing in public().items()}
    found |= {name: _words(list(table)) for name, table in simulation.distributions.items()}
    return found | {"distributions": set(simulation.distributions), "gridiron": set(public())}


def _environment():
    env = gymnasium.make_vec("Gridiron-v0", compiled=False)
    _, info = env.reset()
    options = {*_members(Games, None), *_members(type(env), env), "reset_mask", "view"}
    names = {*options, *info, "make_vec", *dir(gymnasium.vector)}
    return {"an environment": names, "an observation": set(env.features)}


def _stored():
    """The keys in the sample of each stored file, and a league's tables."""
    samples = CHECKOUT / "tests" / "formats" / "samples"
    found = {it.name: _words(json.loads(it.read_bytes())) for it in samples.glob("*.json")}
    with TemporaryDirectory() as folder, league_after(0, Path(folder, "my.league")) as league:
        found["a league"] = {name for (name,) in league.query("SELECT name FROM sqlite_master")}
    return found


def _data():
    """The words of the files in data/ that users may edit or copy, by file or by folder."""
    found = defaultdict(set)
    for path in (CHECKOUT / "data").rglob("*.yaml"):
        owner = path.relative_to(CHECKOUT / "data").parts[0]
        found[f"data/{owner}"] |= {path.stem, *re.findall(r"[\w-]+", path.read_text("utf-8"))}
    return found


@cache
def offered():
    """Each thing's names: the attributes of "View", the columns of "plays.csv", and so on."""
    printed, tables = outputs()
    return {
        **_python(),
        **{f"{name} --json": _words(value) for name, value in printed.items()},
        **{name: _words(rows) for name, rows in tables.items()},
        "rules show --json": _words(json.loads(run("rules show --json"))),
        "teams list --json": _words(json.loads(run("teams list --json"))),
        "the bots": set(bot_names()),
        "a rule file": _words(editor_schema()),
        "a goals file": _words(TaskSchema.model_json_schema()),
        "a bot file": _words(BotSchema.model_json_schema()),
        "a drill file": _words(FileSchema.model_json_schema()),
        "a Gauntlet file": _words(GauntletFile.model_json_schema()),
        "the settings": _members(Settings, None),
        **_environment(),
        **_stored(),
        **_data(),
    }
