"""The review of a finished game."""

from functools import partial

from gridiron.advice.jobs import Review
from gridiron.match.replay import Replay
from gridiron.match.review_summaries import PARTS
from gridiron.match.statistics import help_notes, setup_name
from gridiron.ui.art.logos import draw_logo
from gridiron.ui.art.stadium import draw_backdrop
from gridiron.ui.backend.keys import Key
from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.canvas import Align, Canvas
from gridiron.ui.kit.panels import FULL_PAGE, titled, under_title
from gridiron.ui.kit.screen import Screen
from gridiron.ui.kit.tables import LIST_KEYS
from gridiron.ui.kit.theme import GAP
from gridiron.ui.kit.widgets import BACK_WIDTH, Widget, back_button, main_button
from gridiron.ui.preferences import Preferences
from gridiron.ui.screens.navigator import Navigator
from gridiron.ui.screens.review import wording
from gridiron.ui.screens.review.decisions import ChanceChart, DecisionList, draw_decision
from gridiron.ui.screens.review.parts import PROSE, draw_waiting
from gridiron.ui.screens.review.queue import ReviewQueue
from gridiron.ui.screens.review.replay import ReplayScreen
from gridiron.ui.screens.wording import DOT, signed
from gridiron.ui.workbar import TellsOfWorker

KEPT = "Its earlier review gave a rating of {}, with {}% for your choices and {}% for luck."
FAULTLESS = "No other choice was clearly better than one that was made."


class _ReviewPlaces:
    def __init__(self, stage: Box) -> None:
        page, self.buttons = FULL_PAGE.body(stage), FULL_PAGE.foot(stage)
        self.header, self.body = page.split_y(62, GAP)
        upper, lower = self.body.split_y(self.body.h * 0.47, GAP)
        self.chart, self.split = upper.split_x(-upper.w * 0.33, GAP)
        self.lower = lower
        self.decisions, self.decision = lower.split_x(lower.w * 0.43, GAP)


class ReviewScreen(Screen, TellsOfWorker):
    def __init__(
        self, nav: Navigator, preferences: Preferences, review_queue: ReviewQueue, replay: Replay
    ) -> None:
        self.preferences, self.review_queue = preferences, review_queue
        self.nav, self.replay, self.chosen = nav, replay, 0
        self.who = wording.mover(replay.marks)
        self.ticket = review_queue.review(replay)
        self.rules = replay.rules.engine

    def _try_again(self) -> None:
        self.review_queue.worker.restart()
        self.ticket = self.review_queue.review(self.replay)

    def _choose(self, at: int) -> None:
        count = len(self.ticket.value.mistakes) if self.ticket.value else 0
        self.chosen = max(0, min(at, count - 1))

    def _open_at(self, at: int) -> None:
        screen = ReplayScreen(self.nav, self.preferences, self.replay, self.ticket.value)
        screen.go_to(at)
        self.nav.stack.push(screen)

    def take_key(self, key: Key) -> bool:
        self._choose(self.chosen + LIST_KEYS.get(key, 0))
        return key in LIST_KEYS

    def widgets(self, stage: Box) -> list[Widget]:
        places, review = _ReviewPlaces(stage), self.ticket.value
        back = back_button(places.buttons, self.nav.stack.pop)
        main = partial(main_button, places.buttons.split_x(-420)[1])
        if review is None:
            again = main("Try again", self._try_again, name="again")
            return [back, again] if self.ticket.error else [back]
        chart = ChanceChart(
            name="chart",
            box=under_title(places.chart),
            replay=self.replay,
            review=review,
            chosen=self.chosen,
            choose=self._choose,
            open_at=self._open_at,
        )
        if not review.mistakes:
            watch = partial(self._open_at, 1)
            return [chart, back, main("Watch the replay", watch, name="open")]
        decisions = DecisionList(
            name="decisions",
            box=under_title(places.decisions),
            mistakes=review.mistakes,
            rules=self.rules,
            who=self.who,
            chosen=self.chosen,
            choose=self._choose,
        )
        watch = partial(self._open_at, review.mistakes[self.chosen].at)
        return [
            chart,
            decisions,
            back,
            main("See it in the replay", watch, name="open"),
        ]

    def draw(self, canvas: Canvas) -> None:
        places, review = _ReviewPlaces(canvas.stage), self.ticket.value
        draw_backdrop(canvas)
        self._draw_header(canvas, places.header)
        room = places.buttons.split_x(BACK_WIDTH, 16)[1].split_x(-420, 16)[0]
        canvas.text(
            wording.aid_text(self.replay.marks), theme.BODY, (room.x, room.cy), width=room.w
        )
        if review is None:
            canvas.panel(places.body)
            title = "No review" if self.ticket.error else "Weighing every decision"
            draw_waiting(canvas, places.body, title, self.review_queue.worker, self.ticket)
            if self.ticket.error and (
                kept := self.review_queue.review_summaries.of(self.replay.marks.id)
            ):
                figures = (kept.rating / PARTS, 100 * kept.skill / PARTS, 100 * kept.luck / PARTS)
                words = KEPT.format(*map(signed, figures))
                canvas.text(words, PROSE, (places.body.cx, places.body.cy + 110), Align.CENTRE)
            return
        titled(canvas, places.chart, "YOUR CHANCE OF WINNING", "Click to open the replay there")
        opening = "At the start" if self.rules.start.period else "At kickoff"
        room = titled(canvas, places.split, "LUCK AND SKILL")
        _draw_split(canvas, room, review, self.who, opening)
        note = f"Out of {review.decisions:,}"
        if not review.mistakes:
            room = titled(canvas, places.lower, "COSTLIEST DECISIONS", note)
            canvas.text("NOTHING TO FAULT", theme.HEADLINE, (room.cx, room.cy - 20), Align.CENTRE)
            canvas.text(FAULTLESS, PROSE, (room.cx, room.cy + 22), Align.CENTRE)
            return
        titled(canvas, places.decisions, "COSTLIEST DECISIONS", f"{note}  ·  Up and Down choose")
        mistake = review.mistakes[self.chosen]
        title = f"{self.chosen + 1}.  {wording.grade_of(mistake)[0].upper()}"
        room = titled(canvas, places.decision, title, wording.situation(mistake.view))
        draw_decision(canvas, room, mistake, self.rules, self.preferences.settings.deck)

    def _draw_header(self, canvas: Canvas, box: Box) -> None:
        replay = self.replay
        canvas.panel(box)
        title, score, notes = box.inset(18, 8).columns(3)
        canvas.text("GAME REVIEW", theme.HEADLINE.sized(42), (title.x, title.cy))
        ours, theirs = replay.events[-1].after.score
        style = theme.HEADING.sized(40).tinted(theme.GOLD)
        shown = canvas.text(f"{ours} - {theirs}", style, score.centre, Align.CENTRE)
        for team, side, edge in zip(
            replay.fixture.teams, (-1, 1), (shown.x, shown.right), strict=True
        ):
            draw_logo(canvas, team, Box.around((edge + side * 38, box.cy), 44, 44))
            align = Align.RIGHT if side < 0 else Align.LEFT
            canvas.text(team.name.upper(), theme.HEADING, (edge + side * 70, box.cy), align, 150)
        setup = setup_name(replay.rules.name, replay.rules.difficulty, replay.marks.changed)
        helped = DOT.join(help_notes(replay.marks))

        lines = [(setup, theme.MUTED), (helped, theme.AMBER)][: 1 + bool(helped)]
        for (words, colour), row in zip(lines, notes.rows(len(lines)), strict=True):
            style = theme.BODY.tinted(colour)
            canvas.text(words, style, (row.right, row.cy), Align.RIGHT, row.w - 90)


def _draw_split(canvas: Canvas, box: Box, review: Review, who: str, opening: str) -> None:
    """A waterfall, from the chance at the start to the result."""
    kickoff, skill, luck, result = wording.shares(review)
    steps = (
        (opening, 0, kickoff, f"{kickoff}%", theme.FAINT),
        ("Choices", kickoff, kickoff + skill, f"{signed(skill)}%", None),
        ("Luck", kickoff + skill, result, f"{signed(luck)}%", None),
        ({0: "Lost", 100: "Won"}.get(result, "Tied"), 0, result, f"{result}%", theme.GOLD),
    )
    low, high = min(0, kickoff + skill), max(100, kickoff + skill)
    bars, rest = box.split_y(box.h * 0.52, 6)
    for (label, start, end, figure, colour), row in zip(steps, bars.rows(4), strict=True):
        track = Box(row.x + 116, row.cy - 9, row.w - 180, 18)
        left, right = (track.w * (x - low) / (high - low) for x in sorted((start, end)))
        fill = colour or (theme.GOOD if end >= start else theme.BAD)
        canvas.text(label, theme.BODY, (row.x, row.cy), width=110)
        canvas.plate(track, theme.WELL, radius=3, edge=theme.RAISED)
        canvas.plate(Box(track.x + left, track.y, max(2, right - left), track.h), fill, radius=3)
        canvas.text(figure, theme.HEADING.sized(24), (row.right, row.cy), Align.RIGHT)
    words, rating = rest.split_y(-52, 4)
    canvas.squeezed(wording.verdict_on(review, who), theme.BODY, words)
    canvas.plate(rating, theme.STRIPE, radius=7)
    number, about = rating.inset(10, 5).split_x(150, 8)
    style = theme.HEADLINE.sized(30).tinted(theme.GOLD)
    score = f"RATING {signed(review.rating)}"
    canvas.text(score, style, (number.x, number.cy), width=number.w)
    meaning = "Points gained on the skilled bot in every 100 plays"
    canvas.squeezed(meaning, theme.NOTE.sized(15), about)
