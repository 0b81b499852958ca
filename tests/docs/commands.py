"""The manual's command lines: those that the tests cannot run, and smaller forms of the rest."""

import shlex
from contextlib import contextmanager
from importlib import import_module
from pkgutil import iter_modules

import pytest
import typer.main

from gridiron.cli.app import app
from gridiron.tools import tuning
from gridiron.tools.benchmarks.__main__ import app as benchmarks
from tests.brief_practice import shorten_practice

# A command that starts with these words is not run. A `gridiron` command is still parsed.
NOT_RUN = {
    "uv run pytest": "It is these tests.",
    "uv run python": "It is a maintainer's script, which takes minutes or rewrites a file.",
    "python -m gridiron.tools.benchmarks": "It takes minutes. tests/tools/benchmarks runs some.",
    "python docs/examples/train_agent.py": "It needs PyTorch, and trains for minutes.",
    "python tools/release/web.py": "It downloads Pyodide, and .ci/run runs it.",
    "python tools/release/desktop.py": "It takes minutes, and installs packages.",
    "python tools/release/desktop_check.py": "It needs a bundle.",
    "python -m http.server": "It serves until it is stopped.",
    "uv sync": "It installs packages, as .ci/run does.",
    "uv run ruff": ".ci/run runs it.",
    ".ci/run": "It runs these tests.",
    "tests/windows/run": "It needs Wine, and downloads Python for Windows.",
    "python3 -m venv": "It makes an environment.",
    "source .venv/bin/activate": "It enters an environment.",
    "pip install": "It installs packages, as .ci/run does.",
    "dask": "It serves until it is stopped. tests/tools/run/test_cluster.py starts a cluster.",
    "gridiron simulate --games 1000000 --scheduler": "It needs that cluster.",
    "gridiron benchmark": "It takes minutes, and tests/cli has a short run of it.",
    "gridiron study": "It rewrites a page of the manual. tests/tools/study runs it elsewhere.",
}
# Each module of the tuner imports the counts by name, and would keep a cut one if it loaded later.
TUNER = [import_module(it.name) for it in iter_modules(tuning.__path__, f"{tuning.__name__}.")]
TUNER_GAMES = 128
SMALL = {
    "simulate": ["--games", "30"],
    "compare": ["--games", "30"],
    "sweep": ["--games", "30"],
    "audit": ["--games", "8"],
    "sensitivity": ["--games", "30", "--only", "first_down"],
    "gauntlet simulate": ["--runs", "10"],
    # One season would be interpreted, and so slower.
    "league sim": ["--seasons", "2"],
}


def words_of(line):
    return shlex.split(line, comments=True)


def _under(table, words):
    return next((key for key in table if words[: len(key.split())] == key.split()), None)


def exemption(words):
    """The key of NOT_RUN that covers a command, if any."""
    return _under(NOT_RUN, words)


def benchmark_of(words):
    """The arguments of a benchmark, or None for another program."""
    module = "gridiron.tools.benchmarks"
    return words[words.index(module) + 1 :] if module in words else None


def arguments_of(words):
    """The arguments of a `gridiron` command, or None for another program."""
    words = words[2:] if words[:2] == ["uv", "run"] else words
    return words[1:] if words[:1] == ["gridiron"] else None


@contextmanager
def scaled_down(arguments):
    """The arguments for few games. Counts that have no option are cut where they are kept."""
    with pytest.MonkeyPatch.context() as patch:
        shorten_practice(patch)
        for module in TUNER:
            for name, games in vars(module).items():
                if name.endswith("GAMES") and isinstance(games, int):
                    patch.setattr(module, name, min(games, TUNER_GAMES))
        # The last of two options wins.
        yield arguments + SMALL.get(_under(SMALL, arguments), [])


ROOT = typer.main.get_command(app)
BENCHMARKS = typer.main.get_command(benchmarks)


def command_of(arguments, command=ROOT):
    """The subcommand that the first arguments name, and those that are left."""
    while arguments and arguments[0] in getattr(command, "commands", {}):
        command, arguments = command.commands[arguments[0]], arguments[1:]
    return command, arguments


def parse(arguments, root=ROOT):
    """Raise unless the command line would accept these arguments."""
    command, rest = command_of(arguments, root)
    assert not (rest and hasattr(command, "commands") and not rest[0].startswith("-")), rest
    command.make_context("gridiron", list(rest))


def options_of(command):
    """The options of a command and of all its subcommands."""
    own = {name for it in command.params for name in (*it.opts, *it.secondary_opts)}
    own |= {"--help", "-h"}
    return own.union(*map(options_of, getattr(command, "commands", {}).values()))
