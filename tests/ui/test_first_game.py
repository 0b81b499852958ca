"""What a new player meets, and which of their choices are kept."""

import json

import pytest
from typer.testing import CliRunner

from gridiron.cli import window
from gridiron.cli.app import app
from gridiron.engine.state import Phase
from gridiron.match.daily import daily_game
from gridiron.match.match import Match
from gridiron.match.trend import is_own_work
from gridiron.rules import load_rules
from gridiron.storage.paths import home
from tests.ui.conftest import sensible


def test_a_first_game_has_no_advice_and_counts_towards_progress(sit_down):
    match = Match.new(load_rules(overrides=["clock.quarter_minutes=1"]), 3)
    person = sit_down(match)
    session = person.screen.session
    while not match.over:
        person.app.worker.work()
        person.look()
        assert not session.hint
        session.act(sensible(match))
    assert is_own_work(person.app.games.store.results.of(match))


@pytest.mark.parametrize("button", ["hint", "coach"])
def test_advice_is_one_click_away(sit_down, game_where, button):
    person = sit_down(game_where(lambda match: match.view.phase == Phase.CALL))
    person.click(button)
    person.app.worker.work()
    person.look()
    assert person.screen.advice_feed.verdict
    assert person.app.settings.coach == (button == "coach")


def test_a_stored_choice_of_the_coach_is_kept(sit_down):
    home().mkdir(parents=True, exist_ok=True)
    (home() / "settings.json").write_text(json.dumps({"format": 1, "coach": True}))
    sit_down().app.preferences.toggle("muted")
    assert sit_down().app.settings.coach


def rookie_game():
    return Match.new(load_rules("classic", "rookie"), 1)


def difficulty_on_offer(person):
    person.app.show_setup()
    return person.screen.choice.rules.difficulty


def test_the_difficulty_of_a_game_from_the_command_line_is_kept(sit_down):
    sit_down(rookie_game())
    assert difficulty_on_offer(sit_down()) == "rookie"


@pytest.mark.parametrize("way", ["again", "same deals"])
def test_the_difficulty_of_a_rematch_is_kept(sit_down, way):
    person, match = sit_down(), rookie_game()
    while not match.over:
        match.act(sensible(match))
    person.app.show_final(match)
    person.click(way)
    assert difficulty_on_offer(sit_down()) == "rookie"


@pytest.mark.parametrize(
    ("options", "difficulty"),
    [([], "rookie"), (["--difficulty", "veteran"], "veteran"), (["--seed", "7"], "veteran")],
)
def test_play_starts_at_the_last_difficulty_unless_given_options(
    sit_down, monkeypatch, options, difficulty
):
    sit_down(rookie_game())
    monkeypatch.setattr(window, "open_window", (opened := []).append)
    CliRunner().invoke(app, ["play", *options])
    assert [match.rules.difficulty for match in opened] == [difficulty]


def test_a_look_at_rules_without_the_difficulty_does_not_lose_it(sit_down):
    (home() / "rules").mkdir(parents=True)
    (home() / "rules" / "own.yaml").write_text("extends: classic\ndifficulties: {mine: {}}\n")
    person = sit_down(Match.new(load_rules("own", "mine"), 1))
    assert difficulty_on_offer(person) == "mine"
    choice, own = person.screen.choice, person.screen.choice.chosen
    choice.choose_rules(0)
    assert choice.rules.difficulty == "veteran"
    choice.choose_rules(own)
    assert choice.rules.difficulty == "mine"


def test_the_daily_game_leaves_the_difficulty_alone(sit_down):
    sit_down(rookie_game()).app.start(daily_game().again())
    assert difficulty_on_offer(sit_down()) == "rookie"


def test_big_plays_are_counted_only_on_defense(sit_down, game_where):
    def heading_for(phase):
        person.app.play(game_where(lambda m: m.view.phase == phase, "big_play.defense_presses=0"))
        return person.look()

    person = sit_down()
    assert "NO LIMIT" in heading_for(Phase.CALL)
    assert "NO LIMIT" not in heading_for(Phase.GUESS)
