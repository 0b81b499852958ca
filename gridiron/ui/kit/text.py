"""Text at a size in pixels: rendered, fitted and wrapped.

Each letter is drawn by the face itself or, failing that, by a fallback of ours or the system's.
"""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import groupby
from pathlib import Path
from typing import NamedTuple
from unicodedata import normalize

from gridiron.data import DATA
from gridiron.ui.backend.fonts import RIGHT_TO_LEFT, Font, installed
from gridiron.ui.backend.picture import Picture
from gridiron.ui.kit.cache import cached
from gridiron.ui.kit.theme import Colour, Face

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
SMALLEST_FIT = 0.6
UNPRINTABLE = re.compile("[\x00-\x1f\ud800-\udfff]")
LONGEST_LINE = 300


class Source(NamedTuple):
    """A font's file, and how it is set."""

    path: Path
    slanted: bool = False
    script: str = ""


@cache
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
        if word.isascii():
            parts.append((own(face), word))
        elif whole := _source(word, face, _bundled(face)):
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


def _source(letters: str, face: Face, paths: Iterable[Path]) -> Source | None:
    for path in paths:
        if all(letter == " " or has(path, letter) for letter in letters):
            if path == own(face).path:
                return own(face)
            script = SHAPED.get(unicodedata.name(letters[0], "").partition(" ")[0], "")
            return Source(path, face.slanted, script)
    return None


@cache
def _bundled(face: Face) -> tuple[Path, ...]:
    return own(face).path, FOLDER / face.fallback, FOLDER / EAST_ASIAN


def _all(face: Face) -> Iterator[Path]:
    yield from _bundled(face)
    # Listing the system's fonts is slow, so it waits until a letter needs them.
    yield from system_fonts()


@cached(1)
def system_fonts() -> tuple[Path, ...]:
    return installed(SYSTEM_FAMILIES)


def _printable(words: str) -> str:
    return normalize("NFC", UNPRINTABLE.sub(" ", words))


@cached(2048)
def width_of(words: str, face: Face, size: int) -> int:
    if words.isascii() and words.isprintable():
        return font(own(face), size).width_of(words)
    return sum(font(source, size).width_of(run) for source, run in runs(_printable(words), face))


@cached(1024)
def rendered(words: str, face: Face, size: int, colour: Colour) -> Picture:
    if width_of(words, face, size) == 0:
        return Picture.blank((0, 0))
    stretches, first = runs(_printable(words), face), font(own(face), size)
    if [source for source, _ in stretches] == [own(face)]:
        return first.render(stretches[0][1], colour)
    # Every font stands on the face's own baseline.
    line, x = Picture.blank((width_of(words, face, size), first.height)), 0
    for source, run in stretches:
        each = font(source, size)
        if width := each.width_of(run):
            line.draw(each.render(run, colour), (x, first.ascent - each.ascent))
        x += width
    return line


@cached(1024)
def fitted(words: str, face: Face, size: int, width: int) -> tuple[str, int]:
    """The words and size that fit in a width: smaller type first, then an ellipsis."""
    words = words[:LONGEST_LINE]
    smallest = max(1, round(size * SMALLEST_FIT))
    while size > smallest and width_of(words, face, size) > width:
        size = max(smallest, min(size - 1, size * width // width_of(words, face, size) + 1))
    while len(words) > 1 and width_of(words, face, size) > width:
        words = words[:-2] + "…"
    return words, size


@cached(1024)
def wrapped(words: str, face: Face, size: int, width: int) -> tuple[str, ...]:
    """Lines no wider than `width`. A longer word, such as a path, is broken."""
    lines: list[str] = []
    for paragraph in words.splitlines():
        line = ""
        for word in paragraph.split():
            if line and width_of(f"{line} {word}", face, size) > width:
                lines.append(line)
                line = ""
            line = f"{line} {word}".lstrip()
            while len(line) > 1 and (full := width_of(line, face, size)) > width:
                cut = max(1, len(line) * width * 9 // (full * 10))
                lines.append(line[:cut])
                line = line[cut:]
        lines.append(line)
    return tuple(lines)


def halves(words: str) -> tuple[str, ...]:
    """A name on two lines that are as even as can be, or on one if it has no space."""
    splits = [(words[:at], words[at + 1 :]) for at, sign in enumerate(words) if sign == " "]
    return min(splits, key=lambda pair: max(map(len, pair)), default=(words,))
