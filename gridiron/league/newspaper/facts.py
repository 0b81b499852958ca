"""What the paper knows when a week's games are over. Nothing here looks at a later result."""

from functools import cached_property

from gridiron.league.league import League
from gridiron.league.model import LAST_WEEK, WEEKS, LeagueGame, Record, Standing
from gridiron.league.museum.seasons import Final, finals
from gridiron.league.museum.team_games import (
    Averages,
    TeamGame,
    averages,
    record_of,
    season_games,
    week_figures,
)
from gridiron.league.newspaper.clinching import Fate, fates
from gridiron.league.newspaper.news_item import NewsItem
from gridiron.league.standings import standings


class WeekFacts:
    """Week 0 is the eve of the season."""

    def __init__(self, league: League, season: int, week: int) -> None:
        self.league, self.season, self.week = league, season, week
        self.teams = {team.id: team for team in league.teams(season)}
        self.schedule = league.games(season)
        self.games = [game for game in self.schedule if game.week == week]
        self.coming = [game for game in self._known(week) if game.week == week + 1]
        self.figures = week_figures(league, season, week)
        # Each team's season so far.
        self.team_games: dict[str, list[TeamGame]] = {team: [] for team in self.teams}
        for team_game in season_games(league, season):
            if team_game.week <= week:
                self.team_games[team_game.team].append(team_game)
        self.tables = self._tables(week)

    def _known(self, week: int) -> list[LeagueGame]:
        """The schedule, with no result from after a week."""
        return [
            it if it.week <= week else LeagueGame(it.id, it.season, it.week, *it.teams, it.weather)
            for it in self.schedule
        ]

    def _tables(self, week: int) -> dict[str, list[Standing]]:
        league, games = self.league, self._known(week)
        return {
            conference: standings(games, league.conference_of, league.seed, conference)
            for conference in league.conferences
        }

    @cached_property
    def fates(self) -> dict[str, Fate]:
        return self._fates(self.week)

    @cached_property
    def last_fates(self) -> dict[str, Fate]:
        return self._fates(self.week - 1)

    def _fates(self, week: int) -> dict[str, Fate]:
        games, tables = self._known(week), self._tables(week).values()
        return {team: fate for table in tables for team, fate in fates(table, games).items()}

    @cached_property
    def usual(self) -> Averages:
        return averages(self.league, self.season, self.week)

    @cached_property
    def past_finals(self) -> list[Final]:
        return [final for final in finals(self.league) if final.season < self.season]

    @property
    def holder(self) -> str | None:
        """Last season's champion."""
        return self.past_finals[-1].champion if self.past_finals else None

    def title_years(self, team: str) -> list[int]:
        """The seasons in which a team has won the title, this one included once it has."""
        years = [final.season for final in self.past_finals if final.champion == team]
        won = self.week == LAST_WEEK and self.games[0].winner == team
        return years + [self.season] * won

    def record(self, team: str) -> Record:
        """In the regular season."""
        return record_of(self.team_games[team][:WEEKS])

    def about(self, team: str, other: str | None = None) -> NewsItem:
        """The blanks that any story of a team may use."""
        rival = None if other is None else self.teams[other]
        upcoming = [game.opponent(team) for game in self.coming if team in game.teams]
        return NewsItem.about(self.teams[team], self.season, rival).on(
            "",
            record=self.record(team),
            other_record=other and self.record(other),
            next=self.teams[upcoming[0]].name if upcoming else None,
        )
