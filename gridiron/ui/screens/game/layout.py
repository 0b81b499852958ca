"""Where each part of the game screen goes."""

from dataclasses import dataclass
from functools import lru_cache

from gridiron.ui.kit.box import Box
from gridiron.ui.kit.canvas import SMALLEST_STAGE
from gridiron.ui.kit.theme import GAP

MARGIN = 10
SEAM = 8
SCOREBOARD_SIZE = (900, 106)
CHANCE_WIDTH = 112
# The top of the screen is left open, for the sky, the stands and the field.
ARENA_HEIGHT = 288
FIELD_SHARE = 0.44
STRIP_HEIGHT = 146
NOTICE_HEIGHT = 34
BAR_HEIGHT = 78
# The coach's tags hang this far below the bottom buttons.
TAG_ROOM = 8
MENU_HEIGHT = 42
LOG_SHARE = 0.23
# A card's height over its width. Crowded cards grow narrower before they grow shorter.
USUAL_SHAPE = 1.38
TALLEST_SHAPE = 1.6
LIFT = 12
KEY_ROOM = 16
PREVIEW_WIDTH = 140
BAR_BUTTON_WIDTH = 250


@dataclass(frozen=True, slots=True)
class Layout:
    scoreboard: Box
    # The chance of winning, in the scoreboard's end. Like `coach`, it is empty when not wanted.
    chance: Box
    # The crowd, between the scoreboard and the field.
    stands: Box
    field: Box
    # The ladder during a play, and its result afterwards. `notice` is the strip's last line.
    strip: Box
    notice: Box
    menu: Box
    coach: Box
    log: Box
    # The cards during a play, and the main choices between plays.
    table: Box
    # The row of buttons along the bottom.
    bar: Box


@lru_cache(8)
def lay_out(stage: Box, with_chance: bool = False, coach_height: float = 0) -> Layout:
    arena_height = ARENA_HEIGHT + (stage.h - SMALLEST_STAGE[1]) * 0.8
    arena, rest = stage.inset(MARGIN, SEAM).split_y(arena_height, SEAM)
    above, field = arena.split_y(-arena.h * FIELD_SHARE)
    top, stands = above.split_y(SCOREBOARD_SIZE[1])
    scoreboard, chance, coach = Box.around(top.centre, *SCOREBOARD_SIZE), Box(), Box()
    if with_chance:
        scoreboard = scoreboard.inset(-CHANCE_WIDTH / 2, 0)
        chance = scoreboard.inset(7, 6).split_x(6 - CHANCE_WIDTH)[1]
    middle, bar = rest.split_y(-TAG_ROOM)[0].split_y(-BAR_HEIGHT, SEAM)
    left, right = middle.split_x(-middle.w * LOG_SHARE, GAP)
    strip, table = left.split_y(STRIP_HEIGHT, SEAM)
    menu, log = right.split_y(MENU_HEIGHT, SEAM)
    if coach_height:
        coach, log = log.split_y(coach_height, SEAM)
    notice = strip.split_y(-NOTICE_HEIGHT)[1]
    return Layout(scoreboard, chance, stands, field, strip, notice, menu, coach, log, table, bar)


def bar_places(bar: Box) -> tuple[Box, Box, Box]:
    """During a play: Big Play, its odds or the chain's buttons, and End play."""
    press, rest = bar.split_x(BAR_BUTTON_WIDTH, GAP)
    return press, *rest.split_x(-BAR_BUTTON_WIDTH, GAP)


def preview_panel(table: Box) -> Box:
    return table.split_x(PREVIEW_WIDTH)[0]


def preview_boxes(table: Box, count: int) -> list[Box]:
    """The next card on top, and those after it in a row below."""
    room = preview_panel(table).inset(8).split_y(24)[1]
    first, rest = room.split_y(room.h * 0.56, 8)
    places = [first, *rest.columns(count - 1, 6)][:count]
    widths = (min(box.w, box.h / USUAL_SHAPE) for box in places)
    return [Box.around(b.centre, w, w * USUAL_SHAPE) for b, w in zip(places, widths, strict=True)]


def slot_boxes(table: Box, slots: int, preview: bool) -> list[Box]:
    if preview:
        table = table.split_x(PREVIEW_WIDTH, GAP + 4)[1]
    room = Box(table.x, table.y + LIFT, table.w, table.h - LIFT - KEY_ROOM)
    columns = room.columns(slots, 12 if slots < 10 else 8, room.h / USUAL_SHAPE)
    return [Box.around(box.centre, box.w, min(box.h, box.w * TALLEST_SHAPE)) for box in columns]
