"""A font file at one size, and the fonts that the system has."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from pathlib import Path

import pygame

from gridiron.ui.backend.picture import Picture

RIGHT_TO_LEFT = ("Arab", "Hebr")
# No font has this character, so each draws its mark for a missing one.
UNASSIGNED = "\u0378"


class Font:
    def __init__(self, path: Path, size: int, slanted: bool = False, script: str = "") -> None:
        """`script` is the ISO code of a script whose letters join or change places."""
        self._font = pygame.Font(path, size)
        self._font.italic = slanted
        if script:
            self._font.set_script(script)
        if script in RIGHT_TO_LEFT:
            self._font.set_direction(pygame.DIRECTION_RTL)
        # The height of a line, and how far below its top the baseline is.
        self.height, self.ascent = self._font.get_height(), self._font.get_ascent()

    def width_of(self, words: str) -> int:
        return self._font.size(words)[0]

    def render(self, words: str, colour: Sequence[int]) -> Picture:
        """One line on a clear background. The words must have some width."""
        return Picture(self._font.render(words, True, colour))

    def has(self, letter: str) -> bool:
        """pygame can tell only by drawing the letter, and comparing it with a missing one."""
        return self._pixels(letter) != self._missing

    @cached_property
    def _missing(self) -> bytes:
        return self._pixels(UNASSIGNED)

    def _pixels(self, letter: str) -> bytes:
        # The space gives an accent some width, without which it cannot be drawn.
        return pygame.image.tobytes(self._font.render(f"{letter} ", True, "white"), "RGBA")


def installed(families: Iterable[str]) -> tuple[Path, ...]:
    """The files of those families that the system has."""
    known = set(pygame.font.get_fonts())
    names = (family.lower().replace(" ", "") for family in families)
    found = (pygame.font.match_font(name) for name in names if name in known)
    return tuple(Path(file) for file in found if file and Path(file).is_file())
