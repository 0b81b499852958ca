"""The record book: the best and worst games, seasons and streaks, of a team or of the league."""

import heapq
import re
from collections import defaultdict
from collections.abc import Iterator
from enum import Enum
from functools import cached_property
from sqlite3 import Row
from typing import NamedTuple

from gridiron.league.league import League

LISTED = 10


class RecordSpan(Enum):
    GAME = "in a game"
    SEASON = "in a season"
    STREAK = ""


class Category(NamedTuple):
    """`figure` and `only` are SQL. For a streak, `figure` names the run in `RecordBook`."""

    span: RecordSpan
    title: str
    figure: str
    only: str = "1"
    least: bool = False


class RecordEntry(NamedTuple):
    """A figure in the book. A streak ran from `since` to `season`, and a game has the rest."""

    figure: int
    team: str
    season: int
    since: int | None = None
    week: int | None = None
    game: int | None = None
    opponent: str | None = None
    score: tuple[int, int] | None = None
    # Whether a streak is still going.
    alive: bool = False


# The records that the newspaper watches.
WATCHED = {
    "points": Category(RecordSpan.GAME, "Most points", "points"),
    "margin": Category(RecordSpan.GAME, "Biggest win", "points - allowed", "points > allowed"),
    "deficit": Category(
        RecordSpan.GAME, "Biggest comeback", "deficit", "points > allowed AND deficit > 0"
    ),
    "rushing": Category(RecordSpan.GAME, "Most rushing yards", "rushing_yards"),
    "passing": Category(RecordSpan.GAME, "Most passing yards", "passing_yards"),
}
CATEGORIES = (
    *WATCHED.values(),
    Category(RecordSpan.GAME, "Most total yards", "total_yards"),
    Category(RecordSpan.GAME, "Most points in a loss", "points", "points < allowed"),
    Category(RecordSpan.GAME, "Worst loss", "allowed - points", "points < allowed"),
    Category(RecordSpan.SEASON, "Most wins", "wins"),
    Category(RecordSpan.SEASON, "Most losses", "losses"),
    Category(RecordSpan.SEASON, "Most points scored", "points_for"),
    Category(RecordSpan.SEASON, "Fewest points allowed", "points_against", least=True),
    Category(RecordSpan.SEASON, "Best point difference", "points_for - points_against"),
    Category(RecordSpan.STREAK, "Wins in a row", "wins"),
    Category(RecordSpan.STREAK, "Losses in a row", "losses"),
    Category(RecordSpan.STREAK, "Playoff seasons in a row", "playoffs"),
    Category(RecordSpan.STREAK, "Seasons without a title", "droughts"),
)


class RecordBook:
    """One team's records or, with no team, the league's. Of equal marks, the first set leads."""

    def __init__(self, league: League, team: str | None = None) -> None:
        self.league, self.team = league, team
        self._whose = "1" if team is None else "team = :team"
        self._marks: dict[Category, list[RecordEntry]] = {}

    def marks(self, category: Category) -> list[RecordEntry]:
        """The best ten."""
        if category not in self._marks:
            read = {
                RecordSpan.GAME: self._games,
                RecordSpan.SEASON: self._seasons,
                RecordSpan.STREAK: self._streaks,
            }
            self._marks[category] = read[category.span](category)
        return self._marks[category]

    def _games(self, category: Category) -> list[RecordEntry]:
        sql = f"""
        SELECT figure, team, season, week, game, opponent, points, allowed FROM (
            SELECT {category.figure} AS figure, team, game, opponent, points, allowed FROM sides
            WHERE {self._whose} AND {category.only} ORDER BY figure DESC, game LIMIT {LISTED}
        ) JOIN games ON games.id = game ORDER BY figure DESC, game
        """
        return [
            RecordEntry(figure, team, season, None, week, game, opponent, (points, allowed))
            for figure, team, season, week, game, opponent, points, allowed in self._rows(sql)
        ]

    def _seasons(self, category: Category) -> list[RecordEntry]:
        sql = f"""
        SELECT {category.figure} AS figure, team, season FROM team_seasons
        WHERE {self._whose} AND wins IS NOT NULL
        ORDER BY figure {"ASC" if category.least else "DESC"}, season LIMIT {LISTED}
        """
        return [RecordEntry(*row) for row in self._rows(sql)]

    def _streaks(self, category: Category) -> list[RecordEntry]:
        by_game = category.figure in ("wins", "losses")
        runs = _runs(self._results if by_game else self._years, _LETTERS[category.figure])
        return heapq.nsmallest(LISTED, runs, key=lambda mark: (-mark.figure, mark.season))

    def _rows(self, sql: str) -> list[Row]:
        return self.league.query(sql, {"team": self.team})

    @cached_property
    def _results(self) -> "_Trails":
        """Each team's games in order, playoffs included."""
        whose = "1" if self.team is None else ":team IN (home, away)"
        sql = f"""
        SELECT season, home, away, winner FROM games
        WHERE {whose} AND home_points IS NOT NULL ORDER BY season, week
        """
        trails: _Trails = defaultdict(lambda: ([], []))
        for season, home, away, winner in self._rows(sql):
            for team in (home, away) if self.team is None else (self.team,):
                letters, seasons = trails[team]
                letters.append("W" if winner == team else "L" if winner else "T")
                seasons.append(season)
        return trails

    @cached_property
    def _years(self) -> "_Trails":
        """Each team's finished seasons in order: champion, in the playoffs, or out of them."""
        sql = f"""
        SELECT team, season,
            CASE WHEN champion = team THEN 'C' WHEN reached = 'regular' THEN 'O' ELSE 'P' END
        FROM team_seasons JOIN seasons USING (season)
        WHERE {self._whose} AND champion IS NOT NULL ORDER BY season
        """
        trails: _Trails = defaultdict(lambda: ([], []))
        for team, season, letter in self._rows(sql):
            trails[team][0].append(letter)
            trails[team][1].append(season)
        return trails


# For each team, a letter for each result, and the season of each.
_Trails = dict[str, tuple[list[str], list[int]]]
_LETTERS = {"wins": "W", "losses": "L", "playoffs": "CP", "droughts": "OP"}


def _runs(trails: _Trails, wanted: str) -> Iterator[RecordEntry]:
    for team, (letters, seasons) in trails.items():
        spans = (run.span() for run in re.finditer(f"[{wanted}]+", "".join(letters)))
        for start, end in heapq.nlargest(LISTED, spans, key=lambda span: span[1] - span[0]):
            alive = end == len(letters)
            yield RecordEntry(end - start, team, seasons[end - 1], seasons[start], alive=alive)


def beaten(
    league: League, category: Category, figure: int, before: int, team: str | None = None
) -> int | None:
    """The best mark `before` a game, of a team or of any, if `figure` is better than it."""
    whose = "1" if team is None else "team = :team"
    games = f"FROM sides WHERE {whose} AND game < :before AND {category.only}"
    # Most figures have been matched many times, and the search stops at the first.
    sql = f"""
    SELECT CASE WHEN NOT EXISTS (SELECT 1 {games} AND {category.figure} >= :figure)
    THEN (SELECT max({category.figure}) {games}) END
    """
    old: int | None = league.query(sql, {"team": team, "before": before, "figure": figure})[0][0]
    return old


def season_records(league: League, before: int) -> tuple[int | None, int | None]:
    """The most points scored and the fewest allowed, in any season before one."""
    sql = "SELECT max(points_for), min(points_against) FROM team_seasons WHERE season < ?"
    most, fewest = league.query(sql, (before,))[0]
    return most, fewest
