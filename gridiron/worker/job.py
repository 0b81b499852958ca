"""One job being done: how it reports, gives way and is stopped."""

import inspect
import traceback
from collections.abc import Callable
from pkgutil import resolve_name

from gridiron.errors import InputError
from gridiron.worker.messages import Reply, Request


class Cancelled(BaseException):
    """Nobody wants the answer any more. Like Ctrl-C, it passes through `except Exception`."""


class Work:
    """A job that takes long calls `check` or `report` several times a second."""

    def __init__(
        self,
        request: Request,
        send: Callable[[Reply], None],
        give_way: Callable[[], object] = lambda: None,
    ) -> None:
        self.request, self._send, self._give_way = request, send, give_way
        self.cancelled = False

    def check(self) -> None:
        """Wait while an urgent job runs, and stop if this one has been cancelled."""
        self._give_way()
        if self.cancelled:
            raise Cancelled

    def report(self, value: object = None, stage: str = "", share: float | None = None) -> None:
        """Send a result so far, or what is being done and how much of it is done."""
        self._send(Reply(self.request.number, value, stage, share))
        self.check()

    def run(self) -> None:
        number = self.request.number
        try:
            self.check()
            function = resolve_name(self.request.job.function)
            extra = {"work": self} if "work" in inspect.signature(function).parameters else {}
            self._send(Reply(number, function(*self.request.arguments, **extra), done=True))
        except Cancelled:
            pass
        except InputError as error:
            self._send(Reply(number, done=True, error=str(error)))
        except Exception as error:
            traceback.print_exc()
            self._send(Reply(number, done=True, error=f"The simulator failed: {error!r}"))
