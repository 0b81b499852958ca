"""The help says what is true of the rules in play."""

from random import Random

import pygame
import pytest

from gridiron.match.match import Match
from gridiron.ui.screens.learn import glossary
from gridiron.ui.screens.learn.help import GLOSSARY, PLAYBOOK, RULES
from tests.advice.other_rules import other_rules
from tests.engine.rule_files import random_rules


def help_text(rules):
    entries = *glossary.rules_in_brief(rules), *glossary.terms(), *glossary.playbook_entries(rules)
    return " ".join(f"{entry.title(rules)}: {entry.text(rules)}" for entry in entries)


def test_canadian_help_has_three_downs_a_long_field_and_the_rouge():
    words = help_text(other_rules("canadian").engine)
    for said in (
        "Three downs: The team with the ball has three downs",
        "Third down: It is your last try",
        "The field is 110 yards long",
        "to 55 at midfield",
        "The kickers get 1 point",
        "Overtime has no clock",
        "with 3:00 left",
        "is good 93% of the time",
    ):
        assert said in words
    assert "four downs" not in words and "fourth down" not in words


def test_the_example_of_a_match_is_one_that_matches():
    rules = other_rules("pro", "cards.match={colours: same, ranks: [2]}", "cards.deck.remove=[9]")
    words = help_text(rules.engine)
    assert "the same colour, two ranks apart, such as a red 7 and a red 5" in words
    assert "Red 7, red 5, red 7 is a chain" in words
    assert "48 cards (no 9s)" in words


def test_calls_that_are_switched_off_are_not_taught():
    rules = other_rules("ten-calls").engine
    names = [entry.name for entry in glossary.playbook_entries(rules)]
    assert len(names) == 16 and not {"Run", "Pass"} & set(names)
    words = help_text(rules)
    assert "run or pass. They start" not in words and "Up the {middle}." in words
    assert "Quarterback sneak: A run for you alone." in words


def test_a_perk_or_a_guess_on_the_screen_is_explained_by_these_rules():
    rules = other_rules("five-perks").engine
    found = glossary.mentions("POWER BACK against blitz", glossary.playbook_entries(rules))
    perk, guess = (mention.entry.text(rules) for mention in found)
    assert "+3 yards" in perk
    assert guess == "It is right against run and deep shot. Send everyone."


@pytest.mark.parametrize("seed", range(12))
def test_any_rules_have_a_whole_help(seed):
    assert "{" not in help_text(random_rules(Random(seed), 0.6).engine)


@pytest.mark.parametrize("name", ["five-perks", "ten-calls", "college"])
def test_nothing_is_cut_short(sit_down, name):
    person = sit_down(Match.new(other_rules(name), 1))
    person.press(pygame.K_F1)
    for tab in (RULES, GLOSSARY, PLAYBOOK):
        person.click(tab)
        assert "…" not in person.look()
        person.press(pygame.K_PAGEDOWN)
        while person.screen.page:
            assert "…" not in person.look()
            person.press(pygame.K_PAGEDOWN)
