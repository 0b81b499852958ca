"""Valid rules under which most figures are zero or undefined still give sound results."""

import json
import re
from functools import cache

import pytest

from gridiron.league.league import League
from gridiron.league.model import LAST_WEEK
from gridiron.league.museum.records import CATEGORIES, RecordBook
from gridiron.league.newspaper.issue import read_issue
from gridiron.tools.compare.comparison import compare
from gridiron.tools.report.cases import cases_of
from gridiron.tools.report.page import render
from gridiron.tools.run.league_games import CompiledRunner
from tests.engine.situations import frozen

pytestmark = pytest.mark.filterwarnings("error::RuntimeWarning")

ODD = {
    "only losses": {"offense.*": [-9], "defense.*.*": [-9], "first_down": 99},
    "only touchdowns": {"offense.*": [99], "defense.*.*": [99], "first_down": 1},
    "one play a half": {"clock.quarter_minutes": 1, "clock.kick_seconds": 60},
}


@cache
def odd(name):
    return frozen().changed({"clock.quarter_minutes": 2, "overtime.periods": 0} | ODD[name])


@pytest.mark.parametrize(
    ("a", "b", "games"),
    [("only losses", "only touchdowns", 100), ("one play a half", "only losses", 1)],
)
def test_a_comparison_and_its_report_hold_only_real_numbers(tmp_path, a, b, games):
    result = compare(odd(a), odd(b), games, jobs=1)
    assert None in json.loads(json.dumps(result.to_json(), allow_nan=False))["difference"].values()
    page = render(result, cases_of(result, lambda done: None, jobs=1), "", tmp_path / "a.html")
    assert not re.search(r"\b(nan|inf)\b", page)


def test_a_league_that_only_loses_yards_has_a_paper_and_a_record_book(tmp_path):
    with League.create(tmp_path / "a.league", odd("only losses"), seed=1) as league:
        league.simulate_season(CompiledRunner())
        issues = [read_issue(league, 1, week) for week in range(LAST_WEEK + 1)]
        assert any(RecordBook(league).marks(category) for category in CATEGORIES)
    texts = [story.text for issue in issues for story in (issue.lead, *issue.stories)]
    assert all(texts)
    assert [text for text in texts if re.search(r" -\d", text)] == []
