"""A save of format 1 keeps everything that was still to be played."""

import json

import pytest

from gridiron.engine.state import Boost, Call, Phase
from gridiron.match.match import is_changed
from gridiron.match.save_file import SaveWriter
from gridiron.rules import RuleSet, load_rules
from gridiron.rules.additions import ADDED
from gridiron.rules.keys import plain
from tests.engine.situations import sensible
from tests.formats.add_samples import SAMPLES
from tests.match.saving import read_save

SAMPLE = SAMPLES / "save-1-classic.json"


def old_save():
    return json.loads(SAMPLE.read_text())


def waiting(**state):
    """The sample, moved back to before its snap, with the player on offense."""
    save = old_save()
    save["state"]["visible"] |= {"phase": "call", "pass_odds": 6500, "offense": 0}
    save["events"][-1]["after"]["offense"] = 0
    save["state"] |= {"call": "none", **state}
    return read_save(json.dumps(save).encode())


def test_the_habits_say_which_of_the_cpus_options_would_have_won():
    save = old_save()
    player = save["state"]["visible"]["teams"][0]
    player |= {"calls": {"runs": 5, "passes": 2}, "guesses": {"runs": 1, "passes": 6}}
    team = read_save(json.dumps(save).encode()).view.teams[0]
    assert (team.calls.beaten[:3], team.guesses.beaten[:3]) == ([5, 2, 0], [6, 1, 0])


@pytest.mark.parametrize("guess", ["run", "pass"])
def test_the_cpus_hidden_guess_and_its_odds_are_kept(guess):
    match = waiting(guess=guess)
    assert (match.view.phase, match.view.cpu_odds[:2]) == (Phase.CALL, [3500, 6500])
    play = match.act(match.legal_actions()[0])[-1].play
    assert (play.call, play.guess_name, play.covered) == (Call.RUN, guess, guess == "run")


def test_a_hand_under_way_keeps_its_call_its_guess_and_its_wilds():
    view = read_save(SAMPLE.read_bytes()).view
    right = old_save()["state"]["visible"]["play"]["guess"] == "pass"
    assert (view.play.call_number, view.play.guess_number, view.play.covered) == (1, right, right)
    assert (view.hand.wilds, view.boost) == (1, Boost())
    assert read_save((SAMPLES / "save-1-pro.json").read_bytes()).view.hand.wilds == 2


def test_overtime_is_still_sudden_death():
    save = old_save()
    view, last = save["state"]["visible"], save["events"][-1]["after"]
    view["period"] = view["play"]["period"] = last["period"] = 5
    view["teams"][1]["score"], last["score"] = 7, [7, 7]
    match = read_save(json.dumps(save).encode())
    assert match.events[-1].after.sudden_death
    while match.events[-1].after.score == (7, 7) and not match.over:
        match.act(sensible(match._game))
    assert match.over and match.events[-2].wins


def test_it_is_written_again_as_format_2_and_is_no_larger():
    content = (SAMPLES / "save-1-finished.json").read_bytes()
    text = SaveWriter(match := read_save(content)).text()
    assert json.loads(text)["format"] == 2 and len(text) < len(content)
    assert read_save(text.encode()).events == match.events


def test_classic_without_the_keys_that_were_added_since_is_not_called_changed():
    values = plain(load_rules().values)
    for *parents, name in (key.split(".") for key in reversed(ADDED)):
        section = values
        for parent in parents:
            section = section[parent]
        section.pop(name, None)
    assert not is_changed(RuleSet.from_values("classic", "veteran", values))
