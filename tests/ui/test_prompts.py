from gridiron.engine.actions import Verb
from gridiron.match.match import Match
from gridiron.match.settings import Settings
from gridiron.rules import load_rules
from gridiron.ui.game.conditions import telling_guess
from gridiron.ui.game.prompts import prompt_for
from gridiron.ui.game.session import Session
from gridiron.ui.review.wording import situation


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
    [note] = [option.note for option in options if option.verb == Verb.PASS]
    assert note.endswith("30 yards if they pass,\n25 if they run.")


def test_the_review_never_words_the_score_like_a_down():
    view = game_until(lambda view: view.teams[0].score < view.teams[1].score).view
    assert situation(view).endswith(f"behind by {view.teams[1].score - view.teams[0].score}")


def test_the_example_of_a_guess_is_one_that_the_guess_changes():
    for name in ("classic", "pro", "legacy"):
        _, right, wrong = telling_guess(load_rules(name).engine)
        assert right < wrong
