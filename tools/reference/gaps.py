"""Signs that a file was filtered before it came here, and holds only parts of its games."""

from collections import Counter
from collections.abc import Sequence

from gridiron.engine.state import QUARTERS
from gridiron.tools.metrics.formulas import SIDES
from gridiron.tools.reference.counting import GameSoFar
from gridiron.tools.reference.outcomes import CALLS, KICKS, is_snap
from gridiron.tools.reference.plays import FilePlay

# Fewer snaps than these may lack a common thing, or a rare one, by chance.
FEW_SNAPS = 12
SOME_SNAPS = 40
MANY_SNAPS = 500
# Real files lose a play here and there, but not this share of the plays that lead to a later down.
MOST_BREAKS = 0.1
FEW_BREAKS = 5


class Gaps:
    """Follows the rows that are counted, of one file."""

    def __init__(self) -> None:
        self._kinds: Counter[str] = Counter()
        self._downs: Counter[int] = Counter()
        self._teams: set[str] = set()
        self._breaks = self._backwards = 0
        self._last: FilePlay | None = None

    def follow(self, play: FilePlay, game: GameSoFar) -> None:
        self._kinds[play.play_type] += 1
        game.rows += 1
        game.highest_id = max(game.highest_id, play.play_id or 0)
        if not play.down or not is_snap(play):
            return
        self._downs[play.down] += 1
        self._teams.add(play.posteam if play.posteam in SIDES or not play.posteam else "real")
        last, self._last = self._last, play
        if last is None or last.game_id != play.game_id:
            return
        same_team = last.posteam == play.posteam
        self._backwards += (play.qtr or 0, play.play_id or 0) < (last.qtr or 0, last.play_id or 0)
        follows = same_team and last.down in (play.down, play.down - 1)
        self._breaks += play.down > 1 and not follows

    @property
    def _is_ours(self) -> bool:
        return self._teams <= set(SIDES)

    def lacks_fouls(self) -> bool:
        """Whether the plays that fouls wiped out were dropped from real games."""
        many = self._downs.total() >= MANY_SNAPS
        return many and not self._is_ours and not self._kinds["no_play"]

    def lack(self, games: Sequence[GameSoFar], downs: int) -> str | None:
        """What is missing, to follow the file's name in a sentence."""
        if self._is_ours and all(game.highest_id for game in games):
            # Our own plays are numbered from 1, and odd rules may have no runs or no second downs.
            skips = any(game.highest_id > game.rows for game in games)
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
        return self._lack_in_games(games, snaps)

    def _lack_in_games(self, games: Sequence[GameSoFar], snaps: int) -> str | None:
        for quarter in range(1, QUARTERS):
            if 2 * sum(game.lacks(quarter) for game in games) > len(games):
                return f"has no plays in quarter {quarter} of most games"
        if "" not in self._teams and 2 * sum(not g.has_two_offenses for g in games) > len(games):
            return "has only one team's snaps in most games"
        in_order = self._backwards <= MOST_BREAKS * snaps
        if in_order and self._breaks >= max(FEW_BREAKS, MOST_BREAKS * (snaps - self._downs[1])):
            return "often lacks the play before a later down"
        return None
