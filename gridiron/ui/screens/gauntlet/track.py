"""A run's stages in a line, with each opponent and each score."""

from gridiron.gauntlet.run import Run, Status
from gridiron.ui.art.logos import draw_logo
from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.canvas import Align, Canvas
from gridiron.ui.screens.gauntlet.cards import Painter
from gridiron.ui.screens.gauntlet.emblems import BOSS_RED

HEIGHT = 132
NODE, BOSS_NODE = 54, 74


def stage_boxes(run: Run, track: Box) -> list[Box]:
    return track.inset(10, 6).columns(len(run.content.stages), 2)


def draw_track(canvas: Canvas, run: Run, painter: Painter, track: Box, shown: int = -1) -> None:
    """`shown` is the stage that the player is looking at."""
    canvas.panel(track)
    boxes = stage_boxes(run, track)
    if shown >= 0:
        canvas.plate(boxes[shown], theme.RAISED, theme.PANEL, radius=8)
    y, reached = boxes[0].y + BOSS_NODE / 2 + 3, boxes[min(run.stage, len(boxes) - 1)].cx
    rail = Box(boxes[0].cx, y - 3, boxes[-1].cx - boxes[0].cx, 6)
    canvas.plate(rail, theme.EDGE, radius=0)
    canvas.plate(rail, theme.GOOD, radius=0, within=rail._replace(w=reached - rail.x))
    for at, box in enumerate(boxes):
        _draw_stage(canvas, run, painter, at, box, y)


def _draw_stage(canvas: Canvas, run: Run, painter: Painter, at: int, box: Box, y: float) -> None:
    boss, results = run.boss_at(at), [result for result in run.results if result.stage == at]
    due = at == run.stage and run.status != Status.LOST
    words, colour = ("Boss", BOSS_RED) if boss else (f"Stage {at + 1}", theme.FAINT)
    if results:
        words = "  ".join(f"{result.ours}–{result.theirs}" for result in results[-2:])
        colour = theme.GOOD if results[-1].won else theme.BAD
    if due:
        words, colour = "Rematch" if results else "Next", theme.GOLD
    node = Box.around((box.cx, y), *[min(BOSS_NODE if boss else NODE, box.w - 8)] * 2)
    if due:
        canvas.halo(node, (*theme.GOLD, 190), 16)
    if boss:
        painter.emblem(canvas, boss, node)
    else:
        canvas.dot(node.centre, node.w + 8, colour if results or due else theme.EDGE)
        draw_logo(canvas, run.opponent_at(at), node)
    name, ahead = (boss or run.content.stages[at]).name, at > run.stage
    style = theme.HEADING.sized(19).tinted(theme.MUTED if ahead else theme.TEXT)
    canvas.text(name.upper(), style, (box.cx, box.bottom - 31), Align.CENTRE, box.w - 6)
    style = theme.HEADING.sized(19).tinted(colour)
    canvas.text(words.upper(), style, (box.cx, box.bottom - 11), Align.CENTRE, box.w - 6)
