"""The coach on the game screen: its panel of advice, and the gauge of the chance of winning.

The panel lies over the play-by-play. Until advice is asked for, it is only a heading.
"""

from gridiron.cards.faces import is_penalty, is_red, is_wild
from gridiron.engine.actions import Verb
from gridiron.engine.state import CERTAIN
from gridiron.ui.backend import abilities
from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.canvas import Align, Canvas
from gridiron.ui.kit.motion import Glide
from gridiron.ui.screens.game.coach.advice_feed import AdviceFeed
from gridiron.ui.screens.game.coach.tendency import MenuOdds, RunOrPass
from gridiron.ui.screens.game.coach.verdict import (
    SAME,
    CoachVerdict,
    RankedChoice,
    faces_from_the_left,
    fine,
    rank_name,
)
from gridiron.ui.screens.game.layout import Layout
from gridiron.ui.screens.game.part import Part
from gridiron.ui.screens.game.session import Session
from gridiron.ui.screens.wording import percent
from gridiron.worker.messages import JobStatus

OPEN_HEIGHT = 224
SHUT_HEIGHT = 40
HEADER_HEIGHT = 36
TITLE_HEIGHT = 30
FOOT_HEIGHT = 80
ROW_HEIGHT = 19
ROWS = 3
TEXT = theme.BODY.sized(17)
SMALLEST_TEXT = 14
ROW = theme.NOTE.sized(15)
CHAIN_WIDTH = 108
ODDS_BLUE = (24, 88, 178)
CARD_RED = (204, 24, 44)
FITTING = "The coach is studying these rules and teams."
GLIDE_SECONDS = 0.4
# Only a finished game is certain.
SUREST = 0.999


class Panel(Part):
    def __init__(self, advice_feed: AdviceFeed) -> None:
        super().__init__(advice_feed.session)
        self.advice_feed = advice_feed

    @property
    def showing(self) -> bool:
        return not self.session.match.over

    @property
    def height(self) -> float:
        return OPEN_HEIGHT if self.advice_feed.speaking else SHUT_HEIGHT

    def draw(self, canvas: Canvas, layout: Layout) -> None:
        advice_feed, box = self.advice_feed, layout.coach
        verdict = advice_feed.verdict
        excuse = advice_feed.excuse if advice_feed.absent and advice_feed.speaking else ""
        notice = self._notice() if excuse else ""
        state = box, verdict, excuse, notice
        canvas.still("coach", state, lambda: self._draw(canvas, box, excuse, notice))

    def _notice(self) -> str:
        advice_feed, worker = self.advice_feed, self.advice_feed.worker
        cause = advice_feed.failure or worker.notice.replace("…", ".")
        if worker.status == JobStatus.READY and advice_feed.excuse == "Warming up":
            cause = FITTING
        offer = ", and H gives a quick hint" if self.session.settings.hints else ""
        offer *= abilities.COMPILED_ENGINE
        return f"{cause} You can play on{offer}.".lstrip()

    def _draw(self, canvas: Canvas, box: Box, excuse: str, notice: str) -> None:
        verdict, ink = (
            self.advice_feed.verdict,
            theme.BAD if self.advice_feed.failure else theme.SKY,
        )
        canvas.plate(box, theme.PANEL, theme.WELL, edge=theme.mix(theme.EDGE, theme.GOOD, 0.5))
        header, body = box.inset(12, 2).split_y(HEADER_HEIGHT)
        name = canvas.text("COACH", theme.LABEL.tinted(theme.TEXT), (header.x, header.cy))
        if excuse:
            canvas.text(excuse.upper(), theme.LABEL.tinted(ink), (name.right + 8, header.cy))
        if not self.advice_feed.speaking:
            return
        if verdict is None:
            canvas.squeezed(notice, TEXT, body.inset(0, 4), SMALLEST_TEXT)
            return
        title, rest = body.split_y(TITLE_HEIGHT)
        style = theme.HEADLINE.sized(28).tinted(theme.GOOD)
        canvas.text(verdict.title.upper(), style, (title.x, title.cy - 1), width=title.w)
        reason, foot = rest.split_y(-FOOT_HEIGHT - 2)
        canvas.squeezed(verdict.reason, TEXT, reason, SMALLEST_TEXT)
        if isinstance(verdict.tendency, RunOrPass):
            _draw_run_or_pass(canvas, verdict.tendency, foot)
        elif verdict.tendency:
            _draw_menu_odds(canvas, verdict.tendency, foot)
        elif verdict.choices[1:] or (verdict.choices and verdict.action.cards):
            _draw_choices(canvas, verdict, self.session, foot)
        elif not verdict.choices:
            words = "This is a quick hint, with no odds."
            canvas.text(words, ROW, (foot.x, foot.bottom - 14), width=foot.w)


def _rows(foot: Box) -> tuple[Box, list[Box]]:
    head, rest = foot.split_y(20, 2)
    return head, rest.split_y(ROWS * ROW_HEIGHT)[0].rows(ROWS)


def _draw_run_or_pass(canvas: Canvas, tendency: RunOrPass, foot: Box) -> None:
    head, rows = _rows(foot)
    label, bar = head.split_x(84)
    canvas.text(tendency.heading.upper(), theme.LABEL, (label.x, label.cy), width=label.w - 6)
    canvas.plate(bar, ODDS_BLUE, radius=5)
    running = bar.split_x(bar.w * (100 - tendency.passing) / 100)[0]
    canvas.plate(bar, (150, 84, 20), radius=5, within=running)
    style = theme.LABEL.tinted(theme.WHITE)
    canvas.text(f"RUN {100 - tendency.passing}%", style, (bar.x + 6, bar.cy))
    canvas.text(f"PASS {tendency.passing}%", style, (bar.right - 6, bar.cy), Align.RIGHT)
    for (cause, figure), row in zip(tendency.causes, rows, strict=False):
        end = canvas.text(figure, ROW.tinted(theme.TEXT), (row.right, row.cy), Align.RIGHT)
        canvas.text(cause, ROW, (row.x, row.cy), width=end.x - row.x - 6)


def _draw_menu_odds(canvas: Canvas, tendency: MenuOdds, foot: Box) -> None:
    """Each option has a cell that is filled as far as its odds. The least likely share the last."""
    head, rows = _rows(foot)
    label = canvas.text(tendency.heading.upper(), theme.LABEL, (head.x, head.cy))
    room = head.right - label.right - 8
    canvas.text(tendency.cause, ROW, (head.right, head.cy), Align.RIGHT, room)
    odds = list(tendency.odds)
    cells = [cell for row in rows for cell in row.inset(0, 1).columns(1 + (len(odds) > ROWS), 4)]
    if len(odds) > len(cells):
        rest = odds[len(cells) - 1 :]
        odds[len(cells) - 1 :] = [(f"{len(rest)} others", sum(each for _, each in rest))]
    for (name, each), cell in zip(odds, cells, strict=False):
        canvas.plate(cell, theme.NIGHT, radius=3)
        canvas.plate(cell, ODDS_BLUE, radius=3, within=cell.split_x(cell.w * each / CERTAIN)[0])
        style = ROW.tinted(theme.WHITE)
        end = canvas.text(percent(each), style, (cell.right - 4, cell.cy), Align.RIGHT)
        canvas.text(name, style, (cell.x + 4, cell.cy), width=end.x - cell.x - 10)


def _draw_choices(canvas: Canvas, verdict: CoachVerdict, session: Session, foot: Box) -> None:
    head, rows = _rows(foot)
    matching, middle = verdict.action.verb == Verb.MATCH, head.x + CHAIN_WIDTH + 24
    heading = theme.LABEL.sized(15)
    canvas.plate(Box(head.x, head.y, head.w, 1), theme.EDGE, radius=0)
    canvas.text("CHOICE", heading, (head.x, head.cy + 2))
    canvas.text("WIN CHANCE", heading, (head.right, head.cy + 2), Align.RIGHT)
    if matching:
        canvas.text("MATCHES IN ALL", heading, (middle, head.cy + 2), Align.CENTRE)
    for choice, row in zip(verdict.choices, rows, strict=False):
        style = ROW.tinted(theme.GOOD if choice == verdict.choices[0] else theme.TEXT)
        figure = SAME if verdict.is_level(choice) else fine(choice.chance)
        canvas.text(figure, style, (row.right, row.cy), Align.RIGHT)
        if matching:
            _draw_chain(canvas, choice, session, row.split_x(CHAIN_WIDTH)[0])
            canvas.text(f"{choice.matches:.1f}", style, (middle, row.cy), Align.CENTRE)
        else:
            canvas.text(choice.name, style, (row.x, row.cy))


def _draw_chain(canvas: Canvas, choice: RankedChoice, session: Session, box: Box) -> None:
    faces = faces_from_the_left(choice.action.cards, session.view, session.rules)
    room = box.inset(0, 1).split_x(min(box.w, 20 * len(faces)))[0]
    for face, place in zip(faces, room.columns(len(faces), 2), strict=True):
        name, fill, ink = rank_name(face), theme.RAISED, theme.WHITE
        if is_wild(face) or is_penalty(face):
            name, fill, ink = name[0].upper(), theme.GOLD, theme.NIGHT
        elif is_red(face):
            fill, ink = theme.WHITE, CARD_RED
        canvas.tag(name, theme.LABEL.sized(16).tinted(ink), place, fill, radius=3)


class Gauge(Part):
    def __init__(self, advice_feed: AdviceFeed) -> None:
        super().__init__(advice_feed.session)
        self.advice_feed = advice_feed
        self.chance: float | None = None
        self._bar = Glide(GLIDE_SECONDS)

    def _catch_up(self) -> None:
        """The last figure stays through a result's suspense, and for the moment an answer takes."""
        advice_feed = self.advice_feed
        if not self.advice_feed.gauging:
            self.chance = None
        elif (advice := advice_feed.advice) and advice.chance is not None:
            bound = 1 if self.session.match.over else SUREST
            self.chance = max(1 - bound, min(advice.chance, bound))
        elif advice_feed.absent and not self.session.suspense:
            self.chance = None

    def draw(self, canvas: Canvas, layout: Layout) -> None:
        self._catch_up()
        if not self.advice_feed.gauging:
            return
        box, advice_feed = layout.chance, self.advice_feed
        canvas.plate(box, theme.BLACK, radius=7)
        style = theme.LABEL.sized(20).tinted(theme.TEXT)
        canvas.text("WIN CHANCE", style, (box.cx, box.y + 15), Align.CENTRE)
        if self.chance is None:
            lines = advice_feed.excuse, "F5 restarts" if advice_feed.stopped else "Play on"
            for words, down in zip(lines, (48, 70), strict=True):
                at = box.cx, box.y + down
                canvas.text(words, theme.NOTE, at, Align.CENTRE, box.w - 8)
            return
        figure = percent(self.chance * CERTAIN)
        canvas.text(figure, theme.HEADING.sized(44), (box.cx, box.y + 50), Align.CENTRE, box.w - 8)
        bar, (ours, theirs) = Box(box.x + 8, box.bottom - 18, box.w - 16, 11), self.session.uniforms
        share = bar.split_x(bar.w * self._bar.towards(self.chance, canvas))[0]
        canvas.plate(bar, theirs.colour, radius=3)
        canvas.plate(bar, ours.colour, radius=3, within=share)
        canvas.plate(Box.around((share.right, bar.cy), 3, bar.h + 4), theme.WHITE, radius=1)
