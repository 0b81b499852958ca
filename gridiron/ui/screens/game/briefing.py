"""Drawing what ratings, home field and weather do to a choice."""

from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.canvas import Canvas
from gridiron.ui.screens.game.edges import Briefing, Effect

BAND_HEIGHT = 44
CHIP = theme.LABEL.sized(18).tinted(theme.NIGHT)
CHIP_HEIGHT = 21


def draw_effects(canvas: Canvas, effects: tuple[Effect, ...], box: Box) -> Box:
    """Chips from the right end of a box. Returns the room that is left."""
    for effect in reversed(effects):
        words = effect.words.upper()
        box, place = box.split_x(-canvas.measure(words, CHIP) - 14, 5)
        chip = Box.around(place.centre, place.w, CHIP_HEIGHT)
        canvas.tag(words, CHIP, chip, theme.GOOD if effect.helps else theme.BAD)
    return box


def draw_band(canvas: Canvas, briefing: Briefing, box: Box) -> None:
    """Two lines: the effects, and under them their sources."""
    canvas.plate(box, theme.WELL, radius=7)
    upper, lower = box.inset(9, 2).split_y(24)
    room = draw_effects(canvas, briefing.effects, upper)
    canvas.text(briefing.heading.upper(), theme.HEADING.sized(20), (room.x, room.cy), width=room.w)
    canvas.text(briefing.sources, theme.NOTE.sized(15), (lower.x, lower.cy), width=lower.w)


def draw_line(canvas: Canvas, briefing: Briefing, box: Box) -> None:
    """One line, where there is no room for a heading."""
    canvas.plate(box, theme.WELL, radius=5, edge=theme.EDGE)
    room = draw_effects(canvas, briefing.effects, box.split_x(8)[1])
    canvas.text(briefing.sources, theme.NOTE.sized(15), (room.x, room.cy), width=room.w)
