"""Checks on the files that a command writes, made before it plays any game."""

import os
from collections.abc import Iterable
from pathlib import Path

from gridiron.errors import InputError


def check_destination(option: str, path: Path, inputs: Iterable[Path] = ()) -> None:
    """Refuse a file that cannot be written, or that is one of the rule files in use."""
    if path.is_dir():
        raise InputError(f"{option} {path}: this is a folder. Name a file.")
    if not path.parent.is_dir():
        raise InputError(f"{option} {path}: there is no folder {path.parent}.")
    if path.exists() and any(map(path.samefile, inputs)):
        raise InputError(f"{option} {path}: these games' rules come from this file. Name another.")
    # A file is replaced by way of a draft beside it; a device or a pipe is written to directly.
    written = path if path.exists() and not path.is_file() else path.resolve().parent
    if not os.access(written, os.W_OK):
        raise InputError(f"{option} {path}: you may not write to {written}.")
