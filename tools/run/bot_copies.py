"""Copying a user's bot to another process, and telling whether the copy can stand in for it.

A bot may learn, count or keep a log from one game to the next. So a copy's games count only if they
left no trace: the original would then have played them just the same.
"""

import io
import logging
import os
import pickle
import random
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, redirect_stderr, redirect_stdout
from functools import cache, partial
from pathlib import Path
from traceback import walk_stack
from types import ModuleType
from typing import Any

import cloudpickle
import numpy as np

from gridiron.tools.run.loading import warm_up

MEGABYTE = 1_000_000
MOST_BYTES = 100 * MEGABYTE
LIBRARY_FOLDERS = {"site-packages", "dist-packages"}
CACHED = type(cache(print))
WRITING = os.O_WRONLY | os.O_RDWR
# Python's audit events for reaching beyond the process, besides opening a file to write.
OUTWARD_EVENTS = {
    *("builtins.breakpoint", "builtins.input", "socket.connect", "socket.sendto"),
    *("os.mkdir", "os.putenv", "os.remove", "os.rename", "os.system"),
    *("sqlite3.connect", "subprocess.Popen"),
}

# What is watched is the whole process's, and so is cloudpickle's list of modules.
_one_at_a_time = threading.RLock()
# For the thread that is being watched, what it has tried to do.
_attempts: dict[int, list[str]] = {}


class NoStandInError(Exception):
    """Only the bot itself can play. The message says why, as in "it prints"."""


class _Pickle(io.BytesIO):
    def write(self, data: Any) -> int:
        if self.tell() + memoryview(data).nbytes > MOST_BYTES:
            raise NoStandInError(f"it holds over {MOST_BYTES // MEGABYTE} MB")
        return super().write(data)


class _Pickler(cloudpickle.Pickler):  # type: ignore[misc]
    def reducer_override(self, part: object) -> Any:
        # A logger travels by name, and would arrive without its handlers.
        logger = logging.root if part is logging else part
        if isinstance(logger, logging.Logger) and logger.hasHandlers():
            raise NoStandInError("it keeps a log")
        # So does a cached function, without what it remembers.
        if isinstance(part, CACHED) and getattr(part, "__module__", "") in _by_value():
            raise NoStandInError("it keeps a cache")
        return super().reducer_override(part)


def _by_value() -> set[str]:
    """The modules whose code and variables are pickled, and not only their names."""
    return set(cloudpickle.list_registry_pickle_by_value())


def pickled(bot: object) -> bytes:
    """The bot, with the user's own code and variables that it uses, as they stand now."""
    named = getattr(bot, "func", bot)
    package = str(getattr(named, "__module__", "")).partition(".")[0]
    # The bot's own package is the user's even if it is installed.
    names = _own_modules() | {package} - {"gridiron", *sys.stdlib_module_names}
    try:
        with _one_at_a_time, ExitStack() as registered:
            for name in (names & sys.modules.keys()) - _by_value():
                cloudpickle.register_pickle_by_value(module := sys.modules[name])
                registered.callback(cloudpickle.unregister_pickle_by_value, module)
            _Pickler(file := _Pickle()).dump(bot)
    except NoStandInError:
        raise
    except Exception as error:
        raise NoStandInError(f"it cannot be copied ({error})") from None
    return file.getvalue()


class Snapshot:
    """All that a bot could remember a game by."""

    def __init__(self, bot: object) -> None:
        # The first pickling of an object can leave notes on its class.
        pickled(bot)
        started = time.perf_counter()
        self._bot, self.pickled, self._random = bot, pickled(bot), _shared_random()
        self.seconds = time.perf_counter() - started

    def check_unchanged(self) -> None:
        if _shared_random() != self._random:
            raise NoStandInError("it draws random numbers from elsewhere than view.random")
        if pickled(self._bot) != self.pickled:
            raise NoStandInError("it keeps state")


@contextmanager
def traceless_copy(original: bytes) -> Iterator[Any]:
    """A copy of a pickled bot. What it would print or write is held back, and is an error."""
    with _one_at_a_time, _random_to_this_thread():
        modules, printed = _own_modules(), io.StringIO()
        before = Snapshot(bot := pickle.loads(original))
        _listen()
        attempts = _attempts[threading.get_ident()] = []
        try:
            with redirect_stdout(printed), redirect_stderr(printed):
                yield bot
        finally:
            _attempts.clear()
            # Such a module was read from the disk, and lacks any change that the user made to it.
            for name in _own_modules() - modules:
                attempts.append(f"a copy of it has to import {name}")
                del sys.modules[name]
            if attempts:
                raise NoStandInError(attempts[0])
        if printed.getvalue():
            raise NoStandInError("it prints")
        before.check_unchanged()


@contextmanager
def _random_to_this_thread() -> Iterator[None]:
    """Other threads draw from a spare generator. A Dask worker's draws would pass for the bot's."""
    ours, spare = threading.get_ident(), random.Random()
    usual = {name: getattr(random, name) for name in random.__all__ if hasattr(spare, name)}

    def draw(name: str, /, *arguments: Any, **keywords: Any) -> Any:
        function = usual[name] if threading.get_ident() == ours else getattr(spare, name)
        return function(*arguments, **keywords)

    vars(random).update({name: partial(draw, name) for name in usual})
    try:
        yield
    finally:
        vars(random).update(usual)


def _shared_random() -> bytes:
    states = [random.getstate(), np.random.get_state()]
    if torch := sys.modules.get("torch"):
        states.append(torch.get_rng_state().tolist())
    return pickle.dumps(states)


def _own_modules() -> set[str]:
    """The loaded modules that are the user's source, and not installed libraries."""
    return {
        name
        for name, module in sys.modules.copy().items()
        if type(module) is ModuleType
        and module.__name__ == name
        and _is_own(name, str(vars(module).get("__file__")))
    }


@cache
def _is_own(name: str, file: str) -> bool:
    path = Path(file)
    standard = path.is_relative_to(Path(os.__file__).parent)
    installed = standard or not LIBRARY_FOLDERS.isdisjoint(path.parts)
    return path.suffix == ".py" and not installed and name.partition(".")[0] != "gridiron"


@cache
def _listen() -> None:
    sys.addaudithook(_refuse_outward)


def _refuse_outward(event: str, arguments: tuple[Any, ...]) -> None:
    if event not in OUTWARD_EVENTS and not (event == "open" and arguments[2] & WRITING):
        return
    if (attempts := _attempts.get(threading.get_ident())) is None:
        return
    # Importing a library and compiling the engine both write caches.
    callers = [frame.f_code for frame, _ in walk_stack(None)]
    if not any(code is warm_up.__code__ or "importlib._" in code.co_filename for code in callers):
        attempts.append(f"it writes a file or reaches outside its process ({event})")
        raise NoStandInError(attempts[0])
