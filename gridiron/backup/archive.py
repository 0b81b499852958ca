"""The backup's format: a zip of the home folder's files, with a list of them that has a version."""

import io
import re
import zipfile
import zlib
from collections.abc import Mapping
from fnmatch import fnmatchcase
from pathlib import PurePosixPath
from typing import NamedTuple

from gridiron.errors import InputError
from gridiron.storage.json_files import NEWER, Format, NewerFormatError, part
from gridiron.storage.json_values import DamageError, require

FORMAT = Format(most_bytes=2**25, migrations=[])
LIST = "gridiron-backup.json"
MOST_BYTES = 200_000_000
MOST_UNPACKED = 500_000_000
MOST_FILES = 100_000
# To back up anything else, add a migration too, so that an older release says "newer".
SINGLE_FILES = ("settings*.json", "stars*.json", "teams.yaml")
FOLDERS = (
    *("saves", "results", "replays", "reviews", "leagues", "gauntlet"),
    *("rules", "drills", "teams"),
)
ENDINGS = (".json", ".league", ".yaml", ".yml")
LONGEST_NAME = 240
# What some system refuses in the name of a file or a folder, or takes for a drive or a device.
UNPORTABLE = re.compile(
    r'[\x00-\x1f\ud800-\udfff\\:*?"<>|]|[. ](?=/)'
    r"|(?<=/)(?=(con|prn|aux|nul|com\d|lpt\d) *[./])",
    re.IGNORECASE,
)
LITTER = re.compile(r"^__MACOSX/|(/|^)(\.DS_Store)?$")
# In milliseconds: from 1970 to 2200.
TIMES = range(7_258_000_000_000)
# How a zip starts, and how each line of its directory does.
ZIP_START, ZIP_LINE = b"PK\3\4", b"PK\1\2"
BROKEN_ZIP = (zipfile.BadZipFile, zlib.error, EOFError, OverflowError, RuntimeError, ValueError)


class RefusalError(Exception):
    """Why a backup cannot be used, in words that follow its name."""


class File(NamedTuple):
    content: bytes
    # When it was last written, in milliseconds. The latest save and league are offered first.
    time: int


# By the path from the home folder, with forward slashes.
Files = Mapping[str, File]


def is_backed_up(name: str) -> bool:
    """Whether a backup holds the file at this path from the home folder."""
    folder, *rest = name.split("/")
    if not rest:
        return any(fnmatchcase(name, pattern) for pattern in SINGLE_FILES)
    return (
        folder in FOLDERS
        and all(step and not step.startswith(".") for step in rest)
        and PurePosixPath(name).suffix.lower() in ENDINGS
        and not name.startswith("leagues/deleted/")
    )


def packed(files: Files) -> bytes:
    """Raises InputError rather than make a backup that could not be imported."""
    named = _portable(files)
    listing = FORMAT.text({"files": {name: _in_range(it.time) for name, it in named.items()}})
    stream = io.BytesIO()
    try:
        _check_amount(len(named), sum(len(file.content) for file in named.values()))
        with zipfile.ZipFile(stream, "w") as archive:
            archive.writestr(zipfile.ZipInfo(LIST), listing, zipfile.ZIP_DEFLATED)
            for name, file in named.items():
                archive.writestr(zipfile.ZipInfo(name), file.content, zipfile.ZIP_DEFLATED)
        check_size(stream.tell())
    except RefusalError as error:
        advice = "Move a large league out of the home folder, and copy it yourself."
        raise InputError(f"The backup {error}. {advice}") from None
    return stream.getvalue()


def unpacked(content: bytes) -> Files:
    """Raises RefusalError."""
    check_size(len(content))
    if not content.startswith(ZIP_START) or LIST.encode() not in content:
        raise RefusalError("is not a Gridiron backup")
    # Opening a zip reads its whole directory, which would be slow if it had millions of lines.
    _check_amount(content.count(ZIP_LINE) // 2, 0)
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            return _files_in(archive)
    except NewerFormatError:
        raise RefusalError(f"{NEWER}. Upgrade to import it") from None
    except DamageError as error:
        raise RefusalError(f"is damaged: {error}") from None
    except BROKEN_ZIP:
        raise RefusalError("is damaged, or was cut short. Copy or export it again") from None


def check_size(size: int) -> None:
    if size > MOST_BYTES:
        raise RefusalError(f"is too large: the limit is {MOST_BYTES // 10**6} MB")


def _check_amount(files: int, size: int) -> None:
    if files > MOST_FILES:
        raise RefusalError(f"is too large: the limit is {MOST_FILES:,} files")
    if size > MOST_UNPACKED:
        raise RefusalError(f"is too large: the limit is {MOST_UNPACKED // 10**6} MB when unpacked")


def _entries(archive: zipfile.ZipFile) -> dict[str, zipfile.ZipInfo]:
    """Safari unzips a download. Zipped again, it gains a folder and the Finder's litter."""
    entries = [it for it in archive.infolist() if not LITTER.search(it.filename)]
    root = next((it.filename for it in entries if it.filename.endswith(f"/{LIST}")), LIST)
    return {it.filename.removeprefix(root.removesuffix(LIST)): it for it in entries}


def _files_in(archive: zipfile.ZipFile) -> Files:
    entries = _entries(archive)
    if (listing := entries.pop(LIST, None)) is None:
        raise RefusalError("is not a Gridiron backup")
    require(listing.file_size <= FORMAT.most_bytes, f"{LIST} is too large")
    times = part(FORMAT.parse(_read(archive, listing)), "files")
    require(isinstance(times, dict), "files is not a mapping")
    _check_amount(len(entries), sum(entry.file_size for entry in entries.values()))
    for name in entries | times:
        shown = ascii(name[:80])
        if len(name) > LONGEST_NAME or UNPORTABLE.search(name) or not is_backed_up(name):
            raise RefusalError(f"holds {shown}, which is not a place for Gridiron's files")
        require(name in entries, f"{shown} is missing")
        require(type(times.get(name)) is int and times[name] in TIMES, f"{shown} has no time")
    return {name: File(_read(archive, entry), times[name]) for name, entry in entries.items()}


def _read(archive: zipfile.ZipFile, entry: zipfile.ZipInfo) -> bytes:
    """No more is unpacked than the size that was checked, which only these methods can promise."""
    usual = entry.compress_type in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
    require(usual, "it is compressed in an unknown way")
    with archive.open(entry) as stream:
        return stream.read(entry.file_size + 1)


def _portable(files: Files) -> Files:
    """With names that every system can store. Only a name that the user chose can need a change."""
    named: dict[str, File] = {}
    for name, file in sorted(files.items()):
        plain = UNPORTABLE.sub("_", name)
        while plain in named or (plain != name and plain in files):
            plain = str((path := PurePosixPath(plain)).with_stem(f"{path.stem}_"))
        if len(plain) > LONGEST_NAME:
            raise InputError(f"{name} has too long a path for a backup. Give it a shorter name.")
        named[plain] = file
    return named


def _in_range(time: int) -> int:
    return max(TIMES[0], min(time, TIMES[-1]))
