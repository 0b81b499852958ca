"""The public names, and the manual's examples of them."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

import gridiron
from gridiron import api
from tests.api.promise import promised
from tests.api.surface import surface

MANUAL = Path(__file__).parents[2] / "docs" / "api.md"
PUBLIC = {line[7:] for line in promised() if re.fullmatch(r"python \w+", line)}


def test_the_public_names_are_these_and_no_others():
    assert set(gridiron.__all__) == set(api.__all__) == PUBLIC
    assert set(dir(gridiron)) == PUBLIC | {"__version__"}
    assert all(getattr(gridiron, name) is getattr(api, name) for name in PUBLIC)
    with pytest.raises(AttributeError, match="no attribute 'simulat'"):
        _ = gridiron.simulat


def test_every_promise_is_kept_and_none_is_made_by_accident():
    offered = surface()
    assert sorted(promised() - offered) == [], "Programs and stored files rely on these."
    assert sorted(offered - promised()) == [], "Hide these, or run: python -m tests.api.promise"


def test_the_manual_lists_them():
    table = MANUAL.read_text(encoding="utf-8").split("\n\n")[2]
    assert set(re.findall(r"`(\w+)`", table)) == PUBLIC


def test_importing_loads_nothing_and_a_game_loads_nothing_heavy(tmp_path):
    script = """
import sys, gridiron
assert not {"gridiron.api", "numpy", "yaml"} & set(sys.modules)
from gridiron import errors
assert "gridiron.api" not in sys.modules
game = gridiron.Game()
while not game.over:
    game.act(game.view.ask())
game.transcript()
assert not {"numba", "pygame", "scipy", "matplotlib", "pandas"} & set(sys.modules)
"""
    subprocess.run([sys.executable, "-c", script], cwd=tmp_path, check=True)
