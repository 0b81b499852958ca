"""Laying one document of settings over another."""

from typing import Any

from pydantic import ValidationError

from gridiron.errors import InputError
from gridiron.rules.defaults import defaults_at
from gridiron.rules.schema import RulesSchema
from gridiron.rules.schema_plays import LineSchema
from gridiron.storage.yaml.document import Document, KeyPath, Place, dotted
from gridiron.storage.yaml.messages import CONFLICT, explained

# The number of keys that lead to a yardage table, in each section that has them.
TABLE_DEPTHS: dict[str | int, int] = {"offense": 2, "defense": 3}
SWITCHES_OFF = {"calls": "used_by: nobody", "guesses": "used_by: nobody", "perks": "enabled: false"}
LINE_KEYS = frozenset(LineSchema.model_fields)
WHOLE_LINE = frozenset(key for key, field in LineSchema.model_fields.items() if field.is_required())


def is_table(path: KeyPath) -> bool:
    return bool(path) and TABLE_DEPTHS.get(path[0]) == len(path)


def check_layer(layer: Document, under: KeyPath = ()) -> None:
    """Refuse a wrong key, type or range, even one that a later layer would hide."""
    _check_nothing_is_erased(layer, under)
    if isinstance(shifts := layer.data.get("shifts"), dict) and "defense" in shifts:
        raise InputError(
            f"{layer.place('shifts', 'defense')}: {dotted((*under, 'shifts', 'defense'))} is not "
            "a setting. Put right_guess and wrong_guess directly under shifts."
        )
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


def _check_nothing_is_erased(layer: Document, under: KeyPath) -> None:
    for section, switch in SWITCHES_OFF.items():
        entries = layer.data.get(section)
        for name, entry in entries.items() if isinstance(entries, dict) else ():
            if entry is None:
                raise InputError(
                    f"{layer.place(section, name)}: {dotted((*under, section, name))} is empty. "
                    f"Give it its settings or, to switch it off, `{switch}`."
                )


def layered(below: Document, above: Document) -> Document:
    """`above` laid over `below`, changing neither."""
    places = dict(below.places)
    return Document(above.name, _merged(below.data, above.data, (), above, places), places)


def difference(before: dict[str, Any], after: dict[str, Any], path: KeyPath = ()) -> dict[str, Any]:
    """The layer that turns one into the other. A list or a table in it is whole."""
    changes = {}
    # A layer cannot take a key away, but it can give the key its default again.
    lost = {key: defaults_at(path).get(key) for key in before if key not in after}
    for key, value in (after | lost).items():
        if value != before.get(key) and (key in after or key in defaults_at(path)):
            here, old = (*path, key), before.get(key)
            changes[key] = value
            if isinstance(value, dict) and isinstance(old, dict) and not is_table(here):
                changes[key] = difference(old, value, here)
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
