"""The bundle's `licences` folder: the terms of everything that PyInstaller has put in it."""

import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Collection
from importlib import metadata
from pathlib import Path

HERE = Path(__file__).resolve().parent
LICENCE_FILE = re.compile(r"(?i)/(licen[cs]e|copying|notice|lgpl)(?!.*\.py[ci]?$)")
# Its loader is in the program, though none of its files is.
ALWAYS = ("pyinstaller", "gridiron-solitaire")


def write_licences(bundle: Path, sources: Collection[Path]) -> None:
    """`sources` are the modules and libraries in the bundle, where they were found."""
    folder, used = bundle / "licences", {source.resolve() for source in sources}
    names = [f"Python {sys.version.split()[0]}"]
    _copy(_python_licence(), folder / "Python" / "LICENSE.txt")
    for package in sorted(metadata.distributions(), key=lambda it: it.name.lower()):
        files = {Path(file.locate()).resolve(): file for file in package.files or ()}
        if package.name in ALWAYS or not used.isdisjoint(files):
            licences = {
                path: file for path, file in files.items() if LICENCE_FILE.search(str(file))
            }
            if not licences:
                sys.exit(f"{package.name} {package.version} comes with no licence file.")
            for path, file in licences.items():
                _copy(
                    path, folder / package.name / "-".join(file.parts[1:]).removeprefix("licenses-")
                )
            names.append(f"{package.name} {package.version}")
        used -= files.keys()
    for library in sorted(path for path in used if ".so" in path.suffixes):
        names += _system_licence(library, folder)
    notice = (HERE / "desktop_notice.txt").read_text(encoding="utf-8")
    listing = "".join(f"  {name}\n" for name in dict.fromkeys(names))
    (folder / "README.txt").write_text(notice.format(packages=listing), encoding="utf-8")


def _python_licence() -> Path:
    places = Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix)
    return next(path for place in places for path in place.glob("LICENSE*"))


def _system_licence(library: Path, folder: Path) -> list[str]:
    """Python links to some of Linux's libraries, such as OpenSSL. Debian's kin keep their terms."""
    if ".cpython-" in library.name or library.name.startswith("libpython"):
        return []
    if shutil.which("dpkg-query"):
        query = ["dpkg-query", "--search", f"*/{library.name}"]
        package = subprocess.run(query, capture_output=True, text=True).stdout.partition(":")[0]
        if package and (terms := Path("/usr/share/doc", package, "copyright")).is_file():
            _copy(terms, folder / package / "copyright")
            return [package]
    print(f"Before you publish, add the licence of {library} to the bundle.", file=sys.stderr)
    return [library.name]


def _copy(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(source, target)
