from datetime import date
from pathlib import Path

import pygame
import pytest

from gridiron.cli import main
from gridiron.match.daily import daily_seed
from gridiron.match.match import Match
from gridiron.rules import load_rules
from gridiron.ui import launch
from gridiron.ui.backend import clipboard

SAMPLE = Path(__file__).parents[3] / "formats" / "samples" / "save-1-classic.json"


@pytest.fixture
def after_a_game(sit_down):
    """At the title screen, after a short game that a bot finished."""
    person = sit_down()
    match = Match.new(load_rules(overrides=["clock.quarter_minutes=3"]), 4)
    match.finish_by_bot("quarter")
    person.app.play(match)
    person.screen.session.finish_by_bot("game")
    person.app.leave_game()
    return person


def test_a_typed_code_is_checked_mended_and_played(sit_down):
    person, code = sit_down(), Match.new(load_rules("legacy", "rookie"), 42).code
    person.press("c")
    for letter in code[:-1].lower() + ("2" if code[-1] != "2" else "3"):
        person.post(pygame.TEXTINPUT, text=letter)
    assert "has a mistake" in person.look()
    assert not person.widget("start").enabled
    person.press(pygame.K_BACKSPACE)
    person.click(f"key {code[-1]}")
    person.click("start")
    assert (person.app.games.saved.rules.name, person.app.games.saved.seed) == ("legacy", 42)


def test_the_daily_code_is_copied_and_pasted(sit_down, monkeypatch):
    copied = []
    monkeypatch.setattr(clipboard, "copy", copied.append)
    monkeypatch.setattr(clipboard, "paste", lambda: f"Try {copied[0]}!")
    person = sit_down()
    for name in ("daily", "code", "copy", "close", "back", "code", "paste", "start"):
        person.click(name)
    assert person.app.games.saved.seed == daily_seed(date.today())


def test_abandoning_the_daily_game_warns_of_the_loss_and_then_records_it(sit_down):
    person = sit_down()
    person.click("daily")
    person.click("start")
    person.app.games.saved.act(person.app.games.saved.legal_actions()[0])
    person.app.leave_game()
    person.click("new")
    person.click("start")
    assert "counts as a loss" in person.look()
    person.click("Abandon it")
    person.app.leave_game()
    person.click("daily")
    assert "ABANDONED" in person.look()
    person.click("back")
    person.click("statistics")
    assert "0-1-0" in person.look()


def test_a_replay_steps_scrubs_and_plays_itself_to_the_end(after_a_game):
    person = after_a_game
    person.click("replays")
    assert "Helped by bot" in person.look()
    person.click("start")
    playback = person.screen.playback
    person.press(pygame.K_DOWN)
    before = person.look()
    person.press("x")
    assert person.look() != before
    person.press(pygame.K_HOME)
    person.press(pygame.K_DOWN)
    assert person.look() == before
    person.click("last play")
    assert playback.at == 1
    person.click("scrubber")
    assert playback.at == pytest.approx(playback.end / 2, abs=2)
    person.click("watch")
    for _ in range(3 * playback.end):
        if person.screen.playing:
            person.look()
    assert "FINAL SCORE" in person.look()
    person.click("back")
    assert "REPLAYS" in person.look()


@pytest.mark.parametrize(("folder", "keys"), [("results", "a"), ("replays", "r\r")])
def test_a_damaged_file_is_reported_and_kept(after_a_game, home, folder, keys):
    (path,) = (home / folder).glob("*.json")
    path.write_text("{")
    for key in keys:
        after_a_game.press(key)
    assert "damaged:" in after_a_game.look()
    assert path.read_text() == "{"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["replay", "none-such.json"], "none-such.json cannot be read"),
        (["replay", __file__], "is not a replay"),
        (["play", "--code", "ABCD"], "16 or 20 letters"),
        (["play", "--code", "ABCD", "--seed", "1"], "Leave out --seed"),
    ],
)
def test_bad_input_is_refused_before_the_window_opens(capsys, arguments, cause):
    with pytest.raises(SystemExit, match="2"):
        main(arguments)
    assert cause in capsys.readouterr().err


def test_the_commands_open_a_saved_game_and_a_code(monkeypatch):
    opened = []
    monkeypatch.setattr(launch.Window, "run", lambda window: opened.append(window.stack.top))
    for arguments in (["replay", str(SAMPLE)], ["play", "--code", Match.new(load_rules(), 8).code]):
        with pytest.raises(SystemExit, match="0"):
            main(arguments)
    assert (opened[0].playback.seed, opened[1].games.saved.seed) == (3, 8)


def test_the_same_deals_again_are_labelled_as_practice(sit_down):
    match = Match.new(load_rules(), 4)
    match.finish_by_bot("game")
    person = sit_down(match)
    assert "NOT COUNTED" not in person.look()
    person.app.play(match.again())
    assert "PRACTICE: NOT COUNTED" in person.look()
