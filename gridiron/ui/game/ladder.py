"""During a play: who guessed what, and what each further match is worth."""

from dataclasses import dataclass, replace

from gridiron.engine.cardplay import gain_at, is_decided
from gridiron.engine.events import Dealt, Event
from gridiron.engine.field import within_goal_lines
from gridiron.engine.rules import TABLE_LENGTH, Rules
from gridiron.engine.state import FIELD_LENGTH, Phase, View, on_offense
from gridiron.ui.game.layout import Layout
from gridiron.ui.game.part import Part
from gridiron.ui.game.session import Session
from gridiron.ui.game.wording import counted, signed
from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.canvas import Align, Canvas

RUNGS_SHOWN = 11
RUNGS_BEHIND = 2
HEADER = theme.HEADING.sized(22)


@dataclass(frozen=True, slots=True)
class Rung:
    """The play, were it to end with this many matches. `prize` is what the offense would win."""

    matches: int
    yards: int
    prize: str


def rungs(view: View, rules: Rules) -> list[Rung]:
    """From no matches to the match that would decide the play."""
    found = []
    for matches in range(TABLE_LENGTH):
        gain = gain_at(view, rules, matches)
        yards = within_goal_lines(view.yards_to_goal, gain)
        found.append(Rung(matches, yards, _prize(view, yards)))
        if is_decided(replace(view, play=replace(view.play, matches=matches, gain=gain)), rules):
            break
    return found


def _prize(view: View, yards: int) -> str:
    if yards >= view.yards_to_goal:
        return "TWO POINTS" if view.play.target else "TOUCHDOWN"
    if view.yards_to_goal - yards >= FIELD_LENGTH:
        return "SAFETY"
    return "FIRST DOWN" if yards >= view.distance else ""


class Ladder(Part):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._rungs = rungs(session.view, session.rules) if self.showing else []

    def hear(self, event: Event) -> None:
        if isinstance(event, Dealt) and self.showing:
            self._rungs = rungs(self.session.view, self.session.rules)

    @property
    def showing(self) -> bool:
        return self.session.view.phase == Phase.CARDS

    def draw(self, canvas: Canvas, layout: Layout) -> None:
        view = self.session.view
        canvas.panel(layout.strip)
        header, steps = layout.strip.inset(14, 0).split_y(40)
        self._draw_guess(canvas, header)
        legend, steps = steps.split_y(-layout.notice.h)[0].split_x(70)
        canvas.text("MATCHES", theme.LABEL, (legend.x, legend.y + 13))
        canvas.text("YARDS", theme.LABEL, (legend.x, legend.y + 39))
        ladder = self._rungs
        first = max(0, min(view.play.matches - RUNGS_BEHIND, len(ladder) - RUNGS_SHOWN))
        for rung, box in zip(ladder[first:], steps.columns(RUNGS_SHOWN, 4), strict=False):
            _draw_rung(canvas, rung, box, view)

    def _draw_guess(self, canvas: Canvas, box: Box) -> None:
        view = self.session.view
        play, rivals = view.play, self.session.names[1 - view.holder]
        right = play.guess == play.call
        if on_offense(view):
            story = f"YOU {play.call.name}  ·  {rivals} GUESSED {play.guess.name}"
            verdict = "THEY READ IT" if right else "THEY ARE FOOLED"
            aim = f"Each match moves the ball on  ·  {counted(view.hand.size, 'card')}"
        else:
            story = f"{rivals} {play.call.name}  ·  YOU GUESSED {play.guess.name}"
            verdict = "RIGHT GUESS" if right else "WRONG GUESS"
            aim = "Each match takes back some of their gain"
        if play.target:
            needed = counted(play.target, "match", "matches")
            aim = f"{needed} to {'score' if on_offense(view) else 'stop them'}"
        told = canvas.text(story.upper(), HEADER, (box.x, box.cy), width=box.w * 0.45)
        style = theme.LABEL.sized(18).tinted(theme.NIGHT)
        chip = Box(told.right + 14, box.cy - 12, canvas.measure(verdict, style) + 20, 24)
        canvas.plate(chip, theme.GOOD if right != on_offense(view) else theme.BAD, radius=5)
        canvas.text(verdict, style, chip.centre, Align.CENTRE)
        canvas.text(aim, theme.NOTE, (box.right, box.cy), Align.RIGHT, box.right - chip.right - 12)


def _draw_rung(canvas: Canvas, rung: Rung, box: Box, view: View) -> None:
    if rung.matches == view.play.matches:
        canvas.plate(box, theme.GOLD, theme.AMBER, radius=6)
        small = large = prize = theme.NIGHT
    elif rung.matches < view.play.matches:
        canvas.plate(box, theme.PANEL, radius=6)
        small = large = prize = theme.FAINT
    else:
        edge = theme.GOLD if rung.matches == view.play.matches + 1 else None
        canvas.plate(box, theme.RAISED, (28, 41, 70), radius=6, edge=edge)
        small, large = theme.MUTED, theme.TEXT
        prize = theme.GOOD if on_offense(view) else theme.BAD
    lines = (
        (str(rung.matches), theme.LABEL.tinted(small), 13),
        (signed(rung.yards), theme.HEADING.sized(30).tinted(large), 39),
        (rung.prize, theme.LABEL.sized(14).tinted(prize), 62),
    )
    for words, style, down in lines:
        canvas.text(words, style, (box.cx, box.y + down), Align.CENTRE, box.w - 4)
