import errno
import os
import signal
from pathlib import Path

import pytest

from gridiron.errors import InputError
from gridiron.storage.drafts import Draft
from gridiron.storage.seals import sealed_markup
from gridiron.tools.report import saving


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    monkeypatch.setenv("GRIDIRON_HOME", str(tmp_path_factory.mktemp("home")))


def write(folder, text):
    saving.save(folder / "r.html", text, {"a.csv": text, "b.csv": text})


def contents(folder):
    return {path.name: path.is_file() and path.read_text() for path in folder.rglob("*")}


def at_second_table(monkeypatch, mishap):
    flush = Draft.flush

    def failing(draft):
        if draft.target.name == "b.csv":
            mishap()
        flush(draft)

    monkeypatch.setattr(Draft, "flush", failing)


def fill_disk():
    raise OSError(errno.ENOSPC, "No space left on device")


def test_folder_of_format_1_is_rewritten_by_force_and_keeps_the_users_files(tmp_path):
    mark = "about-these-tables.txt"
    (tmp_path / "r-tables").mkdir()
    for name, text in {
        mark: "Gridiron report tables, format 1.",
        "a.csv": "",
        "c.csv": "mine",
    }.items():
        (tmp_path / "r-tables" / name).write_text(text)
    saving.save(tmp_path / "r.html", "new", {"a.csv": "new"}, force=True)
    assert [contents(tmp_path)[name] for name in ("a.csv", "c.csv")] == ["new", "mine"]


@pytest.mark.parametrize("has_old", [False, True])
def test_full_disk_changes_nothing(tmp_path, monkeypatch, has_old):
    if has_old:
        write(tmp_path, "old")
    before = contents(tmp_path)
    at_second_table(monkeypatch, fill_disk)
    with pytest.raises(InputError, match=r"b\.csv cannot be written: no space left"):
        write(tmp_path, "new")
    assert contents(tmp_path) == before


def test_ctrl_c_while_writing_waits_for_a_whole_report(tmp_path, monkeypatch):
    at_second_table(monkeypatch, lambda: signal.raise_signal(signal.SIGINT))
    with pytest.raises(KeyboardInterrupt):
        write(tmp_path, "new")
    assert set(contents(tmp_path).values()) == {
        "new",
        sealed_markup("new"),
        saving.MARK_TEXT,
        False,
    }


@pytest.mark.parametrize("has_links", [True, False])
@pytest.mark.parametrize("held", ["a.csv", "b.csv", "r.html"])
def test_file_open_in_a_spreadsheet_is_named_and_nothing_changes(
    tmp_path, monkeypatch, held, has_links
):
    saving.save(
        tmp_path / "r.html", "old", dict.fromkeys(["a.csv", "b.csv", "tuning_goals.csv"], "old")
    )
    before, replace = contents(tmp_path), Path.replace

    def refuse(*_):
        raise PermissionError(errno.EACCES, "Access is denied")

    monkeypatch.setattr(Path, "replace", lambda a, b: (refuse if b.name == held else replace)(a, b))
    if not has_links:
        monkeypatch.setattr(os, "link", refuse)
    with pytest.raises(InputError, match=f"{held} cannot be written: it is open in another"):
        write(tmp_path, "new")
    assert contents(tmp_path) == before


def test_a_tunings_tables_go_when_another_report_takes_the_folder(tmp_path):
    saving.save(tmp_path / "r.html", "old", {"tuning_goals.csv": "old"})
    write(tmp_path, "new")
    assert "tuning_goals.csv" not in contents(tmp_path)


def test_name_that_is_not_unicode_is_still_written(tmp_path):
    write(tmp_path, "caf\udce9")
    assert contents(tmp_path)["r.html"] == sealed_markup(r"caf\udce9")
