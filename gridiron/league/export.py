"""A league's history as plain values, and as CSV files."""

import os
from pathlib import Path
from typing import Any

from gridiron.errors import InputError
from gridiron.league.model import RATINGS
from gridiron.league.reader import LeagueReader
from gridiron.league.rows import COUNTS, TALLIES, YARDAGES
from gridiron.storage.csv_text import as_csv
from gridiron.storage.outputs import check_output, write_together
from gridiron.storage.paths import cause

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


def summary(league: LeagueReader) -> dict[str, Any]:
    """Where the league stands, and each finished season's champion and table."""
    league.check_history()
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


def export_csv(league: LeagueReader, folder: Path, force: bool = False) -> dict[Path, int]:
    """Write a file for each table, all as of one moment, and return how many rows each has."""
    league.check_history()
    paths = {name: folder / f"{name}.csv" for name in TABLES}
    for path in filter(os.path.lexists, paths.values()):
        check_output(path, [league.path], force=force)
    tables = {}
    with league.file.reading() as db:
        for name, sql in TABLES.items():
            found = db.execute(sql)
            tables[paths[name]] = [[column[0] for column in found.description], *found]
    try:
        write_together({path: as_csv(rows) for path, rows in tables.items()}, folder, force)
    except OSError as error:
        problem = f"{error.filename or folder} cannot be written: {cause(error)}"
        raise InputError(f"{problem}. No table was changed.") from error
    return {path: len(rows) - 1 for path, rows in tables.items()}
