import pytest

from gridiron.engine.events import PlayEnded
from gridiron.engine.state import Score
from gridiron.match.box_score import box_score
from gridiron.match.drives import Ending, drives
from gridiron.match.match import Match
from gridiron.match.summary import summary, top_plays
from gridiron.rules import load_rules

WILD = ["turnovers.touchdown_odds=0.5", "kicks.kickoff.breakaway_odds=0.5"]


def finished(seed):
    match = Match.new(load_rules(overrides=WILD), seed)
    match.finish_by_bot("game")
    return match.events


@pytest.mark.parametrize("seed", range(8))
def test_the_drives_agree_with_the_box_score(seed):
    events = finished(seed)
    plays = [event.play for event in events if isinstance(event, PlayEnded)]
    for side, team in enumerate(box_score(events).teams):
        own = [drive for drive in drives(events) if drive.team == side]
        endings = [drive.ending for drive in own]
        touchdowns = [it for it in own if it.ending in (Ending.TOUCHDOWN, Ending.RETURN)]
        assert len(touchdowns) == sum(
            p.score == Score.TOUCHDOWN and p.scorer == side for p in plays
        )
        assert all(drive.end == 0 for drive in touchdowns)
        assert endings.count(Ending.PUNT) == team.punts.count
        assert endings.count(Ending.FIELD_GOAL) == team.field_goals.made
        assert endings.count(Ending.INTERCEPTION) == team.interceptions


def test_the_summary_gives_the_yards_and_the_top_plays_all_stood():
    events = finished(1)
    most, least = sorted((team.total_yards for team in box_score(events).teams), reverse=True)
    assert f"{most} to {least}." in summary(events, ("Hawks", "Owls"))
    best = top_plays(events, 3)
    assert best == sorted(best, key=events.index)
    assert [event.play.wiped_out for event in best] == [False] * 3


def test_before_any_play_there_is_nothing_to_sum_up():
    events = Match.new(load_rules(), 1).events
    assert drives(events) == top_plays(events, 3) == []
    assert summary(events, ("Hawks", "Owls")).startswith("Neither side has held the lead.")
