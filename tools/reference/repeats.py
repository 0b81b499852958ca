"""A play that a file holds twice, and the seam between files that were joined end to end."""

import numpy as np

from gridiron.engine.state import QUARTERS
from gridiron.tools.reference.arrays import EMPTY, Array, shifted
from gridiron.tools.reference.games import ByGame, Games
from gridiron.tools.reference.plays import EVERY_FIELD, Plays
from gridiron.tools.run.fingerprints import fingerprints

# A repeat is close to its original, so this many rows are enough to remember.
ROWS_KEPT = 100_000


class Repeats:
    """Follows every row of a file up to a seam, whatever the filters keep."""

    def __init__(self) -> None:
        self._games = Games()
        self._rows = np.zeros(0, np.int64)
        self._last_game = 0

    def seam(self, plays: Plays) -> int:
        """How many plays come before one whose `game_id` now names another game."""
        games, ids, qtr = self._games, plays.play_id, plays.qtr
        numbers = games.find(plays.game_id, every := np.ones(len(plays), bool))
        by_game = ByGame(numbers)
        new = by_game.before(every, games["seen"]) == 0
        scoreless = (plays.total_home_score <= 0) & (plays.total_away_score <= 0)
        opens = plays.are("kickoff") & (qtr == 1) & scoreless
        games["first_id"][numbers[new]] = ids[new]
        games["opened_with_kickoff"][numbers[new]] = opens[new]
        first_id, last_id = games["first_id"][numbers], by_game.before(ids, games["last_id"])
        after_header = by_game.before(plays.headers, games["headers"]) != plays.headers
        quarter = by_game.highest_before(qtr, games["quarter"])
        # While a game is still going on, its first play is only a repeat.
        ended = plays.game_id != shifted(plays.game_id, self._last_game)
        ended |= (quarter == 0) | (quarter >= QUARTERS)
        self._last_game = int(plays.game_id[-1])
        by_id = np.where(after_header, ids < last_id, ended & (ids == first_id) & (ids != last_id))
        kicks_off = (games["opened_with_kickoff"][numbers] != 0) & (quarter >= QUARTERS) & opens
        by_quarter = np.where(after_header & (qtr > 0), qtr < quarter, kicks_off)
        has_ids = (ids != EMPTY) & (first_id != EMPTY) & (last_id != EMPTY)
        again = np.where(has_ids, by_id, by_quarter) & ~new
        return int(np.argmax(again)) if again.any() else len(plays)

    def repeated(self, plays: Plays) -> Array:
        """Two plays can be alike in all else, so only a `play_id` shows a repeat."""
        found, numbered = np.zeros(len(plays), bool), plays.play_id != EMPTY
        told = [name for name in (*EVERY_FIELD, "desc_length") if name in plays.columns]
        rows = np.append(self._rows, fingerprints(*map(plays.columns.__getitem__, told))[numbered])
        ordered = np.sort(rows)
        if (ordered[1:] == ordered[:-1]).any():
            firsts = np.zeros(len(rows), bool)
            firsts[np.unique(rows, return_index=True)[1]] = True
            found[numbered], rows = ~firsts[len(self._rows) :], rows[firsts]
        self._rows = rows[-ROWS_KEPT:]
        return found
