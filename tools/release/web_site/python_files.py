"""The files that the browser's Python is given: the game, its libraries and the standard library.

They go as bytecode, because compiling them in the page would take longer than all the rest.
"""

import marshal
import zipfile
from collections.abc import Iterator
from fnmatch import fnmatch
from pathlib import Path

from gridiron.data import DATA, read_yaml
from gridiron.tools.release.web_site.downloads import CACHE, CHECKOUT, HERE, digest_of, run
from gridiron.ui.backend import PLATFORM_MODULES

Files = dict[str, bytes]

ROOT = "/game"
COMPILER = HERE / "compile.mjs"
PACKAGES = {name: f"gridiron/{name}" for name in ("cards", "data", "tools")} | {
    "gridiron": "gridiron"
}
# Rollouts are all that a browser needs of the lab.
LAB = (
    *("__init__.py", "run/__init__.py", "run/loop.py", "run/rollout.py", "metrics/__init__.py"),
    *("metrics/histograms.py", "metrics/tally.py", "metrics/turns.py"),
)
GAME_LEFT_OUT = (
    *("__main__.py", "api/*", "cli/*", "rl/*", "ui/launch.py", "worker/connection.py"),
    *("worker/process.py", "ui/sound/voices.py", "ui/screens/editor/*", "editor/[!_j]*"),
    "ui/screens/review/custom_difficulty.py",
    *(f"ui/backend/{name}.py" for name in PLATFORM_MODULES),
    *(f"advice/{name}.py" for name in ("choices", "coach", "custom_difficulty", "features")),
    *(f"advice/{name}.py" for name in ("fitting", "model", "odds", "preparing", "review")),
    *("advice/stand_in.py", "advice/strength.py", "advice/turns.py"),
    *("data/goals/*", "data/report/*", "data/study/*", "data/fonts/*.txt"),
    # The browser has fonts of its own to fall back on.
    *("data/fonts/Noto*", "data/fonts/WenQuanYi*"),
)
LIBRARIES_LEFT_OUT = (
    *("*.dist-info/*", "bin/*", ".lock", "*.pyi", "*/py.typed", "*-linux-gnu.so", "_yaml/*"),
    *("pydantic/v1/*", "pydantic/mypy.py", "pydantic/experimental/*"),
    *("platformdirs/windows.py", "platformdirs/android.py", "platformdirs/macos.py"),
)
STANDARD_LEFT_OUT = (
    *("_pyrepl/*", "ctypes/*", "http/*", "multiprocessing/*", "unittest/*", "wsgiref/*", "xml*"),
    *("urllib/r*", "logging/[ch]*", "site-packages/*", "html/*", "asyncio/windows*", "email/[!_]*"),
    *("email/_[!_]*", "_pydatetime.py", "_pyio.py", "argparse.py", "*db.py", "*rofile.py"),
    *("compileall.py", "configparser.py", "doctest.py", "ftplib.py", "imaplib.py", "mailbox.py"),
    *("modulefinder.py", "optparse.py", "pickletools.py", "plistlib.py", "poplib.py", "pstats.py"),
    *(
        "pydoc.py",
        "smtplib.py",
        "socketserver.py",
        "tarfile.py",
        "trace.py",
        "wave.py",
        "tomllib/*",
    ),
    *("mimetypes.py", "gettext.py", "pyodide/console.py", "pyodide/http/*", "webbrowser.py"),
    *("encodings/cp[!4]*", "encodings/[bghkmpst]*", "encodings/iso*", "encodings/euc*"),
)


def _walk(folder: Path) -> Iterator[tuple[str, Path]]:
    for path in sorted(folder.rglob("*")):
        if path.is_file() and "__pycache__" not in path.parts:
            yield path.relative_to(folder).as_posix(), path


def _kept(name: str, left_out: tuple[str, ...]) -> bool:
    return not any(fnmatch(name, pattern) for pattern in left_out)


def game_files() -> Files:
    files = {}
    for folder, package in PACKAGES.items():
        for name, path in _walk(CHECKOUT / folder):
            place = f"{package}/{name}"
            wanted = folder != "tools" or name in LAB
            if wanted and _kept(place.removeprefix("gridiron/"), GAME_LEFT_OUT):
                files[f"{ROOT}/{place}"] = path.read_bytes()
    for name, _ in _walk(DATA):
        place = f"{ROOT}/gridiron/data/{name}"
        if place in files and name.endswith(".yaml") and not name.startswith("rules/"):
            files[f"{place}.marshal"] = marshal.dumps(read_yaml(name), 2)
    return files


def library_files(folder: Path) -> Files:
    kept = ((name, path) for name, path in _walk(folder) if _kept(name, LIBRARIES_LEFT_OUT))
    files = {f"{ROOT}/{name}": path.read_bytes() for name, path in kept}
    return files | {f"{ROOT}/filelock.py": (HERE / "no_locks.py").read_bytes()}


def standard_files(pyodide: Path) -> Files:
    with zipfile.ZipFile(pyodide / "python_stdlib.zip") as archive:
        names = (name for name in sorted(archive.namelist()) if not name.endswith("/"))
        kept = (name for name in names if _kept(name, STANDARD_LEFT_OUT))
        return {f"/standard/{name}": archive.read(name) for name in kept}


def compiled(files: Files, pyodide: Path) -> Files:
    """The same files, with bytecode in place of each source."""
    folder, places = (
        CACHE / f"bytecode-{digest_of(pyodide.name.encode(), COMPILER.read_bytes())}",
        {},
    )
    folder.mkdir(exist_ok=True)
    for stale in folder.glob("*.job"):
        stale.unlink()
    for name in (name for name in files if name.endswith(".py")):
        # Pyodide reads its own docstrings. No others are needed.
        level = 0 if "pyodide/" in name else 2
        job = f"{name}\n{level}\n".encode() + files[name]
        place = places[name] = folder / f"{digest_of(job)}.pyc"
        if not place.exists():
            place.with_suffix(".job").write_bytes(job)
    if any(folder.glob("*.job")):
        run("node", COMPILER, pyodide, folder)
    others = {name: content for name, content in files.items() if name not in places}
    return {f"{name}c": place.read_bytes() for name, place in places.items()} | others
