"""The public names. tests/docs/test_names.py checks them against the manual."""

import subprocess
import sys

import pytest

import gridiron
from gridiron import api


def test_the_package_offers_the_names_of_the_api_and_no_others():
    assert set(dir(gridiron)) == {*api.__all__, "__version__"}
    assert all(getattr(gridiron, name) is getattr(api, name) for name in gridiron.__all__)
    with pytest.raises(AttributeError, match="no attribute 'simulat'"):
        _ = gridiron.simulat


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
