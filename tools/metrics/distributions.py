"""Everything in a simulation's histograms, as tidy tables."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, overload

import numpy as np

from gridiron.engine.playbook import covers
from gridiron.engine.state import QUARTERS
from gridiron.tools.metrics.formulas import SIDES
from gridiron.tools.metrics.histograms import MOST_LOSS, MOST_MARGIN, DriveEnd
from gridiron.tools.metrics.measured import MeasuredGames

GUESSES = ("wrong", "right")
ENDINGS = tuple(ending.name.lower() for ending in DriveEnd)
PERIODS = ("tie", *(f"Q{quarter + 1}" for quarter in range(QUARTERS)), "overtime")
ROWS_SHOWN = 10
# Real football's bands of distance: the last yard of each but the open one, in its usual series.
USUAL_BANDS = (3, 6, 9, 10, 15, 20)
USUAL_SERIES = 10


@dataclass(frozen=True, repr=False)
class Table(Sequence[dict[str, Any]]):
    """Named columns and plain rows. Each item is a row as a dict, which pandas takes as it is."""

    columns: tuple[str, ...]
    rows: list[tuple[Any, ...]]

    def __len__(self) -> int:
        return len(self.rows)

    @overload
    def __getitem__(self, index: int) -> dict[str, Any]: ...

    @overload
    def __getitem__(self, index: slice) -> "Table": ...

    def __getitem__(self, index: int | slice) -> "dict[str, Any] | Table":
        if isinstance(index, slice):
            return Table(self.columns, self.rows[index])
        return dict(zip(self.columns, self.rows[index], strict=True))

    def __repr__(self) -> str:
        shown = [self.columns, *([_cell(value) for value in row] for row in self.rows[:ROWS_SHOWN])]
        widths = [max(map(len, column)) for column in zip(*shown, strict=True)]
        lines = ["  ".join(map(str.rjust, row, widths)) for row in shown]
        if len(self) > ROWS_SHOWN:
            lines.append(f"... {len(self):,} rows in all")
        return "\n".join(lines)

    def column(self, name: str) -> list[Any]:
        place = self._place(name)
        return [row[place] for row in self.rows]

    def where(self, **values: object) -> "Table":
        """The rows in which each named column has the value given."""
        wanted = [(self._place(name), value) for name, value in values.items()]
        kept = [row for row in self.rows if all(row[place] == value for place, value in wanted)]
        return Table(self.columns, kept)

    def _place(self, name: str) -> int:
        if name not in self.columns:
            raise KeyError(f"There is no column {name}. Columns: {', '.join(self.columns)}.")
        return self.columns.index(name)


def _cell(value: object) -> str:
    return f"{value:.4f}" if isinstance(value, float) else str(value)


def distributions(simulation: MeasuredGames) -> dict[str, Table]:
    """Each table's last column is a count, and a row whose count would be 0 is left out.

    `guess` is the defense's, `right` or `wrong`. A `margin` is the player's lead at the end.
    """
    histograms = simulation.counts.histograms[0]
    sides, guesses = histograms["sides"], histograms["sides"]["guesses"]
    matches = sides["calls"]["tables"]["matches"]
    calls = [call.name for call in simulation.rules.engine.playbook.calls]
    deals = np.stack([sides["deals"] - sides["dead_deals"], sides["dead_deals"]], axis=1)
    by_guess = {"offense": SIDES, "guess": GUESSES}
    return {
        "down_distance": _tidy(simulation.counts.snaps, "snaps", offense=SIDES, down=1, distance=0),
        "second_downs": _tidy(guesses["second_downs"], "snaps", **by_guess, distance=0),
        "gains": _tidy(guesses["gains"], "plays", **by_guess, gain=-MOST_LOSS),
        "matches": _tidy(matches, "plays", offense=SIDES, call=calls, guess=GUESSES, matches=0),
        "calls": calls_against_guesses(simulation),
        "deals": _tidy(deals, "deals", offense=SIDES, dead=(False, True)),
        "drives": _tidy(sides["drives"], "drives", offense=SIDES, result=ENDINGS),
        "points": _tidy(sides["points"], "games", team=SIDES, points=0),
        "margins": _tidy(histograms["margins"], "games", margin=-MOST_MARGIN),
        "lead_changes": _tidy(histograms["lead_changes"], "games", lead_changes=0),
        "comebacks": _tidy(sides["comebacks"], "wins", team=SIDES, deficit=0),
        "decided_in": _tidy(histograms["decided_in"], "games", period=PERIODS),
    }


def calls_against_guesses(simulation: MeasuredGames) -> Table:
    """Here a `guess` is its name, and `yards` and `turnovers` are totals over the plays."""
    book, calls = (
        simulation.rules.engine.playbook,
        simulation.counts.histograms[0]["sides"]["calls"],
    )
    counts = ("yards", "turnovers", "plays")
    rows = [
        (
            *(SIDES[side], book.calls[call].name, book.guesses[guess].name),
            covers(book, guess, call),
            *(int(calls[count][side, call, guess]) for count in counts),
        )
        for side, call, guess in np.argwhere(calls["plays"]).tolist()
    ]
    return Table(("offense", "call", "guess", "covered", *counts), rows)


def _tidy(counts: Any, counted: str, **axes: Sequence[object] | int) -> Table:
    """An axis of `counts` has a label for each place, or the number that its first place means."""

    def labels(places: Sequence[int]) -> Iterator[object]:
        for axis, place in zip(axes.values(), places, strict=True):
            yield axis + place if isinstance(axis, int) else axis[place]

    rows = [(*labels(at), int(counts[tuple(at)])) for at in np.argwhere(counts).tolist()]
    return Table((*axes, counted), rows)
