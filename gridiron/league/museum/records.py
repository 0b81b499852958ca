"""The record book: the best and worst games, seasons and streaks, of a team or of the league."""

import heapq
import re
from collections import defaultdict
from collections.abc import Iterator
from enum import Enum
from functools import cached_property
from sqlite3 import Row
from typing import NamedTuple

from gridiron.data import DATA
from gridiron.league.league import League
from gridiron.league.queries import queries
from gridiron.storage.yaml.reading import read_document

LISTED = 10


class RecordSpan(Enum):
    GAME = "in a game"
    SEASON = "in a season"
    STREAK = ""


class Category(NamedTuple):
    """An entry of data/sql/records.yaml, which says what each field means."""

    span: RecordSpan
    title: str
    figure: str
    only: str = "1"
    least: bool = False
    news: str = ""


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


CATEGORIES = tuple(
    Category(RecordSpan[span.upper()], **entry)
    for span, entries in read_document(DATA / "sql" / "records.yaml").data.items()
    for entry in entries
)
# The records that the newspaper watches.
WATCHED = {category.news: category for category in CATEGORIES if category.news}


class RecordBook:
    """One team's records or, with no team, the league's. Of equal marks, the first set leads."""

    def __init__(self, league: League, team: str | None = None) -> None:
        self.league, self.team = league, team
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
        sql = _sql("best_games", self.team, category)
        return [
            RecordEntry(figure, team, season, None, week, game, opponent, (points, allowed))
            for figure, team, season, week, game, opponent, points, allowed in self._rows(sql)
        ]

    def _seasons(self, category: Category) -> list[RecordEntry]:
        sql = _sql("best_seasons", self.team, category)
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
        trails: _Trails = defaultdict(lambda: ([], []))
        for team, season, letter in self._rows(_sql("years", self.team)):
            trails[team][0].append(letter)
            trails[team][1].append(season)
        return trails


# For each team, a letter for each result, and the season of each.
_Trails = dict[str, tuple[list[str], list[int]]]
_LETTERS = {"wins": "W", "losses": "L", "playoffs": "CP", "droughts": "OP"}


def _sql(name: str, team: str | None, category: Category = CATEGORIES[0]) -> str:
    whose = "1" if team is None else "team = :team"
    order = "ASC" if category.least else "DESC"
    return queries("museum")[name].format(
        whose=whose, order=order, listed=LISTED, **category._asdict()
    )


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
    sql = _sql("beaten", team, category)
    old: int | None = league.query(sql, {"team": team, "before": before, "figure": figure})[0][0]
    return old


def season_records(league: League, before: int) -> tuple[int | None, int | None]:
    """The most points scored and the fewest allowed, in any season before one."""
    sql = "SELECT max(points_for), min(points_against) FROM team_seasons WHERE season < ?"
    most, fewest = league.query(sql, (before,))[0]
    return most, fewest
