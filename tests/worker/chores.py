"""Jobs for a real worker to do in tests, and ways to wait for it."""

import os
import time
from functools import partial

from gridiron.errors import InputError
from gridiron.worker.client import Worker
from gridiron.worker.connection import WorkerProcess
from gridiron.worker.messages import Job

PATIENCE = 120
ADD, REFUSE, BREAK, CRASH, COUNTING = (
    Job(f"{__name__}:{name}", urgent=True)
    for name in ("add", "refuse", "go_wrong", "crash", "how_many_count")
)
COUNT = Job(f"{__name__}:count")
_counting = []


def real_worker(prepare="be_ready", wake=lambda: None):
    return Worker(wake, partial(WorkerProcess, prepare=f"{__name__}:{prepare}"))


def until(happened, step=lambda: None):
    deadline = time.monotonic() + PATIENCE
    while step() or not happened():
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(0.01)


def be_ready(on_compile):
    print("A stray print harms nothing.", flush=True)


def compile_for_ever(on_compile):
    on_compile(0.4)
    time.sleep(10 * PATIENCE)


def fail_to_start(on_compile):
    raise ImportError("no numba")


def add(one, other):
    return one + other


def refuse():
    raise InputError("That will not do.")


def go_wrong():
    return 1 / 0


def crash():
    os._exit(3)


def how_many_count():
    return len(_counting)


def count(work):
    _counting.append(work)
    try:
        for number in range(100 * PATIENCE):
            work.report(number, "Counting", 0.5)
            time.sleep(0.01)
    finally:
        _counting.remove(work)
