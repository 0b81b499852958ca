"""Dotted keys, with wildcards, and the changes that `--set` makes with them."""

import copy
from collections.abc import Mapping, Sequence
from fnmatch import fnmatchcase
from glob import escape
from itertools import takewhile
from typing import Any, NamedTuple, Self

from gridiron.errors import InputError, prefixed
from gridiron.rules.defaults import with_defaults
from gridiron.rules.layers import LINE_KEYS, is_table, layered
from gridiron.rules.schema import RulesSchema
from gridiron.storage.spelling import folded, known_key, tidy
from gridiron.storage.yaml.document import Document, KeyPath, dotted, printable, suggestion
from gridiron.storage.yaml.expected_types import keys_at, shapes_at
from gridiron.storage.yaml.parsing import MAX_DEPTH
from gridiron.storage.yaml.reading import read_option

Overrides = Mapping[str, object] | Sequence[str]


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


def _children(values: dict[str, Any], path: KeyPath, value: Any) -> dict[Any, Any]:
    """What is under a value, by key or by index, with the keys that were left out."""
    if isinstance(value, list):
        return dict(enumerate(value))
    return with_defaults(values, path, value or {}) if isinstance(value, dict | None) else {}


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
            for name, child in _matches(values, path, value, word)
        }
        if not below:
            path, value = next(iter(reached.items()))
            if adding and "*" not in key and isinstance(value, dict):
                for new in words[depth:]:
                    path = (*path, known_key(new, keys_at(RulesSchema, path)))
                return {path: None}
            advice = _advice(values, reached, word)
            raise InputError(f"{printable(key)} is not a setting. {advice}")
        reached = below
    return reached


def _matches(
    values: dict[str, Any], path: KeyPath, value: Any, word: str
) -> list[tuple[str | int, Any]]:
    if is_table(path) and isinstance(value, list) and word in LINE_KEYS:
        raise InputError(
            f"{dotted(path)} is a list, so it has no {word}. "
            "Give a whole line, with start and per_match, or a list."
        )
    if isinstance(value, dict) and value.get(word) is not None:
        return [(word, value[word])]
    children = _children(values, path, value)
    if "*" not in word:
        word = known_key(word, children)
        return [(name, child) for name, child in children.items() if str(name) == word]
    pattern = "*".join(map(escape, word.split("*")))
    # A wildcard switches nothing on: neither a condition that a perk lacks, nor a start.
    return [
        (name, child)
        for name, child in children.items()
        if fnmatchcase(str(name), pattern)
        and child is not None
        and (child or (*path, name) != ("start",))
    ]


def _advice(values: dict[str, Any], reached: dict[KeyPath, Any], word: str) -> str:
    below = (name for path, value in reached.items() for name in _children(values, path, value))
    if names := [name for name in below if isinstance(name, str)]:
        return suggestion(word, dict.fromkeys(names))
    path, value = next(iter(reached.items()))
    if isinstance(value, list):
        return f"{dotted(path)} is a list of {len(value)}, numbered from 0."
    return f"{dotted(path)} {'is empty' if value == {} else 'has no settings under it'}."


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


def _only(values: dict[str, Any], path: KeyPath, value: Any) -> Any:
    """A layer that holds nothing but the change."""
    keys = tuple(takewhile(lambda part: isinstance(part, str), path))
    if keys != path:
        old: Any = values
        for depth, key in enumerate(keys):
            old = _children(values, keys[:depth], old)[key]
        value = _within_list(old, path[len(keys) :], value)
    for key in reversed(keys):
        value = {key: value}
    return value


def _within_list(old: Any, path: KeyPath, value: Any) -> Any:
    """A list replaces the one below it, so a change to one entry carries the rest along."""
    whole = copy.deepcopy(old)
    parent = whole
    for part in path[:-1]:
        parent = parent[part] if isinstance(part, int) else parent.setdefault(part, {})
    parent[path[-1]] = value
    return whole
