"""What was found in the files, as every metric that their columns allow, and notes on the rest."""

from collections.abc import Iterator

import numpy as np

from gridiron.errors import InputError
from gridiron.story.terms import counted
from gridiron.tools.metrics.formulas import METRICS, SIDES, measure
from gridiron.tools.reference.figures import Reference
from gridiron.tools.reference.following import Findings
from gridiron.tools.reference.layouts import TABLE
from gridiron.tools.reference.plays import FIELDS

# The columns behind each metric, in any file and in our own.
NEEDS, OUR_NEEDS = TABLE["needs"], TABLE["our_needs"]


def summary_of(found: Findings, title: str) -> Reference:
    count, (first_down, downs) = found.count, _series(found)
    ours = all(offense for offense, _, _ in count.snaps)
    measured, early = measure(count.finish(first_down, downs)), count.stopped_early()
    if (short := int(early.sum())) and not found.partial:
        why = f"the rows of {counted(short, 'game')} stop before the fourth quarter"
        if ours or 2 * short > len(early):
            found.partial = why
        elif "game_id" in found.columns:
            found.notes.append(f"Figures for a game come from the whole games only, as {why}.")
            of_whole = measure(count.tallies_of(np.flatnonzero(~early)))
            measured |= {name: of_whole[name] for name in NEEDS if "game_id" in NEEDS[name]}
    metrics = {name: measured[name] for name in _allowed(found, ours)}
    guessed = int(np.sum(count.scores.guessed_points(), where=~early))
    if guessed and "points" in metrics:
        found.notes.append(
            f"No row has the try after {counted(guessed, 'touchdown')}, so the running score "
            "lacks it. Each is counted as a good extra point, as nearly all are."
        )
    has_drives = found.columns >= {*TABLE["drives_need"]} and count.knows_turnovers
    has_drives &= found.knows_order and not found.partial
    return Reference(
        snaps=dict(count.snaps),
        first_down=first_down,
        metrics=metrics,
        gains={call: dict(sorted(plays.items())) for call, plays in count.gains.items()},
        title=title,
        games=count.games.count if "game_id" in found.columns else None,
        notes=tuple(found.notes),
        usual_gains=count.usual_gains(),
        downs=downs,
        drives=found.drives.results(downs) if has_drives else {},
    )


def _series(found: Findings) -> tuple[int, int]:
    """The yards for a first down and the downs in a series, on which the files must agree."""
    (first_down, first), *others = found.first_downs.items()
    for yards, name in others:
        raise InputError(
            f"{name}: a first down is {yards} yards here, but {first_down} in {first}. "
            "Measure them apart."
        )
    (downs, first), *others = found.downs.items()
    for other, name in others:
        raise InputError(
            f"{name}: a series has {counted(other, 'down')} here, but {downs} in {first}. "
            "Measure them apart."
        )
    return first_down, downs


def _allowed(found: Findings, ours: bool) -> list[str]:
    needs = NEEDS | OUR_NEEDS if ours else dict(NEEDS)
    for reason, names in _obstacles(found, needs):
        if names := [name for name in names if needs.pop(name, None)]:
            found.notes.append(f"Left out, because {reason}: {', '.join(names)}.")
    by_side = {f"{side}_{name}" for side in SIDES for name in needs if ours}
    # A metric by side that has needs of its own is allowed only by those.
    return [name for name in METRICS if name in needs or name in by_side - OUR_NEEDS.keys()]


def _obstacles(found: Findings, needs: dict[str, list[str]]) -> Iterator[tuple[str, list[str]]]:
    for column in FIELDS:
        if column not in found.columns:
            lacking = [name for name in needs if column in needs[name]]
            yield f"the column {column} is missing", lacking
    if found.partial:
        yield found.partial, [name for name in needs if "game_id" in needs[name]]
    if found.without_fouls:
        yield found.without_fouls, ["penalties_per_game"]
    if not found.count.knows_turnovers:
        yield "a turnover was reviewed, and no desc gives the ruling", ["turnovers_per_game"]
    if not found.count.scores.in_order():
        yield "a score goes down, so the plays may be out of order", ["lead_changes"]
