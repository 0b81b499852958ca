"""The league's types as rows of its tables, and back."""

import json
import sqlite3
from collections.abc import Iterable, Mapping
from typing import Any

from gridiron.engine.matchup import HIGHEST_RATING, LOWEST_RATING, Ratings, Weather
from gridiron.league.model import RATINGS, LeagueGame, RatingCard
from gridiron.match.box_score import Attempts, TeamStats, Yardage
from gridiron.rules import RuleSet

COUNTS = (
    "first_downs",
    "passing_yards",
    "interceptions",
    "fumbles_lost",
    "possession_seconds",
    "rouges",
)
# The statistics that take two columns.
YARDAGES = {
    "rushing": ("rushes", "rushing_yards"),
    "sacks": ("sacked", "sacked_yards"),
    "penalties": ("penalties", "penalty_yards"),
    "punts": ("punts", "punt_yards"),
}
TALLIES = {
    "passes": ("completions", "passes"),
    "third_downs": ("third_downs_made", "third_downs"),
    "fourth_downs": ("fourth_downs_made", "fourth_downs"),
    "field_goals": ("field_goals_made", "field_goals"),
    "extra_points": ("extra_points_made", "extra_points"),
}


def insert(db: sqlite3.Connection, table: str, rows: Iterable[Mapping[str, object]]) -> None:
    """Add rows that all have the same columns."""
    if rows := list(rows):
        columns, marks = ", ".join(rows[0]), ", ".join("?" * len(rows[0]))
        values = [tuple(row.values()) for row in rows]
        db.executemany(f"INSERT INTO {table} ({columns}) VALUES ({marks})", values)


def whole(value: object) -> int:
    """SQLite would hand back whatever a column was given."""
    if not isinstance(value, int):
        raise TypeError(f"{value!r} is not a whole number")
    return value


def rules_text(rules: RuleSet) -> str:
    return json.dumps({"name": rules.name, "difficulty": rules.difficulty, "values": rules.values})


def game_of(row: sqlite3.Row) -> LeagueGame:
    over = row["home_points"] is not None
    return LeagueGame(
        id=row["id"],
        season=whole(row["season"]),
        week=whole(row["week"]),
        home=row["home"],
        away=row["away"],
        weather=Weather[str(row["weather"]).upper()],
        score=(whole(row["home_points"]), whole(row["away_points"])) if over else None,
        winner=row["winner"],
        overtime=bool(row["overtime"]),
        played_by=row["played_by"],
    )


def ratings_of(row: sqlite3.Row) -> Ratings:
    if not all(LOWEST_RATING <= row[name] <= HIGHEST_RATING for name in RATINGS):
        raise ValueError("a rating is out of range")
    return Ratings(*(whole(row[name]) for name in RATINGS))


def card_of(row: sqlite3.Row) -> RatingCard:
    cost, gain, odds = whole(row["cost"]), whole(row["gain"]), float(row["bust_odds"])
    gained = None if row["gained"] is None else whole(row["gained"])
    rating = RATINGS[RATINGS.index(row["rating"])]
    return RatingCard(row["id"], rating, str(row["title"]), cost, gain, odds, gained)


def stats_columns(stats: TeamStats) -> dict[str, object]:
    columns: dict[str, object] = {name: getattr(stats, name) for name in COUNTS}
    for name, (count, yards) in YARDAGES.items():
        columns[count], columns[yards] = getattr(stats, name).count, getattr(stats, name).yards
    for name, (made, tried) in TALLIES.items():
        columns[made], columns[tried] = getattr(stats, name).made, getattr(stats, name).tried
    line = " ".join(map(str, stats.line))
    return {**columns, "line": line, "total_yards": stats.total_yards, "turnovers": stats.turnovers}


def stats_of(row: sqlite3.Row) -> TeamStats:
    stored = dict(row)
    if stored["extra_points"] is None:
        stored |= {"extra_points_made": 0, "extra_points": 0}
    values: dict[str, Any] = {name: whole(stored[name]) for name in COUNTS}
    for kind, pairs in ((Yardage, YARDAGES), (Attempts, TALLIES)):
        values |= {name: kind(whole(stored[a]), whole(stored[b])) for name, (a, b) in pairs.items()}
    return TeamStats(line=[int(points) for points in row["line"].split()], **values)
