"""Where each part of the game screen goes."""

from dataclasses import dataclass
from functools import lru_cache

from gridiron.ui.kit.box import Box
from gridiron.ui.kit.canvas import SMALLEST_STAGE
from gridiron.ui.kit.theme import GAP

MARGIN = 12
SCOREBOARD_HEIGHT = 104
FIELD_HEIGHT = 168
STRIP_HEIGHT = 146
NOTICE_HEIGHT = 34
BAR_HEIGHT = 78
MENU_HEIGHT = 42
LOG_SHARE = 0.26


@dataclass(frozen=True, slots=True)
class Layout:
    scoreboard: Box
    field: Box
    # The ladder during a play, and its result afterwards. `notice` is the strip's last line.
    strip: Box
    notice: Box
    menu: Box
    log: Box
    # The cards during a play, and the main choices between plays.
    table: Box
    # The row of buttons along the bottom.
    bar: Box


@lru_cache(4)
def lay_out(stage: Box) -> Layout:
    field_height = FIELD_HEIGHT + (stage.h - SMALLEST_STAGE[1]) / 2
    scoreboard, rest = stage.inset(MARGIN).split_y(SCOREBOARD_HEIGHT, GAP)
    middle, rest = rest.split_y(field_height + GAP + STRIP_HEIGHT, GAP)
    table, bar = rest.split_y(-BAR_HEIGHT, GAP)
    left, right = middle.split_x(-middle.w * LOG_SHARE, GAP)
    field, strip = left.split_y(field_height, GAP)
    menu, log = right.split_y(MENU_HEIGHT, GAP)
    notice = strip.split_y(-NOTICE_HEIGHT)[1]
    return Layout(scoreboard, field, strip, notice, menu, log, table, bar)
