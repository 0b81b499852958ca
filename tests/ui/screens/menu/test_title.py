"""The games that one click starts, and the level at which they start."""

from dataclasses import replace
from datetime import date

import pygame
import pytest

from gridiron.engine.state import Phase
from gridiron.match.daily import daily_seed
from gridiron.match.level import level_for
from gridiron.match.match import Marks, Match
from gridiron.match.results import Outcome, Results
from gridiron.rules import load_rules
from tests.ui.conftest import sensible

OUTCOMES = {"won": Outcome.WIN, "lost": Outcome.LOSS, "left": Outcome.ABANDONED}


def results_of(story, **changes):
    begun = Results().note(Match.new(load_rules("arena"), 1))
    games = (game.split() for game in story.split(", "))
    return [replace(begun, outcome=OUTCOMES[end], difficulty=at, **changes) for end, at in games]


@pytest.mark.parametrize(
    ("story", "level"),
    [
        ("won rookie", "rookie"),
        ("won rookie, won rookie", "veteran"),
        ("won rookie, lost rookie, won rookie", "rookie"),
        ("won rookie, lost champion, won veteran", "veteran"),
        ("won rookie, won rookie, won rookie, won rookie", "veteran"),
        ("won rookie, won rookie, lost veteran, lost veteran", "rookie"),
        ("won rookie, won rookie, left veteran, left veteran", "veteran"),
        ("lost rookie, lost rookie", "rookie"),
        (", ".join(["won champion"] * 6), "champion"),
        ("won mine, won mine", "rookie"),
    ],
)
def test_the_level_follows_streaks(story, level):
    assert level_for("arena", results_of(story)) == level


@pytest.mark.parametrize(
    "change",
    [
        {"rules": "classic"},
        {"even": False},
        {"attempt": 2},
        {"midway": True},
        {"marks": Marks(advised=True)},
        {"marks": Marks(changed=True)},
    ],
)
def test_wins_that_show_something_else_leave_the_level_alone(change):
    assert level_for("arena", results_of("won rookie, won rookie", **change)) == "rookie"


@pytest.mark.parametrize("rules", ["arena", "classic"])
def test_one_click_puts_a_newcomer_in_a_rookie_game(sit_down, rules):
    person = sit_down()
    person.click(rules)
    match = person.match
    assert (match.rules.name, match.rules.difficulty, match.fixture.even) == (rules, "rookie", True)


def test_the_button_names_the_level_that_it_starts(sit_down, monkeypatch):
    won = results_of("won rookie, won rookie")
    monkeypatch.setattr(Results, "read", lambda self: (won, []))
    person = sit_down()
    assert person.widget("arena").note.startswith("Veteran")
    assert person.widget("classic").note.startswith("Rookie")
    person.press(pygame.K_RETURN)
    assert person.match.rules.difficulty == "veteran"


def test_one_click_never_loses_a_game_in_progress(sit_down, game_where):
    saved = game_where(lambda match: match.view.phase == Phase.CARDS)
    sit_down(saved)
    person = sit_down()
    person.click("arena")
    assert "ABANDON YOUR SAVED GAME?" in person.look()
    person.press(pygame.K_RETURN)
    assert sit_down().app.games.saved.events == saved.events


def test_the_daily_game_is_arena_and_an_earlier_classic_one_still_counts(sit_down):
    earlier = Match.new(load_rules(overrides=["clock.quarter_minutes=1"]), daily_seed(date.today()))
    earlier.marks.daily = date.today().isoformat()
    while not earlier.over:
        earlier.act(sensible(earlier))
    result = Results().note(earlier)
    person = sit_down()
    person.click("daily")
    assert f"{result.points}-{result.points_against}" in person.look()
    assert person.screen.match.rules.name == "arena"
    person.app.show_statistics()
    assert "daily games" in person.look().lower()


def test_the_titles_help_explains_arena_and_its_limit_on_chains(sit_down):
    person = sit_down()
    person.click("help")
    words = person.look()
    assert "those of Arena" in words
    assert "MAKE EACH CHAIN COUNT" in words
