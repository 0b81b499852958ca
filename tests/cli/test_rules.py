import json

import pytest

from gridiron.cli import main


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
