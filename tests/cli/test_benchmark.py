import json
import sys

import pytest

from gridiron.cli import main
from gridiron.tools.run import speed


def run(capsys, *arguments):
    with pytest.raises(SystemExit) as stop:
        main(["benchmark", *arguments])
    return stop.value.code, *capsys.readouterr()


def test_without_open_spiel_it_says_what_to_install(capsys, monkeypatch):
    monkeypatch.setitem(sys.modules, "pyspiel", None)
    status, out, err = run(capsys)
    assert (status, out) == (2, "")
    assert "pip install open_spiel" in err


def test_the_ratio_is_to_all_of_open_spiel_s_actions(capsys, monkeypatch):
    pytest.importorskip("pyspiel")
    for size in ("ROUNDS", "TURNS", "COMPILED_GAMES", "INTERPRETED_GAMES", "BASELINE_GAMES"):
        monkeypatch.setattr(speed, size, 1)
    report = json.loads(run(capsys, "--json")[1])
    speeds = report["actions_per_second"]
    assert report["ratio"] == speeds["one_core"] / speeds["baseline"]
    assert report["two_core_ratio"] in (speeds["two_cores"] / speeds["one_core"], None)
    assert 0 < speeds["baseline_choices"] < speeds["baseline"]
    assert "did not have to compile" in run(capsys)[1]
