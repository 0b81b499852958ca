"""Putting the site together.

Every file but the page, its service worker and the licences is in a folder that is named for its
contents. So a browser may keep those files for ever, and never mixes two builds.
"""

import gzip
import json
import re
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from string import Template

from gridiron.errors import InputError
from gridiron.tools.release.web_site import downloads, made_ahead, python_files
from gridiron.tools.release.web_site.downloads import HERE
from gridiron.tools.release.web_site.licences import licences
from gridiron.tools.release.web_site.python_files import Files
from gridiron.ui.art.icons import football
from gridiron.ui.backend.picture import Picture
from gridiron.ui.kit import theme
from gridiron.ui.kit.paint import stamp

RUNTIME = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")
ICON_SIZE = 192
OUR_FOLDERS = re.compile(r"game-[0-9a-f]{16}|pyodide-[0-9.]+")


def build(folder: Path, quick: bool) -> None:
    _check_free(folder)
    print("Fetching Pyodide and the libraries...", flush=True)
    pyodide, libraries = downloads.pyodide(), downloads.libraries()
    sources = python_files.standard_files(pyodide) | python_files.library_files(libraries)
    print("Compiling the bytecode, and making the sounds...", flush=True)
    with ThreadPoolExecutor(1) as beside:
        code = beside.submit(python_files.compiled, sources | python_files.game_files(), pyodide)
        made = made_ahead.sounds() | made_ahead.models(quick)
    files = code.result() | made
    site = _site(_runtime(pyodide), _packed(files), licences(libraries, files))
    _write(site, folder)
    size = sum(map(len, site.values())) / 1e6
    print(f"Wrote {folder} ({size:.1f} MB). To try it: python -m http.server -d {folder}")


def _check_free(folder: Path) -> None:
    """Only an earlier site is ever replaced."""
    if (folder / "index.html").exists() and not (folder / "offline.js").exists():
        raise InputError(f"{folder} holds another site, which is kept. Name another folder.")
    folder.mkdir(parents=True, exist_ok=True)


def _packed(files: Files) -> bytes:
    """As page/python.js reads it."""
    index = json.dumps([(name, len(content)) for name, content in files.items()]).encode()
    return gzip.compress(b"".join([len(index).to_bytes(4), index, *files.values()]), 7, mtime=0)


def _runtime(pyodide: Path) -> Files:
    lock = json.loads((pyodide / "pyodide-lock.json").read_bytes())
    files = {name: (pyodide / name).read_bytes() for name in RUNTIME}
    return files | {"pyodide-lock.json": json.dumps(lock | {"packages": {}}).encode()}


def _icon() -> bytes:
    icon = Picture.blank((ICON_SIZE, ICON_SIZE), theme.NIGHT)
    stamp(icon, football(ICON_SIZE * 7 // 8), (ICON_SIZE / 2, ICON_SIZE / 2))
    return icon.png()


def _site(runtime: Files, pack: bytes, notices: Files) -> Files:
    pyodide = f"pyodide-{downloads.PYODIDE}"
    total = len(pack) + len(runtime["pyodide.asm.wasm"])
    facts = f'export const PYODIDE = "{pyodide}";\nexport const BYTES = {total};\n'
    own = {path.name: path.read_bytes() for path in sorted((HERE / "page").iterdir())}
    own |= {"game.pack": pack, "icon.png": _icon(), "build.js": facts.encode()}
    page, offline = ((HERE / name).read_text("utf-8") for name in ("index.html", "offline.js"))
    game = f"game-{downloads.digest_of(*own.values(), page.encode(), offline.encode())}"
    site = {f"{game}/{name}": content for name, content in own.items()}
    site |= {f"{pyodide}/{name}": content for name, content in runtime.items()}
    site |= notices
    scripts = (name for name in site if name.endswith("js") and not name.endswith("/worker.js"))
    preloads = "\n    ".join(f'<link rel="modulepreload" href="{name}" />' for name in scripts)
    return site | {
        # GitHub Pages then serves the files as they are.
        ".nojekyll": b"",
        "offline.js": Template(offline)
        .safe_substitute(build=game, files=json.dumps([*site]))
        .encode(),
        "index.html": Template(page).substitute(build=game, preloads=preloads).encode(),
    }


def _write(site: Files, folder: Path) -> None:
    for name, content in site.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_bytes(content)
    current = {name.split("/")[0] for name in site}
    for path in folder.iterdir():
        if OUR_FOLDERS.fullmatch(path.name) and path.name not in current:
            shutil.rmtree(path)
