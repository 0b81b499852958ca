"""A file that cannot be imported gets a message, and changes nothing."""

import io
import json
import random
import zipfile
from pathlib import Path

import pytest

from gridiron.backup import archive
from gridiron.cli import main
from gridiron.errors import InputError


def zipped(files, listed=None, format=1, method=zipfile.ZIP_DEFLATED):
    listing = {"format": format, "files": dict.fromkeys(files if listed is None else listed, 0)}
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w", method) as made:
        for name, content in {archive.LIST: json.dumps(listing), **files}.items():
            made.writestr(name, content)
    return stream.getvalue()


def refusal(place, content):
    place.write("rules/mine.yaml", "ours")
    before = sorted(place.folder.parent.rglob("*")), place.everything()
    with pytest.raises(InputError, match=r"Nothing was changed\.$") as caught:
        place.take(content)
    assert (sorted(place.folder.parent.rglob("*")), place.everything()) == before
    return str(caught.value)


GOOD = {"rules/a.yaml": "extends: classic"}


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b"", "b.zip is not a Gridiron backup"),
        (b"SQLite format 3\0", "is not a Gridiron backup"),
        (zipped(GOOD).replace(b"gridiron-backup", b"holiday-picture"), "not a Gridiron backup"),
        (zipped(GOOD)[:-30], "is damaged, or was cut short"),
        (zipped(GOOD, method=0).replace(b"classic", b"clessic"), "is damaged"),
        (zipped(GOOD, [*GOOD, "stars.json"]), "is damaged: 'stars.json' is missing"),
        (zipped(GOOD, method=zipfile.ZIP_BZIP2), "compressed in an unknown way"),
        (zipped({"trophies/a.json": ""}, format=99), "is from a newer version of Gridiron"),
    ],
    ids=range(8),
)
def test_a_file_that_is_no_use_is_named_with_the_cause(here, content, words):
    assert words in refusal(here, content)


@pytest.mark.parametrize(
    "name",
    [
        *("../a.yaml", "rules/../../a.yaml", "rules/..\\..\\a.yaml", "rules/.. /a.yaml"),
        *("C:/a.yaml", "rules/C:a.yaml", "rules/nul.yaml", "rules//a.yaml", "{outside}/a.yaml"),
        *("written/a.json", "rules/a.py", f"rules/{'a' * 300}.yaml"),
    ],
    ids=lambda name: name[:20],
)
def test_a_path_that_leaves_the_home_folder_or_is_not_gridirons_is_refused(here, name, tmp_path):
    content = zipped(GOOD | {name.format(outside=tmp_path): ""})
    assert "is not a place for Gridiron's files" in refusal(here, content)


@pytest.mark.parametrize(
    ("limit", "most"), [("MOST_BYTES", 200), ("MOST_UNPACKED", 9_000), ("MOST_FILES", 1)]
)
def test_what_is_too_large_to_import_is_not_exported_either(here, there, monkeypatch, limit, most):
    there.write("rules/a.yaml", " " * 5_000), there.write("rules/b.yaml", " " * 5_000)
    content = there.export()
    monkeypatch.setattr(archive, limit, most)
    assert "is too large: the limit is" in refusal(here, content)
    with pytest.raises(InputError, match="The backup is too large"):
        there.export()


def test_a_backup_with_any_byte_changed_is_refused_or_unharmed(there):
    there.write("rules/a.yaml", "extends: classic"), there.write("stars.json", "{}")
    content, dice = there.export(), random.Random(1)
    whole = archive.unpacked(content)
    for at in range(len(content)):
        spoilt = bytearray(content)
        spoilt[at] ^= dice.randrange(1, 256)
        try:
            assert archive.unpacked(bytes(spoilt)) == whole
        except archive.RefusalError as error:
            assert "damaged" in str(error) or "not a " in str(error) or "too large" in str(error)


def test_a_backup_that_safari_unzipped_and_the_finder_zipped_again_is_imported(here):
    stream = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(zipped(GOOD))) as old, zipfile.ZipFile(stream, "w") as new:
        for litter in ("b/", "b/.DS_Store", f"__MACOSX/b/._{archive.LIST}"):
            new.writestr(litter, "")
        for name in old.namelist():
            new.writestr(f"b/{name}", old.read(name))
    assert here.take(stream.getvalue()) == "Imported 1 rule file."


def test_a_file_in_the_way_of_one_folder_undoes_the_others(here):
    here.write("teams", "")
    assert "a file is in the way" in refusal(
        here, zipped({"drills/a.yaml": "", "teams/a.yaml": ""})
    )


def test_a_failure_at_the_last_file_puts_back_those_that_were_replaced(here, monkeypatch):
    def replace(draft, path, usual=Path.replace):
        if path.name == "teams.yaml":
            raise OSError(28, "No space left on device")
        return usual(draft, path)

    here.write("stars.json", '{"format": 1, "stars": {"a": 1}}')
    monkeypatch.setattr(Path, "replace", replace)
    content = zipped({"stars.json": '{"format": 1, "stars": {"a": 3}}', "teams.yaml": ""})
    assert "no space left" in refusal(here, content)


def test_the_commands_carry_a_file_over_and_never_replace_a_backup_unasked(
    here, there, tmp_path, capsys, monkeypatch
):
    def run(*arguments):
        with pytest.raises(SystemExit) as stop:
            main(["backup", *arguments])
        return stop.value.code, "".join(capsys.readouterr())

    monkeypatch.chdir(tmp_path)
    there.write("rules/a.yaml", "theirs")
    there.visit()
    assert run("export", "b.zip") == (0, "Wrote b.zip. It holds 1 rule file.\n")
    assert (run("export", "b.zip")[0], run("export", "b.zip", "--force")[0]) == (2, 0)
    here.visit()
    assert run("import", "c.zip") == (2, "c.zip: there is no such file.\n")
    assert run("import", "b.zip") == (0, "Imported 1 rule file.\n")
    assert (here.folder / "rules/a.yaml").read_text() == "theirs"
