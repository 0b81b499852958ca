"""A league's history as plain values, and as CSV files."""

import csv
from pathlib import Path
from typing import Any

from gridiron.errors import InputError
from gridiron.files import replacing
from gridiron.league.almanac import Almanac
from gridiron.league.model import RATINGS
from gridiron.league.rows import COUNTS, TALLIES, YARDAGES
from gridiron.match.stored import cause

# A spreadsheet runs a cell that starts with one of these, unless an apostrophe goes before it.
FORMULA_STARTS = tuple("=+-@＝＋－＠")
STATS = (*COUNTS, *(column for pair in (YARDAGES | TALLIES).values() for column in pair))


def _named(column: str) -> str:
    return f"(SELECT name FROM teams WHERE teams.id = {column}) AS {column}"


TABLES = {
    "champions": f"""SELECT season, {_named("champion")}, {_named("runner_up")}
        FROM seasons WHERE seasons.champion IS NOT NULL ORDER BY season""",
    "standings": f"""SELECT season, name AS team, conference, wins, losses, ties, points_for,
        points_against, rank, tiebreaker, place, reached, {", ".join(RATINGS)}
        FROM team_seasons JOIN teams ON teams.id = team WHERE wins IS NOT NULL
        ORDER BY season, place""",
    "games": f"""SELECT id AS game, season, week, round, {_named("home")}, {_named("away")},
        weather, home_points, away_points, {_named("winner")}, overtime, {_named("played_by")}
        FROM games WHERE home_points IS NOT NULL ORDER BY id""",
    "box_scores": f"""SELECT game, season, week, {_named("team")}, {_named("opponent")}, points,
        allowed, line, deficit, total_yards, turnovers, {", ".join(STATS)}
        FROM sides JOIN games ON games.id = game ORDER BY game, sides.team = away""",
    "cards": f"""SELECT season, {_named("team")}, rating, title, cost, gain, bust_odds, gained
        FROM cards WHERE gained IS NOT NULL ORDER BY season, cards.team, id""",
}


def summary(league: Almanac) -> dict[str, Any]:
    """Where the league stands, and each finished season's champion and table."""
    with league.file.reading() as db:
        seasons = {
            row["season"]: {**row, "standings": []} for row in db.execute(TABLES["champions"])
        }
        for row in map(dict, db.execute(TABLES["standings"])):
            if season := seasons.get(row.pop("season")):
                row["ratings"] = {name: row.pop(name) for name in RATINGS}
                season["standings"].append(row)
        return {
            "name": league.name,
            "rules": league.rules.name,
            "difficulty": league.rules.difficulty,
            "seed": league.seed,
            "team": league.player and league.team(league.player).full_name,
            **league.status()._asdict(),
            "seasons": list(seasons.values()),
        }


def export_csv(league: Almanac, folder: Path) -> dict[Path, int]:
    """Write a file for each table, all as of one moment, and return how many rows each has."""
    paths = {name: folder / f"{name}.csv" for name in TABLES}
    for path in paths.values():
        if path.exists() and path.samefile(league.path):
            raise InputError(f"{path} is the league itself. Name another folder.")
    tables = {}
    with league.file.reading() as db:
        for name, sql in TABLES.items():
            found = db.execute(sql)
            tables[paths[name]] = [[column[0] for column in found.description], *found]
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for path, rows in tables.items():
            with replacing(path) as stream:
                csv.writer(stream).writerows([_inert(cell) for cell in row] for row in rows)
    except OSError as error:
        raise InputError(f"The tables cannot be written in {folder}: {cause(error)}.") from error
    return {path: len(rows) - 1 for path, rows in tables.items()}


def _inert(cell: object) -> object:
    risky = isinstance(cell, str) and cell.lstrip().startswith(FORMULA_STARTS)
    return f"'{cell}" if risky else cell
