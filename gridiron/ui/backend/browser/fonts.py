"""The game's fonts, as the page has loaded them."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from gridiron_page import painter

from gridiron.ui.backend.browser.picture import Picture, css, order

RIGHT_TO_LEFT = ("Arab", "Hebr")
# Looking a function up in JavaScript costs as much as calling it.
_width_of = painter.widthOf


class Font:
    def __init__(self, path: Path, size: int, slanted: bool = False, script: str = "") -> None:
        self._font = f'{size}px "{path.stem}", sans-serif'
        self.height: int = painter.lineHeight(self._font)
        self.ascent: int = painter.ascent(self._font)

    def width_of(self, words: str) -> int:
        return int(_width_of(self._font, words))

    def render(self, words: str, colour: Sequence[int]) -> Picture:
        line = Picture.blank((self.width_of(words), self.height))
        order("text", line._number, css(colour), self._font, words, self.ascent)
        return line

    def has(self, letter: str) -> bool:
        """The browser finds a missing letter in the system's fonts, and shapes any script."""
        return True


def installed(families: Iterable[str]) -> tuple[Path, ...]:
    return ()
