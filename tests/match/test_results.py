import json
import os
import shutil
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path

import pytest

from gridiron.errors import InputError
from gridiron.match import game_store as keeping
from gridiron.match.game_store import GameStore
from gridiron.match.match import Marks, Match
from gridiron.match.results import Outcome, Results
from gridiron.match.statistics import Lifetime, lifetimes
from gridiron.rules import load_rules
from tests.engine.situations import frozen, play_out

SAMPLE = Path(__file__).parents[1] / "formats" / "samples" / "result-1.json"


class Killed(BaseException):
    pass


def begun(game_store, seed=1, rules=None):
    match = Match.new(rules or frozen(), seed)
    match.act(match.legal_actions()[0])
    game_store.keep(match)
    return match


def finished(game_store, seed=1, rules=None):
    match = play_out(begun(game_store, seed, rules))
    game_store.keep(match)
    return match


def counted():
    return lifetimes(Results().read()[0])["All games"].games


def put(home, content, name="5-0123456789abcdef.json"):
    (home / "results").mkdir(parents=True, exist_ok=True)
    (home / "results" / name).write_text(content)
    return home / "results" / name


@pytest.fixture
def sample(home):
    put(home, SAMPLE.read_text())
    return Results().read()[0][0]


def test_a_result_in_format_1_still_counts(sample):
    assert (sample.outcome, sample.points, sample.counts) == (Outcome.WIN, 28, True)


def test_a_finished_game_leaves_a_result_and_a_replay_and_no_save(home):
    match = finished(GameStore())
    (result,) = counted()
    assert (result.points, result.points_against) == match.events[-1].after.score
    assert keeping.replay_path(result).is_file()
    assert not list((home / "saves").glob("*.json"))


def test_an_abandoned_game_is_a_loss_and_its_deals_never_count_again():
    game_store = GameStore()
    begun(game_store)
    game_store.abandon()
    finished(game_store, rules=load_rules("classic", "rookie"))
    assert Lifetime(counted()).record == (0, 1, 0)
    assert [result.attempt for result in Results().read()[0]] == [1, 2]


def test_a_game_with_no_move_is_not_an_attempt():
    game_store = GameStore()
    game_store.keep(Match.new(frozen(), 1))
    game_store.abandon()
    assert Results().read() == ([], [])


@pytest.mark.parametrize("abandoning", [False, True])
@pytest.mark.parametrize("step", range(4))
def test_a_kill_at_any_write_neither_loses_a_game_nor_counts_it_twice(
    home, monkeypatch, step, abandoning
):
    game_store = GameStore()
    match = begun(game_store)
    steps = iter(range(10))

    def fatal(call):
        def dying(*arguments):
            if next(steps) == step:
                raise Killed
            return call(*arguments)

        return dying

    def end(game_store, match):
        game_store.abandon() if abandoning else game_store.keep(play_out(match))

    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", fatal(os.fsync))
        patch.setattr(game_store.slot, "clear", fatal(game_store.slot.clear))
        with pytest.raises(Killed):
            end(game_store, match)
            raise Killed
    game_store.slot.close()
    later = GameStore()
    assert later.load() == []
    assert (later.saved is not None) == (step == 0)
    if later.saved is not None:
        end(later, later.saved)
    assert [game.outcome == Outcome.ABANDONED for game in counted()] == [abandoning]
    assert len(list((home / "replays").glob("*.json"))) == 1
    assert not list((home / "saves").glob("*.json"))


def test_of_several_copies_on_the_same_deals_only_one_is_first():
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda _: finished(GameStore()), range(4)))
    assert sorted(result.attempt for result in Results().read()[0]) == [1, 2, 3, 4]


def test_a_result_that_cannot_be_written_waits_in_its_save(home):
    game_store = GameStore()
    match = begun(game_store)
    shutil.rmtree(home / "results")
    (home / "results").write_text("in the way")
    with pytest.raises(InputError, match=r"cannot be recorded.*next start"):
        game_store.keep(play_out(match))
    game_store.keep(Match.new(frozen(), 2))
    assert len(GameStore().load()) == 1
    (home / "results").unlink()
    assert GameStore().load() == []
    assert [game.seed for game in counted()] == [1]


def test_changed_rules_never_count_under_the_built_in_name(tmp_path):
    path = tmp_path / "Classic.yaml"
    path.write_text("format: 1\nextends: legacy\n")
    variants = load_rules(), load_rules(path), load_rules(overrides=["first_down=5"])
    for seed, rules in enumerate(variants):
        game_store = GameStore()
        begun(game_store, seed, rules)
        game_store.slot.close()
        game_store.load()
        game_store.abandon()
    games = {name: len(group.games) for name, group in lifetimes(Results().read()[0]).items()}
    assert games == {"All games": 3, "Classic  ·  Veteran": 1, "Classic (changed)  ·  Veteran": 2}


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"format": 99}, "newer version"),
        ({"points": "many"}, "result.points is not a whole number"),
        ({"points": 10**400}, "result.points is out of range"),
        ({"time": "noon"}, "result.time"),
    ],
)
def test_a_bad_result_is_reported_and_kept_and_the_rest_still_count(home, sample, change, cause):
    content = json.dumps(json.loads(SAMPLE.read_text()) | change)
    path = put(home, content, "6-0123456789abcdef.json")
    results, (problem,) = Results().read()
    assert (results, path.read_text()) == ([sample], content)
    assert cause in problem
    assert str(path) in problem


def test_only_the_oldest_replays_make_way(home, monkeypatch):
    monkeypatch.setattr(keeping, "REPLAYS_KEPT", 1)
    game_store = GameStore()
    finished(game_store, 1)
    (home / "replays" / "favourite.json").write_text("{}")
    finished(game_store, 2)
    assert [keeping.replay_path(game).exists() for game in counted()] == [False, True]
    assert (home / "replays" / "favourite.json").exists()


def test_a_bots_win_is_in_the_record_but_not_in_streaks_or_bests(sample):
    helped = replace(sample, points=99, marks=Marks(bot_actions=5))
    quit_early = replace(sample, outcome=Outcome.ABANDONED, points_against=0)
    lifetime = Lifetime([sample, helped, sample, replace(sample, outcome=Outcome.LOSS), quit_early])
    rows = dict(lifetime.rows())
    assert (lifetime.record, lifetime.streaks, lifetime.win_rate) == ((3, 2, 0), (-2, 2), "60%")
    assert (rows["Most points"], rows["Fewest allowed"], rows["Wins with bot"]) == ("28", "21", "1")
    assert rows["Matches a play"] == "3.5"


def test_a_game_begun_from_a_situation_is_in_the_record_but_sets_no_best(sample):
    drill = Match.new(frozen().changed({"start": {"qtr": 4, "clock": 5, "score": [90, 0]}}), 1)
    play_out(drill._game)
    lifetime = Lifetime([sample, Results().note(drill)])
    assert lifetime.record == (2, 0, 0)
    for label in ("Most points", "Fewest allowed", "Biggest win", "Points a game"):
        assert dict(lifetime.rows())[label] == dict(Lifetime([sample]).rows())[label]
