"""One league's SQLite file: making, opening and checking it, and transactions on it."""

import os
import secrets
import sqlite3
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, closing, contextmanager, suppress
from pathlib import Path, PurePath
from typing import Any
from urllib.parse import quote

from gridiron.data import DATA
from gridiron.errors import InputError
from gridiron.league.migrations import to_format_2
from gridiron.league.model import TEAM_COUNT, Round
from gridiron.league.queries import queries
from gridiron.storage.json_files import NEWER, NONSENSE
from gridiron.storage.paths import cause
from gridiron.storage.yaml.document import printable

# "GRID", in the header of the file.
APPLICATION_ID = 0x47524944

# Step k takes a file from format k + 1 to the next. To change the tables, edit data/sql/tables.sql
# and add a step here. All of a file's steps run in one transaction.
MIGRATIONS: list[Callable[[sqlite3.Connection], None]] = [to_format_2]
# How long to wait for another copy's transaction, which takes some milliseconds.
PATIENCE_SECONDS = 3.0
# A new league's draft, or its journal. Making one takes a moment, so an old one is abandoned.
DRAFTS = f".{'[0-9a-f]' * 16}.part*"
ABANDONED_SECONDS = 60
PRIMARY_CODE = 0xFF
PROBLEMS = {
    sqlite3.SQLITE_BUSY: "is locked by another program. Close that, and try again",
    sqlite3.SQLITE_NOTADB: "is not a Gridiron league, or is damaged",
    sqlite3.SQLITE_READONLY: "cannot be written to: it or its folder is read-only",
    sqlite3.SQLITE_FULL: "cannot be written to: the disk is full",
    sqlite3.SQLITE_IOERR: "cannot be read or written: the disk failed, or is full",
    sqlite3.SQLITE_CANTOPEN: "cannot be opened: check that you may use it and its folder",
}
HUGE = 10**12
HISTORY = ("teams", "seasons", "team_seasons", "games", "sides", "offseasons", "cards")
STAR_HISTORY = ("talents", "stars", "star_seasons")
# In SQLite's order, numbers come before any text, and text before any blob.
WRONG = {
    "INTEGER": f"{{0}} NOT BETWEEN -{HUGE} AND {HUGE} OR {{0}} != {{0}} | 0",
    "REAL": "{0} NOT BETWEEN 0 AND 1",
    "TEXT": "{0} >= x'' OR instr({0}, char(0)) OR length({0}) > 10000",
}


def current_format() -> int:
    return 1 + len(MIGRATIONS)


class LeagueFile:
    """An open league file. Any thread may use it."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._turn = threading.RLock()
        self._has_changed = False
        if not path.is_file():
            problem = "this is not a file" if path.exists() else "there is no such file"
            raise InputError(f"{path}: {problem}.")
        with self._explaining():
            self._db = _connect(path)
        try:
            self._check_integrity()
            self._bring_up_to_date()
        except BaseException:
            self.close()
            raise

    def close(self) -> None:
        self._db.close()

    def reading(self) -> AbstractContextManager[sqlite3.Connection]:
        """A transaction that sees the file at one moment."""
        return self._transaction("BEGIN")

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        """A transaction that is stored whole or not at all, while other writers wait."""
        with self._transaction("BEGIN IMMEDIATE") as db:
            # A newer version may have migrated the file since it was opened.
            self._format()
            yield db

    def query(self, sql: str, values: Sequence[object] | dict[str, Any] = ()) -> list[sqlite3.Row]:
        with self.reading() as db:
            db.execute("PRAGMA query_only = ON")
            try:
                return db.execute(sql, values).fetchall()
            finally:
                db.execute("PRAGMA query_only = OFF")

    def damaged(self, reason: object) -> InputError:
        return self._refusal(f"is damaged ({reason})")

    def _refusal(self, problem: str) -> InputError:
        kept = (
            "What was stored before this is kept"
            if self._has_changed
            else "The file is left as it was"
        )
        return InputError(f"{self.path} {problem}. {kept}.")

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[sqlite3.Connection]:
        with self._turn, self._explaining():
            if self._db.in_transaction:
                yield self._db
                return
            try:
                self._db.execute(begin)
                changes = self._db.total_changes
                yield self._db
                self._db.commit()
                self._has_changed |= self._db.total_changes != changes
            finally:
                self._db.rollback()

    @contextmanager
    def _explaining(self) -> Iterator[None]:
        try:
            yield
        except (InputError, sqlite3.ProgrammingError):
            raise
        except sqlite3.Error as error:
            code = getattr(error, "sqlite_errorcode", 0)
            if code == sqlite3.SQLITE_READONLY_DBMOVED:
                raise InputError(f"{self.path} was moved or deleted while it was open.") from error
            problem = PROBLEMS.get(code & PRIMARY_CODE)
            # Python's own errors have no code, and quote the whole of the damaged text.
            reason = printable(str(error)) if code else "it holds text that cannot be read"
            raise (self._refusal(problem) if problem else self.damaged(reason)) from error
        except NONSENSE as error:
            raise self.damaged("it holds a value that makes no sense") from error

    def _format(self) -> int:
        if self._db.execute("PRAGMA application_id").fetchone()[0] != APPLICATION_ID:
            raise self._refusal("is not a Gridiron league")
        found: int = self._db.execute("PRAGMA user_version").fetchone()[0]
        if found > current_format():
            raise self._refusal(f"{NEWER}. Upgrade to open it")
        if found < 1:
            raise self.damaged(f"there is no format {found}")
        return found

    def _check_integrity(self) -> None:
        """A damaged index gives wrong answers with no error, and only the full check sees it."""
        with self.reading() as db:
            self._format()
            [found] = db.execute("PRAGMA integrity_check(1)").fetchone()
        if found != "ok":
            raise self.damaged(printable(found.splitlines()[-1]))

    def _bring_up_to_date(self) -> None:
        with self.reading():
            if self._format() == current_format():
                return
        with self.writing() as db:
            # Another copy may have done it meanwhile.
            for step in MIGRATIONS[self._format() - 1 :]:
                step(db)
            db.execute(f"PRAGMA user_version = {current_format()}")
        self._has_changed = True


def create_file(path: Path, fill: Callable[[sqlite3.Connection], None]) -> None:
    """Make a league file, which appears whole or not at all, and never in another's place."""
    if not path.name:
        raise InputError(f"{path}: this is a folder. Name a file, such as my.league.")
    if not path.parent.is_dir():
        raise InputError(f"{path}: there is no folder {path.parent}.")
    _remove_abandoned(path.parent)
    tables = (DATA / "sql" / "tables.sql").read_text(encoding="utf-8")
    draft = path.with_name(f".{secrets.token_hex(8)}.part")
    try:
        # SQLite would undo an earlier league's last write in the new one.
        for taken in (path, Path(f"{path}-journal")):
            if os.path.lexists(taken):
                raise InputError(f"{taken} is there already, and is kept. Choose another name.")
        draft.touch(exist_ok=False)
        with closing(_connect(draft)) as db:
            db.executescript(
                f"BEGIN; PRAGMA application_id = {APPLICATION_ID};"
                f"PRAGMA user_version = {current_format()}; {tables}"
            )
            fill(db)
            db.commit()
        _publish(draft, path)
    except OSError as error:
        raise InputError(f"{path} cannot be made: {cause(error)}.") from error
    except sqlite3.OperationalError as error:
        raise InputError(f"{path} cannot be made: {error}.") from error
    finally:
        with suppress(OSError):
            draft.unlink()


def _remove_abandoned(folder: Path) -> None:
    with suppress(OSError):
        for draft in folder.glob(DRAFTS):
            if time.time() - draft.stat().st_mtime > ABANDONED_SECONDS:
                draft.unlink()


def _publish(draft: Path, path: Path) -> None:
    try:
        os.link(draft, path)
    except (OSError, AttributeError):
        # Some disks have no links, and nor has a browser. This still fails if the name is taken.
        path.touch(exist_ok=False)
        draft.replace(path)


def address(path: PurePath) -> str:
    """SQLite's URI for a file that exists. It takes a share's server only as part of the path."""
    # Not `as_uri`, which in Python 3.14 loads all of urllib.
    place = quote(os.fsencode(path.as_posix()), safe="/:")
    return f"file://{'' if place.startswith('/') else '/'}{place}?mode=rw"


def _connect(path: Path) -> sqlite3.Connection:
    db = sqlite3.connect(
        address(path.absolute()),
        uri=True,
        timeout=PATIENCE_SECONDS,
        isolation_level=None,
        check_same_thread=False,
    )
    db.row_factory = sqlite3.Row
    db.execute("PRAGMA foreign_keys = ON")
    return db


def audit(file: LeagueFile) -> None:
    """Raise InputError at the first fault in the history. SQLite stores anything in any column."""
    with file.reading() as db:
        for fault, sql in (*_wrong_values(db), *_faults()):
            if db.execute(sql).fetchone():
                raise file.damaged(fault)


def _faults() -> Iterator[tuple[str, str]]:
    rounds = ", ".join(f"'{each.value}'" for each in Round)
    for fault, sql in queries("faults").items():
        yield fault, sql.format(teams=TEAM_COUNT, rounds=rounds)


def _wrong_values(db: sqlite3.Connection) -> Iterator[tuple[str, str]]:
    for table in HISTORY + STAR_HISTORY:
        columns = db.execute(f"PRAGMA table_info({table})")
        wrong = " OR ".join(WRONG[it["type"]].format(it["name"]) for it in columns)
        yield f"{table} holds a value that makes no sense", f"SELECT 1 FROM {table} WHERE {wrong}"
