"""What the screens share: the way from one to another, and the saved game."""

from collections.abc import Callable
from functools import cached_property, partial
from typing import TYPE_CHECKING

from gridiron.errors import InputError
from gridiron.match.game_store import GameStore
from gridiron.match.match import Match
from gridiron.match.results import GameResult
from gridiron.ui import workbar
from gridiron.ui.backend.keys import Key
from gridiron.ui.kit.dialog import Answer, Dialog
from gridiron.ui.kit.screen import Screen, Stack
from gridiron.ui.organizer import Organizer
from gridiron.ui.preferences import Preferences
from gridiron.ui.screens.editing import rescue_note
from gridiron.ui.screens.game.session import Session
from gridiron.ui.screens.game_wording import standing_text
from gridiron.ui.screens.menu.title import TitleScreen
from gridiron.worker.client import Worker

if TYPE_CHECKING:
    from gridiron.match.replay import Replay
    from gridiron.rules import RuleSet
    from gridiron.ui.screens.review.queue import ReviewQueue

PROBLEMS_TOLD = 2


class App:
    """It opens at the title screen, or with a new `match`. Other screens load when first shown."""

    def __init__(
        self, stack: Stack, match: Match | None = None, worker: Worker | None = None
    ) -> None:
        self.stack = stack
        self.worker = worker or Worker(workbar.wake)
        workbar.attach(self.worker, stack)
        self.preferences = Preferences(stack)
        self.settings = self.preferences.settings
        stack.shortcuts[Key.F1] = self.show_help
        self.game_store = GameStore()
        self.slot = self.game_store.slot
        # Whether the last attempt to store a game worked.
        self.saving = True
        # The game on screen, if it is a later attempt at its deals and so does not count.
        self.practice: Match | None = None
        # Who staged the game on screen, unless it is an exhibition.
        self.organizer: Organizer | None = None
        problems = self.game_store.load()
        self.show_title()
        if match is not None:
            self.start(match, pregame=False)
        for problem in problems:
            self.tell("A saved game could not be opened", problem)
        self.preferences.report()
        if note := rescue_note():
            self.tell("Your unsaved changes were kept", note)

    @property
    def saved(self) -> Match | None:
        """The unfinished game."""
        return self.game_store.saved

    @cached_property
    def review_queue(self) -> "ReviewQueue":
        from gridiron.ui.screens.review.queue import ReviewQueue

        return ReviewQueue(self.worker)

    def save_settings(self) -> None:
        self.preferences.save()

    def show_settings(self) -> None:
        from gridiron.ui.screens.menu.settings import SettingsScreen

        self.stack.push(SettingsScreen(self.stack, self.preferences))

    def show_help(self) -> None:
        from gridiron.ui.screens.learn.help import toggle_help

        toggle_help(self.stack)

    def show_tutorial(self) -> None:
        from gridiron.ui.screens.tutorial.screen import TutorialScreen

        self.stack.show(TutorialScreen(self))

    def show_title(self) -> None:
        self.organizer = None
        self.stack.show(TitleScreen(self))

    def show_setup(self) -> None:
        from gridiron.ui.screens.menu.setup import SetupScreen

        self.stack.show(screen := SetupScreen(self))
        if problem := screen.lineup.problem:
            advice = "The file is kept, and the built-in teams are on offer."
            self.tell("Your teams could not be read", f"{problem.splitlines()[0]}\n{advice}")

    def show_leagues(self) -> None:
        from gridiron.ui.screens.league.leagues import LeaguesScreen

        self.stack.show(LeaguesScreen(self))

    def show_teams(self) -> None:
        from gridiron.ui.screens.teams.directory import TeamsScreen

        self.stack.push(TeamsScreen(self))

    def show_lab(self) -> None:
        from gridiron.ui.screens.editor.start import LabStartScreen

        self.stack.show(LabStartScreen(self))

    def show_daily(self) -> None:
        from gridiron.ui.screens.menu.daily import DailyScreen

        self.stack.show(DailyScreen(self))

    def show_code_entry(self) -> None:
        from gridiron.ui.screens.menu.code_entry import CodeScreen

        self.stack.show(CodeScreen(self))

    def show_statistics(self) -> None:
        from gridiron.ui.screens.review.statistics import StatisticsScreen

        self._show_results(StatisticsScreen)

    def show_replays(self) -> None:
        from gridiron.ui.screens.review.replay_list import ReplaysScreen

        self._show_results(ReplaysScreen)

    def _show_results(self, screen: Callable[["App", list[GameResult]], Screen]) -> None:
        results, problems = self.game_store.results.read()
        self.review_queue.catch_up()
        self.stack.show(screen(self, results))
        if problems:
            more = len(problems) - PROBLEMS_TOLD
            lines = problems[:PROBLEMS_TOLD] + [f"And {more} more."] * (more > 0)
            advice = "Such a file is kept. Move or delete it, and this message stops."
            self.tell("Some games are left out", "\n".join([*lines, advice]))

    def show_replay(self, replay: "Replay") -> None:
        from gridiron.ui.screens.review.replay import ReplayScreen

        self.stack.push(ReplayScreen(self, replay))

    def show_review(self, replay: "Replay") -> None:
        from gridiron.ui.screens.review.screen import ReviewScreen

        self.stack.push(ReviewScreen(self, replay))

    def show_tailor(self, rules: "RuleSet") -> None:
        from gridiron.ui.screens.review.custom_difficulty import TailorScreen

        self.stack.push(TailorScreen(self, rules))

    def show_final(self, match: Match) -> None:
        from gridiron.match.replay import Replay
        from gridiron.ui.screens.game.final import FinalScreen

        self.review_queue.review(Replay.of(match))
        self.stack.show(FinalScreen(self, match))

    def leave_game(self) -> None:
        """Go back to the title screen, or the organizer's. An unfinished game stays saved."""
        organizer, self.organizer = self.organizer, None
        if organizer is None:
            self.show_title()
        else:
            organizer.leave()

    @property
    def way_out(self) -> str:
        """What to call the screen that leaving a game leads to."""
        return self.organizer.name if self.organizer else "Title screen"

    def play_again(self, match: Match) -> None:
        """Play the same deals again."""
        self.start(match.again())

    def new_game(self, match: Match) -> None:
        """Play new deals under the same rules, with the same fixture."""
        try:
            fresh = Match.new(match.rules, fixture=match.fixture)
        except InputError as error:
            self.tell("These rules cannot be played", str(error))
            return
        fresh.marks.changed |= match.marks.changed
        self.start(fresh)

    def show_code(self, match: Match) -> None:
        """Show the game code over the current screen, ready to copy."""
        from gridiron.ui.screens.menu.share import ShareScreen

        self.stack.push(ShareScreen(self.stack, match))

    def watch_replay(self, match: Match) -> None:
        """Watch a game, and then come back to the current screen."""
        from gridiron.match.replay import Replay

        self.show_replay(Replay.of(match))

    def quit(self) -> None:
        self.stack.clear()

    def tell(self, title: str, message: str) -> None:
        self.stack.push(Dialog(self.stack, title, message))

    def start(self, match: Match, pregame: bool = True) -> None:
        """Play a new game, asking first if it would abandon a saved one."""
        # The daily game's difficulty is not the player's choice.
        if not match.marks.daily:
            self.preferences.remember(match.rules)
        if self.saved is None or not self.saved.begun:
            self.play(match, pregame)
            return
        cost = "A new game abandons it, and that counts as a loss."
        if self.game_store.results.attempt(self.saved) > 1:
            cost = "A new game abandons it. It is not your first attempt, so it does not count."
        message = f"You have a game in progress: {standing_text(self.saved)}\n{cost}"
        answers = (
            Answer("Keep it", Key.ESCAPE),
            Answer("Abandon it", Key.Y, partial(self._abandon_for, match, pregame)),
        )
        self.stack.push(Dialog(self.stack, "Abandon your saved game?", message, answers))

    def _abandon_for(self, match: Match, pregame: bool) -> None:
        try:
            self.game_store.abandon()
        except InputError as error:
            self.play(match, pregame)
            self.tell("The last game was not put away", str(error))
        else:
            self.play(match, pregame)

    def play(self, match: Match, pregame: bool = False, organizer: Organizer | None = None) -> None:
        from gridiron.ui.screens.game.halftime import break_at_halftime
        from gridiron.ui.screens.game.pregame import PregameScreen
        from gridiron.ui.screens.game.screen import GameScreen

        self.organizer = organizer
        repeated = organizer is None and self.game_store.results.attempt(match) > 1
        self.practice = match if repeated else None
        session = Session(match, self.settings, self._keep)
        self.stack.show(GameScreen(self, session))
        break_at_halftime(self, session)
        if pregame:
            self.stack.push(PregameScreen(self, match))
        self._keep(match)

    def _keep(self, match: Match) -> None:
        """Store the game. If that fails, say so once and play on."""
        try:
            (self.organizer or self.game_store).keep(match)
        except InputError as error:
            if self.saving:
                self.tell("The game is not being saved", str(error))
            self.saving = False
        else:
            self.saving = True
