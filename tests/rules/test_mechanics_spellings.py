"""The playbook, cards, perks and start as people type them give the clean file's game."""

import pytest

from gridiron.rules import RuleSet, load_rules


def perk(when="at: match", then="yards: 1"):
    return f"perks: {{p: {{when: {{{when}}}, then: {{{then}}}}}}}"


def removing(cards):
    return f"cards:\n  deck:\n    remove: {cards}"


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ("cards: {match: {Colors: Any}}", "cards: {match: {colours: any}}"),
        ("cards: {match: {ranks: 2}}", "cards: {match: {ranks: [2]}}"),
        ("cards:\n  match:\n    ranks: 1,2", "cards: {match: {ranks: [1, 2]}}"),
        (removing("[7h, T H, 8♥, 9♦\ufe0f, 10-c, 1S]"), removing("[7H, 10H, 8H, 9D, 10C, AS]")),
        (removing("[Ace of Spades, queens, 7s, 2's]"), removing("[AS, Q, 7S, 2]")),
        (removing("Clubs"), removing("[clubs]")),
        (removing("KS, KH"), removing("[KS, KH]")),
        (
            "cards: {match: {colours: any}, deck: {remove: red}}",
            "cards: {match: {colours: any}, deck: {remove: [hearts, diamonds]}}",
        ),
        (
            "guesses:\n  All Out:\n    covers: Run, Pass",
            "guesses: {all_out: {covers: [run, pass]}}",
        ),
        ("guesses: {blitz: {covers: run}}", "guesses: {blitz: {covers: [run]}}"),
        ("defence: {right_guess: {run: [3]}}", "defense: {right_guess: {run: [3]}}"),
        (
            perk("at: Match, suit: Club, side: offence"),
            perk("at: match, suit: clubs, side: offense"),
        ),
        (perk("at: match, suit: [♣, h]"), perk("at: match, suit: [clubs, hearts]")),
        (perk("at: match, rank: [king, q, T, Wild]"), perk("at: match, rank: [K, Q, 10, wild]")),
        (perk(then="times: 150%, card_odds: -10%"), perk(then="times: 1.5, card_odds: -0.1")),
        (
            "start: {Quarter: 4, clock: 2:00, offence: CPU}",
            "start: {qtr: 4, clock: 120, offense: cpu}",
        ),
        ("start:\n  clock: 00:45\n  score: 17, 21", "start: {clock: 45, score: [17, 21]}"),
        ("clock: {warning_seconds: 3:00}", "clock: {warning_seconds: 180}"),
        ("overtime: {format: Both Possess}", "overtime: {format: both_possess}"),
        ("big_play:\n  card_odds: 0,5", "big_play: {card_odds: [0.5]}"),
    ],
)
def test_a_spelling_gives_the_clean_game_and_survives_a_save(write, typed, clean):
    rules = load_rules(write(f"extends: classic\n{typed}"))
    assert rules.engine == load_rules(write(f"extends: classic\n{clean}")).engine
    assert rules.engine != load_rules().engine
    assert RuleSet.from_values("saved", "veteran", rules.values).engine == rules.engine


def test_an_option_is_read_in_the_same_way():
    typed = ["cards.match.colors=any", "start.clock=2:00", "cards.deck.remove=ks,2"]
    clean = {"cards.match.colours": "any", "start.clock": 120, "cards.deck.remove": ["KS", 2]}
    assert load_rules(overrides=typed).engine == load_rules(overrides=clean).engine


def test_a_description_is_one_line_of_whole_letters_that_cannot_drive_the_terminal():
    rules = load_rules(overrides={"calls.run.description": "Up\x1b[2J the\ncafe\u0301"})
    assert rules.engine.playbook.calls[0].description == "Up [2J the café"
