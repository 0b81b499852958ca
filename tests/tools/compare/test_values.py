import itertools

import numpy as np
import pytest

import gridiron
from gridiron.errors import InputError
from gridiron.rules import load_rules
from gridiron.tools.compare.values import typed_values

SETTINGS = load_rules().values
YARDS, CREDIT, ODDS = "first_down", "defense.*.*.per_match", "coach.read_odds"
SHARE, SECONDS = "coach.plan.go_own_half", "coach.plan.hurry_seconds"


@pytest.mark.parametrize(
    ("key", "text", "values"),
    [
        (YARDS, "30..33", [30, 31, 32, 33]),
        *((YARDS, text, [30, 40, 50]) for text in ("30..50by10", "30 .. 50 BY 10", "[30…50by10]")),
        (YARDS, "30..50by7", [30, 37, 44]),
        (YARDS, "30..30", [30]),
        *((YARDS, text, [50, 40, 30]) for text in ("50..30by10", "50..30by-10")),
        (YARDS, "10,30..32,99", [10, 30, 31, 32, 99]),
        (CREDIT, "-5..-3", [-5, -4, -3]),
        (CREDIT, "−1..1", [-1, 0, 1]),
        *((ODDS, text, [0.5, 0.6, 0.7]) for text in ("0.5..0.7", "50%..70%", "0,5..0,7")),
        *(
            (ODDS, text, [0.5, 0.75, 1])
            for text in ("0.5..1by0.25", "0,5..1 by 0,25", ".5..1by25%")
        ),
        (ODDS, "0..1", [tenths / 10 for tenths in range(11)]),
        (ODDS, "0.48..0.5", [0.48, 0.49, 0.5]),
        *((ODDS, text, [0.1, 0.5, 0.6]) for text in ("0.1,0.5..0.6", "0,1;0,5..0,6")),
        (SECONDS, "1:00..2:00by30", [60, 90, 120]),
        *(("cards.live_deals", text, [False, True]) for text in ("", "off,on", "No, YES", "0,1")),
        ("overtime.format", "Sudden-death,alternating", ["sudden_death", "alternating"]),
        ("cards.match.colours", "", ["opposite", "same", "any"]),
    ],
)
def test_values_are_read_as_people_type_them(key, text, values):
    assert typed_values(SETTINGS, key, text, "--vary") == values


@pytest.mark.parametrize(
    ("key", "text", "message"),
    [
        (YARDS, "30..", "Write a range as 30..50"),
        (YARDS, "30..50:5", "with a step as 30..50by5"),
        (YARDS, "30..50..5", "with a step as 30..50by5"),
        (YARDS, "30..50by0", "steps of 0 never get from 30 to 50"),
        (YARDS, "30..50by-5", "steps of -5 never get from 30 to 50"),
        (YARDS, "30..50by2.5", '"2.5" is not a whole number'),
        (YARDS, "30..inf", '"inf" is not a whole number'),
        (YARDS, "1..999999999999", "at most 2,500 points"),
        (ODDS, "0...1", "a range has two dots"),
        (ODDS, "0..1by1e-300", "at most 2,500 points"),
        (SHARE, "1,2..3", "could be decimal commas"),
        ("cards.live_deals", "false..true", "only a number can take a range"),
    ],
)
def test_a_mistaken_range_is_explained(key, text, message):
    with pytest.raises(InputError) as caught:
        typed_values(SETTINGS, key, text, "--vary")
    assert message in str(caught.value) and len(str(caught.value)) < 200


def test_python_can_give_ranges_switches_and_words():
    vary = {
        YARDS: "30..40by10",
        "cards.live_deals": np.array([True]),
        "overtime.format": ["alternating"],
    }
    points = gridiron.sweep("classic", vary, games=2).points
    assert list(points) == [(30, True, "alternating"), (40, True, "alternating")]
    assert points[40, True, "alternating"].rules.value("overtime.format") == "alternating"


def test_endless_values_are_refused():
    with pytest.raises(InputError, match="at most 2,500 points"):
        gridiron.sweep("classic", {YARDS: itertools.count(1)})
