from gridiron.engine.actions import Verb
from gridiron.engine.state import Call
from gridiron.match.match import Match
from gridiron.rules import load_rules
from gridiron.storage.settings import Settings
from gridiron.ui.screens.game.prompts import prompt_for
from gridiron.ui.screens.game.session import Session
from gridiron.ui.screens.review.wording import situation
from gridiron.ui.screens.wording import guess_effect, telling_guess


def game_until(reached, *changes):
    match = Match.new(load_rules(overrides=changes), 2)
    while not reached(match.view):
        match.act(match.bot_action())
    return match


def test_a_guess_names_the_play_that_each_gain_belongs_to():
    match = game_until(
        lambda view: view.phase.name == "GUESS",
        "defense.right_guess.pass.start=30",
        "defense.wrong_guess.run.start=25",
    )
    options = prompt_for(Session(match, Settings(), lambda match: None)).options
    [note] = [option.note for option in options if option.action.verb == Verb.PASS]
    assert note == "A pass starts with a gain of\n30 yards if you guess it,\nand 35 if you do not."


def test_a_guess_shows_a_later_gain_where_the_tables_start_alike():
    rules = load_rules().changed(
        {
            "defense.right_guess.run": [17, 12, 6, 5],
            "defense.wrong_guess.run": [17, 13, 9, 6],
            "defense.right_guess.pass": [33, 21, 9, 7],
            "defense.wrong_guess.pass": [36, 23, 10, 7],
        }
    )
    assert [guess_effect(rules.engine, call).split("\n") for call in (Call.RUN, Call.PASS)] == [
        ["After 2 matches, a run gains", "6 yards if you guess it,", "and 9 if you do not."],
        ["After 2 matches, a pass gains", "9 yards if you guess it,", "and 10 if you do not."],
    ]


def test_the_review_never_words_the_score_like_a_down():
    view = game_until(lambda view: view.teams[0].score < view.teams[1].score).view
    assert situation(view).endswith(f"behind by {view.teams[1].score - view.teams[0].score}")


def test_the_example_of_a_guess_is_one_that_the_guess_changes():
    for name in ("classic", "pro", "legacy"):
        _, right, wrong = telling_guess(load_rules(name).engine)
        assert right < wrong
