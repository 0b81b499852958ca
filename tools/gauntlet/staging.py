"""Setting a stage up for the compiled engine, and playing its games."""

from typing import NamedTuple

import numpy as np

from gridiron.bots.strategy import Level
from gridiron.engine.state import AWAY, HOME, State
from gridiron.tools.compile.records import Records, packed, record_type
from gridiron.tools.gauntlet.packing import Pieces, Setting
from gridiron.tools.gauntlet.practice import Practice
from gridiron.tools.gauntlet.study import Study, study_rules
from gridiron.tools.metrics.histograms import Histograms
from gridiron.tools.metrics.tally import Tally
from gridiron.tools.run.loading import call
from gridiron.tools.run.loop import Games, PlayRecord, play_games

PRACTICES_KEPT = 16_381


class Played(NamedTuple):
    """The wins and the clicks of some games, and the final score of the last."""

    wins: int
    clicks: int
    ours: int
    theirs: int


class Stager:
    """The records in which one thread plays. No result depends on what it played before."""

    def __init__(self, pieces: Pieces, compiled: bool = True) -> None:
        self.pieces, self._compiled = pieces, compiled
        self.rules, self.strategy = pieces.rules.copy(), pieces.strategy.copy()
        self._study, self._kept = _blank(Study), _blank(Practice, PRACTICES_KEPT)
        self._state, self._games, self._tally = packed(State()), _blank(Games), _blank(Tally)
        self._unread = _blank(Histograms), _blank(PlayRecord, 0)
        self._studies = bool(self.strategy[0]["style"]["level"] != Level.CASUAL)
        # Looking a field up by name takes longer than writing it.
        self._memory = [it.view(np.uint8).data for it in (self.rules, self.strategy, self._study)]
        self._wins = self._tally[0]["sides"]["wins"]
        self._turns, self._scores = (
            self._tally[0]["turns"],
            self._state[0]["visible"]["teams"]["score"],
        )

    def set_up(self, setting: Setting) -> None:
        for memory, patches in zip(self._memory, setting, strict=True):
            for start, contents in patches:
                memory[start : start + len(contents)] = contents
        if self._studies:
            study = self.rules, self.strategy, self._study, self._kept
            call(study_rules, *study, compiled=self._compiled)

    def play(self, seed: int, games: int = 1) -> Played:
        """Play games 0 to `games - 1` of a seed. The window plays game 0."""
        self._games[0] = seed, 0, games
        self._wins[HOME] = self._turns["cards"] = self._turns["others"] = 0
        setup = self._state, self.rules, self.strategy, self._games
        call(play_games, *setup, self._tally, *self._unread, compiled=self._compiled)
        clicks, scores = int(self._turns["cards"] + self._turns["others"]), self._scores.tolist()
        return Played(int(self._wins[HOME]), clicks, scores[HOME], scores[AWAY])


def _blank(kind: type, count: int = 1) -> Records:
    return np.zeros(count, record_type(kind))
