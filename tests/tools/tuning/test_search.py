"""The search against formulas in place of games, so that the right answer is known."""

from math import sqrt

import numpy as np
import pytest

from gridiron.errors import InputError
from gridiron.tools.tuning.search import Search
from gridiron.tools.tuning.space import Space
from gridiron.tools.tuning.trials import FIRST_GAMES, BotSample, Trials

HALF = "goals: {win_rate: {value: 0.5, within: 0.01}}\n"
GROUPS = 64


class Formulas(Trials):
    """Metrics from a formula of the settings, with the noise of a win rate times `noise`."""

    def __init__(self, space, formula, noise):
        self.space, self.formula, self.noise, self.played = space, formula, noise, {}

    def sample(self, point, player, games):
        if (point, games) not in self.played:
            assert self.space.allows(point)
            luck = np.random.default_rng([games, *map(abs, point.units)])
            found = self.formula(*self.space.settings_at(point).values())
            metrics = {name: self._noisy(value, games, luck) for name, value in found.items()}
            self.played[point, games] = BotSample(metrics, None, 40, games)
        return self.played[point, games]

    def _noisy(self, value, games, luck):
        groups = value + self.noise * luck.normal(0, 0.5 * sqrt(GROUPS / games), GROUPS)
        return np.append(groups.mean(), (groups.sum() - groups) / (GROUPS - 1))


def solve(task, formula, noise=0.0, without=()):
    space = Space(task.difficulties[0])
    search = Search(space, Formulas(space, formula, noise), task.player, without)
    search.run()
    return list(space.settings_at(search.best).values())


def test_it_aims_at_the_middle_of_a_goal(task_of):
    task = task_of(f"vary: {{turnovers.cpu_run_odds: [0, 0.2]}}\n{HALF}")
    assert solve(task, lambda odds: {"win_rate": 0.3 + 2 * odds}) == [0.1]


def test_it_changes_least_and_leaves_alone_what_does_not_matter(task_of):
    task = task_of(f"vary: {{first_down: [20, 60], turnovers.runback.most: [0, 40]}}\n{HALF}")
    assert solve(task, lambda yards, _: {"win_rate": 1.5 - yards / 45}, noise=1) == [45, 18]


def test_rules_that_meet_the_goals_stay_as_they_are(task_of):
    task = task_of("vary: {first_down: [20, 60]}\ngoals: {win_rate: {at_least: 0.3}}")
    assert solve(task, lambda yards: {"win_rate": yards / 100}, noise=1) == [40]


def test_a_limit_is_passed_with_a_little_room_and_no_more(task_of):
    task = task_of("vary: {first_down: [20, 90]}\ngoals: {win_rate: {at_least: 0.6}}")
    assert solve(task, lambda yards: {"win_rate": yards / 100}, noise=1)[0] in (61, 62)


def test_two_coarse_settings_make_up_a_fine_step(task_of):
    def formula(yards, runback):
        return {"win_rate": 0.53 + 0.1 * (yards - 40) + 0.065 * (runback - 18)}

    task = task_of(f"vary: {{first_down: [35, 45], turnovers.runback.most: [13, 23]}}\n{HALF}")
    assert solve(task, formula) == [41, 16]


def test_poor_candidates_get_few_games(task_of):
    space = Space(task_of(f"vary: {{first_down: [1, 99]}}\n{HALF}").difficulties[0])
    trials = Formulas(space, lambda yards: {"win_rate": (yards / 99) ** 2}, 1)
    Search(space, trials, "skilled").run()
    most = max(games for _, games in trials.played)
    assert most > 10 * FIRST_GAMES
    assert all(abs(point.units[0] - 70) <= 2 for point, games in trials.played if games == most)


def test_sampling_the_bounds_gets_it_off_a_plateau(task_of):
    task = task_of(f"vary: {{first_down: [1, 99]}}\n{HALF}")

    def formula(yards):
        return {"win_rate": max(0, (yards - 70) / 30)}

    assert solve(task, formula) == [85]
    assert solve(task, formula, without=["sample_bounds"]) == [40]


def test_ctrl_c_in_the_middle_of_a_stage_keeps_the_moves_made_so_far(task_of):
    space = Space(task_of(f"vary: {{first_down: [1, 99]}}\n{HALF}").difficulties[0])

    def formula(yards):
        if search.best != space.start:
            raise KeyboardInterrupt
        return {"win_rate": (yards / 99) ** 2}

    search = Search(space, Formulas(space, formula, 0), "skilled")
    with pytest.raises(KeyboardInterrupt):
        search.run()
    assert abs(space.settings_at(search.best)["first_down"] - 70) < 30


def test_an_impossible_goal_gets_the_nearest_settings(task_of):
    task = task_of(f"vary: {{first_down: [30, 45]}}\n{HALF}")
    assert solve(task, lambda yards: {"win_rate": yards / 200}) == [45]


def test_a_goal_out_of_reach_does_not_spoil_another(task_of):
    goals = "{win_rate: {value: 0.5, within: 0.01}, read_rate: {value: 0.9, within: 0.01}}"
    task = task_of(f"vary: {{first_down: [20, 90]}}\ngoals: {goals}")
    [yards] = solve(task, lambda yards: {"win_rate": yards / 100, "read_rate": yards / 1000})
    assert yards == 50


def test_combinations_that_the_schema_refuses_are_skipped(task_of):
    task = task_of(f"vary: {{turnovers.runback.least: [0, 40]}}\n{HALF}")
    assert solve(task, lambda least: {"win_rate": least / 60}) == [18]


def test_bounds_that_allow_nothing_are_bad_input(task_of):
    task = task_of(f"vary: {{turnovers.runback.least: [30, 40]}}\n{HALF}")
    with pytest.raises(InputError, match=r"no valid rules.*must not be more than most"):
        solve(task, None)


def test_fifteen_settings_meet_four_goals_through_noise(task_of):
    keys = ["clock.run_seconds", "clock.complete_seconds", "clock.incomplete_seconds"]
    keys += [f"clock.{play}_seconds" for play in ("kick", "kneel", "flag", "live")]
    keys += [f"points.{score}" for score in ("touchdown", "field_goal", "safety", "two_point")]
    keys += ["first_down", "max_loss", "kneel_loss", "hail_mary.range"]
    metrics = ["win_rate", "read_rate", "guess_share", "overtime_rate"]
    vary = ", ".join(f"{key}: [1, 90]" for key in keys)
    goals = ", ".join(f"{metric}: {{value: 0.5, within: 0.02}}" for metric in metrics)
    task = task_of(f"vary: {{{vary}}}\ngoals: {{{goals}}}")
    weights = np.random.default_rng(1).normal(0, 0.02, (len(metrics), len(keys)))

    def formula(*settings):
        shares = 1 / (1 + np.exp(-weights @ (np.array(settings) - 30)))
        return dict(zip(metrics, shares, strict=True))

    found = formula(*solve(task, formula, noise=1))
    assert list(found.values()) == pytest.approx([0.5] * len(metrics), abs=0.02)
