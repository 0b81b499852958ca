"""Simulations with their play-by-play, for the tests to read."""

import csv
import io
from contextlib import suppress

from gridiron.tools.run.play_by_play import PlayLog
from gridiron.tools.run.simulation import simulate


def logged(rules, games, player="skilled", **options):
    """A simulation's JSON without its timings, and its CSV."""
    stream = io.StringIO()
    log = PlayLog(stream, rules.engine)
    result = simulate(rules, games, player, on_plays=log.write, **options).to_json()
    result["run"] = result["run"]["actions"]
    return result, stream.getvalue()


def rows_of(text):
    return [
        {column: _typed(cell) for column, cell in row.items()}
        for row in csv.DictReader(io.StringIO(text))
    ]


def _typed(cell):
    with suppress(ValueError):
        return int(cell)
    return cell


def is_snap(row):
    return row["down"] != "" and row["play_type"] != "no_play"
