import csv
import json
import lzma
from dataclasses import replace
from pathlib import Path

import pytest

from gridiron.cli import league as command
from gridiron.cli import main
from gridiron.league.folder import list_leagues, new_path
from gridiron.league.games import interpreted
from gridiron.league.league import League
from gridiron.rules import load_rules
from gridiron.teams.storage import builtin_teams, write_teams
from gridiron.tools.run.league_games import CompiledRunner
from tests.league.leagues import by_seed, change_rules, history, league_after, tamper


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(words, status=0):
        with pytest.raises(SystemExit) as stop:
            main(["league", *words.split()])
        printed = capsys.readouterr()
        assert stop.value.code == status, printed.err
        return printed.err if status else printed.out

    return run


def test_a_league_of_arena_has_stars_unless_it_is_told_not_to(run):
    assert "each team starts with one" in run("new a --rules arena")
    assert "stars" not in run("new b --rules arena --no-stars") + run("new c")
    with League(Path("a")) as league:
        star = league.team("owls").stars[0].name
    assert star in run("show a") and star not in run("show b")


def test_new_sim_and_show(run):
    run("new a --difficulty rookie --set clock.quarter_minutes=1 --seed 4")
    assert json.loads(run("show a --json"))["seasons"] == []
    said = run("sim a --seasons 1")
    shown = json.loads(run("show a --json"))
    [season] = shown["seasons"]
    assert (shown["difficulty"], shown["seed"], shown["team"]) == ("rookie", 4, None)
    assert said.startswith(f"Season 1: {season['champion']} ")
    rows = season["standings"]
    assert {row["team"] for row in rows} == {team.full_name for team in builtin_teams()}
    assert {row["wins"] + row["losses"] + row["ties"] for row in rows} == {15}
    assert sum(row["points_for"] - row["points_against"] for row in rows) == 0
    text = run("show a")
    assert "Season 1, offseason" in text and said.partition(": ")[2] in text
    assert all(row["tiebreaker"] in text for row in rows if row["tiebreaker"])


def test_new_takes_a_team_and_a_file_of_teams(run, tmp_path):
    first, *others = builtin_teams()
    write_teams(tmp_path / "t.yaml", (replace(first, name="Otters"), *others))
    assert "no leagues" in run("list")
    assert "Otters" in run(f"new {new_path('a')} --teams t.yaml --team otters")
    assert "a. Season 1, week 1." in run("list")


@pytest.mark.parametrize(
    ("words", "complaint"),
    [
        ("new a", "a is there already"),
        ("new b --team herrons", "Herons"),
        ("new b --seed -1", "The seed must be from 0"),
        ("new b --rules none", "none"),
        ("new .", "this is a folder"),
        ("new nowhere/b", "there is no folder nowhere"),
        ("sim b --seasons 1", "b: there is no such file"),
        ("sim a --seasons -1", "--seasons"),
        ("show . --json", "this is not a file"),
        ("show a --season 9", "has no season 9"),
        ("export a a", "a file is in the way"),
    ],
)
def test_bad_input_is_refused_and_changes_nothing(run, tmp_path, words, complaint):
    league_after(0, tmp_path / "a").close()
    before = (tmp_path / "a").read_bytes()
    assert complaint in run(words, status=2)
    assert [file.read_bytes() for file in tmp_path.iterdir()] == [before]


def test_ctrl_c_keeps_each_finished_week(run, tmp_path, monkeypatch):
    league, weeks = league_after(17, tmp_path / "a"), [1, 2, 3]

    def runner(*given):
        if not weeks:
            raise KeyboardInterrupt
        weeks.pop()
        return by_seed(*given)

    monkeypatch.setattr(command, "runner_for", lambda seasons: runner)
    assert "a is at season 2, week 3" in run("sim a --seasons 5", status=130)
    assert len(league.seasons()) == 1


def test_a_disk_that_fills_says_what_was_kept(run, tmp_path, monkeypatch):
    league_after(0, tmp_path / "a").close()
    simulate_season = League.simulate_season

    def with_little_room(league, *given):
        if league.seasons():
            # SQLite takes this for the size that the file has.
            league.file._db.execute("PRAGMA max_page_count = 1")
        return simulate_season(league, *given)

    monkeypatch.setattr(League, "simulate_season", with_little_room)
    monkeypatch.setattr(command, "runner_for", lambda seasons: by_seed)
    said = run("sim a --seasons 5", status=2)
    assert "the disk is full. What was stored before this is kept." in said
    with League(tmp_path / "a") as league:
        assert f"finished 1 season, and a is at {str(league.status()).lower()}." in said
        assert len(league.seasons()) == 1


@pytest.mark.parametrize("words", ["show {}", "show {} --json", "sim {}", "export {} out"])
def test_a_league_with_a_damaged_index_is_called_damaged(run, words):
    damaged = lzma.decompress((Path(__file__).parents[1] / "league/damaged-index.xz").read_bytes())
    (path := new_path("a")).write_bytes(damaged)
    assert "is damaged (row 10 missing from index" in run(words.format(path), status=2)
    assert "is damaged" in run("list") and "is damaged" in list_leagues()[0].problem
    assert path.read_bytes() == damaged


def test_export_writes_every_table_and_no_formula(run, tmp_path):
    league_after(18, tmp_path / "a").finish_offseason()
    tamper(tmp_path / "a", "UPDATE teams SET name = '=1+' || id; UPDATE cards SET title = ' @x'")
    run("export a out")
    tables = {
        file.stem: list(csv.DictReader(file.read_text(encoding="utf-8").splitlines()))
        for file in (tmp_path / "out").iterdir()
    }
    assert {row["title"] for row in tables.pop("cards")} == {"' @x"}
    assert {name: len(rows) for name, rows in tables.items()} == {
        "champions": 1,
        "standings": 16,
        "games": 127,
        "box_scores": 254,
        "stars": 0,
    }
    cells = {cell for rows in tables.values() for row in rows for cell in row.values()}
    assert "'=1+herons" in cells and not any(cell.startswith("=") for cell in cells)


@pytest.mark.parametrize("name", ["classic", "pro"])
def test_the_compiled_engine_gives_the_same_league(tmp_path, name):
    for runner in (interpreted, CompiledRunner()):
        with league_after(14, tmp_path / type(runner).__name__) as league:
            change_rules(league, load_rules(name, overrides=["clock.quarter_minutes=4"]))
            league.simulate_season(runner)
    first, second = map(history, tmp_path.iterdir())
    assert first == second


@pytest.mark.parametrize(
    ("seasons", "cached", "compiled"),
    [(1, True, False), (2, True, True), (2, False, False), (20, False, True)],
)
def test_only_a_run_that_repays_it_uses_the_compiled_engine(monkeypatch, seasons, cached, compiled):
    monkeypatch.setattr(command, "load_engine", lambda: cached)
    monkeypatch.setattr(command, "compile_engine", lambda: 0.0)
    assert isinstance(command.runner_for(seasons), CompiledRunner) == compiled
