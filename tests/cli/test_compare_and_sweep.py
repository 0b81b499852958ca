import json
import shlex
from pathlib import Path

import pytest

from gridiron.cli import groups, main
from gridiron.tools.compare import comparison, sweep
from gridiron.tools.run.loading import warm_up


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(command):
        with pytest.raises(SystemExit) as stop:
            main(shlex.split(command))
        return stop.value.code, *capsys.readouterr()

    return run


@pytest.fixture
def result(run):
    def result(command):
        status, out, _ = run(f"{command} --json")
        assert status == 0
        return json.loads(out)

    return result


def untimed(result):
    return {key: value for key, value in result.items() if key not in ("run", "set")}


def test_each_side_is_what_simulate_gives(result):
    shared = "--games 40 --seed 3 --player casual --set first_down=30"
    found = result(f"compare legacy@rookie classic --difficulty champion {shared}")
    a = result(f"simulate --rules legacy --difficulty rookie {shared}")
    b = result(f"simulate --difficulty champion {shared}")
    assert [untimed(found["a"]), untimed(found["b"])] == [untimed(a), untimed(b)]
    assert found["difference"].keys() == a["metrics"].keys()
    gap = b["metrics"]["points"]["value"] - a["metrics"]["points"]["value"]
    assert found["difference"]["points"]["value"] == pytest.approx(gap)


def test_a_side_s_own_settings_come_after_the_shared_ones(result):
    found = result(
        "compare classic classic --games 1 --set-b first_down=20 --set first_down=30 "
        "--set-a defense.wrong_guess.*.start=9"
    )
    assert found["settings"] == {
        "first_down": {"a": 30, "b": 20},
        "defense.wrong_guess.run.start": {"a": 9, "b": 35},
        "defense.wrong_guess.pass.start": {"a": 9, "b": 35},
    }


def test_a_file_s_name_may_hold_an_at_sign(result):
    Path("v@2.yaml").write_text("format: 1\nextends: classic\n")
    found = result("compare v@2.yaml v@2.yaml@rookie --games 1")
    sides = [(found[side]["rules"], found[side]["difficulty"]) for side in "ab"]
    assert sides == [("v@2", "veteran"), ("v@2", "rookie")]


def test_jobs_and_compiling_change_no_difference(result):
    command = "compare legacy classic --games 3"
    plain = result(f"{command} --no-compile --jobs 1")
    assert plain["difference"] == result(command)["difference"]


@pytest.mark.parametrize("games", [1, 300])
def test_the_text_lists_the_settings_and_ends_in_plain_words(run, games):
    status, out, _ = run(f"compare legacy classic --games {games}")
    assert status == 0
    assert "defense.right_guess.run.start 15 20" in " ".join(out.split())
    assert ("Real differences" in out) == (games > 1)
    assert "In plain words" in out


def test_each_point_of_a_grid_is_what_simulate_gives(result):
    key = "defense.wrong_guess.*.per_match"
    points = result(f"sweep --vary first_down=30,20 --vary {key}=-3,-5 --games 20")["points"]
    assert [point["set"] for point in points] == [
        {"first_down": yards, key: credit} for yards in (30, 20) for credit in (-3, -5)
    ]
    alone = result(f"simulate --set first_down=20 --set {key}=-3 --games 20")
    assert untimed(points[2]) == untimed(alone)


def test_one_setting_makes_a_table_and_two_a_grid(run, result):
    def row(command, start):
        lines = run(f"{command} --metric points")[1].splitlines()
        return next(line for line in lines if line.startswith(start)).split()

    one = "sweep --games 20 --vary big_play.card_odds.0=0.5,0.75"
    for command in (one, f"{one} --vary first_down=20,30"):
        points = [p for p in result(command)["points"] if p["set"]["big_play.card_odds.0"] == 0.75]
        values = [f"{point['metrics']['points']['value']:.2f}" for point in points]
        assert row(command, "0.75")[1::2] == values


THREE = "sweep --vary first_down=30..40by10 --vary cards.live_deals --vary overtime.format"


def test_three_settings_of_any_kind_make_a_row_for_each_point(run, result):
    points = result(f"{THREE} --games 20")["points"]
    assert len(points) == 12
    assert list(points[4]["set"].values()) == [30, True, "both_possess"]
    settings = "--set first_down=30 --set cards.live_deals=on --set overtime.format=both_possess"
    assert untimed(points[4]) == untimed(result(f"simulate {settings} --games 20"))
    mean = points[4]["metrics"]["points"]["value"]
    text = " ".join(run(f"{THREE} --games 20 --metric points")[1].split())
    assert f"30 true both_possess {mean:.2f}" in text


@pytest.mark.parametrize(
    ("command", "heading"),
    [
        (f"{THREE}=alternating", '<th scope="row">40, true</th>'),
        ("sweep --vary cards.live_deals", '<th scope="col">true</th>'),
    ],
)
def test_the_report_maps_switches_and_any_number_of_settings(run, command, heading):
    assert run(f"{command} --games 2 --report r.html")[0] == 0
    metrics = Path("r.html").read_text(encoding="utf-8").partition("<details>")[0]
    assert heading in metrics
    assert "true," in Path("r-tables", "metrics.csv").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("compare classic clasic", "Did you mean classic?"),
        ("compare classic classic@rooky", "Did you mean rookie?"),
        ("compare classic classic@", 'no difficulty named ""'),
        ("compare classic v@2.yaml", "v@2.yaml: there is no such file."),
        ("compare classic classic --set-b first_down=0", "--set-b first_down=0: "),
        ("compare classic classic --set-a first_down", "--set-a first_down: write KEY=VALUE"),
        ("compare classic classic --games 0", "games must be from 1"),
        ("compare classic classic --player nobody", "nobody"),
        ("compare classic classic --report no/r.html", "there is no folder no"),
        ("compare classic classic --report --json", "--report needs the name of a file"),
        ("sweep", "--vary"),
        ("sweep --vary first_down", "write KEY=V1,V2"),
        ("sweep --vary first_down=30,,40", "write KEY=V1,V2"),
        ("sweep --vary first_down=30,0", "At first_down=0: first_down must be"),
        ("sweep --vary first_down=30,ten", '"ten" is not a number'),
        ("sweep --vary first_down=true", "is not a number"),
        ("sweep --vary first_down=30,30.0", "30 is given twice"),
        ("sweep --vary first_down=30-50", "or a range as 30..50by10"),
        ("sweep --vary first_down=0..2", "At first_down=0: first_down must be"),
        ("sweep --vary cards.live_deals=on,yes", "true is given twice"),
        ("sweep --vary cards.live_deals=maybe", "must be true or false"),
        ("sweep --vary overtime.format=alternate", "alternating"),
        ("sweep --vary downs=1..5 --vary max_loss=0..50 --vary kneel_loss=0..9", "not 2,550"),
        ("sweep --vary frist_down=30", "Did you mean first_down?"),
        ("sweep --vary offense.run=3", "offense.run is not a single number"),
        ("sweep --vary first_down=30 --vary first_down=20", "varied twice"),
        (
            "sweep --vary offense.*.start=1 --vary offense.run.start=2",
            "both move offense.run.start",
        ),
        ("sweep --vary first_down=30 --metric winrate", "Did you mean win_rate?"),
        ("sweep --vary first_down=30 --report no/r.html", "there is no folder no"),
    ],
)
def test_bad_input_is_refused_before_any_game(run, monkeypatch, command, message):
    for module in (comparison, sweep):
        monkeypatch.setattr(module, "simulate", lambda *_, **__: pytest.fail("Games were played."))
    status, out, err = run(command)
    assert (status, out) == (2, "")
    assert message in err


def test_compiling_is_reported_once_by_the_first_simulation(monkeypatch, capsys):
    monkeypatch.setattr(groups, "compile_engine", lambda: warm_up() + 1000)
    with pytest.raises(SystemExit):
        main(["sweep", "--vary", "first_down=30,40", "--games", "2", "--json"])
    first, second = (point["run"] for point in json.loads(capsys.readouterr().out)["points"])
    assert first["compile_seconds"] >= 1000 and second["compile_seconds"] == 0
