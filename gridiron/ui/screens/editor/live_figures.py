"""Keeping a draft's figures up to date, by way of the worker."""

from gridiron.editor.draft import RulesDraft
from gridiron.editor.jobs import MEASURE, Measurement
from gridiron.rules import RuleSet
from gridiron.ui.screens.editor.gauges import Readings
from gridiron.worker.client import Ticket, Worker
from gridiron.worker.messages import JobStatus

BOTS = ("skilled", "expert", "casual")


class LiveFigures:
    def __init__(self, worker: Worker, draft: RulesDraft) -> None:
        self.worker, self.draft, self.bot = worker, draft, BOTS[0]
        self._start: Ticket[Measurement] | None = None
        self._now: Ticket[Measurement] | None = None
        self._measured: RuleSet | None = None
        self._last: Measurement | None = None

    def next_bot(self) -> None:
        self.bot = BOTS[(BOTS.index(self.bot) + 1) % len(BOTS)]
        self.stop()

    def stop(self) -> None:
        for ticket in filter(None, (self._start, self._now)):
            ticket.cancel()
        self._start = self._now = self._measured = None

    def _measure(self, rules: RuleSet) -> Ticket[Measurement]:
        return self.worker.submit(MEASURE, rules.values, self.bot)

    @property
    def waiting(self) -> str:
        """Why no figures are coming yet, if they are not."""
        if self.worker.status == JobStatus.DEAD:
            return f"{self.worker.notice} You can still edit, save and play. F5 restarts it."
        if self.worker.status == JobStatus.COMPILING:
            return f"{self.worker.notice} You can edit meanwhile."
        ticket = self._now or self._start
        return self.worker.notice or (ticket and ticket.error) or ""

    def readings(self) -> Readings:
        """Asked once a frame, so that many edits in one frame make one job."""
        draft = self.draft
        if self.worker.status == JobStatus.DEAD:
            self.stop()
        elif self._measured is not draft.rules:
            self._measured = draft.rules
            self._start = self._start or self._measure(draft.start)
            if self._now:
                self._now.cancel()
            self._now = self._measure(draft.rules) if draft.edited else None
        ticket = self._now or self._start
        fresh = ticket.value if ticket else None
        self._last = fresh or self._last
        start = self._start.value if self._start else None
        refining = ticket is not None and not ticket.done
        return Readings(self._last, start, fresh is None, refining, self._now is not None)
