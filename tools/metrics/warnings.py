"""Faults in a rule set that its designer would want to hear of. docs/reports.md has the method."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from math import hypot

from gridiron.engine.matchup import Matchup
from gridiron.engine.rules import Rules
from gridiron.tools.metrics.distributions import PERIODS, Table, distributions
from gridiron.tools.metrics.dominance import dominant_choices, most_a_guess_saves
from gridiron.tools.metrics.formulas import (
    NORMAL_REACH,
    Estimate,
    Numbers,
    resample,
    standard_error,
    wilson,
)
from gridiron.tools.metrics.gauges import gauge
from gridiron.tools.metrics.histograms import MATCHES
from gridiron.tools.metrics.measured import MeasuredGames
from gridiron.tools.metrics.reach import tables_reached
from gridiron.tools.metrics.thresholds import Limit, thresholds

# The warnings that need the games of a bot which makes one kind of choice without thought.
CHOICE_WARNINGS = ("calls_matter_little", "guesses_matter_little", "cards_matter_little")
# Those that come from nothing but a figure and its limit.
LIMIT_WARNINGS = ("idle_matches", "no_punts", "no_stops", *CHOICE_WARNINGS)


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


def warning_of(id: str, **words: object) -> Warning:
    sentences = thresholds().sentences[id]
    id = sentences.get("id", id)
    parts = ("headline", "detail", "advice")
    return Warning(id, *(sentences[part].format(**words) for part in parts))


def find_warnings(
    simulation: MeasuredGames, bots: Mapping[str, MeasuredGames] | None = None
) -> list[Warning]:
    """`bots` holds the same rules as played by other bots, by name, if they were played."""
    rules = simulation.rules.engine
    found = [
        warning_of(id, **words) for id, words in dominant_choices(rules, thresholds().dominance)
    ]
    if simulation.games >= thresholds().fewest_games:
        tables = distributions(simulation)
        found += _guess_drowns_cards(simulation)
        found += _unreached_entries(simulation)
        # A mismatch decides games early under any rules, and two CPU teams have the same skill.
        even = simulation.matchup == Matchup()
        if even and applies("decided_early", rules):
            found += _decided_early(simulation, tables["decided_in"])
        found += _dead_hands(tables["deals"])
        for id in LIMIT_WARNINGS:
            found += _past_limit(id, simulation, bots or {})
        if even:
            found += _skill_matters_little({simulation.player: simulation, **(bots or {})})
    if not any(each.id == "guesses_matter_little" for each in found):
        found += _same_guess_tables(rules)
    return found


def applies(id: str, rules: Rules) -> bool:
    """Whether a game could lack this fault. A choice needs options, and a drill has few drives."""
    book = rules.playbook
    if id in ("no_punts", "no_stops", "decided_early"):
        return not rules.start.period
    menus = {"calls_matter_little": book.call_menu, "guesses_matter_little": book.guess_menu}
    return id not in menus or menus[id].player.bit_count() > 1


def limit_gauges(played: MeasuredGames) -> dict[str, Numbers]:
    """All that the warnings need of the groups of games, beyond the metrics."""
    samples = resample(played.counts.groups)
    figures = {limit.figure for id in LIMIT_WARNINGS for limit in thresholds().limits[id]}
    return {figure: gauge(figure, played, samples) for figure in figures}


def _past_limit(
    id: str, simulation: MeasuredGames, bots: Mapping[str, MeasuredGames]
) -> Iterator[Warning]:
    for limit in thresholds().limits[id] if applies(id, simulation.rules.engine) else ():
        values = simulation.gauges[limit.figure]
        if limit.minus:
            other = bots.get(limit.minus)
            if other is None or other.games != simulation.games:
                continue
            values = values - other.gauges[limit.figure]
        if _is_past(limit, values[0], thresholds().standard_errors * standard_error(values)):
            whose = "CPU" if limit.figure.startswith("cpu_") else "player"
            figures = {"value": values[0], "limit": thresholds().limit(id), "whose": whose}
            yield warning_of(id, player=simulation.player, **figures)
            return


def _is_past(limit: Limit, value: float, doubt: float) -> bool:
    if limit.at_least is not None:
        return value + doubt < limit.at_least
    return limit.at_most is not None and value - doubt > limit.at_most


def _same_guess_tables(rules: Rules) -> Iterator[Warning]:
    saved = most_a_guess_saves(rules, thresholds().dominance)
    if saved is not None and saved < thresholds().same_gain * rules.first_down:
        yield warning_of("same_guess_tables", yards=saved)


def _guess_drowns_cards(simulation: MeasuredGames) -> Iterator[Warning]:
    share, limit = simulation.metrics["guess_share"], thresholds().limit("guess_drowns_cards")
    if share and share.value - thresholds().standard_errors * _error(share) > limit:
        overlap = simulation.metrics["guess_overlap"]
        shared = overlap and (
            f" Second-down distances after right and wrong guesses overlap by {overlap.value:.0%}."
        )
        figures = {"share": share.value, "limit": limit, "overlap": shared or ""}
        yield warning_of("guess_drowns_cards", player=simulation.player, **figures)


def _unreached_entries(simulation: MeasuredGames) -> Iterator[Warning]:
    missed = []
    for table in tables_reached(simulation.rules, simulation.counts.histograms):
        # A line never ends. What matters is its first gain on offense, and its stop on defense.
        is_list = isinstance(simulation.rules.value(table.key), list)
        for entry in table.steps if is_list else table.turns:
            reached, total = table.plays(entry), table.plays()
            if _bounds(reached, total)[1] < thresholds().reached:
                by = "at most " * (entry >= MATCHES and reached > 0) + f"{reached:,}"
                missed.append(f"{table.key} at {entry} matches, by {by} of {total:,} plays")
                break
    if missed:
        yield warning_of("unreached_entries", player=simulation.player, entries="; ".join(missed))


def _decided_early(simulation: MeasuredGames, decided_in: Table) -> Iterator[Warning]:
    early = sum(decided_in.where(period=PERIODS[1]).column("games"))
    limit, wins = thresholds().limit("decided_early"), simulation.metrics["win_rate"]
    if wins and _bounds(early, simulation.games)[0] > limit:
        figures = {"share": early / simulation.games, "limit": limit, "wins": wins.value}
        yield warning_of("decided_early", player=simulation.player, **figures)


def _dead_hands(deals: Table) -> Iterator[Warning]:
    for offense, unit, setting in (
        ("player", "offense", "cards.open_slots and cards.covered_slots"),
        ("cpu", "defense", "cards.defense_slots"),
    ):
        dealt = sum(deals.where(offense=offense).column("deals"))
        dead = sum(deals.where(offense=offense, dead=True).column("deals"))
        if _bounds(dead, dealt)[0] > (limit := thresholds().limit("dead_hands")):
            yield warning_of(
                "dead_hands", unit=unit, share=dead / dealt, limit=limit, setting=setting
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
    if skilled.value - casual.value + doubt < limits.limit("skill_matters_little"):
        yield warning_of("skill_matters_little", skilled=skilled.value, casual=casual.value)


def _error(found: Estimate) -> float:
    if found.low is None or found.high is None:
        return float("inf")
    return max(found.value - found.low, found.high - found.value) / NORMAL_REACH


def _bounds(count: int, total: int) -> tuple[float, float]:
    return wilson(count / total, total, thresholds().standard_errors) if total else (0.0, 1.0)
