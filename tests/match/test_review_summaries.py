import random
import shutil
from pathlib import Path

import pytest
from scipy.stats import linregress, t

from gridiron.errors import InputError
from gridiron.match.review_summaries import ReviewSummaries, ReviewSummary
from gridiron.match.trend import FEWEST_GAMES, trend_of

GAME = "0123456789abcdef"
SAMPLE = Path(__file__).parents[1] / "formats" / "samples" / "review-1.json"
FIGURES = ReviewSummary(kickoff=504, skill=-231, luck=727, rating=-18250, decisions=612)


@pytest.fixture
def path():
    folder = ReviewSummaries().folder
    folder.mkdir(parents=True)
    return folder / f"{GAME}.json"


def test_the_first_format_is_still_read(path):
    shutil.copy(SAMPLE, path)
    assert ReviewSummaries().of(GAME) == FIGURES


@pytest.mark.parametrize(
    "damage", ["", "[]", '{"format": 1}', SAMPLE.read_text().replace("727", "9" * 400)]
)
def test_a_damaged_appraisal_is_missing_until_it_is_made_again(path, damage):
    path.write_text(damage)
    assert ReviewSummaries().of(GAME) is None
    ReviewSummaries().keep(GAME, FIGURES)
    assert ReviewSummaries().of(GAME) == FIGURES
    assert list(path.parent.iterdir()) == [path]


def test_a_newer_versions_appraisal_is_left_alone(path):
    path.write_text('{"format": 99}')
    ReviewSummaries().keep(GAME, FIGURES)
    assert path.read_text() == '{"format": 99}'


def test_an_appraisal_that_cannot_be_stored_says_where_and_is_still_shown(path):
    path.parent.rmdir()
    path.parent.write_text("in the way")
    review_summaries = ReviewSummaries()
    with pytest.raises(InputError, match="reviews: a file is in the way"):
        review_summaries.keep(GAME, FIGURES)
    assert review_summaries.of(GAME) == FIGURES


def test_a_few_games_make_no_trend_however_they_rise():
    assert trend_of(range(FEWEST_GAMES - 1)) is None


def test_a_trend_is_the_regression_line_with_its_interval():
    ratings = [-30, -22, -35, -18, -20, -9, -15, -4, -12, 1]
    trend, line = trend_of(ratings), linregress(range(10), ratings)
    assert trend.rise == pytest.approx(9 * line.slope)
    assert trend.margin == pytest.approx(9 * line.stderr * t.ppf(0.975, 8), rel=1e-3)
    assert trend.is_clear


def test_a_steady_player_is_told_of_a_change_one_time_in_twenty():
    luck = random.Random(1)
    trends = [trend_of([luck.gauss(-20, 9) for _ in range(12)]) for _ in range(2000)]
    assert 70 < sum(trend.is_clear for trend in trends) < 130
