"""A simulation as text: its metrics, and each side's downs and distances."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from gridiron.cli.printing import bold, table, warning_lines
from gridiron.story.terms import counted, ordinal, title_of
from gridiron.tools.compare.sweep import SweepPoint
from gridiron.tools.metrics.distributions import USUAL_BANDS, USUAL_SERIES
from gridiron.tools.metrics.formulas import METRICS, SIDES, Estimate, meaning, worth_showing
from gridiron.tools.metrics.playbook import CHOICES, HEADINGS, has_own_playbook, playbook_use
from gridiron.tools.metrics.warnings import find_warnings
from gridiron.tools.run.simulation import Simulation

SIDE_NAMES = ("Player", "CPU")
UNDEFINED = "-"
# Keeps a heading, or a figure with no interval, in line with the figures that have one.
NO_INTERVAL = " " * len(" ±0.00")
FORMS = {
    "share": ".1%",
    "yards_per_play": "z.2f",
    "covered_rate": ".1%",
    "turnover_rate": ".1%",
    "plays": ",",
}


def result_lines(result: Simulation, settings: Sequence[str] = ()) -> Iterator[str]:
    rules, games = result.rules, counted(result.games, "game")
    yield bold(
        f"{rules.name} at {rules.difficulty}: {games} by {result.player}, seed {result.seed}"
    )
    yield from (f"  with {setting}" for setting in settings)
    yield from billing_lines(result)
    yield ""
    yield from table(_metric_rows(result))
    yield "± gives the 95% interval."
    ends = band_ends(rules.engine.first_down, rules.engine.field_length)
    for side, name in zip(SIDES, _side_names(result), strict=True):
        yield ""
        yield bold(f"{name} on offense: yards to go, as a share of each down")
        cells = (cell for cell in result.down_distance if cell["offense"] == side)
        yield from table(down_rows(cells, ends, rules.engine.downs))
    if has_own_playbook(rules.engine):
        yield from _playbook_lines(result)
    yield from warning_lines(find_warnings(result))
    yield ""
    yield time_line(result)


def time_line(*results: Simulation | SweepPoint) -> str:
    seconds = sum(result.run.seconds for result in results)
    return f"Played in {seconds:.2f} s, with {counted(results[0].run.jobs, 'job')}."


def billing_lines(result: Simulation) -> Iterator[str]:
    if result.billing:
        yield f"  as {result.billing}"


def _side_names(result: Simulation) -> tuple[str, str]:
    return ("Team", "Opponent") if result.matchup.take_turns else SIDE_NAMES


def figure(name: str, found: Estimate | None) -> str:
    """A value, and the distance to the further end of its interval."""
    if found is None:
        return UNDEFINED + NO_INTERVAL
    scale, places, unit = (100, 1, "%") if METRICS[name].is_share else (1, 2, "")
    text = f"{found.value * scale:z.{places}f}{unit}"
    if found.low is None or found.high is None:
        return text + NO_INTERVAL
    reach = max(found.value - found.low, found.high - found.value)
    return f"{text} ±{reach * scale:<4.{places}f}"


def _metric_rows(result: Simulation) -> list[list[str]]:
    rows = [["", *(heading + NO_INTERVAL for heading in ("Both", *_side_names(result)))]]
    for name in worth_showing(result.rules.engine):
        metric = METRICS[name]
        if name.startswith(tuple(f"{side}_" for side in SIDES)):
            continue
        keys = [name, *(f"{side}_{name}" for side in SIDES)]
        if metric.side is not None:
            keys = ["", *(name if side == metric.side else "" for side in SIDES)]
        cells = [figure(key, result.metrics[key]) if key in METRICS else "" for key in keys]
        rows.append([meaning(name, result.rules.engine.downs), *cells])
    return rows


def _playbook_lines(result: Simulation) -> Iterator[str]:
    used = playbook_use(result)
    for side, team in zip(SIDES, _side_names(result), strict=True):
        for choice, plural in CHOICES.items():
            rows = map(_playbook_row, used.where(team=side, choice=choice))
            yield ""
            yield bold(f"{team}'s {plural}")
            yield from table([["", *HEADINGS[choice], "Plays"], *rows])


def _playbook_row(row: Mapping[str, Any]) -> list[str]:
    cells = [
        UNDEFINED if row[key] is None else format(row[key], form) for key, form in FORMS.items()
    ]
    return [title_of(row["name"]), *cells]


def band_ends(first_down: int, field_length: int) -> list[int]:
    """Where each band of distance ends: by quarters of a series, with a full one on its own."""
    if first_down == USUAL_SERIES:
        return list(USUAL_BANDS)
    quarters = {first_down * quarter // 4 for quarter in (1, 2, 3, 4, 5)}
    return sorted(end for end in quarters | {first_down - 1} if 0 < end < field_length - 1)


def down_rows(
    cells: Iterable[Mapping[str, Any]], ends: Iterable[int], downs: int
) -> list[list[str]]:
    """Each down's snaps, as shares of the bands of distance that have these last yards."""
    ends = sorted({end for end in ends if end > 0})
    starts = [1, *(end + 1 for end in ends)]
    bands = [f"{a}-{b}" if a < b else str(a) for a, b in zip(starts, ends, strict=False)]
    snaps = [[0] * len(starts) for _ in range(downs)]
    for cell in cells:
        snaps[cell["down"] - 1][bisect_left(ends, cell["distance"])] += cell["snaps"]
    rows = [["Down", *bands, f"{starts[-1]}+", "Snaps"]]
    for down, counts in enumerate(snaps, 1):
        shares = [f"{count / sum(counts):.1%}" if count else UNDEFINED for count in counts]
        rows.append([ordinal(down), *shares, f"{sum(counts):,}"])
    return rows
