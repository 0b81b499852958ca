"""The pause menu, over the game."""

from functools import partial

from gridiron.match.match import Span
from gridiron.ui.backend import abilities, clipboard
from gridiron.ui.backend.keys import Key
from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.canvas import Align, Canvas
from gridiron.ui.kit.dialog import Answer
from gridiron.ui.kit.screen import Screen
from gridiron.ui.kit.widgets import Button, Tone, Widget
from gridiron.ui.saved_games import SavedGames
from gridiron.ui.screens.game.session import Session
from gridiron.ui.screens.navigator import Navigator
from gridiron.ui.screens.wording import NO_CODE, setup_text, standing_text

SHEET = (940, 560)
SPANS: dict[Span, Key] = {"drive": Key.D, "quarter": Key.U, "game": Key.G}
SAVED = "Your game is saved after every move, so you can leave and resume it."
BY_BOT = "A bot plays your side. The game is then marked in your statistics."
COMPETITION_BY_BOT = "A bot plays your side, and the result counts."
SHARE = "A friend who enters this code gets the same game."
COMPETITION_CODE = "Only exhibition and daily games have a code."


class _PausePlaces:
    def __init__(self, stage: Box) -> None:
        self.sheet = Box.around(stage.centre, *SHEET)
        self.title, rest = self.sheet.inset(32, 26).split_y(74, 12)
        body, self.footer = rest.split_y(-24, 16)
        menu, side = body.split_x(320, 28)
        self.menu = menu.rows(5 if abilities.DESKTOP else 4, theme.GAP)
        self.bot, self.code = side.rows(2, theme.GAP)
        self.spans = self.bot.inset(18).split_y(-58)[1].columns(len(SPANS), theme.GAP)
        self.code_line, self.copy = self.code.inset(18).split_y(-58)[1].split_x(-140, theme.GAP)


class PauseScreen(Screen):
    overlay = True

    def __init__(self, nav: Navigator, games: SavedGames, session: Session) -> None:
        self.nav, self.games, self.session = nav, games, session
        self.code = "" if games.competition else session.match.code
        self.code_note = COMPETITION_CODE if games.competition else SHARE if self.code else NO_CODE
        self.bot_note = COMPETITION_BY_BOT if games.competition else BY_BOT
        self.copy_label = "Copy" if abilities.DESKTOP else "Copy link"

    def ambience(self) -> int:
        return 0

    def take_key(self, key: Key) -> bool:
        if key == Key.ESCAPE:
            self.nav.stack.pop()
        return key == Key.ESCAPE

    def _copy(self) -> None:
        self.copy_label = "Copied" if clipboard.copy(clipboard.shareable(self.code)) else "Failed"

    def _finish(self, span: Span) -> None:
        self.nav.stack.pop()
        self.session.finish_by_bot(span)

    def _ask_to_finish(self, span: Span) -> None:
        answers = (
            Answer("Keep playing", Key.ESCAPE),
            Answer("Let the bot play", Key.Y, partial(self._finish, span)),
        )
        title = f"Finish the {span} by bot?"
        message = f"{self.bot_note} Its moves cannot be taken back."
        self.nav.tell(title, message, answers)

    def widgets(self, stage: Box) -> list[Widget]:
        nav, places = self.nav, _PausePlaces(stage)
        entries = (
            ("resume", "Resume", Key.ENTER, nav.stack.pop),
            ("settings", "Settings", Key.S, nav.show_settings),
            ("help", "Help", Key.F1, nav.show_help),
            ("title", self.games.way_out, Key.T, nav.leave_game),
            ("quit", "Quit", Key.Q, nav.stack.clear),
        )
        buttons = [
            Button(name=name, box=box, label=label, key=key, press=press, size=30)
            for (name, label, key, press), box in zip(entries, places.menu, strict=False)
        ]
        buttons[0].tone = Tone.PRIMARY
        buttons += [
            Button(
                name=f"finish {span}",
                box=box,
                label=span,
                key=key,
                enabled=not self.session.match.over,
                press=partial(self._ask_to_finish, span),
            )
            for (span, key), box in zip(SPANS.items(), places.spans, strict=True)
        ]
        copy = Button(
            name="copy", box=places.copy, label=self.copy_label, key=Key.C, press=self._copy
        )
        return [*buttons, copy] if self.code else [*buttons]

    def draw(self, canvas: Canvas) -> None:
        places, match = _PausePlaces(canvas.stage), self.session.match
        canvas.overlay(places.sheet)
        title = places.title
        canvas.text("PAUSED", theme.HEADLINE.sized(64), (title.x, title.cy))
        for words, style, down in (
            (standing_text(match, self.session.names), theme.HEADING, -14),
            (setup_text(match), theme.LABEL.sized(19), 16),
        ):
            canvas.text(words.upper(), style, (title.right, title.cy + down), Align.RIGHT, 640)
        for box, heading, note in (
            (places.bot, "FINISH BY BOT", self.bot_note),
            (places.code, "GAME CODE", self.code_note),
        ):
            canvas.plate(box, theme.PANEL, edge=theme.EDGE)
            x, width = box.x + 18, box.w - 36
            canvas.text(heading, theme.HEADING.tinted(theme.GOLD), (x, box.y + 34))
            canvas.paragraph(note, theme.NOTE.sized(17), Box(x, box.y + 56, width, 46))
        if self.code:
            line = places.code_line
            canvas.plate(line, theme.WELL, edge=theme.EDGE)
            canvas.text(self.code, theme.STRONG.sized(26), line.centre, Align.CENTRE, line.w - 24)
        if not match.over and (self.games.competition or self.games.saved is match):
            words = SAVED if self.games.saving else "This game is not being saved."
            canvas.text(words, theme.NOTE.sized(17), places.footer.centre, Align.CENTRE)
