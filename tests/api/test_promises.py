"""The promised options, arguments and outputs, used as someone's program would use them.

tests/docs/test_names.py looks for each name that the manual shows.
"""

import inspect

import pytest
import yaml

import gridiron
from tests.api.outputs import GOALS, SAMPLE, fields_and_columns
from tests.docs import commands

RULES = "--difficulty rookie --set first_down=30 --set max_loss=5"
MATCHUP = "--team owls --opponent foxes --teams teams.yaml --site home --weather rain"
RUN = "--seed 2 --jobs 1 --no-compile --scheduler address --json --report r.html --force"
GAMES = f"{RULES} {MATCHUP} {RUN} --games 5 --player casual"


@pytest.mark.parametrize(
    "line",
    [
        f"play --rules pro {RULES} {MATCHUP} --seed 2 --code CODE",
        "replay game.json",
        f"simulate --rules pro {GAMES} --cpu-vs-cpu --plays plays.csv",
        f"compare classic pro {GAMES} --set-a first_down=20 --set-b first_down=50",
        f"sweep --rules pro {GAMES} --vary first_down=20,30 --metric points",
        f"sensitivity --rules pro {GAMES} --metric points --only cards --step 20 --all",
        f"tune goals.yaml --out tuned.yaml {RUN}",
        "reference 2022.csv 2023.csv --where down=3 --json",
        "rules list --json",
        f"rules show --rules pro {RULES} --json",
        "rules check hard.yaml",
        "teams list --teams teams.yaml --json",
        f"teams show owls --teams teams.yaml --rules pro {RULES} --json",
        "teams check teams.yaml",
        "teams export teams.yaml --builtin --force",
        "teams import teams.yaml",
        "teams reset",
        f"league new my.league --rules pro {RULES} --seed 2 --team owls --teams teams.yaml",
        "league list",
        "league sim my.league --seasons 2 --no-compile",
        "league show my.league --season 1 --json",
        "league export my.league tables --force",
    ],
    ids=lambda line: line.split(" -")[0],
)
def test_a_script_may_give_a_command_all_its_options(line):
    commands.parse(line.split())


def test_options_that_are_left_out_have_their_usual_values():
    usual = {
        "--rules": "classic",
        "--difficulty": "veteran",
        "--player": "skilled",
        "--games": 10_000,
        "--seed": 1,
        "--site": "neutral",
        "--weather": "clear",
        "--seasons": 1,
    }
    for name in ("simulate", "compare", "sweep", "tune", "rules show", "league new", "league sim"):
        defaults = {it.opts[0]: it.default for it in commands.command_of(name.split())[0].params}
        assert all(defaults[flag] == usual[flag] for flag in usual.keys() & defaults), name


MACHINE = {"jobs": None, "compiled": True, "scheduler": None}
TEAMS = {"team": None, "opponent": None, "teams": None, "site": "neutral", "weather": "clear"}
LAB = {"games": 10_000, "player": "skilled", "seed": 1, **TEAMS, **MACHINE}


@pytest.mark.parametrize(
    ("name", "in_order", "defaults"),
    [
        ("load_rules", "source difficulty", {"source": "classic", "difficulty": "veteran"}),
        ("save_rules", "rules path", {"force": False}),
        ("Game", "rules seed number", {"rules": "classic", "seed": 1, "number": 0, **TEAMS}),
        ("Action", "verb cards", {"cards": ()}),
        (
            "simulate",
            "rules",
            {"rules": "classic", "cpu_vs_cpu": False, "plays": None, "force": False, **LAB},
        ),
        ("compare", "a b", {"player_b": None, **LAB}),
        ("sweep", "rules vary", LAB),
        ("tune", "goals", {"seed": 1, **MACHINE}),
        ("write_report", "result path", {"force": False, **MACHINE}),
    ],
)
def test_a_call_keeps_its_meaning(name, in_order, defaults):
    signature, names = inspect.signature(getattr(gridiron, name)), in_order.split()
    assert signature.bind(*names).arguments == dict(zip(names, names, strict=True))
    shortest = signature.bind(**{each: each for each in names if each not in defaults})
    shortest.apply_defaults()
    assert shortest.arguments.items() >= defaults.items()


def test_a_script_may_name_any_of_the_built_in_teams_and_rule_sets():
    teams = (
        "admirals bison comets dynamos foxes herons krakens machinists makos monarchs owls "
        "rattlers scorpions stags twisters wolves"
    )
    for team in teams.split():
        assert not gridiron.Game(team=team).over
    for name in ("classic", "legacy", "pro", "pro-short"):
        assert {"rookie", "veteran", "champion"} <= set(gridiron.load_rules(name).difficulties)


def test_a_program_can_read_what_the_manual_describes_in_words():
    game = gridiron.Game(seed=7)
    while not game.over:
        game.act(action := game.view.ask())
    ended = [event for event in game.events if isinstance(event, gridiron.events.PlayEnded)]
    situation = "period clock score big_plays offense down distance yards_to_goal"
    for thing, names in [
        (game, "rules seed number events"),
        (game.rules, "name description difficulty difficulties values value changed"),
        (action, "verb cards"),
        (ended[0].after, f"{situation} timeouts"),
        (ended[0].play, f"{situation} call guess matches gain yards kick_hand result turnover"),
        (next(event.penalty for event in ended if event.penalty), "name team yards first_down"),
    ]:
        assert [name for name in names.split() if not hasattr(thing, name)] == []


def test_the_table_of_each_result_has_its_columns():
    rules = gridiron.load_rules().changed({"clock.quarter_minutes": 1})
    results = {
        "metric": gridiron.simulate(rules, games=2),
        "metric first_down": gridiron.sweep(rules, {"first_down": [30]}, games=2),
        "goal target met": gridiron.tune(GOALS | {"rules": rules}),
    }
    for columns, result in results.items():
        assert {*columns.split(), "value", "low", "high"} <= set(result.table.columns)
        assert result.to_json() and len(result.table.rows) == len(result.table.column("value"))
    compared = gridiron.compare(rules, rules, games=2).table
    assert {"metric", "a", "b", "difference", "low", "high", "verdict"} <= set(compared.columns)


def test_no_json_field_is_lost_and_no_csv_column_moves():
    earlier, now = yaml.safe_load(SAMPLE.read_text(encoding="utf-8")), fields_and_columns()
    for path, fields in earlier["json"].items():
        assert set(fields) <= set(now["json"][path]), path
    for name, columns in earlier["csv"].items():
        assert now["csv"][name][: len(columns)] == columns, name
