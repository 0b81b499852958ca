"""A reader who tries each block of a page in turn, in the current folder."""

import doctest
import json
import re
from contextlib import redirect_stderr, redirect_stdout
from io import StringIO
from pathlib import Path
from tempfile import mkdtemp

import pytest
import yaml

from gridiron.bots.bot import bot_named
from gridiron.cli import main
from gridiron.drills.files import read_rung
from gridiron.gauntlet.files import built_in_content, with_users_file
from gridiron.league.newspaper.patterns import load_patterns
from gridiron.rules import check_rules
from gridiron.story.commentary import load_script
from gridiron.teams.storage import builtin_teams, read_teams, teams_to_values
from gridiron.tools.tuning.task import load_task
from tests.docs import commands

# What a command prints about the machine.
TIMING = re.compile(r"in [\d.]+ s|with \d+ jobs?")


def gridiron(*arguments):
    """Run a command, and return its exit status, its output and its messages."""
    out, err = StringIO(), StringIO()
    with redirect_stdout(out), redirect_stderr(err), pytest.raises(SystemExit) as stop:
        main(list(arguments))
    return stop.value.code or 0, out.getvalue(), err.getvalue()


class Reader:
    """It has a method for each language that a block may be in."""

    def __init__(self):
        self.names = {"__name__": "__main__"}
        self.printed = ""

    def follow(self, block):
        method = getattr(self, f"_{block.language.replace(' ', '_')}", None)
        assert method, f"{block.place}: give it a language that docs/contributing.md lists."
        try:
            method(block)
        except Exception as error:
            error.add_note(f"In the block at {block.place}")
            raise

    def _sh(self, block):
        for words in filter(None, map(commands.words_of, block.text.splitlines())):
            arguments = commands.arguments_of(words)
            if commands.exemption(words):
                if arguments is not None:
                    commands.parse(arguments)
                elif (benchmark := commands.benchmark_of(words)) and benchmark[0] != "--help":
                    commands.parse(benchmark, commands.BENCHMARKS)
                continue
            assert arguments is not None, f"{words}: give NOT_RUN the reason that it cannot run."
            commands.parse(arguments)
            with commands.scaled_down(arguments) as smaller:
                status, out, err = gridiron(*smaller)
            # On so few games, the tuner may miss a goal.
            assert status == 0 or (status == 1 and "tune" in words), (
                f"{words} ends with {status}: {out}{err}"
            )
            if "--json" in arguments:
                self.printed = out

    def _console(self, block):
        """Run each command at full size. It must print what is shown, where `...` is anything."""
        before, *turns = re.split(r"^\$ ", block.text, flags=re.MULTILINE)
        assert turns and not before
        for turn in turns:
            line, _, shown = turn.partition("\n")
            words = commands.words_of(line)
            if words[0] == "cat":
                printed = Path(words[1]).read_text(encoding="utf-8")
            else:
                _, out, err = gridiron(*commands.arguments_of(words))
                printed = out or err
            flags = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
            want, got = (TIMING.sub("", text) for text in (shown, printed))
            assert doctest.OutputChecker().check_output(want, got, flags), f"{line}\n{printed}"

    def _text(self, block):
        """A diagram or a layout, with nothing to run."""
        assert not re.search(r"^(\$ )?gridiron ", block.text, re.MULTILINE), "Use sh or console."

    def _pycon(self, block):
        examples = doctest.DocTestParser().get_doctest(block.text, self.names, block.place, None, 0)
        report = StringIO()
        runner = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS)
        failed, tried = runner.run(examples, out=report.write, clear_globs=False)
        assert tried and not failed, report.getvalue()
        self.names = examples.globs

    def _python(self, block):
        exec(compile(block.text, block.place, "exec"), self.names)

    def _json(self, block):
        """A sketch of what the page's last `--json` command printed, or of a part of that."""
        shown = json.loads(block.text)
        assert any(_sketches(shown, part) for part in _parts(json.loads(self.printed)))

    def _yaml_wrong(self, block):
        """A file with a mistake, for a later command to refuse."""
        Path(block.file_name).write_text(block.text, encoding="utf-8")

    def _yaml(self, block):
        path = Path(block.file_name or "example.yaml")
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(block.text, encoding="utf-8")
        data = yaml.safe_load(block.text)
        if "moments" in data:
            assert any(load_script(_alone(path)).values())
        elif "topics" in data:
            assert any(topic.headlines for topic in load_patterns(_alone(path)).values())
        elif data.keys() & {"rewards", "bosses"}:
            with_users_file(built_in_content(), path)
        elif "teams" in data:
            # A page shows the first few, and the built-in teams make up the number.
            data["teams"] += teams_to_values(builtin_teams())["teams"][len(data["teams"]) :]
            path.write_text(yaml.safe_dump(data), encoding="utf-8")
            read_teams(path)
        elif "drills" in data:
            read_rung(path)
        elif "tactics" in data:
            bot_named(path)
        elif data.keys() & {"goals", "ladder"}:
            if "vary" not in data:
                path.write_text(f"vary: {{first_down: [30, 50]}}\n{block.text}", encoding="utf-8")
            load_task(path)
        else:
            check_rules(path)


def _alone(path):
    """Move a file to a new folder, for a reader of whole folders."""
    folder = Path(mkdtemp(dir=Path.cwd()))
    path.rename(folder / path.name)
    return folder


def _parts(value):
    yield value
    if isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _parts(item)


def _sketches(shown, real):
    """Whether all that is shown is there, with values of the same kind."""
    if isinstance(shown, dict) and isinstance(real, dict):
        return all(key in real and _sketches(item, real[key]) for key, item in shown.items())
    if isinstance(shown, list) and isinstance(real, list):
        return all(any(_sketches(item, each) for each in real) for item in shown)
    return type(shown) is type(real) or shown is None
