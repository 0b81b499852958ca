"""What the paper reads from data/: its topics, its patterns, and the thresholds of news."""

from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Literal, NamedTuple

from gridiron.data import DATA
from gridiron.errors import InputError
from gridiron.storage.yaml.reading import read_document, validated
from gridiron.storage.yaml.sections import Section
from gridiron.story.phrases import Phrase, phrases_in


class Topic(NamedTuple):
    """How big a kind of news is, and what its patterns may ask for."""

    weight: int
    blanks: frozenset[str]
    conditions: frozenset[str]


@cache
def topics() -> dict[str, Topic]:
    return {
        name: Topic(
            own["weight"],
            frozenset(group["blanks"] + own.get("blanks", [])),
            frozenset(group.get("conditions", []) + own.get("conditions", [])),
        )
        for group in read_document(DATA / "vocabulary" / "newspaper.yaml").data.values()
        for name, own in group["topics"].items()
    }


@dataclass(slots=True)
class Patterns:
    """One topic's headlines, and the `notes` that tell of it in a story."""

    headlines: list[Phrase] = field(default_factory=list)
    notes: list[Phrase] = field(default_factory=list)


class _HeadlinesFile(Section):
    """One file: for each topic, blocks of patterns under their conditions."""

    format: int
    topics: dict[str, dict[Literal["headlines", "notes"], dict[str, str]]]


@cache
def load_patterns(folder: Path = DATA / "headlines") -> dict[str, Patterns]:
    """Every pattern, by topic. The files are read once, when a paper first needs them."""
    book = {topic: Patterns() for topic in topics()}
    seen: set[str] = set()
    for path in sorted(folder.glob("*.yaml")):
        for topic, parts in validated(_HeadlinesFile, read_document(path)).topics.items():
            if topic not in topics():
                raise InputError(f"{path}: topics: {topic} is not a topic.")
            _, blanks, conditions = topics()[topic]
            for part, blocks in parts.items():
                kept = book[topic].headlines if part == "headlines" else book[topic].notes
                for heading, block in blocks.items():
                    place = f"{path}: topics.{topic}.{part}.{heading}"
                    for pattern in phrases_in(heading, block, conditions, blanks, place):
                        _check(pattern.text, seen, place)
                        seen.add(pattern.text)
                        kept.append(pattern)
    return book


def _check(text: str, seen: set[str], place: str) -> None:
    if text in seen:
        raise InputError(f'{place}: "{text}" is there twice.')
    if any(sign.isdigit() for sign in text):
        raise InputError(f'{place}: "{text}" has a digit. Every figure comes from a blank.')


class Threshold(Section):
    times: float
    at_least: int

    def given(self, average: float) -> int:
        return max(self.at_least, round(self.times * average))


class NewsThresholds(Section):
    format: int
    rout: Threshold
    comeback: Threshold
    shootout: Threshold
    big_day: Threshold
    giveaways: Threshold
    close: int
    low_score: int
    yards_apart: int
    upset_wins: int
    upset_rating: float
    streak: int
    long_streak: int
    hex: int
    leaders_from: int
    bubble_from: int
    dynasty_titles: int
    dynasty_seasons: int
    drought_seasons: int
    swing_wins: int
    rating_change: int


@cache
def thresholds() -> NewsThresholds:
    return validated(NewsThresholds, read_document(DATA / "newspaper.yaml"))
