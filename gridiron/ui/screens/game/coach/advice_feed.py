"""The line to the coach: it asks about each situation, and knows what may be shown now."""

from functools import partial
from typing import Any

from gridiron.advice.jobs import Advice, QuickAdvice
from gridiron.advice.prepared_model import model_path
from gridiron.ui.backend import abilities
from gridiron.ui.kit.canvas import Canvas
from gridiron.ui.screens.game.coach.verdict import CoachVerdict, coach_verdict, quick_verdict
from gridiron.ui.screens.game.session import Session
from gridiron.worker.client import Ticket, Worker
from gridiron.worker.messages import Job, JobStatus

ADVISE = Job[Advice]("gridiron.advice.coach:advise", urgent=True)
ADVISE_QUICKLY = Job[QuickAdvice]("gridiron.advice.quick:advise")
# A shorter wait is not worth a word on the screen.
PATIENCE_SECONDS = 0.5


class AdviceFeed:
    def __init__(self, session: Session, worker: Worker) -> None:
        self.session, self.worker = session, worker
        # What the screen advises. `follow` renews it before each frame is drawn.
        self.verdict: CoachVerdict | None = None
        self.overdue = False
        self._ticket: Ticket[Any] | None = None
        self._question: tuple[object, ...] = ()
        self._hinted_at: tuple[object, ...] = ()
        self._grounds: tuple[object, ...] = ()
        self._shown = self._situation()
        self._since: float | None = None
        # Whether the worker has answered for this game. Its first answer takes some seconds.
        self._warm = False
        # Without the compiled engine, only rules whose model was fitted ahead have a chance.
        self._model = None if abilities.COMPILED_ENGINE else model_path(session.match.rules.values)
        self.has_chance = self._model is None or self._model.exists()
        self._ask()

    def _situation(self) -> tuple[int, bool]:
        return len(self.session.match.events), self.session.hurrying

    def _asking(self) -> tuple[object, ...]:
        return self._situation(), self.stopped, self._model and (self.speaking, self.gauging)

    @property
    def gauging(self) -> bool:
        return self.has_chance and self.session.settings.win_chance

    @property
    def stopped(self) -> bool:
        return self.worker.status == JobStatus.DEAD

    @property
    def hinting(self) -> bool:
        """Whether a hint has been asked for in this very situation."""
        return self.session.settings.hints and self._hinted_at == self._situation()

    @property
    def speaking(self) -> bool:
        return (self.session.settings.coach or self.hinting) and not self.session.match.over

    @property
    def advice(self) -> Advice | QuickAdvice | None:
        """The worker's answer, if it is for this situation and gives away no awaited result."""
        current = self._question == self._asking() and not self.session.suspense
        return self._ticket.value if self._ticket and current else None

    @property
    def failure(self) -> str:
        """Why no answer will come, or empty."""
        if self.stopped:
            return f"{self.worker.notice} F5 restarts it."
        return (self._ticket and self._ticket.error) or ""

    @property
    def absent(self) -> bool:
        """Whether an answer cannot be counted on at once."""
        return bool(self.failure) or not self._warm or self.overdue

    @property
    def excuse(self) -> str:
        return "Unavailable" if self.failure else "Thinking" if self._warm else "Warming up"

    def toggle_hint(self) -> None:
        self._hinted_at = () if self.hinting else self._situation()
        self._settle()

    def drop_hint(self) -> None:
        self._hinted_at = ()

    def follow(self, canvas: Canvas) -> None:
        # Packing a question is slow in a browser, so there a move is shown first.
        shown, self._shown = self._shown, self._situation()
        if self._model and shown != self._shown:
            canvas.moving = True
        else:
            self._ask()
        ticket = self._ticket
        answered = ticket is not None and ticket.value is not None
        waiting = ticket is not None and not (ticket.done or answered)
        self._warm = answered or (self._warm and self.worker.status == JobStatus.READY)
        self._since = canvas.now if self._since is None else self._since
        self.overdue = waiting and canvas.now - self._since > PATIENCE_SECONDS
        canvas.moving |= waiting and self._warm and not self.overdue
        self._settle()

    def _ask(self) -> None:
        session = self.session
        if not (self.speaking or self.gauging) or self._question == self._asking():
            return
        self._question, self._since, self.overdue = self._asking(), None, False
        view = session.paced_view()
        ask = partial(self.worker.submit, replacing=self._ticket)
        if self._model is None:
            self._ticket = ask(ADVISE, session.rules, view)
        else:
            model = self._model if self.gauging else None
            self._ticket = ask(ADVISE_QUICKLY, session.rules, view, model, self.speaking)

    def _settle(self) -> None:
        session = self.session
        due = self.speaking and not session.suspense
        advice = self.advice if due else None
        # A browser is too slow to work out a hint between two frames.
        quick = due and advice is None and self.hinting and self.absent and not self._model
        grounds = self._situation(), advice, quick
        if grounds == self._grounds:
            return
        before, self._grounds, self.verdict = self.verdict, grounds, None
        if isinstance(advice, Advice):
            self.verdict = coach_verdict(advice, session)
        elif advice and advice.usual:
            self.verdict = quick_verdict(session, advice.usual)
        elif quick:
            self.verdict = quick_verdict(session)
        if before or self.verdict:
            session.hint = self.verdict.action.cards if self.verdict else ()
        if self.verdict and self.verdict.helps:
            session.mark_advised()
