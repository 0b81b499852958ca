"""Plays as CSV, with nflfastR's column names and meanings, so that analysts' code reads it."""

import csv
from operator import itemgetter
from typing import TextIO

from gridiron.engine.clock import game_seconds, half_seconds
from gridiron.engine.events import Penalty
from gridiron.engine.kicks import field_goal_length
from gridiron.engine.recorder import play_ended
from gridiron.engine.rules import Rules
from gridiron.engine.state import (
    AWAY,
    FIELD_LENGTH,
    HOME,
    NONE,
    Call,
    Play,
    Result,
    Score,
    Turnover,
    View,
)
from gridiron.story.report import describe_play
from gridiron.tools.loop import Row
from gridiron.tools.records import Records, unpacked

COLUMNS = (
    *("game_id", "play_id", "home_team", "away_team", "drive", "qtr"),
    *("game_seconds_remaining", "half_seconds_remaining", "posteam", "defteam", "down", "ydstogo"),
    *("yardline_100", "posteam_timeouts_remaining", "defteam_timeouts_remaining"),
    *("score_differential", "play_type", "yards_gained", "complete_pass", "sack", "touchdown"),
    *("td_team", "safety", "interception", "fumble_lost", "penalty", "field_goal_result"),
    *("kick_distance", "two_point_attempt", "two_point_conv_result", "total_home_score"),
    *("total_away_score", "desc", "guess", "matches", "big_plays", "event"),
)
TEAMS = ("player", "cpu")
PLAY_TYPES = {
    Call.RUN: "run",
    Call.PASS: "pass",
    Call.HAIL_MARY: "pass",
    Call.KNEEL: "qb_kneel",
    Call.SPIKE: "qb_spike",
    Call.PUNT: "punt",
    Call.FIELD_GOAL: "field_goal",
    Call.KICKOFF: "kickoff",
    Call.ONSIDE_KICK: "kickoff",
    Call.EXTRA_POINT: "extra_point",
}
KICKOFFS = (Call.KICKOFF, Call.ONSIDE_KICK)
Cells = dict[str, object]
BLANK: Cells = dict.fromkeys(COLUMNS, "")
IN_ORDER = itemgetter(*COLUMNS)
# An accepted penalty leaves nothing of the play that it wipes out.
NO_PLAY = Play()


class PlayLog:
    """Writes the plays of each batch as they arrive."""

    def __init__(self, stream: TextIO, rules: Rules) -> None:
        self._writer = csv.writer(stream, lineterminator="\n")
        self._writer.writerow(COLUMNS)
        self._rules = rules
        self._view = View()
        self._game = NONE
        self._play_id = 0

    def write(self, rows: Records) -> None:
        self._writer.writerows(map(IN_ORDER, map(self._cells, unpacked(Row, rows))))

    def _cells(self, row: Row) -> Cells:
        self._play_id = self._play_id + 1 if row.game == self._game else 1
        self._game = row.game
        play = row.play
        big_play, big_play_yards, penalty = self._incidents(play)
        cells: Cells = {
            **BLANK,
            "game_id": row.game + 1,
            "play_id": self._play_id,
            "desc": describe_play(play, big_play, big_play_yards, penalty, TEAMS),
            **_situation(row, self._rules),
            **_outcome(NO_PLAY if play.wiped_out else play, self._rules),
            "penalty": int(play.wiped_out),
            "event": big_play or _other_event(play),
        }
        if play.wiped_out and penalty:
            cells["event"] = penalty.name
        if play.guess != Call.NONE:
            cells.update(guess=PLAY_TYPES[play.guess], matches=play.matches)
            cells.update(big_plays=play.big_plays)
        return cells

    def _incidents(self, play: Play) -> tuple[str, int, Penalty | None]:
        """A play's Big Play event, that event's yards, and its flag. Most plays have none."""
        if play.event == NONE and play.foul == NONE:
            return "", 0, None
        self._view.play = play
        ended = play_ended(self._view, self._rules)
        return ended.big_play, ended.big_play_yards, ended.penalty


def _situation(row: Row, rules: Rules) -> Cells:
    play = row.play
    # nflfastR gives a kickoff to the receiving team, and measures it from their side.
    kickoff = play.call in KICKOFFS
    team = 1 - play.offense if kickoff else play.offense
    timeouts = row.home_timeouts, row.away_timeouts
    return {
        "home_team": TEAMS[HOME],
        "away_team": TEAMS[AWAY],
        "drive": play.drive,
        "qtr": play.period,
        "game_seconds_remaining": game_seconds(rules, play.period, play.clock),
        "half_seconds_remaining": half_seconds(rules, play.period, play.clock),
        "posteam": TEAMS[team],
        "defteam": TEAMS[1 - team],
        "down": play.down or "",
        "ydstogo": play.distance if play.down else 0,
        "yardline_100": FIELD_LENGTH - play.yards_to_goal if kickoff else play.yards_to_goal,
        "posteam_timeouts_remaining": timeouts[team],
        "defteam_timeouts_remaining": timeouts[1 - team],
        "score_differential": -play.lead if kickoff else play.lead,
        "total_home_score": row.home_score,
        "total_away_score": row.away_score,
    }


def _outcome(play: Play, rules: Rules) -> Cells:
    good = play.result == Result.GOOD
    cells: Cells = {
        "play_type": PLAY_TYPES.get(play.call, "no_play"),
        "yards_gained": play.yards,
        "complete_pass": int(play.result == Result.COMPLETE),
        "sack": int(play.result == Result.SACK),
        "touchdown": int(play.score == Score.TOUCHDOWN),
        "safety": int(play.score == Score.SAFETY),
        "interception": int(play.turnover == Turnover.INTERCEPTION),
        "fumble_lost": int(play.turnover == Turnover.FUMBLE),
        "two_point_attempt": int(play.target > 0),
    }
    if play.score == Score.TOUCHDOWN:
        cells["td_team"] = TEAMS[play.scorer]
    if play.target:
        cells["two_point_conv_result"] = "success" if good else "failure"
    if play.call == Call.FIELD_GOAL:
        cells["field_goal_result"] = "made" if good else "missed"
    if play.call == Call.EXTRA_POINT:
        cells["kick_distance"] = field_goal_length(View(yards_to_goal=play.yards_to_goal), rules)
    elif play.call >= Call.PUNT:
        cells["kick_distance"] = play.flight
    return cells


def _other_event(play: Play) -> str:
    """What took a play off its yardage table, when it was neither Big Play nor a penalty."""
    if play.call in (Call.HAIL_MARY, Call.ONSIDE_KICK):
        return play.call.name.lower()
    if play.turnover in (Turnover.INTERCEPTION, Turnover.FUMBLE):
        return play.turnover.name.lower()
    return "two_point_try" if play.target else ""
