"""Any calls and guesses, for the player and the CPU."""

from collections import Counter

import pytest

from gridiron.engine.actions import Verb
from gridiron.engine.clock import play_seconds
from gridiron.engine.cpu import weigh_options
from gridiron.engine.game import Action, IllegalActionError
from gridiron.engine.state import CERTAIN, Call, Result, Turnover
from tests.engine.situations import CPU, PLAYER, do, play_cards, quiet, situation, snap

SCREEN = {
    "calls.screen": "{kind: pass}",
    "guesses.blitz": "{covers: [run, screen]}",
    "offense.screen": "{start: -2, per_match: 5}",
    "defense.right_guess.screen": "{start: 12, per_match: -3}",
    "defense.wrong_guess.screen": "{start: 30, per_match: -4}",
}


def game_with(ball=PLAYER, changes=None, **options):
    return situation(ball, rules=SCREEN | (changes or {}), **options)


def choices(game):
    return [str(action) for action in game.legal_actions()]


def test_a_new_call_and_a_new_guess_are_offered_by_name():
    assert choices(game_with())[:4] == ["run", "pass", "screen", "kneel"]
    assert choices(game_with(CPU)) == ["run", "pass", "blitz"]


def test_a_guess_is_not_a_call():
    with pytest.raises(IllegalActionError):
        game_with().act(Action(Verb.CALL, name="blitz"))


def test_a_call_gains_by_its_own_table_and_counts_as_its_kind():
    game = game_with()
    play = play_cards(game, 3, "screen", "run")
    assert (play.yards, play.call, play.result) == (13, Call.PASS, Result.COMPLETE)
    assert (play.call_name, play.guess_name) == ("screen", "run")
    assert play_seconds(play, game.rules) == game.rules.clock.complete_seconds


@pytest.mark.parametrize(
    ("call", "guess", "start"),
    [("screen", "blitz", 12), ("screen", "pass", 30), ("run", "blitz", 20), ("pass", "blitz", 35)],
)
def test_a_guess_is_right_for_just_the_calls_that_it_covers(call, guess, start):
    assert play_cards(game_with(CPU), 0, call, guess).yards == start


@pytest.mark.parametrize(("guess", "slots"), [("blitz", 3), ("pass", 7)])
def test_a_call_may_have_slots_of_its_own(guess, slots):
    game = game_with(changes={"calls.screen.covered_slots": 3})
    assert len(snap(game, "screen", guess)[-1].cards) == slots


@pytest.mark.parametrize("ball", [PLAYER, CPU])
def test_a_call_may_have_a_risk_of_its_own(ball):
    risky = {"calls.screen.turnover_odds": 1}
    assert play_cards(game_with(ball, risky), 2, "screen").turnover == Turnover.INTERCEPTION
    assert play_cards(game_with(ball, risky), 2, "pass").turnover == Turnover.NONE


def test_a_call_that_is_switched_off_takes_its_guess_with_it():
    changes = {"calls.pass.used_by": "nobody"}
    assert "pass" not in choices(game_with(changes=changes))
    assert choices(game_with(CPU, changes)) == ["run", "blitz"]
    assert game_with(changes=changes).view.cpu_odds[1] == 0


def test_the_cpu_shares_its_odds_of_a_pass_among_its_passes_by_weight():
    changes = {"coach.calls.first_down": 0.6, "calls.screen.weights.first_down": 20}
    assert game_with(CPU, changes).view.cpu_odds[:3] == pytest.approx([4000, 2000, 4000], abs=2)


def test_the_cpu_shares_each_call_that_it_expects_among_the_guesses_that_cover_it():
    odds = game_with(changes={"coach.guesses.first_down": 0.6}).view.cpu_odds[:3]
    assert odds == [2000, 3000, 5000]


def test_the_cpu_calls_by_the_odds_that_it_shows():
    games = [game_with(CPU, seed=seed) for seed in range(1500)]
    called = Counter(game.state.call_number for game in games)
    shares = [called[number] * CERTAIN / len(games) for number in range(3)]
    assert shares == pytest.approx(games[0].view.cpu_odds[:3], abs=350)


def odds_after(ball, choice):
    game = game_with(ball)
    view = game.view
    for _ in range(game.rules.coach.memory):
        game.state.visible.down, view.distance, view.yards_to_goal = 1, 40, 75
        view.clock = 900
        snap(game, *((choice, "run") if ball == PLAYER else ("run", choice)))
        do(game, Verb.END_PLAY)
    weigh_options(view, game.rules)
    return view.cpu_odds[:3]


def test_the_cpu_learns_to_blitz_a_player_who_always_screens():
    assert odds_after(PLAYER, "screen") == [500, 500, 9000]


def test_the_cpu_learns_to_pass_against_a_player_who_always_blitzes():
    assert odds_after(CPU, "blitz") == [500, 9000, 500]


@pytest.mark.parametrize("shift", ["{least: -2, most: 1}", "[-2, -1, 0, 1]"])
def test_a_varying_start_is_drawn_at_the_deal_and_moves_the_whole_table(shift):
    rules = quiet({"shifts.offense.run": shift})
    plays = [play_cards(situation(rules=rules, seed=seed), 2) for seed in range(40)]
    assert {play.shift for play in plays} == {-2, -1, 0, 1}
    assert all(play.yards == 8 + play.shift == 8 + play.bonus for play in plays)


def test_a_changed_deck_deals_just_its_own_cards():
    deck = "{remove: [spades, clubs, K], add: [7H, 7H, 8S]}"
    game = situation(rules={"cards.deck": deck, "big_play.card_odds": [1], "cards.wilds": 0})
    faces = list(snap(game)[-1].cards)
    while game.view.hand.left:
        faces.append(do(game, Verb.BIG_PLAY)[-1].card)
    red = [*range(26, 38), *range(39, 51)]
    assert sorted(faces) == sorted([*red, 32, 32, 7, 56])
