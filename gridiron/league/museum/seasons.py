"""Each team's seasons, and what they add up to."""

from typing import NamedTuple

from gridiron.engine.matchup import Ratings
from gridiron.league.league import League
from gridiron.league.model import LAST_WEEK, RATINGS, Record, Round
from gridiron.league.queries import queries


class TeamSeason(NamedTuple):
    """The record and the points are the regular season's, as far as it has gone."""

    season: int
    team: str
    record: Record
    points_for: int
    points_against: int
    ratings: Ratings
    # Its place in its conference, and the last round that it played in, once those are known.
    rank: int | None
    reached: Round | None
    # The team that won the season's title, if one has yet.
    champion: str | None
    # Whether it is in playoffs that are under way, and has not lost.
    alive: bool = False

    @property
    def overall(self) -> float:
        return float(sum(getattr(self.ratings, name) for name in RATINGS) / len(RATINGS))

    @property
    def won_title(self) -> bool:
        return self.champion == self.team

    @property
    def won_conference(self) -> bool:
        return self.reached == Round.CHAMPIONSHIP

    @property
    def made_playoffs(self) -> bool:
        return self.reached not in (None, Round.REGULAR)


class Career(NamedTuple):
    """A team's finished regular seasons, and the playoffs that followed them."""

    team: str
    record: Record
    points_for: int
    points_against: int
    playoffs: int
    finals: int
    titles: int
    last_title: int | None


class Rival(NamedTuple):
    """A team's games against one opponent, playoffs included."""

    opponent: str
    record: Record
    playoff_record: Record
    points_for: int
    points_against: int


class Final(NamedTuple):
    season: int
    game: int
    champion: str
    runner_up: str
    points: int
    allowed: int


def team_seasons(league: League, team: str) -> list[TeamSeason]:
    """From the first."""
    return _seasons(league, "WHERE team = ? ORDER BY season", team)


def season_teams(league: League, season: int) -> dict[str, TeamSeason]:
    return {each.team: each for each in _seasons(league, "WHERE season = ?", season)}


def _seasons(league: League, where: str, value: object) -> list[TeamSeason]:
    sql, found = queries("museum"), []
    for row in league.query(sql["team_seasons"] + where, (value,)):
        season, team, *totals, rank, reached, champion = row[: -len(RATINGS)]
        if rank is None:
            totals = list(map(int, league.query(sql["season_so_far"], (season, team))[0]))
        *record, scored, allowed = totals
        ratings, last = Ratings(*row[-len(RATINGS) :]), reached and Round(reached)
        it = TeamSeason(
            season, team, Record(*record), scored, allowed, ratings, rank, last, champion
        )
        if it.made_playoffs and champion is None:
            it = it._replace(alive=not league.query(sql["knocked_out"], (season, team)))
        found.append(it)
    return found


def careers(league: League) -> list[Career]:
    """The all-time table: by titles, then by the share of games won."""
    table = []
    for team, *totals, last in league.query(queries("museum")["careers"]):
        wins, losses, ties, scored, allowed, playoffs, finals, titles = map(int, totals)
        record = Record(wins, losses, ties)
        table.append(Career(team, record, scored, allowed, playoffs, finals, titles, last))
    return sorted(table, key=lambda career: (-career.titles, -career.record.share))


def rivals(league: League, team: str) -> list[Rival]:
    """Every opponent, from the one that the team has done best against."""
    others = (other for other in league.conference_of if other != team)
    met = {other: Rival(other, Record(), Record(), 0, 0) for other in others}
    for other, *totals in league.query(queries("museum")["rivals"], (team,)):
        wins, losses, ties, won, lost, scored, allowed = map(int, totals)
        met[other] = Rival(other, Record(wins, losses, ties), Record(won, lost), scored, allowed)
    return sorted(met.values(), key=lambda rival: (not rival.record.games, -rival.record.share))


def finals(league: League) -> list[Final]:
    """Every championship game, from the first."""
    return list(map(Final._make, league.query(queries("museum")["finals"], (LAST_WEEK,))))
