"""Whether a league's whole history hangs together. SQLite would store anything in any column."""

import sqlite3
from collections.abc import Iterator

from gridiron.league.model import TEAM_COUNT, Round
from gridiron.league.queries import queries
from gridiron.league.storage import LeagueFile

HUGE = 10**12
HISTORY = ("teams", "seasons", "team_seasons", "games", "sides", "offseasons", "cards")
# In SQLite's order, numbers come before any text, and text before any blob.
WRONG = {
    "INTEGER": f"{{0}} NOT BETWEEN -{HUGE} AND {HUGE} OR {{0}} != {{0}} | 0",
    "REAL": "{0} NOT BETWEEN 0 AND 1",
    "TEXT": "{0} >= x'' OR instr({0}, char(0)) OR length({0}) > 10000",
}


def audit(file: LeagueFile) -> None:
    """Raise InputError at the first fault. It reads every row."""
    with file.reading() as db:
        for fault, sql in (*_wrong_values(db), *_faults()):
            if db.execute(sql).fetchone():
                raise file.damaged(fault)


def _faults() -> Iterator[tuple[str, str]]:
    rounds = ", ".join(f"'{each.value}'" for each in Round)
    for fault, sql in queries("faults").items():
        yield fault, sql.format(teams=TEAM_COUNT, rounds=rounds)


def _wrong_values(db: sqlite3.Connection) -> Iterator[tuple[str, str]]:
    for table in HISTORY:
        columns = db.execute(f"PRAGMA table_info({table})")
        wrong = " OR ".join(WRONG[it["type"]].format(it["name"]) for it in columns)
        yield f"{table} holds a value that makes no sense", f"SELECT 1 FROM {table} WHERE {wrong}"
