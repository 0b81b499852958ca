import json
from pathlib import Path

import pytest
from typer.testing import CliRunner

from gridiron.cli.app import app
from gridiron.rules import load_rules
from gridiron.tools.metrics.warnings import find_warnings
from gridiron.tools.run.simulation import simulate
from tests.tools.simulated import DRILL, PLAYBOOK

FROZEN = Path(__file__).parents[2] / "engine" / "frozen.yaml"
LONG_LIST = [0, 4, 8, 12, *[16] * 25, 50]


def raised(changes, games=4000, player="skilled", rules=FROZEN, seed=1):
    result = simulate(load_rules(rules, overrides=changes), games, player, seed)
    return {warning.id: warning for warning in find_warnings(result)}


def test_classic_has_no_warning_and_legacy_has_the_guess():
    assert raised({}, 10_000, rules="classic") == {}
    assert list(raised({}, 1000, rules="legacy")) == ["guess_drowns_cards"]


@pytest.mark.parametrize("games", [1, 30, 60])
def test_noise_in_a_small_run_raises_nothing(games):
    rules = load_rules("classic")
    assert [seed for seed in range(10) if find_warnings(simulate(rules, games, seed=seed))] == []


@pytest.mark.parametrize(
    ("changes", "fault", "words"),
    [
        ({"offense.run.per_match": 10}, "dominant_call", "lower offense.run"),
        ({"offense.run.per_match": 1}, "dominant_call", "lower offense.pass"),
        ({"defense.right_guess.pass.start": 45}, "dominant_cpu_call", "The pass is the CPU's"),
        (
            {"defense.wrong_guess.run": {"start": 20, "per_match": -3}},
            "dominant_guess",
            "Guessing pass",
        ),
        ({"defense.*.*.per_match": -1}, "guess_drowns_cards", "steeper"),
        ({"offense.run": LONG_LIST}, "unreached_entries", "offense.run at 29 matches, by 0 of"),
        (
            {"defense.wrong_guess.pass.per_match": -1},
            "unreached_entries",
            "defense.wrong_guess.pass at 35 matches",
        ),
        ({"defense.*.*.start": 0}, "decided_early", "first quarter"),
        ({"offense.run": [0, 0, 0, 0, 0, 0, 50]}, "idle_matches", "leave the gain as it was"),
        ({"coach.plan.go_own_half": 9, "coach.plan.go_midfield": 9}, "no_punts", "end in a punt"),
        (
            {"offense.*.start": 80, "big_play.offense_events.*.weight": 1},
            "no_stops",
            "player's offense",
        ),
        ({"defense.*.*": [27, 20, 9]}, "guesses_matter_little", "at most 0.0 yards"),
        ({"cards.defense_slots": 4}, "dead_hands", "cards.defense_slots"),
    ],
)
def test_a_fault_built_into_the_rules_is_found(changes, fault, words):
    assert words in str(raised(changes)[fault])


def with_playbook(changes, games=1):
    return raised(PLAYBOOK | changes, games, "random")


def test_a_call_is_dominant_only_if_it_beats_every_other():
    strong = {"offense.screen.per_match": 14}
    assert "lower offense.screen" in str(with_playbook(strong)["dominant_call"])
    twins = strong | {"offense.dive": {"start": -2, "per_match": 14}}
    assert "The screen" not in str(with_playbook(twins))
    assert "dominant_call" not in with_playbook(strong | {"calls.screen.used_by": "cpu"})


def test_a_guess_that_covers_everything_is_dominant():
    found = with_playbook({"guesses.blitz.covers": ["run", "pass", "screen"]})
    assert "Guessing blitz is best" in str(found["dominant_guess"])


def test_a_side_with_one_choice_has_no_dominant_one():
    assert "dominant_call" not in raised({"calls.pass.used_by": "cpu"}, 1, "random")


@pytest.mark.parametrize(
    "changes",
    [
        {"shifts.offense.run": [20, 40]},
        {"perks.p": {"when": {"at": "whistle", "call": "run"}, "then": {"yards": 30}}},
        {"perks.p": {"when": {"at": "deal", "call": "run"}, "then": {"times": 3}}},
        {"perks.p": {"when": {"at": "match", "call": "run", "suit": "red"}, "then": {"yards": 8}}},
    ],
)
def test_a_varying_start_or_a_perk_can_make_a_call_dominant(changes):
    assert "The run is the player's" in str(raised(changes, 1, "random")["dominant_call"])


def test_a_new_calls_entries_can_be_out_of_reach():
    found = with_playbook({"offense.dive": LONG_LIST}, 4000)
    assert "offense.dive at 29 matches" in str(found["unreached_entries"])


def test_a_game_that_starts_with_a_leader_is_not_decided_early():
    head_start = {"start": DRILL["start"] | {"qtr": 1, "score": [0, 60]}}
    assert "decided_early" not in raised(head_start, 200, "random")


def test_a_bots_habit_neither_makes_a_call_dominant_nor_hides_one():
    assert "dominant_call" not in raised({}, 200, "always-run", "classic")
    weak_run = {"offense.run.per_match": 1}
    found = [raised(weak_run, 1, bot)["dominant_call"] for bot in ("always-run", "skilled")]
    assert found[0] == found[1]


def test_a_list_whose_entries_are_all_reached_is_sound():
    assert "unreached_entries" not in raised({"offense.run": [0, 4, 8, 12, *[16] * 25]})


def test_entries_that_long_chains_reach_are_not_called_out_of_reach():
    long_chains = {"cards.longest_chain": 10, "cards.open_slots": 9, "cards.covered_slots": 9}
    found = raised(long_chains | {"offense.run": [*[4] * 33, 50]}, 2000, "always-run")
    assert "offense.run" not in str(found.get("unreached_entries"))


def test_a_pass_that_is_often_intercepted_is_not_dominant():
    long_passes = {"defense.right_guess.pass.start": 45}
    assert "The pass" in str(raised(long_passes, 1)["dominant_cpu_call"])
    assert "The pass" not in str(raised(long_passes | {"turnovers.cpu_pass_odds": 0.3}, 1))


@pytest.mark.parametrize(("changes", "warned"), [({}, False), ({"defense.*.*.start": 0}, True)])
def test_skill_matters_little_when_anyone_wins(changes, warned):
    rules = load_rules(FROZEN, overrides=changes)
    found = find_warnings(simulate(rules, 1000), {"casual": simulate(rules, 1000, "casual")})
    assert ("skill_matters_little" in [warning.id for warning in found]) == warned


def test_the_commands_print_warnings():
    def run(*arguments):
        return CliRunner().invoke(app, [*arguments, "--games", "300"]).stdout

    headline = "On defense, the guess drowns out the cards"
    assert f"Warning: {headline}" in run("simulate", "--rules", "legacy")
    compared = run("compare", "legacy", "classic")
    assert f"Warning for A: {headline}" in compared
    assert "Warning for B" not in compared
    (warning,) = json.loads(run("simulate", "--rules", "legacy", "--json"))["warnings"]
    assert list(warning) == ["id", "headline", "detail", "advice"]
