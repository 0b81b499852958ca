"""Finished games, each as one of its teams saw it."""

from collections.abc import Iterable
from typing import NamedTuple

from gridiron.league.league import League
from gridiron.league.model import Record
from gridiron.league.queries import queries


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
    where = "WHERE season = ?1 AND (?2 IS NULL OR team = ?2) ORDER BY week, game"
    return _team_games(league, where, season, team)


def meetings(league: League, team: str, opponent: str) -> list[TeamGame]:
    """Every game between two teams, from the latest."""
    where = "WHERE team = ? AND opponent = ? ORDER BY season DESC, week DESC"
    return _team_games(league, where, team, opponent)


def run_before(league: League, team_game: TeamGame) -> int:
    """The earlier meetings in a row that the team had won, or had lost if below zero."""
    sql = queries("museum")["run_before"]
    return int(league.query(sql, (team_game.team, team_game.opponent, team_game.game))[0][0])


def replays(league: League, team: str) -> list[TeamGame]:
    """A team's games in which the player held the cards, for or against it, from the latest."""
    where = "WHERE team = ? AND played_by IS NOT NULL ORDER BY season DESC, week DESC"
    return _team_games(league, where, team)


def week_figures(league: League, season: int, week: int) -> dict[str, Figures]:
    """The figures of each team that has played in a week."""
    sql = queries("museum")["week_figures"]
    return {
        team: Figures(tuple(map(int, line.split())), *rest)
        for team, line, *rest in league.query(sql, (season, week))
    }


def averages(league: League, season: int, week: int) -> Averages:
    """Of a season's games up to the end of a week."""
    return Averages._make(league.query(queries("museum")["averages"], (season, week))[0])


def _team_games(league: League, where: str, *values: object) -> list[TeamGame]:
    return list(map(TeamGame._make, league.query(queries("museum")["team_games"] + where, values)))
