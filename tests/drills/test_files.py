"""A user's drill files, their stars, and `gridiron drills`."""

import json
from pathlib import Path

import pytest
from typer.testing import CliRunner

from gridiron.cli.app import app
from gridiron.drills.attempt import Attempt
from gridiron.drills.files import ladder, read_rung, user_folder
from gridiron.drills.stars import Stars
from gridiron.errors import InputError
from tests.drills.writing import saved, written

TYPED = """\
Drills:
  Red zone:
    Title: Red zone
    Briefing: Score, before the time runs out.
    Start: {Clock: 1:30, Yards to goal: 12}
    Rules: {big_play: {card_odds: [80%]}}
    Calls: Dive
    Deals: 6♥ qc 4s 7c 2h 5d 8s
    Goals:
      - Chain: 3
      - Clock: 0:30
      - Result: Touchdown
    Solution: [Dive, 4s 5d 6h 7c 8s]
"""


def test_a_users_file_follows_the_built_in_ones_and_a_broken_one_hides_nothing():
    built_in = len(ladder())
    saved("drills: [", "a-broken.yaml")
    written("goal_line.yaml")
    (user_folder() / "folder.yaml").mkdir()
    *first, broken, folder, mine = ladder()
    assert len(first) == built_in and not any(rung.problem for rung in first)
    assert "a-broken.yaml:1" in broken.problem and "not a file" in folder.problem
    assert (mine.title, [drill.key for drill in mine.drills]) == ("Goal line", ["goal_line/one"])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_is_read_as_people_type_and_save_it(encoding):
    (drill,) = read_rung(saved(TYPED.replace("\n", "\r\n").encode(encoding))).drills
    assert (drill.id, Attempt(drill).view.clock) == ("red_zone", 90)
    assert drill.rules.value("big_play.card_odds") == [0.8]


def test_a_file_of_format_1_is_read_and_its_solution_holds():
    rung = read_rung(Path(__file__).with_name("drills-format-1.yaml"))
    assert (rung.title, rung.drills[0].rules.value("first_down")) == ("A sample", 40)


def test_a_drill_may_extend_a_rule_file_beside_it_and_take_its_start():
    (user_folder() / "rules").mkdir(parents=True)
    saved("extends: classic\nstart: {qtr: 4, clock: 50}\n", "rules/late.yaml")
    (drill,) = read_rung(written(extends="rules/late.yaml", calls=["run"])).drills
    view = Attempt(drill).view
    assert (view.period, view.clock, view.yards_to_goal) == (4, 50, 12)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("Briefing", "Breifing", r":4: .*Did you mean briefing\?"),
        ("goal: 12", "goal: 70", r":5: .*yards_to_goal"),
        ("card_odds", "card_ods", r":6: drills.red_zone.rules.big_play.card_ods .*card_odds\?"),
        ("Calls: Dive", "Calls: Dives", r":7: .*calls names dives, .*Did you mean dive\?"),
        ("Calls: Dive", "Extends: clasic", r":7: extends: .*Did you mean classic\?"),
        ("qc", "qx", r":8: .*deals.0 names qx, which is not a card"),
        ("qc", "4s", r":8: .*deals.0 names 4S, which is not a card that is left"),
        ("6♥ qc 4s 7c 2h 5d 8s", "[6h, qc, 4s]", r":8: .*A comma starts the next deal"),
        ("      - Chain: 3\n", "", r":9: .*goals"),
        ("Chain: 3", "{}", r":10: .*must ask for something"),
        ("Chain: 3", "Perk: flash", r":10: .*names flash, .*Did you mean flush\?"),
        ("Touchdown", "Tuchdown", r":12: .*touchdown"),
        ("4s 5d 6h 7c 8s", "4s 6h", r':13: .*solution.1 is "4s 6h", but it cannot be played'),
        (" 8s]", " 8s, Dive]", r":13: .*the drill is over"),
        (" 8s]", "]", r":13: .*stops before the drill is over"),
        ("Chain: 3", "Chain: 6", r":13: .*earns 0 of the 3 stars"),
        ("Drills:", "Format: 2\nDrills:", r":1: .*Upgrade Gridiron"),
    ],
)
def test_a_mistake_is_named_with_its_line(old, new, message):
    with pytest.raises(InputError, match=f"mine.yaml{message}"):
        read_rung(saved(TYPED.replace(old, new)))


def test_a_drill_in_which_the_cpu_punts_at_once_is_refused():
    with pytest.raises(InputError, match="is over before the player has anything to do"):
        read_rung(written(start={"offense": "cpu", "down": 3, "yards_to_goal": 45}))


def test_check_prints_a_solution_that_the_file_can_then_hold():
    result = CliRunner().invoke(app, ["drills", "check", str(written())])
    assert result.exit_code == 0 and "Solved, with 0 detours." in result.output
    assert "casual earns three stars in 0 of 100 tries." in result.output
    solution = result.output.split("solution: [")[1].split("]")[0].split(", ")
    assert read_rung(written(solution=solution)).drills[0].written.solution


def test_check_fails_when_three_stars_cannot_be_found():
    rules = {"big_play": {"card_odds": [0]}}
    path = written(goals=[{"gain": 1}, {"gain": 2}, {"chain": 9}], rules=rules)
    result = CliRunner().invoke(app, ["drills", "check", str(path)])
    assert result.exit_code == 1 and "proved for 0 of 1" in result.output


def test_list_gives_the_stars_and_names_a_broken_file():
    Stars().earn("first_chain", 2)
    saved("", "empty.yaml")
    lines = CliRunner().invoke(app, ["drills", "list"]).output.splitlines()
    assert lines[1].split() == ["Your", "first", "chain", "2", "of", "3"]
    assert any("empty.yaml:1: the file is empty" in line for line in lines)


def stored(home):
    return json.loads((home / "stars.json").read_text())["stars"]


def test_only_a_best_is_kept_and_two_copies_of_the_game_keep_each_others(home):
    one, other = Stars(), Stars()
    one.earn("sweep", 3)
    other.earn("sweep", 1)
    other.earn("dive", 2)
    one.earn("dive", 0)
    assert stored(home) == {"sweep": 3, "dive": 2}


@pytest.mark.parametrize(
    "text", ["{", '{"format": 1}', '{"format": 1, "stars": [3]}', '{"format":1,"stars":{"a":4}}']
)
def test_a_damaged_file_of_stars_is_set_aside(home, text):
    home.mkdir()
    (home / "stars.json").write_text(text)
    stars = Stars()
    with pytest.raises(InputError, match=r"is damaged: .*kept as stars-damaged-1\.json"):
        stars.load()
    stars.earn("dive", 1)
    assert (stored(home), (home / "stars-damaged-1.json").read_text()) == ({"dive": 1}, text)


def test_a_newer_versions_stars_are_never_written_over(home):
    home.mkdir()
    (home / "stars.json").write_text(text := '{"format": 99}')
    stars = Stars()
    with pytest.raises(InputError, match="newer version"):
        stars.earn("dive", 2)
    assert (stars.of("dive"), (home / "stars.json").read_text()) == (2, text)
