"""The ladder without its figures: a staircase with a step for each match, and flags on it."""

from gridiron.engine.state import KickHand, View, on_offense
from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.canvas import Canvas
from gridiron.ui.screens.game.outlook import (
    FIRST_DOWN,
    TOUCHDOWN,
    TWO_POINTS,
    LadderRung,
    advancing,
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
    from_scrimmage = view.play.kick_hand == KickHand.NONE and not on_offense(view)
    return "LOSS" if from_scrimmage and rung.yards < 0 <= before.yards else ""


def draw_steps(canvas: Canvas, box: Box, view: View, ladder: list[LadderRung], reach: int) -> None:
    """`reach` is the rung that the chain in the hand would climb to."""
    ahead = [rung for rung in ladder if rung.matches >= view.play.matches]
    ahead = ahead[max(0, reach - view.play.matches + 2 - STEPS_SHOWN) :][:STEPS_SHOWN]
    sign = 1 if advancing(view) else -1
    worths = [sign * rung.yards if rung.odds is None else rung.odds for rung in ahead]
    least, spread = min(worths), max(1, max(worths) - min(worths))
    stairs, flagged = box.split_y(FLAG_HEIGHT + 2)[1], box.x - 4
    places = stairs.split_x(min(stairs.w, len(ahead) * WIDEST_STEP))[0].columns(len(ahead), 3)
    for at, (rung, worth, place) in enumerate(zip(ahead, worths, places, strict=True)):
        step = place.split_y(
            -round(LOWEST_STEP + (place.h - LOWEST_STEP) * (worth - least) / spread)
        )[1]
        fill = theme.GOOD if rung.matches <= reach else theme.EDGE
        fill = theme.GOLD if rung.matches == view.play.matches else fill
        words = flag_for(view, ahead[at - 1], rung) if at else ""
        canvas.plate(step, fill, radius=3, edge=theme.WHITE if words else None)
        width = canvas.measure(words, FLAG) + 10
        x = max(flagged + 4, min(step.cx - width / 2, box.right - width))
        if words and x <= step.cx:
            flag = Box(x, step.y - FLAG_HEIGHT - 2, width, FLAG_HEIGHT)
            canvas.tag(words, FLAG, flag, theme.GOOD if rung.matches <= reach else theme.TEXT, 4)
            flagged = flag.right
