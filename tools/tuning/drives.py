"""A Markov chain of downs, distance and field position: what drives come of some gains.

It has no clock, flags or cards, and only suggests candidates. The engine judges every one, so the
rough figures here decide nothing about how a game plays.
"""

from typing import NamedTuple

import numpy as np

from gridiron.engine.rules import Rules
from gridiron.tools.metrics.formulas import Numbers
from gridiron.tools.metrics.histograms import MOST_LOSS

KEEPS_BALL = 0.975
# A team goes for it this often on its last down, with this share of a series or less to go.
GO_ODDS = 0.5
GO_WITHIN = 0.2
# The longest field goal that is tried, less the snap.
KICKING_RANGE = 46
KICK_ODDS = 0.84
# Drives start around this share of the field from the goal.
USUAL_START = 0.71
START_SPREAD = 0.13


class Drives(NamedTuple):
    """An average drive, in a row for each spread of gains. `snaps` is by down and distance."""

    snaps: Numbers
    third_downs_made: Numbers
    touchdowns: Numbers
    field_goals: Numbers


class _Series(NamedTuple):
    snaps: Numbers
    third_downs_made: Numbers
    # By the yards gained beyond the line to gain, and by the yards still to go.
    made: Numbers
    kicked: Numbers


def drives_from(gains: Numbers, rules: Rules) -> Drives:
    """`gains` has rows of the odds of each gain, from a loss of `MOST_LOSS` to the whole field."""
    first_down, field = rules.first_down, rules.field_length
    yards, in_range = np.arange(field), max(0, KICKING_RANGE - rules.kicks.field_goal.post_yards)
    full = _series(np.tile(first_down == yards, (len(gains), 1)).astype(float), gains, rules)
    starts = np.exp(-(((yards / field - USUAL_START) / START_SPREAD) ** 2) / 2) * (yards > 0)
    # The series that begin at each number of yards from the goal.
    begun = np.tile(starts / starts.sum(), (len(gains), 1))
    touchdowns, field_goals = np.zeros((2, len(gains)))
    for spot in range(field - 1, first_down, -1):
        here, line = begun[:, spot], spot - first_down
        begun[:, 1 : line + 1] += here[:, None] * full.made[:, line - 1 :: -1]
        touchdowns += here * full.made[:, line:].sum(axis=1)
        field_goals += here * full.kicked[:, : max(0, in_range - line + 1)].sum(axis=1)
    count = begun[:, first_down + 1 :].sum(axis=1)
    goal_to_go = _series(begun * (first_down >= yards), gains, rules)
    return Drives(
        count[:, None, None] * full.snaps + goal_to_go.snaps,
        count * full.third_downs_made + goal_to_go.third_downs_made,
        touchdowns + goal_to_go.made.sum(axis=1),
        KICK_ODDS * (field_goals + goal_to_go.kicked[:, : in_range + 1].sum(axis=1)),
    )


def _series(to_go: Numbers, gains: Numbers, rules: Rules) -> _Series:
    field, yards = rules.field_length, np.arange(rules.field_length)
    size = 1 << (field + gains.shape[1]).bit_length()
    moves = np.fft.rfft(gains[:, ::-1] * KEEPS_BALL, size)
    # In a convolution, this is the place of no yards to go.
    level = gains.shape[1] - 1 - MOST_LOSS
    # With only one down, a team that never went for it would never move.
    goes = GO_ODDS * ((max(1, GO_WITHIN * rules.first_down) >= yards) | (rules.downs == 1))
    snaps, made = [], []
    for down in range(1, rules.downs + 1):
        snaps.append(to_go)
        if down == rules.downs:
            to_go = to_go * goes
            kicked = snaps[-1] - to_go
        after = np.fft.irfft(np.fft.rfft(to_go, size) * moves, size)
        made.append(after[:, level::-1])
        to_go = after[:, level : level + field] * (yards > 0)
    third_downs_made = np.array(made)[-2:-1].sum(axis=(0, 2))
    return _Series(np.stack(snaps, axis=1), third_downs_made, np.sum(made, axis=0), kicked)
