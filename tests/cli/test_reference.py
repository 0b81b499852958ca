import json
from pathlib import Path

import pytest

from gridiron.cli import main


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("p.csv").write_text(
        "posteam,down,ydstogo,play_type,yards_gained\n"
        "player,1,10,run,3\ncpu,1,10,run,5\ncpu,2,5,pass,0\n"
    )

    def run(*arguments):
        with pytest.raises(SystemExit) as stop:
            main(["reference", *arguments])
        return stop.value.code, *capsys.readouterr()

    return run


def test_json_is_one_object_with_both_offenses_together(run):
    status, out, err = run("p.csv", "--json")
    result = json.loads(out)
    assert status == 0
    assert result["down_distance"] == [
        {"down": 1, "distance": 10, "snaps": 2},
        {"down": 2, "distance": 5, "snaps": 1},
    ]
    assert result["metrics"]["yards_per_run"] == {"value": 4, "low": None, "high": None}
    assert err.splitlines() == result["notes"] != []


def test_text_gives_the_distance_from_the_nfl(run):
    cells = json.loads(run("nfl", "--json")[1])["down_distance"]
    usual = next(cell["snaps"] for cell in cells if (cell["down"], cell["distance"]) == (1, 10))
    elsewhere = 1 - usual / sum(cell["snaps"] for cell in cells)
    _, out, _ = run("p.csv", "--where", "down = 1")
    assert out.startswith("p.csv: 2 snaps\n")
    assert f"Distance from nfl (the NFL, 2009 to 2016): {elsewhere:.3f}" in out


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("p.csv --where down", "--where down: write COLUMN=VALUE"),
        ("p.csv --where down>=3", "--where down>=3: write COLUMN=VALUE"),
        ("nfl --where down=1", "--where cannot filter nfl"),
        ("p.csv q.csv", "q.csv: there is no such file."),
        (".", "The name of the file is empty, or just a dot."),
    ],
)
def test_bad_input_is_a_message(run, arguments, message):
    status, out, err = run(*arguments.split())
    assert (status, out) == (2, "") and err.startswith(message)
