"""A league is killed at 200 random moments, and must end as one that was left alone."""

import gc
import os
import random
import signal
import traceback

import pytest

from gridiron.league.league import League
from gridiron.league.model import SeasonPhase
from tests.league.leagues import by_seed, history, league_after, simulate_week

KILLS = 200
PLAYED_WEEKS = (14, 17)


def life(league):
    """Go through seasons in every way that writes, and yield the progress after each write."""
    while True:
        season, week, phase = league.status()
        waiting = league.pending()
        if phase == SeasonPhase.OFFSEASON:
            yield season, week + 1, len(league.offseason().purchases), 0
            card = league.suggestion()
            league.buy(card.id) if card else league.finish_offseason()
        elif week in PLAYED_WEEKS and len(waiting) == 1:
            match = league.start_game(waiting[0].id)
            while not match.over:
                yield season, week, -1, len(match.events)
                for _ in range(4):
                    match.over or match.act(match.bot_action())
                league.keep(match)
        else:
            yield season, week, -len(waiting), 0
            simulate_week(league, by_seed, but=waiting[0].home if week in PLAYED_WEEKS else None)


def live_until_killed(path, pipe, writes, seconds):
    """An alarm with no handler ends a process on the spot, even in the middle of a commit."""
    gc.disable()
    signal.signal(signal.SIGALRM, signal.SIG_DFL)
    try:
        for done, progress in enumerate(life(League(path))):
            os.write(pipe, f"{' '.join(map(str, progress))}\n".encode())
            if done == writes:
                signal.setitimer(signal.ITIMER_REAL, seconds)
    except BaseException:
        traceback.print_exc()
    finally:
        os._exit(1)


@pytest.mark.skipif(not hasattr(os, "fork"), reason="It forks.")
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_no_finished_game_is_lost_or_counted_twice(tmp_path):
    path, dice = tmp_path / "killed.league", random.Random(1)
    league_after(13, path).close()
    # Whatever the first game loads is then loaded in every child.
    with league_after(13, tmp_path / "alone.league") as alone:
        next(at for at in life(alone) if at[1] > PLAYED_WEEKS[0])
    reached, torn = (), 0
    for _ in range(KILLS):
        heard, told = os.pipe()
        moment = dice.choice((0, 0, 1)), dice.uniform(0.0001, 0.01)
        if not (child := os.fork()):
            live_until_killed(path, told, *moment)
        os.close(told)
        with os.fdopen(heard) as reports:
            progress = [tuple(map(int, line.split())) for line in reports]
        assert os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) == -signal.SIGALRM
        assert progress[0] >= reached
        reached = progress[-1]
        torn += path.with_name(f"{path.name}-journal").exists()
    assert torn > 0 and reached[0] >= 2

    for league in (League(path), League(alone.path)):
        next(at for at in life(league) if at >= (reached[0], reached[1] + 2))
    assert history(path) == history(alone.path)
