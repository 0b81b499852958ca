"""The commands on Windows, each in a process of its own. `tests/windows/run` runs this."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

GRIDIRON = (sys.executable, "-m", "gridiron")
SHARE = Path(r"\\gridiron-test\share")
FEW = ("--games", 20, "--no-compile")
# Only so that a command that hangs fails. It leaves time to compile.
PATIENCE = 900


def run(*arguments, status=0, **environment):
    done = subprocess.run(
        [*GRIDIRON, *map(str, arguments)],
        capture_output=True,
        encoding="utf-8",
        env=os.environ | {"PYTHONIOENCODING": "utf-8"} | environment,
        timeout=PATIENCE,
    )
    assert done.returncode == status and "Traceback" not in done.stderr, done.stderr
    return done


def metrics(*options, **environment):
    printed = run("simulate", "--games", 20, "--json", *options, **environment).stdout
    return json.loads(printed)["metrics"]


def test_simulate_gives_the_same_figures_compiled_interpreted_and_with_numba_off():
    assert metrics() == metrics("--no-compile") == metrics(NUMBA_DISABLE_JIT="1")


@pytest.mark.parametrize("shared", [False, True], ids=["on a drive", "on a network share"])
def test_a_league_plays_a_season_and_is_exported(tmp_path, shared):
    folder = SHARE if shared else tmp_path
    league = folder / "Győr #1.league"
    run("league", "new", league, "--set", "clock.quarter_minutes=1")
    champion = run("league", "sim", league).stdout
    (winner,) = re.findall(r"^Season 1: (\D+) \d", champion)
    run("league", "export", league, folder / "tables")
    _, title = (folder / "tables" / "champions.csv").read_text(encoding="utf-8").splitlines()
    assert winner.endswith(title.split(",")[1])


def test_a_report_whose_table_is_open_in_a_spreadsheet_is_left_whole(tmp_path):
    folder = tmp_path / "out"
    folder.mkdir()

    def contents():
        return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}

    report = ("simulate", "--games", 20, "--report", folder / "r.html")
    run(*report)
    before = contents()
    (table,) = folder.rglob("margins.csv")
    # Like a spreadsheet, Python opens a file so that nobody else can replace it.
    with table.open("rb"):
        refused = run(*report, "--seed", 2, status=2)
    assert "margins.csv" in refused.stderr
    assert {path: contents().get(path) for path in before} == before
    run(*report, "--seed", 2)
    assert table.read_bytes() != before[table]


@pytest.mark.parametrize(
    "command",
    [("simulate", *FEW, "--plays"), ("simulate", *FEW, "--report"), ("league", "new")],
    ids=["plays", "report", "league"],
)
def test_an_unwritable_folder_is_refused(command):
    folder = Path(os.environ["GRIDIRON_TEST_SCRATCH"], "unwritable")
    name = {"--plays": "a.csv", "--report": "a.html", "new": "a.league"}[command[-1]]
    assert "unwritable" in run(*command, folder / name, status=2).stderr
    assert not any(folder.iterdir())


def test_an_unwritable_folder_is_no_place_for_compiled_code():
    folder = Path(os.environ["GRIDIRON_TEST_SCRATCH"], "unwritable")
    asking = "from gridiron.tools.run.loading import can_keep; print(can_keep())"
    environment = os.environ | {"NUMBA_CACHE_DIR": str(folder)}
    said = subprocess.check_output([sys.executable, "-c", asking], env=environment, timeout=120)
    assert said.strip() == b"False"


def test_a_pipe_whose_reader_has_gone_ends_the_command_quietly():
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([*GRIDIRON, "rules", "show"], **pipes) as command:
        command.stdout.close()
        assert (command.stderr.read(), command.wait(PATIENCE)) == (b"", 0)
