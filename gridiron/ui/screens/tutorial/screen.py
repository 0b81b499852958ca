"""The tutorial: the real game screen, with a coach in place of the play-by-play."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial

from gridiron.engine.actions import Verb
from gridiron.engine.game import Action
from gridiron.match.match import Match
from gridiron.rules import RuleSet, load_rules
from gridiron.storage.settings import Settings
from gridiron.ui.backend.keys import Key
from gridiron.ui.backend.picture import Picture, Size
from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.cache import cached
from gridiron.ui.kit.canvas import LEADING, Align, Canvas
from gridiron.ui.kit.widgets import Button, Tone, Widget, draw_ring
from gridiron.ui.preferences import Preferences
from gridiron.ui.saved_games import SavedGames
from gridiron.ui.screens.game.first_tips import FirstTips
from gridiron.ui.screens.game.layout import Layout, lay_out
from gridiron.ui.screens.game.log import Log
from gridiron.ui.screens.game.screen import GameScreen
from gridiron.ui.screens.game.session import Session
from gridiron.ui.screens.menu.setup import Lineup
from gridiron.ui.screens.navigator import Navigator
from gridiron.ui.screens.tutorial.lesson import Lesson
from gridiron.worker.client import Worker

FIRST_DIFFICULTY = "rookie"
# The rule set that each part of the tutorial teaches.
FIRST_RULES = {"classic": "classic", "pro": "pro-short"}
CHAIN_BUTTONS = ("undo", "cancel", "play chain")
BUTTON_HEIGHT = 46
PADDING = 16
TITLE_HEIGHT = 76
SAY_SIZES = (22, 20, 18, 16)
PARAGRAPH_GAP = 10
# The field's tags stand this far above it.
FIELD_TAGS = 18
SHADE = (*theme.NIGHT, 170)
CLEAR = (*theme.NIGHT, 0)
RIM = 4


def first_games(last_difficulty: str) -> dict[str, RuleSet]:
    """The games that the tutorial teaches and then offers: on rookie, unless one was chosen."""
    offered = load_rules().difficulties
    difficulty = last_difficulty if last_difficulty in offered else FIRST_DIFFICULTY
    return {part: load_rules(name, difficulty) for part, name in FIRST_RULES.items()}


class LessonSession(Session):
    """It takes only the action that the lesson wants, and stores nothing."""

    def __init__(self, settings: Settings, lesson: Lesson) -> None:
        super().__init__(lesson.match, settings, lambda match: None)
        self.lesson = lesson

    def act(self, action: Action) -> None:
        if action == self.lesson.wanted:
            super().act(action)
            self.advance()
        elif self.has_chains:
            # A chain that stops short stays in the hand, to be carried on.
            self.chain = action.cards

    def advance(self) -> None:
        self.lesson.advance()
        if self.lesson.step.point:
            self.point()

    def point(self) -> None:
        self.hint = self.lesson.wanted.cards if self.lesson.wanted else ()


class TutorialScreen(GameScreen):
    session: LessonSession

    def __init__(
        self, nav: Navigator, preferences: Preferences, games: SavedGames, worker: Worker
    ) -> None:
        self.preferences = preferences
        self.lesson = Lesson(first_games(preferences.settings.last_difficulty))
        session = LessonSession(preferences.settings, self.lesson)
        super().__init__(nav, preferences, games, worker, session, coached=False)
        self.parts = [part for part in self.parts if not isinstance(part, Log | FirstTips)]

    def widgets(self, stage: Box) -> list[Widget]:
        """The game's own, of which only those that the step needs can be pressed."""
        game = [
            widget if self._is_open(widget) else _shut(widget)
            for widget in super().widgets(stage)
            if widget.name != "menu"
        ]
        own = self._buttons(_coach_box(lay_out(stage)))
        for widget in game:
            if widget.press is None and any(button.key == widget.key for button in own):
                widget.key = None
        return [*game, *own]

    def _is_open(self, widget: Widget) -> bool:
        wanted = self.lesson.wanted
        if wanted is None or wanted.verb != Verb.MATCH:
            return widget.name == "help" or (wanted is not None and widget.name == wanted.verb.name)
        if widget.name in CHAIN_BUTTONS:
            return True
        # Where the cards are not pointed out, a wrong pick is part of the lesson.
        if not self.lesson.step.point:
            return widget.name.startswith(("slot ", "help"))
        slots = self.session.view.hand.slot_of
        return widget.name in ("help", *(f"slot {slots[card]}" for card in wanted.cards))

    def _buttons(self, coach: Box) -> list[Widget]:
        lesson = self.lesson
        upper, lower = coach.inset(PADDING).split_y(-2 * BUTTON_HEIGHT - 8)[1].rows(2, 8)
        leave = Button(
            name="leave",
            box=lower,
            label="Title screen" if lesson.last else "Skip tutorial",
            # With cards in the hand, Esc puts them down.
            key=None if self.session.chain else Key.ESCAPE,
            size=22,
            press=self._leave,
        )
        main = partial(Button, box=upper, key=Key.ENTER, tone=Tone.PRIMARY, size=24)
        if lesson.last:
            classic, pro = (partial(self._first_game, name) for name in FIRST_RULES)
            above = upper.moved(0, upper.y - lower.y)
            return [
                main(name="first game", box=above, label="Play Classic", press=classic),
                main(name="first pro", label="Play Pro", key=Key.P, tone=Tone.BLUE, press=pro),
                leave,
            ]
        if lesson.wanted is None:
            return [main(name="next", label="Next", press=self.session.advance), leave]
        if lesson.wanted.cards and not lesson.step.point:
            show = main(name="hint", label="Show me", key=Key.H, tone=Tone.BLUE)
            return [replace(show, press=self.session.point), leave]
        return [leave]

    def _leave(self) -> None:
        self.nav.show_title()
        self.preferences.change("tutorial_seen", True)

    def _first_game(self, rules: str) -> None:
        self._leave()
        fixture = Lineup(self.nav, self.preferences.settings).even_fixture
        self.nav.start(Match.new(self.lesson.games[rules], fixture=fixture))

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        lesson, box = self.lesson, _coach_box(lay_out(canvas.stage))
        # The coach covers the name of the rules.
        canvas.words = [(words, at) for words, at in canvas.words if not box.holds(at.centre)]
        canvas.plate(box, theme.RAISED, theme.PANEL, edge=theme.GOLD, line=2)
        head, body = box.inset(PADDING).split_y(TITLE_HEIGHT)
        canvas.text("TUTORIAL", theme.LABEL, (head.x, head.y + 6))
        count = f"{lesson.number + 1} OF {len(lesson.steps)}"
        canvas.text(count, theme.LABEL, (head.right, head.y + 6), Align.RIGHT)
        canvas.meter(Box(head.x, head.y + 20, head.w, 5), (lesson.number + 1) / len(lesson.steps))
        title = theme.HEADLINE.sized(32).tinted(theme.GOLD)
        canvas.text(lesson.step.title.upper(), title, (head.x, head.y + 51), width=head.w)
        ours = self.session.view.holder
        say = lesson.words(self.session.names[ours], self.session.names[1 - ours])
        _draw_words(canvas, say, body._replace(h=self._buttons(box)[0].box.y - 12 - body.y))

    def draw_over(self, canvas: Canvas) -> None:
        layout, wanted = lay_out(canvas.stage), self.lesson.wanted
        lit = [_coach_box(layout), *(_lit_box(layout, part) for part in self.lesson.step.light)]
        if wanted is not None and wanted.cards:
            # The notice says why a pair does not match.
            lit += [layout.table, layout.notice, *[layout.bar] * self.session.chaining]
        name = wanted.verb.name if wanted else ""
        buttons = [widget.box for widget in self.widgets(canvas.stage) if widget.name == name]
        draw_spotlight(canvas, [*lit, *buttons])
        for button in buttons:
            draw_ring(canvas, button.inset(-5), theme.GOLD)
        super().draw_over(canvas)


def _shut(widget: Widget) -> Widget:
    widget.press, widget.focusable = None, False
    return widget


def _lit_box(layout: Layout, part: str) -> Box:
    box: Box = getattr(layout, part)
    return box.inset(0, -FIELD_TAGS / 2).moved(0, -FIELD_TAGS / 2) if part == "field" else box


def _coach_box(layout: Layout) -> Box:
    return layout.menu._replace(h=layout.log.bottom - layout.menu.y)


def _draw_words(canvas: Canvas, words: str, box: Box) -> None:
    """Paragraphs, in the largest type that fits."""
    paragraphs = words.splitlines()
    for size in SAY_SIZES:
        style = theme.BODY.sized(size)
        heights = [len(canvas.wrap(each, style, box.w)) * size * LEADING for each in paragraphs]
        if sum(heights) + PARAGRAPH_GAP * (len(paragraphs) - 1) <= box.h:
            break
    for paragraph, height in zip(paragraphs, heights, strict=True):
        place, box = box.split_y(height + 1, PARAGRAPH_GAP - 1)
        canvas.paragraph(paragraph, style, place)


@cached(1)
def _shade(size: Size, scale: float, holes: tuple[Box, ...]) -> Picture:
    shade = Picture.blank(size, SHADE)
    corner = round((theme.RADIUS + RIM) * scale)
    for hole in holes:
        area = [round(length * scale) for length in hole.inset(-RIM)]
        shade.rounded(CLEAR, area, corner)
    return shade


def draw_spotlight(canvas: Canvas, lit: Iterable[Box]) -> None:
    canvas.picture(_shade(canvas.size, canvas.scale, tuple(lit)), canvas.window.centre)
