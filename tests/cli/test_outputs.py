"""No command writes over a league, its own input, or another of its outputs."""

import os
from pathlib import Path

import pytest

from gridiron.cli import main
from gridiron.league.league import League
from gridiron.rules import load_rules
from gridiron.teams.storage import builtin_teams, write_teams

SIDES = "--team Owls --teams teams.yaml"
RULE_FILES = ["rules.yaml", "base.yaml", "teams.yaml"]
TUNING_FILES = ["goals.yaml", "rules.yaml", "base.yaml", "real.csv"]
# Each command up to the name of its output, and the files that it reads.
WRITERS = {
    f"simulate --rules rules.yaml {SIDES} --plays": RULE_FILES,
    f"simulate --rules rules.yaml {SIDES} --report": RULE_FILES,
    "simulate --team Owls --plays": ["home/teams.yaml"],
    f"compare classic rules.yaml@rookie {SIDES} --report": RULE_FILES,
    f"sweep --vary first_down=30 --rules rules.yaml {SIDES} --report": RULE_FILES,
    "tune goals.yaml --out": TUNING_FILES,
    "tune goals.yaml --out tuned.yaml --report": TUNING_FILES,
    "teams export --force": ["home/teams.yaml"],
    "study --out": [],
}


def contents():
    return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}


@pytest.fixture(scope="module")
def originals(tmp_path_factory):
    folder = tmp_path_factory.mktemp("originals")
    League.create(folder / "my.league", load_rules()).close()
    write_teams(folder / "teams.yaml", builtin_teams())
    (folder / "base.yaml").write_text("extends: classic")
    (folder / "rules.yaml").write_text("extends: base.yaml")
    (folder / "goals.yaml").write_text(
        "rules: rules.yaml\nvary: {first_down: [30, 50]}\n"
        "goals: {down_distance: {like: real.csv, within: 0.1}}"
    )
    with pytest.MonkeyPatch.context() as patch, pytest.raises(SystemExit):
        patch.setenv("GRIDIRON_HOME", str(tmp_path_factory.mktemp("home")))
        main(["simulate", "--games=2", "--no-compile", f"--plays={folder / 'real.csv'}"])
    return {path.name: path.read_bytes() for path in folder.iterdir()}


@pytest.fixture
def refusal(originals, tmp_path, home, monkeypatch, capsys):
    """What a command says as it refuses, before any game and with every file as it was."""
    monkeypatch.chdir(tmp_path)
    for name, content in originals.items():
        Path(name).write_bytes(content)
    home.mkdir()
    (home / "teams.yaml").write_bytes(originals["teams.yaml"])
    monkeypatch.setattr(
        "gridiron.cli.groups.RunGroup.ready", lambda _: pytest.fail("It would play.")
    )

    def refusal(command):
        before = contents()
        with pytest.raises(SystemExit) as stop:
            main(command.split())
        out, err = capsys.readouterr()
        assert (stop.value.code, out) == (2, "")
        assert contents() == before
        return err

    return refusal


@pytest.mark.parametrize("command", WRITERS)
def test_an_output_spares_inputs_and_leagues_and_needs_its_folder(refusal, command):
    for name in WRITERS[command]:
        assert "one of the inputs" in refusal(f"{command} {name}")
    assert "a league" in refusal(f"{command} my.league")
    assert "there is no folder gone" in refusal(f"{command} gone/new")


@pytest.mark.parametrize("command", WRITERS)
def test_force_spares_inputs_and_leagues(refusal, command):
    for name in (*WRITERS[command], "my.league"):
        assert "--force" not in refusal(f"{command} {name} --force")


@pytest.mark.parametrize("command", [each for each in WRITERS if "--force" not in each])
def test_a_persons_file_is_refused_before_the_work(refusal, command):
    Path("notes.md").write_text("mine")
    assert "notes.md: this file was edited, or" in refusal(f"{command} notes.md")


def test_an_input_is_known_by_any_of_its_names(refusal):
    Path("soft").symlink_to("base.yaml")
    os.link("base.yaml", "hard")
    for name in ("soft", "hard", "home/../base.yaml", Path("base.yaml").absolute()):
        assert "one of the inputs" in refusal(f"simulate --rules rules.yaml --plays {name}")


@pytest.mark.parametrize(
    ("command", "link", "target", "said"),
    [
        ("simulate --report r.html", "r-tables/metrics.csv", "my.league", "a league"),
        ("tune goals.yaml --out t --report r.html", "r-tables/bots.csv", "real.csv", "inputs"),
        ("study --out s.md", "s.svg", "my.league", "a league"),
        ("league export my.league .", "games.csv", "my.league", "inputs"),
        ("league new new.league", "new.league", "my.league", "is there already"),
        ("simulate --plays p.csv --report r.html", "p.csv", "r.html", "both write"),
        ("simulate --plays p.csv --report r.html", "p.csv", "r-tables/bots.csv", "both write"),
        ("simulate --plays p.csv", "p.csv", "rules.yaml", "a YAML file"),
    ],
)
def test_the_files_that_go_with_an_output_are_checked_too(refusal, command, link, target, said):
    Path("r-tables").mkdir()
    Path("r-tables/about-these-tables.txt").touch()
    Path(link).symlink_to(Path(target).absolute())
    assert said in refusal(command)


@pytest.mark.parametrize(
    ("command", "said"),
    [
        (f"simulate --games {10**30}", "--games must be from 1 to"),
        ("compare classic pro --jobs 1025", "--jobs must be from 1 to 1,024"),
        (f"tune goals.yaml --out t.yaml --seed {2**63}", "--seed must be from 0 to"),
        ("study --out s.md --games 399", "--games must be from 400 to"),
        ("league sim my.league --seasons 10001", "--seasons must be from 0 to 10,000"),
        ("sweep --vary first_down={0} --vary points.safety={0}", "at most 2,500 points, not 2,601"),
    ],
)
def test_a_number_past_its_limit_is_refused(refusal, command, said):
    assert said in refusal(command.format(",".join(map(str, range(51)))))
