from dataclasses import replace
from statistics import median_low, pstdev
from xml.etree import ElementTree

import numpy as np
import pytest

from gridiron.cli import main
from gridiron.tools.metrics.formulas import Estimate
from gridiron.tools.run.simulation import simulate
from gridiron.tools.study import figures
from gridiron.tools.study.claims import CLAIMS, ClaimResult
from gridiron.tools.study.page import page
from gridiron.tools.study.samples import STARTS, Study, Versions, levelled, run_study
from tests.engine.situations import frozen


@pytest.fixture(scope="module")
def study():
    return run_study(lambda rules, games, seed: simulate(rules, games, seed=seed), 400, 1)


@pytest.mark.parametrize(
    ("low", "high", "outcome"),
    [
        (2, 3, ClaimResult.HOLDS),
        (1, 3, ClaimResult.OPEN),
        (0, 1, ClaimResult.FAILS),
        (6, 7, ClaimResult.FAILS),
    ],
)
def test_a_claim_holds_only_if_its_whole_interval_does(low, high, outcome):
    claim = replace(CLAIMS[0], least=2, most=5)
    assert claim.outcome(Estimate((low + high) / 2, low, high)) is outcome


@pytest.mark.parametrize(("goal", "yards"), [(0.552, 5), (0.468, -3), (0.5, 0), (1, 31)])
def test_the_search_finds_the_nearest_starts(goal, yards):
    def eased(rules):
        return [frozen().value(key) - rules.value(key) for key in STARTS]

    found = eased(levelled(frozen(), goal, lambda rules: 0.5 + sum(eased(rules)) / 100))
    assert sum(found) == yards
    assert max(found) - min(found) <= 1


def test_figures_agree_with_the_second_downs_one_by_one(study):
    sample = study.published.before
    right, both = (
        np.repeat(range(counts.shape[1]), counts[0].astype(int)).tolist()
        for counts in (figures.second_downs(sample, figures.RIGHT), figures.second_downs(sample))
    )
    median = figures.median_distance(sample, figures.RIGHT)
    assert median.low <= median.value == median_low(right) <= median.high
    assert figures.figure("second_down_spread", sample)[0] == pytest.approx(pstdev(both))
    in_gap = sum(16 <= yards <= 20 for yards in both) / len(both)
    assert figures.share_between(sample, 16, 20)[0] == pytest.approx(in_gap)


def test_the_guess_and_the_cards_explain_nearly_all_of_a_gain(study):
    for sample in (study.published.before, study.published.after):
        explained = figures.figure("guess_share", sample) + figures.card_share(sample)
        assert 0.8 < explained[0] < 1.05


def test_the_verdicts_follow_the_games(study):
    def row(study):
        lines = page(study, "skilled", "", "").splitlines()
        return next(line for line in lines if "| The guess decides less" in line)

    before, after = study.published.before, study.published.after
    backwards = Study(Versions(after, before, after), study.level)
    assert "Does not hold" not in row(study)
    assert "Does not hold" in row(backwards)


def test_one_command_writes_the_page_and_its_chart(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(SystemExit) as stop:
        main(["study", "--out", "my study.md", "--games", "400"])
    text = (tmp_path / "my study.md").read_text(encoding="utf-8")
    assert stop.value.code == 0
    assert "gridiron study --out 'my study.md' --games 400" in text
    assert "(my%20study.svg)" in text
    assert all(claim.statement in text for claim in CLAIMS)
    assert ElementTree.parse(tmp_path / "my study.svg").getroot().tag.endswith("svg")


@pytest.mark.parametrize("options", [["s.svg"], ["no/s.md"], ["s.md", "--games", "5"]])
def test_bad_input_writes_nothing(options, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(SystemExit) as stop:
        main(["study", "--out", *options])
    assert stop.value.code == 2
    assert not list(tmp_path.glob("s.*"))
