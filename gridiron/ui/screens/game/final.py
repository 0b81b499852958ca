"""The finished game in review, and what to do next."""

from collections.abc import Callable
from functools import partial

from gridiron.errors import InputError
from gridiron.match.match import Match
from gridiron.match.replay import Replay
from gridiron.match.statistics import help_notes
from gridiron.storage.settings import Settings
from gridiron.ui.backend.keys import Key
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.canvas import Canvas
from gridiron.ui.kit.panels import FULL_PAGE
from gridiron.ui.kit.theme import GAP
from gridiron.ui.kit.widgets import Button, Tone, Widget
from gridiron.ui.saved_games import SavedGames
from gridiron.ui.screens.game.report import ReportSheet
from gridiron.ui.screens.learn.tips import Explained
from gridiron.ui.screens.navigator import Navigator
from gridiron.ui.screens.wording import DOT, verdict

WIDEST_BUTTON = 380
TONES = {"review": Tone.BLUE}


class FinalScreen(Explained):
    def __init__(self, nav: Navigator, settings: Settings, games: SavedGames, match: Match) -> None:
        self.games = games
        self.nav, self.match, self.sheet = nav, match, ReportSheet(settings, match)
        self.sheet.setup = DOT.join([self.sheet.setup, *help_notes(match.marks)])

    def _new_game(self) -> None:
        """Play new deals under the same rules, with the same fixture."""
        try:
            fresh = Match.new(self.match.rules, fixture=self.match.fixture)
        except InputError as error:
            self.nav.tell("These rules cannot be played", str(error))
            return
        fresh.marks.changed |= self.match.marks.changed
        self.nav.start(fresh)

    def take_key(self, key: Key) -> bool:
        if key == Key.ESCAPE:
            self.nav.leave_game()
        return key == Key.ESCAPE

    def widgets(self, stage: Box) -> list[Widget]:
        nav, match = self.nav, self.match
        choices: tuple[tuple[str, str, Key, Callable[[], object]], ...] = (
            ("again", "New game", Key.N, self._new_game),
            ("same deals", "Same deals", Key.A, lambda: nav.start(match.again())),
            ("review", "Review", Key.R, lambda: nav.show_review(Replay.of(match))),
            ("replay", "Watch replay", Key.W, lambda: nav.show_replay(Replay.of(match))),
            ("code", "Game code", Key.C, partial(nav.show_code, match)),
            ("title", "Title screen", Key.ESCAPE, nav.show_title),
        )
        if self.games.competition is not None:
            choices = (("onward", self.games.way_out, Key.ENTER, nav.leave_game), *choices[2:4])
        places = FULL_PAGE.foot(stage).columns(len(choices), GAP, WIDEST_BUTTON)
        buttons = [
            Button(
                name=name,
                box=place,
                label=label,
                key=key,
                tone=Tone.PRIMARY if place is places[0] else TONES.get(name, Tone.PLAIN),
                size=24,
                press=press,
            )
            for (name, label, key, press), place in zip(choices, places, strict=True)
        ]
        return [*buttons, *super().widgets(stage)]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self.sheet.draw(canvas, *verdict(self.match))
