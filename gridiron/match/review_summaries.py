"""What is kept of each finished game's review, a small file each. It outlasts the replay."""

from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

from gridiron.errors import InputError
from gridiron.match.ranges import decode
from gridiron.storage.drafts import replacing
from gridiron.storage.json_files import Format, NewerFormatError
from gridiron.storage.json_values import DamageError, Range, encode
from gridiron.storage.paths import cause, home

FORMAT = Format(migrations=[])
PARTS = 1000

Figure = Annotated[int, Range(-(10**9), 10**9)]


@dataclass(frozen=True, slots=True)
class ReviewSummary:
    """The figures of a review, in thousandths, and how many decisions they came from."""

    kickoff: Figure
    skill: Figure
    luck: Figure
    rating: Figure
    decisions: Figure


class ReviewSummaries:
    """By the id in a game's marks. One that is lost or damaged is made again from the replay."""

    def __init__(self) -> None:
        self.folder = home() / "reviews"
        self._read: dict[str, ReviewSummary | None] = {}

    def of(self, game: str) -> ReviewSummary | None:
        if game not in self._read:
            self._read[game] = None
            with suppress(OSError, DamageError, NewerFormatError):
                self._read[game] = _read(self._path(game))
        return self._read[game]

    def keep(self, game: str, summary: ReviewSummary) -> None:
        """A newer version's file is left as it is."""
        self._read[game], path = summary, self._path(game)
        try:
            with suppress(OSError, DamageError):
                _read(path)
            self.folder.mkdir(parents=True, exist_ok=True)
            with replacing(path) as stream:
                stream.write(FORMAT.text(encode(summary)))
        except NewerFormatError:
            pass
        except OSError as error:
            raise InputError(f"Reviews cannot be kept in {self.folder}: {cause(error)}.") from None

    def _path(self, game: str) -> Path:
        return self.folder / f"{game}.json"


def _read(path: Path) -> ReviewSummary:
    return decode(ReviewSummary, FORMAT.read(path), "review")
