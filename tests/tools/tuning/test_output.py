from pathlib import Path

import pytest

from gridiron.errors import InputError
from gridiron.rules import load_rules
from gridiron.tools.tuning.output import write_rules
from gridiron.tools.tuning.results import TunedDifficulty, Tuning

GOALS = "goals: {win_rate: {value: 0.5, within: 0.02}}\n"
SETTINGS = {
    "first_down": 45,
    "offense.run.2": 9,
    "offense.pass.start": 1,
    "offense.pass.per_match": 7,
    "turnovers.cpu_run_odds": 0.0001,
    "kicks.field_goal.odds.1.odds": 0.9,
}


def tuning_of(task_of, difficulty="veteran"):
    vary = ", ".join(f"{key}: [{value}, {value}]" for key, value in SETTINGS.items())
    task = task_of(f"difficulty: {difficulty}\nvary: {{{vary}}}\n{GOALS}")
    start = task.difficulties[0].rules
    tuned = TunedDifficulty(difficulty, start, start.changed(SETTINGS), SETTINGS, [])
    return Tuning(task, [tuned], False, 0, 1, 2, 0.0, 1)


@pytest.mark.parametrize("tuned", ["easy", "veteran", "hard"])
def test_only_the_tuned_difficulty_changes(task_of, tuned):
    write_rules(tuning_of(task_of, tuned), Path("out.yaml"))
    difficulties = load_rules("base.yaml").difficulties
    assert load_rules("out.yaml").difficulties == difficulties
    for difficulty in difficulties:
        expected = load_rules("base.yaml", difficulty, SETTINGS if difficulty == tuned else ())
        assert load_rules("out.yaml", difficulty).values == expected.values


def test_the_file_extends_its_rules_from_wherever_it_is_written(task_of, tmp_path):
    (tmp_path / "a" / "b").mkdir(parents=True)
    write_rules(tuning_of(task_of), Path("a/b/out.yaml"))
    assert "extends: ../../base.yaml\n" in Path("a/b/out.yaml").read_text()
    assert load_rules("a/b/out.yaml").value("first_down") == 45


@pytest.mark.parametrize(
    ("name", "said"),
    [
        ("goals.yaml", "one of the inputs"),
        ("base.yaml", "one of the inputs"),
        ("frozen.yaml", "one of the inputs"),
        ("link.yaml", "one of the inputs"),
        (".", "is a folder"),
        ("nowhere/out.yaml", "there is no folder"),
        ("base.yaml/out.yaml", "there is no folder"),
    ],
)
def test_a_place_that_must_not_be_written_is_refused(task_of, name, said):
    tuning = tuning_of(task_of)
    Path("link.yaml").symlink_to("frozen.yaml")
    with pytest.raises(InputError, match=said):
        write_rules(tuning, Path(name))
