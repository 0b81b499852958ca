import json
import shlex
from pathlib import Path

import pytest

from gridiron.gauntlet.files import built_in_content, load_content
from gridiron.tools.gauntlet import simulation
from gridiron.tools.gauntlet.drafting import stored_worths
from gridiron.tools.gauntlet.simulation import simulate_runs
from gridiron.tools.run.simulation import simulate
from gridiron.tools.tuning.task import BUILT_IN_GOALS, load_task
from tests.docs.reader import gridiron
from tests.gauntlet.test_files import STAR, saved

TITAN = STAR.replace("at: match", "at: deal").replace(", suit: diamonds", "").replace("2}", "30}")


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return lambda command: gridiron("gauntlet", *shlex.split(command))


def test_the_figures_do_not_depend_on_the_cores():
    one, two = (simulate_runs(built_in_content(), 40, jobs=jobs).to_json() for jobs in (1, 2))
    assert one | {"run": None} == two | {"run": None}
    assert one["completion_rate"]["value"] == one["stages"][-1]["passed"] > 0
    assert len(one["rewards"]) == len(built_in_content().rewards)


def test_a_user_s_overpowering_star_is_found_out_and_drafted(monkeypatch):
    monkeypatch.setattr(simulation, "TRIAL_SHARE", 1)
    saved(TITAN)
    result = simulate_runs(load_content(), 60)
    assert next(iter(result.effects)) == "jeweller"
    assert result.effects["jeweller"].low > 0
    assert result.counts.taken["jeweller"] > 0


def test_the_best_draft_knows_every_built_in_reward():
    assert stored_worths().rewards.keys() == built_in_content().rewards.keys()


def test_the_report_has_every_part_and_a_user_s_words_stay_words(run):
    saved(STAR + "bosses:\n  sly: {name: '<script>x</script>', rules: {downs: 4}}\n")
    status, out, _ = run("simulate --runs 10 --report r.html --json")
    page, content = Path("r.html").read_text(encoding="utf-8"), load_content()
    assert status == 0 and len(json.loads(out)["builds"]) == len(content.builds)
    assert "&lt;script&gt;x" in page and "<script>x" not in page
    assert all(stage.name in page for stage in content.stages) and "Jeweller" in page
    assert len(list(Path("r-tables").glob("gauntlet_*.csv"))) == 6


def test_one_lost_run_still_prints(run):
    status, out, _ = run("simulate --runs 1 --player random --rank legend --draft random")
    assert status == 0 and "Runs completed: 0.0%" in out


@pytest.mark.parametrize(
    ("options", "told"),
    [
        ("--runs 0", "--runs"),
        ("--draft bset", "Did you mean best?"),
        ("--rank legnd", "Did you mean legend?"),
        ("--team nobody", 'no team named "nobody"'),
    ],
)
def test_a_bad_option_is_refused_with_its_cause(run, options, told):
    status, out, err = run(f"simulate {options}")
    assert (status, out) == (2, "") and told in err


def test_a_faulty_file_stops_a_simulation_and_a_check_but_not_the_list(run):
    saved(STAR.replace("yards", "yard"))
    for command in ("simulate", "check"):
        status, _, err = run(command)
        assert status == 2 and "mine.yaml:11: " in err
    status, out, _ = run("list")
    assert status == 0 and "mine.yaml:11: " in out
    assert all(part.name in out for part in built_in_content().parts)


def test_each_stage_is_as_hard_as_the_tuner_s_goal_for_it():
    stages = load_task(BUILT_IN_GOALS / "gauntlet.yaml").difficulties
    assert [it.name for it in stages] == [it.id for it in built_in_content().stages]
    for stage in stages[::4]:
        [goal] = stage.goals
        wins = simulate(stage.rules, 1000, goal.player).metrics["win_rate"]
        assert wins.low < goal.most and goal.least < wins.high, stage.name
