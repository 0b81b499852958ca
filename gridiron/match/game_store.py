"""A game's way from its save to its result and replay, in an order that survives a kill.

The save is written first and deleted last, and each step between can be taken again. So whatever
was left undone is finished at the next start.
"""

from contextlib import suppress
from pathlib import Path

from gridiron.errors import InputError
from gridiron.match.match import Match
from gridiron.match.results import GameResult, Outcome, Results
from gridiron.match.save_file import FORMAT, SaveWriter, resumed
from gridiron.storage.drafts import replacing
from gridiron.storage.paths import explaining, home
from gridiron.storage.slots import Slot

REPLAYS_KEPT = 200
REPLAY_NAMES = "????-??-??-" + "[0-9a-f]" * 16 + ".json"


class SaveSlot(Slot[Match]):
    """One running program's saved game."""

    def __init__(self) -> None:
        super().__init__(home() / "saves", "game", lambda path: resumed(FORMAT.read(path)))
        self._writer: SaveWriter | None = None

    def save(self, match: Match) -> None:
        """Store `match` in place of this slot's game. If that fails, a later call may succeed."""
        if self._writer is None or self._writer.match is not match:
            self._writer = SaveWriter(match)
        self.write(self._writer.text())


def replay_path(result: GameResult) -> Path:
    return home() / "replays" / f"{result.when.date()}-{result.marks.id}.json"


def kept_replays() -> dict[str, Path]:
    """By the id in each game's marks."""
    try:
        return {path.stem[-16:]: path for path in (home() / "replays").glob(REPLAY_NAMES)}
    except OSError:
        return {}


class GameStore:
    """One running program's games. `saved` is the unfinished one, if there is one."""

    def __init__(self) -> None:
        self.slot = SaveSlot()
        self.results = Results()
        self.saved: Match | None = None
        self._noted: Match | None = None

    def load(self) -> list[str]:
        """Find the unfinished game, and return what was wrong with any that was passed over."""
        problems: list[str] = []
        while True:
            try:
                self.saved = match = self.slot.load()
                if match is None or not (match.over or self._was_abandoned(match)):
                    return problems
                self._close(match)
            except InputError as error:
                problems.append(str(error))

    def keep(self, match: Match) -> None:
        """Store a game after an action. Raises InputError, and the next call tries again."""
        self.saved = match
        try:
            self.slot.save(match)
        except InputError:
            # The result may have room where the save has none.
            if not match.over:
                raise
        if match.over:
            self._close(match)
        elif match.begun and self._noted is not match:
            self.results.note(match)
            self._noted = match

    def abandon(self) -> None:
        """Give up the unfinished game. Once it has begun, that is a loss."""
        if self.saved is not None and self.saved.begun:
            self._close(self.saved)

    def _was_abandoned(self, match: Match) -> bool:
        result = self.results.of(match)
        return result is not None and result.outcome == Outcome.ABANDONED

    def _close(self, match: Match) -> None:
        self.saved = None
        try:
            _keep_replay(match, self.results.note(match, abandoned=not match.over))
            self.slot.clear()
        except InputError as error:
            self.slot.pass_over()
            raise InputError(f"{error} Gridiron will try again at its next start.") from error


def _keep_replay(match: Match, result: GameResult) -> None:
    path = replay_path(result)
    with explaining(f"The replay cannot be kept in {path.parent}"):
        path.parent.mkdir(parents=True, exist_ok=True)
        if not path.exists():
            with replacing(path) as stream:
                stream.write(SaveWriter(match).text())
    with suppress(OSError):
        kept = sorted(path.parent.glob(REPLAY_NAMES), key=lambda each: each.stat().st_mtime_ns)
        for old in kept[:-REPLAYS_KEPT]:
            old.unlink()
