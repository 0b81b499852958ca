"""`--plays` means what nflfastR means, and shows the published tables."""

from functools import cache
from itertools import groupby, pairwise

import pytest
from pyarrow import parquet

import gridiron
from gridiron.engine.matchup import Matchup
from gridiron.engine.recorder import play_ended
from gridiron.engine.state import View
from gridiron.rules import load_rules
from gridiron.rules.ruleset import yards_in
from gridiron.story.plays import describe_play
from gridiron.tools.compile.records import unpacked
from gridiron.tools.run import play_by_play, play_words
from gridiron.tools.run.loop import PlayRecord
from gridiron.tools.run.simulation import simulate
from tests.engine.situations import frozen
from tests.tools.simulated import logged, other_game, rows_of

HEADER = (
    "game_id,play_id,home_team,away_team,drive,qtr,game_seconds_remaining,half_seconds_remaining,"
    "posteam,defteam,down,ydstogo,yardline_100,posteam_timeouts_remaining,"
    "defteam_timeouts_remaining,score_differential,play_type,yards_gained,complete_pass,sack,"
    "touchdown,td_team,safety,interception,fumble_lost,penalty,field_goal_result,kick_distance,"
    "two_point_attempt,two_point_conv_result,total_home_score,total_away_score,desc,"
    "guess,matches,big_plays,event,call,bonus_yards,covered,pass,rush,first_down,"
    "quarter_seconds_remaining,posteam_score,defteam_score,extra_point_result,penalty_team,"
    "penalty_yards"
)
# The CPU's gain by matches, for a right guess, a wrong one on a run, and a wrong one on a pass.
CLASSIC_WRONG = [35, 31, 27, 23, 19, 15, 11, 7, 3, 0, -5, -8]
PUBLISHED = {
    "classic": ([20, 17, 14, 11, 8, 5, 2, 0, -4, -7, -8], CLASSIC_WRONG, CLASSIC_WRONG),
    "legacy": (
        [*range(15, 0, -2), 0, -3, -5, -7, -8],
        [*range(30, -9, -2)],
        [*range(35, 0, -2), 0, -3, -5, -7, -8],
    ),
}


@cache
def games():
    rows = [
        row for player in ("skilled", "random") for row in rows_of(logged(frozen(), 100, player)[1])
    ]
    return [list(game) for _, game in groupby(rows, lambda row: row["game_id"])]


def every(**wanted):
    rows = [row for game in games() for row in game if wanted.items() <= row.items()]
    assert rows
    return rows


def published_gain(name, row):
    matches, running = row["matches"], row["play_type"] == "run"
    if row["posteam"] == "player":
        return 4 * matches if running else 8 * max(0, matches - 2)
    right, wrong_run, wrong_pass = PUBLISHED[name]
    table = right if row["guess"] == row["play_type"] else wrong_run if running else wrong_pass
    return table[min(matches, len(table) - 1)]


def test_the_columns():
    assert logged(frozen(), 1)[1].splitlines()[0] == HEADER


@pytest.mark.parametrize("name", PUBLISHED)
def test_the_published_tables_hold_row_by_row(name):
    rows = rows_of(logged(load_rules(name), 200)[1])
    plain = [row for row in rows if row["play_type"] in ("run", "pass") and not row["event"]]
    assert len(plain) > 2000
    for row in plain:
        to_goal = row["yardline_100"]
        assert row["yards_gained"] == max(to_goal - 100, min(published_gain(name, row), to_goal))
        if row["posteam"] == "player" and row["play_type"] == "pass":
            assert row["complete_pass"] == (row["matches"] >= 2)


def other_rows(name, games=100):
    return rows_of(logged(other_game(name), games, "random")[1])


def test_a_play_with_no_event_gains_its_tables_yards_plus_its_bonus():
    rules, rows = other_game("perks"), other_rows("perks")
    plain = [row for row in rows if row["play_type"] in ("run", "pass") and not row["event"]]
    for row in plain:
        guess = "right_guess" if row["covered"] else "wrong_guess"
        section = "offense" if row["posteam"] == "player" else f"defense.{guess}"
        gain = yards_in(rules, f"{section}.{row['call']}")[row["matches"]] + row["bonus_yards"]
        to_goal = row["yardline_100"]
        assert row["yards_gained"] == max(to_goal - 100, min(gain, to_goal))
    assert len({row["bonus_yards"] for row in plain}) > 15
    assert {row["bonus_yards"] for row in rows if row["play_type"] in ("punt", "no_play")} == {0}


def test_calls_and_guesses_go_by_name_and_play_type_is_the_kind():
    rows = [row for row in other_rows("playbook") if row["play_type"] != "no_play"]
    assert {(row["call"], row["play_type"]) for row in rows if row["guess"]} == {
        ("run", "run"),
        ("dive", "run"),
        ("pass", "pass"),
        ("screen", "pass"),
    }
    covered = {(row["guess"], row["call"]) for row in rows if row["covered"]}
    assert covered == {("run", "run"), ("pass", "pass"), ("blitz", "run"), ("blitz", "screen")}
    assert {(row["call"], row["covered"]) for row in rows if not row["guess"]} == {("", "")}


def test_canadian_football_has_its_field_its_rouges_and_its_overtime():
    rows = other_rows("canadian", 400)
    kicked_from = other_game("canadian").engine.kicks.kickoff_from
    assert {row["down"] for row in rows} == {"", 1, 2, 3}
    assert 100 < max(row["yardline_100"] for row in rows) < 110
    assert {row["yardline_100"] for row in rows if row["play_id"] == 1} == {kicked_from}
    totals = [row["total_home_score"] + row["total_away_score"] for row in rows]
    scored = [(row, now - was) for row, (was, now) in zip(rows[1:], pairwise(totals), strict=True)]
    assert {(row["play_type"], points) for row, points in scored if row["event"] == "rouge"} == {
        ("punt", 1),
        ("field_goal", 1),
    }
    assert {points for row, points in scored if row["play_type"] == "extra_point"} == {0, 1}
    kicks = {(row["extra_point_result"], points) for row, points in scored if row["kick_distance"]}
    assert {kick for kick in kicks if kick[0]} == {("good", 1), ("failed", 0)}
    assert {row["game_seconds_remaining"] for row in rows if row["qtr"] > 4} == {0}


def test_the_margin_is_before_the_play_and_the_totals_are_after_it():
    for game in games():
        score = {"player": 0, "cpu": 0}
        for number, row in enumerate(game, 1):
            ours, theirs = row["posteam"], row["defteam"]
            assert row["play_id"] == number
            assert row["score_differential"] == score[ours] - score[theirs]
            assert (row["posteam_score"], row["defteam_score"]) == (score[ours], score[theirs])
            if row["touchdown"]:
                score[row["td_team"]] += 6
            score[theirs] += 2 * row["safety"]
            score[ours] += 3 * (row["field_goal_result"] == "made")
            score[ours] += 2 * (row["two_point_conv_result"] == "success")
            score[ours] += row["play_type"] == "extra_point"
            assert (row["total_home_score"], row["total_away_score"]) == tuple(score.values())


def test_the_clock_runs_down_through_regulation():
    for game in games():
        rows = [row for row in game if row["qtr"] <= 4]
        assert rows[0]["game_seconds_remaining"] == 3600
        for before, row in pairwise(rows):
            left = row["game_seconds_remaining"]
            assert left <= before["game_seconds_remaining"]
            assert row["half_seconds_remaining"] == left - 1800 * (row["qtr"] <= 2)
            assert row["quarter_seconds_remaining"] == left - 900 * (4 - row["qtr"])


def test_the_next_down_starts_where_a_play_ended():
    for game in games():
        for play, after in pairwise(game):
            if play["play_type"] in ("run", "pass") and after["down"] in (2, 3, 4):
                assert after["yardline_100"] == play["yardline_100"] - play["yards_gained"]
                assert after["ydstogo"] == play["ydstogo"] - play["yards_gained"]
                assert (after["down"], after["drive"]) == (play["down"] + 1, play["drive"])


def test_a_kickoff_belongs_to_the_receivers():
    for game in games():
        for kick, after in pairwise(game):
            if kick["play_type"] == "kickoff" and after["down"] and not kick["event"]:
                assert (kick["posteam"], kick["drive"]) == (after["posteam"], after["drive"])
                assert (kick["down"], kick["ydstogo"]) == ("", 0)
    assert {row["yardline_100"] for row in every(play_type="kickoff")} <= {35, 20}


def test_an_accepted_penalty_leaves_no_play():
    assert every(penalty=1) == every(play_type="no_play")
    for row in every(penalty=1):
        assert row["event"]
        assert not any(row[key] for key in ("yards_gained", "touchdown", "interception", "sack"))


def test_passes_that_were_not_caught():
    for row in every(interception=1):
        assert (row["play_type"], row["complete_pass"], row["yards_gained"]) == ("pass", 0, 0)
    for row in every(sack=1):
        assert (row["play_type"], row["complete_pass"]) == ("pass", 0)
        assert row["yards_gained"] < 0


def test_a_two_point_try_has_no_down_and_is_no_touchdown():
    for row in every(two_point_attempt=1):
        assert (row["down"], row["touchdown"], row["complete_pass"]) == ("", 0, 0)
        assert row["two_point_conv_result"] in ("success", "failure")


def test_a_place_kick_is_measured_to_the_posts():
    for row in every(play_type="field_goal") + every(play_type="extra_point"):
        assert row["kick_distance"] == row["yardline_100"] + 18


def test_a_game_that_starts_midway_has_its_score_before_the_first_play():
    firsts = [row for row in other_rows("drill") if row["play_id"] == 1]
    assert {(row["posteam_score"], row["defteam_score"]) for row in firsts} == {(17, 21)}


def test_pass_and_rush_say_what_was_tried_even_if_a_foul_wiped_it_out():
    for row in every():
        tried = row["play_type"]
        if tried == "no_play":
            snapped = not row["desc"].startswith("Penalty") and row["call"]
            assert row["pass"] + row["rush"] == bool(snapped or "Hail Mary" in row["desc"])
        else:
            assert (row["pass"], row["rush"]) == (tried == "pass", tried == "run")
    assert every(play_type="no_play", rush=1) and every(play_type="no_play", **{"pass": 1})


def test_a_first_down_is_by_the_gain_or_by_the_defenses_foul():
    for row in every(penalty=0):
        kept = row["play_type"] in ("run", "pass") and row["down"] and not row["fumble_lost"]
        assert row["first_down"] == bool(kept and row["yards_gained"] >= row["ydstogo"])
    assert all(row["penalty_team"] == row["defteam"] for row in every(penalty=1, first_down=1))


def test_a_penaltys_yards_are_walked_off_against_its_team():
    assert {(row["penalty_team"], row["penalty_yards"]) for row in every(penalty=0)} == {("", "")}
    for game in games():
        for flag, after in pairwise(game):
            if (
                flag["penalty"]
                and flag["down"]
                and after["drive"] == flag["drive"]
                and after["down"]
            ):
                way = 1 if flag["penalty_team"] == flag["posteam"] else -1
                assert after["yardline_100"] == flag["yardline_100"] + way * flag["penalty_yards"]


@pytest.mark.parametrize("name", ["pro", "perks", "canadian"])
def test_plays_that_share_their_words_read_as_each_would_alone(name, monkeypatch):
    monkeypatch.setattr(play_words, "ANSWERS_KEPT", 1000)
    rules, batches = load_rules(name) if name == "pro" else other_game(name), []
    simulate(rules, 40, "random", on_plays=batches.append)
    records = [record for batch in batches for record in unpacked(PlayRecord, batch)]
    for record, row in zip(records, rows_of(logged(rules, 40, "random")[1]), strict=True):
        record.play.shift = record.play.bonus
        ended = play_ended(View(play=record.play), rules.engine)
        told = ended.play, ended.big_play, ended.big_play_yards, ended.penalty
        assert row["desc"] == describe_play(*told, ("player", "cpu"), rules.engine.field_length)
        if name := ended.penalty.name if row["penalty"] else ended.big_play:
            assert row["event"] == name


def test_a_name_that_ends_in_parquet_has_the_same_plays_with_types(tmp_path, monkeypatch):
    monkeypatch.setattr(play_by_play, "ROW_GROUP", 500)
    for name in ("plays.csv", "plays.Parquet"):
        gridiron.simulate("pro", games=20, plays=tmp_path / name)
    file = parquet.ParquetFile(tmp_path / "plays.Parquet")
    rows = rows_of((tmp_path / "plays.csv").read_text())
    assert file.num_row_groups > 1
    assert file.read().to_pylist() == [
        {column: None if cell == "" else cell for column, cell in row.items()} for row in rows
    ]


def test_parquet_replaces_its_own_file_and_a_stopped_run_leaves_that_whole(tmp_path):
    path = tmp_path / "plays.parquet"
    for games in (1, 2):
        gridiron.simulate(games=games, plays=path)

    def stop(view, actions):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        gridiron.simulate(games=3, player=stop, plays=path)
    assert set(parquet.read_table(path)["game_id"].to_pylist()) == {1, 2}
    assert [each.name for each in tmp_path.glob("*plays*")] == [path.name]


def test_cpu_against_cpu_names_the_events_of_the_team_that_holds_the_cards():
    rules = frozen()
    rows = rows_of(logged(rules, 50, matchup=Matchup(take_turns=True))[1])
    events = *rules.engine.big_play.offense_events, *rules.engine.big_play.defense_events
    for event in (each for each in events if each.yards > 0):
        kept = [row for row in rows if not (row["interception"] or row["fumble_lost"])]
        told = [row for row in kept if row["event"] == event.name and row["down"]]
        assert {row["posteam"] for row in told} == {"player", "cpu"}
        assert all(f"+{event.yards} yards" in row["desc"] for row in told)
