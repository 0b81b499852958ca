"""Files of format 1, which every later version must still read. The samples never change."""

import json
from pathlib import Path

import pytest

from gridiron.errors import InputError
from gridiron.rules import RuleSet, additions, check_rules, load_rules
from gridiron.tools.tuning.task import load_task

RUN, PASS = 0, 1
SAMPLES = Path(__file__).with_name("samples")
COMPLETE = SAMPLES / "complete-format-1.json"


def test_a_rule_file_that_extends_another():
    rules = load_rules(SAMPLES / "rules-format-1.yaml", "rookie")
    assert (rules.engine.first_down, rules.engine.coach.read_odds) == (25, 5500)
    assert rules.engine.playbook.calls[PASS].offense.yards[:5] == [0, 0, 0, 7, 14]
    assert rules.value("big_play.offense_events.hurdle.weight") == 1500


def test_a_complete_rule_file_and_the_same_values_in_a_save():
    """If this finds a setting missing, give it an entry in gridiron.rules.additions.ADDED."""
    values = json.loads(COMPLETE.read_bytes())
    rules = check_rules(COMPLETE)
    assert rules.engine == RuleSet.from_values("old", "veteran", values).engine
    assert rules.engine.playbook.calls[RUN].wrong_guess.yards[:3] == [35, 31, 27]
    assert rules.value("big_play.card_odds") == [0.63, 0.42, 0.3]


def test_the_settings_added_since_play_as_classic_does():
    old = RuleSet.from_values("old", "veteran", json.loads(COMPLETE.read_bytes()))
    assert {key: old.value(key) for key in additions.ADDED} == {
        key: load_rules().value(key) for key in additions.ADDED
    }
    assert old.engine.cards == load_rules().engine.cards


def test_a_rule_file_that_the_tuner_wrote():
    path = SAMPLES / "tuned-format-1.yaml"
    assert check_rules(path).difficulties == ("veteran", "easy", "hard")
    easy, hard = (load_rules(path, name).engine.playbook.calls[RUN] for name in ("easy", "hard"))
    assert (easy.wrong_guess.yards[:3], hard.wrong_guess.yards[:3]) == ([23, 20, 17], [45, 41, 37])


def test_a_goals_file():
    [part] = load_task(SAMPLES / "goals-format-1.yaml").difficulties
    goals = {goal.name: goal.target for goal in part.goals}
    assert (part.name, goals["win_rate"]) == ("champion", "0.35 ± 0.02")
    assert goals["points(casual - random)"] == "at least -2"
    assert goals["down_distance"] == "within 0.03 of nfl"
    assert [(varied.value(varied.least), varied.value(varied.most)) for varied in part.numbers] == [
        (30, 45),
        (0.02, 0.06),
    ]


def test_a_ladder():
    parts = load_task(SAMPLES / "ladder-format-1.yaml").difficulties
    assert [(part.name, part.goals[0].most) for part in parts] == [("easy", 0.75), ("hard", 0.45)]


def test_older_rules_take_the_settings_added_since(write, monkeypatch):
    values = json.loads(COMPLETE.read_bytes())
    del values["cards"]["preview"], values["overtime"]
    write(json.dumps(values), "old.yaml")
    child = write("extends: old.yaml\novertime: {minutes: 10}")
    with pytest.raises(InputError, match="it has no overtime"):
        load_rules(child)
    overtime = load_rules().value("overtime") | {"periods": 0, "minutes": 5, "timeouts": 1}
    added = {"cards.preview": 2, "overtime": overtime, "max_loss": 99}
    monkeypatch.setattr(additions, "ADDED", added | additions.ADDED)
    for rules in (load_rules("old.yaml"), RuleSet.from_values("old", "veteran", values)):
        assert [rules.value(key) for key in added] == [2, overtime, 8]
    assert load_rules(child).value("overtime") == overtime | {"minutes": 10}
    assert "overtime" not in values
