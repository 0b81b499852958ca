"""The JSON Schema for text editors, as an independent validator reads it."""

import json
from pathlib import Path

import pytest
import yaml
from jsonschema import Draft7Validator

from gridiron.rules import load_rules
from gridiron.rules.editor_schema import editor_schema
from gridiron.rules.sources import BUILT_IN
from tests.rules.examples import EVERYTHING, EXAMPLES

SCHEMA = json.loads(json.dumps(editor_schema()))
SAMPLES = Path(__file__).with_name("samples")
WRITTEN = ("rules-format-1.yaml", "tuned-format-1.yaml", "complete-format-1.json")
FILES = [*BUILT_IN.glob("*.yaml"), *EXAMPLES.glob("*.yaml"), *(SAMPLES / name for name in WRITTEN)]


def complaints(text):
    return [error.message for error in Draft7Validator(SCHEMA).iter_errors(yaml.safe_load(text))]


def test_it_is_a_valid_schema_of_its_draft():
    Draft7Validator.check_schema(SCHEMA)
    assert SCHEMA["$schema"] == Draft7Validator.META_SCHEMA["$id"]


@pytest.mark.parametrize("path", sorted(FILES), ids=lambda path: path.name)
def test_it_accepts_every_file_that_we_ship_and_its_complete_form(path):
    assert complaints(path.read_text(encoding="utf-8")) == []
    assert complaints(json.dumps(load_rules(path).values)) == []


@pytest.mark.parametrize(
    "text",
    [
        EVERYTHING.removeprefix("extends: classic\n"),
        "defense: {wrong_guess: {run: {per_match: -5}}}",
        "difficulties: {légende: {cards: {wilds: 0}}, veteran: }",
        "calls: {run: {weights: {long: 2}}}",
        "big_play: {offense_events: {giveaway: {weight: 0}}, card_odds: 55%}",
        "cards: {match: {ranks: 2}, deck: {remove: [2, clubs], add: 7H}}",
        "start: {clock: '2:00'}",
        "start:",
        "shifts: {offense: {run: {least: -2, most: 2}, pass: [0, 5]}}",
        "perks: {p: {when: {at: match, rank: [7, K], down: {least: 3}}, then: {times: 1.5}}}",
    ],
)
def test_it_accepts_a_part_that_gridiron_accepts(write, text):
    assert load_rules(write(f"extends: classic\n{text}"))
    assert complaints(f"extends: classic\n{text}") == []


@pytest.mark.parametrize(
    "text",
    [
        "dificulties: {}",
        "format: 2",
        "downs: 7",
        "difficulties: {hard: {first_dwn: 3}}",
        "difficulties: {hard: {extends: pro}}",
        "defense: {wrong_guess: {run: {per_mach: -5}}}",
        "offense: {screen: {strat: 1}}",
        "offense: {9x: [1]}",
        "calls: {screen: {kind: throw}}",
        "calls: {Screen!: {kind: pass}}",
        "cards: {match: {ranks: [13]}}",
        "perks: {p: {when: {at: match, suit: clobs}}}",
        "perks: {p: {then: {yard: 3}}}",
        "start: {clock: soon}",
        "kicks: {field_goal: {odds: [{yards: 20}]}}",
    ],
)
def test_it_flags_a_mistake(text):
    assert complaints(text)


def test_every_key_has_a_description_and_a_number_has_its_limits():
    for name, section in [("the file", SCHEMA), *SCHEMA["definitions"].items()]:
        for key, shape in section["properties"].items():
            assert shape.get("description"), (name, key)
            if shape.get("type") == "integer":
                assert shape["minimum"] <= shape["maximum"]


def test_a_file_loads_with_the_comment_that_names_the_schema(write):
    comment = "# yaml-language-server: $schema=..\\my rules\\rules.schema.json\n"
    assert load_rules(write(comment + "extends: classic\ndowns: 3")).engine.downs == 3
