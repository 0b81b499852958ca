"""An open league as its screens see it: what they can read, and what they can ask for."""

from collections.abc import Callable
from typing import Protocol

from gridiron.errors import InputError
from gridiron.league.league import League
from gridiron.league.model import LAST_WEEK, WEEKS, LeagueGame, Offseason, SeasonPhase, Standing
from gridiron.league.newspaper.issue import Issue
from gridiron.league.stars.model import Contract
from gridiron.story.terms import ordinal
from gridiron.teams.team import Team
from gridiron.ui.screens.navigator import Navigator
from gridiron.ui.sound.speaker import Speaker


class Snapshot:
    """The current season, read once so that no frame has to touch the file."""

    def __init__(self, league: League) -> None:
        with league.file.reading():
            league.refresh()
            self.status = league.status()
            self.teams = {team.id: team for team in league.teams()}
            self.games = league.games()
            self.tables = {name: league.standings(name) for name in league.conferences}
            self.begun = league.in_progress()
            self.contracts = league.contracts(self.status.season)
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

    def stars_of(self, team: str) -> list[Contract]:
        return [contract for contract in self.contracts if contract.team == team]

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


class Franchise(Protocol):
    """What a league's screen is given. `FranchiseRouter` is the real one."""

    nav: Navigator
    speaker: Speaker
    league: League
    now: Snapshot
    # The latest newspaper, and how the game in progress stands.
    issue: Issue | None
    begun_text: str

    def change(self, action: Callable[[], object]) -> bool:
        """Write to the league, and say whether it worked."""

    def report(self, error: InputError) -> None:
        """Say what went wrong, over the league as it stands, which another copy may have moved."""

    def simulate_through(self, week: int) -> None:
        """Simulate to the end of a week, asking first if that takes in games of the player's."""

    def show_hub(self) -> None:
        """Show the league as its file now has it, and celebrate any new champion."""

    def show_team(self, team: str, offseason: Offseason | None = None) -> None:
        """Show a team: as its `offseason` has left it so far, if that is given."""

    def show_star(self, contract: Contract) -> None: ...
    def play(self, game: LeagueGame, team: str | None = None) -> None: ...
    def simulate_game(self, game: LeagueGame) -> None: ...
    def start_season(self, spend: bool = False) -> None: ...
    def choose_team(self) -> None: ...
    def celebrate(self) -> None: ...
    def show_game(self, game: LeagueGame) -> None: ...
    def show_offseason(self) -> None: ...
    def show_newspaper(self) -> None: ...
    def show_museum(self) -> None: ...
    def leave(self) -> None: ...
