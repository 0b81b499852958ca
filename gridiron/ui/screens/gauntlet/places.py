"""The strip of a team's places, full and empty, along the foot of the map and the offer."""

from collections.abc import Callable, Iterator
from functools import partial

from gridiron.gauntlet.parts import Reward
from gridiron.gauntlet.run import Run
from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.canvas import Align, Canvas
from gridiron.ui.kit.text import halves
from gridiron.ui.kit.widgets import Look, Widget
from gridiron.ui.screens.gauntlet.cards import Drawn, Painter, draw_frame
from gridiron.ui.screens.gauntlet.emblems import KINDS, colour_of, title_for

HEIGHT = 96
LABEL_HEIGHT = 24
GAP, GROUP_GAP = 6, 16


class Places:
    def __init__(self, run: Run, painter: Painter) -> None:
        self.run, self.painter = run, painter

    def each(self, strip: Box) -> Iterator[tuple[str, int, Reward | None, Box]]:
        """Every place's kind, its number within the kind, what is in it, and where it is."""
        counts, row = self.run.content.places, strip.split_y(LABEL_HEIGHT)[1]
        total = sum(counts.values())
        width = (row.w - GROUP_GAP * (len(KINDS) - 1) - GAP * (total - 1)) / total
        for kind in KINDS:
            held = self.run.holding(kind)
            for at in range(counts[kind]):
                box, row = row.split_x(width, GAP)
                yield kind, at, held[at] if at < len(held) else None, box
            row = row.moved(GROUP_GAP, 0)

    def box_of(self, reward: Reward, strip: Box) -> Box:
        return next(box for _, _, held, box in self.each(strip) if held is reward)

    def widgets(self, strip: Box, show: Callable[[Reward], object]) -> list[Widget]:
        return [
            Drawn(
                name=f"held {held.id}",
                box=box,
                press=partial(show, held),
                paint=partial(self.draw_held, held),
            )
            for _, _, held, box in self.each(strip)
            if held
        ]

    def draw(self, canvas: Canvas, strip: Box, lit: str = "") -> None:
        """The labels and the empty places. Those of the `lit` kind stand out."""
        for kind, at, held, box in self.each(strip):
            colour = KINDS[kind].colour
            if at == 0:
                count = f"{len(self.run.holding(kind))} of {self.run.content.places[kind]}"
                style = theme.LABEL.sized(19).tinted(colour)
                words = f"{KINDS[kind].many}  {count}".upper()
                canvas.text(words, style, (box.x + 4, strip.y + LABEL_HEIGHT / 2 - 2))
            due = kind == lit and at == len(self.run.holding(kind))
            canvas.plate(box, theme.WELL, edge=colour if due else theme.RAISED, line=1 + due)
            if held is None:
                style = theme.LABEL.sized(19).tinted(colour if due else theme.FAINT)
                canvas.text("GOES HERE" if due else "EMPTY", style, box.centre, Align.CENTRE)

    def draw_held(self, reward: Reward, canvas: Canvas, box: Box, look: Look) -> None:
        draw_frame(canvas, box, colour_of(reward), look)
        art, words = box.inset(6).split_x(min(box.h - 12, box.w * 0.4), 5)
        self.painter.emblem(canvas, reward, art)
        draw_name(canvas, title_for(reward), theme.HEADING.sized(20), words)


def draw_name(canvas: Canvas, name: str, style: theme.Style, box: Box) -> None:
    """In capitals, and on two lines if one would be too long."""
    name = name.upper()
    lines = halves(name) if canvas.measure(name, style) > box.w else (name,)
    block = Box.around(box.centre, box.w, style.size * len(lines))
    for line, row in zip(lines, block.rows(len(lines)), strict=True):
        canvas.text(line, style, row.centre, Align.CENTRE, row.w)
