"""Build the desktop bundle for this system: `python tools/release/desktop.py FOLDER`.

It needs only Python. The pinned libraries and PyInstaller go into an environment of its own, which
is thrown away afterwards. FOLDER gets the bundle, `Gridiron`, and an archive of it to publish.
"""

import argparse
import os
import platform
import runpy
import shutil
import subprocess
import sys
import tempfile
import venv
from pathlib import Path

HERE = Path(__file__).resolve().parent
CHECKOUT = HERE.parents[1]
NAME = "Gridiron"
WINDOWS = sys.platform == "win32"
SOURCES = ("gridiron", "cards", "data", "tools")
PAPERS = ("pyproject.toml", "README.md", "LICENSE")
PIP = (
    "-m",
    "pip",
    "install",
    "--quiet",
    "--disable-pip-version-check",
    "--no-compile",
    "--no-deps",
)
# Run by the bundle itself. Its folder may be read-only by the time that a player opens it, so the
# bytecode and the engine are both compiled now. Unpacking changes the times that bytecode trusts.
PREPARE = """
import compileall, py_compile, sys, gridiron
trusting = py_compile.PycInvalidationMode.UNCHECKED_HASH
assert compileall.compile_dir(gridiron.__path__[0], force=True, quiet=1, invalidation_mode=trusting)
from gridiron.tools.run.loading import warm_up_all
warm_up_all()
"""


def run(step: str, *command: str | Path) -> None:
    print(f"{step}...", flush=True)
    # These would put other sources in the bundle, or the compiled engine outside it.
    theirs = ("PYTHONPATH", "PYTHONPYCACHEPREFIX", "NUMBA_")
    environment = {name: value for name, value in os.environ.items() if not name.startswith(theirs)}
    if subprocess.run(command, env=environment, check=False).returncode:
        sys.exit(f"{step} failed, as the lines above say. No bundle was written.")


def install(scratch: Path) -> Path:
    """Return the Python of an environment that has this checkout and the pinned libraries."""
    venv.create(scratch / "venv", with_pip=True)
    python = scratch / "venv" / ("Scripts/python.exe" if WINDOWS else "bin/python")
    pins = "--only-binary", ":all:", "--requirement", str(HERE / "desktop_pins.txt")
    run("Installing the libraries", python, *PIP, *pins)
    # From a copy, so that no leftover of an earlier build gets in.
    source = scratch / "source"
    for name in SOURCES:
        shutil.copytree(
            CHECKOUT / name, source / name, ignore=shutil.ignore_patterns("__pycache__")
        )
    for name in PAPERS:
        shutil.copy(CHECKOUT / name, source)
    run("Installing Gridiron", python, *PIP, "--no-build-isolation", source)
    run("Checking that the pins suit pyproject.toml", python, "-m", "pip", "check")
    return python


def freeze(python: Path, scratch: Path) -> Path:
    places = "--distpath", scratch / "dist", "--workpath", scratch / "work"
    pyinstaller = python, "-I", "-m", "PyInstaller", "--log-level", "WARN"
    run("Running PyInstaller", *pyinstaller, *places, HERE / "desktop.spec")
    bundle = scratch / "dist" / NAME
    run("Compiling the engine", bundle / ("gridiron.exe" if WINDOWS else "gridiron"), "-c", PREPARE)
    for lock in bundle.rglob("engine-*.lock"):
        lock.unlink()
    return bundle


def archive_name() -> str:
    version = runpy.run_path(str(CHECKOUT / "gridiron" / "version.py"))["__version__"]
    system = platform.system().replace("Darwin", "macos")
    return f"gridiron-{version}-{system}-{platform.machine()}".lower()


def build(folder: Path) -> None:
    if os.path.lexists(folder / NAME):
        sys.exit(
            f"{folder / NAME} is there already, and is kept. Delete it, or name another folder."
        )
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix="gridiron-") as scratch:
        bundle = freeze(install(Path(scratch)), Path(scratch))
        print("Packing the archive...", flush=True)
        # A zip would lose the links, and the right to run the program.
        kind = "zip" if WINDOWS else "gztar"
        packed = Path(shutil.make_archive(f"{scratch}/{archive_name()}", kind, bundle.parent, NAME))
        shutil.move(bundle, folder / NAME)
        shutil.move(packed, archive := folder / packed.name)
    print(f"Wrote {folder / NAME}, and {archive} ({archive.stat().st_size / 1e6:.0f} MB).")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Build the desktop bundle for this system.")
    parser.add_argument("folder", type=Path, metavar="FOLDER", help="where the bundle is written")
    try:
        build(parser.parse_args().folder.absolute())
    except OSError as error:
        sys.exit(f"The bundle could not be built: {error}")
