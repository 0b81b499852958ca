"""The share done is tried on an entry point that compiles in a moment."""

import sys
from dataclasses import dataclass

import pytest

from gridiron.cli.progress import COMPILE_NOTICE, compile_engine
from gridiron.tools.compile import cache
from gridiron.tools.compile.records import packed
from gridiron.tools.run import loading


@dataclass
class Drive:
    yards: int


def doubled(yards):
    return 2 * yards


def long_drive(drive: Drive) -> int:
    return doubled(drive.yards)


def longer_drive(drive: Drive) -> int:
    return doubled(drive.yards) + 1


@pytest.fixture(autouse=True)
def nothing_compiled(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "folders", lambda: [tmp_path])
    monkeypatch.setattr(loading, "_loaded", {})


def child_that_reports(monkeypatch, *shares):
    """It writes each share, and waits until its parent has heard it."""
    script = (
        "import pathlib, time\n"
        f"file = pathlib.Path({str(loading._share_file())!r})\n"
        f"for share in {shares}:\n"
        "    file.write_text(str(share))\n"
        "    while not file.with_name(str(share)).exists(): time.sleep(0.01)"
    )
    rising = loading._rising

    def heard(on_compile):
        def tell(share):
            on_compile(share)
            loading._share_file().with_name(str(share)).touch()

        return rising(tell)

    monkeypatch.setattr(loading, "COMPILE", script)
    monkeypatch.setattr(loading, "_rising", heard)
    monkeypatch.setattr(loading, "_load", lambda *_: True)


def test_the_share_rises_with_each_step_of_the_compiler_and_a_second_run_has_none(monkeypatch):
    monkeypatch.setattr(loading, "_compile_apart", lambda *_: None)
    shares, entries = [], [long_drive, longer_drive]
    assert loading.warm_up(shares.append, entries=entries) > 0
    # The start, three functions, and then optimising and emitting each entry point.
    assert (len(set(shares)), shares[0], shares[-1]) == (8, 0, 1)
    assert shares == sorted(shares)
    loading._loaded.clear()
    assert loading.warm_up(pytest.fail, entries=entries) == 0
    assert [loading.call(entry, packed(Drive(40))) for entry in entries] == [80, 81]


def test_a_log_gets_a_line_for_each_quarter_that_the_child_passes(monkeypatch, capsys):
    child_that_reports(monkeypatch, 0.1, 0.26, 0.3, 0.9)
    compile_engine()
    assert capsys.readouterr() == ("", f"{COMPILE_NOTICE}\nCompiled 26%.\nCompiled 90%.\n")


def test_a_terminal_gets_a_bar_in_place_of_those_lines(monkeypatch, capsys):
    child_that_reports(monkeypatch, 0.62)
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    compile_engine()
    shown = capsys.readouterr().err
    assert "62%" in shown and "Compiled" not in shown


def test_the_share_that_a_stopped_compile_left_is_not_shown(monkeypatch):
    child_that_reports(monkeypatch, 0.2)
    loading._share_file().write_text("0.8")
    shares = []
    loading.warm_up(shares.append)
    assert shares == [0, 0.2]
