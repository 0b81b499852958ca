"""The one reader of YAML that people write: rule files, tuning goals and bots."""

import codecs
from collections.abc import Iterator
from contextlib import contextmanager
from io import BufferedReader
from pathlib import Path
from typing import TypeVar

from pydantic import BaseModel, ValidationError

from gridiron.errors import InputError
from gridiron.rules.parsing import parse
from gridiron.rules.places import Document
from gridiron.rules.problems import describe, explained

__all__ = [
    "FORMAT",
    "Document",
    "check_format",
    "encoding_of",
    "opened",
    "read_document",
    "validated",
]

FORMAT = 1
MAX_BYTES = 1_000_000
# UTF-32's little-endian mark begins with UTF-16's, so it is tried first.
ENCODINGS = {
    (codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE): "utf-32",
    (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE): "utf-16",
}

Model = TypeVar("Model", bound=BaseModel)


def read_document(path: str | Path, name: str | None = None) -> Document:
    """Read a YAML mapping. Messages call the file `name`, or else by its path."""
    name = name or str(path)
    data, places = parse(_decoded(_contents(Path(path), name), name), name)
    if data is None:
        raise InputError(f"{name}:1: the file is empty. It needs lines of the form `key: value`.")
    if not isinstance(data, dict):
        raise InputError(
            f"{name}:1: the file must hold lines of the form `key: value`, not {describe(data)}."
        )
    document = Document(name, data, places)
    check_format(document)
    return document


def validated(model: type[Model], document: Document) -> Model:
    """Check a document against a model. The error has a line for each thing that is wrong."""
    try:
        return model.model_validate(document.data)
    except ValidationError as error:
        raise explained(model, document, error.errors()) from None


@contextmanager
def opened(path: Path, name: str) -> Iterator[BufferedReader]:
    """A file's bytes. Whatever stops them being read becomes a message."""
    if "\0" in str(path):
        raise InputError(f"{name!r} cannot be the name of a file.")
    try:
        with path.open("rb") as stream:
            yield stream
    except FileNotFoundError:
        raise InputError(f"{name}: there is no such file.") from None
    except OSError as error:
        raise InputError(f"{name}: cannot be read: {error.strerror}.") from None
    except UnicodeEncodeError:
        raise InputError(f"{name!r} cannot be the name of a file.") from None


def _contents(path: Path, name: str) -> bytes:
    with opened(path, name) as stream:
        contents = stream.read(MAX_BYTES + 1)
    if len(contents) > MAX_BYTES:
        raise InputError(f"{name}: the file is too large. The limit is {MAX_BYTES:,} bytes.")
    return contents


def encoding_of(start: bytes) -> str:
    """The encoding that a file's byte-order mark names, or else UTF-8."""
    marked = (encoding for marks, encoding in ENCODINGS.items() if start.startswith(marks))
    return next(marked, "utf-8-sig")


def _decoded(contents: bytes, name: str) -> str:
    try:
        text = contents.decode(encoding_of(contents))
    except UnicodeDecodeError as error:
        line = contents.count(b"\n", 0, error.start) + 1
        raise InputError(f"{name}:{line}: this is not UTF-8 text. Save it as UTF-8.") from None
    if "\0" in text:
        raise InputError(f"{name}:1: this is not UTF-8 text. Save it as UTF-8.")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def check_format(document: Document) -> None:
    version = document.data.get("format", FORMAT)
    if type(version) is not int or version < 1:
        raise document.error(("format",), f"must be {FORMAT}, not {describe(version)}.")
    if version > FORMAT:
        raise document.error(
            ("format",),
            f"is {version}, but this version of Gridiron reads format {FORMAT}. Upgrade Gridiron.",
        )
