"""The recipes of docs/contributing.md, followed in a copy of the project."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

from tests.docs import commands
from tests.docs.pages import CHECKOUT, RECIPES, blocks
from tests.docs.reader import Reader

MAPPED = ("cards", "data", "tools")


class Contributor(Reader):
    """It puts off what it is told to run, and runs each once, since a process starts slowly."""

    def __init__(self):
        super().__init__()
        self.scripts, self.tests = [], []

    def _diff(self, block):
        """Each hunk's old text must be in its file exactly once. It may end in mid-line."""
        _, *parts = re.split(r"^--- (.*)\n", block.text, flags=re.MULTILINE)
        for path, hunks in zip(map(Path, parts[::2]), parts[1::2], strict=True):
            for hunk in hunks.split("@@\n"):
                old, new = (
                    "\n".join(line[1:] for line in hunk.splitlines() if line[:1] != sign)
                    for sign in "+-"
                )
                text = path.read_text(encoding="utf-8")
                assert text.count(old) == 1, f"{path} has this {text.count(old)} times:\n{old}"
                path.write_text(text.replace(old, new), encoding="utf-8")

    def _python(self, block):
        Path(block.file_name).write_text(block.text.partition("\n")[2], encoding="utf-8")

    def _sh(self, block):
        for words in map(commands.words_of, block.text.splitlines()):
            if words[:3] == ["uv", "run", "pytest"] and words[-1].endswith(".py"):
                self.tests.append(words[-1])
            elif not commands.exemption(words):
                assert words[:3] == ["uv", "run", "python"], words
                self.scripts.append(tuple(words[3:]))


def python(*arguments):
    done = subprocess.run([sys.executable, *arguments], capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


def copy_project(folder):
    for name in ("gridiron", "tests", "docs", *MAPPED):
        skipped = shutil.ignore_patterns("__pycache__", "images")
        shutil.copytree(CHECKOUT / name, folder / name, ignore=skipped)
    shutil.copy(CHECKOUT / "pyproject.toml", folder)
    # As they are installed, so that the checkout's own are not found.
    for name in MAPPED:
        (folder / "gridiron" / name).symlink_to(folder / name)


def test_a_contributor_can_follow_the_recipes(tmp_path, monkeypatch):
    copy_project(tmp_path)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    contributor = Contributor()
    for block in blocks(RECIPES):
        contributor.follow(block)
    assert contributor.scripts and contributor.tests
    for script in dict.fromkeys(contributor.scripts):
        python(*script)
    python("-m", "pytest", "-n0", *contributor.tests)
