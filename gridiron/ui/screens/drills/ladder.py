"""The ladder: a row for each file of drills, with the stars earned. Every drill is open."""

from dataclasses import dataclass
from functools import partial

from gridiron.drills.drill import Drill
from gridiron.drills.files import Rung
from gridiron.drills.schema import STARS
from gridiron.ui.backend.keys import Key
from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.canvas import Align, Canvas
from gridiron.ui.kit.widgets import Button, Look, Tone, Widget, main_button
from gridiron.ui.screens.drills.parts import draw_star, draw_stars
from gridiron.ui.screens.drills.progress import Progress
from gridiron.ui.screens.navigator import Navigator
from gridiron.ui.screens.page import Page, page_frame

ROWS, COLUMNS = 6, 6
# A short ladder spreads over the page, but no further than this.
FEWEST_ROWS = 5
TITLE_WIDTH = 150
# A rung, and those of its drills that fit on one row.
Row = tuple[Rung, tuple[Drill, ...]]


@dataclass(kw_only=True)
class DrillTile(Button):
    stars: int

    def draw(self, canvas: Canvas, look: Look) -> None:
        ink, _ = self.draw_base(canvas, look)
        words, stars = Box.around(self.box.centre, self.box.w - 16, 58).split_y(28, 6)
        style = theme.HEADING.sized(21).tinted(ink)
        canvas.text(self.label.upper(), style, words.centre, Align.CENTRE, words.w)
        draw_stars(canvas, stars, self.stars)


class LadderScreen(Page):
    heading = "Drills"
    frame = page_frame(1230, 750)

    def __init__(self, nav: Navigator, progress: Progress) -> None:
        super().__init__(nav)
        self.progress = progress
        rows = [
            (rung, rung.drills[first : first + COLUMNS])
            for rung in progress.rungs
            for first in range(0, len(rung.drills) or 1, COLUMNS)
        ]
        self.pages = [rows[first : first + ROWS] for first in range(0, len(rows), ROWS)]
        self.page = 0

    def _rows(self, stage: Box) -> list[tuple[Row, Box]]:
        boxes = self.frame.body(stage).rows(max(len(self.pages[0]), FEWEST_ROWS), 8)
        return list(zip(self.pages[self.page], boxes, strict=False))

    def widgets(self, stage: Box) -> list[Widget]:
        due, foot = self.progress.due, self.frame.foot(stage)
        widgets: list[Widget] = []
        for (rung, drills), box in self._rows(stage):
            room = box.inset(8).split_x(TITLE_WIDTH, 8)[1]
            if rung.problem:
                widgets.append(self._problem(rung, room))
            places = zip(drills, room.columns(COLUMNS, 8), strict=False)
            widgets += [self._tile(drill, place, drill is due) for drill, place in places]
        play = partial(self.nav.show_drill, due)
        widgets += [
            self.back_button(stage),
            main_button(foot.split_x(-320)[1], "Play next", play, due.title, name="start"),
        ]
        if len(self.pages) > 1:
            more = partial(setattr, self, "page", (self.page + 1) % len(self.pages))
            box, note = Box.around(foot.centre, 260, foot.h), f"Page {self.page + 1}"
            note += f" of {len(self.pages)}"
            widgets.append(
                Button(name="more", box=box, label="More drills", note=note, key=Key.M, press=more)
            )
        return widgets

    def _tile(self, drill: Drill, box: Box, due: bool) -> Widget:
        return DrillTile(
            name=f"drill {drill.key}",
            box=box,
            label=drill.title,
            stars=self.progress.stars(drill),
            tone=Tone.BLUE if due else Tone.PLAIN,
            press=partial(self.nav.show_drill, drill),
        )

    def _problem(self, rung: Rung, box: Box) -> Widget:
        title = "This file could not be read"
        # The dialog has room for the folder too.
        note = rung.problem.splitlines()[0].replace(str(rung.path), rung.title)
        tell = partial(self.nav.tell, title, rung.problem)
        return Button(name=f"problem {rung.title}", box=box, label=title, note=note, press=tell)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        head, drills = self.frame.head(canvas.stage), self.progress.drills
        total = f"{sum(map(self.progress.stars, drills))} / {STARS * len(drills)}"
        style = theme.HEADLINE.tinted(theme.GOLD)
        written = canvas.text(total, style, (head.right - 6, head.y + 34), Align.RIGHT)
        draw_star(canvas, Box.around((written.x - 26, head.y + 32), 34, 34), True)
        for (rung, _), box in self._rows(canvas.stage):
            canvas.panel(box)
            style = theme.HEADLINE.sized(28).tinted(theme.BAD if rung.problem else theme.TEXT)
            canvas.text(rung.title.upper(), style, (box.x + 16, box.cy), width=TITLE_WIDTH - 12)
