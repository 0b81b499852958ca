"""The rule lab's right side: what the bot's games say of the rules."""

from dataclasses import dataclass
from itertools import zip_longest

from gridiron.editor.jobs import Distances, Fault, Figure, Measurement, Worths
from gridiron.story.terms import counted, minus, ordinal
from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.canvas import Align, Canvas
from gridiron.ui.kit.theme import Colour, mix
from gridiron.ui.screens.editor.numbers import SMALL

METRICS = {
    "player_points": ("Your points", ".1f"),
    "cpu_points": ("CPU points", ".1f"),
    "close_game_rate": ("Close games", ".0%"),
    "turnovers_per_game": ("Turnovers", ".1f"),
    "player_yards_per_run": ("Your yards a run", "z.1f"),
    "player_yards_per_pass": ("Your yards a pass", "z.1f"),
    "third_down_rate": ("{next_to_last} downs made", ".0%"),
    "snaps_per_game": ("Snaps a game", ".0f"),
}
PACE = {
    "clicks_per_game": ("Clicks a game", ",.0f"),
    "minutes": ("Minutes to play", ".0f"),
    "forced_share": ("One-match turns", ".0%"),
    "idle_share": ("No-yard turns", ".0%"),
}
CHOICES = {
    "calls": "Calls",
    "guesses": "Guesses",
    "cards": "Cards",
    "big_play": "Big Play",
    "fourth_down": "Last downs",
}
TITLE = theme.HEADING.sized(22)
FIGURE = theme.Style(theme.CONDENSED, 21)
FAULTS_SHOWN = 3
LOPSIDED = 0.9


@dataclass(frozen=True)
class Readings:
    """`now` is `stale` from an edit until its first figures come, and is dimmed meanwhile."""

    now: Measurement | None
    start: Measurement | None
    stale: bool
    refining: bool
    edited: bool
    # These come after the other figures.
    worths: Worths | None = None
    start_worths: Worths | None = None

    @property
    def faults(self) -> tuple[Fault, ...] | None:
        """None until there is one, or until every check has been made."""
        found = self.now.faults if self.now and not self.stale else None
        if found is None or self.worths is None:
            return found or None
        return found + self.worths.faults

    def ink(self, colour: Colour) -> Colour:
        return mix(colour, theme.PANEL, 0.55) if self.stale else colour

    def pair(self, metric: str) -> tuple[Figure | None, Figure | None]:
        now, start = (each.metrics.get(metric) if each else None for each in (self.now, self.start))
        return now, start

    def worth(self, kind: str) -> tuple[Figure | None, Figure | None]:
        now, start = (
            it.choices.get(kind) if it else None for it in (self.worths, self.start_worths)
        )
        return now, start


def _heading(canvas: Canvas, box: Box, words: str, colour: Colour = theme.TEXT) -> Box:
    canvas.panel(box)
    return canvas.text(words.upper(), TITLE.tinted(colour), (box.x + 16, box.y + 22))


def draw_win_rate(canvas: Canvas, box: Box, readings: Readings, waiting: str) -> None:
    """`waiting` says why there are no new figures, if there is a reason."""
    _heading(canvas, box, "Win rate")
    now, start = readings.pair("win_rate")
    if waiting or now is None or readings.now is None:
        room = Box(box.x + 16, box.y + 54, box.w - 32, box.h - 58)
        canvas.paragraph(waiting or "Playing the first games…", theme.BODY.tinted(theme.SKY), room)
        return
    gold, x = readings.ink(theme.GOLD), box.x + 156
    canvas.text(f"{now.value:.0%}", theme.Style(theme.SLANTED, 62, gold), (box.x + 14, box.y + 70))
    interval = f"{100 * now.low:.1f} to {now.high:.1%}, with 95% confidence"
    canvas.text(interval, theme.BODY.tinted(readings.ink(theme.TEXT)), (x, box.y + 62))
    games = f"{readings.now.games:,} games{', and playing more…' * readings.refining}"
    canvas.text("Playing the new rules…" if readings.stale else games, theme.NOTE, (x, box.y + 85))
    track = Box(box.x + 16, box.y + 106, box.w - 32, 10)
    canvas.plate(track, theme.WELL, radius=5, edge=theme.EDGE)
    band = Box(
        track.x + track.w * now.low, track.y, max(3, track.w * (now.high - now.low)), track.h
    )
    canvas.plate(band, gold, radius=2)
    taken = Box()
    if start and readings.edited:
        at = track.x + track.w * start.value
        canvas.plate(Box.around((at, track.cy), 2, 18), theme.WHITE, radius=0)
        centre = max(track.x + 56, min(track.right - 56, at)), track.bottom + 14
        style = SMALL.tinted(theme.TEXT)
        taken = canvas.text(f"Started at {start.value:.0%}", style, centre, Align.CENTRE)
    for align in Align:
        at = track.x + track.w * align.value
        if not taken.x - 40 < at < taken.right + 40:
            canvas.text(f"{align.value:.0%}", SMALL, (at, track.bottom + 14), align)


def draw_metrics(canvas: Canvas, box: Box, readings: Readings, downs: int) -> None:
    canvas.panel(box)
    columns = box.inset(16, 8).columns(2, 28)
    rows = [column.rows(len(METRICS) // 2 + 1) for column in columns]
    for heads, *_ in rows:
        _draw_heads(canvas, heads)
    places = [place for column in rows for place in column[1:]]
    for (name, (label, form)), place in zip(METRICS.items(), places, strict=True):
        label = label.format(next_to_last=ordinal(max(1, downs - 1)))
        _draw_row(canvas, place, readings, label, readings.pair(name), form)


def _draw_heads(canvas: Canvas, box: Box, title: str = "") -> None:
    style = theme.LABEL.sized(15)
    canvas.text(title, style, (box.x, box.cy))
    canvas.text("START", style, (box.right - 58, box.cy), Align.RIGHT)
    canvas.text("NOW", style, (box.right, box.cy), Align.RIGHT)


def _draw_row(
    canvas: Canvas,
    box: Box,
    readings: Readings,
    label: str,
    figures: tuple[Figure | None, Figure | None],
    form: str,
) -> None:
    now, start = figures
    words = [minus(format(each.value, form)) if each else "–" for each in (start, now)]
    moved = now and start and not now.overlaps(start) and words[0] != words[1]
    style = FIGURE.tinted(readings.ink(theme.GOLD if moved else theme.TEXT))
    canvas.text(label, theme.BODY.sized(17), (box.x, box.cy), width=box.w - 100)
    canvas.text(words[0], FIGURE.tinted(theme.MUTED), (box.right - 58, box.cy), Align.RIGHT)
    canvas.text(words[1], style, (box.right, box.cy), Align.RIGHT)


def draw_choices(canvas: Canvas, box: Box, readings: Readings, busy: bool) -> None:
    _heading(canvas, box, "Choices and pace")
    columns = Box(box.x + 16, box.y + 46, box.w - 32, box.h - 76).columns(2, 28)
    (left, *choices), (right, *pace) = (column.rows(len(CHOICES) + 1) for column in columns)
    _draw_heads(canvas, left, "WORTH")
    _draw_heads(canvas, right, "PACE")
    for (kind, label), place in zip(CHOICES.items(), choices, strict=True):
        _draw_row(canvas, place, readings, label, readings.worth(kind), "z.0%")
    for (name, (label, form)), place in zip(PACE.items(), pace, strict=False):
        _draw_row(canvas, place, readings, label, readings.pair(name), form)
    note = "Working out what each kind of choice is worth…" * busy
    if readings.worths:
        margin = max((it.high - it.value for it in readings.worths.choices.values()), default=0)
        note = f"Worth is the win rate lost by choosing without thought, to within {margin:.0%}."
    canvas.text(note, SMALL, (box.x + 16, box.bottom - 16), width=box.w - 32)


def draw_distances(canvas: Canvas, box: Box, readings: Readings, downs: tuple[int, ...]) -> None:
    _heading(canvas, box, "Down and distance")
    x, y = box.x + 16, box.bottom - 14
    canvas.plate(Box(x, y - 5, 12, 10), theme.SKY, radius=2)
    x = canvas.text("Share of the down's snaps, by yards to go", SMALL, (x + 18, y)).right + 18
    canvas.plate(Box(x, y - 1, 16, 3), theme.WHITE, radius=0)
    if readings.now is None:
        canvas.text("NFL", SMALL, (x + 22, y))
        return
    distances = readings.now.distances
    series = distances.ends[len(distances.ends) // 2]
    canvas.text("NFL" + f", scaled to 1st & {series}" * (series != 10), SMALL, (x + 22, y))
    both = distances.played, distances.real
    tallest = max(max(each[down]) for each in both for down in downs if down < len(each))
    plots = Box(box.x + 14, box.y + 48, box.w - 28, box.h - 98).columns(len(downs), 18)
    for down, plot in zip(downs, plots, strict=True):
        _draw_down(canvas, plot, distances, down, tallest, readings.ink(theme.SKY))


def _draw_down(
    canvas: Canvas, box: Box, distances: Distances, down: int, tallest: float, colour: Colour
) -> None:
    title = theme.LABEL.tinted(theme.TEXT)
    canvas.text(f"{ordinal(down + 1)} down".upper(), title, (box.cx, box.y + 6), Align.CENTRE)
    canvas.plate(Box(box.x, box.bottom, box.w, 1), theme.FAINT, radius=0)
    ends, scale = distances.ends, (box.h - 38) / (tallest or 1)
    labels = [*map(_band, (0, *ends), ends), f"{ends[-1] + 1}+"]
    reals = distances.real[down] if down < len(distances.real) else ()
    bands = zip_longest(labels, distances.played[down], reals)
    figure = theme.Style(theme.CONDENSED, 15, theme.MUTED)
    for (label, played, real), place in zip(bands, box.columns(len(labels), 2), strict=True):
        bar = place.inset(4, 0).split_y(-max(1, played * scale))[1]
        canvas.plate(bar, colour, radius=2)
        if real is not None:
            mark = Box.around((place.cx, box.bottom - real * scale), place.w - 2, 2)
            canvas.plate(mark, theme.WHITE, radius=0)
        canvas.text(f"{played:.0%}", figure.tinted(colour), (place.cx, box.y + 25), Align.CENTRE)
        canvas.text(label, figure.sized(14), (place.cx, box.bottom + 12), Align.CENTRE, place.w - 2)


def _band(after: int, last: int) -> str:
    return "–" if last <= after else str(last) if last == after + 1 else f"{after + 1}–{last}"


def draw_faults(canvas: Canvas, box: Box, readings: Readings, busy: bool) -> None:
    faults, wins = readings.faults, readings.pair("win_rate")[0]
    if not faults:
        known = faults is not None
        _heading(
            canvas, box, "No warnings" if known else "Warnings", theme.GOOD if known else theme.TEXT
        )
        words = "These rules pass all of the lab's checks." if known else "Checking…" * busy
        if known and wins and max(wins.value, 1 - wins.value) > LOPSIDED:
            words += " But one side nearly always wins."
        canvas.text(words, theme.NOTE, (box.x + 16, box.y + 54))
        return
    _heading(canvas, box, counted(len(faults), "warning"), theme.AMBER)
    lines = [fault.headline for fault in faults]
    if len(lines) > FAULTS_SHOWN:
        lines[FAULTS_SHOWN - 1 :] = [f"And {len(lines) - FAULTS_SHOWN + 1} more"]
    for at, line in enumerate(lines):
        y = box.y + 52 + 21 * at
        canvas.dot((box.x + 21, y), 7, theme.AMBER)
        canvas.text(line, theme.BODY.sized(17), (box.x + 34, y), width=box.w - 48)
