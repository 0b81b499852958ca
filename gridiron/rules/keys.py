"""Dotted keys, with wildcards, and the changes that `--set` makes with them."""

import copy
import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple, Self

from gridiron.errors import InputError
from gridiron.rules.layers import LINE_KEYS, is_table, layered
from gridiron.rules.parsing import MAX_DEPTH, parse, tidy
from gridiron.rules.places import Document, KeyPath, dotted, printable, suggestion

Overrides = Mapping[str, object] | Sequence[str]
# Keys that a file may leave out, and that a wildcard names all the same.
DEFAULTS: dict[str, dict[str, object]] = {
    "per_match": {"after": 0},
    "effect": {"yards": 0},
    "when": {"first_down": False},
}


class Change(NamedTuple):
    key: str
    value: Any
    source: str


class Assignment(str):
    """A KEY=VALUE that came from an option other than `--set`, which its errors must name."""

    option: str

    def __new__(cls, text: str, option: str) -> Self:
        assignment = super().__new__(cls, text)
        assignment.option = option
        return assignment


def changes(overrides: Overrides) -> list[Change]:
    if isinstance(overrides, Mapping):
        return [Change(key, plain(value), "override") for key, value in overrides.items()]
    return [_parsed(text) for text in ([overrides] if isinstance(overrides, str) else overrides)]


def _parsed(text: str) -> Change:
    option = text.option if isinstance(text, Assignment) else "--set"
    source = f"{option} {printable(text)}"
    key, equals, value = text.partition("=")
    if not equals or not key.strip():
        raise InputError(f"{source}: write KEY=VALUE, such as first_down=30.")
    return Change(key.strip(), parse(value, source, numbered=False)[0], source)


def plain(value: Any) -> Any:
    """A value as a file would give it: tuples, NumPy's types and 20.0 become lists and numbers."""
    if type(value) in (int, str, bool):
        return value
    if hasattr(value, "tolist"):
        value = value.tolist()
    if isinstance(value, Mapping):
        return {str(key): plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [plain(item) for item in value]
    return tidy(value) if isinstance(value, float) else value


def children(value: Any) -> dict[Any, Any]:
    """What is under a value, by key or by index."""
    return dict(enumerate(value)) if isinstance(value, list) else _with_defaults(value)


def _with_defaults(value: Any) -> dict[str, Any]:
    if not isinstance(value, dict):
        return {}
    for telltale, defaults in DEFAULTS.items():
        if not isinstance(value.get(telltale, {}), dict):
            return defaults | value
    return value


def found(values: dict[str, Any], key: str, adding: bool = False) -> dict[KeyPath, Any]:
    """The settings that a key names. When `adding`, a key with no wildcard may be a new one."""
    words = key.split(".")
    if not all(words) or len(words) > MAX_DEPTH:
        raise InputError(f"{printable(key)} is not a key. Write one like cards.wilds.")
    reached: dict[KeyPath, Any] = {(): values}
    for depth, word in enumerate(words):
        below = {
            (*path, name): child
            for path, value in reached.items()
            for name, child in _matches(path, value, word)
        }
        if not below:
            path, value = next(iter(reached.items()))
            if adding and "*" not in key and isinstance(value, dict):
                return {(*path, *words[depth:]): None}
            raise InputError(f"{printable(key)} is not a setting. {_advice(reached, word)}")
        reached = below
    return reached


def _matches(path: KeyPath, value: Any, word: str) -> Iterator[tuple[str | int, Any]]:
    if is_table(path) and isinstance(value, list) and word in LINE_KEYS:
        raise InputError(
            f"{dotted(path)} is a list, so it has no {word}. "
            "Give a whole line, with start and per_match, or a list."
        )
    pattern = re.compile(".*".join(map(re.escape, re.split(r"\*+", word))))
    return (
        (name, child) for name, child in children(value).items() if pattern.fullmatch(str(name))
    )


def _advice(reached: dict[KeyPath, Any], word: str) -> str:
    names = [name for value in reached.values() for name in _with_defaults(value)]
    if names:
        return suggestion(word, dict.fromkeys(names))
    path, value = next(iter(reached.items()))
    if isinstance(value, list):
        return f"{dotted(path)} is a list of {len(value)}, numbered from 0."
    return f"{dotted(path)} has no settings under it."


def applied(document: Document, change: Change) -> Document:
    try:
        paths = found(document.data, change.key, adding=True)
    except InputError as error:
        raise InputError(f"{change.source}: {error}") from None
    for path in paths:
        document = layered(document, Document(change.source, _only(document.data, path, change)))
    return document


def _only(old: Any, path: KeyPath, change: Change) -> Any:
    """A layer that holds nothing but the change."""
    if not path:
        return change.value
    if isinstance(path[0], int):
        return _within_list(old, path, change)
    below = old.get(path[0]) if isinstance(old, dict) else None
    return {path[0]: _only(below, path[1:], change)}


def _within_list(old: Any, path: KeyPath, change: Change) -> Any:
    """A list replaces the one below it, so a change to one entry carries the rest along."""
    whole = copy.deepcopy(old)
    parent = whole
    for part in path[:-1]:
        parent = parent[part] if isinstance(part, int) else parent.setdefault(part, {})
    parent[path[-1]] = change.value
    return whole
