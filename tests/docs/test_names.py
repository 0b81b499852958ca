"""Each name that the manual shows to users is one that the product has.

So a documented name cannot vanish unnoticed, and an internal one is free to change.
"""

import re

import pytest

from tests.docs.offered import offered, public
from tests.docs.pages import USER_PAGES, manual, sentences, spans, tables

# Words of Python and SQLite, and values that a short run need not meet, such as the warnings.
OTHER_WORDS = {
    *("None", "True", "False", "ValueError", "null", "NaN", "ID", "application_id", "user_version"),
    *("dominant_call", "dominant_cpu_call", "dominant_guess", "guess_drowns_cards"),
    *("skill_matters_little", "unreached_entries", "dead_hands", "decided_early", "real"),
    *("wild", "qb_kneel", "qb_spike", "onside_kick", "two_point_try", "home_score", "away_score"),
}
# A table is taken to list one thing's names when that thing has this share of them.
MOST = 2 / 3

each_page = pytest.mark.parametrize("page", USER_PAGES, ids=lambda page: page.name)


def names_in(texts):
    """Those that are names, such as `win_rate`, `gains.csv` and the `ask` of `ask(bot)`."""
    found = (re.fullmatch(r"([A-Za-z][\w-]*(?:\.csv)?)(\(.*\))?", text) for text in texts)
    return {match[1] for match in found if match} - OTHER_WORDS


def strays(names, *owners):
    """The names that none of these things has. Any of them may mention a public class."""
    return names.difference(public(), *(offered().get(owner, ()) for owner in owners))


@each_page
def test_a_name_of_several_words_is_found_somewhere(page):
    names = {name for name in names_in(spans(page)) if re.search("[a-z](_[a-z]|[A-Z])", name)}
    assert not strays(names - offered().keys(), *offered())


@each_page
def test_a_table_of_one_thing_s_names_has_none_that_it_lacks(page):
    for table in tables(page):
        names = names_in(span for row in table for span in row[0])
        owner = max(offered(), key=lambda each: len(names & offered()[each]))
        if len(names & offered()[owner]) >= MOST * len(names):
            assert not strays(names, owner), f"The other names in its table belong to {owner}."


@each_page
def test_what_a_row_says_that_a_class_or_a_file_holds_is_there(page):
    for table in tables(page):
        if names_in(span for row in table for span in row[0]) <= offered().keys():
            for first, *rest in table:
                held = names_in(span for cell in rest for span in cell)
                for owner in names_in(first):
                    assert not strays(held, owner), owner


@each_page
def test_what_a_sentence_says_that_a_class_has_is_there(page):
    for sentence in sentences(page):
        subject = re.match(r"An? `(\w+)`", sentence)
        if subject and subject[1] in public():
            names = names_in(re.findall("`(.+?)`", sentence))
            assert not strays(names, *names), sentence


@each_page
def test_an_attribute_of_a_public_class_is_there(page):
    for span in spans(page):
        found = re.match(r"([A-Z]\w+)\.(\w+)", span)
        if found and found[1] in public():
            assert not strays({found[2]}, found[1]), span


def test_the_manual_shows_every_public_name():
    assert [name for name in public() if not re.search(rf"`(\w+\.)?{name}\b", manual())] == []
