"""The top of the window: it makes the services, and hands each screen those that it needs.

This is the real `Navigator`, and the only module that knows every screen. It imports each when it
is first shown, so that the title opens at once.
"""

from collections.abc import Callable, Sequence
from functools import cached_property, partial
from typing import TYPE_CHECKING

from gridiron.errors import InputError
from gridiron.match.match import Match
from gridiron.match.results import GameResult
from gridiron.ui import workbar
from gridiron.ui.backend import abilities
from gridiron.ui.backend.display import wake
from gridiron.ui.backend.keys import Key
from gridiron.ui.kit.dialog import OK, Answer, Dialog
from gridiron.ui.kit.screen import Screen, Stack
from gridiron.ui.preferences import Preferences
from gridiron.ui.saved_games import Competition, SavedGames
from gridiron.ui.screens.editing import rescue_note
from gridiron.ui.screens.game.session import Session
from gridiron.ui.screens.menu.title import MAIN_RULES, TitleScreen
from gridiron.ui.screens.wording import standing_text
from gridiron.worker.client import Worker

# The rules load pydantic, which would delay the title.
if TYPE_CHECKING:
    from gridiron.drills.drill import Drill
    from gridiron.gauntlet.run import Run
    from gridiron.match.replay import Replay
    from gridiron.rules import RuleSet
    from gridiron.ui.screens.drills.progress import Progress
    from gridiron.ui.screens.gauntlet.router import Router
    from gridiron.ui.screens.review.queue import ReviewQueue

PROBLEMS_TOLD = 2


class App:
    """It opens at the title screen, or with a new `match`."""

    def __init__(
        self, stack: Stack, match: Match | None = None, worker: Worker | None = None
    ) -> None:
        self.stack = stack
        self.worker = worker or Worker(wake)
        workbar.attach(self.worker, stack)
        self.preferences = Preferences(stack)
        self.settings = self.preferences.settings
        stack.shortcuts[Key.F1] = self.show_help
        self.games = SavedGames(self.tell)
        self._gauntlet: Router | None = None
        problems = self.games.store.load()
        self.show_title()
        if match is not None:
            self.start(match, pregame=False)
        for problem in problems:
            self.tell("A saved game could not be opened", problem)
        self.preferences.report()
        if note := rescue_note():
            self.tell("Your unsaved changes were kept", note)

    @cached_property
    def review_queue(self) -> "ReviewQueue":
        from gridiron.ui.screens.review.queue import ReviewQueue

        return ReviewQueue(self.worker)

    @cached_property
    def drill_progress(self) -> "Progress":
        from gridiron.ui.screens.drills.progress import Progress

        return Progress(self.tell)

    @property
    def gauntlet(self) -> "Router":
        from gridiron.ui.screens.gauntlet.router import Router

        self._gauntlet = self._gauntlet or Router(self, self.preferences, self.games, self.worker)
        return self._gauntlet

    def show_gauntlet(self) -> None:
        self.gauntlet.open()

    def start_run(self, run: "Run") -> None:
        self.gauntlet.start(run)

    def open_code(self, text: str) -> None:
        """Play a game code or a run code, which may be in a link."""
        from gridiron.gauntlet.keeping.codes import found_in, is_run_code, run_from_code

        code = found_in(text) or text.rpartition("#")[2]
        try:
            if is_run_code(code):
                self.start_run(run_from_code(code))
            else:
                self.start(Match.from_code(code), pregame=False)
        except InputError as error:
            self.tell("This code cannot be played", str(error))

    def show_settings(self) -> None:
        from gridiron.ui.screens.menu.settings import SettingsScreen

        show_backup = self.show_backup if isinstance(self.stack.top, TitleScreen) else None
        self.stack.push(SettingsScreen(self.stack, self.preferences, show_backup))

    def show_backup(self) -> None:
        from gridiron.ui.screens.menu.backup import BackupScreen

        # An import may replace records that it has read. A run that is only in memory stays.
        if self._gauntlet and self._gauntlet.store.saving:
            self._gauntlet = None
        self.stack.show(BackupScreen(self, self.preferences, self.games))

    def show_help(self) -> None:
        from gridiron.ui.screens.learn.help import toggle_help

        if self._gauntlet and self._gauntlet.between_stages:
            self._gauntlet.show_help()
            return
        toggle_help(self.stack, MAIN_RULES if isinstance(self.stack.top, TitleScreen) else None)

    def show_drills(self) -> None:
        from gridiron.ui.screens.drills.ladder import LadderScreen

        self.drill_progress.read_ladder()
        self.stack.show(LadderScreen(self, self.drill_progress))
        self.drill_progress.load_stars()

    def show_drill(self, drill: "Drill") -> None:
        from gridiron.ui.screens.drills.briefing import BriefingScreen
        from gridiron.ui.screens.drills.screen import DrillScreen

        progress = self.drill_progress
        self.preferences.change("tutorial_seen", True)
        self.stack.show(
            DrillScreen(self, self.preferences, self.games, self.worker, progress, drill)
        )
        self.stack.push(BriefingScreen(self, progress, drill))

    def show_title(self) -> None:
        self.games.competition = None
        if self._gauntlet:
            self._gauntlet.store.release()
        self.stack.show(TitleScreen(self, self.settings, self.games))

    def show_setup(self) -> None:
        from gridiron.ui.screens.menu.setup import SetupScreen

        self.stack.show(screen := SetupScreen(self, self.settings))
        if problem := screen.lineup.problem:
            advice = "The file is kept, and the built-in teams are on offer."
            self.tell("Your teams could not be read", f"{problem.splitlines()[0]}\n{advice}")

    def show_leagues(self) -> None:
        from gridiron.ui.screens.league.leagues import LeaguesScreen

        self.stack.show(LeaguesScreen(self, self.preferences))

    def show_teams(self) -> None:
        from gridiron.ui.screens.teams.profile import TeamsScreen

        self.stack.push(TeamsScreen(self, self.settings))

    def show_editor(self) -> None:
        from gridiron.ui.screens.editor.screen import EditorStartScreen

        self.stack.show(EditorStartScreen(self, self.preferences, self.worker))

    def show_daily(self) -> None:
        from gridiron.ui.screens.menu.daily import DailyScreen

        self.stack.show(DailyScreen(self, self.games))

    def show_code_entry(self) -> None:
        from gridiron.ui.screens.menu.game_code import CodeScreen

        self.stack.show(CodeScreen(self, self.games))

    def show_statistics(self) -> None:
        from gridiron.ui.screens.review.statistics import StatisticsScreen

        self._show_results(partial(StatisticsScreen, self, self.preferences, self.review_queue))

    def show_replays(self) -> None:
        from gridiron.ui.screens.review.replay_list import ReplaysScreen

        self._show_results(partial(ReplaysScreen, self))

    def _show_results(self, screen: Callable[[list[GameResult]], Screen]) -> None:
        results, problems = self.games.store.results.read()
        if abilities.COMPILED_ENGINE:
            self.review_queue.catch_up()
        self.stack.show(screen(results))
        if problems:
            more = len(problems) - PROBLEMS_TOLD
            lines = problems[:PROBLEMS_TOLD] + [f"And {more} more."] * (more > 0)
            advice = "Such a file is kept. Move or delete it, and this message stops."
            self.tell("Some games are left out", "\n".join([*lines, advice]))

    def show_replay(self, replay: "Replay") -> None:
        from gridiron.ui.screens.review.replay import ReplayScreen

        self.stack.push(ReplayScreen(self, self.preferences, replay))

    def show_review(self, replay: "Replay") -> None:
        from gridiron.ui.screens.review.screen import ReviewScreen

        self.stack.push(ReviewScreen(self, self.preferences, self.review_queue, replay))

    def show_custom_difficulty(self, rules: "RuleSet") -> None:
        from gridiron.ui.screens.review.custom_difficulty import CustomDifficultyScreen

        self.stack.push(
            CustomDifficultyScreen(self, self.preferences, self.games, self.worker, rules)
        )

    def show_final(self, match: Match) -> None:
        from gridiron.match.replay import Replay
        from gridiron.ui.screens.game.report import FinalScreen

        if abilities.COMPILED_ENGINE:
            self.review_queue.review(Replay.of(match))
        self.stack.show(FinalScreen(self, self.settings, self.games, match))

    def leave_game(self) -> None:
        competition, self.games.competition = self.games.competition, None
        if competition is None:
            self.show_title()
        else:
            competition.leave()

    def show_code(self, match: Match) -> None:
        from gridiron.ui.screens.menu.game_code import ShareScreen

        self.stack.push(ShareScreen(self.stack, match))

    def tell(self, title: str, message: str, answers: Sequence[Answer] = (OK,)) -> None:
        self.stack.push(Dialog(self.stack, title, message, answers))

    def start(self, match: Match, pregame: bool = True) -> None:
        # The daily game's difficulty is not the player's choice.
        if not match.marks.daily:
            self.preferences.remember(match.rules)
        saved = self.games.saved
        if saved is None or not saved.begun:
            self.play(match, pregame)
            return
        cost = self.games.cost_of_abandoning(saved)
        message = f"You have a game in progress: {standing_text(saved)}\n{cost}"
        answers = (
            Answer("Keep it", Key.ESCAPE),
            Answer("Abandon it", Key.Y, partial(self._abandon_for, match, pregame)),
        )
        self.tell("Abandon your saved game?", message, answers)

    def start_even(self, rules: str, difficulty: str) -> None:
        from gridiron.rules import load_rules
        from gridiron.ui.screens.menu.setup import Lineup

        try:
            fixture = Lineup(self, self.settings).even_fixture
            match = Match.new(load_rules(rules, difficulty), fixture=fixture)
        except InputError as error:
            self.tell("These rules cannot be played", str(error))
        else:
            self.start(match, pregame=False)

    def _abandon_for(self, match: Match, pregame: bool) -> None:
        try:
            self.games.store.abandon()
        except InputError as error:
            self.play(match, pregame)
            self.tell("The last game was not put away", str(error))
        else:
            self.play(match, pregame)

    def play(
        self, match: Match, pregame: bool = False, competition: Competition | None = None
    ) -> None:
        from gridiron.ui.screens.game.pregame import PregameScreen
        from gridiron.ui.screens.game.report import break_at_halftime
        from gridiron.ui.screens.game.screen import GameScreen

        self.games.begin(match, competition)
        session = Session(match, self.settings, self.games.keep)
        self.stack.show(GameScreen(self, self.preferences, self.games, self.worker, session))
        break_at_halftime(self, session)
        if pregame:
            self.stack.push(PregameScreen(self, self.preferences, self.games, match))
        self.games.keep(match)
