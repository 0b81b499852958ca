"""Finished games, each as one of its teams saw it."""

from collections.abc import Iterable
from sqlite3 import Row
from typing import NamedTuple

from gridiron.league.league import League
from gridiron.league.model import Record

_SELECT = """
SELECT game, season, week, team, opponent, team = home, points, allowed,
    coalesce((winner = team) - (winner = opponent), 0), overtime, weather, played_by IS NOT NULL
FROM sides JOIN games ON games.id = game
"""


class TeamGame(NamedTuple):
    game: int
    season: int
    week: int
    team: str
    opponent: str
    at_home: bool
    points: int
    allowed: int
    # 1 for a win, -1 for a loss and 0 for a tie. A playoff game has a winner even if it is level.
    result: int
    overtime: bool
    weather: str
    has_replay: bool


class Figures(NamedTuple):
    """What a team did in a game. `deficit` is the most that it trailed by."""

    line: tuple[int, ...]
    rushing: int
    passing: int
    yards: int
    turnovers: int
    deficit: int


class Averages(NamedTuple):
    """A team's average game. The margin is the winner's."""

    points: float
    margin: float
    rushing: float
    passing: float
    turnovers: float


def record_of(team_games: Iterable[TeamGame]) -> Record:
    results = [team_game.result for team_game in team_games]
    return Record(results.count(1), results.count(-1), results.count(0))


def season_games(league: League, season: int, team: str | None = None) -> list[TeamGame]:
    """A team's games in a season, or those of every team, from the first."""
    sql = f"{_SELECT} WHERE season = ?1 AND (?2 IS NULL OR team = ?2) ORDER BY week, game"
    return _team_games(league.query(sql, (season, team)))


def meetings(league: League, team: str, opponent: str) -> list[TeamGame]:
    """Every game between two teams, from the latest."""
    sql = f"{_SELECT} WHERE team = ? AND opponent = ? ORDER BY season DESC, week DESC"
    return _team_games(league.query(sql, (team, opponent)))


def run_before(league: League, team_game: TeamGame) -> int:
    """The earlier meetings in a row that the team had won, or had lost if below zero."""
    meetings = "FROM sides JOIN games ON id = game WHERE team = ?1 AND opponent = ?2 AND game < ?3"
    sql = f"""
    WITH last AS (SELECT winner AS holder {meetings} ORDER BY game DESC LIMIT 1)
    SELECT total(winner = ?1) - total(winner = ?2) {meetings} AND game > coalesce(
        (SELECT game {meetings} AND winner IS NOT (SELECT holder FROM last)
        ORDER BY game DESC LIMIT 1), 0)
    """
    return int(league.query(sql, (team_game.team, team_game.opponent, team_game.game))[0][0])


def replays(league: League, team: str) -> list[TeamGame]:
    """A team's games in which the player held the cards, for or against it, from the latest."""
    sql = f"{_SELECT} WHERE team = ? AND played_by IS NOT NULL ORDER BY season DESC, week DESC"
    return _team_games(league.query(sql, (team,)))


def week_figures(league: League, season: int, week: int) -> dict[str, Figures]:
    """The figures of each team that has played in a week."""
    sql = """
    SELECT team, line, rushing_yards, passing_yards, total_yards, turnovers, deficit
    FROM games JOIN sides ON games.id = game WHERE season = ? AND week = ?
    """
    return {
        team: Figures(tuple(map(int, line.split())), *rest)
        for team, line, *rest in league.query(sql, (season, week))
    }


def averages(league: League, season: int, week: int) -> Averages:
    """Of a season's games up to the end of a week."""
    sql = """
    SELECT avg(points), avg(abs(points - allowed)), avg(rushing_yards), avg(passing_yards),
        avg(turnovers)
    FROM games JOIN sides ON games.id = game WHERE season = ? AND week <= ?
    """
    return Averages._make(league.query(sql, (season, week))[0])


def _team_games(rows: Iterable[Row]) -> list[TeamGame]:
    return list(map(TeamGame._make, rows))
