from itertools import combinations

import pygame
import pytest

from gridiron.cards.names import card_named
from gridiron.engine.state import Phase
from gridiron.ui.art.cards import face
from gridiron.ui.backend.picture import Picture
from gridiron.ui.kit.box import Box
from tests.match.fixtures import LONG_NAMES
from tests.ui.conftest import surface_of

TWELVE_SLOTS = [f"cards.{kind}_slots=12" for kind in ("max", "open", "covered", "defense")]


def rect(box: Box):
    return pygame.FRect(box.x, box.y, box.w, box.h)


def assert_tidy(person):
    person.look()
    canvas = person.window.canvas
    widgets = [(widget.name, rect(widget.box)) for widget in person.window.widgets()]
    # Digits lie over their unlit segments, and the title over its shadow.
    words = [(w, rect(box)) for w, box in canvas.words if w.strip("8:") and w != "GRIDIRON"]
    for things in (widgets, words):
        for name, area in things:
            assert rect(canvas.window).contains(area), name
        for (one, here), (other, there) in combinations(things, 2):
            assert not here.colliderect(there), (one, other)


@pytest.mark.parametrize("size", [(1024, 640), (1280, 720), (2560, 1440), (900, 1100), (1700, 600)])
def test_no_screen_is_clipped_or_overlaps(sit_down, game_where, size):
    person = sit_down(size=size)
    assert_tidy(person)
    person.click("new")
    assert_tidy(person)
    for phase in (phase for phase in Phase if phase <= Phase.OVER):
        person.app.play(
            game_where(
                lambda m, phase=phase: m.view.phase == phase, *TWELVE_SLOTS, fixture=LONG_NAMES
            )
        )
        assert_tidy(person)
    person.click("box score")
    assert_tidy(person)


def test_long_names_do_not_cut_off_the_news(sit_down, game_where):
    person = sit_down()
    for phase in (Phase.CALL, Phase.GUESS, Phase.FLAG, Phase.OVER):
        person.app.play(
            game_where(lambda m, phase=phase: m.view.phase == phase, fixture=LONG_NAMES)
        )
        assert "…" not in person.look()
    person.click("box score")
    assert "…" not in person.look()


def test_repainting_what_changed_gives_the_same_picture_as_painting_it_all(sit_down, game_where):
    person = sit_down(game_where(lambda match: match.view.phase == Phase.CALL))
    for key in "r12b3e":
        person.press(key)
        person.look()
        surface = person.surface
        patched = pygame.image.tobytes(surface, "RGB")
        surface.fill("magenta")
        person.window.canvas.spoil()
        person.window.draw()
        assert pygame.image.tobytes(surface, "RGB") == patched


def test_a_second_dialog_dims_the_whole_window_until_it_goes(sit_down):
    canvas = sit_down().window.canvas
    surface = Picture.blank(canvas.size, opaque=True)
    corners = []
    for dialogs in 1, 2, 1:
        canvas.begin(0)
        canvas.plate(canvas.window, (255, 255, 255), radius=0)
        for number in range(dialogs):
            canvas.overlay(Box(300 + 50 * number, 300, 200, 100))
        canvas.show(surface)
        corners.append(surface_of(surface).get_at((5, 5)).r)
    assert corners[0] == corners[2] > corners[1]


def test_the_screen_comes_to_rest_and_then_paints_nothing(sit_down, game_where):
    person = sit_down(game_where(lambda match: match.view.phase == Phase.CALL))
    person.press("r")
    person.window.draw()
    assert person.window.canvas.moving
    person.look()
    assert not person.window.canvas.moving
    surface = person.surface
    surface.fill("magenta")
    person.window.draw()
    assert pygame.transform.average_color(surface)[:3] == (255, 0, 255)


def test_red_and_black_cards_differ_without_colour(sit_down):
    sit_down()

    def lightness(name):
        grey = pygame.transform.grayscale(surface_of(face(card_named(name), (100, 138))))
        return pygame.transform.average_color(grey)[0]

    assert min(map(lightness, ("10H", "8D"))) > 2 * max(map(lightness, ("10S", "8C")))


@pytest.mark.parametrize("size", [(1, 1), (90, 40), (1500, 30)])
def test_a_window_forced_below_its_smallest_size_still_draws(sit_down, game_where, size):
    person = sit_down()
    person.native.minimum_size = (1, 1)
    person.resize(size)
    person.app.play(game_where(lambda match: match.view.phase == Phase.CALL))
    person.look()
    person.press("r")
    assert person.look()
    assert person.window.canvas.size == size
