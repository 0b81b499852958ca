"""Fetching the pinned Pyodide and libraries, from wherever the user's npm, pip or uv is set to."""

import base64
import hashlib
import shutil
import subprocess
import sys
import tarfile
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path

from gridiron.errors import InputError

HERE = Path(__file__).resolve().parent
CHECKOUT = HERE.parents[2]
CACHE = CHECKOUT / "build" / "web"

PYODIDE = "314.0.8"
PYODIDE_SHA512 = (
    "74Wq1kXOC+CCEzAfxuRAO701nAcCMLjf8NrwvWpu8S41dVMXwXmLQ05dYB+F4e46AdnGo0oq7YHSVUpHsoarLQ=="
)
PYTHON = "3.14"
MP3_ENCODER = "lameenc==1.9.0"
# Each file of pins, and the platform of its wheels as pip names it and as uv does.
PINS = {
    HERE / "pins_browser.txt": ("pyemscripten_2026_0_wasm32", "wasm32-pyemscripten_2026_0"),
    HERE / "pins_linux.txt": ("manylinux2014_x86_64", "x86_64-manylinux2014"),
}


def run(program: str, *arguments: str | Path) -> None:
    if not (found := shutil.which(program)):
        raise InputError(f"{program} is needed, and is not on the PATH.")
    done = subprocess.run([found, *arguments], capture_output=True, text=True, check=False)
    if done.returncode:
        raise InputError(f"{Path(program).name} failed.\n{done.stderr.strip()}")


def digest_of(*parts: bytes) -> str:
    return hashlib.sha256(b"".join(hashlib.sha256(it).digest() for it in parts)).hexdigest()[:16]


@contextmanager
def _filling(folder: Path) -> Iterator[Path]:
    """An empty folder, which takes the name only once it is whole."""
    CACHE.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=CACHE) as scratch:
        (draft := Path(scratch) / "draft").mkdir()
        yield draft
        draft.rename(folder)


def pyodide() -> Path:
    if not (folder := CACHE / f"pyodide-{PYODIDE}").exists():
        with _filling(folder) as draft:
            run("npm", "pack", f"pyodide@{PYODIDE}", "--pack-destination", draft.parent)
            [archive] = draft.parent.glob("*.tgz")
            if hashlib.sha512(archive.read_bytes()).digest() != base64.b64decode(PYODIDE_SHA512):
                raise InputError(f"npm's Pyodide {PYODIDE} does not have the pinned hash.")
            with tarfile.open(archive) as files:
                for member in files:
                    if content := files.extractfile(member):
                        (draft / Path(member.name).name).write_bytes(content.read())
    return folder


def libraries() -> Path:
    if not (folder := CACHE / f"libraries-{digest_of(*map(Path.read_bytes, PINS))}").exists():
        with _filling(folder) as draft:
            for pins, (for_pip, for_uv) in PINS.items():
                platform = f"--platform={for_pip}" if _has_pip() else f"--python-platform={for_uv}"
                _install(draft, platform, "--python-version", PYTHON, "-r", pins)
    return folder


def mp3_encoder() -> Path:
    """It runs only in the build."""
    name = f"{MP3_ENCODER.replace('==', '-')}-{sys.implementation.cache_tag}"
    if not (folder := CACHE / name).exists():
        with _filling(folder) as draft:
            _install(draft, MP3_ENCODER)
    return folder


def _has_pip() -> bool:
    """An environment that uv made has none."""
    return find_spec("pip") is not None


def _install(folder: Path, *what: str | Path) -> None:
    options = "install", "--no-deps", "--only-binary", ":all:", "--target", folder, *what
    if _has_pip():
        run(sys.executable, "-m", "pip", *options, "--no-compile")
    else:
        run("uv", "pip", *options, "--python", sys.executable)
