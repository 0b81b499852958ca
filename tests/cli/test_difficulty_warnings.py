from pathlib import Path

import pytest

from gridiron.cli import main
from gridiron.rules import list_rules
from gridiron.rules.difficulties import cautions

BASE = """\
extends: classic
defense: {right_guess: {run: {start: 20}, pass: {start: 20}}}
difficulties:
  rookie: {first_down: 30, defense: {wrong_guess: {run: {start: 27}, pass: {start: 35}}}}
  veteran: {first_down: 40, defense: {wrong_guess: {run: {start: 35}, pass: {start: 35}}}}
  champion: {first_down: 50, defense: {wrong_guess: {run: {start: 35}, pass: {start: 35}}}}
"""
FLAT = "first_down: 35\ndefense: {wrong_guess: {run: [30, 20, 10, 0]}}\n"
ALL_ALIKE = "The difficulties rookie, veteran and champion are the same game"


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("base.yaml").write_text(BASE)

    def run(text, command="rules check mine.yaml"):
        Path("mine.yaml").write_text("extends: base.yaml\n" + text)
        with pytest.raises(SystemExit) as stop:
            main(command.split())
        assert stop.value.code == 0
        return [" ".join(stream.split()) for stream in capsys.readouterr()]

    return run


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (FLAT, [ALL_ALIKE, "In base they differ in", "mine.yaml:2 and mine.yaml:3", "Give each"]),
        ("difficulties: {champion: {first_down: 40}}", ["veteran and champion are the same game"]),
        ("difficulties: {legend: {}, myth: {}}", ["legend and myth are the same game", "No block"]),
        ("defense: {wrong_guess: {run: {start: 33}}}", ["sets rookie apart", "mine.yaml:2: a"]),
        (
            "first_down: 9\ndifficulties:\n  rookie: {first_down: 10}\n"
            "  veteran: {first_down: 20}\n  champion: {first_down: 30}",
            ["never played", "mine.yaml:2: every difficulty has its own first_down"],
        ),
    ],
    ids=["all alike", "two alike", "empty blocks", "partly flattened", "never played"],
)
def test_check_tells_what_a_file_does_to_its_difficulties(run, text, said):
    out, _ = run(text)
    assert "but has 1 warning." in out
    assert [words for words in said if words not in out] == []


@pytest.mark.parametrize("text", ["", "cards: {wilds: 1}", "difficulties: {rookie: {}}"])
def test_a_file_that_keeps_its_difficulties_apart_is_simply_valid(run, text):
    assert run(text) == ["mine.yaml is valid at rookie, veteran, champion.", ""]


@pytest.mark.parametrize(
    "command",
    ["rules show --json", "simulate --games 1 --no-compile --json"],
)
def test_other_commands_say_so_on_standard_error(run, command):
    out, err = run(FLAT, f"{command} --rules mine.yaml")
    assert ALL_ALIKE in err and ALL_ALIKE not in out


def test_no_built_in_rule_set_has_a_warning():
    assert [each.name for each in list_rules() if each.built_in and cautions(each.name)] == []
