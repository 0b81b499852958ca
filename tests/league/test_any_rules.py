"""Leagues under other codes of football, a playbook, and rules with a start."""

import pytest

from gridiron.engine.events import Toss
from gridiron.league.league import League
from gridiron.league.model import WEEKS
from gridiron.league.offseason import LeagueConfig, builtin_config
from gridiron.rules import load_rules
from tests.league.leagues import by_seed, simulate_week
from tests.match.opened import in_overtime, opened, with_settings

QUICK = {"clock.quarter_minutes": 1, "clock.warning_seconds": 0}


def league_of(rules, path):
    config = LeagueConfig.model_validate({**builtin_config().values, "bot": "random"})
    return League.create(path / "a.league", rules, player="herons", seed=3, config=config)


def test_a_league_leaves_out_the_rules_start(tmp_path):
    with league_of(with_settings(in_overtime(), QUICK), tmp_path) as league:
        first = league.start_game().events[0]
        assert isinstance(first, Toss) and first.after.score == (0, 0)


def test_a_simulated_game_has_a_box_score_in_its_own_downs(tmp_path):
    with league_of(with_settings(opened(), QUICK), tmp_path) as league:
        for game in simulate_week(league):
            box = league.box_score(game.id)
            assert tuple(team.points for team in box.teams) == game.score
            labels = {row.label for row in box.rows()}
            assert "Second downs" in labels and "Fourth downs" not in labels


@pytest.mark.parametrize(
    ("format", "periods", "in_playoffs"),
    [("alternating", 40, 40), ("alternating", 2, 10), ("both_possess", 1, 10)],
)
def test_the_playoffs_keep_the_overtime_and_lengthen_it(tmp_path, format, periods, in_playoffs):
    overtime = {"overtime.format": format, "overtime.periods": periods}
    with league_of(with_settings(opened(), QUICK | overtime), tmp_path) as league:
        for _ in range(WEEKS):
            simulate_week(league, by_seed)
        played = league.start_game(league.pending()[0].id).rules
        assert played.value("overtime.format") == format
        assert played.value("overtime.periods") == in_playoffs
        assert all(game.winner for game in simulate_week(league, but=league.in_progress().home))


def test_a_box_score_keeps_its_rouges_and_missed_extra_points(tmp_path):
    kicks = {"kicks.extra_point_odds": 0.5, "points.rouge": 1, "kicks.field_goal.rouge_odds": 1}
    rules = load_rules().changed({**kicks, "kicks.punt.distance": {"least": 70, "most": 80}})
    with league_of(rules, tmp_path) as league:
        boxes = [league.box_score(game.id) for game in simulate_week(league)]
    assert {"Rouges", "Extra points"} <= {row.label for box in boxes for row in box.rows()}


@pytest.mark.parametrize("first_down", [25, 30])
def test_rules_count_as_changed_only_if_they_were_when_the_league_began(home, tmp_path, first_down):
    (file := home / "rules" / "mine.yaml").parent.mkdir(parents=True)
    file.write_text("extends: classic\nfirst_down: 25\n")
    with league_of(load_rules("mine").changed({"first_down": first_down}), tmp_path) as league:
        file.write_text("extends: classic\nfirst_down: 35\n")
        assert league.start_game().marks.changed == (first_down != 25)
