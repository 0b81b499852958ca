"""The page of a tuning. Its results are written by hand, so that no search need run."""

import csv
import io
import re
from dataclasses import replace
from functools import cache
from pathlib import Path

import pytest

from gridiron.storage.yaml.document import Document
from gridiron.tools.metrics.formulas import Estimate
from gridiron.tools.report.saving import save
from gridiron.tools.report.tuning import tuning_report
from gridiron.tools.run.simulation import simulate
from gridiron.tools.tuning.results import GoalResult, SettingEffect, TunedDifficulty, Tuning
from gridiron.tools.tuning.task import read_task

GOALS = {
    "win_rate": {"value": 0.5, "within": 0.02},
    "down_distance": [
        {"like": "nfl", "within": 0.03},
        {"offense": "cpu", "down": 2, "bands": [20], "shares": [0.75, 0.25], "within": 0.1},
    ],
}
SETTINGS = {"first_down": 35, "offense.run": [0, 5, 8, 12]}


@cache
def tuning():
    written = {"vary": {"first_down": [30, 50], "offense.run": [0, 40]}, "goals": GOALS}
    task = read_task(Document("goals", written), Path("<b>goals.yaml"))
    (start,) = task.difficulties
    wins, nfl, drawn = start.goals
    after = start.rules.changed(SETTINGS)
    outcomes = [
        GoalResult(wins, Estimate(0.51, 0.5, 0.52), before=Estimate(0.55, 0.54, 0.56)),
        GoalResult(nfl, Estimate(0.2, 0.19, 0.21), before=Estimate(0.3, 0.29, 0.31)),
        GoalResult(drawn, None),
    ]
    effects = [
        SettingEffect("first_down", 2, False, {wins.name: Estimate(0.004, -0.01, 0.02)}),
        SettingEffect(
            "offense.run",
            4,
            True,
            {wins.name: Estimate(0.08, 0.07, 0.09), nfl.name: Estimate(-0.012, None, None)},
        ),
    ]
    played = {"played_before": simulate(start.rules, 20), "played_after": simulate(after, 20)}
    difficulty = TunedDifficulty(
        "veteran", start.rules, after, SETTINGS, outcomes, effects=effects, **played
    )
    return Tuning(task, [difficulty], False, 1234, 1, 2, 3.0, 2)


def report(result):
    html, sheets = tuning_report(result, "gridiron tune", Path("r.html"))
    return html, " ".join(re.sub("<[^>]*>", " ", html).split()), sheets


@pytest.fixture(scope="module")
def page():
    return report(tuning())


@pytest.mark.parametrize(
    "words",
    [
        "Goals met 1 of 3",
        "Win rate 48.0 to 52.0% 55.0% 51.0% 50.0 to 52.0% met",
        "against nfl: 0.200, where the goal is at most 0.030. A step of offense.run moves it most.",
        "2nd-down distance, CPU on offense, against the drawn shape: the games gave no value.",
        "first_down 40 35",
        "Before 0 4 8 12 16 20 24 28 32 36 40 44 48 After 0 5 8 12 12 12",
        "Win rate (+0.4 pts) +8.0 pts",
        "against nfl – −0.012",
        "&lt;b&gt;goals.yaml",
    ],
)
def test_the_page_tells_of_goals_settings_and_effects(page, words):
    assert words in page[1]


def test_each_band_of_a_shape_is_drawn_against_its_goal(page):
    html, text, _ = page
    assert html.count('class="wanted"') == 4 * 7 + 2
    seconds = [
        cell
        for cell in tuning().difficulties[0].played_after.down_distance
        if (cell["offense"], cell["down"]) == ("cpu", 2)
    ]
    short = sum(c["snaps"] for c in seconds if c["distance"] <= 20) / sum(
        c["snaps"] for c in seconds
    )
    assert f"{short:.1%}, not 75.0%" in text or f"{1 - short:.1%}, not 25.0%" in text


def test_a_ladder_has_a_section_for_each_rung_and_its_tables_side_by_side():
    (difficulty,) = tuning().difficulties
    easy = replace(difficulty, name="=easy", after=difficulty.after.changed({"offense.run": [9]}))
    html, text, sheets = report(
        replace(tuning(), difficulties=[easy, difficulty, replace(difficulty, name="hard")])
    )
    assert "<h1>classic, from =easy to hard</h1>" in html and 'id="rung-3"' in html
    assert "The same on veteran and hard." in text
    rows = list(csv.reader(io.StringIO(sheets["tuning_settings.csv"])))
    assert ["'=easy", "offense.run", "1", "4", "9"] in rows
    assert ["hard", "first_down", "", "40", "35"] in rows


def test_a_later_report_leaves_no_tuning_table_behind(tmp_path):
    save(tmp_path / "r.html", "", {"tuning_goals.csv": "", "metrics.csv": ""})
    assert (tmp_path / "r-tables" / "tuning_goals.csv").exists()
    save(tmp_path / "r.html", "", {"metrics.csv": ""})
    assert [path.name for path in (tmp_path / "r-tables").glob("*.csv")] == ["metrics.csv"]
