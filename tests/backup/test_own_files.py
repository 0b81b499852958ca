"""Leagues, stars, settings and the files that a player writes."""

import json
import sqlite3
from contextlib import closing

import pytest

from gridiron.backup import folder
from gridiron.drills.stars import Stars
from gridiron.errors import InputError
from gridiron.league.folder import list_leagues, new_path
from gridiron.league.league import League
from gridiron.rules import load_rules
from gridiron.storage.settings_file import SettingsFile
from tests.backup.test_games import NOTHING_NEW
from tests.league.leagues import tamper


def league_at(place, seed):
    place.visit()
    with League.create(new_path("Mine"), load_rules(), seed=seed) as league:
        return league.path


def test_a_league_of_the_same_name_is_kept_beside_ours_and_only_once(here, there):
    ours, _ = league_at(here, 1), league_at(there, 2)
    before = ours.read_bytes()
    assert "the imported one is kept as leagues/mine-2.league" in here.take(there)
    assert here.take(there) == NOTHING_NEW
    assert [league.problem for league in list_leagues()] == [None, None]
    with League(ours.with_stem("mine-2")) as league:
        assert (league.seed, ours.read_bytes()) == (2, before)


def test_a_newer_league_stops_the_import(here, there):
    tamper(league_at(there, 1), "PRAGMA user_version = 99")
    with pytest.raises(InputError, match=r"mine\.league, which is from a newer version"):
        here.take(there)


def test_a_league_is_not_exported_halfway_through_a_write(here, monkeypatch):
    monkeypatch.setattr(folder, "PATIENCE_SECONDS", 0)
    with closing(sqlite3.connect(league_at(here, 1))) as db:
        db.execute("BEGIN EXCLUSIVE")
        with pytest.raises(InputError, match="locked by another program"):
            here.export()


def test_each_drill_keeps_its_best_stars_and_they_follow_a_renamed_file(here, there):
    for place, earned in (
        (here, {"first_chain": 3, "wild_bridge": 1, "mine/dive": 1}),
        (there, {"first_chain": 1, "wild_bridge": 2, "mine/dive": 3}),
    ):
        place.write("drills/mine.yaml", f"title: {place.folder.name}")
        place.write("stars.json", json.dumps({"format": 1, "stars": earned}))
    here.take(there)
    assert here.take(there) == NOTHING_NEW
    (stars := Stars()).load()
    keys = ("first_chain", "wild_bridge", "mine/dive", "mine-2/dive")
    assert [stars.of(key) for key in keys] == [3, 2, 1, 3]


def test_a_setting_is_imported_unless_it_was_changed_here(here, there):
    here.write("settings.json", '{"format": 2, "volume": 10, "coach": false}')
    there.write("settings.json", '{"format": 1, "volume": 90, "coach": true, "fullscreen": true}')
    assert "stays as it is here" in here.take(there)
    (file := SettingsFile()).load()
    assert (file.settings.volume, file.settings.coach, file.settings.fullscreen) == (10, 1, 0)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize("parent", ["base", "./base.yaml", '"Base"  # mine'])
def test_a_rule_file_still_extends_its_own_parent_when_that_is_renamed(
    here, there, parent, encoding
):
    child = f"extends: {parent}\r\ndescription: Café\r\n".encode(encoding)
    for place, yards in ((here, 25), (there, 35)):
        place.write("rules/base.yaml", f"extends: classic\nfirst_down: {yards}")
        place.write("rules/a-child.yaml", child)
    there.write("rules/a-grandchild.yaml", "extends: a-child")
    told = here.take(there)
    assert "You have a different rules/base.yaml, so the imported one is kept as" in told
    names = ("base", "a-child", "base-2", "a-child-2", "a-grandchild")
    assert [load_rules(name).value("first_down") for name in names] == [25, 25, 35, 35, 35]
    assert here.take(there) == NOTHING_NEW


def test_names_clash_whatever_their_letter_case_or_ending(here, there):
    here.write("rules/mine.yaml", "ours")
    there.write("rules/Mine.yml", "theirs")
    there.write("rules/Mine-2.yaml", "another")
    here.take(there)
    assert here.everything() == {
        "rules": False,
        "rules/mine.yaml": b"ours",
        "rules/Mine-2.yaml": b"another",
        "rules/Mine-3.yml": b"theirs",
    }


def test_other_teams_go_where_the_editor_offers_them(here, there):
    here.write("teams.yaml", "ours")
    there.write("teams.yaml", "theirs")
    assert "kept as teams/imported.yaml" in here.take(there)
    assert here.everything()["teams.yaml"] == b"ours"
    assert here.everything()["teams/imported.yaml"] == b"theirs"


@pytest.mark.parametrize("name", ["stars.json", "settings.json", "results/1-0123456789abcdef.json"])
def test_a_file_that_was_damaged_before_the_export_replaces_nothing(here, there, name):
    here.write(name, '{"format": 1, "stars": {}}')
    there.write(name, "{")
    here.take(there)
    assert here.take(there) == NOTHING_NEW
    assert here.everything()[name] == b'{"format": 1, "stars": {}}'
    assert b"{" in here.everything().values()


def test_caches_locks_drafts_and_deleted_leagues_stay_behind(here, there):
    for name in ("written/1-a.sha256", "saves/game-1.lock", "rules/.a.yaml", "rescued.txt"):
        there.write(name, "")
    there.write("leagues/deleted/old.league", "")
    assert here.take(there) == NOTHING_NEW


def test_a_name_that_windows_cannot_store_travels_under_one_that_it_can(here, there):
    for name in ("why?", "why_", "con", "défense"):
        there.write(f"rules/{name}.yaml", name)
    here.take(there)
    stems = {path.stem: path.read_text() for path in here.folder.glob("rules/*")}
    assert stems == {"why__": "why?", "why_": "why_", "_con": "con", "défense": "défense"}
