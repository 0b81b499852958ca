import random
import re

import pygame
import pytest

from gridiron.data import DATA
from gridiron.engine.actions import Verb
from gridiron.engine.state import Phase
from gridiron.match.match import Match
from gridiron.rules import load_rules
from gridiron.ui.screens.learn import glossary
from gridiron.ui.screens.learn.glossary import mentions
from gridiron.ui.screens.learn.help import TABS, HelpScreen

# The starts of words that someone new to football would not know, or not in this sense.
JARGON = re.compile(
    r"\b(audible|backfield|big play|blitz|box score|chains|coverage|cpu|conversion|cornerback"
    r"|defense|downs|drives?\b|encroach|end zone|extra point|fair catch|false start|field goal"
    r"|first down|flags?\b|fourth down|fumbl|goal line|hail mary|halftime|hand-?off|huddle|hurry-up"
    r"|incomplet|intercept|interference|kickoff|kneel|linebacker|linem[ae]n|midfield|offense"
    r"|offside|onside|overtime|penalt|pick-six|play-action|pocket|possession|punt|pylon|quarter"
    r"|receiver|red zone|regulation|rush|sack|safet|scrambl|scrimmage|secondary|shotgun|sideline"
    r"|snap|spike|sticks|sudden death|tackl|takeaway|tight end|timeout|touchback|touchdown"
    r"|turnover|two-minute|two-point|uprights|wild\b|yard|yd|\d\w\w &)",
    re.IGNORECASE,
)


def unexplained(lines):
    return {
        line[word.start() :].split()[0]
        for line in lines
        for word in JARGON.finditer(line)
        if not any(found.start <= word.start() < found.end for found in mentions(line))
    }


def test_every_term_drawn_in_a_whole_game_has_an_entry(sit_down):
    rules = load_rules(overrides=["clock.quarter_minutes=6"])
    person, dice = sit_down(Match.new(rules, 5), (800, 500)), random.Random(1)
    person.app.settings.animation = "none"
    game, drawn, labels = person.screen, set(), set()
    while not game.session.match.over:
        person.window.draw()
        drawn.update(words for words, _ in person.window.canvas.words)
        person.window.stack.show(game)
        labels.update(w.label for w in person.window.widgets() if w.name in Verb.__members__)
        legal = game.session.match.legal_actions()
        usual = [act for act in legal if act.verb in (Verb.MATCH, Verb.RUN, Verb.PASS)]
        game.session.act(dice.choice(usual if usual and dice.random() < 0.8 else legal))
    person.app.show_final(game.session.match)
    person.look()
    drawn.update(words for words, _ in person.window.canvas.words)
    assert len({word.lower() for line in drawn for word in JARGON.findall(line)}) > 30
    assert not unexplained(drawn)
    assert {label for label in labels if not mentions(label)} <= {"Ready"}


def test_every_term_in_the_commentary_has_an_entry():
    texts = [path.read_text(encoding="utf-8") for path in (DATA / "commentary").glob("*.yaml")]
    lines = [line for text in texts for line in re.findall(r"^ {6}(.*)", text, re.MULTILINE)]
    assert len(lines) > 100
    assert not unexplained(re.sub(r"\{.*?\}", "", line) for line in lines)


def test_every_foul_and_big_play_event_has_an_entry():
    rules = load_rules().engine
    named = [*rules.penalties.fouls, *rules.big_play.offense_events, *rules.big_play.defense_events]
    assert [each.name for each in named if not mentions(each.name.replace("_", " "))] == []


def test_the_longest_term_wins_and_words_are_whole():
    found = mentions("2ND & 12: a FIRST DOWN, a penalty card and touchdowns, but no brunch")
    names = [mention.entry.name for mention in found]
    assert names == ["Down and distance", "First down", "Penalty card", "Touchdown"]


def test_pointing_at_a_term_explains_it_with_the_rules_in_play(sit_down, game_where):
    person = sit_down(game_where(lambda match: match.view.phase == Phase.CALL, "first_down=33"))
    person.look()
    canvas = person.window.canvas
    place = next(box for words, box in canvas.words if words == "FIRST DOWN")
    person.window.controls.pointer = place.centre
    person.window.draw()
    assert "new series of four downs" not in " ".join(words for words, _ in canvas.words)
    assert re.search("new series of four downs.* 33 yards further", person.look())
    assert not canvas.moving
    person.window.controls.pointer = None
    assert "new series of four downs" not in person.look()


def test_a_term_that_turns_up_under_a_resting_pointer_stays_quiet(sit_down, game_where):
    person = sit_down(game_where(lambda match: match.view.phase == Phase.CALL))
    person.press("r")
    person.window.draw()
    place = next(box for words, box in person.window.canvas.words if words == "BIG PLAY")
    person.window.controls.pointer = place.centre
    assert "A gamble for one more card" not in person.look()


def test_the_box_score_explains_its_terms_too(sit_down, game_where):
    person = sit_down()
    person.app.show_final(game_where(lambda match: match.over, "first_down=33"))
    person.look()
    canvas = person.window.canvas
    place = next(box for words, box in canvas.words if words.lower() == "first downs")
    person.window.controls.pointer = place.centre
    assert "33 yards further" in person.look()


@pytest.mark.parametrize(
    ("screen", "term"),
    [("pregame", "QUARTERBACK"), ("halftime", "First downs"), ("statistics", "Right guesses")],
)
def test_the_screens_around_a_game_explain_their_terms(sit_down, game_where, screen, term):
    person = sit_down()
    person.app.play(game_where(lambda match: match.view.period == 2), screen == "pregame")
    if screen == "halftime":
        person.screen.session.finish_by_bot("quarter")
    elif screen == "statistics":
        person.app.show_statistics()
    plain = person.look()
    place = next(box for words, box in person.window.canvas.words if words == term)
    person.window.controls.pointer = place.x + place.w * 0.7, place.cy
    assert len(person.look()) > len(plain) + 30


def test_f1_explains_the_terms_on_the_screen_and_goes_back(sit_down, game_where):
    person = sit_down(game_where(lambda match: match.view.phase == Phase.TRY))
    game = person.screen
    person.press(pygame.K_F1)
    screen = person.look()
    person.press(pygame.K_PAGEDOWN)
    screen += person.look()
    assert "A short kick after a touchdown" in screen
    assert "ILLEGAL FORMATION" not in screen
    person.press("i")
    assert "ILLEGAL FORMATION" in person.look()
    person.press(pygame.K_F1)
    assert person.screen is game


def test_every_page_of_help_fits_and_is_reached_by_mouse(sit_down):
    person = sit_down()
    person.click("help")
    assert isinstance(person.screen, HelpScreen)
    read = ""
    for tab in TABS:
        person.click(tab)
        read += person.look()
        while "next" in [widget.name for widget in person.window.widgets()]:
            person.click("next")
            if person.screen.page == 0:
                break
            read += person.look()
    assert "…" not in read
    rules = person.screen.rules.engine
    for entry in (
        *glossary.terms(),
        *glossary.rules_in_brief(rules),
        *glossary.keys(),
    ):
        assert entry.title(rules).upper() in read
