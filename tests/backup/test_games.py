"""Games that were played in two places."""

import json
from contextlib import contextmanager

import pytest

from gridiron.errors import InputError
from gridiron.match.game_store import GameStore, kept_replays
from gridiron.match.match import Match
from gridiron.match.replay import load_replay
from gridiron.match.results import Outcome, Results
from gridiron.match.review_summaries import ReviewSummaries, ReviewSummary
from tests.engine.situations import frozen, sensible

NOTHING_NEW = "The backup holds nothing that is not here already."


@contextmanager
def store_at(place):
    place.visit()
    store = GameStore()
    assert store.load() == []
    yield store
    store.slot.close()


def play(place, seed=None, actions=10_000, choose=lambda match: sensible(match._game)):
    """A new game, or with no seed the saved one."""
    with store_at(place) as store:
        short = frozen().changed({"clock.quarter_minutes": 1})
        match = store.saved if seed is None else Match.new(short, seed)
        for _ in range(actions):
            if not match.over:
                match.act(choose(match))
        store.keep(match)
        return match


def last_action(match):
    return match.legal_actions()[-1]


def saved_events(place):
    with store_at(place) as store:
        return store.saved and store.saved.events


def results():
    found, problems = Results().read()
    assert not problems
    return found


def test_each_game_counts_once_however_often_backups_go_back_and_forth(here, there):
    play(here, 1), play(there, 2), play(there, 3)
    assert here.take(there) == "Imported 2 results and 2 replays."
    assert there.take(here) == "Imported 1 result and 1 replay."
    assert here.take(there) == NOTHING_NEW
    assert [result.seed for result in results()] == [1, 2, 3]
    assert here.everything() == there.everything()


def test_the_daily_deals_played_in_both_places_count_once_and_for_the_earlier_game(here, there):
    first, second = play(there, 5), play(here, 5)
    assert "That leaves 1 game as practice." in here.take(there)
    attempts = {first.marks.id: 1, second.marks.id: 2}
    assert {result.marks.id: result.attempt for result in results()} == attempts
    there.take(here)
    assert {result.marks.id: result.attempt for result in results()} == attempts
    assert here.take(there) == NOTHING_NEW


def test_a_game_goes_on_from_wherever_it_has_got_furthest(here, there):
    play(here, 1, actions=3)
    early = here.export()
    there.take(early)
    further = play(there, actions=4)
    assert here.take(there) == "Imported 1 saved game."
    assert here.take(early) == NOTHING_NEW
    assert saved_events(here) == further.events
    assert len(list(here.folder.glob("saves/*.json"))) == 1


def test_a_game_that_was_finished_elsewhere_is_no_longer_offered_and_never_comes_back(here, there):
    play(here, 1, actions=3)
    early = here.export()
    there.take(early)
    play(there)
    here.take(there)
    assert here.take(early) == NOTHING_NEW
    assert saved_events(here) is None
    assert [result.counts for result in results()] == [True]


def test_two_games_in_progress_are_both_kept_and_the_later_is_offered_first(here, there):
    earlier, later = play(there, 1, actions=3), play(here, 2, actions=3)
    assert "You now have 2 games in progress." in here.take(there)
    assert here.take(there) == NOTHING_NEW
    assert saved_events(here) == later.events
    play(here)
    assert saved_events(here) == earlier.events


def test_a_game_that_went_two_ways_keeps_both_saves(here, there):
    play(here, 1, actions=1)
    there.take(here)
    play(here, actions=6), play(there, actions=6, choose=last_action)
    here.take(there)
    assert len(list(here.folder.glob("saves/*.json"))) == 2


def test_a_finish_elsewhere_counts_in_place_of_giving_the_game_up_here(here, there):
    game = play(here, 1, actions=3).marks.id
    there.take(here)
    finished = play(there)
    with store_at(here) as store:
        store.abandon()
    ReviewSummaries().keep(game, ReviewSummary(1, 2, 3, 4, 5))
    assert "The finished one counts, and the other is kept as results/other-" in here.take(there)
    assert [result.outcome != Outcome.ABANDONED for result in results()] == [True]
    assert load_replay(kept_replays()[game]).events == finished.events
    assert load_replay(here.folder / f"replays/other-{game}.json").events != finished.events
    assert ReviewSummaries().of(game) is None


def test_of_two_endings_the_one_here_stands_and_the_other_is_kept(here, there):
    game = play(here, 1, actions=1).marks.id
    there.take(here)
    ours, theirs = play(here), play(there, choose=last_action)
    assert "The ending here counts" in here.take(there)
    assert here.take(there) == NOTHING_NEW
    assert len(results()) == 1
    assert load_replay(kept_replays()[game]).events == ours.events
    assert load_replay(here.folder / f"replays/other-{game}.json").events == theirs.events


def test_a_backup_restores_the_files_that_have_since_been_damaged(here):
    play(here, 1)
    here.write("stars.json", '{\n  "format": 1,\n  "stars": {\n    "a": 2\n  }\n}\n')
    backup, whole = here.export(), here.everything()
    for name in filter(whole.get, whole):
        here.write(name, f"ruined {name}")
    ruined = here.everything()
    assert "Your stars.json was damaged, and is kept as stars-damaged.json." in here.take(backup)
    assert whole.items() <= here.everything().items()
    assert set(ruined.values()) <= set(here.everything().values())
    assert len(results()) == 1


def test_a_save_that_another_window_has_open_is_not_replaced(here, there):
    play(here, 1, actions=3)
    there.take(here)
    play(there, actions=3)
    before = here.everything()
    with store_at(here), pytest.raises(InputError, match=r"Another copy .* Nothing was changed"):
        here.take(there)
    assert here.everything() == before


@pytest.mark.parametrize("pattern", ["saves/*.json", "results/*.json", "replays/*.json"])
def test_a_game_from_a_newer_release_stops_the_whole_import(here, there, pattern):
    play(there, 1), play(there, 2, actions=3)
    path = next(there.folder.glob(pattern))
    path.write_text(json.dumps(json.loads(path.read_text()) | {"format": 99}))
    with pytest.raises(InputError, match="is from a newer version of Gridiron"):
        here.take(there)
    assert not here.folder.exists()
