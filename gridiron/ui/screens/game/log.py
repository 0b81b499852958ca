"""The play-by-play, newest first: each line of commentary, with the exact facts under it."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import dropwhile

from gridiron.engine.events import Event, Hurried, PlayEnded
from gridiron.engine.state import NONE
from gridiron.story.commentary import Remark
from gridiron.story.report import describe
from gridiron.ui.backend import abilities
from gridiron.ui.backend.keys import Key
from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Box, Point
from gridiron.ui.kit.canvas import LEADING, Align, Canvas
from gridiron.ui.kit.tables import draw_scroll_bar
from gridiron.ui.kit.theme import Colour
from gridiron.ui.kit.widgets import Look, Widget
from gridiron.ui.screens.game.commentary import commentary_for, stamp_of
from gridiron.ui.screens.game.layout import Layout
from gridiron.ui.screens.game.part import Part
from gridiron.ui.screens.game.session import Session

HEADER_HEIGHT = 34
BAR_WIDTH = 18
STAMP = theme.Style(theme.BOLD, 14, theme.MUTED)
LINE = theme.BODY.sized(16)
FACTS = theme.NOTE.sized(14)
SMALLEST_LINE = 12
LINE_HEIGHT = LINE.size * LEADING
SCROLL_KEYS = {Key.PAGE_UP: 2, Key.PAGE_DOWN: -2}


@dataclass(frozen=True, slots=True)
class LogEntry:
    stamp: str
    words: str
    facts: str
    colour: Colour


@dataclass(kw_only=True)
class LogPane(Widget):
    log: "Log"
    focusable: bool = False
    repeats: bool = True

    @property
    def track(self) -> Box:
        return self.box.split_y(HEADER_HEIGHT)[1].inset(2, 8).split_x(-BAR_WIDTH)[1]

    @property
    def line_height(self) -> float:
        return self.box.h / 5

    def targets(self) -> list[Box]:
        return []

    def scroll(self, lines: int) -> None:
        self.log.scroll_to(self.log.first - lines)

    def click(self, point: Point) -> None:
        if self.track.holds(point):
            share = (point[1] - self.track.y) / self.track.h
            self.log.scroll_to(int(share * len(self.log.remarks)))

    def draw(self, canvas: Canvas, look: Look) -> None:
        remarks = self.log.remarks
        state = self.box, self.log.first, self.log.session.uniforms, tuple(remarks)
        canvas.still("log", state, lambda: self._draw_afresh(canvas, remarks))

    def _draw_afresh(self, canvas: Canvas, remarks: list[Remark]) -> None:
        canvas.panel(self.box)
        header, page = self.box.inset(12, 0).split_y(HEADER_HEIGHT)
        canvas.text("PLAY-BY-PLAY", theme.LABEL.tinted(theme.TEXT), (header.x, header.cy + 1))
        how = "Slide to scroll" if abilities.TOUCH else "PgUp / PgDn"
        canvas.text(how, theme.NOTE.sized(14), (header.right, header.cy + 1), Align.RIGHT)
        canvas.plate(Box(header.x, header.bottom - 2, header.w, 1), theme.EDGE, radius=0)
        page = Box(page.x, page.y + 4, page.w - BAR_WIDTH / 2, page.h - 8)
        for remark in remarks[self.log.first :]:
            entry = self.log.entry(remark)
            lines = 1 + len(canvas.wrap(entry.words, LINE, page.w))
            if page.h < lines * LINE_HEIGHT:
                # Under the coach there may be no room for even one, unless it does without a stamp.
                if remark is remarks[self.log.first]:
                    canvas.squeezed(entry.words, LINE, page, SMALLEST_LINE)
                break
            page = page.split_y(_draw_entry(canvas, entry, page), 9)[1]
        draw_scroll_bar(canvas, self.track, self.log.first, 1, len(remarks))


def _draw_entry(canvas: Canvas, entry: LogEntry, page: Box) -> float:
    """Draw at the top of the page, and return the height used."""
    stamp, words = page.split_y(LINE_HEIGHT)
    canvas.dot((stamp.x + 5, stamp.cy), 10, entry.colour)
    canvas.text(entry.stamp, STAMP, (stamp.x + 16, stamp.cy), width=stamp.w - 16)
    canvas.paragraph(entry.words, LINE, words)
    facts = words.split_y(LINE_HEIGHT * len(canvas.wrap(entry.words, LINE, words.w)))[1]
    height = FACTS.size * LEADING * len(canvas.wrap(entry.facts, FACTS, facts.w))
    if facts.h >= height:
        canvas.paragraph(entry.facts, FACTS, facts)
    return facts.y - page.y + height


def _news(remarks: list[Remark]) -> Iterator[Remark]:
    """A hurry-up is told when it starts, and not again before each snap."""
    hurrying = NONE
    for remark in remarks:
        event = remark.event
        if isinstance(event, PlayEnded):
            hurrying = event.play.offense if event.play.hurried else NONE
        if not (isinstance(event, Hurried) and event.team == hurrying):
            yield remark


class Log(Part):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.first = 0

    def hear(self, event: Event) -> None:
        self.first = 0

    @property
    def remarks(self) -> list[Remark]:
        """The newest first."""
        session = self.session
        commentary = commentary_for(session.match, session.settings)
        remarks = list(_news(commentary.on(session.match.events)))[::-1]
        if session.suspense:
            return list(dropwhile(lambda remark: remark.event in session.latest, remarks))
        return remarks

    def entry(self, remark: Remark) -> LogEntry:
        event, uniforms = remark.event, self.session.uniforms
        colour = (
            uniforms[event.play.offense].colour if isinstance(event, PlayEnded) else theme.FAINT
        )
        facts = describe(event, self.session.names, self.session.match.fixture.stars) or ""
        return LogEntry(stamp_of(event), remark.words, facts, colour)

    def scroll_to(self, first: int) -> None:
        self.first = max(0, min(first, len(self.remarks) - 1))

    def take_key(self, key: Key) -> bool:
        self.scroll_to(self.first - SCROLL_KEYS.get(key, 0))
        return key in SCROLL_KEYS

    def widgets(self, layout: Layout) -> list[Widget]:
        return [LogPane(name="log", box=layout.log, log=self)]
