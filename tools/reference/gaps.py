"""Signs that a file was filtered before it came here, and holds only parts of its games."""

from collections import Counter

import numpy as np

from gridiron.engine.state import QUARTERS
from gridiron.tools.reference.arrays import Array, counted, shifted
from gridiron.tools.reference.games import ByGame, Games
from gridiron.tools.reference.plays import CALLS, KICKS, Plays

# Fewer snaps than these may lack a common thing, or a rare one, by chance.
FEW_SNAPS = 12
SOME_SNAPS = 40
MANY_SNAPS = 500
# Real files lose a play here and there, but not this share of the plays that lead to a later down.
MOST_BREAKS = 0.1
FEW_BREAKS = 5


class Gaps:
    """Follows the rows that are counted, of one file. Its games are those that `games` gains."""

    def __init__(self, games: Games, sorted_by_publisher: bool) -> None:
        self._games, self._own = games, slice(games.count, None)
        self._may_be_in_order = sorted_by_publisher
        self._kinds: Counter[str] = Counter()
        self._downs: Counter[int] = Counter()
        self._is_ours = self._names_teams = True
        self._breaks = self._backwards = 0
        self._last = [-1] * 5

    def follow(self, plays: Plays, numbers: Array) -> None:
        games = self._games
        for kind in (*CALLS, *KICKS, "kickoff", "no_play"):
            self._kinds[kind] += int(np.count_nonzero(plays.are(kind)))
        np.add.at(games["rows"], numbers, 1)
        np.maximum.at(games["highest_id"], numbers, plays.play_id)
        snaps = (plays.down > 0) & plays.are_snaps()
        if not snaps.any():
            return
        self._downs.update({down: count for (down,), count in counted(snaps, plays.down).items()})
        self._is_ours &= bool(plays.are_ours()[snaps].all())
        columns = numbers, plays.posteam, plays.down, plays.qtr, np.maximum(plays.play_id, 0)
        rows = np.flatnonzero(snaps)
        game, team, down, qtr, play_id = now = [column[rows] for column in columns]
        last_game, last_team, last_down, last_qtr, last_id = map(shifted, now, self._last)
        self._last = [column[-1] for column in now]
        self._names_teams &= bool(team.all())
        earlier = ByGame(game).before(team, games["last_offense"])
        games["has_two_offenses"][game[(earlier != 0) & (earlier != team)]] = True
        back = np.where(qtr == last_qtr, play_id < last_id, qtr < last_qtr)
        follows = (team == last_team) & ((down == last_down) | (down == last_down + 1))
        self._backwards += int(((game == last_game) & back).sum())
        self._breaks += int(((game == last_game) & (down > 1) & ~follows).sum())

    @property
    def in_order(self) -> bool:
        return self._may_be_in_order and self._backwards <= MOST_BREAKS * self._downs.total()

    def lacks_fouls(self) -> bool:
        """Whether the plays that fouls wiped out were dropped from real games."""
        many = self._downs.total() >= MANY_SNAPS
        return many and not self._is_ours and not self._kinds["no_play"]

    def lack(self, downs: int) -> str | None:
        """What is missing, to follow the file's name in a sentence."""
        highest_ids = self._games["highest_id"][self._own]
        if self._is_ours and highest_ids.all():
            # Our own plays are numbered from 1, and odd rules may have no runs or no second downs.
            skips = (highest_ids > self._games["rows"][self._own]).any()
            return "skips some play_id numbers" if skips else None
        snaps = self._downs.total()
        if snaps < FEW_SNAPS:
            return None
        for kind in (*CALLS, *("kickoff",) * (snaps >= SOME_SNAPS)):
            if not self._kinds[kind]:
                return f"has no play of the type {kind}"
        if snaps >= SOME_SNAPS and not self._is_ours and not any(map(self._kinds.get, KICKS)):
            return "has no punts or field goals"
        for down in range(1, downs):
            if not self._downs[down]:
                return f"has no snaps on down {down}"
        return self._lack_in_games(snaps)

    def _lack_in_games(self, snaps: int) -> str | None:
        quarters = self._games["quarters"][self._own]
        for quarter in range(1, QUARTERS):
            if np.mean((quarters != 0) & (quarters >> quarter & 1 == 0)) > 0.5:
                return f"has no plays in quarter {quarter} of most games"
        if self._names_teams and self._games["has_two_offenses"][self._own].mean() < 0.5:
            return "has only one team's snaps in most games"
        most = max(FEW_BREAKS, MOST_BREAKS * (snaps - self._downs[1]))
        if self.in_order and self._breaks >= most:
            return "often lacks the play before a later down"
        return None
