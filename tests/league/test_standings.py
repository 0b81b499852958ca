import random
from itertools import combinations

from gridiron.engine.matchup import Weather
from gridiron.league.model import LeagueGame, Tiebreaker
from gridiron.league.standings import standings

CONFERENCES = dict.fromkeys("abcdef", "East") | dict.fromkeys("wxyz", "West")


def table(results, seed=1, first_week=1):
    """Each result reads as "a 7 b 0"."""
    games = []
    for week, result in enumerate(results.split(","), first_week):
        home, scored, away, allowed = result.split()
        score = int(scored), int(allowed)
        winner = None if scored == allowed else home if score[0] > score[1] else away
        games.append(LeagueGame(week, 1, week, home, away, Weather.CLEAR, score, winner))
    return standings(games, CONFERENCES, seed, "East")


def order(rows, teams):
    return [(row.team, row.tiebreaker) for row in rows if row.team in teams]


def test_a_tie_is_half_a_win():
    rows = {row.team: row for row in table("a 7 w 0, a 3 x 3, b 7 w 0, b 0 x 3, b 7 y 0")}
    assert (str(rows["a"].record), rows["a"].rank, rows["a"].tiebreaker) == ("1-0-1", 1, None)
    assert (rows["b"].rank, rows["b"].points_for, rows["b"].points_against) == (2, 14, 3)


def test_the_winner_of_their_game_is_ahead_whatever_the_points():
    rows = table("b 3 a 0, a 50 w 0, b 0 w 1")
    assert order(rows, "ab") == [("b", Tiebreaker.HEAD_TO_HEAD), ("a", Tiebreaker.HEAD_TO_HEAD)]


def test_of_three_level_teams_the_one_that_beat_both_is_first():
    rows = table("c 1 a 0, c 1 b 0, b 1 a 0, c 0 w 9, c 0 x 9, b 9 w 0, b 0 x 1, a 9 w 0, a 9 x 0")
    assert order(rows, "abc") == [(team, Tiebreaker.HEAD_TO_HEAD) for team in "cba"]
    assert rows[0].level_with == ("a", "b")


def test_three_teams_that_beat_each_other_in_a_ring_are_parted_by_points():
    rows = table("a 3 b 0, b 20 c 0, c 10 a 0")
    assert order(rows, "abc") == [(team, Tiebreaker.DIFFERENCE) for team in "bac"]


def test_when_one_of_three_is_parted_the_other_two_start_again_from_their_own_game():
    rows = table("a 1 b 0, b 30 c 0, c 1 a 0, c 1 d 0, a 1 w 0, b 1 w 0")
    assert order(rows, "abc") == [
        ("c", Tiebreaker.CONFERENCE),
        ("a", Tiebreaker.HEAD_TO_HEAD),
        ("b", Tiebreaker.HEAD_TO_HEAD),
    ]


def test_head_to_head_waits_until_all_the_level_teams_have_met():
    rows = table("a 1 b 0, a 0 d 1, b 9 e 0, c 5 e 0, c 0 d 1")
    assert order(rows, "abc") == [(team, Tiebreaker.DIFFERENCE) for team in "bca"]


def test_points_scored_part_teams_with_the_same_difference():
    rows = table("a 7 w 0, b 17 x 10")
    assert order(rows, "ab") == [("b", Tiebreaker.POINTS), ("a", Tiebreaker.POINTS)]


def test_a_coin_that_follows_from_the_seed_settles_the_rest():
    ring = "a 7 b 0, b 7 c 0, c 7 a 0"
    assert {row.tiebreaker for row in table(ring)[:3]} == {Tiebreaker.COIN}
    assert table(ring, 5) == table(ring, 5)
    assert {table(ring, seed)[0].team for seed in range(20)} == set("abc")


def test_streaks():
    rows = table("a 0 w 7, a 7 x 0, a 7 y 0, b 0 w 7, c 7 w 0, c 3 x 3")
    assert [row.streak for row in sorted(rows, key=lambda row: row.team)[:4]] == [2, -1, 0, 0]


def test_playoff_games_do_not_count_and_no_tie_is_broken_before_a_game():
    rows = table("b 7 a 0", first_week=16)
    assert order(rows, "abcdef") == [(team, None) for team in "abcdef"]


def test_the_whole_table_keeps_the_order_of_each_conference():
    luck = random.Random(1)
    for _ in range(200):
        games = []
        for number, (home, away) in enumerate(combinations(CONFERENCES, 2)):
            winner, score = luck.choice([(home, (7, luck.randrange(7))), (away, (0, 3))])
            games.append(LeagueGame(number, 1, 1, home, away, Weather.CLEAR, score, winner))
        whole = standings(games, CONFERENCES, 1)
        shares = [row.record.share for row in whole]
        assert shares == sorted(shares, reverse=True)
        for name in ("East", "West"):
            own = [row.team for row in standings(games, CONFERENCES, 1, name)]
            assert [row.team for row in whole if row.team in own] == own
