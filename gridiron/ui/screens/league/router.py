"""An open league in the window: what its screens can do to it, and the ways between them."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from gridiron.engine.matchup import Ratings
from gridiron.errors import InputError
from gridiron.league import League, LeagueGame, SeasonPhase
from gridiron.league.newspaper import Issue, latest_issue
from gridiron.teams import Team
from gridiron.ui.backend.keys import Key
from gridiron.ui.kit.dialog import Answer, Dialog
from gridiron.ui.kit.screen import Screen
from gridiron.ui.organizer import Organizer
from gridiron.ui.screens.game_wording import standing_text
from gridiron.ui.screens.league.box_score import BoxScoreScreen
from gridiron.ui.screens.league.champion import ChampionScreen
from gridiron.ui.screens.league.hub import HubScreen
from gridiron.ui.screens.league.moves import MovesScreen
from gridiron.ui.screens.league.offseason import OffseasonScreen
from gridiron.ui.screens.league.preview import PreviewScreen
from gridiron.ui.screens.league.running import RunningScreen
from gridiron.ui.screens.league.snapshot import Snapshot
from gridiron.ui.screens.teams.picker import TeamPicker
from gridiron.ui.screens.teams.profile import TeamScreen

if TYPE_CHECKING:
    from gridiron.ui.app import App

TROUBLE = "The league could not go on"


class Office:
    """Making one may raise InputError. After that, any trouble is told in a dialog."""

    def __init__(self, app: "App", league: League) -> None:
        self.app, self.league = app, league
        try:
            self.now = Snapshot(league)
        except InputError:
            league.close()
            raise
        self.issue: Issue | None = None
        # How the game in progress stands.
        self.begun_text = ""
        self.hub = HubScreen(self)

    def _attempt(self, action: Callable[[], object]) -> None:
        try:
            action()
        except InputError as error:
            self.app.tell(TROUBLE, str(error))

    def show_hub(self) -> None:
        """Show the league as its file now has it, and crown any new champion."""
        self.app.stack.show(self.hub)
        self._attempt(self._catch_up)

    def _catch_up(self) -> None:
        before, self.now = self.now.status, Snapshot(self.league)
        if self.now.status != before:
            self.hub.move_on(before)
            if self.now.status.phase == SeasonPhase.OFFSEASON:
                self.celebrate()
        self.issue = latest_issue(self.league)
        if begun := self.now.begun:
            # Its save may be damaged, and then it is no longer in progress.
            self.now.begun = None
            self.begun_text = standing_text(self.league.start_game(begun.id))
            self.now.begun = begun

    def change(self, action: Callable[[], object]) -> bool:
        """Write to the league, and say whether it worked."""
        try:
            action()
        except InputError as error:
            self.report(error)
            return False
        return True

    def report(self, error: InputError) -> None:
        """Say what went wrong, over the league as it stands, which another copy may have moved."""
        self.app.stack.show(self.hub)
        with suppress(InputError):
            self._catch_up()
        self.app.tell(TROUBLE, str(error))

    def leave(self) -> None:
        self.league.close()
        self.app.show_leagues()

    def play(self, game: LeagueGame, team: str | None = None) -> None:
        def kick_off() -> None:
            match = self.league.start_game(game.id, team)
            self.app.play(match, not match.begun, Organizer(self.league.keep, self.show_hub))

        self.change(kick_off)

    def simulate(self, games: Callable[[LeagueGame], bool], count: int, warning: str = "") -> None:
        """Simulate, week by week, the `count` unplayed games that are wanted."""
        if self.now.begun and games(self.now.begun):
            warning = f"A bot will finish the game in progress: {self.begun_text}\n{warning}"
        run = RunningScreen(self, games, count).start
        if warning:
            answers = Answer("Not now", Key.ESCAPE), Answer("Simulate", Key.Y, run)
            self.app.stack.push(Dialog(self.app.stack, "Simulate?", warning.strip(), answers))
        else:
            run()

    def simulate_game(self, game: LeagueGame) -> None:
        self.simulate(lambda each: each.id == game.id, 1)

    def simulate_through(self, week: int) -> None:
        """Simulate to the end of a week, asking first if that takes in games of the player's."""
        now = self.now
        own = [game for game in now.own_games if not game.over and game.week <= week]
        warning = ""
        if own and week > now.status.week:
            yours = f"{len(own)} of your games" if len(own) > 1 else "your next game"
            if now.status.phase == SeasonPhase.PLAYOFFS:
                yours = "all your playoff games"
            warning = f"The CPU will play {yours} for you. You can stop it at any moment."
        self.simulate(lambda game: game.week <= week, now.games_left(week), warning)

    def start_season(self, spend: bool = False) -> None:
        if self.change(partial(self.league.finish_offseason, spend)):
            ended = self.now.status.season
            self.show_hub()
            self._push(lambda: MovesScreen(self, ended))

    def choose_team(self) -> None:
        def take_over(team: Team) -> None:
            if self.change(partial(self.league.take_over, team.id)):
                self.show_hub()

        teams = tuple(self.now.teams.values())
        picker = TeamPicker(self.app, teams, teams[0].id, take_over, title="Take over a team")
        self.app.stack.push(picker)

    def _push(self, screen: Callable[[], Screen]) -> None:
        self._attempt(lambda: self.app.stack.push(screen()))

    def celebrate(self) -> None:
        self._push(lambda: ChampionScreen(self))

    def show_game(self, game: LeagueGame) -> None:
        if game.over:
            self._push(lambda: BoxScoreScreen(self.app, self.league, game))
        else:
            self._push(lambda: PreviewScreen(self, game))

    def show_team(self, team: str, ratings: Ratings | None = None) -> None:
        """Show a team, with other `ratings` than the season's if they are given."""
        teams = tuple(
            replace(each, ratings=ratings) if ratings and each.id == team else each
            for each in self.now.teams.values()
        )
        self._push(lambda: TeamScreen(self.app, teams, team, self.league.rules))

    def show_offseason(self) -> None:
        self._push(lambda: OffseasonScreen(self))

    def show_newspaper(self) -> None:
        from gridiron.ui.screens.league.history.newspaper import NewspaperScreen

        self._push(lambda: NewspaperScreen(self.app, self.league))

    def show_museum(self) -> None:
        from gridiron.ui.screens.league.history.museum import MuseumScreen

        self._push(lambda: MuseumScreen(self.app, self.league))
