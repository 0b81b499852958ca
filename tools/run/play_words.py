"""The `desc` of each play in a batch. Most plays read like an earlier one, and share its words."""

from collections.abc import Callable, Iterable
from enum import IntEnum
from itertools import repeat
from typing import Any

import numpy as np
from numpy.typing import NDArray

from gridiron.engine.recorder import penalty_of, play_ended
from gridiron.engine.rules import Rules
from gridiron.engine.state import NONE, KickHand, Play, View
from gridiron.story.plays import PLAIN, describe_play
from gridiron.tools.compile.records import Records, stored_fields
from gridiron.tools.run.fingerprints import fingerprints

TEAMS = ("player", "cpu")
ANSWERS_KEPT = 400_000
# The fields that a description always rests on. The others are blanked where it does not.
ALWAYS_TOLD = (
    *("call", "offense", "yards_to_goal", "kick_hand", "yards", "result", "turnover", "flight"),
    *("runback", "first_down", "score", "scorer", "foul", "foul_yards", "wiped_out"),
)
# Those that the name and the yards of a Big Play event rest on.
BIG_PLAY = ("offense", "call_number", "covered", "matches", "target", "event", "gain", "turnover")

Array = NDArray[Any]
Columns = dict[str, Array]


class _Answers:
    """Remembers what `work_out` gives for each different row of some columns."""

    def __init__(self, work_out: Callable[[Columns], Iterable[object]], kind: type) -> None:
        self._work_out = work_out
        # In order of their keys. The last is there so that every search lands on one.
        last = np.array([np.iinfo(np.int64).max])
        self._blank: tuple[Array, Array, Array] = last, np.zeros(1, np.intp), np.zeros(1, kind)
        self._keys, self._places, self._answers = self._blank

    def of(self, columns: Columns) -> tuple[Array, Array]:
        """The different answers, after the place among them of each row's."""
        if len(self._keys) > ANSWERS_KEPT:
            self._keys, self._places, self._answers = self._blank
        keys, places = np.unique(fingerprints(*columns.values()), return_inverse=True)
        examples = np.empty(len(keys), np.intp)
        examples[places] = np.arange(len(places))
        slots, count = np.searchsorted(self._keys, keys), len(self._keys)
        known, new = self._places[slots], np.flatnonzero(self._keys[slots] != keys)
        known[new] = count + np.arange(len(new))
        answers = list(
            self._work_out({name: each[examples[new]] for name, each in columns.items()})
        )
        if count + len(new) > len(self._answers):
            self._answers = np.resize(self._answers, 2 * (count + len(new)))
        self._answers[count : count + len(new)] = answers
        self._keys, self._places = (
            np.insert(self._keys, slots[new], keys[new]),
            np.insert(self._places, slots[new], known[new]),
        )
        return places, self._answers[known]


class Descriptions:
    def __init__(self, rules: Rules, as_cell: Callable[[str], str]) -> None:
        self._rules, self._as_cell = rules, as_cell
        # A play with no call or guess has the number NONE, which picks the last of these.
        self._calls = _names(rules.playbook.calls)
        self._guesses = _names(rules.playbook.guesses)
        self._view = View()
        # Each Big Play's name and yards, numbered as they come.
        self._big_plays = {("", 0): 0}
        self._big_play_numbers = _Answers(self._number_big_plays, int)
        self._words = _Answers(self._describe, object)

    def of(self, rows: Records) -> tuple[Array, list[str]]:
        """The different descriptions, after the place among them of each play's."""
        plays = rows["play"]
        big_plays, guess = self._big_plays_in(plays, rows["holder"]), plays["guess_number"]
        places, words = self._words.of(
            {
                **{name: plays[name] for name in ALWAYS_TOLD},
                "big_play": big_plays,
                "gain": plays["gain"] * (big_plays != 0),
                "down": plays["down"] != 0,
                # All that matters is whether a penalty's yards reach it.
                "distance": (plays["distance"] > plays["foul_yards"]) * (plays["foul_yards"] + 1),
                "matches": plays["matches"] * (plays["kick_hand"] != KickHand.NONE.value),
                "call_number": plays["call_number"],
                "guess_number": np.where(self._guesses.astype(bool)[guess], guess, NONE),
            }
        )
        return places, words.tolist()

    def _big_plays_in(self, plays: Records, holders: Array) -> Array:
        rows, numbers = np.flatnonzero(plays["event"] != NONE), np.zeros(len(plays), int)
        columns = {name: plays[name][rows] for name in BIG_PLAY} | {"holder": holders[rows]}
        # A row does not say which perks fired, so their yards stand in as part of the start.
        columns["shift"] = plays["bonus"][rows]
        columns["yards_to_goal"] = plays["yards_to_goal"][rows] * (columns["target"] > 0)
        places, found = self._big_play_numbers.of(columns)
        numbers[rows] = found[places]
        return numbers

    def _number_big_plays(self, columns: Columns) -> Iterable[int]:
        for play, holder in zip(_plays(columns), columns["holder"].tolist(), strict=True):
            self._view.play, self._view.holder = play, holder
            ended = play_ended(self._view, self._rules)
            told = ended.big_play, ended.big_play_yards
            yield self._big_plays.setdefault(told, len(self._big_plays))

    def _describe(self, columns: Columns) -> Iterable[str]:
        view, rules, big_plays = self._view, self._rules, list(self._big_plays)
        names = self._calls[columns["call_number"]], self._guesses[columns["guess_number"]]
        for play, number in zip(_plays(columns, *names), columns["big_play"].tolist(), strict=True):
            view.play = play
            penalty = None if play.foul == NONE else penalty_of(view, rules)
            name, yards = big_plays[number]
            yield self._as_cell(
                describe_play(play, name, yards, penalty, TEAMS, rules.field_length)
            )


def _names(options: list[Any]) -> Array:
    return np.array(["" if each.name in PLAIN else each.name for each in options] + [""], object)


def _plays(columns: Columns, *names: Array) -> Iterable[Play]:
    blank = Play()
    fields = [
        _values(columns[name], kind) if name in columns else repeat(getattr(blank, name))
        for name, kind in stored_fields(Play).items()
    ]
    return map(Play, *fields, *names)


def _values(column: Array, kind: type) -> Iterable[Any]:
    values: list[int] = column.tolist()
    if issubclass(kind, IntEnum):
        return map({member.value: member for member in kind}.get, values)
    return values
