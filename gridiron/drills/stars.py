"""stars.json: the most stars that the player has earned in each drill."""

from gridiron.drills.schema import STARS
from gridiron.errors import InputError
from gridiron.storage.drafts import replacing
from gridiron.storage.json_files import NEWER, Format, NewerFormatError, part, set_aside
from gridiron.storage.json_values import DamageError, require
from gridiron.storage.paths import MOVE_HOME, explaining, home

FORMAT = Format(most_bytes=2**22, migrations=[])
LOCK_SECONDS = 1
UNKEPT = "New stars last until you quit."


class Stars:
    """By each drill's key. Those of a drill that has gone are kept, in case it comes back."""

    def __init__(self) -> None:
        self.path = home() / "stars.json"
        self._best: dict[str, int] = {}

    def of(self, key: str) -> int:
        return self._best.get(key, 0)

    def load(self) -> None:
        """Take in what is stored. A file that is no use raises InputError, and is never lost."""
        with explaining(f"{self.path} cannot be read", UNKEPT):
            try:
                stored = self._read()
            except NewerFormatError:
                raise InputError(f"{self.path} {NEWER}. The file is kept. {UNKEPT}") from None
            except DamageError as error:
                aside = set_aside(self.path, "stars-damaged").name
                message = f"{self.path} is damaged: {error}. The file is kept as {aside}."
                raise InputError(message) from None
        self._best |= {key: max(stars, self.of(key)) for key, stars in stored.items()}

    def earn(self, key: str, stars: int) -> None:
        """Store a new best, beside whatever another copy of the game has stored meanwhile."""
        from filelock import FileLock

        if stars <= self.of(key):
            return
        self._best[key] = stars
        with explaining(f"{self.path} cannot be written", f"{UNKEPT} {MOVE_HOME}"):
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with FileLock(self.path.with_suffix(".lock"), timeout=LOCK_SECONDS):
                self.load()
                with replacing(self.path) as stream:
                    stream.write(FORMAT.text({"stars": self._best}))

    def _read(self) -> dict[str, int]:
        try:
            return stars_in(FORMAT.read(self.path))
        except (FileNotFoundError, NotADirectoryError):
            return {}


def stars_in(file: object) -> dict[str, int]:
    """The stars that `FORMAT` has read. Raises DamageError."""
    stored: dict[str, int] = part(file, "stars")
    require(isinstance(stored, dict), "stars is not a mapping")
    sound = all(type(stars) is int and 0 <= stars <= STARS for stars in stored.values())
    require(sound, f"a drill's stars are not from 0 to {STARS}")
    return stored
