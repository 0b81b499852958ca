"""Laying one document of settings over another."""

from typing import Any

from pydantic import ValidationError

from gridiron.rules.schema import RulesSchema
from gridiron.rules.schema_plays import LineSchema
from gridiron.storage.yaml.document import Document, KeyPath, Place
from gridiron.storage.yaml.messages import CONFLICT, explained

# The number of keys that lead to a yardage table, in each section that has them.
TABLE_DEPTHS: dict[str | int, int] = {"offense": 2, "defense": 3}
LINE_KEYS = frozenset(LineSchema.model_fields)
WHOLE_LINE = frozenset(key for key, field in LineSchema.model_fields.items() if field.is_required())


def is_table(path: KeyPath) -> bool:
    return bool(path) and TABLE_DEPTHS.get(path[0]) == len(path)


def check_layer(layer: Document, under: KeyPath = ()) -> None:
    """Refuse a wrong key, type or range, even one that a later layer would hide."""
    try:
        RulesSchema.model_validate(layer.data)
    except ValidationError as error:
        # The other layers may yet fill a gap or settle a conflict. A list is never filled in.
        errors = [
            each
            for each in error.errors()
            if each["type"] not in ("missing", CONFLICT)
            or any(isinstance(part, int) for part in each["loc"])
        ]
        if errors:
            raise explained(RulesSchema, layer, errors, under) from None


def layered(below: Document, above: Document) -> Document:
    """`above` laid over `below`, changing neither."""
    places = dict(below.places)
    return Document(above.name, _merged(below.data, above.data, (), above, places), places)


def difference(before: dict[str, Any], after: dict[str, Any], path: KeyPath = ()) -> dict[str, Any]:
    """The layer that turns one into the other. A list or a table in it is whole."""
    changes = {}
    for key, value in after.items():
        if value != before.get(key):
            is_section = isinstance(value, dict) and key in before and not is_table((*path, key))
            changes[key] = difference(before[key], value, (*path, key)) if is_section else value
    return changes


def _merged(
    old: Any, new: Any, path: KeyPath, above: Document, places: dict[KeyPath, Place]
) -> Any:
    # Moving a key to the end keeps the places in the order of writing.
    places.pop(path, None)
    places[path] = above.place(*path)
    if isinstance(new, list):
        return [_merged(None, item, (*path, at), above, places) for at, item in enumerate(new)]
    if not isinstance(new, dict):
        return new
    if is_table(path) and new.keys() >= WHOLE_LINE:
        old = None
    elif is_table(path) and isinstance(old, list) and new.keys() <= LINE_KEYS:
        raise above.error(
            path,
            "is a list, so part of a line cannot change it. "
            "Give a whole line, with start and per_match, or a list.",
        )
    merged = dict(old) if isinstance(old, dict) else {}
    for key, item in new.items():
        merged[key] = _merged(merged.get(key), item, (*path, key), above, places)
    return merged
