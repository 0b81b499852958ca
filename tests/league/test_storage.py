import lzma
import os
import re
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace
from pathlib import PureWindowsPath

import pytest

from gridiron.errors import InputError
from gridiron.league import export, storage
from gridiron.league.folder import delete_league, list_leagues, new_path
from gridiron.league.league import League
from gridiron.league.offseason import builtin_config
from gridiron.rules import load_rules
from gridiron.teams.storage import builtin_teams
from tests.formats.add_samples import SAMPLES
from tests.league.leagues import (
    by_seed,
    change_rules,
    history,
    league_after,
    play,
    short,
    simulate_week,
    tamper,
)


@pytest.fixture
def path(tmp_path):
    return tmp_path / "test.league"


@pytest.fixture
def sample(path):
    path.write_bytes(
        lzma.decompress((SAMPLES / f"league-{storage.current_format()}.xz").read_bytes())
    )
    return path


def test_a_game_resumes_at_its_last_action(path):
    match = play(league_after(0, path), 15)
    resumed = League(path).start_game()
    assert (resumed.view, resumed.events) == (match.view, match.events)


def test_an_older_file_takes_each_migration_once_and_in_order(sample, monkeypatch):
    before = history(sample)
    steps = ["CREATE TABLE notes (words TEXT)", "INSERT INTO notes VALUES ('kept')"]
    for sql in steps:
        steps_so_far = [*storage.MIGRATIONS, lambda db, sql=sql: db.execute(sql)]
        monkeypatch.setattr(storage, "MIGRATIONS", steps_so_far)
    League(sample).close()
    league = League(sample)
    assert [row["words"] for row in league.query("SELECT * FROM notes")] == ["kept"]
    assert league.query("PRAGMA user_version")[0][0] == storage.current_format()
    assert history(sample) == before


def test_a_migration_that_fails_changes_nothing(sample, monkeypatch):
    before = sample.read_bytes()
    steps = [lambda db: db.execute("DROP TABLE cards"), lambda db: db.execute("DROP TABLE none")]
    monkeypatch.setattr(storage, "MIGRATIONS", [*storage.MIGRATIONS, *steps])
    with pytest.raises(InputError, match="left as it was"):
        League(sample)
    assert sample.read_bytes() == before


def test_a_league_keeps_its_own_rules_teams_and_numbers(path, tmp_path):
    file = tmp_path / "mine.yaml"
    file.write_text("extends: classic\nfirst_down: 25\nclock: {quarter_minutes: 1}\n")
    first, *others = builtin_teams()
    teams = (replace(first, name="Otters"), *others)
    config = builtin_config().model_copy(update={"bot": "casual"})
    rules = load_rules(file, "rookie")
    play(League.create(path, rules, teams, "otters", config=config), 5)
    file.unlink()
    league = League(path)
    assert (league.rules.engine, league.rules.difficulty) == (rules.engine, "rookie")
    assert (league.teams(), league.config) == (teams, config)
    change_rules(league, short())
    assert league.start_game().rules.engine == rules.engine
    assert League(path).rules.engine == short().engine


def foreign(path):
    path.unlink()
    tamper(path, "CREATE TABLE league (name)")


@pytest.mark.parametrize(
    ("harm", "complaint"),
    [
        (lambda path: path.write_bytes(b""), "is not a Gridiron league"),
        (lambda path: path.write_text("format: 1\n" * 99), "is not a Gridiron league"),
        (foreign, "is not a Gridiron league"),
        (lambda path: path.write_bytes(path.read_bytes()[:20_000]), "is damaged"),
        ("PRAGMA user_version = 99", "is from a newer version of Gridiron. Upgrade"),
        ("PRAGMA user_version = 0", "is damaged"),
        ("DROP TABLE games", "is damaged"),
        ("DELETE FROM league", "is damaged"),
        ("DELETE FROM teams WHERE position = 3", "is damaged"),
        ("UPDATE league SET rules = '{}'", "is damaged"),
        ("UPDATE league SET charter = '[]'", "is damaged"),
        ("UPDATE league SET rules = CAST(x'ff' AS TEXT)", r"is damaged \(it holds text that"),
        ("UPDATE teams SET data = '{}'", "is damaged"),
        ("UPDATE team_seasons SET run_offense = 900", "is damaged"),
        ("UPDATE games SET away = 'nobody'", "is damaged"),
        ("UPDATE games SET weather = 'fog'", "is damaged"),
    ],
)
def test_a_file_that_cannot_be_used_gets_a_clear_message_and_is_kept(path, harm, complaint):
    league_after(0, path).close()
    tamper(path, harm) if isinstance(harm, str) else harm(path)
    before = path.read_bytes()
    with pytest.raises(InputError, match=f"^{re.escape(str(path))} {complaint}"):
        simulate_week(League(path), by_seed)
    assert path.read_bytes() == before


@pytest.mark.parametrize(
    ("harm", "complaint"),
    [
        ("DELETE FROM seasons WHERE season = 1", "names a team, a season or a game"),
        ("DELETE FROM team_seasons WHERE season = 1 AND team = 'wolves'", "a season is missing"),
        ("UPDATE seasons SET champion = NULL", "has no champion"),
        ("UPDATE team_seasons SET wins = NULL", "record is missing"),
        ("DELETE FROM sides WHERE game = 3", "a game is not whole"),
        ("UPDATE sides SET points = 'many' WHERE game = 3", "sides holds a value"),
        ("UPDATE sides SET points = 0.5 WHERE game = 3", "sides holds a value"),
        ("UPDATE teams SET name = x'00' WHERE position = 3", "teams holds a value"),
    ],
)
def test_a_damaged_history_is_reported_before_it_is_read(sample, harm, complaint):
    tamper(sample, harm)
    before = sample.read_bytes()
    for read in (export.summary, lambda league: league.simulate_season(by_seed)):
        with pytest.raises(InputError, match=f"is damaged .*{complaint}"):
            read(League(sample))
    assert sample.read_bytes() == before


def test_a_missing_file_is_not_made(path):
    with pytest.raises(InputError, match="there is no such file"):
        League(path)
    assert not path.exists()


def test_a_locked_file_says_so_and_the_game_is_saved_at_the_next_try(path, monkeypatch):
    monkeypatch.setattr(storage, "PATIENCE_SECONDS", 0.01)
    league = league_after(0, path)
    match = league.start_game()
    match.finish_by_bot("game")
    with closing(sqlite3.connect(path)) as other:
        other.execute("BEGIN EXCLUSIVE")
        for step in (lambda: League(path), lambda: league.keep(match)):
            with pytest.raises(InputError, match="locked by another program"):
                step()
    league.keep(match)
    assert len(league.pending()) == 7


def test_a_full_disk_counts_no_part_of_a_game(path):
    league = league_after(0, path)
    match, before = league.start_game(), history(path)
    match.finish_by_bot("game")
    league.query("PRAGMA max_page_count = 1")
    with pytest.raises(InputError, match="the disk is full"):
        league.keep(match)
    assert history(path) == before and league.in_progress()


def test_a_damaged_game_in_progress_is_set_aside_and_the_league_goes_on(sample):
    tamper(sample, "UPDATE saves SET save = x'0102'")
    league = League(sample)
    with pytest.raises(InputError, match=r"is damaged: .* set aside"):
        league.start_game()
    assert not league.start_game().begun
    assert league.query("SELECT save FROM damaged_saves")[0][0] == b"\1\2"


@pytest.mark.parametrize("stamp", ["''", "x''"])
def test_a_game_whose_stamp_is_damaged_is_still_saved_and_counted(path, stamp):
    play(league_after(0, path), 5)
    tamper(path, f"UPDATE saves SET stamp = {stamp}")
    match = play(League(path), 5)
    assert League(path).start_game().events == match.events
    tamper(path, f"UPDATE saves SET stamp = {stamp}")
    assert League(path).simulate_season(by_seed).champion


def test_a_season_that_cannot_move_on_is_refused(path):
    league = league_after(0, path)
    tamper(path, "CREATE TRIGGER stuck BEFORE UPDATE ON games BEGIN SELECT RAISE(IGNORE); END")
    with pytest.raises(InputError, match=r"is damaged \(a game's result cannot be stored"):
        league.simulate_season(by_seed)


def test_a_new_league_never_takes_the_place_of_a_file(path, monkeypatch):
    path.write_text("mine")
    with pytest.raises(InputError, match="is there already"):
        League.create(path, short())
    # The file may also appear after it was looked for.
    monkeypatch.setattr(storage.os.path, "lexists", lambda path: False)
    with pytest.raises(InputError, match="a file is in the way"):
        League.create(path, short())
    assert (path.read_text(), list(path.parent.iterdir())) == ("mine", [path])


def test_two_copies_that_simulate_at_once_count_each_game_once(path, tmp_path):
    copies = [league_after(0, path), League(path)]

    def finish(league):
        while simulate_week(league, by_seed):
            pass

    with ThreadPoolExecutor(2) as pool:
        list(pool.map(finish, copies))
    assert history(path) == history(league_after(18, tmp_path / "alone").path)


def test_a_week_that_another_copy_finished_meanwhile_keeps_its_first_results(path, tmp_path):
    slow, quick = league_after(14, path), League(path)
    simulate_week(slow, lambda *given: simulate_week(quick, by_seed) and by_seed(*given)[::-1])
    assert history(path) == history(league_after(15, tmp_path / "alone").path)


def test_of_two_copies_with_one_game_open_the_one_left_behind_is_told(path):
    first, second = league_after(0, path), League(path)
    behind, ahead = play(first, 3), play(second, 3)
    behind.finish_by_bot("game")
    with pytest.raises(InputError, match="Another copy"):
        first.keep(behind)
    assert first.start_game().events == ahead.events


def test_a_copy_stops_writing_to_a_file_that_a_newer_version_has_migrated(path):
    league = league_after(0, path)
    tamper(path, "PRAGMA user_version = 99")
    with pytest.raises(InputError, match="newer version"):
        simulate_week(league, by_seed)


def test_a_query_cannot_change_the_league(path):
    league = league_after(1, path)
    with pytest.raises(InputError):
        league.query("DELETE FROM sides")
    assert len(history(path)["sides"]) == 16


def test_opening_loads_no_more_after_many_seasons(path, monkeypatch):
    # SQLite's own check reads every page. The league benchmark measures what that costs.
    monkeypatch.setattr(storage.LeagueFile, "_check_integrity", lambda _: None)

    def steps_to_open():
        steps, connect = [], storage._connect

        def counting(path):
            db = connect(path)
            db.set_progress_handler(lambda: steps.append(1), 10)
            return db

        with monkeypatch.context() as patch:
            patch.setattr(storage, "_connect", counting)
            with League(path) as opened:
                assert opened.status() and opened.standings() and opened.bracket()
        return len(steps)

    league = league_after(18, path)
    young = steps_to_open()
    for _ in range(3):
        league.simulate_season(by_seed)
    assert steps_to_open() <= young * 1.02


def test_leagues_sit_side_by_side_and_a_bad_one_hides_no_other():
    assert list_leagues() == []
    for player in ("herons", None):
        League.create(new_path("My League!"), short(), player=player, name="My League!").close()
    new_path("../Bad").write_text("not a league")
    found = {each.path.name: each for each in list_leagues()}
    assert found["my-league.league"].team.id == "herons"
    assert str(found["my-league-2.league"].status) == "Season 1, week 1"
    assert "not a Gridiron league" in found["bad.league"].problem
    assert League(delete_league(found["my-league.league"].path)).name == "My League!"
    assert len(list_leagues()) == 2


@pytest.mark.parametrize(
    ("name", "address"),
    [
        (r"\\server\share\my #1.league", "file:////server/share/my%20%231.league?mode=rw"),
        (r"C:\Games\a.league", "file:///C:/Games/a.league?mode=rw"),
    ],
)
def test_a_windows_path_is_given_to_sqlite_with_no_authority(name, address):
    assert storage.address(PureWindowsPath(name)) == address


@pytest.mark.skipif(os.name != "posix", reason="Here //tmp/a is /tmp/a, and stands in for a share.")
def test_a_league_on_a_network_share_opens(sample):
    on_share = PureWindowsPath(f"/{sample}")
    with closing(sqlite3.connect(storage.address(on_share), uri=True)) as db:
        assert db.execute("SELECT count(*) FROM teams").fetchone() == (16,)


def test_a_new_league_removes_the_draft_of_a_killed_one(path):
    old, fresh = (path.with_name(f".{digit * 16}.part") for digit in "01")
    old.touch()
    fresh.touch()
    os.utime(old, (0, 0))
    League.create(path, short()).close()
    assert (old.exists(), fresh.exists()) == (False, True)
