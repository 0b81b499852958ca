import random
import subprocess
import sys
from functools import partial

import pygame
import pytest

from gridiron.engine.actions import Verb
from gridiron.engine.state import Phase
from gridiron.match.match import Match
from gridiron.rules import load_rules
from gridiron.ui.screens.game.report import FinalScreen
from gridiron.ui.screens.game.screen import GameScreen
from gridiron.ui.screens.menu.title import TitleScreen
from tests.ui.screens.game.rule_files import EXAMPLES, extreme, plain_choice, started


def any_action(match, dice):
    """Mostly matches, runs and passes, but now and then everything else."""
    legal = [action for action in match.legal_actions() if action.verb != Verb.HURRY]
    usual = [action for action in legal if action.verb in (Verb.MATCH, Verb.RUN, Verb.PASS)]
    return dice.choice(usual if usual and dice.random() < 0.9 else legal)


@pytest.mark.parametrize("hands", ["click", "press_hint"], ids=["mouse", "keyboard"])
def test_a_whole_game_from_the_title_to_the_box_score(sit_down, monkeypatch, hands):
    monkeypatch.setattr("secrets.randbelow", lambda _: 7)
    person = sit_down()
    use = getattr(person, hands)
    use("new")
    use("start")
    use("onward")
    twin, dice = Match.new(load_rules(), 7), random.Random(1)
    while not twin.over:
        action = any_action(twin, dice)
        twin.act(action)
        person.do(action, use)
        if action.verb != Verb.MATCH:
            person.window.draw()
        assert person.match.view == twin.view
    assert person.match.events == twin.events
    use("box score")
    assert isinstance(person.screen, FinalScreen)
    assert "Total yards" in person.look()
    use("title")
    assert isinstance(person.screen, TitleScreen)
    assert "RESUME" not in person.look()
    use("quit")
    assert not person.window.stack.screens


OTHER_GAMES = {
    **{path.stem: partial(load_rules, str(path)) for path in EXAMPLES},
    "canadian": partial(load_rules, "canadian"),
    "college overtime": partial(started, "college", qtr=4, clock=1),
    "shortest field": partial(extreme, 30),
    "longest field": partial(extreme, 150, plain_too=True),
}


@pytest.mark.parametrize("name", OTHER_GAMES)
def test_a_whole_game_and_its_replay_under_other_rules(sit_down, name):
    rules = OTHER_GAMES[name]().changed({"clock.quarter_minutes": 1 if "field" in name else 2})
    person, twin = sit_down(Match.new(rules, 3)), Match.new(rules, 3)
    dice = random.Random(1)
    while not twin.over:
        action, promised = plain_choice(twin), person.screen.session.gain
        events = twin.act(action)
        person.do(action, dice.choice((person.click, person.press_hint)))
        if action.verb != Verb.MATCH or dice.random() < 0.2:
            person.window.draw()
        if action.verb == Verb.END_PLAY and events[0].play.guess and not events[0].play.turnover:
            assert events[0].play.gain == promised
    assert person.match.events == twin.events
    assert twin.view.clockless or "overtime" not in name
    person.click("box score")
    assert "Total yards" in person.look()
    person.click("replay")
    for _ in range(12):
        person.click("next drive" if dice.random() < 0.3 else "next action")
        person.window.draw()
    person.press(pygame.K_END)
    assert "FINAL SCORE" in person.look()


@pytest.mark.parametrize("rules", [load_rules, partial(extreme, 30)], ids=["classic", "extreme"])
def test_random_clicks_keys_and_resizes_bring_no_crash_or_dead_end(sit_down, rules):
    rules = rules().changed({"clock.quarter_minutes": 2})
    person, dice = sit_down(Match.new(rules, 1)), random.Random(2)
    keys = [*map(ord, "1234567890-=rpufmksytbeogadn \r\t\x1b"), pygame.K_LEFT, pygame.K_DOWN]
    for step in range(1500):
        stage = person.window.canvas.stage
        if step % 500 == 499:
            person.resize((dice.randint(800, 1300), dice.randint(500, 900)))
        elif dice.random() < 0.6:
            person.press(dice.choice(keys))
        else:
            point = stage.x + stage.w * dice.random(), stage.y + stage.h * dice.random()
            person.click_at(point, after=dice.random())
        if not person.window.stack.screens:
            person.app.show_title()
        if step % 5 == 0:
            person.window.draw()
        assert any(widget.enabled and widget.press for widget in person.window.widgets())


def test_arrows_and_enter_alone_call_a_play(sit_down, game_where):
    person = sit_down(game_where(lambda match: match.view.phase == Phase.CALL))
    for key in (pygame.K_RIGHT, pygame.K_RIGHT, pygame.K_RETURN):
        person.press(key)
    assert person.match.view.play.call.name == "PASS"


PLAY_AND_LIST_MODULES = """
import sys
import pygame
from gridiron.cli import main
from gridiron.ui.backend import display

keys = iter("\\rre\\x1bq")
display._next_event = lambda: pygame.Event(pygame.KEYDOWN, key=ord(next(keys)), mod=0, scancode=0)
sys.argv = ["gridiron", "play", "--seed", "1"]
try:
    main()
except SystemExit as stop:
    assert not stop.code
assert next(keys, None) is None
print(*sys.modules)
"""


def test_the_windows_process_never_imports_the_labs_libraries(tmp_path):
    command = [sys.executable, "-c", PLAY_AND_LIST_MODULES]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=60)
    assert done.returncode == 0, done.stderr
    loaded = set(done.stdout.split())
    assert GameScreen.__module__ in loaded
    assert not loaded & {"numba", "llvmlite", "scipy", "matplotlib", "gridiron.tools"}
