"""Faults in a rule set that its designer would want to hear of. docs/reports.md has the method."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from math import hypot

from gridiron.data import DATA
from gridiron.engine.matchup import Matchup
from gridiron.rules.ruleset import yards_in
from gridiron.storage.yaml.reading import read_document, validated
from gridiron.storage.yaml.sections import Section
from gridiron.story.terms import members
from gridiron.tools.metrics.distributions import PERIODS, Table, distributions
from gridiron.tools.metrics.dominance import Dominance, dominant_choices
from gridiron.tools.metrics.formulas import NORMAL_REACH, Estimate, wilson
from gridiron.tools.metrics.histograms import MATCHES
from gridiron.tools.metrics.measured import MeasuredGames


class Thresholds(Section):
    format: int
    standard_errors: float
    fewest_games: int
    dominance: Dominance
    guess_share: float
    reached: float
    decided_early: float
    dead_hands: float
    skill_gap: float
    # By a warning's id, its headline, detail and advice.
    sentences: dict[str, dict[str, str]]


@cache
def thresholds() -> Thresholds:
    return validated(Thresholds, read_document(DATA / "warnings.yaml"))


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


def _warning(id: str, **words: object) -> Warning:
    sentences = thresholds().sentences[id]
    return Warning(id, **{part: text.format(**words) for part, text in sentences.items()})


def find_warnings(
    simulation: MeasuredGames, bots: Mapping[str, MeasuredGames] | None = None
) -> list[Warning]:
    """`bots` holds the same rules as played by other bots, by name, if they were played."""
    rules = simulation.rules.engine
    found = [_warning(id, **words) for id, words in dominant_choices(rules, thresholds().dominance)]
    if simulation.games >= thresholds().fewest_games:
        tables = distributions(simulation)
        found += _guess_drowns_cards(simulation)
        found += _unreached_entries(simulation, tables["matches"])
        # A mismatch decides games early under any rules, and two CPU teams have the same skill.
        even = simulation.matchup == Matchup()
        if even and not rules.start.period:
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
        figures = {"share": share.value, "limit": limits.guess_share, "overlap": shared or ""}
        yield _warning("guess_drowns_cards", player=simulation.player, **figures)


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
        yield _warning("unreached_entries", player=simulation.player, entries="; ".join(missed))


def _entries_that_matter(
    simulation: MeasuredGames, matches: Table
) -> Iterator[tuple[str, list[int], Table]]:
    """Each table's key, the entries that its designer meant to be reached, and its plays."""
    book, cpu = simulation.rules.engine.playbook, matches.where(offense="cpu")
    sections = {
        "offense": (matches.where(offense="player"), book.call_menu.player),
        "defense.right_guess": (cpu.where(guess="right"), book.call_menu.cpu),
        "defense.wrong_guess": (cpu.where(guess="wrong"), book.call_menu.cpu),
    }
    tables = {
        f"{section}.{book.calls[call].name}": plays.where(call=book.calls[call].name)
        for section, (plays, calls) in sections.items()
        for call in members(calls)
    }
    for key, plays in tables.items():
        yards = yards_in(simulation.rules, key)
        entries = [at for at in range(1, len(yards)) if yards[at] != yards[at - 1]]
        if not isinstance(simulation.rules.value(key), list):
            # A line never ends. What matters is its first gain on offense, and its stop on defense.
            turns = [at for at in entries if (yards[at] > 0) != (yards[at - 1] > 0)]
            entries = turns[:1]
        yield key, entries, plays


def _decided_early(simulation: MeasuredGames, decided_in: Table) -> Iterator[Warning]:
    early = sum(decided_in.where(period=PERIODS[1]).column("games"))
    limit, wins = thresholds().decided_early, simulation.metrics["win_rate"]
    if wins and _bounds(early, simulation.games)[0] > limit:
        figures = {"share": early / simulation.games, "limit": limit, "wins": wins.value}
        yield _warning("decided_early", player=simulation.player, **figures)


def _dead_hands(deals: Table) -> Iterator[Warning]:
    for offense, unit, setting in (
        ("player", "offense", "cards.open_slots and cards.covered_slots"),
        ("cpu", "defense", "cards.defense_slots"),
    ):
        dealt = sum(deals.where(offense=offense).column("deals"))
        dead = sum(deals.where(offense=offense, dead=True).column("deals"))
        if _bounds(dead, dealt)[0] > (limit := thresholds().dead_hands):
            yield _warning(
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
    if skilled.value - casual.value + doubt < limits.skill_gap:
        yield _warning("skill_matters_little", skilled=skilled.value, casual=casual.value)


def _error(found: Estimate) -> float:
    if found.low is None or found.high is None:
        return float("inf")
    return max(found.value - found.low, found.high - found.value) / NORMAL_REACH


def _bounds(count: int, total: int) -> tuple[float, float]:
    return wilson(count / total, total, thresholds().standard_errors) if total else (0.0, 1.0)
