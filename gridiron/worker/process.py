"""The worker process. It does the window's jobs, and ends the moment its pipe from there closes."""

import os
import queue
import signal
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from pkgutil import resolve_name

from gridiron.worker.job import Work
from gridiron.worker.messages import Cancel, JobStatus, Reply, Request, WorkerState

if sys.platform == "win32":
    from multiprocessing.connection import PipeConnection as Connection
else:
    from multiprocessing.connection import Connection

NICENESS = 5
# NumPy's idle threads spin, on the core that the window needs.
THREAD_LIMITS = ("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "MKL_NUM_THREADS")


class _Scheduler:
    """Runs urgent jobs one after another, and each other job on a thread of its own."""

    def __init__(self, replies: Connection) -> None:
        self._replies, self._sending = replies, threading.Lock()
        self._open: dict[int, Work] = {}
        self._urgent: queue.Queue[Work] = queue.Queue()
        self._ready = threading.Event()

    def send(self, message: WorkerState | Reply) -> None:
        with self._sending:
            try:
                self._replies.send(message)
            except OSError:
                os._exit(0)

    def take(self, message: Request | Cancel) -> None:
        if isinstance(message, Cancel):
            if work := self._open.get(message.number):
                work.cancelled = True
        elif message.job.urgent:
            self._open[message.number] = work = Work(message, self.send)
            self._urgent.put(work)
        else:
            self._open[message.number] = work = Work(message, self.send, self._urgent.join)
            _in_thread(lambda: self._do(work))

    def _do(self, work: Work) -> None:
        self._ready.wait()
        work.run()
        del self._open[work.request.number]

    def run(self, prepare: str) -> None:
        """Have the compiled engine ready, and then do the urgent jobs as they come."""
        try:
            resolve_name(prepare)(
                lambda share: self.send(WorkerState(JobStatus.COMPILING, share=share))
            )
        except Exception as error:
            self.send(WorkerState(JobStatus.DEAD, f"it could not start: {error!r}"))
            os._exit(1)
        self.send(WorkerState(JobStatus.READY))
        self._ready.set()
        while True:
            self._do(self._urgent.get())
            self._urgent.task_done()


def _in_thread(function: Callable[[], None]) -> None:
    threading.Thread(target=function, daemon=True).start()


def serve(prepare: str, requests_handle: str, replies_handle: str) -> None:
    """`prepare` names a function like `warm_up`, which must finish before any job starts."""
    # Ctrl-C in a terminal reaches the window too, and the window decides.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(NICENESS)
    os.environ.update(dict.fromkeys(THREAD_LIMITS, "1"))
    requests = Connection(int(requests_handle), writable=False)
    scheduler = _Scheduler(Connection(int(replies_handle), readable=False))
    _in_thread(lambda: scheduler.run(prepare))
    with suppress(EOFError, OSError):
        while True:
            scheduler.take(requests.recv())
    os._exit(0)
