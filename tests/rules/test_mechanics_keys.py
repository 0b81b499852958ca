"""Dotted keys and layers reach the playbook, perks and the start, even what a file leaves out."""

import pytest
import yaml

import gridiron
from gridiron.errors import InputError
from gridiron.rules import load_rules
from gridiron.tools.compare.sweep import grid
from gridiron.tools.tuning.task import load_task
from tests.rules.examples import EXAMPLES

PERKS = EXAMPLES / "five-perks.yaml"
RULES = load_rules(PERKS)
DRILL = load_rules(EXAMPLES / "two-minute-drill.yaml")


@pytest.mark.parametrize(
    ("key", "value"),
    [
        ("calls.screen.turnover_odds", 0),
        ("calls.screen.open_slots", 7),
        ("calls.deep_shot.weights.short", 4),
        ("guesses.blitz.weights.long", 10),
        ("perks.play_action.then.yards", 0),
        ("perks.play_action.enabled", True),
        ("perks.play_action.when.down", None),
        ("offense.sweep.after", 0),
        ("penalties.fouls.holding.first_down", False),
    ],
)
def test_a_key_that_is_left_out_has_the_value_that_is_played(key, value):
    assert RULES.value(key) == value
    assert RULES.changed({key: value}).engine == RULES.engine


def test_a_start_takes_the_rest_from_the_rules():
    rules = load_rules(overrides=["start.score.1=7", "field_length=110"])
    keys = ("qtr", "clock", "score", "timeouts", "yards_to_goal", "distance")
    whole = {f"start.{key}": rules.value(f"start.{key}") for key in keys}
    assert list(whole.values()) == [1, 900, [0, 7], [3, 3], 90, 40]
    assert rules.changed(whole).engine == rules.engine


def test_a_wildcard_reaches_every_call_and_perk():
    changed = RULES.changed(["perks.*.then.yards=5", "calls.*.turnover_odds=10%"]).engine
    assert [perk.then.yards for perk in changed.perks.each] == [5] * 5
    assert [call.turnover_odds for call in changed.playbook.calls] == [1000] * 5
    assert RULES.changed(["perks.*.enabled=no"]).engine.perks.count == 0


def test_a_wildcard_switches_on_neither_a_start_nor_a_condition():
    assert RULES.expand("*.timeouts") == ["clock.timeouts", "overtime.timeouts"]
    assert RULES.expand("perks.power_back.when.*") == [
        f"perks.power_back.when.{key}" for key in ("at", "side", "call")
    ]


def test_a_key_reaches_inside_a_condition_that_is_left_out():
    changed = RULES.changed(["perks.power_back.when.lead.most=-1"])
    assert changed.engine.perks.each[0].when.lead.most == -1


def test_options_add_a_whole_call():
    call = ["calls.draw.kind=run", "calls.draw.used_by=player", "offense.draw=[1, 6]"]
    assert load_rules(overrides=call).engine.playbook.calls[2].offense.yards[:3] == [1, 6, 6]


@pytest.mark.parametrize(
    ("option", "message"),
    [
        ("calls.scren.turnover_odds=0.1", "If scren is not new, did you mean screen?"),
        ("calls.*.turnover_ods=0.1", "Did you mean turnover_odds?"),
        ("perks.power_back.when.lead.mots=1", "Did you mean most?"),
        ("shifts.offense.*.most=1", "shifts.offense is empty."),
    ],
)
def test_a_misspelt_key_gets_a_suggestion(option, message):
    with pytest.raises(InputError) as caught:
        RULES.changed([option])
    assert message in str(caught.value)


def test_a_sweep_varies_keys_that_are_left_out():
    vary = {"perks.*.then.times": [1, 2], "perks.power_back.when.down": [1, 2, 3]}
    assert len(grid(RULES, vary)) == 6


def test_the_tuner_starts_from_a_default_and_says_when_there_is_none(write):
    goals = f"rules: {PERKS.as_posix()}\ngoals: {{win_rate: {{at_least: 0.5}}}}\nvary: "
    [part] = load_task(write(goals + "{calls.screen.open_slots: [5, 9]}")).difficulties
    assert part.numbers[0].start == 7
    with pytest.raises(InputError, match="has no value to start from"):
        load_task(write(goals + "{perks.power_back.when.down: [1, 4]}"))


def test_a_file_takes_away_an_inherited_start(write):
    text = f"extends: {(EXAMPLES / 'two-minute-drill.yaml').as_posix()}\nstart: null"
    assert load_rules(write(text)).engine == load_rules("pro").engine


@pytest.mark.parametrize(
    ("below", "changes"),
    [
        (RULES, ["perks.lucky_seven.when.rank=[K, 2]", "calls.screen.weights.long=3"]),
        (RULES, ["perks.lucky_seven.when.matches=1", "perks.lucky_seven.when.matches={least: 4}"]),
        (RULES.changed(["perks.power_back.when.lead=3"]), ["perks.power_back.when.lead={most: 0}"]),
        (RULES, ["shifts.wrong_guess.run=[0, 9]", "perks.power_back.when.call=null"]),
        (RULES, ["perks.extra={when: {at: deal}, then: {slots: 1}}", "start.qtr=3"]),
        (DRILL, ["start=null"]),
        (DRILL, ["start=null", "start.down=2"]),
    ],
)
def test_changed_rules_are_saved_whole_or_as_a_layer(write, below, changes):
    rules = below.changed(changes)
    assert rules.engine != below.engine
    gridiron.save_rules(below, "below.yaml")
    gridiron.save_rules(rules, "whole.yaml")
    layer = write(yaml.safe_dump({"extends": "below.yaml", **rules.layer_over(below)}))
    assert load_rules("whole.yaml").engine == load_rules(layer).engine == rules.engine


def test_a_difficulty_adds_a_perk_and_takes_a_call_away(write):
    path = write(f"""
        extends: {PERKS.as_posix()}
        difficulties:
          boss:
            calls: {{deep_shot: {{used_by: cpu}}}}
            perks:
              power_back: {{enabled: no}}
              wall: {{when: {{at: deal, side: offense}}, then: {{slots: -1}}}}
        """)
    boss = load_rules(path, "boss").engine
    assert boss.playbook.call_menu.player == 0b01111
    assert [perk.name for perk in boss.perks.each][::4] == ["ground_game", "wall"]
    assert load_rules(path).engine == RULES.engine
