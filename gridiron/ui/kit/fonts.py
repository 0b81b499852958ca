"""Which font draws which letters: the face itself, a fallback of ours, or one of the system."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

import pygame

from gridiron.data import DATA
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
RIGHT_TO_LEFT = ("Arab", "Hebr")
# No font has this character, so each draws its mark for a missing one.
UNASSIGNED = "\u0378"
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
def font(source: Source, size: int) -> pygame.Font:
    opened = pygame.Font(source.path, max(size, 1))
    opened.italic = source.slanted
    if source.script:
        opened.set_script(source.script)
    if source.script in RIGHT_TO_LEFT:
        opened.set_direction(pygame.DIRECTION_RTL)
    return opened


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


def has(path: Path, letter: str) -> bool:
    return _drawn(path, letter) != _drawn(path, UNASSIGNED)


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
    known = set(pygame.font.get_fonts())
    names = (family.lower().replace(" ", "") for family in SYSTEM_FAMILIES)
    found = (pygame.font.match_font(name) for name in names if name in known)
    return tuple(Path(file) for file in found if file and Path(file).is_file())


@cached(8192)
def _drawn(path: Path, letter: str) -> int:
    """A digest of a letter's picture. pygame has no other way to tell whether a font has it."""
    # The space gives an accent some width, without which it cannot be drawn.
    picture = font(Source(path), PROBE_SIZE).render(f"{letter} ", True, "white")
    return hash(pygame.image.tobytes(picture, "RGBA"))
