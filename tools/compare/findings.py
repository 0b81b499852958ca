"""Which of a comparison's differences are real, and how to say so in plain words."""

from collections.abc import Iterator, Mapping
from enum import Enum
from math import ceil, floor, inf, log10
from statistics import NormalDist

from gridiron.tools.metrics.formulas import CONFIDENCE, METRICS, Estimate, freedom, label, reach
from gridiron.tools.run.simulation import Simulation

# With fewer games the intervals are too rough to call anything real.
FEWEST_GAMES = 100
# The chance that a run of `games_to_tell` games shows the difference.
POWER = 0.8
# How many differences get a sentence of their own, besides the win rate.
LARGEST_REAL = 5
NEAREST_UNCLEAR = 2
MOST_PLACES = 4

Estimates = Mapping[str, Estimate | None]


class Significance(Enum):
    REAL = "real"
    UNCLEAR = "unclear"
    # Every group of games gave the same figure under both.
    SAME = "same"
    UNDEFINED = "undefined"


def judge(difference: Estimates, games: int) -> dict[str, Significance]:
    """Holm's method: the chance that any difference is wrongly called real is 5% at most."""
    from scipy.special import stdtrit

    verdicts = {name: _before_testing(gap) for name, gap in difference.items()}
    tested = {
        name: _strength(gap, games)
        for name, gap in difference.items()
        if gap and verdicts[name] is Significance.UNCLEAR and games >= FEWEST_GAMES
    }
    for rank, name in enumerate(sorted(tested, key=lambda name: -tested[name])):
        risk = (1 - CONFIDENCE) / (len(tested) - rank)
        if tested[name] <= stdtrit(freedom(games), 1 - risk / 2):
            break
        verdicts[name] = Significance.REAL
    return verdicts


def _before_testing(gap: Estimate | None) -> Significance:
    if gap is None:
        return Significance.UNDEFINED
    return Significance.SAME if gap.value == gap.low == gap.high == 0 else Significance.UNCLEAR


def _strength(gap: Estimate, games: int) -> float:
    """A difference in standard errors."""
    if gap.low is None or gap.high is None or gap.value == 0:
        return 0
    if gap.low == gap.high:
        return inf
    return abs(gap.value) / ((gap.high - gap.low) / 2) * reach(freedom(games))


def games_to_tell(gap: Estimate, games: int) -> int | None:
    """About how many games would show a difference to be real, if it is as large as it looks."""
    strength = _strength(gap, games)
    if strength in (0, inf) or games < FEWEST_GAMES:
        return None
    score = NormalDist().inv_cdf
    wanted = score(1 - (1 - CONFIDENCE) / len(METRICS) / 2) + score(POWER)
    needed = games * (wanted / strength) ** 2
    step: int = 10 ** floor(log10(needed))
    return ceil(needed / step) * step


def amount(name: str, value: float, sign: str = "") -> str:
    """A metric's value, as in 54.8% or 29.41."""
    return f"{value:{sign}z.1%}" if METRICS[name].is_share else f"{value:{sign}z.2f}"


def gap_figures(name: str, gap: Estimate) -> tuple[str, str]:
    """A signed difference and its ± margin, to enough places to show them. Shares are in points."""
    scale, places = (100, 1) if METRICS[name].is_share else (1, 2)
    if gap.high is None:
        return f"{gap.value * scale:+z.{places}f}", ""
    margin = (gap.high - gap.value) * scale
    if margin > 0:
        places = min(max(places, -floor(log10(margin))), MOST_PLACES)
    return f"{gap.value * scale:+z.{places}f}", f"±{margin:.{places}f}"


def findings(
    a: Simulation,
    b: Simulation,
    difference: Estimates,
    verdicts: dict[str, Significance],
    changed: bool,
) -> list[str]:
    if not changed:
        return ["A and B have the same settings, so they played the same games."]
    if Significance.UNCLEAR not in verdicts.values() and Significance.REAL not in verdicts.values():
        return [
            f"No metric moved at all in {a.games:,} games. The settings that differ "
            "never came into play, or they change nothing that is measured."
        ]
    if a.games < FEWEST_GAMES:
        return [f"It takes at least {FEWEST_GAMES} games to tell a real difference from noise."]
    return list(_Account(a, b, difference, verdicts).sentences())


class _Account:
    """The metrics that both rule sets have, and what there is to say of each."""

    def __init__(
        self, a: Simulation, b: Simulation, difference: Estimates, verdicts: dict[str, Significance]
    ) -> None:
        self.games, self.verdicts = a.games, verdicts
        self.downs = a.rules.engine.downs, b.rules.engine.downs
        self.gaps = {name: gap for name, gap in difference.items() if gap}
        self.a, self.b = (
            {name: found.value for name, found in side.metrics.items() if found} for side in (a, b)
        )

    def sentences(self) -> Iterator[str]:
        real, unclear = (
            self._judged(verdict) for verdict in (Significance.REAL, Significance.UNCLEAR)
        )
        yield self._sentence("win_rate")
        largest = sorted(real, key=self._relative_size, reverse=True)
        yield from map(self._sentence, _one_of_each_kind(largest)[:LARGEST_REAL])
        nearest = sorted(unclear, key=lambda name: -_strength(self.gaps[name], self.games))
        yield from map(self._sentence, _one_of_each_kind(nearest)[:NEAREST_UNCLEAR])
        moved = len(real) + len(unclear)
        yield (
            f"Of the {moved} metrics that moved, {len(real) or 'none'} can be told from noise. "
            "One 95% interval in 20 misses by luck, so a difference must clear a higher bar than "
            f"its own interval. The chance of any false alarm is at most {1 - CONFIDENCE:.0%}."
        )

    def _judged(self, verdict: Significance) -> list[str]:
        return [name for name in self.gaps if self.verdicts[name] is verdict]

    def _relative_size(self, name: str) -> float:
        """The least that the difference is likely to be, as a part of the larger value."""
        gap = self.gaps[name]
        least = min(abs(gap.low or 0), abs(gap.high or 0))
        return least / max(abs(self.a[name]), abs(self.b[name]))

    def _sentence(self, name: str) -> str:
        gap, verdict = self.gaps[name], self.verdicts[name]
        subject = "The player's win rate" if name == "win_rate" else label(name, *self.downs)
        before, after = amount(name, self.a[name]), amount(name, self.b[name])
        if verdict is Significance.SAME:
            return f"{subject}: {before} under both."
        unit = " points" if METRICS[name].is_share else ""
        size = " ".join(gap_figures(name, gap)).strip() + unit
        figures = f"{subject}: {before} under A and {after} under B ({size})."
        if verdict is Significance.REAL:
            return f"{figures} The {'rise' if gap.value > 0 else 'fall'} is real."
        needed = games_to_tell(gap, self.games)
        advice = (
            f" If it is as large as it looks, about {needed:,} games would tell." if needed else ""
        )
        return f"{figures} That is too small to tell from noise.{advice}"


def _one_of_each_kind(names: list[str]) -> list[str]:
    """The first of each metric's versions by side. The win rate has had its sentence."""
    firsts: dict[str, str] = {}
    for name in names:
        firsts.setdefault(METRICS[name].meaning, name)
    return [name for name in firsts.values() if name != "win_rate"]
