import json
import os
import signal
import subprocess
import sys
import time

import pytest

from gridiron.cli import main
from gridiron.cli.progress import COMPILE_NOTICE, progress_bar
from gridiron.cli.results import band_ends, figure
from gridiron.tools.metrics.formulas import METRICS, Estimate
from gridiron.tools.run import simulation
from gridiron.tools.run.loading import warm_up
from tests.engine.situations import FROZEN

COMMAND = [sys.executable, "-m", "gridiron", "simulate"]
posix_only = pytest.mark.skipif(os.name != "posix", reason="It sends a signal.")


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        with pytest.raises(SystemExit) as stop:
            main(["simulate", *arguments])
        return stop.value.code, *capsys.readouterr()

    return run


@pytest.fixture
def no_games(monkeypatch):
    monkeypatch.setattr(simulation, "simulate", lambda *_, **__: pytest.fail("Games were played."))


def test_json_is_one_object(run):
    status, out, _ = run("--games", "50", "--seed", "4", "--jobs", "3", "--json")
    result = json.loads(out)
    assert status == 0
    assert list(result.items())[:5] == [
        *[("rules", "classic"), ("difficulty", "veteran"), ("player", "skilled")],
        *[("games", 50), ("seed", 4)],
    ]
    assert list(result["metrics"]["win_rate"]) == ["value", "low", "high"]
    assert list(result["down_distance"][0]) == ["offense", "down", "distance", "snaps"]
    assert list(result["run"]) == ["seconds", "compile_seconds", "jobs", "actions"]
    assert result["run"]["jobs"] == 3


def test_the_table_shows_every_metric_within_80_columns(run):
    kicks = "--set", "points.rouge=1", "--set", "kicks.extra_point_odds=0.9"
    arguments = "--rules", str(FROZEN), "--games", "500", *kicks
    text, metrics = run(*arguments)[1], json.loads(run(*arguments, "--json")[1])["metrics"]
    for name, found in metrics.items():
        (line,) = (line for line in text.splitlines() if line.startswith(METRICS[name].meaning))
        assert figure(name, Estimate(**found)).strip() in line
    assert "Player on offense" in text
    assert "CPU on offense" in text
    assert max(map(len, text.splitlines())) <= 80


def test_figures():
    assert figure("win_rate", Estimate(0.55, 0.54, 0.56)).strip() == "55.0% ±1.0"
    assert figure("points", Estimate(24, None, None)).strip() == "24.00"
    assert figure("points", None).strip() == "-"


@pytest.mark.parametrize(
    ("first_down", "ends"),
    [
        (40, [10, 20, 30, 39, 40, 50]),
        (10, [3, 6, 9, 10, 15, 20]),
        (12, [3, 6, 9, 11, 12, 15]),
        (1, [1]),
        (99, [24, 49, 74, 98]),
    ],
)
def test_bands_of_distance_suit_the_series(first_down, ends):
    assert band_ends(first_down, 100) == ends


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("--games 0", "games must be from 1"),
        ("--jobs 0", "jobs must be from 1"),
        ("--seed -1", "seed must be from 0"),
        (f"--seed {2**63}", "seed must be from 0"),
        ("--player skiled", "Did you mean skilled?"),
        ("--plays gone/plays.csv", "there is no folder gone"),
        ("--plays .", "this is a folder"),
        ("--plays --json", "--plays needs the name of a file"),
        ("--rules classic@rookie", "Give the difficulty on its own"),
    ],
)
def test_bad_values_are_refused_before_any_game(run, no_games, arguments, message):
    status, out, err = run(*arguments.split())
    assert (status, out) == (2, "")
    assert message in err


@pytest.mark.parametrize("target", ["mine.yaml", "./base.yaml"])
def test_plays_never_overwrite_the_rules_in_use(run, no_games, tmp_path, target):
    (tmp_path / "base.yaml").write_text("format: 1\nextends: classic\n")
    (tmp_path / "mine.yaml").write_text("format: 1\nextends: base.yaml\n")
    status, _, err = run("--rules", "mine.yaml", "--plays", target)
    assert status == 2
    assert "one of the inputs" in err
    assert (tmp_path / target).read_text().startswith("format: 1")


def test_plays_replace_another_file_by_force(run, tmp_path):
    (tmp_path / "plays.csv").write_text("old")
    assert run("--games", "2", "--plays", "plays.csv", "--force")[0] == 0
    assert (tmp_path / "plays.csv").read_text().splitlines()[-1].startswith("2,")


def test_no_compile_never_imports_numba():
    command = [sys.executable, "-X", "importtime", *COMMAND[1:], "--games", "1", "--no-compile"]
    log = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    loaded = {line.rpartition("|")[2].strip() for line in log.splitlines()}
    assert "numpy" in loaded
    assert not loaded & {"numba", "llvmlite", "pygame"}


def test_a_second_process_does_not_compile_and_says_nothing_to_a_pipe():
    warm_up()
    done = subprocess.run([*COMMAND, "--games", "9", "--json"], capture_output=True, check=True)
    assert json.loads(done.stdout)["run"]["compile_seconds"] == 0
    assert done.stderr == b""


def test_a_terminal_gets_a_progress_bar_on_standard_error(capsys, monkeypatch):
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    with progress_bar("Playing", 2000) as show:
        show(1500)
    out, err = capsys.readouterr()
    assert out == ""
    assert "1,500 of 2,000" in err


def interrupted(process):
    process.send_signal(signal.SIGINT)
    try:
        return *process.communicate(timeout=20), process.returncode
    finally:
        process.kill()


def start(*arguments):
    return subprocess.Popen(
        [*COMMAND, *arguments],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        # A shell's background jobs ignore Ctrl-C, and so would their children.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )


@posix_only
def test_ctrl_c_while_compiling(tmp_path, monkeypatch):
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path))
    process = start()
    notice = process.stderr.readline()
    assert interrupted(process) == ("", "", 130)
    assert notice == f"{COMPILE_NOTICE}\n"


@posix_only
def test_ctrl_c_while_playing_keeps_the_older_plays(tmp_path):
    warm_up()
    plays = tmp_path / "plays.csv"
    plays.write_text("old")
    process = start("--games", "1000000", "--plays", str(plays), "--force")
    while process.poll() is None and not any(f.stat().st_size for f in tmp_path.glob(".*.part")):
        time.sleep(0.05)
    assert interrupted(process) == ("", "", 130)
    assert list(tmp_path.iterdir()) == [plays]
    assert plays.read_text() == "old"
