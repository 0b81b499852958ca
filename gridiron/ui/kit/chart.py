"""What every chart needs: where a value goes, and a labelled grid to read it against."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import count
from math import floor

from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.canvas import Align, Canvas
from gridiron.ui.kit.theme import Colour, Style


def round_step(span: float, most: int) -> int:
    """The least of 1, 2, 5, 10, 20 and so on that covers a span in at most so many steps.

    >>> round_step(4, 5), round_step(37, 5), round_step(900, 8)
    (1, 10, 200)
    """
    steps: Iterable[int] = (digit * 10**power for power in count() for digit in (1, 2, 5))
    return next(step for step in steps if span / step <= most)


@dataclass(frozen=True, slots=True)
class Plot:
    """A box in which values run up from `low` to `high`, and equal `slots` run across."""

    box: Box
    low: float
    high: float
    slots: int = 1

    @property
    def slot_width(self) -> float:
        return self.box.w / self.slots

    def x(self, slot: int) -> float:
        """The middle of a slot."""
        return self.box.x + self.box.w * (slot + 0.5) / self.slots

    def y(self, value: float) -> float:
        return self.box.bottom - self.box.h * (value - self.low) / (self.high - self.low)

    def column(self, slot: int) -> Box:
        return Box(self.box.x + slot * self.slot_width, self.box.y, self.slot_width, self.box.h)

    def slot_at(self, x: float) -> int:
        """The nearest slot."""
        return max(0, min(self.slots - 1, floor((x - self.box.x) / self.slot_width)))

    def value_at(self, y: float) -> float:
        """The nearest value that the plot shows."""
        share = max(0, min(1, (self.box.bottom - y) / self.box.h))
        return self.low + share * (self.high - self.low)

    def draw_grid(
        self,
        canvas: Canvas,
        ticks: Iterable[float],
        write: Callable[[float], str] = str,
        style: Style = theme.LABEL,
        ink: Callable[[float], Colour] = lambda tick: theme.RAISED,
        gap: float = 8,
        widest: float | None = None,
    ) -> None:
        """A line across at each tick, with its label `gap` to the left of the plot."""
        for tick in ticks:
            y = self.y(tick)
            canvas.plate(Box(self.box.x, y, self.box.w, 1), ink(tick), radius=0)
            canvas.text(write(tick), style, (self.box.x - gap, y), Align.RIGHT, widest)
