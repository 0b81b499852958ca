"""Perks: when they fire, what they do, and how they stack."""

import pytest

from gridiron.cards.faces import is_wild
from gridiron.engine.actions import Verb
from gridiron.engine.big_play import card_odds
from gridiron.engine.events import CardAdded, Dealt
from gridiron.engine.gains import final_gain, score_after, score_now
from gridiron.engine.state import Call, Phase, Score, Turnover
from tests.engine.situations import (
    CHAINS,
    CPU,
    PLAYER,
    do,
    last_play,
    lay,
    make_matches,
    pair,
    play_cards,
    situation,
    snap,
)


def with_perks(*perks, ball=PLAYER, changes=None, **options):
    """A game with perks named p0, p1 and so on, each given as its conditions and its effects."""
    written = {
        f"perks.p{at}": f"{{when: {{{when}}}, then: {{{then}}}}}"
        for at, (when, then) in enumerate(perks)
    }
    return situation(ball, rules=written | (changes or {}), **options)


def chained(game, names):
    snap(game)
    lay(game, names)
    return game.act(pair(names))[0]


@pytest.mark.parametrize(("ball", "yards", "bonus"), [(PLAYER, 11, 3), (CPU, 11, -3)])
def test_yards_are_in_the_player_s_favour(ball, yards, bonus):
    game = with_perks(("at: whistle", "yards: 3"), ball=ball)
    play = play_cards(game, 2)
    assert (play.yards, play.bonus, last_play(game).perks) == (yards, bonus, ("p0",))


@pytest.mark.parametrize(
    ("when", "fires"),
    [
        ("side: offense", True),
        ("side: defense", False),
        ("call: run", True),
        ("call: [pass]", False),
        ("kind: pass", False),
        ("guess: pass, covered: false", True),
        ("covered: true", False),
        ("down: [2, 3]", True),
        ("down: {least: 4}", False),
        ("distance: {most: 12}", True),
        ("distance: 11", False),
        ("yards_to_goal: {least: 60, most: 70}", True),
        ("lead: {most: -1}", True),
        ("lead: {least: 0}", False),
        ("qtr: 2", True),
        ("qtr: [1, 5]", False),
        ("matches: {least: 2}", True),
        ("matches: 1", False),
        ("gain: {least: 8}", True),
        ("gain: {most: 0}", False),
    ],
)
def test_every_condition_must_hold(when, fires):
    snap_ = {"down": 3, "distance": 12, "to_goal": 65, "score": (3, 7), "period": 2}
    game = with_perks((f"at: whistle, {when}", "yards: 1"), **snap_)
    assert play_cards(game, 2, Call.RUN, Call.PASS).bonus == fires


def test_the_lead_is_the_player_s_on_defense_too():
    game = with_perks(("at: deal, lead: {least: 1}", "yards: 5"), ball=CPU, score=(7, 0))
    assert snap(game)[-1].play.gain == 15


@pytest.mark.parametrize(
    ("previous", "fired"),
    [
        ("run", [0, 1, 1, 0]),
        ("same_call", [0, 1, 0, 1]),
        ("other_call", [0, 0, 1, 0]),
        ("no_gain", [0, 0, 1, 0]),
        ("first_down", [0, 1, 0, 1]),
        ("[no_gain, pass]", [0, 0, 1, 1]),
    ],
)
def test_a_perk_can_depend_on_the_play_before(previous, fired):
    perk = f"at: deal, previous: {previous}", "slots: 1"
    game = with_perks(perk, distance=4, to_goal=99)
    plays = [(1, Call.RUN), (0, Call.RUN), (8, Call.PASS), (0, Call.PASS)]
    for matches, call in plays:
        play_cards(game, matches, call)
    assert [len(event.perks) for event in game.events if isinstance(event, Dealt)] == fired


@pytest.mark.parametrize(
    ("when", "count"),
    [
        ("at: match", 3),
        ("at: chain", 1),
        ("at: match, suit: clubs", 2),
        ("at: match, suit: red, rank: 7", 1),
        ("at: match, rank: [K, wild]", 0),
        ("at: chain, suit: clubs", 1),
        ("at: chain, suit: spades", 0),
        ("at: chain, length: {least: 4}", 1),
        ("at: chain, length: 3", 0),
        ("at: chain, suits: {most: 2}", 1),
        ("at: chain, suits: 1", 0),
    ],
)
def test_how_often_a_chain_sets_a_perk_off(when, count):
    matched = chained(with_perks((when, "yards: 2"), changes=CHAINS), "7H 8C 9H 10C")
    assert (matched.gain, matched.perks) == (12 + 2 * count, ("p0",) * (count > 0))


def test_at_the_whistle_a_suit_counts_the_cards_left_on_the_table():
    game = with_perks(("at: whistle, suit: hearts", "yards: 2"))
    snap(game)
    lay(game, "2H 5H 9H KS")
    assert do(game, Verb.END_PLAY)[0].play.yards == 6


@pytest.mark.parametrize(("ball", "yards"), [(PLAYER, (8 + 1) * 3), (CPU, 20 - (6 + 1) * 3)])
def test_multipliers_stack_and_multiply_all_that_the_player_has_won(ball, yards):
    perks = ("at: deal", "times: 2"), ("at: whistle", "times: 1.5"), ("at: deal", "yards: 1")
    assert play_cards(with_perks(*perks, ball=ball), 2).yards == yards


def test_an_extra_match_moves_up_the_table():
    play = play_cards(with_perks(("at: chain", "matches: 1")), 2, Call.PASS)
    assert (play.matches, play.yards, play.bonus) == (4, 16, 0)


def test_the_deal_can_have_more_slots_wilds_and_cards_on_show():
    game = with_perks(("at: deal", "slots: 2, deck_wilds: 2, preview: 2"))
    dealt = snap(game)[-1]
    assert (len(dealt.cards), game.view.hand.wilds, len(dealt.coming)) == (8, 3, 2)


def test_free_cards_and_wilds_are_laid_after_the_match():
    game = with_perks(("at: chain", "cards: 1, wilds: 1"))
    snap(game)
    lay(game, "7H 8S")
    _, card, wild = game.act(pair("7H 8S"))
    assert isinstance(card, CardAdded) and card.free and is_wild(wild.card)
    assert (card.slot, wild.slot, game.view.phase, game.view.play.big_plays) == (
        2,
        3,
        Phase.CARDS,
        0,
    )


def test_a_play_has_no_more_than_four_wilds():
    events = snap(with_perks(("at: deal", "wilds: 4")))
    assert sum(isinstance(event, CardAdded) for event in events) == 3


def test_changes_to_what_matches_stack_and_last_for_the_play():
    perks = ("at: deal", "match: {wrap: true}"), ("at: chain", "match: {more_ranks: [0]}")
    game = with_perks(*perks)
    for _ in range(2):
        snap(game)
        lay(game, "AS KH AC KD 5H 5S")
        assert not game.allows(pair("5H 5S"))
        game.act(pair("AS KH"))
        assert game.allows(pair("5H 5S")) and game.allows(pair("AC KD"))
        do(game, Verb.END_PLAY)


def test_a_perk_can_change_the_odds_of_big_play_and_of_a_turnover():
    game = with_perks(("at: deal", "card_odds: 0.2, turnover_odds: 1"), ball=CPU)
    snap(game)
    assert card_odds(game.view, game.rules) == game.rules.big_play.card_odds[0] + 2000
    assert do(game, Verb.END_PLAY)[0].play.turnover == Turnover.FUMBLE


@pytest.mark.parametrize(("yards", "matches"), [(4, 1), (-4, 3)])
def test_the_whistle_blows_once_the_perks_would_leave_the_ball_in_the_end_zone(yards, matches):
    game = with_perks(("at: whistle", f"yards: {yards}"), to_goal=8)
    snap(game)
    make_matches(game, matches)
    assert last_play(game).play.score == Score.TOUCHDOWN


def test_looking_ahead_gives_what_playing_does():
    perks = (
        ("at: match, suit: clubs", "yards: 2, matches: 1"),
        ("at: chain, length: {least: 3}", "times: 1.5"),
        ("at: whistle, length: 3", "yards: 4"),
    )
    game = with_perks(*perks, changes=CHAINS)
    snap(game)
    lay(game, "7H 8C 9H")
    view, rules = game.view, game.rules
    foreseen = final_gain(
        view, rules, score_after(view, rules, score_now(view), view.hand.held), 0, 3
    )
    game.act(pair("7H 8C 9H"))
    assert do(game, Verb.END_PLAY)[0].play.yards == foreseen == (12 + 2 + 4) * 3 // 2


def test_kicks_have_no_perks():
    game = with_perks(("at: deal", "slots: 2, yards: 9"), changes=CHAINS)
    dealt = do(game, Verb.PUNT)[-1]
    assert (len(dealt.cards), dealt.perks, dealt.play.bonus) == (5, (), 0)
