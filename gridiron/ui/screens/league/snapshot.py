"""A league's current season, read once so that no frame has to touch the file."""

from gridiron.league import LAST_WEEK, WEEKS, League, LeagueGame, SeasonPhase, Standing
from gridiron.story.terms import ordinal
from gridiron.teams import Team


class Snapshot:
    def __init__(self, league: League) -> None:
        with league.file.reading():
            league.refresh()
            self.status = league.status()
            self.teams = {team.id: team for team in league.teams()}
            self.games = league.games()
            self.tables = {name: league.standings(name) for name in league.conferences}
            self.begun = league.in_progress()
        self.player = league.player
        self.standing: dict[str, Standing] = {
            row.team: row for table in self.tables.values() for row in table
        }

    @property
    def team(self) -> Team | None:
        return self.teams[self.player] if self.player else None

    @property
    def champion(self) -> Team | None:
        winner = self.games[-1].winner
        return self.teams[winner] if winner and self.status.phase == SeasonPhase.OFFSEASON else None

    @property
    def own_games(self) -> list[LeagueGame]:
        return [game for game in self.games if self.player in game.teams]

    @property
    def own_game(self) -> LeagueGame | None:
        """The player's game of this week, played or not."""
        return next((game for game in self.own_games if game.week == self.status.week), None)

    def week(self, week: int) -> list[LeagueGame]:
        return [game for game in self.games if game.week == week]

    def games_left(self, through: int) -> int:
        """The games to play by the end of a week, with those of playoff rounds not yet set."""
        unset = range(max(WEEKS, self.games[-1].week) + 1, through + 1)
        listed = sum(not game.over and game.week <= through for game in self.games)
        return listed + sum(1 << (LAST_WEEK - week) for week in unset)

    def record_text(self, team: str) -> str:
        """Such as "5-2, 1st in the East"."""
        row, conference = self.standing[team], self.teams[team].conference
        if not row.record.games:
            return f"{row.record}, {conference} conference"
        return f"{row.record}, {ordinal(row.rank)} in the {conference}"
