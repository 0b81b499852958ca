"""An output replaces only what Gridiron wrote, and leaves no draft behind."""

import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

import gridiron
from gridiron.cli import main
from gridiron.errors import InputError
from gridiron.storage import seals
from gridiron.storage.outputs import streaming, write_together
from gridiron.storage.seals import is_replaceable
from gridiron.teams.storage import builtin_teams, keep_teams, own_file, write_teams
from gridiron.tools.report.sheets import SHEETS
from gridiron.tools.run import simulation
from tests.league.leagues import league_after

SIMULATE = "simulate --rules short.yaml --games 2"
TUNE = "tune goals.yaml --out t.yaml"
posix_only = pytest.mark.skipif(os.name != "posix", reason="They send signals.")


@pytest.fixture(autouse=True)
def run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    Path("short.yaml").write_text("extends: classic\nclock: {quarter_minutes: 1}")
    Path("goals.yaml").write_text(
        "rules: short.yaml\nvary: {points.touchdown: [6, 7]}\ngoals: {points: {at_least: 0.1}}"
    )

    def run(command, status=0):
        with pytest.raises(SystemExit) as stop:
            main(command.split())
        said = capsys.readouterr().err
        assert stop.value.code == status, said
        return said

    return run


def change_a_digit(path):
    written = path.read_bytes()
    path.write_bytes(edited := written.replace(b"1", b"2", 1))
    assert edited != written
    return edited


@pytest.mark.parametrize(
    ("command", "name"),
    [
        (f"{SIMULATE} --plays p.csv", "p.csv"),
        (f"{SIMULATE} --report r.html", "r.html"),
        (f"{SIMULATE} --report r.html", "r-tables/metrics.csv"),
        (TUNE, "t.yaml"),
        ("study --games 400 --out s.md", "s.svg"),
        ("league export a.league out", "out/games.csv"),
        ("teams export mine.yaml", "mine.yaml"),
    ],
)
def test_a_command_runs_twice_but_needs_force_once_its_output_is_edited(run, command, name):
    league_after(1, Path("a.league")).close()
    run(command)
    run(command)
    edited = change_a_digit(path := Path(name))
    said = run(command, status=2)
    assert str(path) in said and "--force" in said and "kept as" not in said
    assert path.read_bytes() == edited
    run(f"{command} --force")
    assert path.read_bytes() != edited
    assert not list(Path().rglob("*.part"))


def test_every_table_of_a_report_is_checked_before_the_work(run):
    run(f"{SIMULATE} --report r.html")
    assert {path.name for path in Path("r-tables").glob("*.csv")} == set(SHEETS)


@pytest.mark.parametrize(
    "write",
    [
        lambda **how: gridiron.save_rules("classic", "out", **how),
        lambda **how: gridiron.simulate("short.yaml", games=1, plays="out", **how),
        lambda **how: gridiron.write_report(gridiron.simulate("short.yaml", games=2), "out", **how),
    ],
)
def test_python_needs_force_as_a_command_does(write):
    write()
    write()
    edited = change_a_digit(Path("out"))
    with pytest.raises(InputError, match="force=True"):
        write()
    assert Path("out").read_bytes() == edited
    write(force=True)
    assert Path("out").read_bytes() != edited


def test_a_sealed_file_is_known_anywhere_until_a_line_is_added(monkeypatch):
    gridiron.save_rules("classic", "a.yaml")
    monkeypatch.setenv("GRIDIRON_HOME", "elsewhere")
    Path("b.yaml").write_bytes(Path("a.yaml").read_bytes())
    assert is_replaceable(Path("b.yaml"))
    Path("b.yaml").write_bytes(Path("a.yaml").read_bytes() + b"# Mine.\n")
    assert not is_replaceable(Path("b.yaml"))


def test_a_table_is_known_by_the_homes_record_or_by_its_attribute(monkeypatch):
    write_together({Path("a.csv"): "1,2\n"})
    Path("copy.csv").write_bytes(b"1,2\n")
    assert is_replaceable(Path("copy.csv"))
    monkeypatch.setenv("GRIDIRON_HOME", "elsewhere")
    assert not is_replaceable(Path("copy.csv"))
    try:
        os.setxattr("copy.csv", "user.trial", b"")
    except (AttributeError, OSError):
        pytest.skip("This disk has no extended attributes.")
    assert is_replaceable(Path("a.csv"))


def test_old_records_are_dropped(home, monkeypatch):
    monkeypatch.setattr(seals, "RECORDS_KEPT", 2)
    for number in range(9):
        write_together({Path(f"{number}.csv"): str(number)})
    assert 2 <= len(list((home / "written").iterdir())) <= 4


def test_two_runs_at_once_keep_their_drafts_and_the_last_to_finish_stands():
    with streaming(path := Path("p.csv")) as first:
        first.write("first")
        with streaming(path) as second:
            second.write("second")
    assert path.read_text() == "first" and is_replaceable(path)


@pytest.fixture
def meanwhile(monkeypatch):
    """Someone saves p.csv and t.yaml once the work has begun."""
    from gridiron.tools.tuning import tuner

    def saving_first(work):
        def working(*given, **named):
            for name in ("p.csv", "t.yaml"):
                Path(name).write_text("mine")
            return work(*given, **named)

        return working

    monkeypatch.setattr(simulation, "simulate", saving_first(simulation.simulate))
    monkeypatch.setattr(tuner, "tune", saving_first(tuner.tune))


@pytest.mark.parametrize(
    ("command", "name", "start"),
    [(f"{SIMULATE} --plays p.csv", "p.csv", "game_id"), (TUNE, "t.yaml", "# Tuned")],
)
def test_a_file_that_appears_during_the_work_is_kept_and_so_is_the_work(
    run, meanwhile, command, name, start
):
    kept = run(command, status=2).partition("kept as ")[2].partition(" instead.")[0]
    assert Path(name).read_text() == "mine"
    assert Path(kept).read_text().startswith(start)


def test_python_still_gets_the_result_when_a_file_appears(meanwhile):
    with pytest.warns(UserWarning, match="p-new-1.csv"):
        assert gridiron.simulate("short.yaml", games=2, plays="p.csv").games == 2
    assert Path("p.csv").read_text() == "mine"


def test_saving_teams_keeps_a_copy_of_a_file_with_someones_notes(home):
    home.mkdir()
    write_teams(own_file(), builtin_teams())
    own_file().write_bytes(noted := own_file().read_bytes() + b"# My notes.\n")
    assert keep_teams(builtin_teams()).read_bytes() == noted


WRITER = """if True:
    import signal, sys, pathlib, gridiron.storage.outputs
    signal.signal(signal.SIGHUP, getattr(signal, sys.argv[1]))
    with gridiron.storage.outputs.streaming(pathlib.Path("p.csv")) as stream:
        stream.write("plays")
        print(flush=True)
        sys.stdin.read()"""


def stopped_by(number, hangup="SIG_DFL"):
    command, pipe = [sys.executable, "-c", WRITER, hangup], subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe) as writer:
        writer.stdout.readline()
        assert list(Path().glob(".*.part"))
        writer.send_signal(number)
    return writer.returncode


@posix_only
@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP"])
def test_a_run_that_is_told_to_end_removes_its_draft(name):
    assert stopped_by(getattr(signal, name)) == -getattr(signal, name)
    assert not list(Path().glob("*p.csv*"))


@posix_only
def test_a_run_under_nohup_outlives_its_terminal():
    assert stopped_by(signal.SIGHUP, hangup="SIG_IGN") == 0
    assert Path("p.csv").read_text() == "plays"


@posix_only
def test_the_draft_of_a_killed_run_is_removed_by_the_next_in_its_folder(run):
    stopped_by(signal.SIGKILL)
    assert list(Path().glob(".*.part"))
    (download := Path(".film.0123abcd.part")).touch()
    run(f"{SIMULATE} --plays other.csv")
    assert list(Path().glob(".*.part")) == [download]
