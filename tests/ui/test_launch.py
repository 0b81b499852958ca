import subprocess
import sys

OPEN_AND_LIST_MODULES = """
import sys
from gridiron.ui import launch
launch.Window.run = lambda window: print(*sys.modules)
launch.run()
"""


def test_the_title_opens_without_loading_the_slow_checker_of_rule_files(tmp_path):
    command = [sys.executable, "-c", OPEN_AND_LIST_MODULES]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=60)
    assert done.returncode == 0, done.stderr
    loaded = done.stdout.split()
    assert "gridiron.ui.app" in loaded
    assert "pydantic" not in loaded
