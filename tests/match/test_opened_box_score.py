"""Box scores, drives and the play-by-play under other codes of football."""

import pytest

from gridiron.engine.events import BallPlaced, PlayEnded, TwoMinuteWarning
from gridiron.engine.state import Call, Result, Score
from gridiron.errors import InputError
from gridiron.league.games import GameStats
from gridiron.match.box_score import box_score
from gridiron.match.drives import Ending, drives
from gridiron.match.match import Match
from gridiron.story.report import describe, headline, transcript
from tests.engine.situations import frozen
from tests.match.opened import in_overtime, opened, opened_games, played, with_settings

NAMES = "Hawks", "Owls"


def endings():
    return [it for match in opened_games() for it in match.events if isinstance(it, PlayEnded)]


def test_a_line_adds_up_to_the_score_and_possession_to_the_time_played():
    for match in opened_games():
        box, first, last = box_score(match.events), match.events[0].after, match.events[-1].after
        assert tuple(team.points for team in box.teams) == last.score
        assert len(box.teams[0].line) == max(4, last.period)
        played = first.clock + (4 - first.period) * 240
        if last.period > 4 and not last.clockless:
            played += (last.period - 4) * 60 * match.rules.engine.overtime.minutes - last.clock
        assert sum(team.possession_seconds for team in box.teams) == played


def test_the_points_of_a_start_are_kept_out_of_the_quarter_that_is_played():
    box = box_score(Match.new(in_overtime(), 1).events)
    assert (box.first_period, box.teams[0].line) == (4, [0, 0, 17, 0])


@pytest.mark.parametrize(
    ("downs", "labels"),
    [
        (1, ["On first down"]),
        (3, ["Second downs", "Third downs"]),
        (6, ["Fifth downs", "Sixth downs"]),
    ],
)
def test_conversions_are_counted_on_the_last_two_downs(downs, labels):
    events = played(with_settings(opened(), {"downs": downs}), 1).events
    box = box_score(events)
    assert [row.label for row in box.rows()][6 : 7 + len(labels)] == [*labels, "Turnovers"]
    plays = [it.play for it in events if isinstance(it, PlayEnded) and not it.play.wiped_out]
    tried = [it for it in plays if it.down == downs and it.call not in (Call.PUNT, Call.FIELD_GOAL)]
    assert sum(team.fourth_downs.tried for team in box.teams) == len(tried)


def test_a_rouge_is_told_counted_and_ends_its_drive():
    rouge = next(it for it in endings() if it.play.score == Score.ROUGE)
    words = describe(rouge, NAMES)
    assert words.endswith(f"Rouge for {NAMES[rouge.play.offense]}.") and "touchback" not in words
    assert (headline(rouge), drives([rouge])[0].ending) == ("ROUGE", Ending.ROUGE)
    assert "Rouges" in [row.label for row in box_score([rouge]).rows()]


def test_a_missed_extra_point_is_told_and_counted():
    kicks = [it for it in endings() if it.play.call == Call.EXTRA_POINT]
    miss = next(it for it in kicks if it.play.result == Result.NO_GOOD)
    assert describe(miss, NAMES).endswith("extra point is no good.")
    assert headline(miss) == "NO GOOD"
    assert any(row.label == "Extra points" and "0 of 1" in row for row in box_score([miss]).rows())


def test_a_right_guess_is_one_that_covers_the_call():
    events = opened_games()[0].events
    snaps = [it.play for it in events if isinstance(it, PlayEnded) and it.play.offense == 1]
    assert any(play.covered and play.guess != play.call for play in snaps)
    assert box_score(events).guesses.made == sum(play.covered for play in snaps)


def test_the_log_names_the_call_the_guess_and_the_perks():
    words = [describe(it, NAMES) for it in endings()]
    assert any("pass (deep shot against blitz) complete" in line for line in words)
    assert any("(perks: ground game and lean, +2 yards)" in line for line in words)
    assert any("to the 55" in line for line in words)


def test_a_start_a_turn_and_a_three_minute_warning_are_told():
    events = [it for match in opened_games() for it in match.events]
    placed = {describe(it, NAMES) for it in events if isinstance(it, BallPlaced)}
    assert placed >= {
        "Hawks 17, Owls 17, with 0:01 left in the 4th quarter. "
        "Hawks ball, 1st & 10 at the Hawks 20.",
        "OT: Hawks ball at the Owls 25.",
        "2OT: Owls two-point try.",
    }
    warnings = {headline(it) for it in events if isinstance(it, TwoMinuteWarning)}
    assert warnings == {"THREE-MINUTE WARNING"}
    turns = transcript(opened_games()[8].events, NAMES).partition("Overtime coin toss")[2]
    assert "1st & 10" in turns and "0:00" not in turns


@pytest.mark.parametrize("format", ["alternating", "both_possess", "sudden_death"])
def test_a_league_counts_overtime_from_plays_as_the_events_do(format):
    short = {"clock.quarter_minutes": 1, "overtime.minutes": 5, "overtime.format": format}
    rules = frozen().changed(short | {"downs": 3, "kicks.extra_point_odds": 0.5})
    games = [played(rules, seed).events for seed in range(120)]
    overtimes = [events for events in games if events[-1].after.period > 4]
    assert len(overtimes) > 5
    for events in overtimes:
        plays = [(it.play, *it.after.score) for it in events if isinstance(it, PlayEnded)]
        assert GameStats.of_plays(plays, rules.engine) == GameStats.of_events(events)


def test_a_game_has_not_begun_until_the_player_acts():
    start = {"qtr": 4, "clock": 60, "score": [7, 0], "offense": "cpu"}
    match = Match.new(with_settings(opened(), {"start": start}), 1)
    assert len(match.events) > 1 and not match.begun
    match.act(match.legal_actions()[0])
    assert match.begun


def test_turns_that_could_outgrow_a_save_are_refused():
    long = {"first_down": 1, "overtime.spot": 90, "overtime.tries_from": 0}
    with pytest.raises(InputError, match="a saved game holds 7,200"):
        Match.new(with_settings(opened(), long))


def test_in_a_transcript_the_placing_of_the_ball_heads_its_possession():
    lines = transcript(played(in_overtime(), 1).events, NAMES).splitlines()
    turns = [at for at, line in enumerate(lines) if "OT: " in line and " ball at " in line]
    assert turns and all(lines[at + 1] and not lines[at - 1] for at in turns)
