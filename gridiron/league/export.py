"""A league's history as plain values, and as CSV files."""

import os
from pathlib import Path
from typing import Any

from gridiron.errors import InputError
from gridiron.league.model import RATINGS
from gridiron.league.queries import queries
from gridiron.league.reader import LeagueReader
from gridiron.storage.csv_text import as_csv
from gridiron.storage.outputs import check_output, write_together
from gridiron.storage.paths import cause


def summary(league: LeagueReader) -> dict[str, Any]:
    """Where the league stands, and each finished season's champion and table."""
    league.check_history()
    sql = queries("export")
    with league.file.reading() as db:
        seasons = {row["season"]: {**row, "standings": []} for row in db.execute(sql["champions"])}
        for row in map(dict, db.execute(sql["standings"])):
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
    paths = {name: folder / f"{name}.csv" for name in queries("export")}
    for path in filter(os.path.lexists, paths.values()):
        check_output(path, [league.path], force=force)
    tables = {}
    with league.file.reading() as db:
        for name, sql in queries("export").items():
            found = db.execute(sql)
            tables[paths[name]] = [[column[0] for column in found.description], *found]
    try:
        write_together({path: as_csv(rows) for path, rows in tables.items()}, folder, force)
    except OSError as error:
        problem = f"{error.filename or folder} cannot be written: {cause(error)}"
        raise InputError(f"{problem}. No table was changed.") from error
    return {path: len(rows) - 1 for path, rows in tables.items()}
