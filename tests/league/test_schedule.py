from collections import Counter
from itertools import groupby

import pytest

from gridiron.league.schedule import playoff_pairings, round_robin

TEAMS = list("abcdefghijklmnop")


@pytest.mark.parametrize("season", range(1, 7))
def test_every_team_plays_each_week_and_meets_every_other_once(season):
    weeks = round_robin(TEAMS, 3, season)
    assert [sorted(team for pair in week for team in pair) for week in weeks] == [TEAMS] * 15
    assert len({frozenset(pair) for week in weeks for pair in week}) == 120


@pytest.mark.parametrize("season", range(1, 7))
def test_a_team_hosts_seven_or_eight_games_and_never_four_running(season):
    hosts = [{home for home, _ in week} for week in round_robin(TEAMS, 3, season)]
    assert set(Counter(team for week in hosts for team in week).values()) == {7, 8}
    for team in TEAMS:
        assert all(len(list(run)) <= 3 for _, run in groupby(team in week for week in hosts))


def test_last_years_visitor_is_this_years_host():
    first, second = ({pair for week in round_robin(TEAMS, 3, n) for pair in week} for n in (1, 2))
    assert second == {(away, home) for home, away in first}


def test_the_order_of_opponents_changes_over_the_years():
    assert len({tuple(round_robin(TEAMS, 3, season)[0]) for season in range(1, 11)}) > 5


def test_the_best_seed_left_hosts_the_worst():
    assert playoff_pairings("abcd", "dcba") == [("a", "d"), ("b", "c")]
    assert playoff_pairings("abcd", "dcxy") == [("c", "d")]
