import json

import pytest

from gridiron.cli import main
from tests.rules.examples import EXAMPLES


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        with pytest.raises(SystemExit) as stop:
            main(["rules", *arguments])
        return stop.value.code, *capsys.readouterr()

    return run


def test_show_prints_tables_row_by_row_and_where_values_came_from(run):
    status, out, _ = run("show", "--rules", "legacy", "--set", "first_down=30")
    rows = [line.split() for line in out.splitlines()]
    assert status == 0
    assert ["3", "12", "8", "9", "9", "24", "29"] in rows
    assert ["22", "88", "160", "-8", "-8", "-8", "-8"] in rows
    assert ["first_down", "30", "--set", "first_down=30"] in rows
    origins = {row[0]: row[-1].partition(":")[0] for row in rows if row}
    assert origins["defense.right_guess.run.start"] == "legacy.yaml"
    assert origins["offense.run.start"] == "classic.yaml"


def test_show_as_json_keeps_lines_as_lines_and_lists_as_lists(run):
    values = json.loads(run("show", "--json", "--set", "offense.run=[1, 2]")[1])
    assert values["offense"] == {"run": [1, 2], "pass": {"start": 0, "per_match": 8, "after": 2}}
    assert not {"extends", "difficulties"} & values.keys()


def test_check_passes_a_good_file_and_names_its_difficulties(run, tmp_path):
    (tmp_path / "a.yaml").write_text("extends: classic\ndifficulties: {legend: {first_down: 50}}")
    said = "a.yaml is valid at rookie, veteran, champion, legend.\n"
    assert run("check", "a.yaml") == (0, said, "")


def test_check_tries_every_difficulty(run, tmp_path):
    (tmp_path / "a.yaml").write_text("extends: classic\ndifficulties: {x: {cards: {max_slots: 2}}}")
    status, out, err = run("check", "a.yaml")
    assert (status, out) == (2, "")
    assert err.startswith("a.yaml:2: cards: open_slots")


def test_list_shows_a_users_text_as_written_and_a_broken_files_problem(run, home):
    (home / "rules").mkdir(parents=True)
    (home / "rules" / "mine.yaml").write_text("extends: classic\ndescription: '[/bold] :smile:'")
    (home / "rules" / "broken.yaml").write_text("extends: classic\nfirst_dwn: 3")
    status, out, _ = run("list")
    assert status == 0
    for text in ("classic", "legacy", "[/bold] :smile:", "broken.yaml:2: first_dwn"):
        assert text in out
    listed = json.loads(run("list", "--json")[1])["rules"]
    assert [each["name"] for each in listed if each["problem"]] == ["broken"]


def test_show_has_a_column_for_each_call_that_a_side_may_use_and_puts_perks_in_words(run):
    rules = "--rules", str(EXAMPLES / "five-perks.yaml"), "--set", "calls.sweep.used_by=cpu"
    lines = run("show", *rules)[1].splitlines()
    headings = [line.split()[1:] for line in lines if line.startswith("matches")]
    cpus = ["run", "pass", "sweep", "screen", "deep_shot"]
    assert headings == [["run", "pass", "screen", "deep_shot"], cpus, cpus]
    assert ["5", "20", "24", "20", "36"] in [line.split() for line in lines]
    assert any(line.startswith("ground_game") and "club" in line for line in lines)


def test_schema_is_printed_or_written_but_replaces_no_file_of_the_users(run, tmp_path):
    printed = json.loads(run("schema")[1])
    for _ in range(2):
        assert run("schema", "--out", "s.json") == (0, "Wrote s.json.\n", "")
    assert json.loads((tmp_path / "s.json").read_text()) == printed
    assert printed["properties"]["downs"]["maximum"] == 6
    (tmp_path / "s.json").write_text("mine")
    assert run("schema", "--out", "s.json")[0] == 2
    assert (tmp_path / "s.json").read_text() == "mine"
