"""The cache is tried on a function that compiles in a moment."""

import os
import shutil
from types import SimpleNamespace

import numba
import pytest

from gridiron.cli.progress import UNKEPT_NOTICE, compile_engine
from gridiron.tools.compile import cache
from gridiron.tools.compile.cache import CodeCache
from gridiron.tools.run import loading


def compiles(digest="sources"):
    """Whether it had to compile. Either way the code must run."""
    function = numba.njit(lambda number: number + 1)
    CodeCache(digest).compile(function, numba.int64(numba.int64))
    assert function(2) == 3
    return not function._cache_hits


@pytest.fixture
def folders(tmp_path, monkeypatch):
    both = [tmp_path / "install", tmp_path / "user"]
    monkeypatch.setattr(cache, "folders", lambda: both)
    return both


def test_damaged_code_is_never_run_and_is_compiled_again(folders):
    assert compiles() and not compiles()
    [file] = folders[0].iterdir()
    whole = file.read_bytes()
    flipped = bytearray(whole)
    flipped[len(whole) // 2] ^= 1
    for damaged in (b"", b"garbage", whole[:-1], flipped):
        file.write_bytes(damaged)
        assert CodeCache("sources").read() is None
    assert compiles() and not compiles()


def test_the_code_of_other_sources_is_not_used_even_under_this_name(folders):
    compiles()
    shutil.copy(CodeCache("sources").place(), CodeCache("edited").place())
    assert CodeCache("edited").read() is None


def test_an_install_that_cannot_be_written_falls_back_to_the_users_folder(folders):
    folders[0].write_text("in the way")
    assert compiles() and not compiles()
    assert len(list(folders[1].iterdir())) == 1


def test_with_no_room_it_reads_what_is_there_and_still_compiles_the_rest(folders, monkeypatch):
    compiles()
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=0))
    assert not compiles()
    assert compiles("edited") and CodeCache("edited").read() is None


def test_only_the_newest_files_are_kept(folders):
    for age in range(cache.FILES_KEPT + 4):
        (old := CodeCache(str(age)).place()).touch()
        os.utime(old, (age, age))
    compiles()
    assert len(list(folders[0].iterdir())) == cache.FILES_KEPT
    assert old.exists() and not compiles()


def test_with_nowhere_to_keep_the_code_it_says_so_and_compiles_once(folders, monkeypatch, capsys):
    folders.clear()
    steps = []
    monkeypatch.setattr(loading, "_loaded", {})
    monkeypatch.setattr(loading, "_compile_apart", lambda *_: steps.append("child"))
    monkeypatch.setattr(loading, "_load", lambda *_: steps.append("here"))
    compile_engine()
    assert (steps, capsys.readouterr().err) == (["here"], f"{UNKEPT_NOTICE}\n")


def test_while_one_process_compiles_another_waits(folders, monkeypatch):
    turns = []

    def load(*_):
        turns.append("compiling")
        loading.compile_in_turn(loading.GAMES)

    monkeypatch.setattr(loading, "_load", load)
    monkeypatch.setattr(loading, "TURN_SECONDS", 0)
    loading.compile_in_turn(loading.GAMES)
    assert turns == ["compiling"]
