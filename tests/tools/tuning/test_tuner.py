"""Whole tables, shapes and ladders, on real games that are short."""

from itertools import pairwise
from pathlib import Path

import numpy as np
import pytest

from gridiron.rules import load_rules
from gridiron.tools.run.play_by_play import PlayLog
from gridiron.tools.run.simulation import simulate
from gridiron.tools.tuning import trials
from gridiron.tools.tuning.output import write_rules
from gridiron.tools.tuning.tables import table_paths, worth_of, yards_of
from gridiron.tools.tuning.tuner import tune

RUN = ("offense", "run")
TABLES = "vary: {offense.*: [-10, 99], defense.*.*: [-30, 70]}\n"
LADDER = """\
vary: {defense.*.*: [-30, 70]}
ladder:
  gentle: {cpu_yards_per_run: {value: 8, within: 1}}
  veteran: {cpu_yards_per_run: {value: 13, within: 1}}
  harsh: {cpu_yards_per_run: {value: 18, within: 1}}
"""


@pytest.fixture
def task_of(task_of):
    """With every warning allowed. Keeping the game alive has tests of its own."""
    return lambda text: task_of(f"{text}\nallow: all")


@pytest.fixture(autouse=True)
def short_games(task_of):
    Path("base.yaml").write_text(
        "extends: frozen.yaml\nclock: {quarter_minutes: 3}\novertime: {periods: 0}\n"
    )


def assert_in_order(rules):
    for path in table_paths(rules):
        assert (np.diff(worth_of(rules, path)) >= 0).all()
    for call in ("run", "pass"):
        right, wrong = (
            yards_of(rules, ("defense", f"{g}_guess", call)) for g in ("right", "wrong")
        )
        assert (np.array(right) <= wrong).all()


def test_a_table_meets_its_goal_and_each_match_moves_the_ball(task_of):
    goals = "goals: {player_yards_per_run: {value: 9, within: 0.5}}"
    tuning = tune(task_of(f"vary: {{offense.*: [-3, 99]}}\n{goals}"))
    steps = np.diff(yards_of(tuning.rules, RUN)[:10])
    assert tuning.met
    assert steps.min() >= 1
    assert np.abs(np.diff(steps)).max() <= 3
    assert tuning.settings["offense.pass"][:12] == [0, 0, *range(0, 80, 8)]


def test_it_recovers_down_and_distance_from_play_by_play(task_of):
    hidden = load_rules("base.yaml", overrides={"offense.run.per_match": 2})
    hidden = hidden.changed({"defense.wrong_guess.*.start": 46})
    with Path("plays.csv").open("w", newline="") as stream:
        simulate(hidden, 1000, seed=5, on_plays=PlayLog(stream, hidden.engine).write)
    task = task_of(TABLES + "goals: {down_distance: {like: plays.csv, within: 0.03}}")
    [difficulty] = task.difficulties
    before = trials.BotSample.of(simulate(difficulty.rules, 2000), []).read(difficulty.goals[0])
    tuning = tune(task)
    assert before.value > 0.05
    seen = difficulty.goals[0].shape.reference.usual_gains["cpu", "pass", False]
    truth = yards_of(hidden, ("defense", "wrong_guess", "pass"))
    assert [seen[matches] for matches in range(1, 6)] == truth[1:6]
    assert tuning.met
    assert_in_order(tuning.rules)


def test_it_draws_the_shape_that_is_asked_for(task_of):
    shape = (
        "{offense: cpu, down: 2, bands: [10, 20, 30], shares: [.25, .25, .25, .25], within: .05}"
    )
    tuning = tune(task_of(f"vary: {{defense.*.*: [-30, 70]}}\ngoals: {{down_distance: [{shape}]}}"))
    cells = simulate(tuning.rules, 4000, seed=9).down_distance
    bands = np.zeros(4)
    for cell in cells:
        if (cell["offense"], cell["down"]) == ("cpu", 2):
            bands[min(3, (cell["distance"] - 1) // 10)] += cell["snaps"]
    assert tuning.met
    assert np.abs(bands / bands.sum() - 0.25).sum() / 2 < 0.06


def test_a_ladder_is_written_with_no_table_kinder_on_a_harder_difficulty(task_of):
    tuning = tune(task_of(LADDER))
    write_rules(tuning, Path("out.yaml"))
    difficulties = [load_rules("out.yaml", name) for name in ("gentle", "veteran", "harsh")]
    names = [rules.difficulty for rules in difficulties]
    assert tuning.met
    assert [name for name in difficulties[0].difficulties if name in names] == names
    assert [rules.engine for rules in difficulties] == [
        difficulty.after.engine for difficulty in tuning.difficulties
    ]
    for easier, harder in pairwise(difficulties):
        assert_in_order(harder)
        for path in table_paths(easier):
            assert (worth_of(easier, path) >= worth_of(harder, path)).all()


def test_ctrl_c_in_the_first_game_still_gives_every_difficulty(task_of, monkeypatch):
    def interrupt(*_, **__):
        raise KeyboardInterrupt

    monkeypatch.setattr(trials, "simulate", interrupt)
    tuning = tune(task_of(LADDER))
    assert (tuning.interrupted, tuning.met) == (True, False)
    assert [difficulty.after.engine for difficulty in tuning.difficulties] == [
        load_rules("base.yaml").engine
    ] * 3


def test_the_expert_seldom_plays(task_of, monkeypatch):
    played = []

    def spy(rules, games, player, seed, **options):
        played.append(player)
        return simulate(rules, games, "skilled", seed, **options)

    monkeypatch.setattr(trials, "simulate", spy)
    goals = "goals: {player_yards_per_run: {player: expert, at_most: 10}}"
    assert tune(task_of(f"vary: {{offense.run: [-3, 99]}}\n{goals}")).met
    assert played.count("expert") <= 6
