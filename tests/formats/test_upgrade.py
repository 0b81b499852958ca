"""Games stored by this version, opened by a copy with other tables, teams, words and engine."""

import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import yaml

from gridiron.match.game_store import GameStore
from gridiron.match.match import Match
from gridiron.rules import load_rules
from tests.formats.showing import show
from tests.league.leagues import league_after, play, simulate_week
from tests.match.fixtures import AWAY_IN_SNOW

ROOT = Path(__file__).parents[2]
# Each wraps a function of the engine: other deals, shorter periods and dearer scores.
ENGINE_CHANGES = {
    "cards/hashing.py": ("mix", "lambda value: old(value ^ 1)"),
    "gridiron/engine/clock.py": ("period_seconds", "lambda *given: old(*given) // 2"),
    "gridiron/engine/field.py": ("add_points", "lambda *given: old(*given[:-1], given[-1] + 1)"),
}


def edit_yaml(path, change):
    values = yaml.safe_load(path.read_text(encoding="utf-8"))
    change(values)
    path.write_text(yaml.safe_dump(values, sort_keys=False), encoding="utf-8")


def other_teams(values):
    values["teams"].reverse()
    for number, team in enumerate(values["teams"]):
        team.update(name=f"Team {number}", ratings=dict.fromkeys(team["ratings"], 4))
        team["roster"]["quarterback"] = "Somebody Else"


def later_version(folder):
    for package in ("gridiron", "cards", "data"):
        skipped = shutil.ignore_patterns("__pycache__", "ui", "fonts")
        shutil.copytree(ROOT / package, folder / package, ignore=skipped)
    for name, (function, new) in ENGINE_CHANGES.items():
        with (folder / name).open("a", encoding="utf-8") as source:
            source.write(f"\nold = {function}\n{function} = {new}\n")
    data, tables = folder / "data", {"run": [1, 2, 3], "pass": [0, 9]}
    for name in ("classic", "pro"):
        edit_yaml(data / "rules" / f"{name}.yaml", lambda rules: rules.update(offense=tables))
    edit_yaml(data / "teams.yaml", other_teams)
    edit_yaml(data / "league.yaml", lambda config: config.update(bot="casual"))
    for page in data.glob("commentary/*.yaml"):
        text = page.read_text(encoding="utf-8")
        page.write_text(re.sub(r"(?m)^( {6}\S.*)", r"\1 Well!", text), encoding="utf-8")


def store_games(home):
    game_store = GameStore()
    for name, span in (("pro", "game"), ("classic", "quarter")):
        rules = load_rules(name, overrides=["clock.quarter_minutes=2"])
        match = Match.new(rules, 4, AWAY_IN_SNOW)
        match.finish_by_bot(span)
        game_store.keep(match)
    game_store.slot.close()
    with league_after(0, home / "my.league") as league:
        play(league)
        simulate_week(league)
        play(league, 10)


def test_saves_replays_and_leagues_show_the_same_games_in_a_later_version(home, tmp_path):
    store_games(home)
    later_version(later := tmp_path / "later")
    before = json.loads(show())
    script = f"""
import sys
sys.path.append({str(ROOT)!r})
from tests.formats.showing import show
print(show())
"""
    printed = subprocess.check_output([sys.executable, "-c", script], cwd=later)
    after = json.loads(printed)
    for name, shown in before["stored"].items():
        assert after["stored"][name] == shown, name
    assert [name for name, made in before["new"].items() if after["new"][name] == made] == []
    assert len(after["new"]["commentary"]) == len(before["new"]["commentary"])
    assert before["new"]["review"] == "possible"
    assert "would have played it differently" in after["new"]["review"]
