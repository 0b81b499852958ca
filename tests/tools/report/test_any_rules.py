"""Results and reports under rules with a playbook or a structure of their own."""

import csv
from collections import Counter

import pytest

import gridiron
from gridiron.cli.differences import comparison_lines
from gridiron.cli.results import result_lines
from gridiron.tools.compare.comparison import compare
from gridiron.tools.metrics.formulas import label
from gridiron.tools.run.simulation import simulate
from tests.engine.situations import frozen
from tests.tools.simulated import OTHER_GAMES, is_snap, logged, other_game, rows_of

FEW = {"games": 30, "player": "random"}


def test_the_figures_of_a_call_or_a_guess_are_those_of_its_plays():
    result, text = logged(other_game("perks"), 40, "random")
    plays = [row for row in rows_of(text) if is_snap(row) and row["call"]]
    for entry in result["playbook"]:
        team = "posteam" if entry["choice"] == "call" else "defteam"
        every = [row for row in plays if row[team] == entry["team"]]
        own = [row for row in every if row[entry["choice"]] == entry["name"]]
        lost = sum(row["interception"] + row["fumble_lost"] for row in own)
        assert (entry["plays"], entry["share"]) == (len(own), len(own) / len(every))
        assert entry["yards_per_play"] == sum(row["yards_gained"] for row in own) / len(own)
        assert entry["covered_rate"] == sum(row["covered"] for row in own) / len(own)
        assert entry["turnover_rate"] == lost / len(own)
    cpu_calls = [
        e["name"] for e in result["playbook"] if (e["team"], e["choice"]) == ("cpu", "call")
    ]
    assert cpu_calls == ["run", "pass", "screen"]


def test_a_call_that_is_never_made_is_listed_all_the_same():
    rules = other_game("playbook").changed({"calls.screen.weight": 0})
    [row] = gridiron.simulate(rules, **FEW).playbook.where(team="cpu", name="screen")
    assert (row["plays"], row["share"], row["yards_per_play"]) == (0, 0, None)


def test_third_down_is_the_one_before_the_last():
    result, text = logged(other_game("canadian"), 60, "random")
    rows = [r for r in rows_of(text) if r["down"] == 2 and r["play_type"] in ("run", "pass")]
    made = [r["yards_gained"] >= r["ydstogo"] and not r["fumble_lost"] for r in rows]
    assert result["metrics"]["third_down_rate"]["value"] == sum(made) / len(made)
    assert [label("third_down_rate", *downs) for downs in [(4,), (3,), (3, 4)]] == [
        "Third downs converted",
        "Second downs converted",
        "Next-to-last downs converted",
    ]
    assert simulate(other_game("one down"), **FEW).metrics["third_down_rate"] is None


def test_rouges_and_extra_points_are_counted():
    result, text = logged(other_game("canadian"), 200, "random")
    rows, metrics = rows_of(text), result["metrics"]
    rouges = Counter(row["posteam"] for row in rows if row["event"] == "rouge")
    assert metrics["player_rouges_per_game"]["value"] == rouges["player"] / 200 > 0
    assert metrics["extra_point_rate"]["low"] < 0.8 < metrics["extra_point_rate"]["high"]


def test_the_terminal_shows_what_the_rules_have_and_no_more():
    usual, canadian, playbook = (
        "\n".join(result_lines(simulate(rules, **FEW)))
        for rules in (frozen(), other_game("canadian"), other_game("playbook"))
    )
    assert [("Rouges" in text, "4th" in text, "Blitz" in text) for text in (usual, canadian)] == [
        (False, True, False),
        (True, False, False),
    ]
    assert "Blitz" in playbook


def test_rule_sets_with_different_playbooks_and_fields_are_compared():
    result = compare(other_game("playbook"), other_game("canadian"), 120, "random")
    text = "\n".join(comparison_lines(result))
    assert result.settings["calls.screen"] == ({"kind": "pass"}, None)
    assert result.difference["rouges_per_game"].value > 0
    assert "Next-to-last downs converted" in text


def test_a_sweep_varies_a_weight_that_the_rules_leave_out():
    grid = gridiron.sweep(other_game("playbook"), {"calls.screen.weight": [2, 50]}, **FEW)
    few, many = (p.playbook.where(team="cpu", name="screen")[0] for p in grid.points.values())
    assert few["share"] < many["share"] / 2


@pytest.mark.parametrize("name", OTHER_GAMES)
def test_any_game_has_a_report_beside_the_usual_one(name, tmp_path):
    rules = other_game(name)
    gridiron.write_report(gridiron.compare(frozen(), rules, **FEW), tmp_path / "r.html")
    page = (tmp_path / "r.html").read_text(encoding="utf-8")
    with (tmp_path / "r-tables" / "playbook.csv").open(encoding="utf-8-sig") as sheet:
        names = {row["name"] for row in csv.DictReader(sheet) if row["case"] == "B"}
    assert names == {*rules.value("calls"), *rules.value("guesses")}
    assert all(f"{name.title()} · B" in page for name in names)
    assert (">6th<" in page, "Rouge" in page) == (name == "six downs", name == "canadian")


def test_a_sweep_over_the_downs_has_a_report_in_which_a_description_stays_text(tmp_path):
    rules = other_game("playbook").changed({"calls.screen.description": "<script>x</script>"})
    gridiron.write_report(gridiron.sweep(rules, {"downs": [2, 5]}, **FEW), tmp_path / "r.html")
    page = (tmp_path / "r.html").read_text(encoding="utf-8")
    assert "5th down, CPU on offense" in page
    assert "&lt;script&gt;x" in page
    assert "<script>" not in page
