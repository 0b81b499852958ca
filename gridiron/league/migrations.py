"""The steps that bring an older league's tables up to date."""

import hashlib
import json
import sqlite3

from gridiron.storage.json_files import from_json

# The rule sets that were built in when format 1 was written, as digests of their difficulties.
BUILT_IN_AT_1 = {
    "classic": ("3e7555a23a6d", "aef06f917dbc", "988ee91df7e8"),
    "legacy": ("a399fb4c17e9", "450fd956c90b", "b4d0a0ccef47"),
    "pro": ("55096977d557", "6dc1963db36a", "2c8918c50ffa"),
}
STAR_TABLES_AT_2 = (
    """CREATE TABLE talents (id TEXT PRIMARY KEY, name TEXT NOT NULL, position TEXT NOT NULL,
        number INTEGER NOT NULL, text TEXT NOT NULL, perks TEXT NOT NULL)""",
    """CREATE TABLE stars (id INTEGER PRIMARY KEY, name TEXT NOT NULL, talent TEXT NOT NULL
        REFERENCES talents, rating TEXT NOT NULL, first_season INTEGER NOT NULL, first_age
        INTEGER NOT NULL, last_season INTEGER NOT NULL)""",
    """CREATE TABLE star_seasons (season INTEGER NOT NULL, star INTEGER NOT NULL REFERENCES
        stars, team TEXT NOT NULL REFERENCES teams, signed INTEGER NOT NULL, points INTEGER
        NOT NULL, cost INTEGER NOT NULL, PRIMARY KEY (season, star)) WITHOUT ROWID""",
)


def to_format_2(db: sqlite3.Connection) -> None:
    """Format 1 had no rouges, extra points or stars, and did not say if its rules were changed."""
    for table in STAR_TABLES_AT_2:
        db.execute(table)
    db.execute("ALTER TABLE sides ADD extra_points_made INTEGER")
    db.execute("ALTER TABLE sides ADD extra_points INTEGER")
    db.execute("ALTER TABLE sides ADD rouges INTEGER NOT NULL DEFAULT 0")
    db.execute("ALTER TABLE league ADD rules_changed INTEGER NOT NULL DEFAULT 0")
    # Nor was any card sure to be within a team's budget.
    db.execute("UPDATE league SET charter = json_set(charter, '$.cards.within_reach', 0)")
    rules = from_json(db.execute("SELECT rules FROM league").fetchone()[0])
    if built_in := BUILT_IN_AT_1.get(rules["name"]):
        # A league chooses its own length of quarter.
        del rules["values"]["clock"]["quarter_minutes"]
        digest = hashlib.sha256(json.dumps(rules["values"], sort_keys=True).encode()).hexdigest()
        db.execute("UPDATE league SET rules_changed = ?", (not digest.startswith(built_in),))
