"""Faults in a rule set that its designer would want to hear of. docs/reports.md has the method."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import product
from math import hypot

from gridiron.engine.card_play import table_for
from gridiron.engine.matchup import Matchup
from gridiron.tools.metrics.distributions import PERIODS, Table, distributions
from gridiron.tools.metrics.dominance import CALLS, dominant_choices
from gridiron.tools.metrics.formulas import NORMAL_REACH, Estimate, wilson
from gridiron.tools.metrics.histograms import MATCHES
from gridiron.tools.metrics.measured import MeasuredGames
from gridiron.tools.metrics.thresholds import thresholds


@dataclass(frozen=True)
class Warning:
    """A fault, the figures that show it, and what to try."""

    id: str
    headline: str
    detail: str
    advice: str

    def __str__(self) -> str:
        return f"{self.headline}. {self.detail} {self.advice}"

    def __repr__(self) -> str:
        return f"<{self.id}: {self.headline}>"


def find_warnings(
    simulation: MeasuredGames, bots: Mapping[str, MeasuredGames] | None = None
) -> list[Warning]:
    """`bots` holds the same rules as played by other bots, by name, if they were played."""
    found = [Warning(*parts) for parts in dominant_choices(simulation.rules.engine)]
    if simulation.games >= thresholds().fewest_games:
        tables = distributions(simulation)
        found += _guess_drowns_cards(simulation)
        found += _unreached_entries(simulation, tables["matches"])
        # A mismatch decides games early under any rules, and two CPU teams have the same skill.
        even = simulation.matchup == Matchup()
        if even:
            found += _decided_early(simulation, tables["decided_in"])
        found += _dead_hands(tables["deals"])
        if even:
            found += _skill_matters_little({simulation.player: simulation, **(bots or {})})
    return found


def _guess_drowns_cards(simulation: MeasuredGames) -> Iterator[Warning]:
    share, limits = simulation.metrics["guess_share"], thresholds()
    if share and share.value - limits.standard_errors * _error(share) > limits.guess_share:
        overlap = simulation.metrics["guess_overlap"]
        shared = overlap and (
            f" Second-down distances after right and wrong guesses overlap by {overlap.value:.0%}."
        )
        yield Warning(
            "guess_drowns_cards",
            "On defense, the guess drowns out the cards",
            f"Against {simulation.player}, the guess explains {share.value:.0%} of the variance in "
            f"the CPU's gain, where the limit is {limits.guess_share:.0%}.{shared or ''}",
            "Try a steeper defense.*.*.per_match, or bring defense.wrong_guess.*.start "
            "closer to defense.right_guess.*.start.",
        )


def _unreached_entries(simulation: MeasuredGames, matches: Table) -> Iterator[Warning]:
    missed = []
    for key, needed, plays in _entries_that_matter(simulation, matches):
        total = sum(plays.column("plays"))
        for entry in needed:
            # The histogram counts the longest runs of matches together.
            counted = min(entry, MATCHES - 1)
            reached = sum(row["plays"] for row in plays if row["matches"] >= counted)
            if _bounds(reached, total)[1] < thresholds().reached:
                by = "at most " * (counted < entry and reached > 0) + f"{reached:,}"
                missed.append(f"{key} at {entry} matches, by {by} of {total:,} plays")
                break
    if missed:
        yield Warning(
            "unreached_entries",
            "Some table entries are never reached, or hardly ever",
            f"The first such entries, and how often {simulation.player} reached them: "
            f"{'; '.join(missed)}.",
            "Try a shorter list or a steeper line, or deal more slots or wild cards.",
        )


def _entries_that_matter(
    simulation: MeasuredGames, matches: Table
) -> Iterator[tuple[str, list[int], Table]]:
    """Each table's key, the entries that its designer meant to be reached, and its plays."""
    rules = simulation.rules.engine
    tables = {
        "offense": (rules.offense, matches.where(offense="player")),
        "defense.right_guess": (
            rules.defense.right_guess,
            matches.where(offense="cpu", guess="right"),
        ),
        "defense.wrong_guess": (
            rules.defense.wrong_guess,
            matches.where(offense="cpu", guess="wrong"),
        ),
    }
    for (section, (pair, plays)), call in product(tables.items(), CALLS):
        key, yards = f"{section}.{call}", table_for(pair, CALLS[call])
        entries = [at for at in range(1, len(yards)) if yards[at] != yards[at - 1]]
        if not isinstance(simulation.rules.value(key), list):
            # A line never ends. What matters is its first gain on offense, and its stop on defense.
            turns = [at for at in entries if (yards[at] > 0) != (yards[at - 1] > 0)]
            entries = turns[:1]
        yield key, entries, plays.where(call=call)


def _decided_early(simulation: MeasuredGames, decided_in: Table) -> Iterator[Warning]:
    early = sum(decided_in.where(period=PERIODS[1]).column("games"))
    limit, wins = thresholds().decided_early, simulation.metrics["win_rate"]
    if wins and _bounds(early, simulation.games)[0] > limit:
        yield Warning(
            "decided_early",
            "Games are decided early",
            f"In {early / simulation.games:.0%} of games the winner goes ahead for good in the "
            f"first quarter, where the limit is {limit:.0%}; {simulation.player} wins "
            f"{wins.value:.0%} of all games.",
            "If one side wins nearly always, try evening the game with defense.*.*.start. "
            "If not, try a longer clock.quarter_minutes or easier scoring.",
        )


def _dead_hands(deals: Table) -> Iterator[Warning]:
    for offense, unit, setting in (
        ("player", "offense", "cards.open_slots and cards.covered_slots"),
        ("cpu", "defense", "cards.defense_slots"),
    ):
        dealt = sum(deals.where(offense=offense).column("deals"))
        dead = sum(deals.where(offense=offense, dead=True).column("deals"))
        if _bounds(dead, dealt)[0] > (limit := thresholds().dead_hands):
            yield Warning(
                "dead_hands",
                f"Many hands on {unit} are dead",
                f"{dead / dealt:.0%} of deals have no match, where the limit is {limit:.0%}.",
                f"Try more {setting}, or more cards.wilds.",
            )


def _skill_matters_little(bots: Mapping[str, MeasuredGames]) -> Iterator[Warning]:
    limits = thresholds()
    played = [bots.get(name) for name in ("skilled", "casual")]
    skilled, casual = (
        run.metrics["win_rate"] if run and run.games >= limits.fewest_games else None
        for run in played
    )
    if skilled is None or casual is None:
        return
    doubt = limits.standard_errors * hypot(_error(skilled), _error(casual))
    if skilled.value - casual.value + doubt < limits.skill_gap:
        yield Warning(
            "skill_matters_little",
            "Skill hardly changes who wins",
            f"The skilled bot wins {skilled.value:.1%} of games, and casual {casual.value:.1%}.",
            "If both win or lose nearly always, try evening the game with defense.*.*.start. "
            "If not, try a larger per_match in every table.",
        )


def _error(found: Estimate) -> float:
    if found.low is None or found.high is None:
        return float("inf")
    return max(found.value - found.low, found.high - found.value) / NORMAL_REACH


def _bounds(count: int, total: int) -> tuple[float, float]:
    return wilson(count / total, total, thresholds().standard_errors) if total else (0.0, 1.0)
