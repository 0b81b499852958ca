import json
from pathlib import Path

import pytest

from gridiron.errors import InputError
from gridiron.rules import RuleSet, check_rules, list_rules, load_rules

BASE = """\
    extends: classic
    description: The base
    first_down: 10
    max_loss: 10
    kneel_loss: 10
    difficulties:
      rookie: {first_down: 11, max_loss: 11, kneel_loss: 11}
"""
PASS_LIST = "extends: classic\noffense: {pass: [0, 5, 9]}\n"

RUN, PASS = 0, 1


def test_later_layers_win(write):
    write(BASE, "sets/base.yaml")
    child = "extends: base.yaml\nmax_loss: 12\nkneel_loss: 12\ndifficulties:\n"
    path = write(child + "  rookie: {kneel_loss: 13}", "sets/child.yaml")
    rules = load_rules(path, "rookie", ["cards.wilds=3"])
    keys = ["first_down", "max_loss", "kneel_loss", "cards.wilds"]
    assert [rules.value(key) for key in keys] == [11, 12, 13, 3]
    origins = [Path(rules.origins[key]).name for key in keys]
    assert origins == ["base.yaml:7", "child.yaml:2", "child.yaml:5", "--set cards.wilds=3"]
    assert rules.origins["clock.timeouts"].startswith("classic.yaml:")
    assert (rules.name, rules.description) == ("child", "")
    assert load_rules(path).engine.first_down == 10


def test_an_edit_beats_the_extended_files_difficulty(write):
    path = write("extends: classic\ndefense: {right_guess: {run: {start: 50}}}")
    assert load_rules(path, "rookie").engine.playbook.calls[RUN].right_guess.yards[0] == 50


def test_a_whole_line_replaces_a_line_and_part_of_one_changes_it():
    whole = load_rules(overrides=["offense.pass={start: 1, per_match: 5}"])
    assert whole.value("offense.pass") == {"start": 1, "per_match": 5}
    part = load_rules(overrides=["offense.pass={per_match: 5}"])
    assert part.value("offense.pass") == {"start": 0, "per_match": 5, "after": 2}


def test_a_whole_line_replaces_a_list(write):
    rules = load_rules(write(PASS_LIST), overrides={"offense.pass": {"start": 1, "per_match": 2}})
    assert rules.engine.playbook.calls[PASS].offense.yards[:3] == [1, 3, 5]


@pytest.mark.parametrize("change", ["offense.pass.start=1", "offense.*.after=1"])
def test_part_of_a_line_cannot_be_set_on_a_list(write, change):
    with pytest.raises(InputError, match=r"^--set .*: offense\.pass is a list"):
        load_rules(write(PASS_LIST), overrides=[change])


def test_check_finds_part_of_a_line_on_a_list_in_any_difficulty(write):
    path = write(PASS_LIST + "difficulties:\n  rookie: {offense: {pass: {start: 3}}}")
    assert load_rules(path).value("offense.pass") == [0, 5, 9]
    with pytest.raises(InputError, match=r"hard\.yaml:4: offense\.pass is a list.*rookie"):
        check_rules(path)


@pytest.mark.parametrize(
    ("named", "order"),
    [
        ("easy hard", "rookie veteran champion easy hard"),
        ("tot rookie legend", "tot rookie veteran champion legend"),
        ("pro champion", "rookie veteran pro champion"),
        ("champion veteran odd rookie", "champion veteran odd rookie"),
    ],
)
def test_a_files_own_difficulties_keep_their_order(write, named, order):
    blocks = "".join(f"  {name}:\n" for name in named.split())
    rules = load_rules(write(f"extends: classic\ndifficulties:\n{blocks}"))
    assert list(rules.difficulties) == order.split()


def test_a_wildcard_moves_several_values_and_leaves_the_original_alone():
    classic = load_rules()
    key = "defense.wrong_guess.*.per_match"
    changed = classic.changed({key: -5.0})
    assert classic.expand(key) == [key.replace("*", call) for call in ("run", "pass")]
    assert [changed.value(each) for each in classic.expand(key)] == [-5, -5]
    assert changed.engine.playbook.calls[PASS].wrong_guess.yards[:2] == [35, 30]
    assert classic.values == load_rules().values


def test_a_wildcard_names_only_what_exists():
    rules = load_rules()
    assert rules.expand("kicks.*.touchback") == ["kicks.kickoff.touchback", "kicks.punt.touchback"]
    assert rules.expand("cards.*n_slots") == ["cards.open_slots"]
    assert [rules.value(key) for key in rules.expand("offense.*.after")] == [0, 2]
    with pytest.raises(InputError, match="names 2 settings"):
        rules.value("offense.*.start")


def test_one_entry_of_a_list_can_be_set():
    rules = load_rules(overrides=["big_play.card_odds.1=0.6", "kicks.field_goal.odds.0.odds=1"])
    assert rules.engine.big_play.card_odds[1] == 6000
    assert rules.engine.kicks.field_goal.odds[1] == 10_000
    assert rules.value("big_play.card_odds.0") == load_rules().value("big_play.card_odds.0")


def test_numpy_values_become_plain():
    import numpy as np

    rules = load_rules().changed({"first_down": np.int64(9), "offense.run": np.array([1.0, 2.0])})
    assert json.dumps([rules.values["first_down"], rules.value("offense.run")]) == "[9, [1, 2]]"


@pytest.mark.parametrize("listing", list_rules(), ids=lambda listing: listing.name)
def test_resolved_values_are_a_rule_file_and_restore_a_save(write, listing):
    for difficulty in check_rules(listing.name).difficulties:
        rules = load_rules(listing.name, difficulty)
        saved = json.dumps(rules.values)
        assert load_rules(write(saved)).engine == rules.engine
        restored = RuleSet.from_values(rules.name, difficulty, json.loads(saved))
        assert (restored.engine, restored.values) == (rules.engine, rules.values)


def test_a_users_files_appear_by_name_and_a_broken_one_stops_nothing(write):
    write("extends: legacy\ndescription: Mine", "home/rules/mine.yaml")
    write("extends: mine\nfirst_down: 10", "home/rules/short.yml")
    write("extends: classic\nfirst_down: lots", "home/rules/broken.yaml")
    write("extends: classic\nfirst_down: 1", "home/rules/classic.yaml")
    own = {each.name: each for each in list_rules() if not each.built_in}
    assert (own["mine"].description, own["mine"].problem) == ("Mine", None)
    assert "broken.yaml:2: first_down must be" in own["broken"].problem
    assert "Rename this file" in own["classic"].problem
    assert load_rules("short").engine.first_down == 10
    assert load_rules("classic").engine.first_down == 40


def test_a_description_cannot_drive_the_terminal(write):
    path = write('extends: classic\ndescription: "a\\e[2Jb\\nc"')
    assert load_rules(path).description == "a [2Jb c"
