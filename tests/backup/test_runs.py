"""Runs of the Gauntlet that were played in two places."""

from copy import deepcopy

from gridiron.gauntlet.files import built_in_content, load_content
from gridiron.gauntlet.keeping.records import Ending
from gridiron.gauntlet.keeping.saved_run import SavedRun
from gridiron.gauntlet.keeping.store import RunStore
from gridiron.gauntlet.run import Run
from tests.backup.test_games import NOTHING_NEW
from tests.gauntlet.keeping.runs import GIANTS, after_wins, ended, under_way


def at_stage(stages, seed=1):
    return SavedRun(after_wins(Run.new(built_in_content(), seed), stages))


def store_at(place):
    place.visit()
    store = RunStore()
    assert store.load() == []
    store.slot.close()
    return store


def keep(place, saved, as_same_run=None):
    place.visit()
    store = RunStore()
    store.load()
    if as_same_run:
        saved.notes = deepcopy(as_same_run.notes)
        store.saved = saved
        store.keep()
    else:
        store.begin(saved)
    store.release()
    return saved


def test_the_finished_runs_of_both_places_count_once_each(here, there):
    keep(here, ended(1, won=False)), keep(there, ended(2))
    assert here.take(there) == "Imported 1 finished run."
    assert here.take(there) == NOTHING_NEW
    assert [it.ending for it in store_at(here).records.all] == [Ending.LOST, Ending.WON]


def test_a_run_goes_on_from_wherever_it_has_got_furthest(here, there):
    first = keep(here, at_stage(1))
    early = here.export()
    there.take(early)
    further = keep(there, under_way(at_stage(2).run), first)
    assert here.take(there) == "Imported 1 saved run."
    assert here.take(early) == NOTHING_NEW
    assert store_at(here).saved.match.events == further.match.events


def test_a_run_that_went_two_ways_goes_on_from_the_longer_and_keeps_the_other(here, there):
    first = keep(here, at_stage(1))
    there.take(here)
    keep(here, SavedRun(first.run.rest()), first)
    longer = keep(there, at_stage(3), first)
    assert "the other is kept as gauntlet/other-run-1.json" in here.take(there)
    assert here.take(there) == NOTHING_NEW
    assert store_at(here).saved.run == longer.run


def test_a_run_that_was_won_elsewhere_is_over_here_too(here, there):
    first = keep(here, at_stage(1))
    early = here.export()
    there.take(early)
    keep(there, ended(1), first)
    assert here.take(there) == "Imported 1 finished run."
    assert here.take(early) == NOTHING_NEW
    assert not list(here.folder.glob("gauntlet/*.json"))


def test_a_win_elsewhere_counts_in_place_of_giving_the_run_up_here(here, there):
    first = keep(here, at_stage(1))
    there.take(here)
    keep(there, ended(1), first)
    other = keep(here, at_stage(1, seed=2))
    assert "gauntlet/finished/other-" in here.take(there)
    store = store_at(here)
    assert ([it.ending for it in store.records.all], store.saved.run) == ([Ending.WON], other.run)


def test_two_runs_under_way_are_both_kept(here, there):
    keep(there, at_stage(1, seed=2))
    later = keep(here, at_stage(1))
    assert "You now have 2 Gauntlet runs under way." in here.take(there)
    assert store_at(here).saved.run == later.run


def test_another_version_of_a_gauntlet_file_is_kept_where_it_is_not_loaded_too(here, there):
    here.write("gauntlet/giants.yaml", GIANTS)
    there.write("gauntlet/giants.yaml", GIANTS.replace("Giants", "Titans"))
    assert "kept as gauntlet/imported/giants.yaml" in here.take(there)
    assert here.take(there) == NOTHING_NEW
    content = load_content()
    assert (content.teams["giants"].name, content.problems) == ("Giants", ())
