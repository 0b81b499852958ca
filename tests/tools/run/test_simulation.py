"""The same games, however they are played."""

from dataclasses import replace
from random import Random

import pytest

from gridiron.bots.bot import bot_named, bot_names
from gridiron.engine.actions import Verb
from gridiron.engine.events import PlayEnded
from gridiron.engine.game import Game
from gridiron.errors import InputError
from gridiron.rules import load_rules
from gridiron.tools.compile.records import unpacked
from gridiron.tools.run import batches, dispatch
from gridiron.tools.run.loop import PlayRecord
from gridiron.tools.run.simulation import simulate
from tests.engine.rule_files import in_short_games, random_rules
from tests.engine.situations import frozen
from tests.tools.simulated import logged, rows_of


@pytest.mark.parametrize("player", bot_names())
def test_every_bot_plays_the_same_compiled_and_interpreted(player):
    bot = bot_named(player)
    assert logged(frozen(), 2, bot) == logged(frozen(), 2, bot, compiled=False)


@pytest.mark.parametrize("player", ["random", "casual", "skilled", "expert"])
@pytest.mark.parametrize("difficulty", ["rookie", "veteran"])
def test_pro_plays_the_same_compiled_and_interpreted(player, difficulty):
    rules, bot = load_rules("pro", difficulty, ["clock.quarter_minutes=2"]), bot_named(player)
    assert logged(rules, 1, bot) == logged(rules, 1, bot, compiled=False)


@pytest.mark.parametrize("seed", range(12))
@pytest.mark.usefixtures("brief_practice")
def test_odd_rules_play_the_same_compiled_and_interpreted(seed):
    rules = in_short_games(random_rules(Random(seed), wildness=(0.1, 0.3, 1)[seed // 4]))
    bot = bot_named(("skilled", "random", "casual", "always-press")[seed % 4])
    fast, slow = (simulate(rules, 1, bot, seed, compiled=each).counts for each in (True, False))
    assert fast.groups.tobytes() == slow.groups.tobytes()
    assert fast.histograms.tobytes() == slow.histograms.tobytes()


def test_the_largest_seed_plays_the_same_compiled_and_interpreted():
    seed = 2**63 - 1
    assert logged(frozen(), 2, seed=seed) == logged(frozen(), 2, seed=seed, compiled=False)


def test_a_run_whose_counts_could_overflow_is_refused_before_it_starts():
    changes = {"points.touchdown": 100, "clock.live_seconds": 1, "clock.quarter_minutes": 60}
    with pytest.raises(InputError, match="at most 4,269,939 games can be added up"):
        simulate(load_rules("classic", overrides=changes), 5_000_000)


@pytest.mark.parametrize("name", ["classic", "legacy", "pro"])
def test_built_in_rules_can_be_played_a_billion_times(name):
    assert batches.most_games(load_rules(name).engine) > 10**9


def test_slow_games_are_shared_out_one_at_a_time(monkeypatch):
    def slowly(batch):
        return replace(batches.play_batch(batch), seconds=60.0 * batch.count)

    monkeypatch.setattr(dispatch, "play_batch", slowly)
    done = []
    simulate(frozen(), 12, on_progress=done.append)
    assert done == list(range(1, 13))


def test_jobs_change_nothing():
    results = [simulate(frozen(), 5000, jobs=jobs) for jobs in (1, 2, 7)]
    assert (
        len({repr((each.metrics, each.down_distance, each.run.actions)) for each in results}) == 1
    )
    assert logged(frozen(), 130, jobs=1) == logged(frozen(), 130, jobs=3)
    assert logged(frozen(), 9, jobs=1) == logged(frozen(), 9, jobs=3, compiled=False)


@pytest.mark.parametrize("player", ["skilled", "casual", "random"])
def test_a_bot_at_the_table_plays_the_simulator_s_games(player):
    rules, bot, rows = frozen(), bot_named(player), []
    result = simulate(
        rules, 5, bot, 9, on_plays=lambda some: rows.extend(unpacked(PlayRecord, some))
    )
    plays, choices = [], 0
    for number in range(5):
        game = Game(rules.engine, 9, number)
        while not game.over:
            action = bot.choose(game)
            choices += action.verb != Verb.READY
            game.act(action)
        ended = [event.play for event in game.events if isinstance(event, PlayEnded)]
        # Only events have the playbook's names.
        plays += [(number, replace(play, call_name="", guess_name="")) for play in ended]
    assert [(row.game, row.play) for row in rows] == plays
    assert result.run.actions == choices


def test_a_game_is_the_same_however_many_follow_it():
    (_, few), (_, many) = logged(frozen(), 70), logged(frozen(), 140)
    assert many.startswith(few)
    assert many[len(few) :].startswith("71,1,")


def test_seeds_share_no_games():
    games = {}
    for seed in (0, 1, 2, 2**32, 2**32 + 1):
        for row in rows_of(logged(frozen(), 30, seed=seed)[1]):
            games.setdefault((seed, row["game_id"]), []).append(row["desc"])
    assert len(set(map(tuple, games.values()))) == 150


def test_games_with_more_plays_than_expected_are_logged_whole(monkeypatch):
    expected = logged(frozen(), 3)
    monkeypatch.setattr(batches, "ROWS_PER_GAME", 2)
    assert logged(frozen(), 3) == expected


def test_progress_counts_up_to_the_games_asked_for():
    heard = []
    simulate(frozen(), 3000, on_progress=heard.append)
    assert len(heard) > 1
    assert heard == sorted(set(heard))
    assert heard[-1] == 3000
