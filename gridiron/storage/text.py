"""A person's file into text: the one step that opens and decodes it, for YAML and CSV alike."""

import sys
from codecs import BOM_UTF16_BE, BOM_UTF16_LE
from collections.abc import Iterator
from contextlib import contextmanager
from io import BufferedReader
from pathlib import Path

from gridiron.errors import InputError

# Unicode, and the code pages that Windows saves in. With DOS's, the old Mac's and the Baltic one on
# offer too, chardet misreads short Western files, such as one whose only accent is in Åland.
ENCODINGS = (
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *("cp1250", "cp1251", "cp1252", "cp1253", "cp1254", "cp1255", "cp1256"),
    *("cp932", "cp949", "gb18030", "big5"),
)


@contextmanager
def opened(path: Path, name: str) -> Iterator[BufferedReader]:
    """A file's bytes. Whatever stops them being read becomes a message."""
    if "\0" in str(path):
        raise InputError(f"{name!r} cannot be the name of a file.")
    # Path("") is ".", so the two cannot be told apart here.
    if not path.parts:
        raise InputError("The name of the file is empty, or just a dot. Name a file.")
    try:
        with path.open("rb") as stream:
            yield stream
    except FileNotFoundError:
        raise InputError(f"{name}: there is no such file.") from None
    except OSError as error:
        raise InputError(f"{name}: cannot be read: {error.strerror}.") from None
    except UnicodeEncodeError:
        raise InputError(f"{name!r} cannot be the name of a file.") from None


def encoding_of(start: bytes, name: str, wanted: str) -> str:
    """The encoding of a file that starts so. If it is not text, it must be saved as `wanted`."""
    # The web edition leaves the detector out, for its size, and reads only Unicode.
    if sys.platform == "emscripten":
        return "utf-16" if start.startswith((BOM_UTF16_LE, BOM_UTF16_BE)) else "utf-8-sig"
    # Imported late, since most runs read only the files that ship with the game.
    import chardet

    found = chardet.detect(start, include_encodings=ENCODINGS, max_bytes=len(start) or 1)
    if not (encoding := found["encoding"]):
        raise InputError(f"{name}:1: this is not text. Save it as {wanted}.")
    # The rest of the file may go beyond ASCII.
    return encoding.replace("ascii", "utf-8")
