"""Check that a wheel holds every file, and that its command runs among look-alike packages.

Usage: check_wheel.py WHEEL INSTALLED_COMMAND
"""

import json
import os
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parent.parent
MAPPED = ("cards", "data", "tools")
# The benchmarks and the release scripts run only from a checkout.
LEFT_OUT = ("gridiron/tools/benchmarks/", "gridiron/tools/release/")


def check_files(wheel: str) -> None:
    command = ["git", "ls-files", "-z", "gridiron", *MAPPED]
    tracked = subprocess.check_output(command, cwd=CHECKOUT, text=True).split("\0")[:-1]
    wanted = {name if name.startswith("gridiron/") else f"gridiron/{name}" for name in tracked}
    wanted = {name for name in wanted if not name.startswith(LEFT_OUT)}
    with zipfile.ZipFile(wheel) as archive:
        held = {name for name in archive.namelist() if ".dist-info/" not in name}
    if missing := sorted(wanted - held):
        sys.exit(f"The wheel lacks {', '.join(missing)}. See [tool.setuptools] in pyproject.toml.")
    if strays := sorted(name for name in held if not name.startswith("gridiron/")):
        sys.exit(f"The wheel installs {', '.join(strays)} outside the gridiron package.")
    if extras := sorted(name for name in held if name.startswith(LEFT_OUT)):
        sys.exit(f"The wheel holds {', '.join(extras)}, which only a checkout should have.")
    print(f"The wheel holds all {len(wanted)} files, and no benchmark or release script.")


def check_runs(gridiron: str, folder: Path) -> None:
    for name in MAPPED:
        (folder / name).mkdir()
        (folder / name / "__init__.py").write_text(f"raise SystemExit('The wrong {name} loaded.')")

    def run(*command: str | Path) -> bytes:
        environment = os.environ | {"PYTHONPATH": str(folder)}
        return subprocess.check_output(command, cwd=folder, env=environment)

    run(gridiron, "rules", "check", "classic")
    run(Path(gridiron).with_name("python"), "-c", "import gridiron.ui.app")
    simulate = gridiron, "simulate", "--games", "20", "--json"
    compiled, interpreted = (json.loads(run(*simulate, *how)) for how in ([], ["--no-compile"]))
    if compiled["metrics"] != interpreted["metrics"]:
        sys.exit("Installed, the compiled and the interpreted engine disagree.")
    print(f"It runs beside a user's own {', '.join(MAPPED)}.")


if __name__ == "__main__":
    check_files(sys.argv[1])
    with tempfile.TemporaryDirectory() as scratch:
        check_runs(sys.argv[2], Path(scratch))
