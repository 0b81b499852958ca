"""The numbers in newspaper.yaml, checked."""

from functools import cache

from gridiron.data import DATA
from gridiron.storage.yaml.reading import read_document, validated
from gridiron.storage.yaml.sections import Section


class Threshold(Section):
    times: float
    at_least: int

    def given(self, average: float) -> int:
        return max(self.at_least, round(self.times * average))


class NewsThresholds(Section):
    format: int
    rout: Threshold
    comeback: Threshold
    shootout: Threshold
    big_day: Threshold
    giveaways: Threshold
    close: int
    low_score: int
    yards_apart: int
    upset_wins: int
    upset_rating: float
    streak: int
    long_streak: int
    hex: int
    leaders_from: int
    bubble_from: int
    dynasty_titles: int
    dynasty_seasons: int
    drought_seasons: int
    swing_wins: int
    rating_change: int


@cache
def thresholds() -> NewsThresholds:
    return validated(NewsThresholds, read_document(DATA / "newspaper.yaml"))
