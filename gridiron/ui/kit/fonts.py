"""Which font draws which letters: the face itself, a fallback of ours, or one of the system."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from gridiron.data import DATA
from gridiron.ui.backend.fonts import RIGHT_TO_LEFT, Font, installed
from gridiron.ui.kit.cache import cached
from gridiron.ui.kit.theme import Face

FOLDER = DATA / "fonts"
EAST_ASIAN = "WenQuanYiMicroHei.ttf"
SYSTEM_FAMILIES = (
    *("Segoe UI", "Nirmala UI", "Leelawadee UI", "Microsoft YaHei", "Malgun Gothic", "Ebrima"),
    *("Arial Unicode MS", "DejaVu Sans", "Noto Sans CJK JP", "Droid Sans Fallback", "FreeSerif"),
    *("Noto Sans Arabic", "Noto Sans Hebrew", "Noto Sans Devanagari", "Noto Sans Thai"),
)
# Scripts whose letters join or change places: the first word of their names, and their ISO code.
SHAPED = {
    "ARABIC": "Arab",
    "HEBREW": "Hebr",
    "DEVANAGARI": "Deva",
    "BENGALI": "Beng",
    "TAMIL": "Taml",
    "THAI": "Thai",
}
PROBE_SIZE = 24
WORD_OR_GAP = re.compile(r"\S+|\s+")


class Source(NamedTuple):
    """A font's file, and how it is set."""

    path: Path
    slanted: bool = False
    script: str = ""


def own(face: Face) -> Source:
    return Source(FOLDER / face.file)


@cached(128)
def font(source: Source, size: int) -> Font:
    return Font(source.path, max(size, 1), source.slanted, source.script)


@cached(2048)
def runs(words: str, face: Face) -> tuple[tuple[Source, str], ...]:
    """A line in stretches of one font each. A word keeps to one font, if any has all of it."""
    if words.isascii():
        return ((own(face), words),)
    parts: list[tuple[Source, str]] = []
    for word in WORD_OR_GAP.findall(words):
        if whole := _source(word, face, _bundled(face)):
            parts.append((whole, word))
        else:
            parts += [(_source(each, face, _all(face)) or own(face), each) for each in word]
    for at in range(1, len(parts) - 1):
        # Words that run from right to left are set together, so that they come in their order.
        before, (_, gap), after = parts[at - 1][0], parts[at], parts[at + 1][0]
        if gap.isspace() and before == after and before.script in RIGHT_TO_LEFT:
            parts[at] = before, gap
    return tuple(
        (source, "".join(part for _, part in alike))
        for source, alike in groupby(parts, key=lambda part: part[0])
    )


@cached(8192)
def has(path: Path, letter: str) -> bool:
    return font(Source(path), PROBE_SIZE).has(letter)


def _source(letters: str, face: Face, paths: Iterator[Path]) -> Source | None:
    for path in paths:
        if all(letter == " " or has(path, letter) for letter in letters):
            if path == own(face).path:
                return own(face)
            script = SHAPED.get(unicodedata.name(letters[0], "").partition(" ")[0], "")
            return Source(path, face.slanted, script)
    return None


def _bundled(face: Face) -> Iterator[Path]:
    return (FOLDER / file for file in (face.file, face.fallback, EAST_ASIAN))


def _all(face: Face) -> Iterator[Path]:
    yield from _bundled(face)
    # Listing the system's fonts is slow, so it waits until a letter needs them.
    yield from system_fonts()


@cached(1)
def system_fonts() -> tuple[Path, ...]:
    return installed(SYSTEM_FAMILIES)
