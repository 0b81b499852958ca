"""Text at a size in pixels: rendered, fitted and wrapped."""

import re
from unicodedata import normalize

from gridiron.ui.backend.picture import Picture
from gridiron.ui.kit.cache import cached
from gridiron.ui.kit.fonts import font, own, runs
from gridiron.ui.kit.theme import Colour, Face

SMALLEST_FIT = 0.6
UNPRINTABLE = re.compile("[\x00-\x1f\ud800-\udfff]")
LONGEST_LINE = 300


def _printable(words: str) -> str:
    return normalize("NFC", UNPRINTABLE.sub(" ", words))


@cached(2048)
def width_of(words: str, face: Face, size: int) -> int:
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
