"""Calls and guesses are worked out from the playbook in play."""

import pytest

from gridiron.bots.bot import bot_named
from gridiron.bots.choose import choose
from gridiron.engine.actions import is_legal, playbook_number
from gridiron.engine.cpu import cpu_menu
from gridiron.engine.state import CERTAIN, Stage
from tests.engine.situations import CPU, PLAYER, situation

# Three calls that gain alike, and a guess for each.
SCREEN = {
    "calls.screen": "{kind: pass}",
    "guesses.blitz": "{covers: [screen]}",
    **{
        f"{tables}.{call}": table
        for call in ("run", "pass", "screen")
        for tables, table in [
            ("offense", [1, 5, 9, 13, 17, 21, 25, 29]),
            ("defense.right_guess", [14, 11, 8, 5, 2, 0]),
            ("defense.wrong_guess", [26, 23, 20, 17, 14, 11]),
        ]
    },
}
NO_RUN = {"calls.run.used_by": "cpu", "guesses.run.used_by": "cpu"}


def said(game, odds=None, bot="skilled", luck=0):
    """The name of a bot's call or guess, when these are the CPU's odds."""
    view, rules = game.view, game.rules
    if odds:
        assert len(odds) == cpu_menu(view, rules).count
        view.cpu_odds[: len(odds)] = [round(share * CERTAIN) for share in odds]
    action = choose(view, rules, bot_named(bot).strategy_for(rules), luck)
    assert is_legal(view, rules, action)
    names = rules.playbook.calls if view.offense == PLAYER else rules.playbook.guesses
    return names[playbook_number(action)].name


@pytest.mark.parametrize(
    ("odds", "call"),
    [((0.2, 0.4, 0.4), "run"), ((0.4, 0.2, 0.4), "pass"), ((0.4, 0.4, 0.2), "screen")],
)
@pytest.mark.parametrize("two_point", [False, True])
def test_of_calls_that_gain_alike_it_takes_the_least_expected(odds, call, two_point):
    game = situation(rules=SCREEN)
    game.view.stage = Stage.TWO_POINT if two_point else Stage.SCRIMMAGE
    assert said(game, odds) == call


@pytest.mark.parametrize(
    ("odds", "guess"),
    [((0.4, 0.3, 0.3), "run"), ((0.3, 0.4, 0.3), "pass"), ((0.3, 0.3, 0.4), "blitz")],
)
def test_of_calls_that_gain_alike_it_guesses_the_likeliest(odds, guess):
    assert said(situation(CPU, rules=SCREEN), odds) == guess


@pytest.mark.parametrize(
    "change",
    [
        {"offense.screen": [4, 8, 12, 16, 20, 24, 28, 32]},
        {"calls.screen": "{kind: pass, open_slots: 8, covered_slots: 7}"},
        {"shifts.offense.screen": "{least: 0, most: 8}"},
        {"perks.star": "{when: {at: whistle, call: screen}, then: {yards: 4}}"},
        {"perks.star": "{when: {at: match, call: screen, suit: clubs}, then: {yards: 4}}"},
        {"perks.star": "{when: {at: deal, call: screen}, then: {slots: 2}}"},
    ],
)
def test_a_better_call_is_taken_though_it_is_a_little_more_expected(change):
    odds = 0.3, 0.34, 0.36
    assert said(situation(rules=SCREEN), odds) == "run"
    assert said(situation(rules=SCREEN | change), odds) == "screen"


def test_a_call_that_often_loses_the_ball_is_passed_over():
    risky = SCREEN | {"calls.screen": "{kind: pass, turnover_odds: 0.2}"}
    assert said(situation(rules=risky), (0.38, 0.42, 0.2)) == "run"


def test_a_perk_for_one_down_sways_the_call_on_that_down_alone():
    perk = {"perks.star": "{when: {at: whistle, call: screen, down: 2}, then: {yards: 6}}"}
    calls = [said(situation(down=down, rules=SCREEN | perk), (0.3, 0.34, 0.36)) for down in (1, 2)]
    assert calls == ["run", "screen"]


def test_a_guess_with_a_price_is_not_made_on_a_slight_lean():
    perk = {"perks.price": "{when: {at: whistle, side: defense, guess: blitz}, then: {yards: -5}}"}
    assert said(situation(CPU, rules=SCREEN | perk), (0.35, 0.25, 0.4)) == "run"


def test_it_guards_against_a_rarer_call_that_gains_far_more_when_open():
    deep = SCREEN | {"defense.wrong_guess.screen": [70, 65, 60, 55, 50], "first_down": 10}
    assert said(situation(CPU, distance=10, rules=deep), (0.4, 0.35, 0.25)) == "blitz"


@pytest.mark.parametrize("downs", [2, 3, 6])
def test_it_takes_a_sure_gain_only_where_that_makes_the_last_down(downs):
    rules = SCREEN | {"downs": downs, "offense.screen": [3, 3, 3, 3, 3, 3, 3, 3, 4]}
    rules |= {"offense.run": [0, 0, 0, 20, 30], "offense.pass": [0, 0, 0, 20, 30]}
    odds = 0.3, 0.4, 0.3
    assert said(situation(down=downs, distance=3, rules=rules), odds, "always-go") == "screen"
    assert said(situation(down=downs, distance=8, rules=rules), odds, "always-go") == "run"


def test_it_calls_a_play_from_the_far_end_of_the_longest_field():
    game = situation(distance=149, to_goal=149, rules=SCREEN | {"field_length": 150})
    assert said(game, (0.4, 0.4, 0.2)) == "screen"


@pytest.mark.parametrize("bot", ["casual", "skilled"])
def test_with_no_time_for_a_run_it_calls_a_pass_of_any_name(bot):
    rules = SCREEN | {"calls.pass.used_by": "cpu"}
    game = situation(period=4, clock=40, score=(0, 7), timeouts=(0, 3), rules=rules)
    game.view.hurry = True
    assert said(game, (0, 0, 1), bot, luck=2**32 - 1) == "screen"


@pytest.mark.parametrize("bot", ["random", "casual"])
@pytest.mark.parametrize(("ball", "third"), [(PLAYER, "screen"), (CPU, "blitz")])
def test_a_bot_that_does_not_think_uses_all_that_it_may(bot, ball, third):
    game = situation(ball, rules=SCREEN | NO_RUN)
    view, rules, strategy = game.view, game.rules, bot_named(bot).strategy_for(game.rules)
    actions = {choose(view, rules, strategy, luck) for luck in range(0, 2**32, 2**25 + 1)}
    names = rules.playbook.calls if ball == PLAYER else rules.playbook.guesses
    assert all(is_legal(view, rules, action) for action in actions)
    used = {each.name for n, each in enumerate(names) if n in map(playbook_number, actions)}
    assert used == {"pass", third}


@pytest.mark.parametrize("ball", [PLAYER, CPU])
@pytest.mark.parametrize("kind", ["run", "pass"])
def test_always_run_and_always_pass_keep_to_their_own_among_more_calls(ball, kind):
    odds = (0.5, 0.5, 0) if ball == PLAYER else (0, 0, 1)
    assert said(situation(ball, rules=SCREEN), odds, f"always-{kind}") == kind


def test_without_its_own_call_always_pass_takes_another_of_the_kind():
    game = situation(rules=SCREEN | {"calls.pass.used_by": "cpu"})
    assert said(game, (0, 0, 1), "always-pass") == "screen"


def test_with_no_run_at_all_always_run_takes_the_best_that_there_is():
    assert said(situation(rules=SCREEN | NO_RUN), (0, 1, 0), "always-run") == "screen"
