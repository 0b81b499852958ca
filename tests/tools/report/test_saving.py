import errno
import signal
from contextlib import contextmanager

import pytest

from gridiron.errors import InputError
from gridiron.files import replacing
from gridiron.tools.report import saving


def write(folder, text):
    saving.save(folder / "r.html", text, {"a.csv": text, "b.csv": text})


def contents(folder):
    return {path.name: path.is_file() and path.read_text() for path in folder.rglob("*")}


def at_second_table(monkeypatch, mishap):
    @contextmanager
    def failing(path):
        with replacing(path) as stream:
            if path.name == "b.csv":
                mishap()
            yield stream

    monkeypatch.setattr("gridiron.files.replacing", failing)


def fill_disk():
    raise OSError(errno.ENOSPC, "No space left on device")


def test_folder_of_format_1_is_rewritten_and_keeps_the_users_files(tmp_path):
    mark = "about-these-tables.txt"
    (tmp_path / "r-tables").mkdir()
    for name, text in {
        mark: "Gridiron report tables, format 1.",
        "a.csv": "",
        "c.csv": "mine",
    }.items():
        (tmp_path / "r-tables" / name).write_text(text)
    write(tmp_path, "new")
    assert [contents(tmp_path)[name] for name in ("a.csv", "c.csv")] == ["new", "mine"]


@pytest.mark.parametrize("has_old", [False, True])
def test_full_disk_changes_nothing(tmp_path, monkeypatch, has_old):
    if has_old:
        write(tmp_path, "old")
    before = contents(tmp_path)
    at_second_table(monkeypatch, fill_disk)
    with pytest.raises(InputError, match=r"r\.html cannot be written: no space left"):
        write(tmp_path, "new")
    assert contents(tmp_path) == before


def test_ctrl_c_while_writing_waits_for_a_whole_report(tmp_path, monkeypatch):
    at_second_table(monkeypatch, lambda: signal.raise_signal(signal.SIGINT))
    with pytest.raises(KeyboardInterrupt):
        write(tmp_path, "new")
    assert set(contents(tmp_path).values()) == {"new", saving.MARK_TEXT, False}


def test_name_that_is_not_unicode_is_still_written(tmp_path):
    write(tmp_path, "caf\udce9")
    assert contents(tmp_path)["r.html"] == r"caf\udce9"
