"""Playing batches on a Dask cluster.

Dask's client runs on a thread of its own. The caller's thread only waits, a moment at a time, so
Ctrl-C is heard at once and a scheduler that falls silent is noticed.
"""

import asyncio
import atexit
import logging
import pickle
import threading
import time
import warnings
from collections.abc import Callable, Coroutine
from concurrent.futures import Future, wait
from contextlib import suppress
from typing import Any, TypeVar
from urllib.parse import urlsplit

from gridiron.errors import InputError
from gridiron.tools.run.batches import Batch, Played
from gridiron.tools.run.cluster_worker import play, source_version

# How long a scheduler may be silent, or have no workers.
PATIENCE_SECONDS = 5.0
PING_SECONDS = 0.5
WAIT_SECONDS = 0.1
THREAD_NAME = "gridiron-cluster"
INSTALL = 'pip install "gridiron-solitaire[cluster]"'

Result = TypeVar("Result")
# A worker's address, its version of Gridiron if it has one, and what it played.
Reply = tuple[str, str | None, bytes]
Task = Callable[[bytes], bytes]
_connected: dict[str, "Cluster"] = {}


def connect(address: str) -> "Cluster":
    """The cluster at an address. A connection is kept, so later runs start at once."""
    address = _full_address(address)
    if address not in _connected or _connected[address].lost:
        _connected[address] = Cluster(address)
    return _connected[address]


def _full_address(address: str) -> str:
    full = address if "://" in address else f"tcp://{address}"
    with suppress(ValueError):
        parts = urlsplit(full)
        plain = full == f"{parts.scheme}://{parts.netloc}" and not set(full) & set(" @")
        if plain and parts.scheme in ("tcp", "tls") and parts.hostname and parts.port:
            return full
    raise InputError(
        f"{address!r} is not a scheduler's address. Give its host and port, as in tcp://HOST:8786."
    )


def _task_function() -> Callable[[str, str, bytes], Reply]:
    """A nested function travels whole, so it runs even where Gridiron is not installed."""

    def gridiron(wanted: str, task: str, pickled: bytes) -> tuple[str, str | None, bytes]:
        from pkgutil import resolve_name

        from distributed import get_worker

        address = get_worker().address
        try:
            from gridiron.tools.run import cluster_worker
        except ImportError:
            return address, None, b""
        found = cluster_worker.source_version()
        return address, found, resolve_name(task)(pickled) if pickled and found == wanted else b""

    return gridiron


class Cluster:
    """A connection to a scheduler, and a `Players` of all its workers' threads."""

    # Each batch sends back over half a megabyte, and Ctrl-C does not wait for it.
    batch_seconds = 0.5

    def __init__(self, address: str) -> None:
        self.address = address
        self.cores = 0
        self.lost = False
        self._client: Any = None
        self._heard = self._staffed = time.monotonic()
        self._checked: set[str] = set()
        client_class = _quiet_client()
        self._loop = asyncio.new_event_loop()
        self._loop.set_exception_handler(lambda *_: None)
        threading.Thread(target=self._loop.run_forever, name=THREAD_NAME, daemon=True).start()
        atexit.register(self.close)
        self._heard = time.monotonic()
        self._wait(self._begin(self._open(client_class)), f"No Dask scheduler answers at {address}")

    def check_workers(self) -> None:
        """Before a run: there must be workers, and each must have this version of Gridiron."""
        self._heard = self._staffed = time.monotonic()
        self._wait(self._begin(self._check_workers()))

    def start(self, batch: Batch) -> Future[Played]:
        return self._begin(self._play(batch))

    def finish(self, playing: Future[Played]) -> Played:
        return self._wait(playing)

    def send(self, task: Task, pickled: bytes) -> Future[bytes]:
        """Have a worker call one of Gridiron's functions."""
        return self._begin(self._send(task, pickled))

    def receive(self, working: Future[bytes]) -> bytes:
        return self._wait(working)

    def rest(self) -> None:
        """The connection stays open for the next run."""

    def close(self) -> None:
        if not self.lost:
            self.lost = True
            wait([self._begin(self._close())], 2 * WAIT_SECONDS)

    def _begin(self, work: Coroutine[Any, Any, Result]) -> Future[Result]:
        return asyncio.run_coroutine_threadsafe(work, self._loop)

    def _wait(self, work: Future[Result], silence: str = "") -> Result:
        """The work's result, for as long as the scheduler answers and has workers."""
        silence = silence or f"The Dask scheduler at {self.address} has stopped answering"
        # Counted in waits, so that time spent elsewhere, or suspended, is not held against it.
        silent = idle = 0.0
        try:
            while not wait([work], WAIT_SECONDS).done:
                silent = min(silent + WAIT_SECONDS, time.monotonic() - self._heard)
                idle = min(idle + WAIT_SECONDS, time.monotonic() - self._staffed)
                if silent > PATIENCE_SECONDS:
                    raise TimeoutError
                if idle > PATIENCE_SECONDS and silent < idle / 2:
                    raise InputError(
                        f"The cluster at {self.address} has no workers. "
                        f"Start some with `dask worker {self.address}`."
                    )
            return work.result()
        except InputError:
            raise
        except Exception as error:
            from distributed import KilledWorker

            if isinstance(error, KilledWorker):
                raise InputError(
                    f"Workers of the cluster at {self.address} keep dying. See their logs: each "
                    "needs enough memory, and the same Python, Dask and Gridiron as this machine."
                ) from None
            self.close()
            if isinstance(error, OSError) or "Cancelled" in type(error).__name__:
                raise InputError(f"{silence}. Check that it is running there.") from None
            raise InputError(f"The cluster at {self.address} failed: {error}") from None
        finally:
            work.cancel()

    async def _open(self, client_class: Any) -> None:
        self._client = client_class(
            self.address, asynchronous=True, set_as_default=False, timeout=PATIENCE_SECONDS
        )
        await self._client
        self._watching = asyncio.create_task(self._watch())

    async def _close(self) -> None:
        try:
            await asyncio.wait_for(self._client.close(), PATIENCE_SECONDS)
        finally:
            for task in asyncio.all_tasks():
                task.cancel()
            self._loop.call_later(WAIT_SECONDS, self._loop.stop)

    async def _watch(self) -> None:
        while not self.lost:
            with suppress(Exception):
                await self._workers()
            await asyncio.sleep(PING_SECONDS)

    async def _workers(self) -> set[str]:
        if self._client.status != "running":
            raise ConnectionError
        threads: dict[str, int] = await self._client.nthreads()
        self._heard = time.monotonic()
        if threads:
            self.cores, self._staffed = sum(threads.values()), self._heard
        return set(threads)

    async def _check_workers(self) -> None:
        while not (workers := await self._workers()):
            await asyncio.sleep(WAIT_SECONDS)
        # A worker that dies meanwhile hands its errand to another.
        task_functions = [
            self._send(play, b"", workers=[worker], allow_other_workers=True)
            for worker in sorted(workers - self._checked)
        ]
        await asyncio.gather(*task_functions)
        self._checked = workers

    async def _play(self, batch: Batch) -> Played:
        return Played(batch, *pickle.loads(await self._send(play, pickle.dumps(batch))))

    async def _send(self, work: Task, pickled: bytes, **placement: Any) -> bytes:
        """Every task checks its worker's version, since workers may join at any time."""
        if self._client.status != "running":
            raise ConnectionError
        name = f"{work.__module__}:{work.__name__}"
        task = self._client.submit(
            _task_function(), source_version(), name, pickled, pure=False, **placement
        )
        try:
            reply: Reply = await task
        finally:
            task.release()
        worker, found, played = reply
        if found != source_version():
            self._checked = set()
            has = f"has Gridiron {found}" if found else "cannot import Gridiron"
            raise InputError(
                f"The worker at {worker} {has}, and this machine has version {source_version()}. "
                "Install the same version on every worker, and restart them."
            )
        return played


def _quiet_client() -> Any:
    """Dask's client class. Its logs are dropped on our thread: we say what went wrong, once."""
    try:
        from distributed import Client
        from distributed.versions import VersionMismatchWarning
    except ImportError:
        raise InputError(
            f"A cluster needs Dask, which is not installed. Add it with `{INSTALL}`."
        ) from None
    warnings.filterwarnings("ignore", category=VersionMismatchWarning)
    for name in list(logging.root.manager.loggerDict):
        if name.partition(".")[0] in ("distributed", "tornado"):
            logging.getLogger(name).addFilter(_is_not_ours)
    return Client


def _is_not_ours(record: logging.LogRecord) -> bool:
    return record.threadName != THREAD_NAME
