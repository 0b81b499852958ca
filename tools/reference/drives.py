"""How drives ended. Each ends on one snap, so the snaps need not be sorted into drives."""

from collections import Counter

import numpy as np

from gridiron.engine.rules import MAX_DOWNS
from gridiron.tools.metrics.histograms import DriveEnd
from gridiron.tools.reference.arrays import EMPTY, Array, among
from gridiron.tools.reference.games import Games
from gridiron.tools.reference.plays import KICKS, Plays

# The two halves, and overtime.
HALVES = 3
# A snap that fell short is known by its down, since the number of downs comes later.
GOES_ON, ENDED = MAX_DOWNS + 1, MAX_DOWNS + 2
LONGEST_CLOCK = 2**24


class Drives:
    def __init__(self, games: Games) -> None:
        self._games = games
        self._endings: Counter[DriveEnd] = Counter()
        self._fell_short = np.zeros(ENDED + 1, np.int64)

    def follow(self, plays: Plays, numbers: Array) -> None:
        snaps, field_goal = (plays.down > 0) & plays.are_snaps(), plays.are("field_goal")
        # As in the simulator, the first that holds is the drive's result.
        endings = {
            DriveEnd.ROUGE: plays.are(*KICKS) & among(plays.event, "rouge"),
            DriveEnd.PUNT: plays.are("punt"),
            DriveEnd.FIELD_GOAL: field_goal & among(plays.field_goal_result, "made", "good"),
            DriveEnd.MISSED_FIELD_GOAL: field_goal,
            DriveEnd.TURNOVER: plays.turnovers > 0,
            DriveEnd.SAFETY: plays.safety,
            DriveEnd.TOUCHDOWN: plays.touchdown,
        }
        going = snaps.copy()
        for ending, rows in endings.items():
            self._endings[ending] += int(np.count_nonzero(going & rows))
            going &= ~rows
        short = (plays.yards_gained < plays.ydstogo) & (plays.yards_gained != EMPTY)
        fates = np.where(going, np.where(short, plays.down, GOES_ON), ENDED)
        self._fell_short += np.bincount(fates, minlength=ENDED + 1)
        lateness, halves = _lateness(plays), np.clip((plays.qtr - 1) // 2, 0, HALVES - 1)
        for half in range(HALVES):
            rows = np.flatnonzero(snaps & (halves == half))
            latest = self._games[f"latest_{half}"]
            np.maximum.at(latest, numbers[rows], lateness[rows])
            last = rows[lateness[rows] == latest[numbers[rows]]]
            self._games[f"last_fate_{half}"][numbers[last]] = fates[last]

    def results(self, downs: int) -> dict[str, int]:
        endings = self._endings.copy()
        endings[DriveEnd.DOWNS] = int(self._fell_short[downs])
        for half in range(HALVES):
            fates = self._games[f"last_fate_{half}"]
            endings[DriveEnd.END_OF_HALF] += int((~np.isin(fates, (0, downs, ENDED))).sum())
        return {ending.name.lower(): endings[ending] for ending in DriveEnd}


def _lateness(plays: Plays) -> Array:
    """A number that rises through a game."""
    if "minute" in plays.columns:
        lateness: Array = (plays.qtr + 1) * LONGEST_CLOCK - 60 * plays.minute - plays.second
        return lateness
    return plays.play_id if "play_id" in plays.columns else plays.row
