import shutil
from pathlib import Path

import pytest

from gridiron.tools.tuning.task import load_task

FROZEN = Path(__file__).parents[2] / "engine" / "frozen.yaml"
BASE = """\
extends: frozen.yaml
offense:
  run: [0, 4, 8, 12]
  pass: {start: 0, per_match: 8, after: 2}
first_down: 40
turnovers: {cpu_run_odds: 0.03, touchdown_odds: 0, runback: {least: 0, most: 18}}
difficulties:
  easy: {first_down: 30}
  hard: {first_down: 50, kneel_loss: 2}
"""


@pytest.fixture
def task_of(tmp_path, monkeypatch):
    """Load goals for base.yaml, which extends the frozen rules. The text starts on line 2."""
    monkeypatch.chdir(tmp_path)
    shutil.copy(FROZEN, "frozen.yaml")
    Path("base.yaml").write_text(BASE)

    def load(text):
        Path("goals.yaml").write_text(f"rules: base.yaml\n{text}")
        return load_task("goals.yaml")

    return load
