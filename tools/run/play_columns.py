"""The columns of `--plays`, with nflfastR's names and meanings, so that analysts' code reads them.

A column is compared with an enum's `value`, since NumPy can lose Ctrl-C while it inspects a member.
"""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from gridiron.engine.clock import game_seconds, half_seconds
from gridiron.engine.flags import offender
from gridiron.engine.kicks import field_goal_length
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
from gridiron.tools.compile.records import Records
from gridiron.tools.run.play_words import TEAMS, Descriptions

COLUMNS = (
    *("game_id", "play_id", "home_team", "away_team", "drive", "qtr"),
    *("game_seconds_remaining", "half_seconds_remaining", "posteam", "defteam", "down", "ydstogo"),
    *("yardline_100", "posteam_timeouts_remaining", "defteam_timeouts_remaining"),
    *("score_differential", "play_type", "yards_gained", "complete_pass", "sack", "touchdown"),
    *("td_team", "safety", "interception", "fumble_lost", "penalty", "field_goal_result"),
    *("kick_distance", "two_point_attempt", "two_point_conv_result", "total_home_score"),
    *("total_away_score", "desc", "guess", "matches", "big_plays", "event"),
    *("call", "bonus_yards", "covered", "pass", "rush", "first_down", "quarter_seconds_remaining"),
    *("posteam_score", "defteam_score", "extra_point_result", "penalty_team", "penalty_yards"),
)
WORD_COLUMNS = (
    *("home_team", "away_team", "posteam", "defteam", "play_type", "td_team", "field_goal_result"),
    *("two_point_conv_result", "desc", "guess", "event", "call", "extra_point_result"),
    "penalty_team",
)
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
TYPE_BY_CALL = tuple(PLAY_TYPES.get(call, "no_play") for call in range(max(Call) + 1))
# What takes a play off its yardage table, besides Big Play and a penalty. A later one prevails.
OTHER_EVENTS = ("two_point_try", "interception", "fumble", "hail_mary", "onside_kick", "rouge")
# An accepted penalty leaves nothing of the play that it wipes out.
OUTCOME = ("call", "result", "score", "turnover", "target", "flight", "yards", "bonus")

Array = NDArray[Any]


class Column(NamedTuple):
    """Whole numbers, or with `words` the place of each cell's word among them."""

    numbers: Array
    # Which cells are not empty, if any may be.
    filled: Array | None = None
    words: Sequence[str] | None = None


class PlayColumns:
    """Makes the columns of a run's batches, in order. `as_cell` is applied to each description."""

    def __init__(self, rules: Rules, as_cell: Callable[[str], str] = str) -> None:
        self._rules, self._descriptions = rules, Descriptions(rules, as_cell)
        self._calls = [call.name for call in rules.playbook.calls]
        self._guesses = [guess.name for guess in rules.playbook.guesses]
        offense, defense = rules.big_play.offense_events, rules.big_play.defense_events
        named: list[Any] = [*rules.penalties.fouls, *offense, *defense]
        self._events = [*OTHER_EVENTS, *(each.name for each in named)]
        # Where the events begin for a team with the cards on offense, and for one on defense.
        first_of_defense = len(self._events) - len(defense)
        self._first_events = first_of_defense - len(offense), first_of_defense
        self._game, self._play_id = NONE, 0
        self._scores = 0, 0

    def of(self, rows: Records) -> list[Column]:
        plays, rules = rows["play"], self._rules
        play_ids = self._play_ids(rows["game"])
        places, descriptions = self._descriptions.of(rows)
        columns = {
            "game_id": Column(rows["game"] + 1),
            "play_id": Column(play_ids),
            "desc": Column(places, words=descriptions),
            "event": self._event(plays, rows["holder"]),
            **_clocks(plays, rules),
            **_situation(rows, self._scores_before(rows, play_ids), rules),
            **_outcome(plays, rules),
            **_even_if_wiped_out(plays, rules),
            **self._cards(plays),
        }
        return [columns[name] for name in COLUMNS]

    def _play_ids(self, games: Array) -> Array:
        play_ids: Array = np.arange(1, len(games) + 1) - np.searchsorted(games, games)
        play_ids[games == self._game] += self._play_id
        self._game, self._play_id = int(games[-1]), int(play_ids[-1])
        return play_ids

    def _scores_before(self, rows: Records, play_ids: Array) -> list[Array]:
        totals = rows["home_score"], rows["away_score"]
        before = [np.append(*each)[:-1] for each in zip(self._scores, totals, strict=True)]
        self._scores = int(totals[HOME][-1]), int(totals[AWAY][-1])
        for team in (HOME, AWAY):
            before[team][play_ids == 1] = self._rules.start.score[team]
        return before

    def _event(self, plays: Records, holders: Array) -> Column:
        call, turnover, event = plays["call"], plays["turnover"], plays["event"]
        others = (
            plays["target"] > 0,
            turnover == Turnover.INTERCEPTION.value,
            turnover == Turnover.FUMBLE.value,
            call == Call.HAIL_MARY.value,
            call == Call.ONSIDE_KICK.value,
            plays["score"] == Score.ROUGE.value,
        )
        places = np.full(len(plays), NONE)
        for place, happened in enumerate(others):
            places[happened] = place
        first_events = np.where(plays["offense"] == holders, *self._first_events)
        places = np.where(event != NONE, first_events + event, places)
        places = np.where(plays["wiped_out"], len(others) + plays["foul"], places)
        return Column(places, places != NONE, self._events)

    def _cards(self, plays: Records) -> dict[str, Column]:
        guessed = plays["guess_number"] != NONE
        dealt = guessed | (plays["kick_hand"] != KickHand.NONE.value)
        return {
            "call": Column(plays["call_number"], guessed, self._calls),
            "guess": Column(plays["guess_number"], guessed, self._guesses),
            "covered": Column(plays["covered"], guessed),
            "matches": Column(plays["matches"], dealt),
            "big_plays": Column(plays["big_plays"], dealt),
        }


def _clocks(plays: Records, rules: Rules) -> dict[str, Column]:
    period, clock = plays["period"], plays["clock"]
    return {
        "game_seconds_remaining": Column(
            clock + _each(lambda p: game_seconds(rules, p, 0), period)
        ),
        "half_seconds_remaining": Column(
            clock + _each(lambda p: half_seconds(rules, p, 0), period)
        ),
        "quarter_seconds_remaining": Column(clock),
    }


def _situation(rows: Records, scores: list[Array], rules: Rules) -> dict[str, Column]:
    plays = rows["play"]
    call, down, to_goal = plays["call"], plays["down"], plays["yards_to_goal"]
    # nflfastR gives a kickoff to the receiving team, and measures it from their side.
    kickoff = (call == Call.KICKOFF.value) | (call == Call.ONSIDE_KICK.value)
    team = plays["offense"] ^ kickoff
    at_home, timeouts = team == HOME, (rows["home_timeouts"], rows["away_timeouts"])
    return {
        "home_team": Column(np.full(len(rows), HOME), words=TEAMS),
        "away_team": Column(np.full(len(rows), AWAY), words=TEAMS),
        "drive": Column(plays["drive"]),
        "qtr": Column(plays["period"]),
        "posteam": Column(team, words=TEAMS),
        "defteam": Column(1 - team, words=TEAMS),
        "down": Column(down, down != 0),
        "ydstogo": Column(np.where(down, plays["distance"], 0)),
        "yardline_100": Column(np.where(kickoff, rules.field_length - to_goal, to_goal)),
        "posteam_timeouts_remaining": Column(np.where(at_home, *timeouts)),
        "defteam_timeouts_remaining": Column(np.where(~at_home, *timeouts)),
        "posteam_score": Column(np.where(at_home, *scores)),
        "defteam_score": Column(np.where(~at_home, *scores)),
        "score_differential": Column(np.where(kickoff, -plays["lead"], plays["lead"])),
        "total_home_score": Column(rows["home_score"]),
        "total_away_score": Column(rows["away_score"]),
    }


def _outcome(plays: Records, rules: Rules) -> dict[str, Column]:
    stood = ~plays["wiped_out"]
    call, result, score, turnover, target, kicked, yards, bonus = (
        plays[k] * stood for k in OUTCOME
    )
    good, two_point = result == Result.GOOD.value, target > 0
    extra_point, field_goal = call == Call.EXTRA_POINT.value, call == Call.FIELD_GOAL.value
    touchdown = score == Score.TOUCHDOWN.value
    kicked[extra_point] = _each(
        lambda to_goal: field_goal_length(View(yards_to_goal=to_goal), rules),
        plays["yards_to_goal"][extra_point],
    )
    return {
        "play_type": Column(call, words=TYPE_BY_CALL),
        "yards_gained": Column(yards),
        "bonus_yards": Column(bonus),
        "complete_pass": Column(result == Result.COMPLETE.value),
        "sack": Column(result == Result.SACK.value),
        "touchdown": Column(touchdown),
        "td_team": Column(plays["scorer"], touchdown, TEAMS),
        "safety": Column(score == Score.SAFETY.value),
        "interception": Column(turnover == Turnover.INTERCEPTION.value),
        "fumble_lost": Column(turnover == Turnover.FUMBLE.value),
        "field_goal_result": Column(good, field_goal, ("missed", "made")),
        "kick_distance": Column(kicked, call >= Call.PUNT.value),
        "two_point_attempt": Column(two_point),
        "two_point_conv_result": Column(good, two_point, ("failure", "success")),
        "extra_point_result": Column(good, extra_point, ("failed", "good")),
    }


def _even_if_wiped_out(plays: Records, rules: Rules) -> dict[str, Column]:
    """nflfastR's `pass` and `rush` say what was tried, and its `first_down` may be by a penalty."""
    call, wiped_out, offense = plays["call"], plays["wiped_out"], plays["offense"]
    snapped = plays["result"] != Result.NONE.value
    thrown = (call == Call.PASS.value) | (call == Call.HAIL_MARY.value)
    by_offense = _each(
        lambda foul: offender(View(play=Play(offense=HOME, foul=foul)), rules) == HOME,
        plays["foul"],
    )
    return {
        "pass": Column(snapped & thrown),
        "rush": Column(snapped & (call == Call.RUN.value)),
        "first_down": Column(plays["first_down"]),
        "penalty": Column(wiped_out),
        "penalty_team": Column(np.where(by_offense, offense, 1 - offense), wiped_out, TEAMS),
        "penalty_yards": Column(plays["foul_yards"], wiped_out),
    }


def _each(function: Callable[[int], int], numbers: Array) -> Array:
    """A function of each whole number, worked out once for each value in their narrow range."""
    if not len(numbers):
        return numbers
    least, most = int(numbers.min()), int(numbers.max())
    found: Array = np.fromiter(map(function, range(least, most + 1)), int)[numbers - least]
    return found
