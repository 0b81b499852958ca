"""Ctrl-C is raised in whatever Python code is running, and NumPy discards it in some that it calls.

On Python 3.11 that is so of `array == member`, for a member of an enum.
"""

import io
import sys

import numpy as np

from gridiron.advice.features import situation_of
from gridiron.tools.run.play_by_play import PlayLog
from gridiron.tools.run.simulation import simulate
from tests.engine.situations import frozen


def calls_that_lose_ctrl_c(work):
    """Run the work once for each line that calls a function, and interrupt it in that call."""
    tried, lost, tracer = [], [], sys.gettrace()

    def interrupt(frame, *_):
        call = frame.f_back.f_code.co_name, frame.f_back.f_lineno, frame.f_code.co_name
        # A generator is also called to be closed, where Python prints what it cannot raise.
        if call not in tried and call[-1] != "<genexpr>":
            tried.append(call)
            raise KeyboardInterrupt

    while True:
        before = len(tried)
        try:
            sys.settrace(interrupt)
            work()
        except KeyboardInterrupt:
            continue
        finally:
            sys.settrace(tracer)
        if len(tried) == before:
            assert tried
            return lost
        lost.append(tried[-1])


def test_writing_plays_never_loses_ctrl_c():
    rules, batches = frozen(), []
    simulate(rules, 1, compiled=False, on_plays=batches.append)
    log, rows = PlayLog(io.StringIO(), rules.engine), batches[0][:4]
    # The libraries import more when they are first used, which is not ours to test.
    log.write(batches[0][-1:])
    assert calls_that_lose_ctrl_c(lambda: log.write(rows)) == []


def test_fitting_the_odds_never_loses_ctrl_c():
    names = "stage", "down", "has_ball", "distance", "yards_to_goal"
    spots = np.ones(3, [(name, int) for name in names])
    rules = frozen().engine
    assert calls_that_lose_ctrl_c(lambda: situation_of(spots, rules)) == []
