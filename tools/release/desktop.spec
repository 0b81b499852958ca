"""What PyInstaller puts in the bundle. desktop.py runs this, with Gridiron installed."""

import re
import struct
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_submodules, copy_metadata

import gridiron

sys.path.append(SPECPATH)
from desktop_licences import write_licences

# Every Linux desktop has the first two, and its graphics driver may need newer ones than ours.
# The rest are parts of pyarrow that reading and writing a file does not use.
LEFT_OUT = re.compile(
    r"^lib(stdc\+\+|gcc_s)\.so|^pyarrow/(include|includes|src|tests)/|arrow_(python_)?flight"
)
ICON_SIZE = 256


def our_modules():
    """Jobs and commands are imported by name. The Gymnasium environments are for Python users."""
    package = Path(gridiron.__file__).parent
    paths = (path.relative_to(package.parent).with_suffix("") for path in package.rglob("*.py"))
    names = (".".join(path.parts).removesuffix(".__init__") for path in paths)
    return [name for name in names if not name.startswith("gridiron.rl")]


def windows_icon():
    """An .ico file may hold one PNG, after a header of 22 bytes."""
    from gridiron.ui.art.icons import football
    from gridiron.ui.backend.picture import Picture
    from gridiron.ui.kit.paint import stamp

    picture = Picture.blank((ICON_SIZE, ICON_SIZE))
    stamp(picture, football(ICON_SIZE), (ICON_SIZE / 2, ICON_SIZE / 2))
    png, path = picture.png(), Path(workpath, "gridiron.ico")
    path.write_bytes(struct.pack("<3H4B2H2I", 0, 1, 1, 0, 0, 0, 0, 1, 32, len(png), 22) + png)
    return str(path)


def wanted(files):
    return [file for file in files if not LEFT_OUT.search(Path(file[0]).as_posix())]


found = Analysis(
    [str(Path(SPECPATH, "desktop_entry.py"))],
    hiddenimports=[*our_modules(), *collect_submodules("loky"), "compileall"],
    datas=[
        *collect_data_files("gridiron"),
        *collect_data_files("chardet"),
        *copy_metadata("gridiron-solitaire"),
    ],
    excludes=[
        *("gridiron.rl", "pyarrow.flight", "pyarrow._flight", "pyarrow.tests"),
        *("curses", "pip", "pkg_resources", "readline", "setuptools", "tkinter"),
    ],
    # The lab reads its own source, to tell whether the compiled engine fits it.
    module_collection_mode={"gridiron": "py"},
)
# Windows keeps the console for a command, and hides the one that a double click would open.
for_windows = {"hide_console": "hide-early", "icon": windows_icon()} if sys.platform == "win32" else {}
program = EXE(PYZ(found.pure), found.scripts, exclude_binaries=True, name="gridiron", **for_windows)
binaries = wanted(found.binaries)
bundle = COLLECT(program, binaries, wanted(found.datas), name="Gridiron")
write_licences(
    Path(bundle.name),
    [Path(source) for _, source, kind in (*found.pure, *binaries) if source and kind != "SYMLINK"],
)
