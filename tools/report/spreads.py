"""The distributions that every report shows, in bands that suit all of its cases."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from gridiron.tools.distributions import ENDINGS, PERIODS
from gridiron.tools.report.bands import Bands
from gridiron.tools.report.cases import Case

SIDE_NAMES = {"player": "Player", "cpu": "CPU"}
# The margins of one score, two, three and more, with a field goal's on its own.
MARGIN_ENDS = (-25, -17, -9, -4, -1, 0, 3, 8, 16, 24)
Filter = Mapping[str, object]


@dataclass(frozen=True)
class Spread:
    title: str
    caption: str
    axis: str
    table: str
    column: str
    bands: Bands
    # The rows of the table in each series, by the series' name.
    series: Mapping[str, Filter] = field(default_factory=lambda: {"": {}})

    def shares(self, case: Case, series: str) -> list[float] | None:
        rows = case.tables[self.table].where(**self.series[series])
        return self.bands.shares(rows, self.column)


def distance_bands(cases: Sequence[Case]) -> Bands:
    return Bands.to_go(case.simulation.rules.engine.first_down for case in cases)


def spreads(cases: Sequence[Case]) -> dict[str, list[Spread]]:
    """By the id of their section of the page."""

    def fitted(table: str, column: str, least: int | None = 0) -> tuple[str, str, Bands]:
        return table, column, Bands.fitting((case.tables[table] for case in cases), column, least)

    second_downs, gains = fitted("second_downs", "distance", 1), fitted("gains", "gain", None)
    return {
        "guess": [
            *(
                Spread(
                    f"Second-down distance, {name} on offense",
                    "The less a right and a wrong guess overlap, the more the guess decides.",
                    "Yards to go, after a full-length first down",
                    *second_downs,
                    _by_guess(side),
                )
                for side, name in SIDE_NAMES.items()
            ),
            *(
                Spread(
                    f"Gains, {name} on offense",
                    "The gap between the two shapes is the guess; their width is the cards.",
                    "Yards, on runs and passes with no turnover",
                    *gains,
                    _by_guess(side),
                )
                for side, name in SIDE_NAMES.items()
            ),
        ],
        "scores": [
            Spread(
                "Final scores",
                "The share of games in which each team ends on so many points.",
                "Points",
                *fitted("points", "points"),
                _by_side("team"),
            ),
            Spread(
                "Margins",
                "Wins are right of 0. Tall ends mean routs, and a tall middle close games.",
                "The player's lead at the end",
                "margins",
                "margin",
                Bands.ending_at(MARGIN_ENDS, None),
            ),
        ],
        "drives": [
            Spread(
                "Drive results",
                "The share of each team's drives that end each way.",
                "How the drive ended",
                "drives",
                "result",
                Bands.named(ENDINGS),
                _by_side("offense"),
            ),
            Spread(
                "Matches a play",
                "The player holds the cards on both sides of the ball. Further right is better.",
                "Matches",
                *fitted("matches", "matches"),
                {"On offense": {"offense": "player"}, "On defense": {"offense": "cpu"}},
            ),
        ],
        "drama": [
            Spread(
                "Lead changes",
                "The share of games with so many. At 0, whoever scored first never trailed.",
                "Lead changes in a game",
                *fitted("lead_changes", "lead_changes"),
            ),
            Spread(
                "When the winner went ahead for good",
                "The more games in the last quarter, the longer they stay in doubt.",
                "Period",
                "decided_in",
                "period",
                Bands.named([*PERIODS[1:], PERIODS[0]]),
            ),
            Spread(
                "Comebacks",
                "The share of each team's wins. A long tail means that no lead is safe.",
                "The most points that the winner trailed by",
                "comebacks",
                "deficit",
                Bands.ending_at((0, 3, 8, 16, 24), 0),
                _by_side("team"),
            ),
        ],
    }


def _by_side(column: str) -> dict[str, Filter]:
    return {name: {column: side} for side, name in SIDE_NAMES.items()}


def _by_guess(side: str) -> dict[str, Filter]:
    return {
        f"{guess.title()} guess": {"offense": side, "guess": guess} for guess in ("right", "wrong")
    }
