"""The way between the Gauntlet's screens. Every move is stored before its screen changes."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import partial

from gridiron.errors import InputError
from gridiron.gauntlet.content import Content
from gridiron.gauntlet.files import load_content
from gridiron.gauntlet.keeping.formats import saved_standing
from gridiron.gauntlet.keeping.saved_run import Notes, SavedRun
from gridiron.gauntlet.keeping.store import RunStore
from gridiron.gauntlet.keeping.unlocks import locks
from gridiron.gauntlet.parts import Part, Reward
from gridiron.gauntlet.run import Run, Status
from gridiron.ui.backend.keys import Key
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.dialog import Answer
from gridiron.ui.kit.screen import Screen
from gridiron.ui.preferences import Preferences
from gridiron.ui.saved_games import Competition, SavedGames
from gridiron.ui.screens.gauntlet.lobby import LobbyScreen
from gridiron.ui.screens.gauntlet.map import MapScreen
from gridiron.ui.screens.gauntlet.offer import OfferScreen
from gridiron.ui.screens.gauntlet.page import RunPage
from gridiron.ui.screens.gauntlet.records import RecordsScreen
from gridiron.ui.screens.gauntlet.stage import StageScreen
from gridiron.ui.screens.gauntlet.summary import SummaryScreen
from gridiron.ui.screens.gauntlet.team import TeamScreen
from gridiron.ui.screens.learn.help import HERE, HelpScreen
from gridiron.ui.screens.navigator import Navigator
from gridiron.worker.client import Worker

PROBLEMS_TOLD = 2
ELSEWHERE = "Close that window to continue it here. A run that you start here is kept beside it."


class Router:
    def __init__(
        self, nav: Navigator, preferences: Preferences, games: SavedGames, worker: Worker
    ) -> None:
        self.nav, self.preferences, self._games, self._worker = nav, preferences, games, worker
        self.store = RunStore()
        # Each problem with a file is told once, over whichever screen is shown next.
        self._untold: list[str] = []
        self._told: set[str] = set()

    def open(self) -> None:
        """Continue the saved run, or else start one."""
        problems = self.store.load()
        self._untold += problems
        if self.store.saved is not None:
            self.carry_on()
        elif problems:
            self.show_lobby()
        elif saved_standing():
            self.show_lobby()
            self.nav.tell("Your run is open in another window", ELSEWHERE)
        else:
            content = self._content()
            self._begin(Run.new(content, None, *self._last_choice(content)))

    def start(self, run: Run, daily: str = "") -> None:
        self._untold += self.store.load()
        saved = self.store.saved
        if saved is None or saved.ended or not saved.begun:
            self._begin(run, daily)
        elif (saved.run.seed, saved.run.team, saved.run.rank) == (run.seed, run.team, run.rank):
            self.carry_on()
        else:
            message = f"You have a run in progress: {saved.standing}.\n"
            message += "A new run abandons it, and that counts as a loss."
            abandon = Answer("Abandon it", Key.Y, partial(self._begin, run, daily))
            self.nav.tell("Abandon your run?", message, (Answer("Keep it", Key.ESCAPE), abandon))

    def again(self, run: Run) -> None:
        content = self._content()
        self._begin(Run.new(content, None, *self._open_choice(content, run.team, run.rank)))

    def carry_on(self) -> None:
        saved = self._saved
        if saved.ended:
            self._show(SummaryScreen(self, saved))
        elif saved.run.status == Status.CHOOSING:
            self._show(OfferScreen(self, saved))
            self.preferences.speaker.play("deal")
        elif saved.match is not None and saved.match.begun:
            self.kick_off()
        else:
            self.show_map()

    def kick_off(self) -> None:
        with self._if_playable():
            games, match = self._games, self._saved.kick_off()
            games.begin(match, Competition(lambda _: self.store.keep(), self.show_map, "Gauntlet"))
            self._show(StageScreen(self, self._saved, games, self._worker))
            games.keep(match)

    def take(self, reward: Reward, drop: str, source: Box) -> None:
        self._move(self._saved.run.take(reward.id, drop))
        self.show_map((reward, source))
        for sound in ("whoosh", "great chain", "cheer"):
            self.preferences.speaker.play(sound)

    def rest(self) -> None:
        self._move(self._saved.run.rest())
        self.show_map()
        self.preferences.speaker.play("applause")

    def show_map(self, arrival: tuple[Reward, Box] | None = None) -> None:
        if self._saved.ended:
            self.carry_on()
            return
        with self._if_playable():
            self._show(MapScreen(self, self._saved, arrival))

    def show_lobby(self) -> None:
        content = self._content()
        self._show(LobbyScreen(self, content, *self._last_choice(content)))

    def show_help(self) -> None:
        stack = self.nav.stack
        with self._if_playable():
            of_run = isinstance(stack.top, RunPage)
            rules = self._saved.run.rules() if of_run else self._content().base
            stack.push(HelpScreen(stack, rules, HERE))

    @property
    def between_stages(self) -> bool:
        """Whether a screen of ours is on top that has no game for the help to explain."""
        return isinstance(self.nav.stack.top, RunPage | LobbyScreen | RecordsScreen)

    def show_records(self) -> None:
        self.nav.stack.push(RecordsScreen(self, self._content()))

    def show_team(self, tab: str, trial: Run | None = None) -> None:
        with self._if_playable():
            self.nav.stack.push(TeamScreen(self, self._saved, tab, trial))

    @contextmanager
    def _if_playable(self) -> Iterator[None]:
        """Parts from a user's files may each be sound, and yet make no game together."""
        try:
            yield
        except InputError as error:
            self.show_lobby()
            self.nav.tell("This stage cannot be played", str(error))

    @property
    def _saved(self) -> SavedRun:
        assert self.store.saved is not None
        return self.store.saved

    def _content(self) -> Content:
        """It is read for each new run, since a user may have edited their files meanwhile."""
        content = load_content()
        self._untold += content.problems
        return content

    def _last_choice(self, content: Content) -> tuple[str, str]:
        runs = [record for record in self.store.records.all if not record.daily]
        saved = self.store.saved
        if saved is not None and not saved.notes.daily:
            return self._open_choice(content, saved.run.team, saved.run.rank)
        return self._open_choice(content, *((runs[-1].team, runs[-1].rank) if runs else ("", "")))

    def _open_choice(self, content: Content, team: str, rank: str) -> tuple[str, str]:
        """These, or the first in place of one that is locked or gone."""
        locked = locks(content, self.store.records.first_attempts)

        def usable(id: str, parts: Mapping[str, Part]) -> str:
            return id if id in parts and parts[id] not in locked else next(iter(parts))

        return usable(team, content.teams), usable(rank, content.ranks)

    def _begin(self, run: Run, daily: str = "") -> None:
        self._storing(partial(self.store.begin, SavedRun(run, Notes(daily=daily))))
        self.show_map()

    def _move(self, run: Run) -> None:
        self._saved.run = run
        self._storing(self.store.keep)

    def _storing(self, store: Callable[[], None]) -> None:
        try:
            store()
        except InputError as error:
            self._untold.append(str(error))

    def _show(self, screen: Screen) -> None:
        self.nav.stack.show(screen)
        problems = [problem for problem in dict.fromkeys(self._untold) if problem not in self._told]
        self._untold = []
        self._told.update(problems)
        if problems:
            more = len(problems) - PROBLEMS_TOLD
            lines = problems[:PROBLEMS_TOLD] + [f"And {more} more."] * (more > 0)
            self.nav.tell("A Gauntlet file could not be used", "\n".join(lines))
