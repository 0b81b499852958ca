"""The fonts can draw whatever a name may hold."""

import pygame
import pytest

from gridiron.data import DATA
from gridiron.teams.limits import STRAY
from gridiron.ui.history import newsprint
from gridiron.ui.kit import theme

FACES = [theme.PLAIN, theme.BOLD, theme.CONDENSED, theme.SLANTED]
FACES += [newsprint.ROMAN, newsprint.HEAVY, newsprint.ITALIC]


@pytest.mark.parametrize("face", FACES, ids=lambda face: face.file)
def test_no_letter_of_a_name_is_drawn_as_a_missing_one(face):
    pygame.font.init()
    font = pygame.Font(DATA / "fonts" / face.file, 30)

    def drawn(letter):
        return pygame.image.tobytes(font.render(letter, True, "white"), "RGBA")

    allowed = STRAY.sub("", "".join(map(chr, range(0x21, 0x2100))))
    missing = drawn("語")
    assert "ł" in allowed
    assert [each for each in allowed + allowed.upper() if drawn(each) == missing] == []
