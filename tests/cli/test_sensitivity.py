import json
import shlex
from pathlib import Path

import pytest

import gridiron
from gridiron.cli import main
from gridiron.tools.compare import sensitivity
from gridiron.tools.compare.steps import plan_steps
from gridiron.tools.run.dispatch import Threads
from tests.cli.test_reporting import RULES, Page, sheet
from tests.engine.situations import frozen

ONLY = "--only offense.run.per_match --only cards.live_deals --only end_zone --only calls.run.kind"
COMMAND = f"sensitivity --rules {shlex.quote(RULES)} {ONLY} --games 200"


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(command):
        with pytest.raises(SystemExit) as stop:
            main(shlex.split(command))
        return stop.value.code, *capsys.readouterr()

    return run


def test_the_json_ranks_the_settings_with_their_steps(run):
    status, out, _ = run(f"{COMMAND} --metric player_points --step 50% --json")
    found = json.loads(out)
    steps = {each["key"]: each["step"] for each in found["settings"]}
    assert status == 0
    assert steps == {"offense.run.per_match": 2, "cards.live_deals": True, "end_zone": 5}
    effect = found["settings"][0]["effect"]
    assert 1 < effect["low"] < effect["value"] < effect["high"]
    assert [each["key"] for each in found["left_out"]] == ["calls.run.kind"]


def test_the_text_gives_each_step_and_with_all_says_why_a_setting_is_not_ranked(run):
    brief, whole = (" ".join(run(COMMAND + more)[1].split()) for more in ("", " --all"))
    assert "1 cards.live_deals false to true +" in brief
    assert "3 end_zone 10 to 11 0 100 same" in brief
    assert "Not ranked calls.run.kind" in brief
    assert "must be run" in whole and "must be run" not in brief


def test_with_one_game_nothing_is_called_real(run):
    status, out, _ = run(f"{COMMAND} --games 1 --report r.html")
    assert status == 0 and "It takes at least 100 games" in out


def test_with_no_setting_that_can_move_it_says_why(run):
    status, out, _ = run("sensitivity --only start --games 2 --report r.html")
    assert status == 0 and "start with the toss" in " ".join(out.split())


def test_the_report_has_a_chart_for_each_kind_of_step_and_the_same_figures_as_the_json(run):
    found = json.loads(run(f"{COMMAND} --json --report r.html")[1])["settings"]
    page, rows = Page(), sheet("sensitivity.csv")
    assert (page.count("svg"), page.count("rect")) == (2, 2)
    assert "4 to 5" in page.text and "must be run" in page.text
    assert [(row["key"], float(row["low"])) for row in rows] == [
        (each["key"], each["effect"]["low"]) for each in found
    ]
    assert [row["key"] for row in sheet("sensitivity_left_out.csv")] == ["calls.run.kind"]


def test_another_report_leaves_no_stale_ranking(run):
    ranking = gridiron.sensitivity(only="downs", games=2)
    gridiron.write_report(ranking, "r.html")
    assert sheet("sensitivity.csv")[0]["key"] == "downs"
    assert run("simulate --games 2 --report r.html")[0] == 0
    assert not Path("r-tables", "sensitivity.csv").exists()


def test_progress_only_rises_and_ends_at_the_whole():
    rules, shares = frozen(), []
    plan = plan_steps(rules, ["downs", "overtime.format"])
    sensitivity.sensitivity(rules, plan, "points", 200, on_progress=shares.append)
    assert shares == sorted(shares) and shares[0] < 0.1 and shares[-1] == pytest.approx(1)


def test_ctrl_c_stops_the_games_and_leaves_no_report(run, monkeypatch):
    finish = Threads.finish

    def interrupted(self, playing):
        played = finish(self, playing)
        if played.batch.seed != 1:
            raise KeyboardInterrupt
        return played

    monkeypatch.setattr(Threads, "finish", interrupted)
    status, out, _ = run(f"{COMMAND} --report r.html")
    assert (status, out, list(Path().glob("r*"))) == (130, "", [])


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("--metric winrate", "Did you mean win_rate?"),
        ("--only frist_down", "--only: frist_down is not a setting. Did you mean first_down?"),
        ("--step 0", "--step must be from 1 to 100"),
        ("--step 0.1", "--step"),
        ("--games 0", "--games must be from 1"),
        ("--player nobody", "nobody"),
        ("--report no/r.html", "there is no folder no"),
    ],
)
def test_bad_input_is_refused_before_any_game(run, monkeypatch, options, message):
    monkeypatch.setattr(sensitivity, "simulate", lambda *_, **__: pytest.fail("Games were played."))
    status, out, err = run(f"sensitivity {options}")
    assert (status, out) == (2, "")
    assert message in err
