from dataclasses import replace

import pygame
import pytest

from gridiron.editor import measuring, weighing
from gridiron.editor.draft import RulesDraft
from gridiron.editor.jobs import MEASURE, TUNE, WEIGH, Figure, Tuned
from gridiron.engine.matchup import Matchup
from gridiron.rules import list_rules, load_rules
from gridiron.teams.storage import builtin_teams, keep_teams
from gridiron.ui.screens.editor.screen import EditorScreen
from gridiron.worker.messages import JobStatus, Reply
from tests.advice.other_rules import FILES
from tests.ui.test_drawing import assert_tidy


@pytest.fixture
def person(sit_down, monkeypatch):
    """In the lab, with classic at veteran."""
    monkeypatch.setattr(measuring, "STAGES", (40, 80, 120))
    monkeypatch.setattr(weighing, "GAMES", 200)
    person = sit_down()
    person.click("editor")
    person.click("start")
    person.lab, person.worker = person.screen, person.app.worker
    person.look()
    return person


def value(person, key):
    return person.lab.draft.rules.value(key)


def drag(person, *bars):
    points = [person.widget("chart").point_of(*bar) for bar in bars]
    person.click_at(points[0])
    for point in points[1:]:
        person.post(pygame.MOUSEMOTION, 0.05, pos=person.pixel(point), buttons=(True, False, False))
        person.look()
    person.let_go()


def write(person, text):
    person.post(pygame.TEXTINPUT, text=text)


def test_dragging_tilts_a_line_and_draws_a_list_and_a_click_changes_nothing(person):
    drag(person, (3, 40))
    assert not person.lab.draft.edited
    drag(person, (4, 16), (4, 20), (4, 24))
    assert value(person, "offense.run") == {"start": 0, "per_match": 6}
    person.press("l")
    drag(person, (1, 6), (1, 10), (3, 30))
    assert value(person, "offense.run")[:5] == [0, 10, 20, 30, 24]
    assert "A player is worse off with 4 matches than with 3" in person.look()
    for key in (pygame.K_RIGHT, pygame.K_PAGEUP, pygame.K_UP, "e"):
        person.press(key)
    assert value(person, "offense.run") == [0, 10, 20, 30, 30]
    for _ in range(4):
        person.press("z")
    assert value(person, "offense.run")[:4] == [0, 6, 12, 18]


def test_a_bad_number_is_refused_whether_stepped_or_typed(person):
    person.press("2")
    person.click("cards.wilds")
    person.press(pygame.K_LEFT)
    person.press(pygame.K_LEFT)
    assert "cards.wilds must be a whole number from 0 to 4, not -1" in person.look()
    person.press(pygame.K_RETURN)
    for typed in ("x", "1.5", "nan", "9" * 300, ""):
        person.press(pygame.K_DELETE)
        write(person, typed)
        assert not person.widget("done").enabled and "must be a whole number" in person.look()
    write(person, "3")
    person.press(pygame.K_RETURN)
    assert value(person, "cards.wilds") == 3


def test_figures_follow_each_edit_and_stale_jobs_are_dropped(person):
    person.worker.work()
    person.press("d")
    assert "120 games" in person.look() and "NFL, scaled to 1st & 40" in person.look()
    before = person.lab.readings.now.metrics["win_rate"].value
    drag(person, (2, 8), (2, 20), (2, 40))
    assert "Playing the new rules" in person.look()
    assert [request.job for request in person.worker.waiting] == [MEASURE]
    person.worker.work()
    words, after = person.look(), person.lab.readings.now.metrics["win_rate"].value
    assert after > before and f"Started at {before:.0%}" in words and f"{after:.0%}" in words
    assert "run is the player's best call" in words
    person.press("w")
    assert "Try a lower run table" in person.look()


def jobs_after_a_look(person):
    person.look()
    return [request.job for request in person.worker.waiting]


def test_choices_are_weighed_last_and_give_way_to_an_edit_or_to_tuning(person):
    assert jobs_after_a_look(person) == [MEASURE]
    person.worker.work()
    assert jobs_after_a_look(person) == [WEIGH]
    words, clicks = person.look(), person.lab.readings.pair("clicks_per_game")[0].value
    assert f"Clicks a game {clicks:.0f}" in words and "NO WARNINGS" not in words
    person.lab.draft.change({"cards.chains_per_play": 3})
    assert jobs_after_a_look(person) == [MEASURE]
    person.worker.work()
    assert jobs_after_a_look(person) == [WEIGH, WEIGH]
    person.press("t")
    assert jobs_after_a_look(person) == []
    person.press(pygame.K_ESCAPE)
    person.look()
    person.worker.work()
    words, (now, start) = person.look(), person.lab.readings.worth("cards")
    assert now != start and f"Cards {start.value:.0%} {now.value:.0%}" in words
    assert_tidy(person)


def test_a_guess_that_changes_nothing_is_worth_nothing_and_is_warned_of(person):
    same = {
        f"defense.wrong_guess.{call}": value(person, f"defense.right_guess.{call}")
        for call in ("run", "pass")
    }
    person.lab.draft.change(same)
    for _ in (MEASURE, WEIGH):
        person.look()
        person.worker.work()
    person.look()
    readings = person.lab.readings
    assert readings.worth("guesses")[0].value == pytest.approx(0, abs=0.02)
    assert any("guess" in fault.headline.lower() for fault in readings.worths.faults)
    assert set(readings.worths.faults) <= set(readings.faults)


def test_a_tuning_that_only_a_hollow_game_would_meet_says_so(person):
    for key in ("t", pygame.K_RETURN):
        person.press(key)
    why = "The goals were met only by a hollow game, with no punts."
    tuned = Tuned({}, Figure(0.4, 0.39, 0.41), 8192, False, why)
    person.worker.channel.reply(Reply(person.worker.waiting[-1].number, tuned, done=True))
    assert why in person.look()


def test_it_says_when_the_worker_compiles_or_is_dead_and_recovers(person):
    person.worker.become(JobStatus.COMPILING)
    assert "Compiling the simulator" in person.look()
    person.worker.become(JobStatus.DEAD, "it ended with code 1")
    drag(person, (4, 16), (4, 24))
    assert "stopped: it ended with code 1" in person.look() and person.lab.draft.edited
    person.press(pygame.K_F5)
    person.look()
    person.worker.work()
    assert "Started at" in person.look()


def test_tuning_shows_progress_and_can_be_cancelled_or_undone(person):
    def begin():
        for key in ("t", pygame.K_RIGHT, pygame.K_RETURN):
            person.press(key)
        return person.worker.waiting[-1]

    person.worker.work()
    request = begin()
    assert (request.job, request.arguments[1:]) == (TUNE, ("skilled", 0.55))
    person.worker.channel.reply(Reply(request.number, stage="Searching", share=0.5))
    assert "Searching" in person.look()
    person.press(pygame.K_ESCAPE)
    assert person.screen is person.lab and not person.worker.waiting
    tuned = Tuned({"defense.right_guess.run": [3]}, Figure(0.4, 0.39, 0.41), 8192, False)
    person.worker.channel.reply(Reply(begin().number, tuned, done=True))
    assert "55% IS OUT OF REACH" in person.look()
    assert value(person, "defense.right_guess.run") == [3]
    person.press(pygame.K_RETURN)
    person.press("z")
    assert not person.lab.draft.edited


def test_play_saves_first_and_asks_before_replacing(person, home):
    (home / "rules").mkdir(parents=True)
    (taken := home / "rules" / "my_classic.yaml").write_text("extends: pro\n")
    drag(person, (4, 16), (4, 24))
    person.press("p")
    person.press(pygame.K_RETURN)
    assert "You already have rules named My classic" in person.look()
    assert "edited by hand" in person.look()
    person.press(pygame.K_ESCAPE)
    write(person, "Big runs")
    person.press(pygame.K_RETURN)
    played = person.app.games.saved.rules
    assert played.name == person.app.settings.last_rules == "big_runs"
    assert played.engine == person.lab.draft.rules.engine == load_rules("big_runs").engine
    assert person.app.games.saved.fixture.matchup() == Matchup()
    assert taken.read_text() == "extends: pro\n"
    assert all(request.job != MEASURE for request in person.worker.waiting)


def test_a_failed_save_says_why_and_keeps_the_edits(person, home):
    home.mkdir(exist_ok=True)
    (home / "rules").write_text("not a folder")
    drag(person, (4, 16), (4, 24))
    person.press("s")
    person.press(pygame.K_RETURN)
    assert "cannot be written" in person.look() and person.lab.draft.unsaved


def test_leaving_or_closing_with_unsaved_edits_asks_first(person):
    drag(person, (4, 16), (4, 24))
    for leave in (lambda: person.click("back"), lambda: person.post(pygame.WINDOWCLOSE)):
        leave()
        assert "have not been saved" in person.look()
        person.press(pygame.K_ESCAPE)
        assert person.screen is person.lab
    person.click("back")
    person.click("Discard")
    assert person.widget("editor") and not person.worker.waiting


@pytest.mark.parametrize("closings", [[pygame.QUIT], [pygame.WINDOWCLOSE] * 2])
def test_edits_outlive_a_window_that_is_forced_to_close(person, sit_down, closings):
    drag(person, (4, 16), (4, 24))
    for closing in closings:
        person.post(closing)
    assert not person.window.stack.screens
    (kept,) = (entry.name for entry in list_rules() if entry.name.startswith("unsaved"))
    assert load_rules(kept).engine == person.lab.draft.rules.engine
    assert "start from Unsaved" in sit_down().look()
    assert "Unsaved" not in sit_down().look()


def test_a_game_from_the_lab_has_the_players_own_teams_on_even_terms(person):
    keep_teams(tuple(replace(it, city="Gale End") for it in builtin_teams()))
    person.click("play")
    fixture = person.app.games.saved.fixture
    assert fixture.teams[0].city == "Gale End" and fixture.matchup() == Matchup()


def test_any_call_of_a_large_playbook_is_charted_and_edited(person):
    app, draft = person.app, RulesDraft(str(FILES["ten-calls"]), "veteran")
    app.stack.show(EditorScreen(app, app.preferences, app.worker, draft))
    for name in ("offense.slant", "defense.wrong_guess"):
        person.click(name)
    assert "THE CPU'S YARDS ON THE SLANT, WHEN YOU GUESSED WRONG" in person.look()
    assert_tidy(person)
    drag(person, (0, 26), (0, 20))
    assert draft.rules.value("defense.wrong_guess.slant") == {"start": 20, "per_match": -3}


def test_the_overtime_and_what_matches_are_chosen_from_a_list(person):
    for name in ("tab game", "overtime.format", "tab match", "cards.match.ranks"):
        person.click(name) if name.startswith("tab") else person.widget(name).steer(pygame.K_RIGHT)
    assert value(person, "overtime.format") == "both_possess"
    assert value(person, "cards.match.ranks") == [0, 1]
    assert "EQUAL OR ONE APART" in person.look()


def test_the_chart_of_downs_follows_a_change_to_their_number(person):
    person.worker.work()
    person.press("d")
    person.press("d")
    assert "4TH DOWN" in person.look()
    for downs, shown in ((1, "1ST DOWN"), (5, "5TH DOWN")):
        person.lab.draft.change({"downs": downs})
        person.look()
        person.worker.work()
        assert shown in person.look()
