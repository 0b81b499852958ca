"""An open league in the window: what its screens can do to it, and the ways between them."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

import pygame

from gridiron.engine.matchup import Ratings
from gridiron.errors import InputError
from gridiron.league import League, LeagueGame, Phase
from gridiron.league.newspaper import Issue, latest_issue
from gridiron.teams import Team
from gridiron.ui.clubs.picker import TeamPicker
from gridiron.ui.clubs.profile import TeamScene
from gridiron.ui.franchise.boxscore import BoxScoreScene
from gridiron.ui.franchise.champion import ChampionScene
from gridiron.ui.franchise.hub import HubScene
from gridiron.ui.franchise.moves import MovesScene
from gridiron.ui.franchise.offseason import OffseasonScene
from gridiron.ui.franchise.preview import PreviewScene
from gridiron.ui.franchise.running import RunningScene
from gridiron.ui.franchise.snapshot import Snapshot
from gridiron.ui.kit.dialog import Answer, Dialog
from gridiron.ui.kit.scene import Scene
from gridiron.ui.organizer import Organizer
from gridiron.ui.scenes.common import standing_text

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
        self.hub = HubScene(self)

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
            if self.now.status.phase == Phase.OFFSEASON:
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
        run = RunningScene(self, games, count).start
        if warning:
            answers = Answer("Not now", pygame.K_ESCAPE), Answer("Simulate", pygame.K_y, run)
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
            if now.status.phase == Phase.PLAYOFFS:
                yours = "all your playoff games"
            warning = f"The CPU will play {yours} for you. You can stop it at any moment."
        self.simulate(lambda game: game.week <= week, now.games_left(week), warning)

    def start_season(self, spend: bool = False) -> None:
        if self.change(partial(self.league.finish_offseason, spend)):
            ended = self.now.status.season
            self.show_hub()
            self._push(lambda: MovesScene(self, ended))

    def choose_team(self) -> None:
        def take_over(team: Team) -> None:
            if self.change(partial(self.league.take_over, team.id)):
                self.show_hub()

        teams = tuple(self.now.teams.values())
        picker = TeamPicker(self.app, teams, teams[0].id, take_over, title="Take over a team")
        self.app.stack.push(picker)

    def _push(self, scene: Callable[[], Scene]) -> None:
        self._attempt(lambda: self.app.stack.push(scene()))

    def celebrate(self) -> None:
        self._push(lambda: ChampionScene(self))

    def show_game(self, game: LeagueGame) -> None:
        if game.over:
            self._push(lambda: BoxScoreScene(self.app, self.league, game))
        else:
            self._push(lambda: PreviewScene(self, game))

    def show_team(self, team: str, ratings: Ratings | None = None) -> None:
        """Show a team, with other `ratings` than the season's if they are given."""
        teams = tuple(
            replace(each, ratings=ratings) if ratings and each.id == team else each
            for each in self.now.teams.values()
        )
        self._push(lambda: TeamScene(self.app, teams, team, self.league.rules))

    def show_offseason(self) -> None:
        self._push(lambda: OffseasonScene(self))

    def show_newspaper(self) -> None:
        from gridiron.ui.history.newspaper import NewspaperScene

        self._push(lambda: NewspaperScene(self.app, self.league))

    def show_museum(self) -> None:
        from gridiron.ui.history.museum import MuseumScene

        self._push(lambda: MuseumScene(self.app, self.league))
