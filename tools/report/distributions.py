"""The distributions that every report shows, in bands that suit all of its cases."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from gridiron.tools.metrics.distributions import ENDINGS, PERIODS
from gridiron.tools.report.bands import Bands
from gridiron.tools.report.cases import Case

SIDE_NAMES = {"player": "Player", "cpu": "CPU"}
# The margins of one score, two, three and more, with a field goal's on its own.
MARGIN_ENDS = (-25, -17, -9, -4, -1, 0, 3, 8, 16, 24)
POINT_ENDS = range(6, 56, 7)
DEFICIT_ENDS = (0, 3, 8, 16, 24)
MOST_MATCHES_SHOWN = 14
# Chains run on far longer than pairs do.
CHAIN_MATCH_ENDS = range(0, 22, 2)
MOST_LEAD_CHANGES_SHOWN = 7
SHORT_NAMES = {"missed_field_goal": "missed_kick"}
Filter = Mapping[str, object]


@dataclass(frozen=True)
class Distribution:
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


def distributions(cases: Sequence[Case]) -> dict[str, list[Distribution]]:
    """By the id of their section of the page."""
    return {
        "guess": [make(cases, side) for make in (_second_downs, _gains) for side in SIDE_NAMES],
        "scores": [SCORES, DRIVES],
        "cards": [_matches(cases)],
        "drama": [MARGINS, COMEBACKS, LEAD_CHANGES, DECIDED],
    }


def _second_downs(cases: Sequence[Case], side: str) -> Distribution:
    tables = (case.tables["second_downs"] for case in cases)
    return Distribution(
        f"Second-down distance, {SIDE_NAMES[side]} on offense",
        "The less a right and a wrong guess overlap, the more the guess decides.",
        "Yards to go, after a full-length first down",
        "second_downs",
        "distance",
        Bands.fitting(tables, "distance", 1),
        _by_guess(side),
    )


def _gains(cases: Sequence[Case], side: str) -> Distribution:
    tables = (case.tables["gains"].where(offense=side) for case in cases)
    return Distribution(
        f"Gains, {SIDE_NAMES[side]} on offense",
        "The guess sets the two shapes apart, and the cards spread each one out.",
        "Yards, on runs and passes with no turnover",
        "gains",
        "gain",
        Bands.fitting(tables, "gain", None),
        _by_guess(side),
    )


def _matches(cases: Sequence[Case]) -> Distribution:
    chains = any(case.simulation.rules.engine.cards.longest_chain > 2 for case in cases)
    return Distribution(
        "Matches a play",
        "The share of the player's runs, passes and defensive plays with so many."
        + " Each link of a chain is a match." * chains,
        "Matches",
        "matches",
        "matches",
        Bands.ending_at(CHAIN_MATCH_ENDS if chains else range(MOST_MATCHES_SHOWN), 0),
        {"On offense": {"offense": "player"}, "On defense": {"offense": "cpu"}},
    )


def _by_side(column: str) -> dict[str, Filter]:
    return {name: {column: side} for side, name in SIDE_NAMES.items()}


def _by_guess(side: str) -> dict[str, Filter]:
    return {
        f"{guess.title()} guess": {"offense": side, "guess": guess} for guess in ("right", "wrong")
    }


SCORES = Distribution(
    "Final scores",
    "The share of games in which each team ends on so many points.",
    "Points",
    "points",
    "points",
    Bands.ending_at(POINT_ENDS, 0),
    _by_side("team"),
)
DRIVES = Distribution(
    "Drive results",
    "The share of each team's drives that end each way.",
    "How the drive ended",
    "drives",
    "result",
    Bands(Bands.named([SHORT_NAMES.get(name, name) for name in ENDINGS]).labels, ENDINGS),
    _by_side("offense"),
)
MARGINS = Distribution(
    "Margins",
    "Wins are right of 0. Tall bars at the ends mean many routs.",
    "The player's lead at the end",
    "margins",
    "margin",
    Bands.ending_at(MARGIN_ENDS, None),
)
COMEBACKS = Distribution(
    "Comebacks",
    "The share of each team's wins. A long tail means that no lead is safe.",
    "The most points that the winner trailed by",
    "comebacks",
    "deficit",
    Bands.ending_at(DEFICIT_ENDS, 0),
    _by_side("team"),
)
LEAD_CHANGES = Distribution(
    "Lead changes",
    "The share of games with so many. At 0, whoever scored first never trailed.",
    "Lead changes in a game",
    "lead_changes",
    "lead_changes",
    Bands.ending_at(range(MOST_LEAD_CHANGES_SHOWN), 0),
)
DECIDED = Distribution(
    "When the winner went ahead for good",
    "The more games in the last quarter, the longer they stay in doubt.",
    "Period",
    "decided_in",
    "period",
    Bands.named([*PERIODS[1:], PERIODS[0]]),
)
