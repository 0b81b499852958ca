"""Plays as CSV, with nflfastR's column names and meanings, so that analysts' code reads it.

A batch is written a column at a time, which is several times as fast as a row at a time. A
column is compared with an enum's `value`, since NumPy can lose Ctrl-C while it inspects a member.
"""

from collections.abc import Callable, Iterable
from dataclasses import replace
from enum import IntEnum
from functools import lru_cache, partial
from typing import Any, TextIO

import numpy as np
from numpy.typing import NDArray

from gridiron.engine.clock import game_seconds, half_seconds
from gridiron.engine.kicks import field_goal_length
from gridiron.engine.recorder import play_ended
from gridiron.engine.rules import Rules
from gridiron.engine.state import (
    AWAY,
    HOME,
    NONE,
    Call,
    KickHand,
    Play,
    Result,
    Score,
    Turnover,
    View,
)
from gridiron.storage.csv_text import as_cell
from gridiron.story.plays import describe_play
from gridiron.tools.compile.records import Records, packed, stored_fields

COLUMNS = (
    *("game_id", "play_id", "home_team", "away_team", "drive", "qtr"),
    *("game_seconds_remaining", "half_seconds_remaining", "posteam", "defteam", "down", "ydstogo"),
    *("yardline_100", "posteam_timeouts_remaining", "defteam_timeouts_remaining"),
    *("score_differential", "play_type", "yards_gained", "complete_pass", "sack", "touchdown"),
    *("td_team", "safety", "interception", "fumble_lost", "penalty", "field_goal_result"),
    *("kick_distance", "two_point_attempt", "two_point_conv_result", "total_home_score"),
    *("total_away_score", "desc", "guess", "matches", "big_plays", "event"),
    *("call", "bonus_yards", "covered"),
)
TEAMS = ("player", "cpu")
PLAY_TYPES: dict[int, str] = {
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
# An accepted penalty leaves nothing of the play that it wipes out.
NO_PLAY = packed(Play())
# Enough for every second of a usual game.
CLOCKS_KEPT = 8192

Column = NDArray[Any]


class _Finished(Play):
    """A play that nothing changes, so the event that tells of it needs no copy of its own."""

    __slots__ = ()

    def __copy__(self) -> Play:
        return self


class PlayLog:
    """Writes the plays of each batch as they arrive."""

    def __init__(self, stream: TextIO, rules: Rules) -> None:
        stream.write(",".join(COLUMNS) + "\n")
        self._stream = stream
        self._rules = rules
        self._view = View()
        # A play with no call or guess has the number NONE, which picks the last of these.
        self._calls = _objects([*(call.name for call in rules.playbook.calls), ""])
        self._guesses = _objects([*(guess.name for guess in rules.playbook.guesses), ""])
        self._game = NONE
        self._play_id = 0
        self._game_seconds = lru_cache(CLOCKS_KEPT)(partial(game_seconds, rules))
        self._half_seconds = lru_cache(CLOCKS_KEPT)(partial(half_seconds, rules))

    def write(self, rows: Records) -> None:
        if not len(rows):
            return
        plays = rows["play"]
        standing = plays.copy()
        standing[plays["wiped_out"]] = NO_PLAY
        columns = {
            **self._ids(rows["game"]),
            **self._clocks(plays),
            **self._words(plays),
            **_situation(rows, self._rules),
            **_outcome(standing, self._rules),
            **self._cards(plays),
            "penalty": plays["wiped_out"],
        }
        cells = [_text(columns[name]).tolist() for name in COLUMNS]
        self._stream.write("\n".join(map(",".join, zip(*cells, strict=True))) + "\n")

    def _ids(self, games: Column) -> dict[str, Column]:
        play_ids = np.arange(1, len(games) + 1) - np.searchsorted(games, games)
        play_ids[games == self._game] += self._play_id
        self._game, self._play_id = int(games[-1]), int(play_ids[-1])
        return {"game_id": games + 1, "play_id": play_ids}

    def _clocks(self, plays: Records) -> dict[str, Column]:
        times = plays["period"].tolist(), plays["clock"].tolist()
        return {
            "game_seconds_remaining": np.fromiter(map(self._game_seconds, *times), int),
            "half_seconds_remaining": np.fromiter(map(self._half_seconds, *times), int),
        }

    def _words(self, plays: Records) -> dict[str, Column]:
        fields = [_values(plays[name], kind) for name, kind in stored_fields(Play).items()]
        names = self._calls[plays["call_number"]], self._guesses[plays["guess_number"]]
        descriptions, events, length = [], _other_events(plays), self._rules.field_length
        for index, play in enumerate(map(_Finished, *fields, *names)):
            if play.event == NONE and play.foul == NONE:
                descriptions.append(describe_play(play, "", 0, None, TEAMS, length))
                continue
            # A row does not say which perks fired, so their yards stand in as part of the start.
            self._view.play = replace(play, shift=play.bonus) if play.bonus else play
            ended = play_ended(self._view, self._rules)
            big_play, penalty = ended.big_play, ended.penalty
            descriptions.append(
                describe_play(play, big_play, ended.big_play_yards, penalty, TEAMS, length)
            )
            if name := penalty.name if play.wiped_out and penalty else big_play:
                events[index] = as_cell(name)
        return {"desc": _objects(map(as_cell, descriptions)), "event": events}

    def _cards(self, plays: Records) -> dict[str, Column]:
        guessed = plays["guess_number"] != NONE
        dealt = guessed | (plays["kick_hand"] != KickHand.NONE.value)
        return {
            "call": _only(guessed, self._calls[plays["call_number"]]),
            "guess": self._guesses[plays["guess_number"]],
            "covered": _only(guessed, plays["covered"]),
            "matches": _only(dealt, plays["matches"]),
            "big_plays": _only(dealt, plays["big_plays"]),
        }


def _situation(rows: Records, rules: Rules) -> dict[str, Column]:
    plays = rows["play"]
    # nflfastR gives a kickoff to the receiving team, and measures it from their side.
    kickoff = np.isin(plays["call"], KICKOFFS)
    team = np.where(kickoff, 1 - plays["offense"], plays["offense"])
    timeouts = rows["home_timeouts"], rows["away_timeouts"]
    names, down, to_goal = _objects(TEAMS), plays["down"], plays["yards_to_goal"]
    return {
        "home_team": names[np.full(len(rows), HOME)],
        "away_team": names[np.full(len(rows), AWAY)],
        "drive": plays["drive"],
        "qtr": plays["period"],
        "posteam": names[team],
        "defteam": names[1 - team],
        "down": _only(down != 0, down),
        "ydstogo": np.where(down, plays["distance"], 0),
        "yardline_100": np.where(kickoff, rules.field_length - to_goal, to_goal),
        "posteam_timeouts_remaining": np.choose(team, timeouts),
        "defteam_timeouts_remaining": np.choose(1 - team, timeouts),
        "score_differential": np.where(kickoff, -plays["lead"], plays["lead"]),
        "total_home_score": rows["home_score"],
        "total_away_score": rows["away_score"],
    }


def _outcome(plays: Records, rules: Rules) -> dict[str, Column]:
    call, result, score, turnover = (plays[key] for key in ("call", "result", "score", "turnover"))
    good, two_point = (result == Result.GOOD.value).astype(int), plays["target"] > 0
    extra_point, field_goal = call == Call.EXTRA_POINT.value, call == Call.FIELD_GOAL.value
    touchdown = score == Score.TOUCHDOWN.value
    lengths = _each(
        lambda yards: field_goal_length(View(yards_to_goal=yards), rules),
        plays["yards_to_goal"][extra_point],
    )
    kicked = plays["flight"].copy()
    kicked[extra_point] = lengths
    return {
        "play_type": _play_types(call),
        "yards_gained": plays["yards"],
        "bonus_yards": plays["bonus"],
        "complete_pass": result == Result.COMPLETE.value,
        "sack": result == Result.SACK.value,
        "touchdown": touchdown,
        "td_team": _only(touchdown, _objects(TEAMS)[plays["scorer"]]),
        "safety": score == Score.SAFETY.value,
        "interception": turnover == Turnover.INTERCEPTION.value,
        "fumble_lost": turnover == Turnover.FUMBLE.value,
        "field_goal_result": _only(field_goal, _objects(("missed", "made"))[good]),
        "kick_distance": _only(call >= Call.PUNT.value, kicked),
        "two_point_attempt": two_point,
        "two_point_conv_result": _only(two_point, _objects(("failure", "success"))[good]),
    }


def _other_events(plays: Records) -> Column:
    """What took a play off its yardage table, when it was neither Big Play nor a penalty."""
    events: Column = _objects(("", "two_point_try"))[(plays["target"] > 0).astype(int)]
    for turnover in (Turnover.INTERCEPTION, Turnover.FUMBLE):
        events[plays["turnover"] == turnover.value] = turnover.name.lower()
    for call in (Call.HAIL_MARY, Call.ONSIDE_KICK):
        events[plays["call"] == call.value] = call.name.lower()
    events[plays["score"] == Score.ROUGE.value] = "rouge"
    return events


def _play_types(calls: Column) -> Column:
    return _each(lambda call: PLAY_TYPES.get(call, "no_play"), calls)


def _objects(values: Iterable[object]) -> Column:
    return np.fromiter(values, object)


def _each(function: Callable[[int], object], numbers: Column) -> Column:
    """A function of each whole number, worked out once for each value in their narrow range."""
    if not len(numbers):
        return _objects(())
    least, most = int(numbers.min()), int(numbers.max())
    found: Column = _objects(map(function, range(least, most + 1)))[numbers.astype(int) - least]
    return found


def _values(column: Column, kind: type) -> list[Any]:
    if issubclass(kind, IntEnum):
        column = _each({member.value: member for member in kind}.get, column)
    values: list[Any] = column.tolist()
    return values


def _text(column: Column) -> Column:
    if column.dtype == object:
        return column
    return _each(str, column)


def _only(where: Column, column: Column) -> Column:
    """The column with its other cells empty."""
    return np.where(where, _text(column), "")
