"""The published rules, as the shipped rule sets play them at veteran."""

from functools import cache

import pytest

from gridiron.engine.actions import Verb
from gridiron.engine.state import Call, Phase, Result
from gridiron.rules import load_rules
from tests.engine.situations import (
    CPU,
    PLAYER,
    QUIET,
    chains,
    do,
    make_matches,
    play_cards,
    situation,
    snap,
)

RUN, PASS = Call.RUN, Call.PASS
CLASSIC_RIGHT = [20, 17, 14, 11, 8, 5, 2, 0, -4, -7, -8]
CLASSIC_WRONG = [35, 31, 27, 23, 19, 15, 11, 7, 3, 0, -5, -8]
LEGACY_RIGHT = [15, 13, 11, 9, 7, 5, 3, 1, 0, -3, -5, -7, -8]
LEGACY_WRONG_RUN = [*range(30, -9, -2)]
LEGACY_WRONG_PASS = [*range(35, 0, -2), 0, -3, -5, -7, -8]


@cache
def shipped(name):
    return load_rules(name).changed([f"{key}={value}" for key, value in QUIET.items()]).engine


def played(name, ball, matches, call, guess):
    return play_cards(situation(ball, rules=shipped(name)), matches, call, guess)


@pytest.mark.parametrize("name", ["classic", "legacy"])
@pytest.mark.parametrize("guess", [RUN, PASS])
@pytest.mark.parametrize(
    ("call", "rows"), [(RUN, [0, 4, 8, 12, 16, 20, 24]), (PASS, [0, 0, 0, 8, 16, 24, 32])]
)
def test_a_run_is_4_a_match_and_a_pass_8_after_two(name, guess, call, rows):
    assert [played(name, PLAYER, n, call, guess).yards for n in range(len(rows))] == rows


@pytest.mark.parametrize(
    ("name", "call", "guess", "rows"),
    [
        ("classic", RUN, RUN, CLASSIC_RIGHT),
        ("classic", PASS, PASS, CLASSIC_RIGHT),
        ("classic", RUN, PASS, CLASSIC_WRONG),
        ("classic", PASS, RUN, CLASSIC_WRONG),
        ("legacy", RUN, RUN, LEGACY_RIGHT),
        ("legacy", PASS, PASS, LEGACY_RIGHT),
        ("legacy", RUN, PASS, LEGACY_WRONG_RUN),
        ("legacy", PASS, RUN, LEGACY_WRONG_PASS),
    ],
)
def test_each_match_rewinds_the_cpu_s_gain(name, call, guess, rows):
    assert [played(name, CPU, n, call, guess).yards for n in range(len(rows))] == rows


def test_a_pass_with_fewer_than_two_matches_is_incomplete():
    results = [played("classic", PLAYER, n, PASS, RUN).result for n in range(4)]
    assert results == [Result.INCOMPLETE, Result.INCOMPLETE, Result.COMPLETE, Result.COMPLETE]


def test_a_cpu_pass_rewound_to_zero_is_incomplete_and_past_it_a_sack():
    results = [played("classic", CPU, n, PASS, PASS).result for n in (6, 7, 8)]
    assert results == [Result.COMPLETE, Result.INCOMPLETE, Result.SACK]


def test_the_largest_loss_ends_the_play():
    game = situation(CPU, rules=shipped("classic"))
    snap(game)
    make_matches(game, 9)
    assert game.view.phase == Phase.CARDS
    make_matches(game, 1)
    assert chains(game) == (CPU, 2, 48, 83)


@pytest.mark.parametrize("call", [RUN, PASS])
@pytest.mark.parametrize(
    ("ball", "right", "slots"),
    [(PLAYER, False, 7), (PLAYER, True, 6), (CPU, False, 7), (CPU, True, 7)],
)
def test_the_deal_is_7_slots_unless_the_cpu_guessed_right(call, ball, right, slots):
    game = situation(ball, rules=shipped("classic"))
    (dealt,) = snap(game, call, call if right else Call(RUN + PASS - call))
    assert (len(dealt.cards), game.view.hand.left) == (slots, 54 - slots)


def test_a_list_is_taken_as_written_and_its_last_value_repeats():
    rules = {"defense.right_guess.run": [9, 12, 5]}
    assert [play_cards(situation(CPU, rules=rules), n).yards for n in (0, 2, 5)] == [9, 5, 5]


def test_the_deck_is_shuffled_afresh_for_each_snap():
    game = situation()
    deals = []
    for _ in range(3):
        deals.append(snap(game)[0].cards)
        do(game, Verb.END_PLAY)
    assert len(set(deals)) == 3
