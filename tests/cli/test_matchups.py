"""--team, --opponent, --teams, --site, --weather and --cpu-vs-cpu, and the same in Python."""

import csv
import json

import pytest

import gridiron
from gridiron.cli import main, window
from gridiron.rules import load_rules
from gridiron.teams.storage import builtin_teams, write_teams
from gridiron.tools.report.cases import cases_of
from gridiron.tools.run.simulation import simulate
from tests.match.fixtures import AWAY_IN_SNOW

CHOICE = {"team": "makos", "opponent": "Wolves", "site": "away", "weather": "snow"}
OPTIONS = [part for name, value in CHOICE.items() for part in (f"--{name}", value)]
NAMES = [team.full_name for team in AWAY_IN_SNOW.teams]
BILLING = f"as the {NAMES[0]}, away, against the {NAMES[1]}, in snow"


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        with pytest.raises(SystemExit) as stop:
            main(list(arguments))
        return stop.value.code, *capsys.readouterr()

    return run


@pytest.mark.parametrize("turns", [False, True])
def test_the_command_and_python_play_the_fixture_and_name_it(run, turns):
    flag = ["--cpu-vs-cpu"] * turns
    printed = json.loads(run("simulate", *OPTIONS, *flag, "--games", "40", "--json")[1])
    named = [printed[key] for key in ("team", "opponent", "site", "weather", "cpu_vs_cpu")]
    assert named == [*NAMES, "away", "snow", turns]
    direct = simulate(load_rules(), 40, matchup=AWAY_IN_SNOW.matchup(turns)).to_json()
    python = gridiron.simulate(games=40, cpu_vs_cpu=turns, **CHOICE).to_json()
    assert printed["metrics"] == direct["metrics"] == python["metrics"]
    assert printed["metrics"] != simulate(load_rules(), 40).to_json()["metrics"]


@pytest.mark.parametrize(
    "command",
    [["simulate"], ["compare", "classic", "legacy"], ["sweep", "--vary", "first_down=30,40"]],
)
def test_the_text_names_the_fixture(run, command):
    assert BILLING in run(*command, *OPTIONS, "--games", "20")[1]


def test_python_compares_sweeps_and_steps_with_a_fixture():
    alone = gridiron.simulate(games=20, **CHOICE).metrics
    assert gridiron.compare("classic", "legacy", games=20, **CHOICE).a.metrics == alone
    swept = gridiron.sweep("classic", {"first_down": [40]}, games=20, **CHOICE)
    assert swept.points[40,].metrics == alone
    assert gridiron.Game(**CHOICE)._game.view.matchup == AWAY_IN_SNOW.matchup()
    with pytest.raises(gridiron.InputError, match="site must be a name, not None"):
        gridiron.Game(site=None)


def test_plays_keep_their_team_names(run, tmp_path):
    run("simulate", *OPTIONS, "--games", "2", "--plays", "plays.csv")
    with (tmp_path / "plays.csv").open() as stream:
        rows = list(csv.DictReader(stream))
    assert {(row["home_team"], row["away_team"]) for row in rows} == {("player", "cpu")}


def test_a_reports_other_bots_play_the_same_matchup():
    matchup = AWAY_IN_SNOW.matchup()
    (case,) = cases_of(simulate(load_rules(), 60, matchup=matchup), lambda _: None)
    casual = simulate(load_rules(), 60, "casual", matchup=matchup)
    assert case.bots["casual"].win_rate == casual.metrics["win_rate"]


def test_play_opens_the_fixture(run, monkeypatch):
    opened = []
    monkeypatch.setattr(window, "open_window", opened.append)
    run("play", *OPTIONS)
    assert opened[0].fixture == AWAY_IN_SNOW


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("simulate --team makso", "--team: There is no team 'makso'. Did you mean Makos?"),
        ("play --opponent zzz", "--opponent: There is no team 'zzz'. Choose from Admirals"),
        ("simulate --weather snowy", "is not clear, rain, snow or wind. Did you mean snow?"),
        ("compare classic legacy --site road", "--site: 'road' is not neutral, home or away."),
        ("simulate --team comets --site home --weather rain", "Comets play under a roof"),
        ("simulate --teams mine.yaml", "Add --team or --opponent."),
        ("simulate --team owls --teams missing.yaml", "missing.yaml"),
        ("simulate --team owls --teams mine.yaml --plays mine.yaml", "--plays mine.yaml"),
        ("play --team owls --opponent owls", "cannot play themselves"),
        ("play --code X --weather rain", "Leave out --weather."),
    ],
)
def test_a_mistake_is_explained(run, tmp_path, arguments, cause):
    write_teams(tmp_path / "mine.yaml", builtin_teams())
    status, out, err = run(*arguments.split())
    assert (status, out) == (2, "")
    assert cause in " ".join(err.split())
