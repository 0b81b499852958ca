"""The ways between an open league's screens. It is the only module that knows them all."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial

from gridiron.errors import InputError
from gridiron.league.league import League
from gridiron.league.model import LeagueGame, Offseason, SeasonPhase
from gridiron.league.newspaper.issue import Issue, latest_issue
from gridiron.league.stars.model import Contract
from gridiron.teams.team import Team
from gridiron.ui.backend.keys import Key
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.dialog import Answer
from gridiron.ui.kit.screen import Screen
from gridiron.ui.kit.theme import GAP
from gridiron.ui.kit.widgets import Widget
from gridiron.ui.saved_games import Competition
from gridiron.ui.screens.league.box_score import BoxScoreScreen
from gridiron.ui.screens.league.franchise import Snapshot
from gridiron.ui.screens.league.hub import HubScreen
from gridiron.ui.screens.league.matchup import PreviewScreen
from gridiron.ui.screens.league.offseason import OffseasonScreen
from gridiron.ui.screens.league.running import RunningScreen
from gridiron.ui.screens.league.season_end import ChampionScreen, MovesScreen
from gridiron.ui.screens.league.star_cards import star_tiles
from gridiron.ui.screens.league.star_screen import StarScreen
from gridiron.ui.screens.navigator import Navigator
from gridiron.ui.screens.teams.picker import TeamPicker
from gridiron.ui.screens.teams.profile import TeamScreen
from gridiron.ui.screens.wording import standing_text
from gridiron.ui.sound.speaker import Speaker

TROUBLE = "The league could not go on"


class FranchiseRouter:
    """The real `Franchise`. Making one may raise InputError, and later trouble is a dialog."""

    def __init__(self, nav: Navigator, speaker: Speaker, league: League) -> None:
        self.nav, self.speaker, self.league = nav, speaker, league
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
            self.nav.tell(TROUBLE, str(error))

    def show_hub(self) -> None:
        self.nav.stack.show(self.hub)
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
        try:
            action()
        except InputError as error:
            self.report(error)
            return False
        return True

    def report(self, error: InputError) -> None:
        self.nav.stack.show(self.hub)
        with suppress(InputError):
            self._catch_up()
        self.nav.tell(TROUBLE, str(error))

    def leave(self) -> None:
        self.league.close()
        self.nav.show_leagues()

    def play(self, game: LeagueGame, team: str | None = None) -> None:
        def kick_off() -> None:
            match = self.league.start_game(game.id, team)
            self.nav.play(match, not match.begun, Competition(self.league.keep, self.show_hub))

        self.change(kick_off)

    def simulate(self, games: Callable[[LeagueGame], bool], count: int, warning: str = "") -> None:
        """Simulate, week by week, the `count` unplayed games that are wanted."""
        if self.now.begun and games(self.now.begun):
            warning = f"A bot will finish the game in progress: {self.begun_text}\n{warning}"
        run = RunningScreen(self, games, count).start
        if warning:
            answers = Answer("Not now", Key.ESCAPE), Answer("Simulate", Key.Y, run)
            self.nav.tell("Simulate?", warning.strip(), answers)
        else:
            run()

    def simulate_game(self, game: LeagueGame) -> None:
        self.simulate(lambda each: each.id == game.id, 1)

    def simulate_through(self, week: int) -> None:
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
        picker = TeamPicker(self.nav, teams, teams[0].id, take_over, title="Take over a team")
        self.nav.stack.push(picker)

    def _push(self, screen: Callable[[], Screen]) -> None:
        self._attempt(lambda: self.nav.stack.push(screen()))

    def celebrate(self) -> None:
        self._push(lambda: ChampionScreen(self))

    def show_game(self, game: LeagueGame) -> None:
        if game.over:
            self._push(lambda: BoxScoreScreen(self.nav, self.league, game))
        else:
            self._push(lambda: PreviewScreen(self, game))

    def show_team(self, team: str, offseason: Offseason | None = None) -> None:
        now = self.now
        teams = dict(now.teams)
        stars = {key: (now.stars_of(key), now.status.season) for key in teams}
        if offseason:
            teams[team] = replace(teams[team], ratings=offseason.ratings)
            stars[team] = list(offseason.stars), offseason.season + 1

        def tiles(shown: Team, box: Box) -> list[Widget]:
            contracts, season = stars[shown.id]
            rows = box.rows(max(2, len(contracts)), GAP)
            return star_tiles(contracts, season, shown.colours, rows, self.show_star)

        rules = self.league.rules
        self._push(lambda: TeamScreen(self.nav, [*teams.values()], team, rules, stars=tiles))

    def show_star(self, contract: Contract) -> None:
        self._push(
            lambda: StarScreen(self.nav, self.league, contract.star, contract.team, contract)
        )

    def show_offseason(self) -> None:
        self._push(lambda: OffseasonScreen(self))

    def show_newspaper(self) -> None:
        from gridiron.ui.screens.league.history.newspaper import NewspaperScreen

        self._push(lambda: NewspaperScreen(self.nav, self.league))

    def show_museum(self) -> None:
        from gridiron.ui.screens.league.history.museum import MuseumScreen

        self._push(lambda: MuseumScreen(self.nav, self.league))
