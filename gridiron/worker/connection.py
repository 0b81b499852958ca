"""The window's end of the pipes. Threads do all that could wait, so that no frame does."""

import os
import queue
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Pipe
from typing import Any

from gridiron.worker.messages import JobStatus, Reply, WorkerState

# The worker imports from this process's path, so that it runs the same source.
SERVE = (
    "import sys; sys.path[:] = sys.argv[4:]; "
    "from gridiron.worker.process import serve; serve(*sys.argv[1:4])"
)
WARM_UP = "gridiron.tools.run.loading:warm_up_all"
CLOSE_SECONDS = 2

Hear = Callable[[WorkerState | Reply], None]


class WorkerProcess:
    """One worker process. `hear` is called on another thread, last of all with its death."""

    def __init__(self, hear: Hear, prepare: str = WARM_UP) -> None:
        self._hear, self._prepare = hear, prepare
        self._outbox: queue.SimpleQueue[bytes | None] = queue.SimpleQueue()
        self._closed = False
        self.process: subprocess.Popen[bytes] | None = None
        self._listener = threading.Thread(target=self._run, daemon=True)
        self._listener.start()

    def send(self, data: bytes) -> None:
        self._outbox.put(data)

    def close(self) -> None:
        self._closed = True
        self._outbox.put(None)
        if self.process is not None:
            self.process.kill()
        self._listener.join(CLOSE_SECONDS)

    def _run(self) -> None:
        try:
            (its_requests, requests), (replies, its_replies) = Pipe(False), Pipe(False)
            with its_requests, its_replies:
                process = _started(self._prepare, [its_requests.fileno(), its_replies.fileno()])
        except OSError as error:
            self._hear(WorkerState(JobStatus.DEAD, f"it could not start: {error.strerror}"))
            return
        self.process = process
        threading.Thread(target=self._write, args=[requests], daemon=True).start()
        why = ""
        try:
            # The pipe ends between two messages with EOFError, and inside one with OSError.
            with replies, suppress(EOFError, OSError):
                while not self._closed:
                    self._hear(replies.recv())
        except Exception as error:
            why = f"its answer could not be read: {error!r}"
            process.kill()
        self._outbox.put(None)
        code = process.wait()
        ending = f"it was ended by signal {-code}" if code < 0 else f"it ended with code {code}"
        self._hear(WorkerState(JobStatus.DEAD, why or ending))

    def _write(self, requests: Any) -> None:
        with suppress(OSError), requests:
            while (data := self._outbox.get()) is not None:
                requests.send_bytes(data)


def _started(prepare: str, pipes: list[int]) -> "subprocess.Popen[bytes]":
    """A worker that has inherited its ends of the two pipes, and nothing else."""
    options: dict[str, Any] = {"stdin": subprocess.DEVNULL, "stdout": subprocess.DEVNULL}
    if sys.platform == "win32":
        for handle in pipes:
            os.set_handle_inheritable(handle, True)
        options["startupinfo"] = subprocess.STARTUPINFO(lpAttributeList={"handle_list": pipes})
        options["creationflags"] = (
            subprocess.BELOW_NORMAL_PRIORITY_CLASS | subprocess.CREATE_NO_WINDOW
        )
    else:
        options["pass_fds"] = pipes
    command = [sys.executable, "-c", SERVE, prepare, *map(str, [*pipes, *sys.path])]
    return subprocess.Popen(command, **options)
