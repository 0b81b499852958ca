"""A chart of a team's seasons: a bar for its wins, and a line for its mean rating."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from gridiron.engine.matchup import HIGHEST_RATING
from gridiron.league.museum.seasons import TeamSeason
from gridiron.ui.backend.keys import Key
from gridiron.ui.backend.picture import Picture, Size
from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Box, Point
from gridiron.ui.kit.cache import cached
from gridiron.ui.kit.canvas import Align, Canvas
from gridiron.ui.kit.chart import Plot
from gridiron.ui.kit.paint import Sketch
from gridiron.ui.kit.tables import TablePosition
from gridiron.ui.kit.theme import Colour
from gridiron.ui.kit.widgets import Look, Widget, draw_focus
from gridiron.ui.screens.league.history.cells import finish_cell

# The chart has room for at least so many seasons, so that a young league's bars are not slabs.
FEWEST_SLOTS = 20
GRID_STEP = 5
LEGEND = {
    "Wins as champions": theme.GOLD,
    "with playoffs": theme.SKY,
    "without": theme.FAINT,
    "Mean rating": theme.WHITE,
}
AXIS = theme.NOTE.sized(14)


@cached(2)
def _chart(size: Size, scale: float, years: tuple[tuple[int, float, Colour], ...]) -> Picture:
    """Wins and ratings share one scale."""
    sketch = Sketch(size, size[0], theme.PANEL, fineness=2)
    width, unit = size[0] / max(len(years), FEWEST_SLOTS), size[1] / HIGHEST_RATING
    gap = width * 0.1 if width > 5 else 0
    for at, (wins, _, colour) in enumerate(years):
        height = max(wins * unit, 1)
        sketch.block(colour, at * width + gap, size[1] - height, width - 2 * gap + 0.5, height)
    path = [
        ((at + 0.5) * width, size[1] - rating * unit) for at, (_, rating, _) in enumerate(years)
    ]
    line = scale * (2.5 if gap else 1.2)
    sketch.stroke(theme.NIGHT, path, line + 2 * scale)
    sketch.stroke(theme.WHITE, path, line)
    sketch.circle(theme.WHITE, path[-1], 4 * scale)
    return sketch.finish()


def _colour(season: TeamSeason) -> Colour:
    return theme.GOLD if season.won_title else theme.SKY if season.made_playoffs else theme.FAINT


@dataclass(kw_only=True)
class Timeline(Widget):
    """The pointer or the arrows pick a season, and a click or Enter opens it."""

    seasons: Sequence[TeamSeason]
    place: TablePosition
    open: Callable[[int], object]

    @property
    def _plot(self) -> Plot:
        room = Box(self.box.x + 44, self.box.y + 42, self.box.w - 64, self.box.h - 68)
        return Plot(room, 0, HIGHEST_RATING, max(len(self.seasons), FEWEST_SLOTS))

    def _under(self, point: Point | None) -> int | None:
        if point is None or not self._plot.box.holds(point):
            return None
        at = self._plot.slot_at(point[0])
        return at if at < len(self.seasons) else None

    def click(self, point: Point) -> None:
        if (at := self._under(point)) is not None:
            self.open(self.seasons[at].season)

    def steer(self, key: Key) -> bool:
        count = len(self.seasons)
        if key == Key.ENTER:
            self.open(self.seasons[self.place.chosen].season)
            return True
        steps = {Key.LEFT: -1, Key.RIGHT: 1, Key.HOME: -count, Key.END: count}
        steps |= {Key.PAGE_UP: -FEWEST_SLOTS, Key.PAGE_DOWN: FEWEST_SLOTS}
        self.place.chosen = max(0, min(self.place.chosen + steps.get(key, 0), count - 1))
        return key in steps

    def draw(self, canvas: Canvas, look: Look) -> None:
        if look.focused:
            draw_focus(canvas, self.box)
        canvas.panel(self.box)
        room = self._plot.box
        self._plot.draw_grid(canvas, range(0, HIGHEST_RATING + 1, GRID_STEP), style=AXIS, gap=10)
        self._draw_labels(canvas)
        pointed = self._under(look.pointer)
        at = self.place.chosen if pointed is None else pointed
        if look.focused or pointed is not None:
            canvas.plate(self._plot.column(at), (*theme.WHITE, 70), radius=0)
        years = tuple((it.record.wins, it.overall, _colour(it)) for it in self.seasons)
        canvas.picture(_chart(canvas.pixels(room), canvas.scale, years), room.centre)
        it = self.seasons[at]
        words = f"Season {it.season}: {it.record}, rated {it.overall:.1f}. {finish_cell(it).words}."
        canvas.text(words, theme.BODY, (room.right, self.box.y + 21), Align.RIGHT, room.w - 620)

    def _draw_labels(self, canvas: Canvas) -> None:
        plot, y = self._plot, self.box.y + 21
        x = plot.box.x
        for words, colour in LEGEND.items():
            key = Box.around((x + 7, y), 14, 3 if colour == theme.WHITE else 12)
            canvas.plate(key, colour, radius=2)
            x = canvas.text(words, theme.NOTE, (x + 20, y)).right + 16
        step = 1
        while step * plot.slot_width < 40:
            step = step * 5 if str(step)[0] == "1" else step * 2
        for season in range(step, len(self.seasons) + 1, step):
            at = plot.x(season - 1), plot.box.bottom + 13
            canvas.text(str(season), AXIS, at, Align.CENTRE)
