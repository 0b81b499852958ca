"""A playbook's tiles: where from one to ten of them go, and the face of each."""

import math

from gridiron.ui.art.diagrams import Drawing, diagram
from gridiron.ui.backend.keys import Key
from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.canvas import Align, Canvas
from gridiron.ui.kit.text import halves
from gridiron.ui.kit.widgets import KEYCAP_HEIGHT, draw_keycap
from gridiron.ui.screens.game.briefing import CHIP_HEIGHT, Briefing, draw_effects
from gridiron.ui.screens.game.chains_left import MOST_DRAWN, draw_chain_icons
from gridiron.ui.screens.game.play_notes import PlayNotes

MOST_IN_A_ROW = 5
WIDEST = 380
TALLEST = 200
GAP = 8
# A tile that is lower than this leaves its summary to the bubble.
TALL = 140
MOST_FIGURES = 3
LEGEND_WIDTH = 50
SMALLEST_TITLE = 21
CHAIN_ICON = 16
FACTS = theme.NOTE.sized(15)


def tile_places(room: Box, count: int) -> list[Box]:
    if count <= MOST_IN_A_ROW:
        return Box.around(room.centre, room.w, min(room.h, TALLEST)).columns(count, GAP, WIDEST)
    upper, lower = room.rows(2, GAP)
    first = upper.columns(math.ceil(count / 2), GAP)
    return first + lower.columns(count // 2, GAP, first[0].w)


def draw_play_tile(
    canvas: Canvas,
    box: Box,
    title: tuple[Drawing, str, Key | None],
    notes: PlayNotes,
    briefing: Briefing | None,
    ink: theme.Colour,
) -> None:
    tall = box.h >= TALL
    head, rest = box.inset(8, 8 if tall else 4).split_y(52 if tall else 30, 4 if tall else 2)
    _draw_head(canvas, head, *title)
    rest, facts = rest.split_y(-20 if tall else -16, 2 if tall else 0)
    summary, figures = rest.split_y(-46 if tall else -rest.h)
    _draw_figures(canvas, figures, notes)
    words = notes.facts
    if briefing and tall:
        summary, edge = summary.split_y(-CHIP_HEIGHT - 3)
        edge = draw_effects(canvas, briefing.effects[: int(edge.w // 130)], edge.moved(0, -1))
        style = theme.HEADING.sized(18)
        canvas.text(briefing.heading.upper(), style, (edge.x, edge.cy), width=edge.w)
    elif briefing:
        words = (*words, briefing.heading.lower())
    if tall:
        canvas.squeezed(notes.summary, theme.BODY.sized(17).tinted(ink), summary, 13)
    if notes.chains and tall:
        chains, facts = facts.split_x(CHAIN_ICON * min(notes.chains, MOST_DRAWN), 4)
        draw_chain_icons(canvas, chains, notes.chains, notes.chains)
    at = facts.cx, facts.cy + 1
    canvas.text(" · ".join(words), FACTS.tinted(ink), at, Align.CENTRE, facts.w)


def _draw_head(canvas: Canvas, box: Box, drawing: Drawing, name: str, key: Key | None) -> None:
    board, words = box.split_x(box.h, 7)
    canvas.plate(board, theme.WELL, theme.PANEL, radius=6)
    canvas.picture(diagram(drawing, canvas.px(board.w - 6)), board.centre)
    words, cap = words.split_x(-KEYCAP_HEIGHT, 4)
    if key is not None:
        draw_keycap(canvas, key, cap.centre)
    name, style = name.upper(), theme.Style(theme.SLANTED, min(34, box.h * 0.86), theme.WHITE)
    lines: tuple[str, ...] = (name,)
    if canvas.measure(name, style.sized(SMALLEST_TITLE + box.h / 10)) > words.w and " " in name:
        lines, style = halves(name), style.sized(box.h * 0.52)
    for line, row in zip(lines, words.rows(len(lines)), strict=True):
        canvas.text(line, style, (row.x, row.cy), width=row.w)


def _draw_figures(canvas: Canvas, box: Box, notes: PlayNotes) -> None:
    if not (figures := notes.figures):
        return
    if len(figures) > MOST_FIGURES:
        figures = (
            *figures[: MOST_FIGURES - 1],
            ("more calls", str(len(figures) - MOST_FIGURES + 1)),
        )
    canvas.plate(box, (*theme.NIGHT, 150), radius=6)
    small, large = (
        theme.LABEL.sized(14),
        theme.HEADING.sized(min(23, box.h * 0.56)).tinted(theme.GOLD),
    )
    upper, lower, cells = box.y + box.h * 0.24, box.y + box.h * 0.68, box.inset(2, 0)
    if notes.legend:
        legend, cells = cells.split_x(LEGEND_WIDTH)
        for words, y in zip(notes.legend, (upper, lower), strict=True):
            canvas.text(words.upper(), small, (legend.x + 4, y), width=legend.w - 4)
        small = small.sized(16).tinted(theme.TEXT)
    for (label, figure), cell in zip(figures, cells.columns(len(figures)), strict=True):
        canvas.text(label.upper(), small, (cell.cx, upper), Align.CENTRE, cell.w - 4)
        canvas.text(figure, large, (cell.cx, lower), Align.CENTRE, cell.w - 4)
