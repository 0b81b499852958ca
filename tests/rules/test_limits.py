"""The limits that the manual states. Those of YAML and CSV are tried beside their readers."""

import csv
import re
from pathlib import Path

import pytest

from gridiron.bots import bot, bot_schema
from gridiron.bots.tactic_rules import MAX_TACTICS
from gridiron.cards.pack import MOST_CARDS
from gridiron.drills import schema as drill_schema
from gridiron.engine.perk_rules import MAX_PERKS
from gridiron.engine.playbook import TABLE_LENGTH
from gridiron.engine.rules import LONGEST_FIELD
from gridiron.engine.state import MAX_PLAYBOOK
from gridiron.errors import InputError
from gridiron.rules import check_rules, loading, schema_plays
from gridiron.storage import spelling
from gridiron.storage.yaml import parsing
from gridiron.storage.yaml import reading as documents
from gridiron.teams import limits
from gridiron.tools.reference import cells, csv_rows, following, plays, tables
from gridiron.tools.reference.reading import read_reference
from gridiron.tools.tuning import goal_schema, shapes, task
from gridiron.tools.tuning.task import load_task
from tests.docs.pages import page_with

PAGE = page_with("| Characters in a number |").read_text(encoding="utf-8")
LIMITS = {
    "Characters in a number": spelling.MAX_DIGITS,
    "Bytes in a file": documents.MAX_BYTES,
    "Levels of nesting": parsing.MAX_DEPTH,
    "Values, counting aliases": parsing.MAX_VALUES,
    "Characters that aliases repeat": parsing.MAX_REPEATED,
    "Characters in a key or a value": parsing.MAX_TEXT,
    "Files reached by `extends`, which may not go in a circle": loading.MAX_EXTENDS,
    "Difficulties, inherited or on a ladder": loading.MAX_DIFFICULTIES,
    "Characters in a description": loading.MAX_DESCRIPTION,
    "Entries in a yardage table": TABLE_LENGTH,
    "Yards in an entry, either way": schema_plays.MAX_TABLE_YARDS,
    "Calls, and guesses, counting `run` and `pass`": MAX_PLAYBOOK,
    "Perks": MAX_PERKS,
    "Cards in the deck, apart from wilds": MOST_CARDS,
    "Tactics, with those that it inherits": MAX_TACTICS,
    "Files that extend one another": bot.MOST_FILES,
    "Drills in a file": drill_schema.MOST_DRILLS,
    "Steps in a solution": drill_schema.MOST_STEPS,
    "Keys in `vary`": task.MAX_VARIED,
    "Goals in a list": goal_schema.MAX_GOALS,
    "Files in `like`": shapes.MAX_FILES,
    "Any number, either way": goal_schema.MAX_NUMBER,
    "Teams, and no fewer": limits.TEAMS,
    "Line of the header": tables.HEADER_LINES,
    "Columns": tables.MAX_COLUMNS,
    "Characters in a row of CSV": csv_rows.LONGEST_ROW,
    "Characters in a cell of CSV": csv.field_size_limit(),
    "Characters in the name of a game, a team or a play type": cells.LONGEST_NAME,
    "Yards, either way": LONGEST_FIELD,
    "A score or a count": plays.MOST,
    "Games": following.MAX_GAMES,
}
VARY, GOALS = "vary: {max_loss: [1, 9]}", "goals: {points: {at_least: 1}}"


def several(pattern, count):
    return ", ".join(pattern.replace("#", str(number)) for number in range(count))


def test_the_page_states_the_limits_and_versions_in_the_code():
    stated = re.findall(r"^\| \w+ \| (.+) \| ([\d,]+) \|$", PAGE, re.MULTILINE)
    assert dict(stated) == {what: f"{most:,}" for what, most in LIMITS.items()}
    versions = re.findall(r"^\| (\w+) \| (\d+) \|", PAGE, re.MULTILINE)
    newest = {"Rules": documents.FORMAT, "Goals": task.FORMAT, "Teams": limits.FORMAT}
    newest |= {"Bots": bot_schema.FORMAT, "Drills": drill_schema.FORMAT}
    assert {kind: int(version) for kind, version in versions} == newest


def test_extends_goes_as_far_as_its_limit(write):
    for number in range(33):
        write(f"extends: {f'{number - 1}.yaml' if number else 'classic'}", f"{number}.yaml")
    assert loading.load_rules("31.yaml").engine.first_down == 40
    with pytest.raises(InputError, match=r"0\.yaml:1: extends goes through more than 32 files"):
        loading.load_rules("32.yaml")


def test_inherited_difficulties_count(write):
    write(f"extends: classic\ndifficulties: {{{several('a#', 20)}}}", "base.yaml")
    with pytest.raises(InputError, match=r"hard\.yaml:2: difficulties come to more than 32"):
        check_rules(write(f"extends: base.yaml\ndifficulties: {{{several('b#', 20)}}}"))


@pytest.mark.parametrize(
    ("first", "second", "message"),
    [
        (GOALS, f"vary: {{{several('k#: [1, 2]', 201)}}}", "at most 200 entries"),
        (VARY, f"goals: {{points: [{several('{at_most: #}', 33)}]}}", "1 to 32 entries"),
        (VARY, f"ladder: {{{several('a#: {}', 32)}}}", "more than 32 difficulties"),
        (
            VARY,
            f"goals: {{down_distance: {{within: 1, like: [{several('f#', 201)}]}}}}",
            "1 to 200",
        ),
        (VARY, "goals: {points: {at_least: 100001}}", "from -100,000 to 100,000"),
    ],
    ids=["vary", "goals", "ladder", "like", "number"],
)
def test_a_goals_file_past_a_limit_is_refused(write, first, second, message):
    with pytest.raises(InputError, match=rf"^hard\.yaml:2: .*{message}"):
        load_task(write(f"{first}\n{second}"))


def test_too_many_games_are_refused(write, monkeypatch):
    monkeypatch.setattr(following, "MAX_GAMES", 1)
    path = write("game_id,down,ydstogo,play_type\n1,1,10,run\n2,1,10,run\n", "plays.csv")
    with pytest.raises(InputError, match=r"plays\.csv:3: there are more than 1 games"):
        read_reference([Path(path)])


def test_a_number_too_long_to_print_is_refused():
    with pytest.raises(InputError, match="not a number of more than 40 digits"):
        loading.load_rules(overrides={"first_down": 10**5000})
