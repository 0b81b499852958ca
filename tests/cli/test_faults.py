"""Full disks, closed pipes and terminals. /dev/full passes every check, and then takes nothing."""

import errno
import io
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from gridiron.cli import main
from gridiron.rules import load_rules

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="They use Linux's devices.")

GRIDIRON = [sys.executable, "-m", "gridiron"]
SIMULATE = "simulate --rules short.yaml --games 3 --json"
TUNE = "tune goals.yaml --json --out"


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    Path("short.yaml").write_text("extends: classic\nclock: {quarter_minutes: 1}")
    Path("goals.yaml").write_text(
        "rules: short.yaml\nvary: {points.touchdown: [6, 7]}\ngoals: {points: {at_least: 500}}"
    )

    def run(command, *more, **streams):
        with monkeypatch.context() as patch, pytest.raises(SystemExit) as stop:
            for name, stream in streams.items():
                patch.setattr(sys, name, stream)
            main([*command.split(), *more])
        return stop.value.code, *capsys.readouterr()

    return run


@pytest.fixture
def full():
    with Path("/dev/full").open("w") as stream:
        yield stream


@pytest.fixture
def closed_pipe():
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer, "w") as stream:
        yield stream


def rescued(err):
    return Path(err.partition("It is kept as ")[2].partition(" instead.")[0])


def test_a_tuning_that_cannot_be_written_is_printed_and_kept_elsewhere(run):
    status, out, err = run(TUNE, "/dev/full")
    assert status == 2 and "/dev/full cannot be written: no space left on device." in err
    assert json.loads(out)["out"] == str(rescued(err))
    tuned = load_rules(rescued(err))
    assert (tuned.value("points.touchdown"), tuned.value("clock.quarter_minutes")) == (7, 1)


def test_a_report_that_cannot_be_written_is_kept_though_home_fails_too(run, home, monkeypatch):
    home.write_text("in the way")
    monkeypatch.setattr("tempfile.tempdir", str(Path.cwd()))
    status, out, err = run(SIMULATE, "--report", "/dev/full")
    assert (status, json.loads(out)["games"]) == (2, 3)
    assert "</html>" in rescued(err).read_text()


@pytest.mark.parametrize("games", ["1", "300"])
def test_plays_that_cannot_be_written_stop_the_run_with_the_reason(run, games):
    said = "/dev/full cannot be written: no space left on device.\n"
    status, out, err = run(SIMULATE, "--games", games, "--plays", "/dev/full")
    assert (status, out) == (2, "") and err.endswith(said)


def test_a_result_that_cannot_be_printed_is_an_error_and_its_files_are_written(run, full):
    status, _, err = run(TUNE, "tuned.yaml", stdout=full)
    assert status == 2 and "Standard output cannot be written: no space left on device." in err
    assert load_rules("tuned.yaml").value("points.touchdown") == 7


def test_with_nobody_reading_a_tuning_is_still_written_and_has_its_status(run, closed_pipe, full):
    assert run(TUNE, "tuned.yaml", stdout=closed_pipe, stderr=full)[0] == 1
    assert load_rules("tuned.yaml").value("points.touchdown") == 7


class WindowsPipe(io.StringIO):
    def write(self, _):
        raise OSError(errno.EINVAL, "Invalid argument")


def test_a_windows_pipe_whose_reader_has_gone_is_no_fault(run, monkeypatch):
    assert run("rules list", stdout=WindowsPipe()) == (0, "", "")
    monkeypatch.setattr("gridiron.storage.outputs.opened", lambda *_: WindowsPipe())
    monkeypatch.setattr("gridiron.cli.outputs._is_standard_output", lambda _: True)
    assert run("simulate --games 1 --no-compile --plays /dev/null") == (0, "", "")


def test_an_unwritable_folder_on_windows_is_tried_once(run, home, monkeypatch):
    """There `os.access` passes every folder, and `tempfile` takes a refusal for a name in use."""
    from gridiron.tools.compile.cache import CodeCache

    tries = []

    def refusing(usual):
        def attempt(path, *rest, **named):
            if Path(path).absolute().parent == home:
                tries.append(path)
                raise PermissionError(errno.EACCES, "Permission denied")
            return usual(path, *rest, **named)

        return attempt

    home.mkdir()
    monkeypatch.setattr("tempfile.tempdir", str(Path.cwd()))
    monkeypatch.setattr("tempfile._get_candidate_names", lambda: pytest.fail("It would retry."))
    monkeypatch.setattr(Path, "open", refusing(Path.open))
    monkeypatch.setattr(os, "mkdir", refusing(os.mkdir))
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(home))
    assert "permission denied" in run(SIMULATE, "--plays", str(home / "p.csv"))[2]
    assert CodeCache("any").place() is None
    assert len(tries) == 2
    assert rescued(run(TUNE, "/dev/full")[2]).parents[1] == Path.cwd()


def test_a_console_gets_what_it_can_encode(run):
    console = io.TextIOWrapper(io.BytesIO(), "ascii")
    Path("球.yaml").write_text("extends: classic")
    assert run("rules check 球.yaml", stdout=console)[0] == 0
    assert console.buffer.getvalue().startswith(rb"\u7403.yaml is valid")


@pytest.mark.parametrize("exists", [False, True])
def test_a_name_cannot_steer_the_terminal(run, exists):
    name = "\x1b[2J\x1b]0;title\x07\r\x9b[red].yaml"
    if exists:
        Path(name).write_text("extends: classic")
    _, out, err = run("rules check", name)
    assert "[red].yaml" in out + err
    assert (out + err).rstrip("\n").isprintable()


def shell(command):
    script = ["sh", "-c", command.replace("gridiron", '"$@"'), "sh", *GRIDIRON]
    env = os.environ | {"PYTHONDONTWRITEBYTECODE": "1"}
    done = subprocess.run(script, capture_output=True, text=True, check=False, env=env)
    return done.returncode, done.stdout, done.stderr


def test_with_standard_error_closed_no_message_lands_in_the_output():
    assert shell("gridiron --json 2>&-") == (2, "", "")


def test_a_disk_that_is_full_already_is_refused_before_any_game(run):
    status, out, err = shell(f"ulimit -f 0; gridiron {SIMULATE} --plays p.csv")
    assert (status, out, err) == (2, "", "--plays p.csv: it cannot be written: file too large.\n")


def test_plays_may_not_go_where_the_json_does(run):
    status, out, err = shell(f"gridiron {SIMULATE} --plays /dev/stdout")
    assert (status, out) == (2, "") and "the result is printed there" in err


def test_ctrl_c_does_not_wait_for_games_in_play():
    script = """if True:
        import threading, gridiron.rules, gridiron.cli
        def play():
            threading.Thread(target=threading.Event().wait).start()
            raise KeyboardInterrupt
        gridiron.rules.list_rules = play
        gridiron.cli.main()"""
    command = [sys.executable, "-c", script, "rules", "list"]
    assert subprocess.run(command, check=False, timeout=120).returncode == 130
