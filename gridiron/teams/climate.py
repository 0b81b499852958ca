"""How likely each kind of weather is in a city, through a season."""

from dataclasses import dataclass
from typing import NamedTuple

from gridiron.engine.matchup import Weather

PERCENT = 100


class Forecast(NamedTuple):
    """The games in a hundred with each kind of bad weather. The rest are clear."""

    rain: int = 0
    snow: int = 0
    wind: int = 0


@dataclass(frozen=True, slots=True)
class Climate:
    """The first week's forecast and the last's. One turns steadily into the other."""

    early: Forecast
    late: Forecast

    def odds(self, lateness: float) -> dict[Weather, float]:
        """The odds of each weather, where `lateness` runs from 0 to 1 over a season."""
        lateness = min(1.0, max(0.0, lateness))
        rain, snow, wind = (
            (early + (late - early) * lateness) / PERCENT
            for early, late in zip(self.early, self.late, strict=True)
        )
        clear = max(0.0, 1 - rain - snow - wind)
        return {Weather.CLEAR: clear, Weather.RAIN: rain, Weather.SNOW: snow, Weather.WIND: wind}
