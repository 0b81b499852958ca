"""YAML text into mappings, lists and text, each key with its line.

The data is built from the parser's events, which carry line numbers and let us stop before a
deep or self-multiplying file has cost anything.
"""

import re
from collections.abc import Callable, Iterator
from typing import Any

import yaml

from gridiron.errors import InputError
from gridiron.storage.spelling import folded, tidy
from gridiron.storage.yaml.document import KeyPath, Place, dotted, printable
from gridiron.storage.yaml.tidying import retyped

LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
MAX_DEPTH = 24
MAX_VALUES = 50_000
MAX_TEXT = 4096
MAX_REPEATED = 500_000
MERGE_KEY = "<<"
TAB_WIDTHS = (2, 4, 8)
# These only say what the schema says already.
HARMLESS_TAG = re.compile("tag:yaml.org,2002:(str|int|float|bool|seq|map)")
WORDS = {"~": None, "null": None, "true": True, "false": False}
NUMBER = re.compile(r"[-+]?(\d{1,15}(\.\d*)?|\.\d+)", re.ASCII)
CONTROL = re.compile("[^\t\n\r\x20-\x7e\xa0-\ud7ff\ue000-\ufffd\U00010000-\U0010ffff]")
TAB_INDENT = re.compile(r"^ *+\t[ \t]*+[^\s#]", re.MULTILINE)
NO_COLON = re.compile(r"\w[^:#]*")

Parsed = tuple[Any, dict[KeyPath, Place]]


class Bare(str):
    """A value without quotes, whose type only a schema can settle."""

    # Whether a comma alone parts it from the entry before it, as in [0,5].
    tight = False


def literal(text: str) -> Any:
    """What a value without quotes looks like."""
    return tidy(float(text)) if NUMBER.fullmatch(text) else WORDS.get(text.lower(), str(text))


def parse(text: str, source: str) -> Parsed:
    """The value in well-formed YAML, and the place of each key."""
    return _Builder(text, source, True, literal).build()


def parse_typed(text: str, source: str, numbered: bool = True) -> Parsed:
    """The same for what a person typed, with values `Bare`. An option is not `numbered`."""
    text = retyped(text)
    tab = TAB_INDENT.search(text)
    # Tabs are taken if it makes no difference how wide they are, or only one width makes sense.
    results, errors = [], []
    for width in TAB_WIDTHS if tab else TAB_WIDTHS[:1]:
        try:
            results.append(_Builder(text.expandtabs(width), source, numbered, Bare).build())
        except InputError as error:
            errors.append(error)
    if results and all(result == results[0] for result in results):
        return results[0]
    if tab and (results or len(set(map(str, errors))) > 1 or re.search("^ ", text, re.MULTILINE)):
        place = Place(source, text.count("\n", 0, tab.start()) + 1 if numbered else None)
        raise InputError(f"{place}: this line is indented with a tab, among spaces. Use spaces.")
    raise errors[0]


class _Builder:
    def __init__(self, text: str, source: str, numbered: bool, bare: Callable[[str], Any]) -> None:
        self.text = text
        self.source = source
        self.numbered = numbered
        self.bare = bare
        self.places: dict[KeyPath, Place] = {}
        self.anchors: dict[str, Any] = {}
        self.values = self.repeated = 0
        self.line = 1
        self.events: Iterator[yaml.Event] = yaml.parse(text, Loader=LOADER)

    def build(self) -> Parsed:
        if stray := CONTROL.search(self.text):
            self.line = self.text.count("\n", 0, stray.start()) + 1
            raise self.error(f"the character {printable(stray[0])} is not allowed. Remove it.")
        value = None
        try:
            self.advance()
            while not isinstance(self.advance(), yaml.StreamEndEvent):
                place, document = self.here(), self.value(self.advance(), ())
                if value is not None and document is not None:
                    raise InputError(f"{place}: a second document starts here. Remove the ---.")
                value = document if value is None else value
                self.advance()
        except yaml.MarkedYAMLError as error:
            raise self.syntax_error(error) from None
        except UnicodeError:
            # The fast parser lets the escapes of a tag through unchecked.
            raise self.error("this is not valid YAML. Quote any text that has a !.") from None
        return value, self.places

    def advance(self) -> yaml.Event:
        event = next(self.events)
        if event.start_mark is not None:
            self.line = event.start_mark.line + 1
        if isinstance(event, yaml.ScalarEvent) and len(event.value) > MAX_TEXT:
            raise self.error(f"this text is longer than {MAX_TEXT:,} characters.")
        return event

    def here(self) -> Place:
        return Place(self.source, self.line if self.numbered else None)

    def error(self, complaint: str) -> InputError:
        return InputError(f"{self.here()}: {complaint}")

    def syntax_error(self, error: yaml.MarkedYAMLError) -> InputError:
        lines = self.text.split("\n")
        if error.problem_mark is not None:
            self.line = min(error.problem_mark.line + 1, len(lines))
        # The parser stumbles some way after a title, which may be a setting and so is not skipped.
        for number, line in enumerate(lines[: self.line] if self.numbered else (), 1):
            if NO_COLON.fullmatch(line):
                self.line = number
                return self.error(
                    f'"{printable(line)}" is not of the form `key: value`. '
                    "If it is a title or a note, start it with #."
                )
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
            copy = self.copy(self.anchors[event.anchor], path)
            return Bare(copy) if isinstance(copy, Bare) else copy
        if (tag := getattr(event, "tag", None)) and not HARMLESS_TAG.fullmatch(tag):
            raise self.error(f"the tag {printable(tag)} is not supported. Remove it.")
        value: Any
        if isinstance(event, yaml.ScalarEvent):
            value = event.value if event.style else self.bare(event.value) if event.value else None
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
        self.repeated += sum(len(text) for text in (*path[-1:], value) if isinstance(text, str))
        if self.repeated > MAX_REPEATED:
            raise self.error(f"aliases repeat more than {MAX_REPEATED:,} characters.")
        if isinstance(value, dict):
            return {key: self.copy(item, (*path, key)) for key, item in value.items()}
        if isinstance(value, list):
            return [self.copy(item, (*path, index)) for index, item in enumerate(value)]
        return value

    def sequence(self, path: KeyPath) -> list[Any]:
        items: list[Any] = []
        after_comma = None
        while not isinstance(event := self.advance(), yaml.SequenceEndEvent):
            self.places[(*path, len(items))] = self.here()
            items.append(item := self.value(event, (*path, len(items))))
            start, end = event.start_mark, event.end_mark
            if isinstance(event, yaml.ScalarEvent) and isinstance(item, Bare) and start and end:
                item.tight = (start.line, start.column) == after_comma
                after_comma = end.line, end.column + 1
        return items

    def mapping(self, path: KeyPath) -> dict[str, Any]:
        items: dict[str, Any] = {}
        keys: dict[str, str] = {}
        while not isinstance(event := self.advance(), yaml.MappingEndEvent):
            if not isinstance(event, yaml.ScalarEvent):
                raise self.error("a key must be a plain name. If it starts with *, quote it.")
            key = (*path, event.value)
            if (name := folded(event.value)) in keys:
                line = self.places[(*path, keys[name])].line
                first = f", first on line {line}" if self.numbered else ""
                raise self.error(f"{dotted(key)} is set twice{first}. Keep one.")
            keys[name] = event.value
            self.places[key] = self.here()
            items[event.value] = self.value(self.advance(), key)
        shared = items.pop(MERGE_KEY, [])
        merged: dict[str, Any] = {}
        for mapping in shared if isinstance(shared, list) else [shared]:
            if not isinstance(mapping, dict):
                raise self.error(f"{MERGE_KEY} takes the alias of a mapping, or a list of them.")
            for name, item in mapping.items():
                merged.setdefault(keys.setdefault(folded(name), name), item)
        return merged | items
