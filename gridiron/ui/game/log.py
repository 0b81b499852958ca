"""The play-by-play, newest first."""

from dataclasses import dataclass

import pygame

from gridiron.engine.events import Event, PlayEnded
from gridiron.engine.state import QUARTERS
from gridiron.story import terms
from gridiron.story.report import describe
from gridiron.ui.game.layout import Layout
from gridiron.ui.game.part import Part
from gridiron.ui.game.session import Session
from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Box, Point
from gridiron.ui.kit.canvas import LEADING, Align, Canvas
from gridiron.ui.kit.lists import draw_scroll_bar
from gridiron.ui.kit.theme import Colour
from gridiron.ui.kit.widgets import Look, Widget

HEADER_HEIGHT = 34
BAR_WIDTH = 18
STAMP = theme.Style(theme.BOLD, 14, theme.MUTED)
LINE = theme.BODY.sized(16)
LINE_HEIGHT = LINE.size * LEADING
SCROLL_KEYS = {pygame.K_PAGEUP: 2, pygame.K_PAGEDOWN: -2}


@dataclass(frozen=True, slots=True)
class Entry:
    stamp: str
    words: str
    colour: Colour


@dataclass(kw_only=True)
class LogPane(Widget):
    log: "Log"
    focusable: bool = False
    repeats: bool = True

    @property
    def track(self) -> Box:
        return self.box.split_y(HEADER_HEIGHT)[1].inset(2, 8).split_x(-BAR_WIDTH)[1]

    def scroll(self, lines: int) -> None:
        self.log.scroll_to(self.log.first - lines)

    def click(self, point: Point) -> None:
        if self.track.holds(point):
            share = (point[1] - self.track.y) / self.track.h
            self.log.scroll_to(int(share * len(self.log.entries)))

    def draw(self, canvas: Canvas, look: Look) -> None:
        canvas.panel(self.box)
        header, page = self.box.inset(12, 0).split_y(HEADER_HEIGHT)
        canvas.text("PLAY-BY-PLAY", theme.LABEL.tinted(theme.TEXT), (header.x, header.cy + 1))
        canvas.text("PgUp / PgDn", theme.NOTE.sized(14), (header.right, header.cy + 1), Align.RIGHT)
        canvas.plate(Box(header.x, header.bottom - 2, header.w, 1), theme.EDGE, radius=0)
        entries = self.log.entries
        page = Box(page.x, page.y + 4, page.w - BAR_WIDTH / 2, page.h - 8)
        for entry in entries[self.log.first :]:
            if page.h < 2 * LINE_HEIGHT:
                break
            page = page.split_y(_draw_entry(canvas, entry, page), 7)[1]
        draw_scroll_bar(canvas, self.track, self.log.first, 1, len(entries))


def _draw_entry(canvas: Canvas, entry: Entry, page: Box) -> float:
    """Draw at the top of the page, and return the height used."""
    stamp, words = page.split_y(LINE_HEIGHT)
    canvas.dot((stamp.x + 5, stamp.cy), 10, entry.colour)
    canvas.text(entry.stamp, STAMP, (stamp.x + 16, stamp.cy), width=stamp.w - 16)
    canvas.paragraph(entry.words, LINE, words)
    return LINE_HEIGHT * (1 + len(canvas.wrap(entry.words, LINE, words.w)))


class Log(Part):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.entries: list[Entry] = []
        self.first = 0
        for event in session.match.events:
            self.hear(event)

    def hear(self, event: Event) -> None:
        words = describe(event, self.session.names)
        if words is None:
            return
        stamp = _when(event.after.period, event.after.clock)
        colour: Colour = theme.FAINT
        if isinstance(event, PlayEnded):
            play = event.play
            stamp, colour = _when(play.period, play.clock), self.session.clubs[play.offense].colour
            if play.down:
                stamp += (
                    f"  ·  {terms.down_and_distance(play.down, play.distance, play.yards_to_goal)}"
                )
        self.entries.insert(0, Entry(stamp, words, colour))
        self.first = 0

    def scroll_to(self, first: int) -> None:
        self.first = max(0, min(first, len(self.entries) - 1))

    def take_key(self, key: int) -> bool:
        self.scroll_to(self.first - SCROLL_KEYS.get(key, 0))
        return key in SCROLL_KEYS

    def widgets(self, layout: Layout) -> list[Widget]:
        return [LogPane(name="log", box=layout.log, log=self)]


def _when(period: int, clock: int) -> str:
    name = (
        f"{terms.period_name(period)} quarter" if period <= QUARTERS else terms.period_name(period)
    )
    return f"{name} {terms.clock_text(clock)}"
