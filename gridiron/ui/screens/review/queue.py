"""Having games reviewed: the one that is wanted now, and then any that have no summary yet."""

from functools import partial
from pathlib import Path

from gridiron.advice.jobs import REVIEW, Review
from gridiron.errors import InputError
from gridiron.match.game_store import kept_replays
from gridiron.match.replay import Replay
from gridiron.match.review_summaries import PARTS, ReviewSummaries, ReviewSummary
from gridiron.worker.client import Ticket, Worker
from gridiron.worker.messages import JobStatus

REVIEWS_REMEMBERED = 12


class ReviewQueue:
    def __init__(self, worker: Worker) -> None:
        self.worker, self.review_summaries = worker, ReviewSummaries()
        # Why the last summary could not be stored, if it could not.
        self.problem = ""
        self._tickets: dict[str, Ticket[Review]] = {}
        self._tried: set[str] = set()
        # The game that `catch_up` last chose, unless somebody has asked for it since.
        self._unasked = ""

    @property
    def busy(self) -> bool:
        return not all(ticket.done for ticket in self._tickets.values())

    def review(self, replay: Replay) -> Ticket[Review]:
        """A review that is under way, or was made lately, is not made again."""
        game = replay.marks.id
        self._unasked = "" if self._unasked == game else self._unasked
        if (known := self._tickets.get(game)) and not known.error:
            return known
        if self._unasked in self._tickets and not self._tickets[self._unasked].done:
            # It would halve the speed of the one that is wanted, and comes round again after it.
            self._tickets.pop(self._unasked).cancel()
        return self._submit(game, replay)

    def catch_up(self) -> None:
        """Review the kept replays that have no summary, one at a time, the latest first."""
        if self.busy or self.worker.status == JobStatus.DEAD:
            return
        for game, path in sorted(kept_replays().items(), key=lambda each: each[1], reverse=True):
            if game not in self._tried and self.review_summaries.of(game) is None:
                self._unasked = game
                self._submit(game, path)
                return

    def _submit(self, game: str, source: Replay | Path) -> Ticket[Review]:
        done = [key for key, ticket in self._tickets.items() if ticket.done]
        for old in done[:-REVIEWS_REMEMBERED]:
            del self._tickets[old]
        self._tickets[game] = self.worker.submit(REVIEW, source, then=partial(self._file, game))
        return self._tickets[game]

    def _file(self, game: str) -> None:
        if self.worker.status != JobStatus.DEAD:
            self._tried.add(game)
        # A league's games are in no lifetime figure.
        if (review := self._tickets[game].value) and game in kept_replays():
            figures = (review.kickoff, review.skill, review.luck, review.rating)
            kickoff, skill, luck, rating = (round(figure * PARTS) for figure in figures)
            try:
                self.review_summaries.keep(
                    game, ReviewSummary(kickoff, skill, luck, rating, review.decisions)
                )
            except InputError as error:
                self.problem = str(error)
        self.catch_up()
