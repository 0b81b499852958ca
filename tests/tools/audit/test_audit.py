"""An audit of short games, some of them with a trick planted in the rules."""

import json
from pathlib import Path

import pytest

import gridiron
from gridiron.bots.bot import bot_named
from gridiron.cli import main
from gridiron.tools.audit.audit import audit
from gridiron.tools.audit.ideas import ideas_for
from gridiron.tools.run.simulation import simulate
from tests.engine.situations import frozen
from tests.tools.simulated import PLAYBOOK

GAMES = 1000
SHORT = {"clock.quarter_minutes": 5}


def test_every_idea_makes_a_valid_bot_and_has_words_of_its_own():
    rules, skilled = frozen().changed(PLAYBOOK).engine, bot_named("skilled")
    ideas = list(ideas_for(rules))
    for idea in ideas:
        skilled.changed("changed", idea.changes).check(rules)
    assert len({idea.says for idea in ideas}) == len(ideas) > 80
    assert "calls the screen and then the dive, by turns" in {idea.says for idea in ideas}


@pytest.mark.parametrize(
    ("planted", "words"),
    [
        ({"kicks.onside.odds": 0.85}, "kicks onside"),
        ({"hail_mary.range": 99, "hail_mary.touchdown_odds": 0.75}, "Hail Mary"),
        ({"points.field_goal": 12}, "kicks a field goal as soon as"),
    ],
    ids=["a kick", "a call", "a score"],
)
def test_a_planted_trick_is_found_and_named(planted, words):
    found = audit(frozen().changed(SHORT | planted), GAMES)
    assert words in found.changes[0].idea.says
    assert found.best.low > found.played.metrics["win_rate"].high
    assert words in next(each for each in found.warnings if each.id == "simple_trick").detail


def test_a_guess_between_equal_tables_is_worth_nothing_and_is_warned_of():
    same = {"defense.*.*": {"start": 27, "per_match": -3}}
    found = audit(frozen().changed(SHORT | same), GAMES)
    assert found.choices["guesses"].low < 0 < found.choices["guesses"].high
    assert found.choices["calls"].low > 0
    assert [each.id for each in found.warnings].count("guesses_matter_little") == 1


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    gridiron.save_rules(frozen().changed(SHORT | {"kicks.onside.odds": 0.85}), "onside.yaml")

    def run(line):
        with pytest.raises(SystemExit) as stop:
            main(line.split())
        return stop.value.code, *capsys.readouterr()

    return run


def test_the_saved_bot_wins_as_often_as_the_audit_says(run):
    status, out, _ = run(
        "audit --rules onside.yaml --games 600 --out best.yaml --report a.html --json"
    )
    found = json.loads(out)
    assert status == 0
    assert list(found["choices"]) == ["calls", "guesses", "cards", "big_play", "fourth_down"]
    assert [sum(found["usage"][kind].values()) for kind in ("calls", "guesses")] == pytest.approx(
        [1, 1]
    )
    replayed = simulate(gridiron.load_rules("onside.yaml"), 600, bot_named("best.yaml"))
    assert replayed.metrics["win_rate"].value == found["best"]["value"] > found["skilled"]["value"]
    assert "kicks onside" in Path("a.html").read_text(encoding="utf-8")
    assert "kicks onside" in Path("a-tables/audit_strategy.csv").read_text(encoding="utf-8-sig")
    compared = run("compare onside.yaml onside.yaml --player-b best.yaml --games 600")[1]
    assert "skilled under A and best under B" in compared
    assert "The rise is real" in compared


def test_one_game_gives_figures_and_claims_nothing(run):
    status, out, _ = run("audit --rules onside.yaml --games 1")
    assert status == 0
    assert "None of the" in out
    assert "does as well" not in out


def test_an_audit_needs_a_bot_that_it_can_change():
    with pytest.raises(gridiron.InputError, match="a bot's name or file"):
        gridiron.audit(player=lambda view, actions: actions[0])
