from pathlib import Path

import pytest

from gridiron.rules import load_rules
from gridiron.rules.ruleset import leaves
from gridiron.storage.yaml.document import dotted
from gridiron.tools.compare.steps import plan_steps

PERKS = Path(__file__).parents[3] / "docs" / "examples" / "five-perks.yaml"


def steps_of(key, before=None, percent=10, rules=None):
    rules = rules or load_rules()
    rules = rules if before is None else rules.changed({key: before})
    return plan_steps(rules, [key], percent).steps[key]


@pytest.mark.parametrize(
    ("key", "before", "after", "size"),
    [
        ("first_down", 40, 44, 4),
        ("first_down", 25, 28, 3),
        ("cards.wilds", 0, 1, 1),
        ("defense.wrong_guess.run.per_match", -4, -3, 1),
        ("big_play.offense_events.driven_back.yards", -30, -27, 3),
        ("big_play.card_odds.0", 0.63, 0.69, 0.06),
        ("turnovers.cpu_run_odds", 0.028, 0.038, 0.01),
        ("kicks.field_goal.odds.2.odds", 0.8, 0.88, 0.08),
    ],
)
def test_a_number_goes_up_by_a_tenth_and_at_least_by_its_least_step(key, before, after, size):
    [step] = steps_of(key, before)
    assert (step.before, step.after, step.size) == (before, after, size)


def test_a_larger_step_can_be_asked_for():
    assert steps_of("first_down", 40, percent=50)[0].after == 60


def test_a_number_at_its_limit_goes_down():
    [step] = steps_of("kicks.extra_point_odds", 1)
    assert (step.after, step.size) == (0.9, -0.1)


def test_a_number_that_another_setting_holds_back_goes_down():
    rules = load_rules().changed({"cards.max_slots": 7})
    assert steps_of("cards.open_slots", 7, rules=rules)[0].after == 6


def test_a_number_hemmed_in_on_both_sides_takes_the_least_step():
    odds = [{"yards": yards, "odds": 0.5} for yards in (38, 40, 42)]
    rules = load_rules().changed({"kicks.field_goal.odds": odds})
    assert steps_of("kicks.field_goal.odds.1.yards", rules=rules)[0].after == 41


def test_a_table_that_is_a_list_moves_whole_unless_its_entries_are_named():
    rules = load_rules().changed({"offense.run": [0, 3, 9]})
    [whole] = steps_of("offense.run", rules=rules)
    assert (whole.after, whole.size, whole.words) == ([1, 4, 10], 1, "each entry +1")
    entries = plan_steps(rules, ["offense.run.*"]).steps
    assert [step.after for [step] in entries.values()] == [1, 4, 10]
    assert steps_of("offense.run", [0, 200])[0].after == [-1, 199]


def test_a_switch_flips_and_a_word_tries_each_other_word():
    assert [step.after for step in steps_of("cards.live_deals", True)] == [False]
    assert [step.after for step in steps_of("cards.match.colours", "same")] == ["opposite", "any"]


def test_kicks_without_cards_are_given_a_whole_hand():
    assert steps_of("kicks.cards.slots", 0)[0].after == load_rules().value("cards.open_slots")


def test_a_list_gains_an_entry_or_else_loses_its_last():
    assert steps_of("guesses.run.covers", ["run"])[0].words == "with pass"
    assert steps_of("guesses.run.covers", ["run", "pass"])[0].words == "without pass"
    assert steps_of("cards.deck.remove", [])[0].after == ["7S"]


def test_settings_left_at_their_defaults_and_perks_are_stepped():
    only = ["calls.screen", "perks.power_back"]
    after = {key: s[0].after for key, s in plan_steps(load_rules(PERKS), only).steps.items()}
    assert after["calls.screen.weights.long"] == 11
    assert after["calls.screen.open_slots"] == 8
    assert after["perks.power_back.enabled"] is False
    assert after["perks.power_back.then.yards"] == 4
    assert after["perks.power_back.when.call"] == "pass"
    assert "perks.power_back.when.down" not in after


def test_the_weight_of_a_call_that_has_no_rival_needs_no_games():
    assert plan_steps(load_rules(), ["calls.run.weight", "downs"]).inert == {"calls.run.weight"}


def test_a_setting_that_cannot_move_is_left_out_with_the_reason():
    plan = plan_steps(load_rules(), ["calls.run.kind", "start.qtr", "perks"])
    assert not plan.steps
    assert "calls.run.kind must be run" in plan.left_out["calls.run.kind"]
    assert "start with the toss" in plan.left_out["start.qtr"]
    assert "empty" in plan.left_out["perks"]


def test_a_starting_situation_is_stepped_like_any_other_section():
    rules = load_rules().changed({"start": {"qtr": 4, "score": [17, 21]}})
    after = {key: steps[0].after for key, steps in plan_steps(rules, ["start"]).steps.items()}
    assert (after["start.qtr"], after["start.score.1"], after["start.offense"]) == (3, 23, "cpu")


def test_no_setting_of_a_rule_file_is_passed_over():
    rules = load_rules(PERKS)
    plan = plan_steps(rules)
    seen = [f"{key}." for key in (*plan.steps, *plan.left_out)]
    paths = [path for path in leaves(rules.values, ()) if path[-1] not in ("format", "description")]
    written = [f"{dotted(path)}." for path in paths]
    assert [key for key in written if not any(each.startswith(key) for each in seen)] == []
