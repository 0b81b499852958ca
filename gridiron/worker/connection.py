"""The window's end of the pipes. Threads do all that could wait, so that no frame does."""

import queue
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import IO

from gridiron.worker.messages import JobStatus, Reply, WorkerState, receive

# The worker imports from this process's path, so that it runs the same source.
SERVE = (
    "import sys; sys.path[:] = sys.argv[2:]; "
    "from gridiron.worker.process import serve; serve(sys.argv[1])"
)
WARM_UP = "gridiron.tools.run.loading:warm_up"
CLOSE_SECONDS = 2
if sys.platform == "win32":
    FLAGS = subprocess.BELOW_NORMAL_PRIORITY_CLASS | subprocess.CREATE_NO_WINDOW
else:
    FLAGS = 0

Hear = Callable[[WorkerState | Reply], None]


class Link:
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
        command = [sys.executable, "-c", SERVE, self._prepare, *map(str, sys.path)]
        pipe = subprocess.PIPE
        try:
            process = subprocess.Popen(command, stdin=pipe, stdout=pipe, creationflags=FLAGS)
        except OSError as error:
            self._hear(WorkerState(JobStatus.DEAD, f"it could not start: {error.strerror}"))
            return
        self.process = process
        assert process.stdin and process.stdout
        threading.Thread(target=self._write, args=[process.stdin], daemon=True).start()
        why = ""
        with process.stdout as replies:
            try:
                while not self._closed and (message := receive(replies)) is not None:
                    self._hear(message)
            except Exception as error:
                why = f"its answer could not be read: {error!r}"
        self._outbox.put(None)
        if why:
            process.kill()
        code = process.wait()
        ending = f"it was ended by signal {-code}" if code < 0 else f"it ended with code {code}"
        self._hear(WorkerState(JobStatus.DEAD, why or ending))

    def _write(self, requests: IO[bytes]) -> None:
        with suppress(OSError), requests:
            while (data := self._outbox.get()) is not None:
                requests.write(data)
                requests.flush()
