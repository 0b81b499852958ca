"""YAML text into plain data, refusing whatever could be read in two ways.

The data is built from the parser's events, which carry line numbers and let us stop before a
deep or self-multiplying file has cost anything.
"""

import math
import re
from collections.abc import Iterator
from typing import Any

import yaml

from gridiron.errors import InputError
from gridiron.rules.places import KeyPath, Place, dotted, printable

LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
MAX_DEPTH = 24
MAX_VALUES = 50_000
MAX_DIGITS = 40
# Past this, a float no longer holds every whole number.
EXACT_FLOAT = 2**53
MERGE_KEY = "<<"
WORDS = {"": None, "~": None, "null": None, "true": True, "false": False}
NUMBER = re.compile(r"[-+]?(\d+(_\d+)*(\.\d*)?|\.\d+)([eE][-+]?\d+)?", re.ASCII)
LEADING_ZERO = re.compile(r"[-+]?0[0-9_]+")
ODD_SPACE = re.compile(r"[^\S \t]")
CONTROL = re.compile("[^\t\n\r\x20-\x7e\xa0-\u2027\u202a-\ud7ff\ue000-\ufffd\U00010000-\U0010ffff]")


def tidy(number: float) -> int | float:
    """20.0 and 1e5 are whole numbers, however they were written."""
    return int(number) if number.is_integer() and abs(number) < EXACT_FLOAT else number


def parse(text: str, source: str, numbered: bool = True) -> tuple[Any, dict[KeyPath, Place]]:
    """The value in `text`, and the place of each key. An option's text is not `numbered`."""
    builder = _Builder(text, source, numbered)
    return builder.build(), builder.places


class _Builder:
    def __init__(self, text: str, source: str, numbered: bool) -> None:
        self.text = text
        self.source = source
        self.numbered = numbered
        self.places: dict[KeyPath, Place] = {}
        self.anchors: dict[str, Any] = {}
        self.values = 0
        self.line = 1
        self.events: Iterator[yaml.Event] = yaml.parse(text, Loader=LOADER)

    def build(self) -> Any:
        if stray := CONTROL.search(self.text):
            self.line = self.text.count("\n", 0, stray.start()) + 1
            raise self.error(f"the character {printable(stray[0])} is not allowed. Remove it.")
        try:
            self.advance()
            if isinstance(self.advance(), yaml.StreamEndEvent):
                return None
            value = self.value(self.advance(), ())
            self.advance()
            if not isinstance(self.advance(), yaml.StreamEndEvent):
                raise self.error("a second document starts here. Remove the ---.")
        except yaml.MarkedYAMLError as error:
            raise self.syntax_error(error) from None
        return value

    def advance(self) -> yaml.Event:
        event = next(self.events)
        if event.start_mark is not None:
            self.line = event.start_mark.line + 1
        return event

    def here(self) -> Place:
        return Place(self.source, self.line if self.numbered else None)

    def error(self, complaint: str) -> InputError:
        return InputError(f"{self.here()}: {complaint}")

    def syntax_error(self, error: yaml.MarkedYAMLError) -> InputError:
        lines = self.text.split("\n")
        if error.problem_mark is not None:
            self.line = min(error.problem_mark.line + 1, len(lines))
        if re.match(r" *\t", lines[self.line - 1]):
            return self.error("this line is indented with a tab. Use spaces.")
        # The parser may only stumble on the line after the one with the odd space.
        for line in (self.line, max(1, self.line - 1)):
            if odd := ODD_SPACE.search(lines[line - 1].partition("#")[0]):
                self.line = line
                return self.error(f"{printable(odd[0])} only looks like a space. Type a plain one.")
        context = ""
        if error.context and error.context_mark is not None and self.numbered:
            context = f" {error.context} that starts on line {error.context_mark.line + 1}"
        return self.error(
            f"this is not valid YAML: {error.problem}{context}. "
            "Check the brackets, quotes and indentation."
        )

    def count(self, path: KeyPath) -> None:
        self.values += 1
        if len(path) > MAX_DEPTH:
            raise self.error(f"this is nested more than {MAX_DEPTH} deep.")
        if self.values > MAX_VALUES:
            raise self.error(f"there are more than {MAX_VALUES:,} values, counting aliases.")

    def value(self, event: yaml.Event, path: KeyPath) -> Any:
        self.count(path)
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                name = printable(str(event.anchor))
                raise self.error(f"*{name} needs a finished &{name} above it. If text, quote it.")
            return self.copy(self.anchors[event.anchor], path)
        if tag := getattr(event, "tag", None):
            raise self.error(f"the tag {printable(tag)} is not supported. Remove it.")
        if isinstance(event, yaml.ScalarEvent):
            value = event.value if event.style else self.scalar(event.value, path)
        elif isinstance(event, yaml.SequenceStartEvent):
            value = self.sequence(path)
        else:
            value = self.mapping(path)
        if anchor := getattr(event, "anchor", None):
            self.anchors[anchor] = value
        return value

    def copy(self, value: Any, path: KeyPath) -> Any:
        self.count(path)
        self.places.setdefault(path, self.here())
        if isinstance(value, dict):
            return {key: self.copy(item, (*path, key)) for key, item in value.items()}
        if isinstance(value, list):
            return [self.copy(item, (*path, index)) for index, item in enumerate(value)]
        return value

    def scalar(self, text: str, path: KeyPath) -> Any:
        if text.lower() in WORDS:
            return WORDS[text.lower()]
        if not NUMBER.fullmatch(text):
            return text
        subject = dotted(path) or "the value"
        if len(text) > MAX_DIGITS or not math.isfinite(float(text)):
            raise self.error(f"{subject} is too long a number.")
        if LEADING_ZERO.fullmatch(text):
            raise self.error(f"{subject} is {text}, which may mean octal. Write {int(text)}.")
        return tidy(float(text)) if set(text) & set(".eE") else int(text)

    def sequence(self, path: KeyPath) -> list[Any]:
        items: list[Any] = []
        while not isinstance(event := self.advance(), yaml.SequenceEndEvent):
            self.places[(*path, len(items))] = self.here()
            items.append(self.value(event, (*path, len(items))))
        return items

    def mapping(self, path: KeyPath) -> dict[str, Any]:
        items: dict[str, Any] = {}
        while not isinstance(event := self.advance(), yaml.MappingEndEvent):
            if not isinstance(event, yaml.ScalarEvent):
                raise self.error("a key must be a plain name. If it starts with *, quote it.")
            key = (*path, event.value)
            if event.value in items:
                first = f", first on line {self.places[key].line}" if self.numbered else ""
                raise self.error(f"{dotted(key)} is set twice{first}. Keep one.")
            self.places[key] = self.here()
            items[event.value] = self.value(self.advance(), key)
        shared = items.pop(MERGE_KEY, {})
        if not isinstance(shared, dict):
            raise self.error(f"{MERGE_KEY} takes one alias of a mapping.")
        return shared | items
