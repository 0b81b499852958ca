"""A play that a file holds twice, and the seam between files that were joined end to end."""

from dataclasses import dataclass

from gridiron.engine.state import QUARTERS
from gridiron.tools.reference.plays import FilePlay

# A repeat is close to its original, so this many rows are enough to remember.
ROWS_KEPT = 100_000


@dataclass(slots=True)
class _Seen:
    first_id: int | None
    opened_with_kickoff: bool
    headers: int
    last_id: int | None = None
    quarter: int = 0


class Repeats:
    """Follows every row of a file, whatever the filters keep."""

    def __init__(self) -> None:
        self._games: dict[str, _Seen] = {}
        self._rows: set[int] = set()
        self._last_game = ""

    def starts_again(self, play: FilePlay, headers: int) -> bool:
        """Whether a game's id now names another game. If so, all before it is forgotten."""
        seen = self._games.get(play.game_id)
        again = seen is not None and self._is_start(play, seen, headers)
        if again:
            self._games.clear()
            self._rows.clear()
        if seen is None or again:
            seen = self._games[play.game_id] = _Seen(play.play_id, _opens(play), headers)
        seen.last_id, seen.headers, self._last_game = play.play_id, headers, play.game_id
        seen.quarter = max(seen.quarter, play.qtr or 0)
        return again

    def _is_start(self, play: FilePlay, seen: _Seen, headers: int) -> bool:
        after_header = headers != seen.headers
        if play.play_id is None or seen.first_id is None or seen.last_id is None:
            if after_header and play.qtr:
                return play.qtr < seen.quarter
            return seen.opened_with_kickoff and seen.quarter >= QUARTERS and _opens(play)
        if after_header:
            return play.play_id < seen.last_id
        # While a game is still going on, its first play is only a repeat.
        ended = play.game_id != self._last_game or not 0 < seen.quarter < QUARTERS
        return ended and play.play_id == seen.first_id != seen.last_id

    def is_repeat(self, play: FilePlay) -> bool:
        """Two plays can be alike in all else, so only a `play_id` shows a repeat."""
        if play.play_id is None:
            return False
        if (row := hash(play)) in self._rows:
            return True
        if len(self._rows) == ROWS_KEPT:
            self._rows.clear()
        self._rows.add(row)
        return False


def _opens(play: FilePlay) -> bool:
    scored = play.total_home_score or play.total_away_score
    return play.play_type == "kickoff" and play.qtr == 1 and not scored
