"""Names in any script are drawn, even on a machine that has no fonts."""

import pygame
import pytest

from gridiron.ui.backend.fonts import UNASSIGNED
from gridiron.ui.kit import cache, text, theme
from gridiron.ui.screens.league.history import front_page
from tests.ui.conftest import surface_of

FACES = [theme.PLAIN, theme.BOLD, theme.CONDENSED, theme.SLANTED]
FACES += [front_page.ROMAN, front_page.HEAVY, front_page.ITALIC]
NAMES = ["Hà Nội", "Hawaiʻi", "Київ", "東京", "さいたま", "广州", "臺灣", "서울", "Αθήνα", "Łódź"]


@pytest.fixture(autouse=True)
def no_system_fonts(monkeypatch):
    pygame.font.init()
    monkeypatch.setattr(text, "system_fonts", tuple)
    cache.forget()
    yield
    cache.forget()


def drawn(words, face):
    return pygame.image.tobytes(surface_of(text.rendered(words, face, 30, theme.WHITE)), "RGBA")


@pytest.mark.parametrize("face", FACES, ids=lambda face: face.file)
def test_no_letter_of_a_name_is_drawn_as_a_missing_one(face):
    letters = sorted(set("".join(NAMES) + "".join(NAMES).upper()) - {" "})
    missing = [
        drawn(UNASSIGNED, face._replace(file=file))
        for file in (face.file, face.fallback, text.EAST_ASIAN)
    ]
    assert [each for each in letters if drawn(each, face) in missing] == []
    assert drawn("東", face) != drawn("京", face)


def test_a_word_keeps_to_one_font_and_the_rest_of_the_line_to_its_own():
    runs = text.runs("Hà Nội beat 東京FC", front_page.ROMAN)
    assert [(source.path.stem, words) for source, words in runs] == [
        ("PTSerif_400Regular", "Hà "),
        ("NotoSerif-Regular", "Nội"),
        ("PTSerif_400Regular", " beat "),
        ("WenQuanYiMicroHei", "東京"),
        ("PTSerif_400Regular", "FC"),
    ]


def test_letters_of_two_fonts_stand_on_one_line_of_the_measured_width():
    line = surface_of(text.rendered("HН", theme.BOLD, 60, theme.WHITE))
    latin, cyrillic = sorted(pygame.mask.from_surface(line).get_bounding_rects(), key=lambda r: r.x)
    assert latin.bottom == cyrillic.bottom
    assert line.width == text.width_of("HН", theme.BOLD, 60)


def test_an_accent_typed_apart_from_its_letter_is_drawn_on_it():
    assert drawn("No\u0323\u0302i", theme.BOLD) == drawn("Nội", theme.BOLD)


def test_a_letter_that_the_game_s_fonts_lack_comes_from_the_system(monkeypatch):
    serif = text.FOLDER / front_page.ROMAN.file
    monkeypatch.setattr(text, "system_fonts", lambda: (serif,))
    digits = theme.SEGMENTS._replace(fallback=theme.SEGMENTS.file)
    assert text.runs("ї", digits) == ((text.Source(serif), "ї"),)


def test_a_letter_that_no_font_has_is_drawn_as_a_box():
    assert drawn("ᚠ", theme.BOLD) == drawn(UNASSIGNED, theme.BOLD)


def test_every_font_is_of_a_kind_that_pygame_loads_on_windows():
    files = [file for file in text.FOLDER.iterdir() if file.suffix != ".txt"]
    assert {file.read_bytes()[:4] for file in files} == {b"\0\1\0\0"}
