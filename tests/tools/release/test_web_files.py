"""What the web edition ships. tests/browser imports it all for real, but needs Chromium."""

import ast
from pathlib import PurePosixPath

from gridiron.tools.release.web_site.python_files import ROOT, game_files
from gridiron.ui.backend import PLATFORM_MODULES

NOT_IN_A_BROWSER = {"numba", "numpy", "pyarrow", "pygame", "rich", "scipy", "typer"}


def module_of(file):
    parts = PurePosixPath(file).relative_to(ROOT).with_suffix("").parts
    return ".".join(parts).removesuffix(".__init__")


def imported_at_once(source):
    for line in ast.parse(source).body:
        if isinstance(line, ast.ImportFrom):
            yield line.module
        elif isinstance(line, ast.Import):
            yield from (each.name for each in line.names)


def test_no_shipped_module_needs_one_that_is_left_out():
    """If this fails, import it later, or add the module to GAME_LEFT_OUT."""
    sources = {module_of(file): text for file, text in game_files().items() if file.endswith(".py")}
    there = sources.keys() | {f"gridiron.ui.backend.{name}" for name in PLATFORM_MODULES}
    lacking = [
        (module, needed)
        for module, source in sources.items()
        for needed in imported_at_once(source)
        if needed.split(".")[0] in NOT_IN_A_BROWSER | {"gridiron"} and needed not in there
    ]
    assert lacking == []
