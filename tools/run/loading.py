"""Getting the compiled engine into this process, and calling its entry points.

A child process does any compiling and leaves the result in the cache. The compiler cannot be
interrupted and never gives its memory back, but a child can be stopped, and takes its memory away.
Each entry point is compiled when it is first needed, so a command waits only for those it calls.
An entry point that is not listed here is loaded in the same way. Its own files count towards its
digest alone, so an edit to them compiles nothing else again.
"""

import gc
import hashlib
import os
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path
from pkgutil import resolve_name
from typing import TYPE_CHECKING

from gridiron.tools.compile.interpreter import interpret
from gridiron.tools.compile.records import EntryPoint, Records
from gridiron.tools.compile.share_done import ShareDone
from gridiron.tools.run.loop import play_games
from gridiron.tools.run.rollout import play_rollouts
from gridiron.tools.run.source_digest import source_digest, source_files

if TYPE_CHECKING:
    from gridiron.tools.compile.cache import CodeCache
    from gridiron.tools.compile.compiler import MachineCode

ENTRY_POINTS = (play_games, play_rollouts)
GAMES = (play_games,)
# The child imports from this process's path, so that it compiles the same source.
COMPILE = (
    "import gc, sys; gc.disable(); sys.path[:] = sys.argv[2:]; "
    "from gridiron.tools.run.parent_watch import end_with_parent; end_with_parent(); "
    "from gridiron.tools.run.loading import compile_named; compile_named(sys.argv[1].split())"
)
# Windows delivers Ctrl-C only between waits.
WAIT_SECONDS = 0.1
# The longest wait for another process that is compiling.
TURN_SECONDS = 600

Step = Callable[[], bool]
Entries = Sequence[EntryPoint]
OnShare = Callable[[float], None]
_warming = threading.Lock()
_loaded: dict[EntryPoint, "MachineCode"] = {}


def warm_up(
    on_compile: OnShare = lambda share: None,
    shield: Callable[[Step], bool] = lambda step: step(),
    entries: Entries = GAMES,
) -> float:
    """Have some entry points ready. Return the seconds spent compiling: none, if they were cached.

    `on_compile` is told the share done, from 0 as compiling starts. `shield` runs the steps inside
    numba, which Ctrl-C does not stop cleanly.
    """
    if all(entry in _loaded for entry in entries):
        return 0.0
    with _warming:
        if shield(lambda: load_cached(entries)) or interpreting():
            return 0.0
        tell = _rising(on_compile)
        tell(0)
        started = time.perf_counter()
        if path := _share_file(entries):
            _compile_apart(entries, path, tell)
        # If no child has left the code, this compiles here, and shows anything that is wrong.
        shield(lambda: _load(entries, tell))
        return time.perf_counter() - started


def warm_up_all(on_compile: OnShare = lambda share: None) -> float:
    """Compiled together, the entry points share much of the work."""
    return warm_up(on_compile, entries=ENTRY_POINTS)


def interpreting() -> bool:
    """Whether numba is switched off, as NUMBA_DISABLE_JIT=1 does for a debugger."""
    from numba import config

    return bool(config.DISABLE_JIT)


def call(entry: EntryPoint, *arguments: Records, compiled: bool = True) -> int:
    """Run an entry point on records, which it may change."""
    if not compiled or interpreting():
        return interpret(entry, *arguments)
    warm_up(entries=[entry])
    return _loaded[entry](*arguments)


def load_cached(entries: Entries = GAMES) -> bool:
    """Have some entry points ready if that takes no compiling, and say whether they are."""
    # numba makes a great many objects as it loads and no garbage, so collecting only wastes time.
    collecting = gc.isenabled()
    gc.disable()
    try:
        return not interpreting() and not _uncompiled(entries) and _load(entries)
    finally:
        if collecting:
            gc.enable()


def can_keep() -> bool:
    """Whether compiled code could be kept for later runs."""
    return _share_file() is not None


def compile_named(names: Sequence[str]) -> None:
    """The child's whole work. It then ends at once, with no tidying for its parent to wait for."""
    compile_in_turn([resolve_name(name) for name in names])
    os._exit(0)


def compile_in_turn(entries: Entries) -> None:
    """Of two first runs at once, one compiles, and the other waits and finds the code."""
    from filelock import FileLock

    if path := _share_file(entries):
        with suppress(OSError), FileLock(path.with_suffix(".lock"), timeout=TURN_SECONDS):
            _load(_uncompiled(entries), lambda share: _write_share(path, share))
            path.unlink(missing_ok=True)


def _cache(entry: EntryPoint) -> "CodeCache":
    from gridiron.tools.compile.cache import CodeCache

    return CodeCache(source_digest() + entry.__name__ + _own_digest(entry))


@cache
def _own_digest(entry: EntryPoint) -> str:
    """A digest of the files that an entry point reaches beyond those that every one shares."""
    if entry in ENTRY_POINTS:
        return ""
    from gridiron.tools.compile.compiler import reachable

    files = {Path(function.__code__.co_filename).resolve() for function in reachable([entry])}
    own = files - {file.resolve() for file in source_files()}
    sources = sorted(file.read_text(encoding="utf-8") for file in own)
    return hashlib.sha256("".join(sources).encode()).hexdigest()


def _uncompiled(entries: Entries) -> Entries:
    return [entry for entry in entries if entry not in _loaded and _cache(entry).read() is None]


def _load(entries: Entries, tell: OnShare = lambda share: None) -> bool:
    from gridiron.tools.compile.compiler import MachineCode, names_in

    uncompiled = _uncompiled(entries)
    share = ShareDone([names_in(entry) for entry in uncompiled], tell)
    for entry in entries:
        if entry not in _loaded:
            _loaded[entry] = MachineCode(
                entry, _cache(entry), share if entry in uncompiled else None
            )
    return True


def _share_file(entries: Entries = GAMES) -> Path | None:
    """Where the child that is compiling says how far it is, for every process that waits on it."""
    # The listed entry points take turns, since one compile may be of them all.
    place = _cache(play_games if entries[0] in ENTRY_POINTS else entries[0]).place()
    return place and place.with_suffix(".share")


def _write_share(path: Path, share: float) -> None:
    with suppress(OSError):
        path.write_text(f"{share:.2f}", encoding="ascii")


def _rising(on_compile: OnShare) -> OnShare:
    """Pass on only the shares that are higher, by a hundredth, than any before."""
    highest = -1.0

    def tell(share: float) -> None:
        nonlocal highest
        if round(share, 2) > highest:
            highest = round(share, 2)
            on_compile(highest)

    return tell


def _compile_apart(entries: Entries, share_file: Path, tell: OnShare) -> None:
    names = " ".join(f"{entry.__module__}:{entry.__name__}" for entry in entries)
    command = [sys.executable, "-c", COMPILE, names, *map(str, sys.path)]
    nowhere = subprocess.DEVNULL
    with suppress(OSError):
        # A compile that was stopped leaves its last share behind.
        share_file.unlink()
    with (
        suppress(OSError),
        subprocess.Popen(command, stdin=subprocess.PIPE, stdout=nowhere, stderr=nowhere) as child,
    ):
        try:
            while child.poll() is None:
                time.sleep(WAIT_SECONDS)
                with suppress(OSError, ValueError):
                    tell(float(share_file.read_bytes()))
        finally:
            child.kill()
