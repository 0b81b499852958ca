"""Simulations with their play-by-play, for the tests to read."""

import csv
import io
from contextlib import suppress

from gridiron.tools.run.play_by_play import PlayLog
from gridiron.tools.run.simulation import simulate
from tests.engine.situations import frozen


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


# Other games than the usual one, as changes to the frozen rules.
PLAYBOOK = {
    "calls": {"screen": {"kind": "pass"}, "dive": {"kind": "run", "used_by": "player"}},
    "guesses.blitz": {"covers": ["run", "screen"]},
    "offense.screen": {"start": -2, "per_match": 5},
    "offense.dive": [1, 3, 5, 7],
    "defense.right_guess.screen": {"start": 12, "per_match": -3},
    "defense.wrong_guess.screen": {"start": 30, "per_match": -4},
}
PERKS = {
    "shifts": {"offense": {"pass": [-3, 2]}, "wrong_guess": {"run": {"least": -4, "most": 4}}},
    "perks": {
        "power_back": {"when": {"at": "whistle", "call": "run"}, "then": {"yards": 3}},
        "clubs": {"when": {"at": "match", "suit": "clubs", "down": 2}, "then": {"matches": 1}},
        "burst": {"when": {"at": "deal", "side": "offense", "down": 1}, "then": {"times": 1.5}},
    },
}
CANADIAN = {
    "downs": 3,
    "field_length": 110,
    "points.rouge": 1,
    "kicks.extra_point_odds": 0.8,
    "clock.quarter_minutes": 1,
    "overtime": {"format": "alternating", "periods": 9, "two_point_from": 2, "tries_from": 3},
}
DRILL = {"start": {"qtr": 4, "clock": 120, "score": [17, 21], "yards_to_goal": 12}}
OTHER_GAMES = {
    "playbook": PLAYBOOK,
    "perks": PLAYBOOK | PERKS,
    "canadian": CANADIAN,
    "six downs": {"downs": 6, "field_length": 150, "first_down": 120},
    "one down": {"downs": 1, "field_length": 60, "first_down": 8},
    "drill": DRILL,
}


def other_game(name):
    return frozen().changed(OTHER_GAMES[name])
