from math import hypot, sqrt
from statistics import fmean, stdev

import pytest

from gridiron.tools.compare.comparison import compare
from gridiron.tools.compare.findings import Significance, games_to_tell, gap_figures, judge
from gridiron.tools.metrics.counts import Counts
from gridiron.tools.metrics.formulas import METRICS, Estimate, differences, label, measure
from tests.engine.situations import frozen


def changed(*settings):
    return frozen().changed(settings)


def gap(errors):
    """A difference of so many standard errors, in a long run."""
    return Estimate(errors, errors - 1.965, errors + 1.965)


def test_a_rule_set_differs_from_itself_by_exactly_zero():
    result = compare(frozen(), frozen(), 600)
    assert result.difference == dict.fromkeys(METRICS, Estimate(0, 0, 0))
    assert set(result.verdicts.values()) == {Significance.SAME}
    assert result.settings == {}
    assert "same settings" in result.findings[0]


def test_a_mean_s_interval_is_the_paired_t_interval():
    result = compare(frozen(), changed("offense.run.per_match=5"), 200)
    a, b = (side.counts.groups["sides"]["points"][:200, 0] for side in (result.a, result.b))
    gaps = (b - a).tolist()
    margin = 1.97196 * stdev(gaps) / sqrt(200)
    found = result.difference["player_points"]
    expected = [fmean(gaps) + side * margin for side in (-1, 0, 1)]
    assert [found.low, found.value, found.high] == pytest.approx(expected, abs=1e-4)


def test_pairing_narrows_the_interval():
    result = compare(frozen(), changed("defense.wrong_guess.run.start=36"), 2000)
    a, b = (side.metrics["win_rate"] for side in (result.a, result.b))
    paired = result.difference["win_rate"]
    assert paired.value == pytest.approx(b.value - a.value)
    assert paired.high - paired.low < 0.6 * hypot(a.high - a.low, b.high - b.low)


def test_a_large_change_is_called_real_and_a_slight_one_is_not():
    large = compare(frozen(), changed("offense.run.per_match=6"), 500)
    assert large.findings[0].startswith("The player's win rate")
    assert large.findings[0].endswith("The rise is real.")
    slight = compare(frozen(), changed("clock.incomplete_seconds=26"), 500)
    assert "too small to tell from noise" in slight.findings[0]


def test_a_setting_that_never_comes_into_play_moves_nothing():
    result = compare(changed("overtime.periods=8"), changed("overtime.periods=9"), 100)
    assert result.settings == {"overtime.periods": (8, 9)}
    assert result.findings[0].startswith("No metric moved at all in 100 games.")


@pytest.mark.parametrize("games", [1, 2, 99])
def test_a_few_games_show_nothing_real(games):
    result = compare(frozen(), changed("offense.run.per_match=9"), games)
    assert Significance.REAL not in result.verdicts.values()
    assert "at least 100 games" in result.findings[0]


def test_a_line_beside_a_list_is_one_setting():
    result = compare(frozen(), changed("offense.run=[0, 4]"), 1)
    assert result.settings == {"offense.run": (frozen().value("offense.run"), [0, 4])}


def test_progress_runs_through_both_rule_sets():
    done = []
    compare(frozen(), frozen(), 30, on_progress=done.append)
    assert done == sorted(done)
    assert done[-1] == 60


def test_the_bar_rises_with_the_number_of_metrics():
    assert judge({"lone": gap(2.5)}, 10_000) == {"lone": Significance.REAL}
    crowd = {f"noise {number}": gap(0.5) for number in range(40)}
    verdicts = judge(crowd | {"lone": gap(2.5), "strong": gap(-4), "none": None}, 10_000)
    assert verdicts["lone"] is Significance.UNCLEAR
    assert verdicts["strong"] is Significance.REAL
    assert verdicts["none"] is Significance.UNDEFINED


def test_half_the_difference_takes_four_times_the_games():
    assert games_to_tell(gap(1), 10_000) == 200_000
    assert games_to_tell(gap(0.5), 10_000) == 800_000
    assert games_to_tell(gap(0), 10_000) is None


def test_a_small_margin_gets_the_places_to_show_it():
    assert gap_figures("points", Estimate(0.0042, 0.0012, 0.0072)) == ("+0.004", "±0.003")
    assert gap_figures("win_rate", Estimate(-0.05, -0.06, -0.04)) == ("-5.0", "±1.0")


def test_every_metric_has_a_label_of_its_own():
    assert len(set(map(label, METRICS))) == len(METRICS)


def test_from_never_winning_to_always_winning_is_real_but_not_certain():
    a, b = Counts.empty().groups, Counts.empty().groups
    a["games"][:100] = b["games"][:100] = b["sides"]["wins"][:100, 0] = 1
    found = differences(a, b)
    assert 0.9 < found["win_rate"].low < found["win_rate"].value == 1
    assert judge(found, 100)["win_rate"] is Significance.REAL


def test_two_tries_made_against_two_missed_is_not_real():
    a, b = Counts.empty().groups, Counts.empty().groups
    a["games"][:100] = b["games"][:100] = 1
    a["sides"]["tries"][:2, 0] = b["sides"]["tries"][:2, 0] = b["sides"]["tries_made"][:2, 0] = 1
    assert measure(b)["two_point_rate"].low == pytest.approx(0.3424, abs=1e-4)
    assert judge(differences(a, b), 100)["two_point_rate"] is Significance.UNCLEAR
