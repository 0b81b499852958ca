"""Each sentence is checked against what a rule file says, as a player would read it."""

import pytest
import yaml

from gridiron.story.rule_words import deck_words, matching_words, overtime_words, perk_words
from tests.engine.situations import frozen
from tests.match.opened import PLAYBOOK, with_settings


def rules_with(**settings):
    return with_settings(frozen(), PLAYBOOK | {"cards.longest_chain": 6} | settings).engine


def words(when, then):
    perk = {"when": yaml.safe_load(f"{{{when}}}"), "then": yaml.safe_load(f"{{{then}}}")}
    rules = rules_with(perks={"star": perk})
    return perk_words(rules.perks.each[0], rules)


@pytest.mark.parametrize(
    ("when", "said"),
    [
        ("at: deal", "On every run or pass"),
        ("at: deal, side: defense", "On defense"),
        ("at: deal, side: offense, kind: pass", "On your passes"),
        ("at: deal, side: defense, call: run", "Against runs"),
        ("at: deal, call: [pass, deep_shot]", "On either team's passes"),
        ("at: deal, side: offense, call: pass", "When you call pass"),
        (
            "at: deal, side: defense, call: deep_shot, guess: blitz",
            "When the CPU calls deep shot and you guess blitz",
        ),
        ("at: deal, side: offense, covered: false", "When the CPU guesses wrong"),
        ("at: deal, guess: run, covered: true", "When the defense guesses run and is right"),
        (
            "at: deal, down: {least: 3}, distance: 1",
            "On 3rd or 4th down, with exactly 1 yard to go",
        ),
        ("at: deal, down: {least: 1}", "On any down"),
        ("at: deal, yards_to_goal: {most: 20}", "Within 20 yards of the goal"),
        ("at: deal, yards_to_goal: {least: 30, most: 40}", "30 to 40 yards from the goal"),
        ("at: deal, qtr: [3, 4, 5]", "In the second half or overtime"),
        ("at: deal, qtr: [1, 3], lead: 0", "In the 1st or 3rd quarter, while you are tied"),
        ("at: deal, lead: {least: -7, most: -4}", "While you trail by 4 to 7"),
        ("at: deal, lead: {least: 0}", "While you are tied or lead"),
        ("at: deal, previous: [turnover, run]", "After a run or a turnover"),
        ("at: match", "For each match"),
        ("at: match, suit: clubs", "For each club matched"),
        ("at: match, suit: red", "For each red card matched"),
        ("at: match, rank: [J, Q, K, wild]", "For each jack, queen, king or wild matched"),
        ("at: match, rank: [2, 3, 4, 5], suit: black", "For each black 2 to 5 matched"),
        ("at: match, length: {least: 3}", "For each match in a chain of at least 3 cards"),
        ("at: chain, rank: A, suit: spades", "For each chain with an ace of spades"),
        ("at: chain, length: 4, suits: 2", "For each chain of exactly 4 cards in exactly 2 suits"),
        ("at: chain, matches: {most: 1}", "For each chain, if the play then has at most 1 match"),
        ("at: whistle, rank: penalty", "For each penalty card left at the whistle"),
        ("at: whistle, gain: {most: -1}", "At the whistle, if the gain is at most −1 yard"),
        (
            "at: whistle, length: {least: 5}, suits: 1",
            "At the whistle, if the longest chain had at least 5 cards and the cards left are in "
            "exactly 1 suit",
        ),
    ],
)
def test_each_condition_is_put_in_words(when, said):
    assert words(when, "matches: 1") == f"{said}: +1 match."


@pytest.mark.parametrize(
    ("side", "then", "said"),
    [
        ("offense", "yards: -1, times: 1.5", "−1 yard and ×1.5 on the yards you win"),
        ("defense", "yards: 3, times: 2", "−3 yards for the CPU and ×2 on the yards you take off"),
        ("offense", "slots: -1, deck_wilds: 2", "−1 card dealt and +2 wilds in the deck"),
        ("offense", "cards: 2, wilds: 1", "2 free cards and a free wild"),
        ("offense", "preview: 1", "+1 card in the preview"),
        ("offense", "card_odds: 0.125", "+12.5% to Big Play's odds of a card"),
        ("defense", "turnover_odds: 0.05", "+5% to the CPU's risk of a turnover"),
        ("offense", "match: {more_ranks: [0]}", "matches may also be equal in rank"),
        ("offense", "match: {ranks: [2, 3]}", "matches must be two or three ranks apart"),
        (
            "offense",
            "match: {colours: any, wrap: true}",
            "any colours match and the ace is next to the king",
        ),
    ],
)
def test_each_effect_is_put_in_words(side, then, said):
    assert words(f"at: deal, side: {side}", then) == f"On {side}: {said}."


def test_yards_on_either_side_are_the_players():
    said = "On every run or pass: 3 yards your way at the whistle."
    assert words("at: whistle", "yards: 3") == said


def test_a_change_of_matching_in_mid_play_lasts():
    said = "For each king matched: any colours match for the rest of the play."
    assert words("at: match, rank: K", "match: {colours: any}") == said


def test_a_deck_says_how_it_differs():
    assert deck_words(frozen().engine.cards) == "52 cards, 1 wild and 1 penalty card"
    deck = {"remove": ["KS", "KC", "KH", "KD"], "add": ["7H", "7H"]}
    assert deck_words(rules_with(**{"cards.deck": deck}).cards) == (
        "50 cards (no kings; 3 copies of the 7 of hearts), 1 wild and 1 penalty card"
    )


def test_a_matching_gives_its_colours_and_ranks():
    assert matching_words(frozen().engine.cards.matchings[0]) == "opposite colours, one rank apart"
    match = {"colours": "same", "ranks": [0, 1], "wrap": True}
    assert matching_words(rules_with(**{"cards.match": match}).cards.matchings[0]) == (
        "the same colour, equal in rank or one rank apart, with the ace next to the king"
    )


@pytest.mark.parametrize(
    ("settings", "said"),
    [
        ({"periods": 0}, "There is no overtime"),
        ({}, "the first score wins. A game that is still level after 2 periods of 15 minutes"),
        ({"format": "both_possess"}, "each team gets the ball once"),
        (
            {"format": "alternating", "periods": 9, "two_point_from": 2, "tries_from": 3},
            "From the 2nd round, a try must be for two. From the 3rd round, a turn is only",
        ),
    ],
)
def test_overtime_is_explained_in_its_format(settings, said):
    rules = frozen().changed({f"overtime.{key}": value for key, value in settings.items()})
    assert said in overtime_words(rules.engine)
