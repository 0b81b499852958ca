"""Stars and their contracts as rows of a league's tables. Each runs in its caller's transaction."""

import json
import sqlite3
from collections.abc import Iterable, Mapping
from dataclasses import asdict
from itertools import groupby

from gridiron.engine.matchup import HIGHEST_RATING, Ratings
from gridiron.league import rows
from gridiron.league.model import RATINGS
from gridiron.league.stars.model import Contract, LeagueStar, Talent
from gridiron.storage.json_files import from_json
from gridiron.story.cast import PARTS

Talents = Mapping[str, Talent]


def add_talents(db: sqlite3.Connection, talents: Iterable[Talent]) -> None:
    rows.insert(db, "talents", (asdict(it) | {"perks": json.dumps(it.perks)} for it in talents))


def add_stars(db: sqlite3.Connection, stars: Iterable[LeagueStar]) -> None:
    values = [
        (it.id, it.name, it.talent.id, it.rating, it.first_season, it.first_age, it.last_season)
        for it in stars
    ]
    db.executemany("INSERT INTO stars VALUES (?, ?, ?, ?, ?, ?, ?)", values)


def add_contracts(db: sqlite3.Connection, contracts: Iterable[Contract]) -> None:
    values = [
        (it.first_season + at, it.star.id, it.team, it.first_season, points, 0 if at else it.cost)
        for it in contracts
        for at, points in enumerate(it.points)
    ]
    db.executemany("INSERT INTO star_seasons VALUES (?, ?, ?, ?, ?, ?)", values)


def raise_ratings(db: sqlite3.Connection, season: int, team: str, own: Ratings) -> Ratings:
    """Add a team's stars to its ratings, and cut the points of any who would pass the highest."""
    values = asdict(own)
    sql = """SELECT star, rating, points FROM star_seasons JOIN stars ON id = star
        WHERE season = ? AND team = ? ORDER BY signed, star"""
    for star, rating, points in db.execute(sql, (season, team)).fetchall():
        added = min(points, HIGHEST_RATING - values[rating])
        values[rating] += added
        cut = "UPDATE star_seasons SET points = ? WHERE season = ? AND star = ?"
        db.execute(cut, (added, season, star))
    return Ratings(**values)


def read_talents(db: sqlite3.Connection) -> dict[str, Talent]:
    return {row["id"]: _talent(row) for row in db.execute("SELECT * FROM talents")}


def read_stars(db: sqlite3.Connection, talents: Talents, season: int | None) -> list[LeagueStar]:
    """Those whose careers take in a season or, with None, every one."""
    sql = """SELECT * FROM stars WHERE ?1 IS NULL OR ?1 BETWEEN first_season AND last_season
        ORDER BY id"""
    return [_star(row, talents) for row in db.execute(sql, (season,))]


def read_contracts(
    db: sqlite3.Connection, talents: Talents, season: int | None, team: str | None
) -> list[Contract]:
    """Those that take in a season, with a team, the oldest first. None stands for any."""
    during = "(star, signed) IN (SELECT star, signed FROM star_seasons WHERE season = ?1)"
    sql = f"""SELECT * FROM star_seasons JOIN stars ON id = star
        WHERE {during if season else "?1 IS NULL"} AND (?2 IS NULL OR team = ?2)
        ORDER BY signed, star, season"""
    found = db.execute(sql, (season, team))
    years = (list(group) for _, group in groupby(found, lambda row: (row["signed"], row["star"])))
    return [
        Contract(
            _star(each[0], talents),
            each[0]["team"],
            rows.whole(each[0]["signed"]),
            tuple(rows.whole(row["points"]) for row in each),
            rows.whole(each[0]["cost"]),
        )
        for each in years
    ]


def _talent(row: sqlite3.Row) -> Talent:
    perks = from_json(row["perks"])
    if row["position"] not in PARTS or not (isinstance(perks, dict) and perks):
        raise ValueError("a talent is not whole")
    number = rows.whole(row["number"])
    return Talent(
        str(row["id"]), str(row["name"]), row["position"], number, str(row["text"]), perks
    )


def _star(row: sqlite3.Row, talents: Talents) -> LeagueStar:
    career = (rows.whole(row[name]) for name in ("first_season", "first_age", "last_season"))
    rating = RATINGS[RATINGS.index(row["rating"])]
    return LeagueStar(row["id"], str(row["name"]), talents[row["talent"]], rating, *career)
