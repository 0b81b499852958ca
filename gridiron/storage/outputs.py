"""Writing the files that a user names. Without `force`, none replaces anybody's work.

An output is checked before the work, and again as it takes its place, since a file may appear or
be edited in between.
"""

import errno
import os
import shutil
import signal
import threading
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import TextIO

from gridiron.errors import InputError
from gridiron.storage.drafts import Draft, check_writable, draft_name, opened
from gridiron.storage.paths import A_LEAGUE, cause, is_device, is_league, reader_has_gone, real_path
from gridiron.storage.seals import is_replaceable, pieces_of, record

NOT_OURS = "this file was edited, or is not known to be one that Gridiron wrote"
USE_FORCE = "Name another, or replace it with --force (force=True in Python)"
MAY_BE_OPEN = "it is open in another program, or is protected"
# The signals by which `kill` or a closed terminal may stop us while an output is written.
ENDINGS = [
    getattr(signal, name) for name in ("SIGTERM", "SIGHUP", "SIGBREAK") if hasattr(signal, name)
]


class KeptAsideError(InputError):
    """An output is whole, but has another name than the one that was asked for."""


def check_output(
    path: Path, inputs: Iterable[Path] = (), option: str = "", force: bool = False
) -> None:
    """Refuse, before the work starts, a file that cannot or must not be written."""
    try:
        problem = _problem(path, inputs, force)
    except OSError as error:
        problem = f"it cannot be written: {cause(error)}"
    if problem:
        raise InputError(f"{option} {path}: {problem}.".lstrip())


def _problem(path: Path, inputs: Iterable[Path], force: bool) -> str | None:
    if path.is_dir():
        return "this is a folder. Name a file"
    if not path.parent.is_dir():
        return f"there is no folder {path.parent}"
    if path.exists():
        if any(path.samefile(each) for each in inputs if each.exists()):
            return "this file is one of the inputs. Name another"
        with _naming(path):
            if is_league(path):
                return f"{A_LEAGUE}. Name another file"
            if not os.access(path, os.W_OK):
                return "it is read-only"
            if path.is_file():
                # Windows refuses this while a spreadsheet has the file.
                path.open("r+b").close()
    if is_device(path):
        return None
    check_writable(real_path(path).parent)
    return None if force or is_replaceable(path) else f"{NOT_OURS}. {USE_FORCE}"


@contextmanager
def streaming(path: Path, force: bool = False) -> Iterator[TextIO]:
    """Write an output as the work goes on. It takes its place once the block has finished.

    If by then it may not, it is kept under a free name, and `KeptAsideError` says which.
    """
    if is_device(path):
        with _device(path) as stream:
            yield stream
        return
    with ExitStack() as stack:
        with stops_put_off():
            draft = Draft(path)
            stack.callback(draft.discard)
        stack.enter_context(before_ending(draft.path.unlink))
        yield draft.stream
        draft.flush()
        record(draft.path)
        try:
            with _naming(path):
                _check_again(path, force)
                draft.publish()
        except OSError as error:
            draft.publish(aside := _claim_beside(draft.target))
            said = f"{path} is left as it is: {cause(error)}. The new file is kept as {aside}"
            raise KeptAsideError(f"{said} instead.") from None


def write_together(
    files: Mapping[Path, Iterable[str] | None], folder: Path | None = None, force: bool = False
) -> None:
    """Write all of the outputs or none. One whose text is None is removed.

    A new `folder` for them stays only if they do. An OSError names the file that was at fault.
    """
    devices = {path: text for path, text in files.items() if is_device(path)}
    for path, text in devices.items():
        with _naming(path), _device(path) as stream:
            stream.writelines(pieces_of(text or ""))
    with stops_put_off(), ExitStack() as stack:
        if folder and not folder.is_dir():
            folder.mkdir(parents=True, exist_ok=True)
            stack.callback(_remove_if_empty, folder)
        drafts: dict[Path, Draft | None] = {}
        for path, text in files.items():
            if path not in devices:
                with _naming(path):
                    drafts[path] = None if text is None else _drafted(path, text, stack)
        for path, draft in drafts.items():
            with _naming(path):
                if draft:
                    record(draft.path)
                _check_again(path, force)
        _publish_all(drafts, stack)


def _drafted(path: Path, text: Iterable[str], stack: ExitStack) -> Draft:
    draft = Draft(path)
    stack.callback(draft.discard)
    draft.stream.writelines(pieces_of(text))
    draft.flush()
    return draft


def _publish_all(drafts: Mapping[Path, Draft | None], stack: ExitStack) -> None:
    """If one cannot take its place, those that already have are undone."""
    with ExitStack() as undo:
        for path, draft in drafts.items():
            target = draft.target if draft else path
            with _naming(path):
                earlier = _spare_copy(target, stack)
                if draft:
                    draft.publish()
                else:
                    target.unlink(missing_ok=True)
            undo.callback(_put_back, earlier, target)
        undo.pop_all()


def _spare_copy(path: Path, stack: ExitStack) -> Path | None:
    if not path.exists():
        return None
    spare = draft_name(path)
    stack.callback(_put_back, None, spare)
    try:
        os.link(path, spare)
    except (OSError, AttributeError):
        # Some disks have no links, and nor has a browser.
        shutil.copy2(path, spare)
    return spare


def _put_back(earlier: Path | None, path: Path) -> None:
    with suppress(OSError):
        if earlier:
            earlier.replace(path)
        else:
            path.unlink()


def _remove_if_empty(folder: Path) -> None:
    with suppress(OSError):
        folder.rmdir()


def _check_again(path: Path, force: bool) -> None:
    if is_league(path):
        raise PermissionError(errno.EPERM, A_LEAGUE)
    if not (force or is_replaceable(path)):
        raise PermissionError(errno.EPERM, "someone wrote or edited it during the run")


def _claim_beside(path: Path) -> Path:
    numbers = count(1)
    while True:
        free = path.with_name(f"{path.stem[:50]}-new-{next(numbers)}{path.suffix}")
        with suppress(FileExistsError):
            free.touch(exist_ok=False)
            return free


@contextmanager
def _device(path: Path) -> Iterator[TextIO]:
    stream = opened(path, "w")
    try:
        with stream:
            yield stream
    except OSError as error:
        if reader_has_gone(error):
            raise BrokenPipeError(errno.EPIPE, os.strerror(errno.EPIPE)) from None
        raise


@contextmanager
def _naming(path: Path) -> Iterator[None]:
    """An error would name the draft, which the user has never heard of, or nothing."""
    try:
        yield
    except OSError as error:
        is_held = error.errno == errno.EACCES and os.path.isfile(path)  # noqa: PTH113
        reason = MAY_BE_OPEN if is_held else error.strerror or str(error)
        raise OSError(error.errno, reason, str(path)) from None


@contextmanager
def stops_put_off() -> Iterator[None]:
    """Finish a short block first, so that old and new files never mix."""
    heard: list[int] = []
    try:
        with _handling([signal.SIGINT, *ENDINGS], heard.append):
            yield
    finally:
        for number in heard:
            signal.raise_signal(number)


@contextmanager
def before_ending(tidy: Callable[[], object]) -> Iterator[None]:
    """Call `tidy` if a signal is about to end the process, which it then does as usual."""

    def end(number: int) -> None:
        try:
            tidy()
        finally:
            signal.signal(number, signal.SIG_DFL)
            signal.raise_signal(number)
            # The first process of a container outlives that.
            os._exit(128 + number)

    with _handling([each for each in ENDINGS if signal.getsignal(each) == signal.SIG_DFL], end):
        yield


@contextmanager
def _handling(numbers: Iterable[int], handle: Callable[[int], None]) -> Iterator[None]:
    with ExitStack() as restore:
        if threading.current_thread() is threading.main_thread():
            for number in numbers:
                # None is a handler that Python did not set, and so could not put back.
                if (usual := signal.getsignal(number)) is not None:
                    restore.callback(signal.signal, number, usual)
                    signal.signal(number, lambda heard, _: handle(heard))
        yield
