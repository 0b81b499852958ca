"""The ladder without its figures: a staircase with a step for each match, and flags on it."""

from gridiron.engine.state import KickHand, View, on_offense
from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.canvas import Canvas
from gridiron.ui.screens.game.outlook import (
    FIRST_DOWN,
    SAFETY,
    TOUCHDOWN,
    TWO_POINTS,
    LadderRung,
    advancing,
    merit,
)

STEPS_SHOWN = 14
WIDEST_STEP = 46
LOWEST_STEP = 6
FLAG = theme.LABEL.sized(15).tinted(theme.NIGHT)
FLAG_HEIGHT = 18
PRIZES = (FIRST_DOWN, TOUCHDOWN, TWO_POINTS)


def flag_for(view: View, before: LadderRung, rung: LadderRung) -> str:
    """What the player wins by climbing from one rung to the next."""
    if advancing(view):
        return rung.prize if rung.prize != before.prize and rung.prize in PRIZES else ""
    if before.prize in PRIZES and rung.prize not in PRIZES:
        return "STOP"
    if rung.prize == SAFETY != before.prize:
        return SAFETY
    from_scrimmage = view.play.kick_hand == KickHand.NONE and not on_offense(view)
    return "LOSS" if from_scrimmage and rung.yards < 0 <= before.yards else ""


def draw_steps(canvas: Canvas, box: Box, view: View, ladder: list[LadderRung], reach: int) -> None:
    """`reach` is the rung that the chain in the hand would climb to."""
    ahead = [rung for rung in ladder if rung.matches >= view.play.matches]
    ahead = ahead[max(0, reach - view.play.matches + 2 - STEPS_SHOWN) :][:STEPS_SHOWN]
    worths = [merit(view, rung) for rung in ahead]
    least, spread = min(worths), max(1, max(worths) - min(worths))
    stairs = box.split_y(FLAG_HEIGHT + 2)[1]
    places = stairs.split_x(min(stairs.w, len(ahead) * WIDEST_STEP))[0].columns(len(ahead), 3)
    flags = []
    for at, (rung, worth, place) in enumerate(zip(ahead, worths, places, strict=True)):
        height = LOWEST_STEP + (place.h - LOWEST_STEP) * (worth - least) / spread
        step = place.split_y(-round(height))[1]
        fill = theme.GOOD if rung.matches <= reach else theme.EDGE
        fill = theme.GOLD if rung.matches == view.play.matches else fill
        words = flag_for(view, ahead[at - 1], rung) if at else ""
        canvas.plate(step, fill, radius=3, edge=theme.WHITE if words else None)
        flags += [(words, step, rung.matches <= reach)] * bool(words)
    _draw_flags(canvas, box, flags)


def _draw_flags(canvas: Canvas, box: Box, flags: list[tuple[str, Box, bool]]) -> None:
    """One that has no room over its step is left out."""
    left = box.x
    for words, step, reached in flags:
        width = canvas.measure(words, FLAG) + 10
        if (x := max(left, min(step.cx - width / 2, box.right - width))) <= min(
            step.cx, box.right - width
        ):
            flag = Box(x, step.y - FLAG_HEIGHT - 2, width, FLAG_HEIGHT)
            canvas.tag(words, FLAG, flag, theme.GOOD if reached else theme.TEXT, 4)
            left = flag.right + 4
