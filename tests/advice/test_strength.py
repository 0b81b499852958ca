from statistics import NormalDist

import pytest

from gridiron.advice import custom_difficulty
from gridiron.advice.jobs import MAKE_DIFFICULTY
from gridiron.advice.strength import level_of, parts_of, weigh
from gridiron.editor.jobs import Figure, Tuned
from gridiron.engine.actions import Verb
from gridiron.engine.game import Action
from gridiron.engine.state import Phase
from gridiron.errors import InputError
from gridiron.match.match import Match
from gridiron.match.replay import Replay
from gridiron.rules import load_rules
from gridiron.worker.job import Work
from gridiron.worker.messages import Request
from tests.advice.other_rules import other_rules

RULES = load_rules()
WORK = Work(Request(0, MAKE_DIFFICULTY, ()), lambda reply: None)


def games_of(player, count=3, rules=RULES):
    for seed in range(count):
        match = Match.new(rules, seed)
        while not match.over:
            match.act(player(match))
        yield Replay.of(match)


def weighed(player):
    return [weigh(replay) for replay in games_of(player)]


def test_each_bot_is_placed_at_its_own_end_of_the_scale():
    assert level_of(weighed(Match.bot_action)) == Figure(1, 1, 1)
    assert abs(level_of(weighed(lambda match: match.bot_action("casual"))).value) < 0.2


def test_a_player_who_is_weak_only_at_cards_is_placed_between_and_told_so():
    def player(match):
        match_by_eye = match.bot_action("casual")
        return match_by_eye if match_by_eye.verb == Verb.MATCH else match.bot_action()

    games = weighed(player)
    on_skilled = {kind: gains[1] for kind, gains in parts_of(games).items()}
    assert 0 < level_of(games).value < 0.9
    assert on_skilled["Cards"] < on_skilled["Calls"] == on_skilled["Big Play"] == 0


def test_a_player_who_overlooks_matches_is_placed_below_casual():
    def player(match):
        gives_up = match.view.phase == Phase.CARDS and match.view.play.matches >= 4
        return Action(Verb.END_PLAY) if gives_up else match.bot_action("casual")

    assert level_of(weighed(player)).value < -0.2


def test_games_with_other_cards_are_no_evidence():
    with pytest.raises(InputError, match="you have 0 so far"):
        custom_difficulty.strength_in(load_rules("pro"), games_of(Match.bot_action, 1), 1, WORK)


@pytest.mark.parametrize(("level", "met"), [(-1, True), (0.4, True), (1.3, True), (-9, False)])
def test_the_nearer_bot_is_tuned_so_that_the_stand_in_wins_as_asked(monkeypatch, level, met):
    """In this model, each yard that a run starts with takes a tenth from both bots' scores."""
    key = "defense.right_guess.run.start"

    def scale(rules, work):
        casual = (RULES.value(key) - rules.value(key)) / 10 - 1.5
        return custom_difficulty.BotScores((casual, casual + 0.8), (0, 0))

    def tune(rules, bot, win_rate, work, allowed):
        now = scale(rules, work).scores[bot == "skilled"]
        start = rules.value(key) + round(10 * (now - NormalDist().inv_cdf(win_rate)))
        return Tuned({key: start}, Figure(0, 0, 0), 0, True)

    monkeypatch.setattr(custom_difficulty, "_bot_scores", scale)
    monkeypatch.setattr(custom_difficulty, "tune_win_rate", tune)
    made = custom_difficulty.make_difficulty(
        RULES, Figure(level, level - 0.1, level + 0.1), 0.5, WORK
    )
    score = scale(RULES.changed(made.settings), WORK).scores[0] + 0.8 * level
    assert made.met == met == (abs(score) < 0.06)
    assert made.win_rate.low < made.win_rate.value < made.win_rate.high


def test_the_bots_are_told_apart_under_five_calls_and_five_perks():
    def level(bot):
        games = games_of(lambda match: match.bot_action(bot), rules=other_rules("five-perks"))
        return level_of([weigh(replay) for replay in games]).value

    assert abs(level("casual")) < 0.25 and abs(level("skilled") - 1) < 0.25


@pytest.mark.parametrize(("played", "asked"), [("ten-calls", "classic"), ("drill", "pro")])
def test_another_playbook_or_a_drill_is_no_evidence(played, asked):
    games = games_of(Match.bot_action, 1, other_rules(played))
    with pytest.raises(InputError, match="you have 0 so far"):
        custom_difficulty.strength_in(other_rules(asked), games, 1, WORK)
