"""A rule set has one length wherever it is played, and inherited plans follow its clock."""

import pytest
import yaml

from gridiron.bots.bot import bot_named
from gridiron.rules import RuleSet, load_rules

QUICK = {"clock.run_seconds": 35, "clock.complete_seconds": 30, "clock.live_seconds": 9}


@pytest.fixture
def written(tmp_path):
    def load(text, **options):
        (tmp_path / "mine.yaml").write_text(text)
        return load_rules(tmp_path / "mine.yaml", **options)

    return load


@pytest.mark.parametrize(
    ("text", "overrides", "minutes"),
    [
        ("extends: pro", {}, 15),
        ("extends: pro-short", {}, 5),
        ("extends: classic\nclock: {window_minutes: 4}", {}, 4),
        ("extends: pro-short\nclock: {window_minutes: 4}", {}, 4),
        ("extends: classic", {"clock.window_minutes": 4}, 4),
        ("extends: classic\nclock: {window_minutes: 4}", {"clock.window_minutes": 0}, 15),
        ("extends: classic\nclock: {window_minutes: 4}", {"clock.quarter_minutes": 9}, 9),
        ("extends: classic\nclock: {window_minutes: 4, quarter_minutes: 9}", {}, 9),
    ],
)
def test_rules_have_one_length_which_a_saved_game_keeps(written, text, overrides, minutes):
    for rules in (written(text, overrides=overrides), written(text).changed(overrides)):
        assert rules.engine.clock.quarter_minutes == rules.value("clock.quarter_minutes") == minutes
        assert RuleSet.from_values("saved", "veteran", rules.values).engine == rules.engine


def test_with_plays_half_as_long_the_cpu_and_the_bots_plan_in_half_the_seconds():
    usual = load_rules().engine
    quick = load_rules(overrides=QUICK).engine
    skilled = [bot_named("skilled").strategy_for(rules).style.plan for rules in (usual, quick)]
    for slow, fast in ((usual.coach.plan, quick.coach.plan), skilled):
        seconds = [name for name in slow.__slots__ if name.endswith("_seconds")]
        assert len(seconds) == 9
        assert all(getattr(fast, name) * 2 == getattr(slow, name) for name in seconds)


def test_seconds_that_a_person_writes_are_used_as_written(written):
    rules = written("extends: classic\ncoach: {plan: {hurry_seconds: 300}}", overrides=QUICK)
    assert (rules.engine.coach.plan.hurry_seconds, rules.engine.coach.plan.drill_seconds) == (
        300,
        75,
    )
    complete = written(yaml.safe_dump(load_rules().values), overrides=QUICK)
    assert complete.engine.coach.plan == load_rules().engine.coach.plan


def test_changing_the_clock_and_changing_it_back_loses_nothing():
    classic = load_rules()
    back = {key: classic.value(key) for key in QUICK}
    assert classic.changed(dict.fromkeys(QUICK, 1)).changed(back).engine == classic.engine


def test_a_written_layer_keeps_a_plan_that_was_held_still_while_the_clock_changed(written):
    classic = load_rules()
    rules = classic.changed(QUICK | {"coach.plan.hurry_seconds": 300})
    layer = {"extends": "classic", **rules.layer_over(classic)}
    assert written(yaml.safe_dump(layer)).engine == rules.engine


def test_the_bot_that_always_goes_for_two_does_so_at_any_pace():
    rules = load_rules(overrides=dict.fromkeys(QUICK, 1)).engine
    assert bot_named("always-two").strategy_for(rules).style.plan.two_point_seconds >= 3600
