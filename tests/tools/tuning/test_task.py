from pathlib import Path

import pytest

from gridiron.errors import InputError
from gridiron.tools.tuning import task
from gridiron.tools.tuning.space import Space
from gridiron.tools.tuning.task import load_task

VARY = "vary: {first_down: [30, 50]}\n"
GOALS = "goals: {win_rate: {value: 0.5, within: 0.02}}\n"


@pytest.mark.parametrize(
    ("vary", "said"),
    [
        ("first_dawn: [30, 50]", "first_dawn is not a setting. Did you mean first_down?"),
        ("format: [1, 2]", "format is not a setting"),
        ("first_down: [50, 30]", "vary.first_down has its bounds reversed. Write [30, 50]."),
        ("turnovers.cpu_pass_odds: [2, 6%]", "has a bound out of range"),
        ("coach.plan.hurry_seconds: [1.000, 2.000]", "hurry_seconds.0 may mean 1 or 1000."),
        ("first_down: [0, 50]", "first_down must be a whole number from 1 to 149"),
        ("first_down: [30.2, 30.8]", "has no whole number between its bounds"),
        ("offense.pass: [-10%, 10%]", "counts in whole numbers, not in percentages"),
        ("first_down: [30, 1e9]", "from -100,000 to 100,000"),
        ("first_down: 30", "vary.first_down must be a list of 2 entries"),
        ("first_down: [30, many]", "vary.first_down.1 must be a number"),
        ("penalties.fouls.holding.by: [0, 1]", "is not a number"),
        ("penalties.fouls.holding.first_down: [0, 1]", "is not a number"),
        ("turnovers: [0, 1]", "such as turnovers.cpu_run_odds"),
        ("offense.pass: [0, 4000]", "has a bound out of range: yards must be"),
        ("offense.pass: [0.2, 0.8]", "has no whole number between its bounds"),
        ("{offense.pass: [0, 40], offense.pass.start: [0, 4]}", "overlaps offense.pass"),
        ("offense.*.start: [0, 4]", "offense.run is a list"),
        ("hail_mary.*: [0, 1]", "both whole numbers and fractions"),
        ("{first_*: [30, 50], first_down: [30, 50]}", "overlaps first_*: both move first_down"),
    ],
)
def test_a_mistake_in_vary_is_placed_and_explained(task_of, vary, said):
    with pytest.raises(InputError, match=r"^goals.yaml:4: ") as error:
        task_of(f"{GOALS}vary:\n  {vary}\n")
    assert said in str(error.value)


@pytest.mark.parametrize(
    ("goal", "said"),
    [
        ("win_rat: {value: 0.5, within: 0.1}", "is not a metric. Did you mean win_rate?"),
        ("win_rate: {value: 0.5, within: 0}", "goals.win_rate.within must be a number above 0"),
        ("win_rate: {value: 0.5, withn: 0.1}", "Did you mean within?"),
        ("win_rate: {value: 0.5}", "give both value and within"),
        ("win_rate: {value: 0.5, within: 0.1, at_most: 1}", "not both kinds"),
        ("win_rate: {value: 55, within: 2}", "value must be from 0 to 1, not 55"),
        ("win_rate: {value: 0.5, within: 0.00000000000001}", "too narrow"),
        ("win_rate: {at_least: 0.6, at_most: 0.4}", "must be less than at_most"),
        ("points: {value: 45, within: 5%}", "is a percentage, but points is not a share"),
        ("win_rate: {value: 55%, within: 2}", "would let nearly any result pass. Write 2%"),
        ("win_rate: {value: 0.1, within: 2}", "would let nearly any result pass. Write 2%"),
        ("win_rate: {value: 55%, within: 0.5}", "would let nearly any result pass. Write 0.5%"),
        ("points: {at_most: .inf}", "must be a number from"),
        ("win_rate: 0.5", "goals.win_rate must be a mapping"),
        ("win_rate: {player: casul, at_most: 0.4}", "Did you mean casual?"),
        ("win_rate: {minus: skilled, at_most: 0}", "compares skilled with itself"),
        ("win_rate: [{at_least: 0.4}, {at_most: 0.6}]", "repeats win_rate"),
        ("down_distance: {like: nfl}", "within is missing"),
        ("down_distance: {within: 0.1}", "give either like"),
        ("down_distance: {like: nlf, within: 0.1}", "nlf"),
        ("down_distance: {like: base.yaml, within: 0.1}", "like: base.yaml"),
        ("down_distance: {like: nfl, where: {qtr: 1}, within: 0.1}", "cannot filter nfl"),
        ("down_distance: {like: nfl, down: 5, within: 0.1}", "only 4 downs"),
        ("down_distance: {like: nfl, offense: home, within: 0.1}", "cpu"),
        ("down_distance: {bands: [9, 3], shares: [0.5, 0.5, 0], within: 0.1}", "must rise"),
        ("down_distance: {bands: [3, 9], shares: [0.5, 0.5], within: 0.1}", "2 entries for 3"),
        ("down_distance: {bands: [3], shares: [0.5, 0.2], within: 0.1}", "add up to 0.7"),
    ],
)
def test_a_mistake_in_a_goal_is_placed_and_explained(task_of, goal, said):
    with pytest.raises(InputError, match=r"^goals.yaml:4: ") as error:
        task_of(f"{VARY}goals:\n  {goal}\n")
    assert said in str(error.value)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (f"vary: {{}}\n{GOALS}", "vary is empty"),
        (f"goals:\n{VARY}", "goals is empty"),
        (f"difficulty: herd\n{VARY}{GOALS}", "Did you mean hard?"),
        (f"player: skiled\n{VARY}{GOALS}", "Did you mean skilled?"),
        (f"ladder: {{easy: {{}}}}\n{VARY}", "ladder.easy is empty"),
        (f"ladder: {{}}\n{VARY}", "ladder is empty"),
        (f"ladder: {{'a/b': {{}}}}\n{VARY}{GOALS}", "is not a usable name"),
        (f"difficulty: easy\nladder: {{easy: {{}}}}\n{VARY}{GOALS}", "cannot go with ladder"),
        (f"format: 2\n{VARY}{GOALS}", "Upgrade Gridiron"),
    ],
)
def test_a_mistake_in_the_heading_is_placed_and_explained(task_of, text, said):
    with pytest.raises(InputError, match=r"^goals.yaml:2: ") as error:
        task_of(text)
    assert said in str(error.value)


def test_the_schema_decides_which_settings_are_whole(task_of):
    vary = "vary: {first_down: [29.5, 50.0], turnovers.touchdown_odds: [0, 1]}\n"
    yards, odds = task_of(vary + GOALS).difficulties[0].numbers
    assert (yards.least, yards.most, repr(yards.value(31))) == (30, 50, "31")
    assert (odds.value(odds.most), odds.value(7)) == (1, 0.07)


def test_goals_for_other_bots_are_named_after_them(task_of):
    goals = "[{at_least: 0.5}, {player: casual, at_most: 0.4}, {minus: random, at_least: 0.3}]"
    [difficulty] = task_of(f"{VARY}goals: {{win_rate: {goals}}}").difficulties
    names = [goal.name for goal in difficulty.goals]
    assert names == ["win_rate", "win_rate(casual)", "win_rate(skilled - random)"]


def test_a_built_in_goals_file_needs_no_path(tmp_path, monkeypatch):
    monkeypatch.setattr(task, "BUILT_IN_GOALS", tmp_path)
    (tmp_path / "fair.yaml").write_text(VARY + GOALS)
    assert load_task("fair").path == load_task("fair.yaml").path == tmp_path / "fair.yaml"
    with pytest.raises(InputError, match="Did you mean fair"):
        load_task("fare")


def test_rules_are_found_beside_the_goals_file(task_of, tmp_path):
    (tmp_path / "deep").mkdir()
    Path("deep/goals.yaml").write_text(f"rules: ../base.yaml\ndifficulty: hard\n{VARY}{GOALS}")
    assert load_task("deep/goals.yaml").difficulties[0].rules.value("first_down") == 50


@pytest.mark.parametrize("path", sorted(task.BUILT_IN_GOALS.iterdir()), ids=lambda path: path.stem)
def test_every_built_in_goals_file_has_somewhere_to_start(path):
    loaded = load_task(path)
    space = Space(loaded.difficulties[loaded.anchor])
    assert space.allows(space.first_allowed())
