"""Faults that players have reported in other games' windows. None may occur here."""

from itertools import product

import pygame
import pytest

from gridiron.cards.names import card_named
from gridiron.engine.actions import Verb
from gridiron.engine.events import Dealt, Matched
from gridiron.engine.state import Phase
from gridiron.match.match import Match
from gridiron.rules import load_rules
from gridiron.ui.art.cards import DECKS, face
from gridiron.ui.backend.display import SMALLEST
from gridiron.ui.kit import text
from tests.ui.conftest import surface_of
from tests.ui.test_drawing import assert_tidy

CARD = (100, 138)


def matching(match):
    return match.legal_actions()[0].verb == Verb.MATCH


def stuck(match):
    return match.view.phase == Phase.CARDS and not matching(match)


def first_pair(match):
    return [f"slot {match.view.hand.slot_of[card]}" for card in match.legal_actions()[0].cards]


def test_with_no_audio_device_it_plays_silently(sit_down, game_where, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    person = sit_down(game_where(matching))
    assert person.app.preferences.speaker.open() is None
    for name in first_pair(person.match):
        person.click(name)
        person.look()
    assert isinstance(person.match.events[-1], Matched)
    person.app.show_settings()
    assert "No audio device" in person.look()


@pytest.mark.parametrize("size", [SMALLEST, (3840, 2160)])
def test_on_a_small_or_a_dense_screen_nothing_is_cut_off(sit_down, game_where, size):
    assert_tidy(sit_down(game_where(matching), size))


def test_a_high_dpi_screen_is_drawn_at_its_own_pixels_and_clicked_in_points(
    sit_down, game_where, monkeypatch
):
    sizes, render = [], text.rendered
    monkeypatch.setattr(text, "rendered", lambda *style: sizes.append(style) or render(*style))
    person = sit_down(game_where(matching))

    def pause_label_size():
        person.look()
        return [size for words, _, size, _ in sizes if words == "PAUSE"][-1]

    plain, real, pixels = pause_label_size(), person.native, pygame.Surface((2048, 1280))

    class Retina:
        size, flip, destroy = real.size, real.flip, real.destroy

        def get_surface(self):
            return pixels

    person.window.display._native = Retina()
    assert pause_label_size() == pytest.approx(2 * plain, abs=1)
    for name in first_pair(person.match):
        person.click_at([part / 2 for part in person.widget(name).box.centre])
    assert isinstance(person.match.events[-1], Matched)


def test_a_resize_or_a_double_click_during_an_animation_changes_nothing(
    sit_down, game_where, monkeypatch, home
):
    def play(hasty):
        # In one home, the second game would be labelled as practice.
        monkeypatch.setenv("GRIDIRON_HOME", str(home / str(hasty)))
        person = sit_down(size=(1024, 640) if hasty else (1300, 700))
        person.app.play(game_where(matching))
        person.look()
        for name in first_pair(person.match):
            person.click(name)
            person.window.draw()
            if hasty:
                person.click_at(person.widget(name).box.centre, after=0.05)
                person.window.draw()
                assert person.window.canvas.moving
        if hasty:
            person.resize((1300, 700))
        person.window.controls.pointer = None
        for _ in range(5):
            person.look()
        picture = pygame.image.tobytes(person.surface, "RGB")
        return list(person.match.events), picture

    assert play(hasty=True) == play(hasty=False)


def greys(card, deck):
    grey = pygame.transform.grayscale(surface_of(face(card_named(card), CARD, deck)))
    return pygame.image.tobytes(grey.subsurface(8, 8, 84, 122), "RGB")[::3]


def contrast(one, other):
    """How far apart two cards of a rank are with no hue at all, from 0 to 255."""
    return sum(abs(a - b) for a, b in zip(one, other, strict=True)) / len(one)


@pytest.mark.parametrize("name", DECKS)
def test_in_every_deck_opposite_suits_differ_more_than_like_ones_without_hue(sit_down, name):
    sit_down()
    tens = {suit: greys(f"10{suit}", DECKS[name]) for suit in "HDSC"}
    alike = max(contrast(tens[one], tens[other]) for one, other in ("HD", "SC"))
    opposite = min(contrast(tens[red], tens[black]) for red, black in product("HD", "SC"))
    # The traditional deck is all on white, so only its ink and border can differ.
    assert opposite > (1.5 if name == "traditional" else 4) * alike


@pytest.mark.parametrize(("name", "least"), [*((name, 0.25) for name in DECKS), ("contrast", 0.5)])
def test_ranks_are_large(sit_down, name, least):
    sit_down()
    pairs = zip(greys("8S", DECKS[name]), greys("AS", DECKS[name]), strict=True)
    rows_of_the_rank = {at // 84 for at, (a, b) in enumerate(pairs) if abs(a - b) > 60}
    assert len(rows_of_the_rank) > least * CARD[1]


def test_the_game_says_whether_a_match_exists(sit_down, game_where):
    assert "no match" in sit_down(game_where(stuck)).look().lower()
    person = sit_down()
    person.app.play(game_where(matching))
    assert "no match" not in person.look().lower()
    person.press("h")
    assert any(
        set(a.cards) == set(person.screen.session.hint) for a in person.match.legal_actions()
    )


def test_a_seed_or_playing_again_gives_the_same_deals():
    def deals(match):
        match.finish_by_bot("quarter")
        return [event.cards for event in match.events if isinstance(event, Dealt)]

    first = Match.new(load_rules(), 1)
    dealt = deals(first)
    assert dealt == deals(Match.new(load_rules(), 1)) == deals(first.again())
    assert dealt != deals(Match.new(load_rules(), 2))
