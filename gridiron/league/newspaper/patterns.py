"""The paper's headlines and sentences, read from data/headlines and checked."""

from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from string import Formatter
from typing import Literal

from gridiron.data import DATA
from gridiron.errors import InputError
from gridiron.league.newspaper.vocabulary import TOPICS
from gridiron.rules import Section, read_document, validated

ALWAYS = "always"


@dataclass(frozen=True, slots=True)
class Pattern:
    """It fits when every condition in `when` holds, and each of its `blanks` can be filled."""

    text: str
    when: frozenset[str]
    blanks: frozenset[str]


@dataclass(slots=True)
class Patterns:
    """One topic's headlines, and the `notes` that tell of it in a story."""

    headlines: list[Pattern] = field(default_factory=list)
    notes: list[Pattern] = field(default_factory=list)


class _Page(Section):
    """One file: for each topic, blocks of patterns under their conditions."""

    format: int
    topics: dict[str, dict[Literal["headlines", "notes"], dict[str, str]]]


@cache
def load_patterns(folder: Path = DATA / "headlines") -> dict[str, Patterns]:
    """Every pattern, by topic. The files are read once, when a paper first needs them."""
    book = {topic: Patterns() for topic in TOPICS}
    seen: set[str] = set()
    for path in sorted(folder.glob("*.yaml")):
        for topic, parts in validated(_Page, read_document(path)).topics.items():
            if topic not in TOPICS:
                raise InputError(f"{path}: topics: {topic} is not a topic.")
            for part, blocks in parts.items():
                kept = book[topic].headlines if part == "headlines" else book[topic].notes
                for heading, block in blocks.items():
                    place = f"{path}: topics.{topic}.{part}.{heading}"
                    for text in filter(None, map(str.strip, block.splitlines())):
                        if text in seen:
                            raise InputError(f'{place}: "{text}" is there twice.')
                        seen.add(text)
                        kept.append(_checked(text, heading, topic, place))
    return book


def _checked(text: str, heading: str, topic: str, place: str) -> Pattern:
    when = frozenset(heading.split()) - {ALWAYS}
    if unknown := when - TOPICS[topic].conditions:
        raise InputError(f"{place}: {min(unknown)} is not a condition here.")
    try:
        fields = [parts[1:] for parts in Formatter().parse(text) if parts[1] is not None]
    except ValueError as error:
        raise InputError(f'{place}: "{text}" has a brace without its partner.') from error
    blanks = frozenset(str(name) for name, _, _ in fields)
    if unknown := blanks - TOPICS[topic].blanks:
        raise InputError(f"{place}: {{{min(unknown)}}} is not a blank here.")
    if any(form or conversion for _, form, conversion in fields):
        raise InputError(f'{place}: "{text}" has more than a name in a blank.')
    if any(sign.isdigit() for sign in text):
        raise InputError(f'{place}: "{text}" has a digit. Every figure comes from a blank.')
    return Pattern(text, when, blanks)
