"""A browser's worker, with its second Python played by hand."""

from concurrent.futures import Future
from functools import partial

import pytest

from gridiron.errors import InputError
from gridiron.worker import stepping
from gridiron.worker.client import Worker
from gridiron.worker.messages import Job

COUNT = Job[int]("builtins:iter")


@pytest.fixture
def calls(monkeypatch):
    monkeypatch.setattr(stepping, "_current", {})
    return []


@pytest.fixture
def worker(calls):
    def submit(function, *arguments):
        calls.append((Future(), partial(function, *arguments)))
        return calls[-1][0]

    return Worker(connect=partial(stepping.SteppingChannel, submit))


def step(worker, calls):
    future, call = calls.pop(0)
    if future.set_running_or_notify_cancel():
        future.set_result(call())
    worker.poll()


def test_a_job_gives_each_result_in_turn_and_keeps_the_last(worker, calls):
    ticket, seen = worker.submit(COUNT, [1, 2]), []
    while calls:
        step(worker, calls)
        seen.append((ticket.value, ticket.done))
    assert seen == [(1, False), (2, False), (2, True)]


def test_a_job_that_is_replaced_takes_no_further_step(worker, calls):
    old = worker.submit(COUNT, [1, 2, 3])
    step(worker, calls)
    new = worker.submit(COUNT, [7], replacing=old)
    while calls:
        step(worker, calls)
    assert (old.value, new.value, new.done) == (1, 7, True)


def test_a_failure_reaches_the_ticket(worker, calls):
    ticket = worker.submit(COUNT, [1])
    calls.pop()[0].set_exception(InputError("Out of memory."))
    worker.poll()
    assert (ticket.done, ticket.error) == (True, "Out of memory.")
