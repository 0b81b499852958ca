"""What the commands print as JSON and write as CSV, from one short run of each.

`python -m tests.api.outputs` writes their fields and columns to outputs.yaml. Run it after adding
one. A line that the run removes or shortens is a broken promise.
"""

import csv
import io
import json
import os
from contextlib import chdir, redirect_stdout, suppress
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

import yaml

from gridiron.cli import main
from tests.league.leagues import league_after

SAMPLE = Path(__file__).with_name("outputs.yaml")
BRIEF = "--set clock.quarter_minutes=1 --games 2"
GOALS = {
    "rules": "brief.yaml",
    "vary": {"defense.right_guess.*.start": [5, 35]},
    "goals": {"win_rate": {"value": 0.6, "within": 0.3}},
    "allow": ["all"],
}
# `rules show` and `teams list` print whole files, whose formats have samples of their own.
COMMANDS = {
    "simulate": f"{BRIEF} --plays plays.csv --report r.html",
    "compare": f"classic classic --set-b first_down=30 {BRIEF}",
    "sweep": f"--vary first_down=30,40 {BRIEF}",
    "sensitivity": f"--only downs --only cards.live_deals --only perks {BRIEF} --report s.html",
    "audit": f"{BRIEF} --report a.html",
    "gauntlet simulate": "--runs 5 --report g.html",
    "tune": "goals.yaml --out tuned.yaml --report t.html",
    "reference": "plays.csv",
    "rules list": "",
    "teams show": "herons",
    "league show": "my.league",
}
# Fields whose keys are the metrics or the user's own, and fields that hold a whole simulation.
KEYED = ("metrics", "difference", "verdicts", "settings", "set", "goals")
SIMULATIONS = ("compare.a", "compare.b", "sweep.points")


def run(command):
    with redirect_stdout(io.StringIO()) as printed, suppress(SystemExit):
        main(command.split())
    return printed.getvalue()


@cache
def outputs():
    """Each command's JSON, and each CSV file's rows."""
    with TemporaryDirectory() as home, chdir(home), patch.dict(os.environ, GRIDIRON_HOME=home):
        Path("brief.yaml").write_text("extends: classic\nclock: {quarter_minutes: 1}\n")
        Path("goals.yaml").write_text(json.dumps(GOALS))
        league_after(18, Path("my.league")).close()
        printed = {name: json.loads(run(f"{name} {it} --json")) for name, it in COMMANDS.items()}
        run("league export my.league .")
        paths = [*Path().glob("*.csv"), *Path("r-tables").glob("*.csv")]
        paths += Path("t-tables").glob("tuning_*.csv")
        paths += Path("a-tables").glob("audit_*.csv")
        paths += Path("s-tables").glob("sensitivity*.csv")
        paths += Path("g-tables").glob("gauntlet_*.csv")
        texts = {path.name: path.read_text(encoding="utf-8-sig") for path in sorted(paths)}
    return printed, {name: list(csv.reader(io.StringIO(text))) for name, text in texts.items()}


def _fields(path, value):
    """The keys of each object, by the path to it."""
    if isinstance(value, list):
        for item in value:
            yield from _fields(path, item)
    elif isinstance(value, dict):
        keyed = path.rpartition(".")[2] in KEYED and path != "sensitivity.settings"
        if not keyed or path == "simulate.metrics":
            yield path, list(value)
        for key, item in value.items():
            # Warnings come and go with the games, and a team is as in a teams file.
            if key not in ("warnings", "team") and path not in SIMULATIONS:
                yield from _fields(f"{path}.{'*' if keyed else key}", item)


def fields_and_columns():
    printed, tables = outputs()
    fields = {path: keys for name, it in printed.items() for path, keys in _fields(name, it)}
    return {"json": fields, "csv": {name: rows[0] for name, rows in tables.items()}}


if __name__ == "__main__":
    text = yaml.safe_dump(fields_and_columns(), default_flow_style=None, sort_keys=False, width=96)
    SAMPLE.write_text(f"# Written by `python -m tests.api.outputs`.\n{text}", encoding="utf-8")
