"""What the paper knows when a week's games are over, and a piece of news made from that.

Nothing here looks at a later result.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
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
from gridiron.league.newspaper.patterns import topics
from gridiron.league.standings import standings
from gridiron.story.cast import surname
from gridiron.teams.team import Team


@dataclass(frozen=True, slots=True)
class NewsItem:
    """What is true of a `team`. A blank that would mislead is left out of `blanks`."""

    topic: str
    team: str
    blanks: Mapping[str, str]
    conditions: frozenset[str] = field(default_factory=frozenset)
    # What the size of the news, such as the length of a streak, adds to its topic's weight.
    extra: float = 0

    @classmethod
    def about(cls, team: Team, season: int, other: Team | None = None) -> "NewsItem":
        """An angle with no topic yet, from which to make others."""
        roster = team.cast().roster
        people = {
            "coach": team.coach.name,
            "passer": roster.quarterback,
            "runner": roster.runners[0],
            "receiver": roster.receivers[0],
            "defender": roster.defenders[0],
        }
        blanks = {"team": team.name, "city": team.city, "conference": team.conference}
        if other is not None:
            blanks |= {"other": other.name, "other_city": other.city}
            people["other_coach"] = other.coach.name
        names = {role: surname(name) for role, name in people.items()}
        return cls("", team.id, blanks | names | {"season": str(season)})

    @property
    def weight(self) -> float:
        return topics()[self.topic].weight + self.extra

    def on(self, topic: str, *conditions: str, extra: float = 0, **blanks: object) -> "NewsItem":
        """The same team's angle on a topic, with more conditions and blanks."""
        filled = {name: str(value) for name, value in blanks.items() if value is not None}
        return replace(
            self,
            topic=topic,
            blanks={**self.blanks, **filled},
            conditions=self.conditions | frozenset(filter(None, conditions)),
            extra=extra,
        )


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
