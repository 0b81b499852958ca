"""Pydantic's errors as lines that say where, what is wrong, and what to write."""

from collections.abc import Sequence
from typing import Any

from pydantic import BaseModel
from pydantic_core import ErrorDetails, PydanticCustomError

from gridiron.errors import InputError
from gridiron.storage.spelling import MAX_DIGITS
from gridiron.storage.yaml.document import Document, KeyPath, dotted, nearest, printable, suggestion
from gridiron.storage.yaml.expected_types import keys_at, shapes_at, wanted
from gridiron.storage.yaml.sections import NAME_PATTERN

MOST_PROBLEMS = 12
CONFLICT = "conflict"
KEY_MARK = "[key]"
# How alike two words are when one is surely a slip for the other.
CLOSE = 0.8
NAME_ADVICE = "Use up to 40 lower-case letters, digits and _, starting with a letter."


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
    complaint = _complaint(model, path, error)
    if error["type"] == "extra_forbidden" and (advice := _cut_at_comma(model, document, path)):
        complaint = f"is not a setting. {advice}"
    elif error["type"] == "missing":
        complaint += _misspelt_name(model, document, path)
    return f"{place}: {key or 'the file'} {complaint}"


def _under(document: Document, path: KeyPath) -> Any:
    value: Any = document.data
    for part in path:
        value = value[part]
    return value


def _cut_at_comma(model: type[BaseModel], document: Document, path: KeyPath) -> str | None:
    """In {covers: run, screen}, YAML takes screen for a key with no value."""
    section = _under(document, path[:-1])
    keys = list(section)
    given = [key for key in keys[: keys.index(path[-1])] if section[key] is not None]
    if section[path[-1]] is not None or not given:
        return None
    before = (*path[:-1], given[-1])
    if document.place(*before) != document.place(*path):
        return None
    types = {shape.get("type") for shape in shapes_at(model, before)}
    if "array" in types:
        return f"If it is part of {dotted(before[-1:])}, put the whole list in square brackets."
    if types == {"string"}:
        return f"If it is part of {dotted(before[-1:])}, put the whole text in quotes."
    return None


def _misspelt_name(model: type[BaseModel], document: Document, path: KeyPath) -> str:
    """A change to an entry whose name is misspelt looks like a new entry that lacks a key."""
    for depth, name in enumerate(path[:-1]):
        if isinstance(name, str) and name not in keys_at(model, path[:depth]):
            names = list(_under(document, path[:depth]))
            if meant := nearest(name, names[: names.index(name)]):
                return f" If {printable(name)} is not new, did you mean {printable(meant)}?"
    return ""


def _complaint(model: type[BaseModel], path: KeyPath, error: ErrorDetails) -> str:
    if error["type"] == "extra_forbidden":
        return f"is not a setting. {_key_advice(model, path)}"
    is_name = error.get("ctx", {}).get("pattern") == NAME_PATTERN
    if error["loc"][-1:] == (KEY_MARK,) or (is_name and path[-1:] == (error["input"],)):
        return f"is not a usable name. {NAME_ADVICE}"
    shapes = shapes_at(model, path)
    if is_name:
        return f"has {describe(error['input'])}, which is not a usable name. {NAME_ADVICE}"
    if error["type"] == "missing":
        return f"is missing. It must be {wanted(shapes) or 'given'}."
    if not shapes or error["type"] == "string_pattern_mismatch":
        return f"is wrong: {error['msg']}."
    value = error["input"]
    choices = [str(choice) for shape in shapes for choice in shape.get("enum", ())]
    meant = nearest(value, choices) if isinstance(value, str) else None
    advice = f" Did you mean {meant}?" if meant else _advice_on_twin(model, path, value)
    return f"must be {wanted(shapes)}, not {describe(value)}.{advice}"


def _advice_on_twin(model: type[BaseModel], path: KeyPath, value: Any) -> str:
    """A value may be right for a key that is spelt almost the same, such as `suit` for `suits`."""
    others = [key for key in keys_at(model, path[:-1]) if (key,) != path[-1:]]
    if path and (twin := nearest(str(path[-1]), others, CLOSE)):
        shapes = shapes_at(model, (*path[:-1], twin))
        if any(value in shape.get("enum", ()) for shape in shapes):
            return f" Did you mean the key {twin}?"
    return ""


def _key_advice(model: type[BaseModel], path: KeyPath) -> str:
    word = str(path[-1])
    siblings = keys_at(model, path[:-1])
    if ":" in word:
        return "Put a space after the colon."
    if "." in word and word.partition(".")[0] in siblings:
        return "In a file, nest the keys instead of joining them with dots."
    # A key that is spelt well is often indented badly.
    below = [(*path[:-1], sibling) for sibling in siblings]
    above = [] if nearest(word, siblings) else [path[:length] for length in range(len(path) - 1)]
    if nearest(word, siblings, CLOSE):
        below = []
    found = [home for home in below + above if word in keys_at(model, home)]
    return f"Did you mean {dotted((*found[0], word))}?" if found else suggestion(word, siblings)
