"""Keeping machine code on disk, in one file that is used only if it is whole.

numba's own cache runs whatever its files hold, fails on a full disk, and cannot be read from a
read-only folder.
"""

import hashlib
import os
import pickle
import shutil
import sys
from contextlib import suppress
from pathlib import Path
from typing import Any

import llvmlite
import numba
import numpy as np
import platformdirs
from numba.core import compiler, registry, serialize

from gridiron.storage.drafts import check_writable
from gridiron.storage.paths import APP_NAME

NAME = "engine-{}.bin"
SEAL_LENGTH = hashlib.sha256().digest_size
# Several times what the file takes.
ROOM = 8_000_000
# The newest few stay, for other versions and other machines that share the folder.
FILES_KEPT = 12


def folders() -> list[Path]:
    """Where the code may be, best first: where the user says, or else by the source or at home."""
    if chosen := os.environ.get("NUMBA_CACHE_DIR"):
        return [Path(chosen)]
    found = [Path(__file__).with_name("__pycache__")]
    with suppress(RuntimeError):
        found.append(platformdirs.user_cache_path(APP_NAME, False))
    # With no home, the path still starts with a tilde.
    return [folder for folder in found if folder.is_absolute()]


class CodeCache:
    """The code of the sources that have this digest, for these libraries and this processor."""

    def __init__(self, digest: str) -> None:
        processor = registry.cpu_target.target_context.codegen().magic_tuple()
        versions = [library.__version__ for library in (numba, llvmlite, np)]
        self._key = repr((digest, sys.implementation.cache_tag, versions, processor)).encode()
        self._name = NAME.format(hashlib.sha256(self._key).hexdigest()[:16])

    def compile(self, function: Any, signature: Any) -> None:
        """Give a numba function its one signature: from the disk, or else compiled and kept."""
        function._cache = self
        function.compile(signature)
        function.disable_compile()

    def read(self) -> bytes | None:
        for folder in folders():
            with suppress(OSError):
                content = (folder / self._name).read_bytes()
                if content[:SEAL_LENGTH] == self._seal(content[SEAL_LENGTH:]):
                    return content[SEAL_LENGTH:]
        return None

    def place(self) -> Path | None:
        """Where the code can be written, if anywhere."""
        for folder in folders():
            with suppress(OSError):
                folder.mkdir(parents=True, exist_ok=True)
                check_writable(folder)
                if shutil.disk_usage(folder).free > ROOM:
                    return folder / self._name
        return None

    def load_overload(self, _signature: Any, context: Any) -> Any:
        """numba calls this before it compiles."""
        context.refresh()
        code = self.read()
        return code and compiler.CompileResult._rebuild(context, *pickle.loads(code))

    def save_overload(self, _signature: Any, compiled: Any) -> None:
        """numba calls this after it compiles. Code that cannot be kept still runs."""
        if path := self.place():
            code = serialize.dumps(compiled._reduce())
            with suppress(OSError):
                # A reader ignores the file until it is whole, so it needs no draft.
                path.unlink(missing_ok=True)
                path.write_bytes(self._seal(code) + code)
                kept = sorted(path.parent.glob(NAME.format("*")), key=os.path.getmtime)
                for old in kept[:-FILES_KEPT]:
                    old.unlink()

    def _seal(self, code: bytes) -> bytes:
        return hashlib.sha256(self._key + code).digest()
