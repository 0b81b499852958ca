"""Teams files, and the command that handles them."""

import json
from dataclasses import replace
from pathlib import Path

import pytest
from rich.cells import cell_len

from gridiron.cli import main
from gridiron.errors import InputError
from gridiron.teams.storage import (
    builtin_teams,
    current_teams,
    keep_teams,
    own_file,
    read_teams,
    write_teams,
)

SAMPLE = Path(__file__).with_name("teams-format-1.yaml")


@pytest.fixture
def gridiron(capsys):
    def run(*arguments):
        with pytest.raises(SystemExit) as stop:
            main([str(argument) for argument in arguments])
        said = capsys.readouterr()
        assert bool(stop.value.code) == bool(said.err)
        return said

    return run


def test_the_sample_of_format_1_is_read():
    teams = read_teams(SAMPLE)
    assert (teams[0].full_name, teams[-1].conference) == ("Île Verdelle Otters", "South")
    assert teams[0].colours.primary == (11, 92, 107)
    assert (teams[0].climate.late.snow, teams[0].coach.leanings.passing) == (40, 0)


@pytest.mark.parametrize("name", ["76", "1e5", "007", "NULL", "tRue", "No", "A & B", "Où-d'Été"])
def test_a_name_that_looks_like_something_else_survives_export(name, tmp_path):
    first, *rest = builtin_teams()
    teams = (replace(first, name=name), *rest)
    write_teams(tmp_path / "out.yaml", teams)
    assert read_teams(tmp_path / "out.yaml") == teams


def test_the_list_of_teams_keeps_its_columns_with_wide_letters(gridiron, tmp_path):
    first, *rest = builtin_teams()
    write_teams(tmp_path / "out.yaml", (replace(first, city="東京", abbreviation="東京"), *rest))
    lines = gridiron("teams", "list", "--teams", tmp_path / "out.yaml").out.splitlines()
    assert lines[1].startswith("東京  東京 Herons")
    assert len({cell_len(line) for line in lines if line}) == 1


@pytest.mark.parametrize(
    "city",
    ["Łódź", "İzmir", "Timișoara", "Rīga, LV", "Hà Nội", "Hawaiʻi", "Київ", "東京", "दिल्ली"],
)
def test_a_city_may_be_spelled_as_its_people_do(city, tmp_path):
    path = tmp_path / "mine.yaml"
    path.write_text(SAMPLE.read_text("utf-8").replace("Île Verdelle", city), "utf-16")
    assert read_teams(path)[0].city == city


@pytest.mark.parametrize(
    ("right", "wrong", "line", "cause"),
    [
        ("format: 1", "format: 2", 2, "Upgrade Gridiron"),
        ("city: Île Verdelle", "cty: Verdelle", 6, "Did you mean city?"),
        ("Île Verdelle", "A Very Long City Name", 6, "the most that fit is 16"),
        ("Île Verdelle", "=SUM(A1)", 6, "'=' is not allowed"),
        ("Île Verdelle", "-Verdelle", 6, "must start with a letter"),
        ("Île Verdelle", '""', 6, "cannot be empty"),
        ("abbreviation: IV", "abbreviation: ISLE", 8, "two or three capitals"),
        ('"#0B5C6B"', '"#ffee00"', 10, "white text cannot be read"),
        ('"#F2D7A0"', "gold", 10, "six hex digits"),
        ("logo: anchor", "logo: ancor", 11, "Did you mean anchor?"),
        ("stadium: harbour", "stadium: harbor", 12, "Did you mean harbour?"),
        ("snow: 40", "snow: 60, rain: 50", 13, "add up to 110"),
        ("boldness: 2", "boldness: 4", 14, "from -3 to 3"),
        ("run_offense: 20", "run_offense: 21", 15, "from 1 to 20"),
        ("[Abe Corrowin]", "[]", 18, "runners must be"),
        ("[Abe Corrowin]", "[Abe Corrowin, Jr.]", 18, "put quotes around a name with a comma"),
        ("name: Badgers", "name: OTTERS", 24, "Otters have that name too"),
        ("id: badgers", "id: otters", 24, "have that id too"),
        ("PIK, conference: South", "PIK", 38, "North has 9, South has 7"),
        ("  - {<<: *usual, id: pikes", "#", 3, "must list 16 teams, not 15"),
    ],
)
def test_a_mistake_is_named_with_its_file_and_line(right, wrong, line, cause, tmp_path):
    path = tmp_path / "mine.yaml"
    path.write_text(SAMPLE.read_text("utf-8").replace(right, wrong), "utf-8")
    with pytest.raises(InputError) as caught:
        read_teams(path)
    first = str(caught.value).splitlines()[0]
    assert first.startswith(f"{path}:{line}: ")
    assert cause in first


def test_saving_over_a_file_that_cannot_be_read_keeps_it():
    keep_teams(read_teams(SAMPLE))
    own_file().write_text("teams: [")
    with pytest.raises(InputError, match=r"teams\.yaml:1"):
        current_teams()
    assert keep_teams(builtin_teams()).read_text() == "teams: ["
    assert current_teams() == builtin_teams()


def test_unsound_teams_are_never_kept():
    with pytest.raises(InputError, match="16 teams"):
        keep_teams(builtin_teams()[1:])
    assert not own_file().exists()


def test_the_command_imports_exports_and_resets_with_nothing_lost(gridiron, tmp_path):
    out = tmp_path / "out.yaml"
    assert "16 teams, in North and South" in gridiron("teams", "check", SAMPLE).out
    gridiron("teams", "import", SAMPLE)
    assert "Île Verdelle Otters" in gridiron("teams", "list").out
    gridiron("teams", "export", out)
    assert "--force" in gridiron("teams", "export", "--builtin", out).err
    assert read_teams(out) == read_teams(SAMPLE)
    kept = gridiron("teams", "reset").out.split("kept in ")[1].strip(".\n")
    assert (current_teams(), read_teams(kept)) == (builtin_teams(), read_teams(SAMPLE))
    assert "there is no folder" in gridiron("teams", "export", tmp_path / "no" / "out.yaml").err


def test_the_command_shows_a_team_under_the_rules_asked_for(gridiron):
    shown = gridiron("teams", "show", "makos", "--set", "ratings.slot_odds=0.07").out
    assert "Corala Bay Makos" in shown
    assert "7% chance of an extra slot" in " ".join(shown.split())
    listed = json.loads(gridiron("teams", "show", "CBM", "--json").out)
    assert listed["team"]["id"] == "makos"
    assert listed["point_worth"]["yards"]["run_offense"] > 0
