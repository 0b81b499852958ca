"""A game's way from its save to its result and replay, in an order that survives a kill.

The save is written first and deleted last, and each step between can be taken again. So whatever
was left undone is finished at the next start.
"""

from contextlib import suppress
from itertools import count
from pathlib import Path

from filelock import BaseFileLock, FileLock, Timeout

from gridiron.errors import InputError
from gridiron.match.match import Match
from gridiron.match.results import GameResult, Outcome, Results
from gridiron.match.save_file import FORMAT, SaveWriter, resumed
from gridiron.storage.drafts import replacing
from gridiron.storage.json_files import NEWER, NewerFormatError, set_aside
from gridiron.storage.json_values import DamageError
from gridiron.storage.paths import MOVE_HOME, cause, explaining, home

REPLAYS_KEPT = 200
REPLAY_NAMES = "????-??-??-" + "[0-9a-f]" * 16 + ".json"


class SaveSlot:
    """One running program's saved game. Make one, and keep it until the program ends.

    A slot locks the file that it loads or first saves to, and touches no other. So a second copy
    of the program gets a file of its own, and a file that could not be read is never written over.
    """

    def __init__(self) -> None:
        self._folder = home() / "saves"
        self._path: Path | None = None
        # In a folder that cannot hold a lock, a game is read without being claimed.
        self._read_from: Path | None = None
        self._lock: BaseFileLock | None = None
        self._writer: SaveWriter | None = None
        self._refused: set[Path] = set()

    def save(self, match: Match) -> None:
        """Store `match` in place of this slot's game. If that fails, a later call may succeed."""
        if self._writer is None or self._writer.match is not match:
            self._writer = SaveWriter(match)
        with explaining(f"The game cannot be saved in {self._folder}", MOVE_HOME):
            if self._path is not None and not self._path.with_suffix(".lock").exists():
                self.close()  # The folder was emptied under us, and our claim went with it.
            self._folder.mkdir(parents=True, exist_ok=True)
            with replacing(self._path or self._claim_unused()) as stream:
                stream.write(self._writer.text())

    def load(self) -> Match | None:
        """This slot's game, or else the latest one that no other copy has open.

        A file that cannot be read raises InputError once. The next call passes over it.
        """
        if self._path is not None:
            with suppress(FileNotFoundError):
                return self._read(self._path)
            self.close()
        for path in self._latest_first():
            try:
                if not self._claim(path):
                    continue
            except OSError:
                pass  # A folder that cannot hold a lock cannot be written, so reading is safe.
            with suppress(FileNotFoundError):
                return self._read(path)
            self.close()
        return None

    def clear(self) -> None:
        """Delete this slot's game: the one that it last loaded or saved."""
        if (path := self._path or self._read_from) is not None:
            with explaining(f"{path} cannot be deleted"):
                path.unlink(missing_ok=True)
        self.close()

    def close(self) -> None:
        """Leave the game for another slot to load. The end of the process does this too."""
        if self._lock is not None:
            self._lock.release()
        self._path = self._read_from = self._lock = None

    def pass_over(self) -> None:
        """Leave this slot's game where it is, and neither load it nor write over it again."""
        if (path := self._path or self._read_from) is not None:
            self._refused.add(path)
        self.close()

    def _latest_first(self) -> list[Path]:
        written: dict[Path, int] = {}
        with suppress(OSError):
            for path in set(self._folder.glob("game-*.json")) - self._refused:
                with suppress(OSError):
                    written[path] = path.stat().st_mtime_ns
        return sorted(written, key=lambda path: (written[path], path), reverse=True)

    def _claim(self, path: Path) -> bool:
        lock = FileLock(path.with_suffix(".lock"), timeout=0, thread_local=False)
        try:
            lock.acquire()
        except Timeout:
            return False
        self._path, self._lock = path, lock
        # A copy that was killed while it wrote has left its draft behind.
        for draft in self._folder.glob(f".{path.name}.*.part"):
            with suppress(OSError):
                draft.unlink()
        return True

    def _claim_unused(self) -> Path:
        numbers = count(1)
        while True:
            path = self._folder / f"game-{next(numbers)}.json"
            if not path.exists() and self._claim(path):
                # Another copy may have saved here and quit between the look and the lock.
                if not path.exists():
                    return path
                self.close()

    def _read(self, path: Path) -> Match:
        try:
            match = resumed(FORMAT.read(path))
        except FileNotFoundError:
            raise
        except OSError as error:
            problem = f"cannot be read: {cause(error)}. The file is kept"
        except NewerFormatError:
            problem = f"{NEWER}. The file is kept: upgrade to resume it"
        except DamageError as error:
            problem = f"is damaged: {error}. The file is kept as {set_aside(path).name}"
        else:
            self._read_from = path
            return match
        if path.exists():
            self._refused.add(path)
        self.close()
        raise InputError(f"The saved game {path} {problem}.")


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
