"""Keeping a draft's figures up to date, by way of the worker."""

from gridiron.editor.draft import RulesDraft
from gridiron.editor.jobs import MEASURE, WEIGH, Measurement, Worths
from gridiron.rules import RuleSet
from gridiron.ui.screens.editor.gauges import Readings
from gridiron.worker.client import Ticket, Worker
from gridiron.worker.messages import JobStatus

BOTS = ("skilled", "expert", "casual")


class _Study:
    """One rule set's jobs: its quick figures, and later what its choices are worth."""

    def __init__(self, worker: Worker, rules: RuleSet, bot: str) -> None:
        self._worker, self._arguments = worker, (rules.values, bot)
        self.figures = worker.submit(MEASURE, *self._arguments)
        self.weighing: Ticket[Worths] | None = None

    @property
    def worths(self) -> Worths | None:
        return self.weighing.value if self.weighing else None

    @property
    def error(self) -> str | None:
        return self.figures.error or (self.weighing.error if self.weighing else None)

    def weigh(self) -> None:
        if self.weighing is None and not self.figures.error:
            self.weighing = self._worker.submit(WEIGH, *self._arguments)

    def give_way(self) -> None:
        """The worker does one job at a time, and an edit's first figures must not wait."""
        if self.weighing and not self.weighing.done:
            self.weighing.cancel()
            self.weighing = None

    def cancel(self) -> None:
        self.figures.cancel()
        self.give_way()


class LiveFigures:
    def __init__(self, worker: Worker, draft: RulesDraft) -> None:
        self.worker, self.draft, self.bot = worker, draft, BOTS[0]
        self._start: _Study | None = None
        self._now: _Study | None = None
        self._measured: RuleSet | None = None
        self._last: Measurement | None = None

    def next_bot(self) -> None:
        self.bot = BOTS[(BOTS.index(self.bot) + 1) % len(BOTS)]
        self.stop()

    def stop(self) -> None:
        for study in filter(None, (self._start, self._now)):
            study.cancel()
        self._start = self._now = self._measured = None

    def give_way(self) -> None:
        """Let another job go first. The next `readings` takes up what was dropped."""
        for study in filter(None, (self._start, self._now)):
            study.give_way()

    @property
    def waiting(self) -> str:
        """Why no figures are coming yet, if they are not."""
        if self.worker.status == JobStatus.DEAD:
            return f"{self.worker.notice} You can still edit, save and play. F5 restarts it."
        if self.worker.status == JobStatus.COMPILING:
            return f"{self.worker.notice} You can edit meanwhile."
        study = self._now or self._start
        return self.worker.notice or (study and study.error) or ""

    def readings(self, weigh: bool = True) -> Readings:
        """Asked once a frame, so that many edits in one frame make one job."""
        draft = self.draft
        if self.worker.status == JobStatus.DEAD:
            self.stop()
        elif self._measured is not draft.rules:
            self._measured = draft.rules
            self._start = self._start or _Study(self.worker, draft.start, self.bot)
            self._start.give_way()
            if self._now:
                self._now.cancel()
            self._now = _Study(self.worker, draft.rules, self.bot) if draft.edited else None
        shown, start = self._now or self._start, self._start
        if shown is None or start is None:
            return Readings(self._last, None, stale=True, refining=False, edited=False)
        if weigh and shown.figures.done:
            shown.weigh()
            start.weigh()
        fresh = shown.figures.value
        self._last = fresh or self._last
        return Readings(
            self._last,
            start.figures.value,
            stale=fresh is None,
            refining=not shown.figures.done,
            edited=shown is not start,
            worths=shown.worths,
            start_worths=start.worths,
        )
