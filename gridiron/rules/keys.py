"""Dotted keys, with wildcards, and the changes that `--set` makes with them."""

import copy
from collections.abc import Iterator, Mapping, Sequence
from fnmatch import fnmatchcase
from glob import escape
from typing import Any, NamedTuple, Self

from gridiron.errors import InputError, prefixed
from gridiron.rules.layers import LINE_KEYS, is_table, layered
from gridiron.rules.schema import RulesSchema
from gridiron.storage.spelling import folded, tidy
from gridiron.storage.yaml.document import Document, KeyPath, dotted, printable, suggestion
from gridiron.storage.yaml.expected_types import shapes_at
from gridiron.storage.yaml.parsing import MAX_DEPTH
from gridiron.storage.yaml.reading import read_option

Overrides = Mapping[str, object] | Sequence[str]
# Keys that a file may leave out, and that a wildcard names all the same.
DEFAULTS: dict[str, dict[str, object]] = {
    "per_match": {"after": 0},
    "effect": {"yards": 0},
    "by": {"first_down": False},
}


class Change(NamedTuple):
    key: str
    value: Any
    source: str
    # Whether the value is still an option's text, whose meaning depends on the setting.
    typed: bool = False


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
    return Change(key.strip(), value, source, typed=True)


def listed_values(values: dict[str, Any], key: str, text: str, source: str) -> list[Any]:
    """The V1,V2,... of an option. With decimal commas they are `0,5;0,4` or `0,5, 0,4`."""
    listed = text.strip().removeprefix("[").removesuffix("]")
    if ";" not in listed and ", " not in listed:
        listed = listed.replace(",", ", ")
    setting = {"anyOf": shapes_at(RulesSchema, _named(values, key, source)[0])}
    read = read_option(f"[{listed}]", source, RulesSchema, [{"type": "array", "items": setting}])
    return read if isinstance(read, list) else [read]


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
    words = [folded(word) for word in key.split(".")]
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
    pattern = "*".join(map(escape, word.split("*")))
    return (
        (name, child) for name, child in children(value).items() if fnmatchcase(str(name), pattern)
    )


def _advice(reached: dict[KeyPath, Any], word: str) -> str:
    names = [name for value in reached.values() for name in _with_defaults(value)]
    if names:
        return suggestion(word, dict.fromkeys(names))
    path, value = next(iter(reached.items()))
    if isinstance(value, list):
        return f"{dotted(path)} is a list of {len(value)}, numbered from 0."
    return f"{dotted(path)} has no settings under it."


def _named(values: dict[str, Any], key: str, source: str, adding: bool = False) -> list[KeyPath]:
    with prefixed(f"{source}: "):
        return list(found(values, key, adding))


def applied(document: Document, change: Change) -> Document:
    for path in _named(document.data, change.key, change.source, adding=True):
        value = change.value
        if change.typed:
            value = read_option(value, change.source, RulesSchema, shapes_at(RulesSchema, path))
        document = layered(document, Document(change.source, _only(document.data, path, value)))
    return document


def _only(old: Any, path: KeyPath, value: Any) -> Any:
    """A layer that holds nothing but the change."""
    if not path:
        return value
    if isinstance(path[0], int):
        return _within_list(old, path, value)
    below = old.get(path[0]) if isinstance(old, dict) else None
    return {path[0]: _only(below, path[1:], value)}


def _within_list(old: Any, path: KeyPath, value: Any) -> Any:
    """A list replaces the one below it, so a change to one entry carries the rest along."""
    whole = copy.deepcopy(old)
    parent = whole
    for part in path[:-1]:
        parent = parent[part] if isinstance(part, int) else parent.setdefault(part, {})
    parent[path[-1]] = value
    return whole
