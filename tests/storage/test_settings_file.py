import json

import pytest

from gridiron.errors import InputError
from gridiron.storage.settings import Settings
from gridiron.storage.settings_file import SettingsFile


def store(home, content):
    home.mkdir(exist_ok=True)
    (home / "settings.json").write_bytes(content)


def opened():
    file = SettingsFile({"deck": ("broadcast", "contrast")})
    file.load()
    return file


def test_nothing_is_written_until_something_changes(home):
    file = opened()
    file.save()
    assert file.settings == Settings()
    assert not home.exists()


@pytest.mark.parametrize(
    "wrong",
    [
        {"deck": "gone"},
        {"deck": []},
        {"animation": "warp"},
        {"volume": 101},
        {"volume": True},
        {"volume": 3.5},
        {"muted": "yes"},
        {"sky": None},
        {"unheard_of": 1},
    ],
)
def test_an_unknown_value_falls_back_and_the_rest_are_kept(home, wrong):
    store(home, json.dumps({"format": 1, "hints": False, **wrong}).encode())
    assert opened().settings == Settings(hints=False)


@pytest.mark.parametrize(
    "content", [b"", b"{", b"[]", b'{"format":"1"}', b"\xff\xfe\0", b"[" * 9999]
)
def test_a_damaged_file_is_reported_once_and_kept(home, content):
    store(home, content)
    with pytest.raises(InputError, match=r"settings\.json is damaged.*kept as settings-damaged-1"):
        opened()
    assert (home / "settings-damaged-1.json").read_bytes() == content
    assert opened().settings == Settings()


def test_a_newer_file_is_never_written_over(home):
    content = b'{"format": 99, "volume": 5}'
    store(home, content)
    file = SettingsFile()
    file.settings.muted = True
    for use in (file.load, file.save):
        with pytest.raises(InputError, match="newer version"):
            use()
    assert (home / "settings.json").read_bytes() == content


def test_two_copies_keep_each_others_changes():
    one, other = opened(), opened()
    one.settings.volume = 10
    other.settings.deck = "contrast"
    one.save()
    other.save()
    assert opened().settings == Settings(deck="contrast", volume=10)


def test_a_change_that_could_not_be_written_is_written_later(home):
    home.write_text("in the way")
    file = opened()
    file.settings.volume = 10
    with pytest.raises(InputError, match="cannot be written: a file is in the way"):
        file.save()
    home.unlink()
    file.save()
    assert opened().settings.volume == 10
