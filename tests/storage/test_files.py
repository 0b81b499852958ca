import os
from pathlib import Path

import platformdirs
import pytest

from gridiron.errors import InputError
from gridiron.storage import paths
from gridiron.storage.drafts import replacing
from gridiron.storage.outputs import check_output, write_together
from gridiron.storage.paths import LEAGUE_START


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def no_home(*_):
    raise RuntimeError("could not determine the home directory")


@pytest.mark.parametrize("usual", [no_home, lambda *_: Path("~/.local/share/gridiron")])
def test_a_user_with_no_home_keeps_files_in_the_current_folder(monkeypatch, usual):
    monkeypatch.delenv("GRIDIRON_HOME")
    monkeypatch.setattr(platformdirs, "user_data_path", usual)
    assert paths.home() == Path(".gridiron")


def test_the_window_refuses_a_home_that_cannot_be_looked_into(home):
    from gridiron.ui.launch import run

    # A loop of links stops even the root user, whom no permission does.
    home.symlink_to(home)
    with pytest.raises(InputError, match=r"cannot be opened: .*Set GRIDIRON_HOME"):
        run()


@pytest.mark.parametrize(
    ("name", "content"), [("games.csv", LEAGUE_START + b"..."), ("cut.League", b"SQ")]
)
def test_no_writer_replaces_a_league_even_if_it_is_renamed_or_damaged(name, content):
    Path(name).write_bytes(content)
    Path("link").symlink_to(name)
    for path in Path(name), Path("link"):
        with pytest.raises(PermissionError, match="league"):
            write_together({Path("first"): "", path: "", Path("new/last"): ""}, Path("new"))
    assert sorted(os.listdir()) == sorted([name, "link"])  # noqa: PTH208
    assert Path(name).read_bytes() == content


def test_the_longest_name_can_be_written():
    path = Path("x" * 255)
    check_output(path)
    with replacing(path) as stream:
        stream.write("whole")
    assert path.read_text() == "whole"


def test_a_link_into_a_missing_folder_is_refused():
    Path("link").symlink_to("gone/file")
    with pytest.raises(InputError, match="link: it cannot be written: no such file"):
        check_output(Path("link"))


def test_a_read_only_file_is_not_replaced(monkeypatch):
    Path("kept").touch(0o444)
    monkeypatch.setattr(os, "access", lambda path, _: path.stat().st_mode & 0o200)
    with pytest.raises(InputError, match="kept: it is read-only"):
        check_output(Path("kept"))
