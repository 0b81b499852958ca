"""Every metric is worked out again here, from the play-by-play alone."""

from collections import Counter
from itertools import groupby, pairwise
from math import exp, log, sqrt
from statistics import fmean, pvariance, stdev

import pytest

from gridiron.bots.bot import bot_named
from gridiron.rules.ruleset import yards_in
from gridiron.tools.run.simulation import simulate
from tests.engine.situations import frozen
from tests.tools.simulated import is_snap, logged, rows_of

GAMES = 150
BOTH = ("player", "cpu")
TOTALS = {"player": "total_home_score", "cpu": "total_away_score"}


@pytest.fixture(scope="module", params=["skilled", "random"])
def played(request):
    result, text = logged(frozen(), GAMES, request.param)
    return result, rows_of(text)


def mean(values):
    values = list(values)
    return fmean(values) if values else None


def lead(row):
    return row["total_home_score"] - row["total_away_score"]


def leaders(game):
    return [BOTH[lead(row) < 0] for row in game if lead(row)]


def loser_of_ball(row):
    """A punt's returner is the defense, but a kickoff's is `posteam`."""
    return row["defteam" if row["play_type"] == "punt" else "posteam"]


def offender(row):
    by = frozen().values["penalties"]["fouls"][row["event"]]["by"]
    return row["posteam" if by == "offense" else "defteam"]


def team_metrics(rows, games, teams):
    own = [row for row in rows if row["posteam"] in teams]
    snaps = [row for row in own if is_snap(row)]
    tries = [row for row in own if row["two_point_attempt"]]
    dealt = [row for row in snaps if row["guess"]]
    third = [row for row in snaps if row["down"] == 3 and row["play_type"] in ("run", "pass")]
    lost = [row for row in rows if row["interception"] or row["fumble_lost"]]
    points = [game[-1][TOTALS[team]] for game in games for team in teams]
    takers = [new for game in games for old, new in pairwise(leaders(game)) if new != old]
    margins = [lead(game[-1]) * (-1 if team == "cpu" else 1) for game in games for team in teams]
    return {
        "points": sum(points) / GAMES,
        "points_sd": stdev(points),
        "snaps_per_game": len(snaps) / GAMES,
        "turnovers_per_game": sum(loser_of_ball(row) in teams for row in lost) / GAMES,
        "penalties_per_game": sum(offender(row) in teams for row in rows if row["penalty"]) / GAMES,
        "lead_changes": sum(taker in teams for taker in takers) / GAMES,
        "close_game_rate": sum((0 < by <= 8) + (by == 0) / 2 for by in margins) / GAMES,
        "yards_per_run": mean(row["yards_gained"] for row in snaps if row["play_type"] == "run"),
        "yards_per_pass": mean(row["yards_gained"] for row in snaps if row["play_type"] == "pass"),
        "third_down_rate": mean(
            row["yards_gained"] >= row["ydstogo"] and not row["fumble_lost"] for row in third
        ),
        "two_point_rate": mean(row["two_point_conv_result"] == "success" for row in tries),
        "extra_point_rate": mean(1 for row in own if row["play_type"] == "extra_point"),
        "rouges_per_game": sum(row["event"] == "rouge" for row in own) / GAMES,
        "matches_per_play": mean(row["matches"] for row in dealt),
        "big_plays_per_game": sum(row["big_plays"] for row in dealt) / GAMES,
        "read_rate": mean(row["guess"] == row["play_type"] for row in dealt),
    }


def kick_and_drive_metrics(rows, teams):
    snaps = [row for row in rows if is_snap(row) and row["posteam"] in teams]
    kicks = [row["field_goal_result"] == "made" for row in snaps if row["field_goal_result"]]
    endings = [row for row in snaps if ends_drive(row)]
    touchdowns = [
        row["td_team"] == row["posteam"] and row["play_type"] != "punt" for row in endings
    ]
    cells = Counter((r["down"], min((r["ydstogo"] - 1) // 5, 11)) for r in snaps if r["down"] > 1)
    shares = [count / cells.total() for count in cells.values()]
    return {
        "punts_per_game": sum(row["play_type"] == "punt" for row in snaps) / GAMES,
        "field_goals_per_game": len(kicks) / GAMES,
        "field_goal_rate": mean(kicks),
        "touchdown_rate": mean(touchdowns),
        "stop_rate": 1 - (sum(touchdowns) + sum(kicks)) / len(endings),
        "down_distance_spread": exp(-sum(share * log(share) for share in shares)),
    }


def ends_drive(row):
    on_downs = row["down"] == 4 and row["yards_gained"] < row["ydstogo"]
    marked = any(row[key] for key in ("touchdown", "safety", "interception", "fumble_lost"))
    return on_downs or marked or row["play_type"] in ("punt", "field_goal")


def uncut_gain(row):
    """The CPU's gain if there were no goal lines."""
    rules = frozen()
    guess = "right_guess" if row["guess"] == row["play_type"] else "wrong_guess"
    gain = yards_in(rules, f"defense.{guess}.{row['play_type']}")[row["matches"]]
    event = rules.values["big_play"]["defense_events"].get(row["event"], {})
    return max(gain + event.get("yards", 0), -rules.values["max_loss"])


def second_down_bands(rows):
    bands = Counter(
        (40 - row["yards_gained"] - 1) // 5
        for row in rows
        if (row["down"], row["ydstogo"], row["safety"]) == (1, 40, 0) and row["yards_gained"] < 40
    )
    return Counter({band: count / bands.total() for band, count in bands.items()})


def guess_metrics(rows):
    kept = [row for row in rows if not row["interception"] and not row["fumble_lost"]]
    plays = [row for row in kept if is_snap(row) and row["posteam"] == "cpu" and row["guess"]]
    right = [row for row in plays if row["guess"] == row["play_type"]]
    wrong = [row for row in plays if row["guess"] != row["play_type"]]
    within = sum(len(some) * pvariance(map(uncut_gain, some)) for some in (right, wrong))
    return {
        "guess_share": 1 - within / len(plays) / pvariance(map(uncut_gain, plays)),
        "guess_overlap": (second_down_bands(right) & second_down_bands(wrong)).total(),
    }


def test_every_metric_follows_from_the_plays(played):
    result, rows = played
    games = [list(game) for _, game in groupby(rows, lambda row: row["game_id"])]
    expected = guess_metrics(rows) | {
        "win_rate": mean((lead(game[-1]) > 0) + (lead(game[-1]) == 0) / 2 for game in games),
        "overtime_rate": mean(game[-1]["qtr"] > 4 for game in games),
    }
    for prefix, teams in {"": BOTH, "player_": ["player"], "cpu_": ["cpu"]}.items():
        found = team_metrics(rows, games, teams) | kick_and_drive_metrics(rows, teams)
        expected |= {prefix + name: value for name, value in found.items()}
    reported = {name: found and found["value"] for name, found in result["metrics"].items()}
    assert {name: reported.pop(name) for name in expected} == pytest.approx(expected)
    # A play-by-play shows neither a player's turns nor a return. They have tests of their own.
    turns = {"clicks_per_game", "minutes", "forced_share", "idle_share"}
    assert {name for name in reported if "yards_per_punt" not in name} == turns


def test_a_punt_s_net_yards_allow_for_its_return():
    punts = {
        "kicks.punt.distance": {"least": 15, "most": 15},
        "kicks.punt.runback": {"least": 4, "most": 4},
        **{f"kicks.punt.{odds}_odds": 0 for odds in ("fair_catch", "breakaway")},
    }
    played = simulate(frozen().changed(punts), 100, "casual")
    assert played.metrics["yards_per_punt"].value == pytest.approx(11)


def test_down_and_distance_follows_from_the_plays(played):
    result, rows = played
    snaps = Counter((row["posteam"], row["down"], row["ydstogo"]) for row in rows if is_snap(row))
    cells = result["down_distance"]
    assert {(c["offense"], c["down"], c["distance"]): c["snaps"] for c in cells} == snaps


def test_every_interval_holds_its_value(played):
    for found in filter(None, played[0]["metrics"].values()):
        assert found["low"] <= found["value"] <= found["high"]
        assert found["low"] < found["high"]


@pytest.mark.parametrize("games", [400, 20_000])
def test_the_win_rate_s_interval_is_close_to_the_binomial_one(games):
    found = simulate(frozen(), games).metrics["win_rate"]
    binomial = 1.96 * sqrt(found.value * (1 - found.value) / games)
    assert (found.high - found.low) / 2 == pytest.approx(binomial, rel=0.12)


def test_about_19_intervals_in_20_hold_the_long_run_value():
    bot = bot_named("skilled")
    truth = simulate(frozen(), 30_000, bot, seed=0).metrics
    runs = [simulate(frozen(), 200, bot, seed).metrics for seed in range(1, 61)]
    held = [run[name].low <= truth[name].value <= run[name].high for run in runs for name in truth]
    assert 0.91 < fmean(held) < 0.98


def test_what_never_happened_is_not_called_certain():
    never = simulate(frozen().changed(["overtime.periods=0"]), 100).metrics["overtime_rate"]
    assert (never.value, never.low) == (0, 0)
    assert never.high == pytest.approx(0.0362, abs=1e-4)


def test_what_is_undefined_is_null():
    metrics = simulate(frozen(), 1).to_json()["metrics"]
    assert metrics["player_points_sd"] is None
    assert all(each["low"] is each["high"] is None for each in filter(None, metrics.values()))
