"""Telling an output that is just as Gridiron wrote it from a file that holds someone's work.

A format with comments ends in a seal: a digest of all that is above it. CSV has no comments, so
its digest is recorded in two places, of which either is enough: an extended attribute of the file,
where the system has them, and the name of an empty file in the home's `written` folder. Naming
the record for the contents, and not the path, lets runs share it with no lock.
"""

import hashlib
import os
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

from gridiron.storage.paths import home

SEAL = "Gridiron may replace this file until you edit it. Seal: "
SEAL_LINE = re.compile(rf"(?:# |<!-- ){re.escape(SEAL)}([0-9a-f]+)(?: -->)?\n\Z".encode())
TAIL_BYTES = 200
DIGITS = 24
BLOCK_BYTES = 1 << 20
MARKUP_COMMENT = "<!-- {} -->"
ATTRIBUTE = "user.gridiron.written"
# Past twice this many records, only the newest this many stay.
RECORDS_KEPT = 2_000


def sealed_yaml(text: str) -> str:
    return "".join(_sealed(text, "# {}"))


def sealed_markup(text: str) -> str:
    """HTML, SVG or Markdown with its seal."""
    return "".join(sealed_page(text))


def sealed_page(text: Iterable[str]) -> Iterator[str]:
    """The same a piece at a time, for a page that may be too long to hold whole."""
    return _sealed(text, MARKUP_COMMENT)


def _sealed(text: Iterable[str], comment: str) -> Iterator[str]:
    digest, last = hashlib.sha256(), ""
    for piece in pieces_of(text):
        digest.update(piece.encode(errors="backslashreplace"))
        last = piece[-1:] or last
        yield piece
    line_end = "\n" * (last != "\n")
    digest.update(line_end.encode())
    yield f"{line_end}{comment.format(SEAL + digest.hexdigest()[:DIGITS])}\n"


def pieces_of(text: Iterable[str]) -> Iterable[str]:
    """A string is one piece."""
    return [text] if isinstance(text, str) else text


def is_replaceable(path: Path) -> bool:
    """Whether nobody's work is here: the file is missing, empty, or as Gridiron wrote it."""
    try:
        with path.open("rb") as stream:
            size = stream.seek(0, os.SEEK_END)
            return size == 0 or _has_seal(stream, size) or _is_recorded(stream, size)
    except FileNotFoundError:
        return True


def record(path: Path) -> None:
    """Note that Gridiron wrote these contents. If it cannot, replacing them will take --force."""
    with path.open("rb") as stream:
        size = stream.seek(0, os.SEEK_END)
        if _has_seal(stream, size):
            return
        name = _record_name(stream, size)
    if hasattr(os, "setxattr"):
        with suppress(OSError):
            os.setxattr(path, ATTRIBUTE, name.encode())
    with suppress(OSError):
        _records().mkdir(parents=True, exist_ok=True)
        (_records() / name).touch()
        if len(records := list(_records().glob("*.sha256"))) > 2 * RECORDS_KEPT:
            for old in sorted(records, key=os.path.getmtime)[:-RECORDS_KEPT]:
                old.unlink()


def _has_seal(stream: BinaryIO, size: int) -> bool:
    stream.seek(max(0, size - TAIL_BYTES))
    if not (found := SEAL_LINE.search(stream.read())):
        return False
    stream.seek(0)
    digest, above = hashlib.sha256(), size - len(found[0])
    while block := stream.read(min(BLOCK_BYTES, above - stream.tell())):
        digest.update(block)
    return digest.hexdigest()[:DIGITS] == found[1].decode()


def _is_recorded(stream: BinaryIO, size: int) -> bool:
    names = set()
    with suppress(OSError):
        names |= {each.name for each in _records().glob(f"{size}-*")}
    if hasattr(os, "getxattr"):
        with suppress(OSError):
            names.add(os.getxattr(stream.fileno(), ATTRIBUTE).decode(errors="replace"))
    # A large file of real plays is refused by its size, without being read.
    return bool(names) and _record_name(stream, size) in names


def _record_name(stream: BinaryIO, size: int) -> str:
    stream.seek(0)
    digest = hashlib.sha256()
    while block := stream.read(BLOCK_BYTES):
        digest.update(block)
    return f"{size}-{digest.hexdigest()[:DIGITS]}.sha256"


def _records() -> Path:
    return home() / "written"
