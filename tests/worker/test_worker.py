import os
import subprocess
import sys
import threading
from pathlib import Path

import pytest

from gridiron.worker.messages import JobStatus
from tests.worker.chores import ADD, BREAK, COUNT, COUNTING, CRASH, REFUSE, real_worker, until

WINDOW = """
import time
from gridiron.ui.app import App
from gridiron.ui.kit.window import Window
window = Window("test", (800, 500))
worker = App(window.stack).worker
worker.start()
while worker.status.name == "STARTING":
    worker.poll()
    time.sleep(0.02)
print("worker", worker.status.name, worker.channel.process.pid, flush=True)
input()
window.close()
"""


@pytest.fixture
def worker():
    worker = real_worker()
    yield worker
    worker.close()


def answer(worker, job, *arguments):
    ticket = worker.submit(job, *arguments)
    until(lambda: ticket.done, worker.poll)
    return ticket


def test_the_first_job_starts_the_worker_and_its_answer_wakes_the_window():
    woken, told = threading.Event(), []
    worker = real_worker(wake=woken.set)
    assert (worker.status, worker.channel) == (JobStatus.IDLE, None)
    ticket = worker.submit(ADD, "a" * 300_000, "b", then=lambda: told.append(ticket.value[-2:]))
    until(woken.is_set)
    assert worker.status == JobStatus.STARTING and not ticket.done
    until(lambda: ticket.done, worker.poll)
    assert (told, ticket.error, worker.status) == (["ab"], None, JobStatus.READY)
    process = worker.channel.process
    if sys.platform != "win32":
        assert os.getpriority(os.PRIO_PROCESS, process.pid) >= min(19, os.nice(0) + 1)
    worker.close()
    assert process.poll() is not None


def test_a_short_job_passes_a_long_one_which_reports_until_it_is_replaced(worker):
    stale = worker.submit(COUNT)
    until(lambda: stale.value, worker.poll)
    assert (stale.stage, stale.share) == ("Counting", 0.5)
    assert answer(worker, ADD, 1, 2).value == 3 and not stale.done
    fresh, reached = worker.submit(COUNT, replacing=stale), stale.value
    until(lambda: fresh.value, worker.poll)
    until(lambda: answer(worker, COUNTING).value == 1)
    fresh.cancel()
    until(lambda: answer(worker, COUNTING).value == 0)
    assert stale.value == reached


def test_a_job_that_fails_says_why_and_the_worker_goes_on(worker):
    assert answer(worker, REFUSE).error == "That will not do."
    assert "ZeroDivisionError" in answer(worker, BREAK).error
    assert answer(worker, ADD, 1, 1).value == 2


def test_a_death_fails_every_job_until_a_restart(worker):
    long = worker.submit(COUNT)
    notice = "The simulator has stopped: it ended with code 3."
    assert answer(worker, CRASH).error == long.error == worker.notice == notice
    assert answer(worker, ADD, 1, 1).error == notice
    worker.restart()
    assert answer(worker, ADD, 1, 1).value == 2


def test_a_worker_that_cannot_start_says_why():
    worker = real_worker("fail_to_start")
    assert "no numba" in answer(worker, ADD, 1, 1).error
    worker.close()


def is_running(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
    except OSError:
        return False


def children_of(pid):
    found = []
    for stat in Path("/proc").glob("[0-9]*/stat"):
        try:
            if int(stat.read_text().rpartition(")")[2].split()[1]) == pid:
                found.append(int(stat.parent.name))
        except OSError:
            pass
    return found


@pytest.mark.skipif(sys.platform != "linux", reason="It reads /proc.")
@pytest.mark.parametrize("ending", ["closed", "killed"])
def test_neither_worker_nor_compiler_outlives_the_window(ending, tmp_path):
    nothing_cached = os.environ | {"NUMBA_CACHE_DIR": str(tmp_path)}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-c", WINDOW], env=nothing_cached, **pipes) as window:
        _, status, pid = next(line for line in window.stdout if line.startswith("worker")).split()
        assert status == "COMPILING"
        until(lambda: children_of(int(pid)))
        family = [int(pid), *children_of(int(pid))]
        window.kill() if ending == "killed" else window.communicate("\n")
    until(lambda: not any(map(is_running, family)))
    assert not list(tmp_path.rglob("*.bin")), "The compiler ran to its end."
