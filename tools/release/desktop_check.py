"""Try a bundle as a player would get it: `python tools/release/desktop_check.py ARCHIVE`.

It is unpacked into a read-only folder with spaces in its name, and run with no Python on the PATH.
The window is drawn where nobody can see it, so no screen is needed.
"""

import argparse
import json
import os
import shutil
import stat
import subprocess
import sys
import tempfile
from pathlib import Path

WINDOWS = sys.platform == "win32"
SECONDS = 900
# Windows always sets the first two, and Python needs them. The last is for a try under Wine.
PASSED_ON = ("SYSTEMROOT", "PROCESSOR_", "WINE")
WRITING = stat.S_IWUSR | stat.S_IWGRP | stat.S_IWOTH
# The bundle runs these, as it runs its own child processes.
EVERY_MODULE = """
import importlib, pkgutil, gridiron
for module in pkgutil.walk_packages(gridiron.__path__, "gridiron."):
    if ".browser." not in module.name:
        print(importlib.import_module(module.name).__name__)
"""
COACH = """
import time
from gridiron.match.match import Match
from gridiron.rules import load_rules
from gridiron.ui.app import App
from gridiron.ui.kit.window import Window
window, match = Window("check"), Match.new(load_rules("classic"), 1)
while len(match.legal_actions()) == 1:
    match.act(match.legal_actions()[0])
app = App(window.stack, match)
app.preferences.change("coach", True)
app.preferences.speaker.open()
while not match.marks.advised:
    window.frame([])
    assert app.worker.status.name not in ("COMPILING", "DEAD"), app.worker.notice
    time.sleep(0.2)
app.worker.close()
"""
OWN_BOT = """
import gridiron
from gridiron.tools.run.batches import all_cores
def bot(view, actions):
    return view.random.choice(actions)
run = gridiron.simulate("classic", player=bot, games=150, jobs=2).to_json()["run"]
assert run["jobs"] == min(2, all_cores()), run
"""
COMPILER = """
import os
os.environ["NUMBA_CACHE_DIR"] = os.path.abspath("engines")
from gridiron.tools.run import loading
loading._compile_apart(loading.GAMES, loading._share_file(), lambda share: None)
assert loading.load_cached()
"""


class Bundle:
    def __init__(self, archive: Path, scratch: Path) -> None:
        self.folder, self.work = scratch / "My Games é", scratch / "work"
        shutil.unpack_archive(archive, self.folder)
        self.work.mkdir()
        self._program = self.folder / "Gridiron" / ("gridiron.exe" if WINDOWS else "gridiron")
        self._environment = {
            # On Windows pygame needs a PATH, so there is one with no program on it.
            **dict.fromkeys(("HOME", "GRIDIRON_HOME", "TEMP", "PATH"), str(self.work)),
            **dict.fromkeys(("SDL_VIDEODRIVER", "SDL_AUDIODRIVER"), "dummy"),
            **{name: value for name, value in os.environ.items() if name.startswith(PASSED_ON)},
        }

    def files(self) -> set[Path]:
        return {path for path in self.folder.rglob("*") if not path.is_symlink()}

    def set_writable(self, writable: bool) -> None:
        for path in self.files():
            mode = path.stat().st_mode
            path.chmod(mode | stat.S_IWUSR if writable else mode & ~WRITING)

    def run(self, *arguments: str) -> str:
        done = subprocess.run(
            [self._program, *arguments],
            cwd=self.work,
            env=self._environment,
            input="",
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=SECONDS,
        )
        if done.returncode or "Traceback" in done.stderr:
            sys.exit(f"gridiron {' '.join(arguments)}\nfailed:\n{done.stdout}{done.stderr}")
        return done.stdout

    def command(self, line: str) -> str:
        return self.run(*line.split())


def confirm(holds: object, claim: str) -> None:
    if not holds:
        sys.exit(f"FAILED: {claim}")
    print(claim, flush=True)


def check(bundle: Bundle) -> None:
    before = bundle.files()
    licences = {path.parent.name.lower() for path in bundle.folder.glob("*/licences/*/*")}
    confirm({"python", "pygame-ce", "numba"} <= licences, "It has its licences.")
    confirm(bundle.run("-c", EVERY_MODULE), "Every module loads.")

    simulate = "simulate --rules arena --games 20 --json"
    fast, slow = (json.loads(bundle.command(simulate + how)) for how in ("", " --no-compile"))
    confirm(fast["run"]["compile_seconds"] == 0, "It simulates without compiling.")
    confirm(fast["metrics"] == slow["metrics"], "The compiled and the interpreted engine agree.")

    bundle.command("simulate --games 50 --plays plays.parquet --report report.html")
    confirm("<svg" in (bundle.work / "report.html").read_text("utf-8"), "It writes a report.")
    confirm(json.loads(bundle.command("reference plays.parquet --json")), "It reads its plays.")
    (bundle.work / "mine.yaml").write_text("extends: classic\nfirst_down: 30 # Défense\n", "cp1252")
    rules = json.loads(bundle.command("rules show --rules mine.yaml --json"))
    confirm(rules["first_down"] == 30, "It reads a rule file as Windows saves it.")
    bundle.command("league new my.league")
    confirm(bundle.command("league sim my.league --seasons 2"), "It plays a league.")

    bundle.run("-c", COACH)
    confirm("1 saved game" in bundle.command("backup export"), "The coach advises in the window.")
    bundle.run("-c", OWN_BOT)
    confirm(bundle.files() == before, "A Python bot plays on two cores. The bundle is unchanged.")
    bundle.run("-c", COMPILER)
    confirm(any(bundle.work.glob("engines/*.bin")), "Its child process can compile the engine.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Try a desktop bundle.")
    parser.add_argument("archive", type=Path, metavar="ARCHIVE", help="as desktop.py wrote it")
    archive = parser.parse_args().archive
    if not archive.is_file():
        parser.error(f"{archive} is not a file. Name the archive that desktop.py wrote.")
    with tempfile.TemporaryDirectory(prefix="gridiron-") as scratch:
        unpacked = Bundle(archive, Path(scratch))
        unpacked.set_writable(False)
        try:
            check(unpacked)
        finally:
            unpacked.set_writable(True)
