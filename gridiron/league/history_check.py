"""Whether a league's whole history hangs together. SQLite would store anything in any column."""

import sqlite3
from collections.abc import Iterator

from gridiron.league.model import TEAM_COUNT, Round
from gridiron.league.storage import LeagueFile

HUGE = 10**12
HISTORY = ("teams", "seasons", "team_seasons", "games", "sides", "offseasons", "cards")
# In SQLite's order, numbers come before any text, and text before any blob.
WRONG = {
    "INTEGER": f"{{0}} NOT BETWEEN -{HUGE} AND {HUGE} OR {{0}} != {{0}} | 0",
    "REAL": "{0} NOT BETWEEN 0 AND 1",
    "TEXT": "{0} >= x'' OR instr({0}, char(0)) OR length({0}) > 10000",
}
ROUNDS = ", ".join(f"'{each.value}'" for each in Round)
# Each query finds a row if its fault is there.
FAULTS = {
    "it names a team, a season or a game that it lacks": "PRAGMA foreign_key_check",
    "a season is missing": f"""SELECT 1 FROM (SELECT count(*) AS n, min(season) AS first,
        max(season) AS last FROM seasons)
        WHERE first != 1 OR last != n OR {TEAM_COUNT} * n != (SELECT count(*) FROM team_seasons)""",
    "a season has no champion": """SELECT 1 FROM seasons
        WHERE champion || runner_up IS NULL AND season < (SELECT max(season) FROM seasons)""",
    "a team's record is missing": f"""SELECT 1 FROM team_seasons JOIN seasons USING (season)
        WHERE (champion IS NOT NULL OR rank IS NOT NULL) AND (reached NOT IN ({ROUNDS})
        OR reached IS NULL
        OR wins + losses + ties + points_for + points_against + rank + place IS NULL)""",
    "a game is not whole": f"""SELECT 1 FROM games WHERE round NOT IN ({ROUNDS}) OR home = away
        OR (home_points IS NULL) != (away_points IS NULL) OR winner NOT IN (home, away)
        OR 2 * (home_points IS NOT NULL) != (SELECT count(*) FROM sides WHERE game = id
            AND team IN (home, away) AND opponent IN (home, away) AND team != opponent)""",
}


def audit(file: LeagueFile) -> None:
    """Raise InputError at the first fault. It reads every row."""
    with file.reading() as db:
        for fault, sql in (*_wrong_values(db), *FAULTS.items()):
            if db.execute(sql).fetchone():
                raise file.damaged(fault)


def _wrong_values(db: sqlite3.Connection) -> Iterator[tuple[str, str]]:
    for table in HISTORY:
        columns = db.execute(f"PRAGMA table_info({table})")
        wrong = " OR ".join(WRONG[it["type"]].format(it["name"]) for it in columns)
        yield f"{table} holds a value that makes no sense", f"SELECT 1 FROM {table} WHERE {wrong}"
