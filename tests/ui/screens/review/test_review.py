"""The review, the chart of progress and the difficulty made for the player, at the window."""

from dataclasses import replace

import pygame
import pytest

from gridiron.advice import custom_difficulty
from gridiron.advice import review as review_module
from gridiron.advice.jobs import CustomDifficulty, Review
from gridiron.editor.jobs import Figure
from gridiron.engine.actions import Verb
from gridiron.engine.game import Action
from gridiron.match.game_store import GameStore, kept_replays
from gridiron.match.match import Marks, Match
from gridiron.match.replay import Replay
from gridiron.match.review_summaries import ReviewSummaries, ReviewSummary
from gridiron.rules import list_rules, load_rules
from gridiron.ui.screens.review import wording
from gridiron.ui.screens.review.replay import ReplayScreen
from gridiron.ui.screens.review.screen import ReviewScreen
from gridiron.ui.screens.review.statistics import judgement
from gridiron.ui.screens.wording import signed
from gridiron.worker.messages import JobStatus

RULES = load_rules()
BRIEF = load_rules(overrides=["clock.quarter_minutes=1"])
FAULTLESS = Review(1, 0.5, 0, 0.5, 2.5, (), (), 10)


def finished(seed, rules=RULES, **marks):
    match = Match.new(rules, seed)
    match.marks = Marks(**marks)
    while not match.over:
        match.act(match.bot_action("casual"))
    return match


def keep(*matches):
    game_store = GameStore()
    for match in matches:
        game_store.keep(match)
    game_store.slot.close()
    return matches


@pytest.fixture
def quick_reviews(monkeypatch):
    monkeypatch.setattr(review_module, "review", lambda *arguments: FAULTLESS)


def test_a_finished_game_is_reviewed_and_its_costliest_decisions_open_in_the_replay(sit_down):
    (match,) = keep(finished(3, advised=True))
    person = sit_down()
    person.app.show_final(match)
    assert "With advice" in person.look()
    person.click("review")
    assert "WEIGHING EVERY DECISION" in person.look()
    assert len(person.app.worker.waiting) == 1
    person.app.worker.work()
    review, words = person.screen.ticket.value, person.look()
    assert "LUCK AND SKILL" in words and "With advice" in words
    kickoff, skill, luck, result = wording.shares(review)
    assert kickoff + skill + luck == result and f"{signed(luck)}%" in words
    assert ReviewSummaries().of(match.marks.id).rating == round(1000 * review.rating)
    for mistake in review.mistakes[:3]:
        person.press(pygame.K_RETURN)
        playback = person.screen.playback
        assert playback.at == mistake.at
        assert wording.lesson(mistake, RULES.engine) in person.look()
        assert set(mistake.better.cards) <= set(playback.view.hand.slots)
        person.click("review")
        person.press(pygame.K_DOWN)
    chart = person.widget("chart").box
    person.click_at((chart.right - 2, chart.y + 2))
    assert person.screen.playback.over


def test_every_action_has_words():
    view = Match.new(RULES, 1).view
    for verb in set(Verb) - {Verb.MATCH, Verb.CALL}:
        assert all(wording.deed(Action(verb), view, RULES.engine, done) for done in (True, False))


def test_a_review_that_dies_with_the_worker_can_be_tried_again(sit_down, quick_reviews):
    person = sit_down()
    person.app.show_replay(Replay.of(finished(1, BRIEF)))
    person.click("review")
    person.app.worker.become(JobStatus.DEAD, "it was killed")
    assert "it was killed" in person.look()
    person.click("again")
    person.app.worker.work()
    assert isinstance(person.screen, ReviewScreen) and person.screen.ticket.value == FAULTLESS
    # Like a league's game, it is not among the player's own.
    assert not ReviewSummaries().folder.exists()
    person.click("back")
    assert isinstance(person.screen, ReplayScreen)


def test_a_game_that_the_engine_no_longer_deals_says_so_and_keeps_its_figures(sit_down):
    (match,) = keep(finished(1, BRIEF))
    ReviewSummaries().keep(match.marks.id, kept := ReviewSummary(500, -230, 730, 4200, 60))
    person = sit_down()
    person.app.show_review(replace(Replay.of(match), seed=2))
    person.app.worker.work()
    assert "would have played it differently" in person.look()
    assert "+73% for luck" in person.look()
    assert ReviewSummaries().of(match.marks.id) == kept


def test_games_without_a_review_get_one_in_the_background(sit_down, quick_reviews):
    broken, *sound = keep(*(finished(seed, BRIEF) for seed in range(3)))
    kept_replays()[broken.marks.id].write_text("{")
    person = sit_down()
    person.click("statistics")
    person.click("tab progress")
    assert "3 games are still being reviewed" in person.look()
    person.app.worker.work()
    words = person.look()
    assert "TOO FEW GAMES TO TELL" in words and "1 game is left out" in words
    assert [ReviewSummaries().of(match.marks.id).rating for match in sound] == [2500, 2500]


def test_a_wanted_review_goes_before_the_backlog(sit_down, quick_reviews):
    (old,) = keep(finished(1, BRIEF))
    person, wanted = sit_down(), Replay.of(finished(2, BRIEF))
    person.click("replays")
    person.app.show_review(wanted)
    assert [request.arguments[0].seed for request in person.app.worker.waiting] == [2]
    person.app.worker.work()
    assert ReviewSummaries().of(old.marks.id)


def test_only_unaided_first_attempts_under_the_latest_rules_make_the_trend(sit_down):
    aided = finished(20, BRIEF, advised=True), finished(21, BRIEF, bot_actions=1)
    other = finished(22, replace(BRIEF, difficulty="rookie"))
    own = [finished(seed, BRIEF) for seed in range(8)]
    for at, match in enumerate(keep(other, *own, *aided, finished(0, BRIEF))):
        rating = 3000 * at + 1000 * (at % 2) if match in own else -900_000
        ReviewSummaries().keep(match.marks.id, ReviewSummary(500, 0, 0, rating, 9))
    person = sit_down()
    person.click("statistics")
    words = person.look()
    assert words.count("with advice") == words.count("with bot") == 2
    assert not {"*", "^"} & set(words)
    person.click("tab progress")
    words = person.look()
    assert "YOU ARE IMPROVING" in words and "over 8 games" in words
    person.click("back")
    person.click("replays")
    assert "With advice" in person.look()


def test_noise_is_not_called_improvement():
    assert judgement([-30, -10, -25, -5, -28, -12, -20, -8])[0] == "No clear change"
    assert judgement([0, -4, -9, -11, -17, -20, -26, -28])[0] == "Slipping"


def test_a_difficulty_needs_unaided_games(sit_down):
    keep(*(finished(seed, BRIEF, advised=True) for seed in range(3)))
    person = sit_down()
    person.app.show_setup()
    person.click("custom difficulty")
    person.app.worker.work()
    assert "you have 0 so far" in person.look()


def test_a_difficulty_is_shown_first_and_played_only_when_saved_and_picked(sit_down, monkeypatch):
    key = "defense.wrong_guess.run.start"

    def tailor(rules, level, wanted, work):
        return CustomDifficulty({key: 17}, Figure(wanted, wanted - 0.04, wanted + 0.04), True)

    monkeypatch.setattr(custom_difficulty, "make_difficulty", tailor)
    monkeypatch.setattr(custom_difficulty, "GAMES", 200)
    keep(*(finished(seed) for seed in range(3)))
    person, before = sit_down(), list_rules()
    person.app.show_setup()
    person.click("custom difficulty")
    person.app.worker.work()
    assert "last 3 unaided" in person.look()
    person.press(pygame.K_RIGHT)
    person.click("start")
    person.app.worker.work()
    words = person.look()
    assert "55% (LIKELY 51% TO 59%)" in words and f"was {RULES.value(key)}" in words
    assert list_rules() == before
    person.click("start")
    person.click("done")
    assert person.app.settings.last_rules == ""
    person.click("Set up a game")
    assert "Made for you" in person.look()
    person.click("start")
    assert person.app.games.saved.rules.engine == RULES.changed({key: 17}).engine


def test_a_bots_moves_are_not_worded_as_the_players(sit_down):
    (match,) = keep(finished(3, BRIEF, bot_actions=12))
    person = sit_down()
    person.app.show_review(Replay.of(match))
    person.app.worker.work()
    words = person.look()
    assert "A bot made 12 of these moves" in words and "Your side" in words
    assert "You " not in words


def test_the_coach_can_be_turned_off_wherever_advised_games_are_said_not_to_count(sit_down):
    person = sit_down()
    for name in ("new", "start"):
        person.click(name)
    assert "It is off, so your games count" in person.look()
    person.click("coach")
    assert "Advised games stay out of your progress" in person.look()
    person.click("coach")
    person.click("onward")
    assert not person.app.settings.coach and not person.match.marks.advised
    person.app.show_statistics()
    person.click("tab progress")
    person.click("coach")
    assert person.app.settings.coach
    person.click("custom difficulty")
    person.app.worker.work()
    person.click("coach")
    assert not person.app.settings.coach
