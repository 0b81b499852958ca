"""The `desc` of each play in a batch. Most plays read like an earlier one, and share its words."""

from collections.abc import Callable
from dataclasses import replace
from enum import IntEnum
from typing import Any

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from gridiron.engine.recorder import penalty_of, play_ended
from gridiron.engine.rules import Rules
from gridiron.engine.state import NONE, KickHand, Play, View
from gridiron.story.plays import PLAIN, describe_play
from gridiron.tools.compile.records import Records, stored_fields

TEAMS = ("player", "cpu")
DESCRIPTIONS_KEPT = 300_000
FIELDS = stored_fields(Play)
# The fields that a description always rests on. The others are blanked where it does not.
ALWAYS_TOLD = (
    *("call", "offense", "yards_to_goal", "kick_hand", "event", "yards", "result", "turnover"),
    *("flight", "runback", "first_down", "score", "scorer", "foul", "foul_yards", "wiped_out"),
)


class Descriptions:
    def __init__(self, rules: Rules, as_cell: Callable[[str], str]) -> None:
        self._rules, self._as_cell = rules, as_cell
        # A play with no call or guess has the number NONE, which picks the last of these.
        self._calls = _names(rules.playbook.calls)
        self._guesses = _names(rules.playbook.guesses)
        self._view = View()
        self._known: dict[bytes, str] = {}
        self._big_plays: dict[tuple[int, ...], tuple[str, int]] = {}

    def of(self, plays: Records) -> tuple[NDArray[Any], list[str]]:
        """The different descriptions, after the place among them of each play's."""
        told = self._told(plays)
        cells = np.stack(list(told.values()), axis=1, dtype=np.int16)
        keys = pa.Array.from_buffers(
            pa.binary(cells.strides[0]), len(cells), [None, pa.py_buffer(cells)]
        ).dictionary_encode()
        different: list[bytes] = keys.dictionary.to_pylist()
        if len(self._known) > DESCRIPTIONS_KEPT:
            self._known.clear()
            self._big_plays.clear()
        found: list[Any] = list(map(self._known.get, different))
        new = [place for place, words in enumerate(found) if words is None]
        columns = np.frombuffer(b"".join([different[place] for place in new]), np.int16)
        made = self._plays(dict(zip(told, columns.reshape(-1, len(told)).T, strict=True)))
        for place, play in zip(new, made, strict=True):
            found[place] = self._known[different[place]] = self._as_cell(self._describe(play))
        return keys.indices.to_numpy(), found

    def _told(self, plays: Records) -> dict[str, NDArray[Any]]:
        big, flagged = plays["event"] != NONE, plays["foul"] != NONE
        call, guess = plays["call_number"], plays["guess_number"]
        return {
            **{name: plays[name] for name in ALWAYS_TOLD},
            **{name: plays[name] * big for name in ("gain", "bonus", "covered", "target")},
            "down": plays["down"] != 0,
            "distance": plays["distance"] * flagged,
            "matches": plays["matches"] * (big | (plays["kick_hand"] != KickHand.NONE.value)),
            "call_number": call,
            "guess_number": np.where(self._guesses.astype(bool)[guess], guess, NONE),
        }

    def _plays(self, told: dict[str, NDArray[Any]]) -> list[Play]:
        blank, count = Play(), len(told["call"])
        fields = [
            _values(told[name], kind) if name in told else [getattr(blank, name)] * count
            for name, kind in FIELDS.items()
        ]
        names = self._calls[told["call_number"]], self._guesses[told["guess_number"]]
        return list(map(Play, *fields, *names))

    def _describe(self, play: Play) -> str:
        rules, self._view.play = self._rules, play
        penalty = None if play.foul == NONE else penalty_of(self._view, rules)
        name, yards = ("", 0) if play.event == NONE else self._big_play(play)
        return describe_play(play, name, yards, penalty, TEAMS, rules.field_length)

    def _big_play(self, play: Play) -> tuple[str, int]:
        """Its name and its yards, which are the same anywhere on the field except on a try."""
        cards = play.offense, play.call_number, play.covered, play.matches, play.target
        key = *cards, play.event, play.gain, play.bonus, play.turnover
        if play.target or key not in self._big_plays:
            # A row does not say which perks fired, so their yards stand in as part of the start.
            self._view.play = replace(play, shift=play.bonus)
            ended = play_ended(self._view, self._rules)
            self._big_plays[key] = ended.big_play, ended.big_play_yards
        return self._big_plays[key]


def _names(options: list[Any]) -> NDArray[Any]:
    return np.array(["" if each.name in PLAIN else each.name for each in options] + [""], object)


def _values(column: NDArray[Any], kind: type) -> list[Any]:
    values: list[Any] = column.tolist()
    if issubclass(kind, IntEnum):
        return list(map({member.value: member for member in kind}.get, values))
    return values
