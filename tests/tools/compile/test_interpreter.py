"""With numba switched off, the lab interprets, and its results are the same."""

import json
import os
import subprocess
import sys

from gridiron.bots.bot import bot_named
from gridiron.engine.game import Game
from gridiron.engine.matchup import Matchup
from gridiron.rules import load_rules
from gridiron.tools.compile.records import packed
from gridiron.tools.run import loading
from gridiron.tools.run.league_games import CompiledRunner
from gridiron.tools.run.rollout import Rollout
from gridiron.tools.run.rollout_batches import RolloutPlayer

RULES = load_rules("pro", overrides={"clock.quarter_minutes": 2}).engine
BOT = bot_named("skilled")


def test_simulate_interprets_when_numba_is_switched_off(tmp_path):
    def metrics(*options, **environment):
        command = [sys.executable, "-m", "gridiron", "simulate", "--games", "6", "--json", *options]
        done = subprocess.run(command, capture_output=True, env=os.environ | environment)
        assert (done.returncode, done.stderr) == (0, b"")
        return json.loads(done.stdout)["metrics"]

    off = metrics(NUMBA_DISABLE_JIT="1", NUMBA_CACHE_DIR=str(tmp_path / "code"))
    assert off == metrics("--no-compile")
    assert not (tmp_path / "code").exists()


def test_the_coach_s_rollouts_and_a_league_s_games_do_not_need_numba(monkeypatch):
    def results():
        trial = packed(Rollout(Game(RULES, 7).state.visible, seed=3))
        notes = RolloutPlayer(RULES, BOT.strategy_for(RULES)).run(trial, 3).notes
        return notes.tolist(), CompiledRunner()(RULES, BOT, [(Matchup(), 5)])

    compiled = results()
    monkeypatch.setattr("numba.config.DISABLE_JIT", 1)
    monkeypatch.delattr(loading, "_load")
    assert results() == compiled
