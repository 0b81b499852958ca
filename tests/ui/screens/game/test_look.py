"""Decks and stadiums."""

from dataclasses import replace
from itertools import combinations, product

import pygame
import pytest

from gridiron.cards.faces import FIRST_PENALTY, FIRST_WILD
from gridiron.cards.names import card_named
from gridiron.engine.matchup import Weather
from gridiron.engine.state import QUARTERS, Phase
from gridiron.match.fixture import usual_fixture
from gridiron.storage.settings import Settings
from gridiron.ui.art import cards
from gridiron.ui.art.cards import DECKS, deck_named
from gridiron.ui.art.venue import OPEN_AIR, SKIES, STADIUMS, venue_for
from gridiron.ui.screens.game.layout import lay_out
from gridiron.ui.screens.game.scoreboard import line_score
from tests.ui.conftest import surface_of

CARD = (100, 138)


def face(card, size, deck):
    return surface_of(cards.face(card, size, deck))


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


def lightness(surface):
    return pygame.transform.average_color(pygame.transform.grayscale(surface))[0]


def on_screen(person, box):
    person.look()
    scale = person.window.canvas.scale
    return person.surface.subsurface([side * scale for side in box]).copy()


def test_no_two_cards_look_alike_in_a_deck_or_between_decks(sit_down):
    sit_down()
    for deck in DECKS.values():
        every = [*range(FIRST_WILD + 1), FIRST_PENALTY]
        assert len({pixels(face(card, CARD, deck)) for card in every}) == len(every)
    assert len({pixels(face(0, CARD, deck)) for deck in DECKS.values()}) == len(DECKS) >= 4


@pytest.mark.parametrize("deck", DECKS)
def test_every_deck_tells_red_from_black_without_colour(sit_down, deck):
    sit_down()
    # The traditional deck is white all through, and frames its black cards.
    telling = (0, 20, 4, 100) if deck == "traditional" else (0, 0, *CARD)

    def shades(*names):
        faces = (face(card_named(name), CARD, DECKS[deck]) for name in names)
        return [lightness(it.subsurface(telling)) for it in faces]

    assert min(shades("10H", "8D", "KH", "AD")) > 1.8 * max(shades("10S", "8C", "KS", "AC"))


def test_the_high_contrast_rank_is_over_half_the_card_high(sit_down):
    sit_down()
    card = face(card_named("8S"), CARD, DECKS["contrast"]).subsurface((10, 6, 80, 98))
    ink = pygame.mask.from_threshold(card, "white", (60, 60, 60))
    assert max(area.h for area in ink.get_bounding_rects()) > CARD[1] * 0.55


def test_an_unknown_deck_is_the_default():
    assert deck_named("from a later version") is DECKS["broadcast"]


def test_a_seed_keeps_its_venue_and_seeds_cover_them_all():
    venues = [venue_for(seed, Settings(), usual_fixture())[:2] for seed in range(300)]
    assert venues == [venue_for(seed, Settings(), usual_fixture())[:2] for seed in range(300)]
    assert set(venues) == set(product(OPEN_AIR, SKIES))
    assert {venue_for(seed, Settings(sky="day"), usual_fixture()).sky for seed in range(9)} == {
        "day"
    }


def test_every_stadium_and_sky_shows_above_the_field_and_on_the_turf(sit_down, game_where):
    person = sit_down(game_where(lambda match: match.view.phase == Phase.CARDS))
    layout, settings = lay_out(person.window.canvas.stage), person.app.settings
    sky, turf = [], []
    screens = [(stadium, "day", Weather.CLEAR) for stadium in STADIUMS]
    screens += [("city", "night", weather) for weather in Weather]
    for settings.stadium, settings.sky, weather in screens:
        person.match.fixture = replace(usual_fixture(), weather=weather)
        corner = on_screen(person, (0, 0, layout.scoreboard.x, layout.field.y))
        sky.append(pixels(pygame.transform.smoothscale(corner, (8, 8))))
        turf.append(pygame.transform.average_color(on_screen(person, layout.field)))
    for one, other in combinations(sky, 2):
        assert sum(abs(a - b) for a, b in zip(one, other, strict=True)) / len(one) > 6
    assert len(set(turf)) == len(turf)


def test_the_line_score_adds_up_and_shows_overtime(sit_down, game_where):
    match = game_where(lambda it: it.over and it.view.period > QUARTERS, "clock.quarter_minutes=1")
    lines = line_score(match.events)
    assert [len(line) for line in lines] == [QUARTERS + 1] * 2
    assert [sum(line) for line in lines] == [team.score for team in match.view.teams]
    assert "1 2 3 4 OT" in sit_down(match).look()
