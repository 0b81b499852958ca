"""The game screen: its parts, put together."""

from functools import partial

from gridiron.ui.backend.keys import Key
from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.canvas import Align, Canvas
from gridiron.ui.kit.screen import Screen
from gridiron.ui.kit.widgets import Button, Widget, main_button
from gridiron.ui.preferences import Preferences
from gridiron.ui.saved_games import SavedGames
from gridiron.ui.screens.game.auto_end import AutoEnd
from gridiron.ui.screens.game.backdrop import Backdrop
from gridiron.ui.screens.game.big_play import BigPlayButtons
from gridiron.ui.screens.game.card_table import CardTable
from gridiron.ui.screens.game.chain_tags import ChainTags
from gridiron.ui.screens.game.coach.advice_feed import AdviceFeed
from gridiron.ui.screens.game.coach.buttons import Buttons
from gridiron.ui.screens.game.coach.panel import Gauge, Panel
from gridiron.ui.screens.game.confetti import Confetti
from gridiron.ui.screens.game.details import DetailsButton
from gridiron.ui.screens.game.field import Field
from gridiron.ui.screens.game.first_tips import Explainer, FirstTips
from gridiron.ui.screens.game.flights import Flights
from gridiron.ui.screens.game.huddle import Huddle
from gridiron.ui.screens.game.ladder import Ladder
from gridiron.ui.screens.game.layout import Layout, lay_out
from gridiron.ui.screens.game.links import Links
from gridiron.ui.screens.game.log import Log
from gridiron.ui.screens.game.moments import Banner
from gridiron.ui.screens.game.part import Part
from gridiron.ui.screens.game.pause import PauseScreen
from gridiron.ui.screens.game.perk_rail import PerkRail
from gridiron.ui.screens.game.play_card import PlayCard
from gridiron.ui.screens.game.preview import Preview
from gridiron.ui.screens.game.recap import Recap
from gridiron.ui.screens.game.scoreboard import Scoreboard
from gridiron.ui.screens.game.session import Session
from gridiron.ui.screens.game.sideline import Sideline
from gridiron.ui.screens.game.soundtrack import Soundtrack
from gridiron.ui.screens.learn.help import help_button, show_perks
from gridiron.ui.screens.navigator import Navigator
from gridiron.ui.screens.wording import setup_text, verdict
from gridiron.ui.workbar import TellsOfWorker
from gridiron.worker.client import Worker

# From the back of the screen to the front.
PARTS = (
    Backdrop,
    Scoreboard,
    Field,
    Ladder,
    Recap,
    Log,
    PlayCard,
    FirstTips,
    Preview,
    CardTable,
    BigPlayButtons,
    Links,
    ChainTags,
    Huddle,
    Flights,
    Confetti,
)
# These lie over the coach's parts too.
FRONT_PARTS = (Banner, Explainer)
MENU_WIDTH = 124


class GameScreen(Screen, TellsOfWorker):
    def __init__(
        self,
        nav: Navigator,
        preferences: Preferences,
        games: SavedGames,
        worker: Worker,
        session: Session,
        coached: bool = True,
    ) -> None:
        self.games = games
        self.nav, self.session = nav, session
        self.parts: list[Part] = [part(session) for part in PARTS]
        self.parts.append(Sideline(session, self._is_advised))
        self.parts.append(PerkRail(session, partial(show_perks, nav.stack)))
        self.parts.append(DetailsButton(session, partial(preferences.toggle, "details")))
        self.auto_end = AutoEnd(session)
        self.advice_feed = advice_feed = AdviceFeed(session, worker) if coached else None
        if advice_feed:
            self.parts += [
                Gauge(advice_feed),
                Panel(advice_feed),
                Buttons(advice_feed, preferences.toggle),
            ]
        self.parts += [part(session) for part in FRONT_PARTS]
        session.listeners += [part.hear for part in self.parts]
        # A tip that has been seen is a setting.
        session.listeners.append(lambda event: preferences.save())
        table = next(part for part in self.parts if isinstance(part, CardTable))
        self.soundtrack = Soundtrack(session, table, preferences.speaker)

    def _is_advised(self) -> bool:
        return self.advice_feed is not None and self.advice_feed.speaking

    def _showing(self) -> list[Part]:
        """A tip takes the whole of its column, unless a hint is asked for.

        The play's card takes the place of the play-by-play, on a screen that has one.
        """
        showing = [part for part in self.parts if part.showing]
        kinds = set(map(type, showing))
        hinting = self.advice_feed and self.advice_feed.hinting
        hidden: tuple[type[Part], ...] = FirstTips, Log if {Log, PlayCard} <= kinds else PlayCard
        if FirstTips in kinds and not hinting:
            hidden = Log, PlayCard, Panel
        return [part for part in showing if not isinstance(part, hidden)]

    def _lay_out(self, stage: Box) -> Layout:
        with_chance = self.advice_feed is not None and self.advice_feed.gauging
        coach_height = sum(part.height for part in self._showing() if isinstance(part, Panel))
        return lay_out(stage, with_chance, coach_height)

    def take_key(self, key: Key) -> bool:
        return any(part.take_key(key) for part in self._showing())

    def widgets(self, stage: Box) -> list[Widget]:
        layout = self._lay_out(stage)
        widgets = [widget for part in self._showing() for widget in part.widgets(layout)]
        if self.session.match.over:
            place = Box.around((layout.table.cx, layout.table.bottom - 20), 340, 68)
            widgets.append(self._way_on(place))
        place = layout.menu.split_x(-MENU_WIDTH)[1]
        menu = Button(
            name="menu",
            box=place,
            label="Pause",
            # With cards in the hand, Esc puts them down.
            key=None if self.session.chain else Key.ESCAPE,
            size=22,
            press=self._open_menu,
        )
        return [*widgets, help_button(layout.strip, self.nav.show_help), menu]

    def _way_on(self, place: Box) -> Button:
        show = partial(self.nav.show_final, self.session.match)
        return main_button(place, "Box score", show, name="box score")

    def _caption(self) -> str:
        match = self.session.match
        return "Practice: not counted" if self.games.practice is match else setup_text(match)

    def _verdict(self) -> tuple[str, theme.Colour]:
        return verdict(self.session.match)

    def _open_menu(self) -> None:
        self.nav.stack.push(PauseScreen(self.nav, self.games, self.session))

    def ambience(self) -> int:
        return self.soundtrack.follow()

    def draw(self, canvas: Canvas) -> None:
        self.auto_end.follow(canvas, self.nav.stack.top is self)
        if self.advice_feed:
            self.advice_feed.follow(canvas)
        layout, match = self._lay_out(canvas.stage), self.session.match
        for part in self._showing():
            part.draw(canvas, layout)
        note = self._caption() if self.games.saving else "Not being saved"
        style = theme.LABEL.sized(19).tinted(theme.MUTED if self.games.saving else theme.BAD)
        at = layout.menu.x + 6, layout.menu.cy
        canvas.text(note.upper(), style, at, width=layout.menu.w - MENU_WIDTH - 16)
        if match.over and not self.session.suspense:
            words, colour = self._verdict()
            at = layout.table.cx, layout.table.cy - 20
            canvas.text(words, theme.HEADLINE.sized(110).tinted(colour), at, Align.CENTRE)

    def draw_over(self, canvas: Canvas) -> None:
        layout = self._lay_out(canvas.stage)
        for part in self._showing():
            part.draw_over(canvas, layout)
