"""The one reader of YAML: rule files, goals and teams as people write them, and our own data."""

import re
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from gridiron.errors import InputError
from gridiron.storage.text import encoding_of, opened
from gridiron.storage.yaml.document import Document, Place
from gridiron.storage.yaml.expected_types import Shape, shapes_at
from gridiron.storage.yaml.messages import describe, explained
from gridiron.storage.yaml.parsing import Bare, Parsed, literal, parse, parse_typed
from gridiron.storage.yaml.values import ValueReader

# The version of rule files. Goals and teams files have their own.
FORMAT = 1
MAX_BYTES = 1_000_000
PLAIN_TEXT = "plain text, in UTF-8"
UNREADABLE = re.compile("^[^#\n\ufffd]*+\ufffd", re.MULTILINE)

Model = TypeVar("Model", bound=BaseModel)


def read_document(path: Path, name: str | None = None) -> Document:
    """Read a file that ships with the game. Messages call it `name`, or else by its path."""
    name = name or str(path)
    return _document(parse(_contents(path, name).decode(errors="replace"), name), name)


def read_written(path: str | Path, model: type[BaseModel]) -> Document:
    """Read a person's file as `model` means it, however it was typed and saved."""
    name = str(path)
    contents = _contents(Path(path), name)
    typed = _document(parse_typed(_decoded(contents, name), name), name)
    return ValueReader(model, typed).document(shapes_at(model, ()))


def read_option(text: str, source: str, model: type[BaseModel], shapes: list[Shape]) -> Any:
    """Read a value from the command line as if a file held it, where `model` has these shapes."""
    value, _ = parse_typed(text, source, numbered=False)
    if isinstance(value, Bare) and literal(value) is None:
        return None
    return ValueReader(model, Document(source, {})).value(value, shapes)


def validated(model: type[Model], document: Document) -> Model:
    """Check a document against a model. The error has a line for each thing that is wrong."""
    try:
        return model.model_validate(document.data)
    except ValidationError as error:
        raise explained(model, document, error.errors()) from None


def check_format(document: Document, newest: int) -> None:
    """A file that names no format is of the first, whatever the newest may be."""
    version = document.data.get("format", 1)
    if type(version) is not int or version < 1:
        raise document.error(("format",), f"must be {newest}, not {describe(version)}.")
    if version > newest:
        raise document.error(
            ("format",),
            f"is {describe(version)}, but this version of Gridiron reads format {newest}. "
            "Upgrade Gridiron.",
        )


def _contents(path: Path, name: str) -> bytes:
    with opened(path, name) as stream:
        contents = stream.read(MAX_BYTES + 1)
    if len(contents) > MAX_BYTES:
        raise InputError(f"{name}: the file is too large. The limit is {MAX_BYTES:,} bytes.")
    return contents


def _decoded(contents: bytes, name: str) -> str:
    text = contents.decode(encoding_of(contents, name, PLAIN_TEXT), errors="replace")
    if lost := UNREADABLE.search(text):
        place = Place(name, text.count("\n", 0, lost.start()) + 1)
        raise InputError(f"{place}: a character is unreadable. Save it as {PLAIN_TEXT}.")
    return text


def _document(parsed: Parsed, name: str) -> Document:
    data, places = parsed
    if data is None:
        raise InputError(f"{name}:1: the file is empty. It needs lines of the form `key: value`.")
    if not isinstance(data, dict):
        raise InputError(
            f"{name}:1: the file must hold lines of the form `key: value`, not {describe(data)}."
        )
    return Document(name, data, places)
