"""The Gauntlet in the window, from the title to the summary."""

from datetime import date

import pygame
import pytest
from typer.testing import CliRunner

from gridiron.cli.app import app
from gridiron.gauntlet.files import built_in_content, user_folder
from gridiron.gauntlet.keeping.codes import code_of
from gridiron.gauntlet.keeping.daily import daily_run
from gridiron.gauntlet.keeping.records import Ending
from gridiron.gauntlet.keeping.saved_run import SavedRun
from gridiron.gauntlet.keeping.store import RunStore
from gridiron.gauntlet.run import Run, Status
from gridiron.ui.backend import clipboard
from gridiron.ui.screens.gauntlet.emblems import title_for
from tests.gauntlet.keeping.runs import (
    after_wins,
    ended,
    first_pick,
    plain_action,
    under_way,
    with_giants,
)
from tests.ui.monkey import assert_no_key_is_shared

CONTENT = built_in_content()
TEAMS, RANKS = list(CONTENT.teams.values()), list(CONTENT.ranks.values())
# The least that a finger can press on a phone, in the stage's units.
FINGER = 48


@pytest.fixture
def resume(sit_down):
    """A person who has come back to a run, and has clicked on it once at the title screen."""

    def open_run(saved):
        store = RunStore()
        store.slot.write(saved.text())
        store.slot.close()
        person = sit_down()
        person.click("gauntlet")
        return person

    return open_run


def saved_of(person):
    return person.app.gauntlet.store.saved


def name_of(person):
    return type(person.screen).__name__


def play_run(person, use, choose=plain_action):
    """From the map to the summary. Returns the screens that were seen."""
    saved, seen = saved_of(person), set()

    def step(name):
        if name_of(person) not in seen:
            seen.add(name_of(person))
            person.look()
        assert_no_key_is_shared(person.window.widgets())
        use(name)

    while not saved.ended:
        step("onward")
        while saved.match is not None:
            person.do(choose(saved.match), use)
        step("onward")
        if saved.run.status == Status.CHOOSING:
            reward, drop = first_pick(saved.run)
            step(f"offer {[it.id for it in saved.run.offer()].index(reward) + 1}")
            step("onward")
            if drop:
                step("drop 1")
                step("onward")
    return seen


def test_a_run_is_won_by_clicks_from_the_title_to_the_summary(sit_down, home, monkeypatch):
    with_giants()
    monkeypatch.setattr("secrets.randbelow", lambda limit: 11)
    person = sit_down()
    for name in ("gauntlet", "back", "more teams", "team giants", "onward"):
        person.click(name)
    assert play_run(person, person.click) == {
        *("MapScreen", "StageScreen", "OfferScreen", "SwapScreen")
    }
    words, run = person.look(), saved_of(person).run
    assert "CHAMPIONS" in words
    assert code_of(run) in words
    assert f"You have opened the rank of {RANKS[1].name}" in words
    (record,) = person.app.gauntlet.store.records.all
    assert (record.ending, record.stages_won, record.held) == (Ending.WON, 9, run.held)
    assert record.highlights.touchdowns >= 9
    assert {path.stem for path in home.iterdir()} == {"gauntlet", "settings"}
    person.click("onward")
    assert (name_of(person), saved_of(person).run.team) == ("MapScreen", "giants")
    assert saved_of(person).notes.id != record.id


def test_a_run_is_played_to_its_end_by_keyboard_alone(sit_down, monkeypatch):
    monkeypatch.setattr("secrets.randbelow", lambda limit: 3)
    person = sit_down()
    person.press("g")
    assert "StageScreen" in play_run(person, person.press_hint)
    assert name_of(person) == "SummaryScreen"
    person.press("r")
    assert code_of(saved_of(person).run) in person.look()
    for _ in range(3):
        person.press(pygame.K_ESCAPE)
    assert person.widget("gauntlet").label == "The Gauntlet"


def test_the_arrows_and_enter_take_a_reward(resume):
    person = resume(SavedRun(run := after_wins(Run.new(CONTENT, 1), 1)))
    for key in (pygame.K_RIGHT, pygame.K_RIGHT, pygame.K_RETURN, pygame.K_RETURN):
        person.press(key)
    assert saved_of(person).run.held == (run.offer()[1].id,)


def test_one_click_goes_back_to_the_very_play_and_the_saved_game_is_untouched(resume, sit_down):
    game = sit_down()
    game.click("classic")
    game.do(plain_action(exhibition := game.match), game.click)
    person = resume(saved := under_way(Run.new(CONTENT, 1)))
    assert person.match.events == saved.match.events
    assert "TO WIN: FINISH AHEAD" in person.look()
    person.do(plain_action(person.match), person.click)
    events = list(person.match.events)
    person.click("menu")
    person.click("Title")
    assert person.widget("gauntlet").note == saved.standing
    person.click("gauntlet")
    assert person.match.events == events
    assert sit_down().app.games.saved.events == exhibition.events


def test_a_star_lights_up_when_his_perk_fires(resume):
    offers = (after_wins(Run.new(CONTENT, seed), 4) for seed in range(20))
    for saved in (under_way(run, 1) for run in offers):
        trial = under_way(saved.run, 12).match
        fired = {name for event in trial.events for name in getattr(event, "perks", ())}
        if star := next((it for it in saved.run.holding("star") if fired & set(it.perks)), None):
            break
    person, states = resume(saved), set()
    assert title_for(star).upper() in person.look()
    while "fired" not in states:
        states.add(person.screen.bench.state_of(star))
        person.do(plain_action(person.match), person.click)
        assert len(person.match.events) <= len(trial.events) + 12


def test_the_map_shows_every_boss_ahead_and_resting_gives_a_start_on_the_next(resume):
    person = resume(SavedRun(run := after_wins(Run.new(CONTENT, 1), 2)))
    assert not person.widget("onward").enabled
    person.click("rest")
    person.click("onward")
    words = person.look()
    assert all(run.boss_at(at).name.upper() in words for at in (2, 5, 8))
    assert f"RESTED: +{CONTENT.rest_points} POINTS" in words
    person.click("onward")
    ours, theirs = run.rules().engine.start.score
    assert person.match.events[0].after.score == (ours + CONTENT.rest_points, theirs)


@pytest.mark.parametrize(("animation", "moves"), [("normal", True), ("none", False)])
def test_the_offer_never_waits_for_its_motion(resume, animation, moves):
    person = resume(SavedRun(run := after_wins(Run.new(CONTENT, 1), 1)))
    person.app.settings.animation = animation
    for names in (("offer 3", "onward"), ("onward",)):
        for _ in range(6):
            person.now += 0.09
            person.window.draw()
            assert person.window.canvas.moving == moves
        for name in names:
            person.press_hint(name)
    assert (name_of(person), saved_of(person).run.held) == ("StageScreen", (run.offer()[2].id,))


def test_the_playbook_shows_a_chosen_play_before_it_is_taken(resume):
    runs = (after_wins(Run.new(CONTENT, seed), 1) for seed in range(99))
    person = resume(SavedRun(run := next(it for it in runs if it.offer()[0].kind == "play")))
    person.click("offer 1")
    person.click("playbook")
    assert run.offer()[0].text in person.look()
    assert saved_of(person).run.held == ()


def test_a_locked_team_says_how_to_open_it_and_a_win_does(resume, sit_down):
    person = sit_down()
    for name in ("gauntlet", "back", f"team {TEAMS[1].id}"):
        person.click(name)
    start = person.widget("onward")
    assert (start.enabled, start.note) == (False, f"Win a run with the {TEAMS[0].name}")
    person = resume(ended(1))
    assert f"opened the {TEAMS[1].name} and the rank of {RANKS[1].name}" in person.look()
    for name in ("back", f"team {TEAMS[1].id}", f"rank {RANKS[1].id}", "onward"):
        person.click(name)
    assert (saved_of(person).run.team, saved_of(person).run.rank) == (TEAMS[1].id, RANKS[1].id)


def test_the_summary_is_shared_as_text_and_as_a_picture(resume, monkeypatch, tmp_path):
    monkeypatch.setattr(clipboard, "copy", lambda text: copied.append(text) or True)
    monkeypatch.setattr("platformdirs.user_downloads_path", lambda: tmp_path)
    copied, person = [], resume(saved := ended(1))
    person.click("copy text")
    person.click("save picture")
    assert pygame.image.load(next(tmp_path.glob("*.png"))).size == (1600, 1000)
    person.app.show_code_entry()
    person.screen.take_text(copied[0])
    person.click("start")
    assert saved_of(person).run == Run.new(CONTENT, saved.run.seed)
    assert "Played before" in person.look()


def test_a_code_asks_before_it_abandons_a_run_and_a_bad_one_says_why(resume):
    person = resume(saved := under_way(Run.new(CONTENT, 1)))
    person.app.open_code(f"https://example.org/#{code_of(Run.new(CONTENT, 2))[:-1]}")
    assert "16 letters and digits, not 15" in person.look()
    for answer, seed in (("Keep it", 1), ("Abandon it", 2)):
        person.app.open_code(code_of(Run.new(CONTENT, 2)))
        person.click(answer)
        assert saved_of(person).run.seed == seed
    (record,) = person.app.gauntlet.store.records.all
    assert (record.id, record.ending) == (saved.notes.id, Ending.ABANDONED)


def test_the_command_line_opens_a_run_code_and_refuses_a_bad_one(monkeypatch):
    monkeypatch.setattr("gridiron.cli.window.open_window", lambda code: opened.append(code))
    opened, code = [], code_of(Run.new(CONTENT, 2))
    assert CliRunner().invoke(app, ["play", "--code", code]).exit_code == 0
    assert CliRunner().invoke(app, ["play", "--code", code[:-1]]).exit_code != 0
    assert opened == [code]


def test_the_daily_run_is_continued_and_never_begun_twice(sit_down):
    person = sit_down()
    for name in ("gauntlet", "back", "daily run", "onward"):
        person.click(name)
    person.do(plain_action(match := person.match), person.click)
    for name in ("menu", "Map", "back", "daily run"):
        person.click(name)
    assert person.match is match
    assert saved_of(person).run == daily_run(date.today())


def test_a_second_window_is_told_where_the_run_is(sit_down):
    other = RunStore()
    other.begin(under_way(Run.new(CONTENT, 1)))
    person = sit_down()
    person.click("gauntlet")
    assert "OPEN IN ANOTHER WINDOW" in person.look()
    other.release()


def test_a_damaged_run_and_a_faulty_file_are_told_and_a_new_run_can_start(sit_down):
    user_folder().mkdir(parents=True)
    (user_folder() / "run-1.json").write_text("{")
    (user_folder() / "mine.yaml").write_text("rewards: {rock: {kind: stone}}")
    person = sit_down()
    person.click("gauntlet")
    assert "run-1.json is damaged" in person.screen.message
    assert "mine.yaml:1" in person.screen.message
    person.click("OK")
    person.click("onward")
    assert name_of(person) == "MapScreen"


def test_a_stage_that_cannot_be_played_says_why_and_another_run_can_start(resume, monkeypatch):
    monkeypatch.setattr("gridiron.match.match.MOST_PLAYS", 1)
    person = resume(SavedRun(Run.new(CONTENT, 1)))
    person.click("onward")
    assert "THIS STAGE CANNOT BE PLAYED" in person.look()
    person.click("OK")
    person.click("onward")
    assert saved_of(person).run.seed != 1


def test_the_collection_shows_only_what_has_been_offered(resume):
    saved = SavedRun(run := after_wins(Run.new(CONTENT, 1), 1))
    saved.notes.offered = ((found := run.offer()[0]).id,)
    person = resume(saved)
    for name in ("back", "back", "records"):
        person.click(name)
    shown = []
    for key in "2345":
        person.press(key)
        for _ in range(person.screen.pages):
            widgets = person.window.widgets()
            shown += [it.name for it in widgets if it.enabled and it.name.startswith("found")]
            person.press(pygame.K_PAGEDOWN)
    assert shown == [f"found {found.id}"]


def test_the_help_explains_the_maps_words_under_the_runs_rules(resume):
    person = resume(SavedRun(Run.new(CONTENT, 1)))
    person.press(pygame.K_F1)
    assert "who bends a rule" in person.look()
    assert person.screen.rules.name == "gauntlet"
    person.press(pygame.K_F1)
    assert name_of(person) == "MapScreen"


def test_every_screen_between_stages_draws_with_targets_for_a_finger(resume):
    person = resume(SavedRun(after_wins(Run.new(CONTENT, 1), 8)))
    tour = ("deck", "tab playbook", "tab roster", "back", "back", "stage 2", "boss 9", "close")
    for name in (*tour, "back", "records", "tab bosses", "back"):
        person.click(name)
        assert person.look()
        for widget in person.window.widgets():
            assert min(widget.box.w, widget.box.h) >= FINGER, widget.name
            assert person.window.canvas.window.holds(widget.box.centre), widget.name
