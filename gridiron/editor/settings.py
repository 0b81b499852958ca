"""The settings that the lab offers. Their ranges and descriptions are the schema's."""

import re
from dataclasses import dataclass, field
from functools import cache, cached_property
from typing import Any

from gridiron.data import DATA
from gridiron.rules.schema import RulesSchema
from gridiron.storage.yaml.expected_types import shapes_at
from gridiron.storage.yaml.reading import read_document

DECIMALS = 4
LINE_LABELS = {"start": "Start", "per_match": "Per match", "after": "After"}
KEY = re.compile(r"\b[a-z]+(\.[a-z0-9_*]+)+|\bper_match\b")


@dataclass(frozen=True)
class EditableSetting:
    key: str
    label: str
    step: float = 1
    # In place of the schema's description, where that is too long for its row.
    note: str = ""
    # For a setting that is not a number or a switch: the values on offer, by what they are called.
    options: dict[str, Any] = field(default_factory=dict, compare=False)

    @cached_property
    def _shapes(self) -> list[dict[str, Any]]:
        """The setting's own shape, and then that of whatever holds it."""
        path = tuple(int(word) if word.isdigit() else word for word in self.key.split("."))
        return [shapes_at(RulesSchema, each)[0] for each in (path, path[:-1])]

    @property
    def description(self) -> str:
        found = (shape["description"] for shape in self._shapes if "description" in shape)
        return self.note or next(found, "")

    @property
    def span(self) -> str:
        shape = self._shapes[0]
        return f"{shape['minimum']:g} to {shape['maximum']:g}"

    def options_with(self, *values: object) -> dict[str, Any]:
        """The options, and any of these values of a rule file's own that are not among them."""
        own = (value for value in values if value not in self.options.values())
        return self.options | {str(value).strip("[]") or "None": value for value in own}

    def stepped(self, value: float, steps: int) -> float:
        """A step that would pass an end stops there, and only the next is refused."""
        shape, moved = self._shapes[0], round(value + steps * self.step, DECIMALS)
        within: float = max(shape["minimum"], min(shape["maximum"], moved))
        return moved if within == value else within


@cache
def line_settings(table: str) -> list[EditableSetting]:
    return [EditableSetting(f"{table}.{part}", label) for part, label in LINE_LABELS.items()]


@cache
def entry_setting(table: str, matches: int) -> EditableSetting:
    return EditableSetting(f"{table}.{matches}", f"{matches} match{'es' * (matches != 1)}")


PAGES = {
    name: tuple(EditableSetting(**setting) for setting in settings)
    for name, settings in read_document(DATA / "rule_lab.yaml").data.items()
}


def in_lab_words(text: str) -> str:
    """A warning's text, with the keys of a rule file put as the lab labels them.

    >>> in_lab_words("Try more cards.wilds, or a lower defense.right_guess.run.")
    'Try more “Wild cards”, or a lower right-guess run table.'
    """
    return KEY.sub(lambda key: _label(key[0]), text)


def _label(key: str) -> str:
    labels = {each.key: each.label for page in PAGES.values() for each in page} | LINE_LABELS
    if key in labels:
        return f"“{labels[key]}”"
    section, *words = key.split(".")
    if section not in ("offense", "defense"):
        return key
    named = [word.replace("_", "-") for word in words if word != "*" and word not in LINE_LABELS]
    return " ".join([*(named or ["CPU"]), _label(words[-1]) if words[-1] in labels else "table"])
