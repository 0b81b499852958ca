"""Pydantic's errors as lines that say where, what is wrong, and what to write."""

from collections.abc import Sequence
from typing import Any

from pydantic import BaseModel
from pydantic_core import ErrorDetails, PydanticCustomError

from gridiron.errors import InputError
from gridiron.storage.spelling import MAX_DIGITS
from gridiron.storage.yaml.document import Document, KeyPath, dotted, nearest, printable, suggestion
from gridiron.storage.yaml.expected_types import keys_at, shapes_at, wanted

MOST_PROBLEMS = 12
CONFLICT = "conflict"
KEY_MARK = "[key]"


def conflict(complaint: str, *keys: str) -> PydanticCustomError:
    """For a validator to raise when dotted `keys` disagree. The one written last is blamed."""
    return PydanticCustomError(CONFLICT, "{complaint}", {"complaint": complaint, "keys": keys})


def describe(value: object) -> str:
    if value is None:
        return "empty"
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, str):
        return f'"{printable(value)}"'
    if isinstance(value, dict | list):
        return f"a {'list' if isinstance(value, list) else 'mapping'} of {len(value)}"
    if isinstance(value, int) and abs(value) >= 10**MAX_DIGITS:
        return f"a number of more than {MAX_DIGITS} digits"
    return printable(str(value))


def explained(
    model: type[BaseModel], document: Document, errors: Sequence[ErrorDetails], under: KeyPath = ()
) -> InputError:
    """One error that lists the problems. `under` is where the model's keys sit in the file."""
    located = [(_path(document.data, error), error) for error in errors]
    parents = {path[:length] for path, _ in located for length in range(len(path))}
    # A union fails once for each member, and only the member of the right kind matters.
    located = [
        (path, error)
        for path, error in located
        if not (path in parents and error["type"].endswith("_type"))
    ]
    located.sort(key=lambda problem: problem[1]["type"] == "missing")
    lines: dict[KeyPath, str] = {}
    misspelt: set[KeyPath] = set()
    for path, error in located:
        if len(lines) == MOST_PROBLEMS:
            return InputError("\n".join([*lines.values(), "There are more problems after these."]))
        if error["type"] == "extra_forbidden":
            misspelt.add((*path[:-1], nearest(str(path[-1]), keys_at(model, path[:-1])) or ""))
        if path not in lines and not (error["type"] == "missing" and path in misspelt):
            lines[path] = _line(model, document, path, error, under)
    return InputError("\n".join(lines.values()))


def _path(data: Any, error: ErrorDetails) -> KeyPath:
    """An error's location, without the names that pydantic adds for a union's members."""
    missing = error["type"] == "missing"
    path: list[str | int] = []
    for part in error["loc"][:-1] if missing else error["loc"]:
        in_list = isinstance(data, list) and isinstance(part, int) and part < len(data)
        if in_list or (isinstance(data, dict) and part in data):
            path.append(part)
            data = data[part]
    return (*path, error["loc"][-1]) if missing else tuple(path)


def _line(
    model: type[BaseModel], document: Document, path: KeyPath, error: ErrorDetails, under: KeyPath
) -> str:
    key = dotted((*under, *path))
    place = document.place(*path[:-1] if error["type"] == "missing" else path)
    if error["type"] == CONFLICT:
        involved = {(*path, *each.split(".")) for each in error["ctx"]["keys"]}
        written = [each for each in document.places if each in involved]
        place = document.place(*written[-1]) if written else place
    if error["type"] in (CONFLICT, "value_error", "assertion_error"):
        reason = str(error.get("ctx", {}).get("error", error["msg"]))
        return f"{place}: {key}: {reason}" if key else f"{place}: {reason}"
    return f"{place}: {key or 'the file'} {_complaint(model, path, error)}"


def _complaint(model: type[BaseModel], path: KeyPath, error: ErrorDetails) -> str:
    if error["type"] == "extra_forbidden":
        return f"is not a setting. {_key_advice(model, path)}"
    if error["loc"] and error["loc"][-1] == KEY_MARK:
        return "is not a usable name. Use lower-case letters, digits and _, starting with a letter."
    shapes = shapes_at(model, path)
    if error["type"] == "missing":
        return f"is missing. It must be {wanted(shapes) or 'given'}."
    if not shapes or error["type"] == "string_pattern_mismatch":
        return f"is wrong: {error['msg']}."
    value = error["input"]
    choices = [str(choice) for shape in shapes for choice in shape.get("enum", ())]
    meant = nearest(value, choices) if isinstance(value, str) else None
    advice = f" Did you mean {meant}?" if meant else ""
    return f"must be {wanted(shapes)}, not {describe(value)}.{advice}"


def _key_advice(model: type[BaseModel], path: KeyPath) -> str:
    word = str(path[-1])
    siblings = keys_at(model, path[:-1])
    if ":" in word:
        return "Put a space after the colon."
    if "." in word and word.partition(".")[0] in siblings:
        return "In a file, nest the keys instead of joining them with dots."
    # A key that is spelt well is often indented badly.
    homes = [(*path[:-1], sibling) for sibling in siblings]
    homes += [path[:length] for length in range(len(path) - 1)]
    found = [home for home in homes if word in keys_at(model, home)]
    if found and not nearest(word, siblings):
        return f"Did you mean {dotted((*found[0], word))}?"
    return suggestion(word, siblings)
