import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gridiron.errors import InputError
from gridiron.rules import RuleSet, load_rules

CLASSIC = load_rules()


def refusal(*arguments, **options):
    with pytest.raises(InputError) as caught:
        load_rules(*arguments, **options)
    return str(caught.value)


def test_a_misspelt_key_gets_its_file_line_and_a_suggestion(write):
    text = "format: 1\nextends: classic\ndefense:\n  wrong_guess:\n    run:\n      start: 30\n"
    assert refusal(write(text + "      per_mach: -4\n")) == (
        "hard.yaml:7: defense.wrong_guess.run.per_mach is not a setting. Did you mean per_match?"
    )


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("first_down: 0", "first_down must be a whole number from 1 to 149, not 0."),
        ("Format: '2'", "format is 2, but this version of Gridiron reads format 1. Upgrade"),
        ("format: true", "format must be 1, not true."),
        ("first_down: 7.5", "not 7.5."),
        ("first_down: true", "not true."),
        ("first_down: 7%", 'not "7%".'),
        ("first_down:", "not empty."),
        ("cards:", "cards must be a mapping of match, deck, wilds"),
        ("wilds: 2", "Did you mean cards.wilds?"),
        ("cards.wilds: 2", "nest the keys"),
        ("dificulties: {}", "Did you mean difficulties?"),
        ("offense: {run: 4}", "a mapping of start, per_match, after, or a list of 1 to 64"),
        ("offense: {run: []}", "not a list of 0."),
        (
            "offense: {run: [1, x]}",
            'offense.run.1 must be a whole number from -200 to 200, not "x"',
        ),
        ("coach: {read_odds: 90}", "must be a number from 0 to 1, not 90."),
        ("cards: {max_slots: 5}", "must not be more than max_slots (5)."),
        ("turnovers: {runback: {least: 99}}", "least (99) must not be more than most"),
        ("hail_mary: {touchdown_odds: 1}", "must not add up to more than 1."),
        ("penalties: {fouls: {holding: {by: defens}}}", "Did you mean defense?"),
        ("penalties: {fouls: {holding: {wieght: 1}}}", "Did you mean weight?"),
        ("penalties: {fouls: {'=sum': {yards: 5}}}", "is not a usable name"),
        ("big_play: {offense_events: {tackld: {weight: 1}}}", "tackld.effect is missing"),
        ("big_play: {offense_events: {tackled: {yards: 5}}}", "does nothing when the effect is"),
        ("kicks: {field_goal: {odds: [{yards: 9, odds: 1}, {yards: 9, odds: 0}]}}", "shortest"),
        ("difficulties: {rookie: {frist_down: 1}}", "difficulties.rookie.frist_down is not a"),
        ("difficulties: {a@b: {}}", "is not a usable name"),
        ("difficulties: [easy]", "difficulties must be a mapping"),
    ],
)
def test_a_mistake_gets_one_line_that_says_what_to_write(write, line, message):
    said = refusal(write(f"extends: classic\n{line}\n"))
    assert said.startswith("hard.yaml:2: ")
    assert message in said
    assert "\n" not in said


def test_every_mistake_is_listed_at_once(write):
    said = refusal(write("extends: classic\nfirst_down: 0\nmax_los: 3\n"))
    assert [line.split()[0] for line in said.splitlines()] == ["hard.yaml:2:", "hard.yaml:3:"]


def test_a_mistake_that_a_later_layer_hides_is_still_reported(write):
    said = refusal(write("extends: classic\nfirst_down: 0"), overrides=["first_down=10"])
    assert said.startswith("hard.yaml:2: first_down must be")


@pytest.mark.parametrize(
    ("option", "message"),
    [
        ("first_down", "write KEY=VALUE"),
        ("first_down=", "not empty."),
        ("first_down=150", "from 1 to 149, not 150."),
        ("first_down=[1", "not valid YAML"),
        ("first_down=010", "may mean octal"),
        ("first_down.x=1", "first_down has no settings under it."),
        ("cards..wilds=1", "is not a key"),
        ("cards.wild=1", "Did you mean wilds?"),
        ("defense.*.*.per_mach=1", "Did you mean per_match?"),
        ("big_play.card_odds.9=1", "numbered from 0"),
        ("cards.open_slots=11", "must not be more than max_slots"),
        ("big_play.offense_events.*.weight=0", "Give at least one event some weight."),
    ],
)
def test_a_mistake_in_an_option_names_the_option(option, message):
    said = refusal(overrides=[option, "cards.wilds=2"])
    assert said.startswith(f"--set {option}: ")
    assert message in said


def test_unknown_names_get_suggestions(write):
    assert "Did you mean classic?" in refusal("clasic")
    assert "Did you mean rookie?" in refusal("classic", "roky")
    assert "no such file" in refusal("gone.yaml")
    assert "The name of the rules is empty" in refusal("")
    write("extends: classic", "notepad.yaml.txt")
    assert "Did you mean notepad.yaml.txt?" in refusal("notepad.yaml")
    assert "is a folder" in refusal(".")
    assert "hard.yaml:1: extends: There is no" in refusal(write("extends: legasy"))
    assert "Did you mean hard.yaml?" in refusal("hard")


def test_files_that_extend_each_other_are_refused(write):
    write("extends: hard.yaml", "other.yaml")
    assert refusal(write("extends: other.yaml")) == (
        "other.yaml:1: extends goes in a circle: hard.yaml extends other.yaml extends hard.yaml."
    )


def test_a_file_that_extends_nothing_must_be_complete(write):
    assert "Add `extends: classic`" in refusal(write("first_down: 10"))
    said = refusal(write(json.dumps(CLASSIC.values | {"overtime": {"periods": 1, "minutes": 5}})))
    assert "overtime.timeouts is missing" in said
    assert "Add `extends: classic`" in said


@pytest.mark.parametrize("values", [[], {}, CLASSIC.values | {"format": 2}])
def test_a_damaged_saves_rules_are_refused(values):
    with pytest.raises(InputError, match="the rules of classic"):
        RuleSet.from_values("classic", "veteran", values)


WORDS = st.sampled_from(["start", "per_match", "least", "yards", "odds", "run", "0", "*", "\udcff"])
JUNK = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | WORDS,
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(WORDS, inner, max_size=2),
    max_leaves=4,
)


@given(st.sampled_from(list(CLASSIC.origins)), st.integers(1, 4), st.lists(WORDS, max_size=1), JUNK)
def test_any_change_is_taken_or_refused(key, depth, more, value):
    try:
        CLASSIC.changed({".".join(key.split(".")[:depth] + more): value})
    except InputError as error:
        assert str(error).startswith("override: ")
