import os
import subprocess
import sys

import pytest

import gridiron.rules
from gridiron import __version__
from gridiron.cli import main, opening


def status_of(*arguments):
    with pytest.raises(SystemExit) as stop:
        main(arguments)
    return stop.value.code


def fail_with(monkeypatch, error):
    def fail():
        raise error

    monkeypatch.setattr(gridiron.rules, "list_rules", fail)


def test_no_command_opens_the_window(monkeypatch):
    opened = []
    monkeypatch.setattr(opening, "open_window", lambda: opened.append(True))
    assert (status_of(), status_of("rules", "list")) == (0, 0)
    assert opened == [True]


def test_version(capsys):
    assert status_of("--version") == 0
    assert capsys.readouterr().out == f"gridiron {__version__}\n"


@pytest.mark.parametrize(
    "arguments", [["[/red]"], ["rules", "show", "--[/red]"], ["rules", "show", "--set", "[/red]=1"]]
)
def test_bad_input_is_quoted_as_typed_on_standard_error(capsys, arguments):
    assert status_of(*arguments) == 2
    out, err = capsys.readouterr()
    assert out == ""
    assert "[/red]" in err


def test_a_file_that_cannot_be_used_is_bad_input(monkeypatch, capsys):
    fail_with(monkeypatch, PermissionError(13, "Permission denied", "out.csv"))
    assert status_of("rules", "list") == 2
    assert capsys.readouterr().err == "out.csv: Permission denied\n"


def test_ctrl_c_exits_with_130(monkeypatch):
    fail_with(monkeypatch, KeyboardInterrupt())
    assert status_of("rules", "list") == 130


@pytest.mark.parametrize("arguments", [["rules", "show"], ["--version"]])
def test_a_closed_pipe_ends_quietly(arguments):
    reader, writer = os.pipe()
    os.close(reader)
    command = [sys.executable, "-m", "gridiron", *arguments]
    done = subprocess.run(command, stdout=writer, stderr=subprocess.PIPE, check=False)
    os.close(writer)
    assert (done.returncode, done.stderr) == (0, b"")


def test_the_rules_command_loads_no_heavy_library():
    command = [sys.executable, "-X", "importtime", "-m", "gridiron", "rules", "list"]
    log = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    loaded = {line.rpartition("|")[2].strip() for line in log.splitlines()}
    assert "pydantic" in loaded
    assert not loaded & {"numba", "numpy", "scipy", "matplotlib", "pygame"}
