"""The game that a player has begun, saved in the league's file after each action."""

import secrets
import zlib
from dataclasses import dataclass
from typing import Any, Self

from gridiron.errors import InputError
from gridiron.league.games import GameStats
from gridiron.league.model import LeagueGame
from gridiron.league.progress import record_game
from gridiron.league.reader import LeagueReader
from gridiron.match.match import Match
from gridiron.match.save_file import FORMAT, SaveWriter, resumed
from gridiron.storage.json_files import NEWER, NewerFormatError
from gridiron.storage.json_values import DamageError

STAMP_BYTES = 8
# The game is packed after every action, so speed matters more than size.
QUICK = 1


@dataclass(slots=True)
class OpenGame:
    """One copy's hold on the game in progress. It lasts while the file's stamp is its own."""

    league: LeagueReader
    game: LeagueGame
    team: str
    writer: SaveWriter
    stamp: str
    counted: bool = False

    @classmethod
    def begin(cls, league: LeagueReader, game: LeagueGame, team: str, match: Match) -> Self:
        open_game = cls(league, game, team, SaveWriter(match), secrets.token_hex(STAMP_BYTES))
        with league.file.writing() as db:
            if league.in_progress() or league.game(game.id).over:
                raise _overtaken(league)
            values = game.id, team, open_game.stamp, open_game._packed()
            db.execute("INSERT INTO saves VALUES (?, ?, ?, ?)", values)
        return open_game

    @classmethod
    def resume(cls, league: LeagueReader, game: LeagueGame) -> Self:
        """A damaged save is reported once, and set aside so that the league can go on."""
        found = league.query("SELECT team, stamp, save FROM saves WHERE game = ?", (game.id,))
        if not found:
            raise _overtaken(league)
        team, stamp, save = found[0]
        source = f"The game in progress in {league.path}"
        try:
            return cls(league, game, team, SaveWriter(resumed(unpacked(save))), stamp)
        except NewerFormatError:
            problem = f"{NEWER}. Upgrade to resume it"
        except DamageError as error:
            problem = f"is damaged: {error}. It is set aside, and will start again from the toss"
            with league.file.writing() as db:
                its = "FROM saves WHERE stamp = ?"
                db.execute(f"INSERT INTO damaged_saves SELECT game, save {its}", (stamp,))
                db.execute(f"DELETE {its}", (stamp,))
        raise InputError(f"{source} {problem}.")

    @property
    def match(self) -> Match:
        return self.writer.match

    def keep(self) -> None:
        if self.counted:
            return
        game, match, save = self.game, self.match, self._packed()
        stamp = secrets.token_hex(STAMP_BYTES)
        with self.league.file.writing() as db:
            sql = "UPDATE saves SET stamp = ?, save = ? WHERE game = ? AND stamp = ?"
            if not db.execute(sql, (stamp, save, game.id, self.stamp)).rowcount:
                raise _overtaken(self.league)
            if match.over:
                sheet = GameStats.of_events(match.events)
                sheet = sheet if self.team == game.home else sheet.swapped()
                record_game(db, self.league, game, sheet, self.team)
                db.execute("INSERT INTO replays VALUES (?, ?)", (game.id, save))
                db.execute("DELETE FROM saves")
        self.stamp, self.counted = stamp, match.over

    def _packed(self) -> bytes:
        return zlib.compress(self.writer.text().encode(), QUICK)


def unpacked(save: bytes) -> dict[str, Any]:
    try:
        content = zlib.decompressobj().decompress(save, FORMAT.most_bytes + 1)
    except (zlib.error, TypeError) as error:
        raise DamageError("it cannot be unpacked") from error
    return FORMAT.parse(content)


def _overtaken(league: LeagueReader) -> InputError:
    return InputError(
        f"Another copy of Gridiron has moved on with this game in {league.path}, so it is not "
        "saved from here. Go back to the league to see where it stands."
    )
