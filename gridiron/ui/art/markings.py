"""A field's measurements, and where its lines and numbers go."""

from typing import NamedTuple

# The usual field in yards, and with its end zones. Figures and lines are sized to suit it.
USUAL_LENGTH = 100
USUAL_SPAN = 120
NUMBER_GAP = 10
# Two numbers that are nearer than this many yards would run together.
CROWDED = 5


class Markings(NamedTuple):
    """Yards run from the left goal line. The `posts` stand so far behind each goal line."""

    length: int
    end_zone: int
    posts: int

    @property
    def span(self) -> int:
        return self.length + 2 * self.end_zone

    @property
    def stride(self) -> float:
        """The yards that take as much of the screen as one does on the usual field."""
        return self.span / USUAL_SPAN

    def line_at(self, yard: int) -> int:
        """Lines are counted from the nearer goal."""
        return min(yard, self.length - yard)

    def numbered(self) -> list[int]:
        """Every tenth line, and midfield where there is one.

        >>> Markings(110, 20, 0).numbered()
        [10, 20, 30, 40, 50, 55, 60, 70, 80, 90, 100]
        >>> Markings(44, 10, 10).numbered(), Markings(45, 10, 10).numbered()
        ([10, 22, 34], [10, 20, 25, 35])
        """
        middle = [] if self.length % 2 else [self.length // 2]
        last = middle[0] - CROWDED if middle else (self.length - CROWDED) // 2
        tens = range(NUMBER_GAP, last + 1, NUMBER_GAP)
        return [*tens, *middle, *(self.length - yard for yard in reversed(tens))]
