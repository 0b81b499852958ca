"""Rule, goals and teams files as people, Windows and spreadsheets save and type them."""

import codecs
import json
import re
from dataclasses import replace
from functools import cache
from pathlib import Path
from unicodedata import normalize

import pytest
import yaml

from gridiron.errors import InputError
from gridiron.rules import check_rules, files_behind, load_rules
from gridiron.rules.keys import listed_values
from gridiron.rules.sources import BUILT_IN
from gridiron.teams.storage import read_teams
from gridiron.tools.tuning.task import load_task

TESTS = Path(__file__).parents[1]
SAMPLES = {
    "rules": TESTS / "rules/samples/rules-format-1.yaml",
    "goals": TESTS / "rules/samples/goals-format-1.yaml",
    "teams": TESTS / "teams/teams-format-1.yaml",
}
# A number that is a value, or an entry of a list.
NUMBER = r"(?<=[ \[])-?\d+(\.\d+)?(?=[,\]}\n])"
KEY = r"(?<=[\n {])[a-z_.*]+(?=:)"


def meaning(kind, path):
    """What a file comes to. test_formats.py and teams/test_files.py check the clean ones."""
    if kind == "teams":
        return read_teams(path)
    if kind == "rules":
        rules = load_rules(path, "rookie")
        return rules.values, rules.difficulties, normalize("NFC", rules.description)
    [part] = load_task(path).difficulties
    return (
        part.rules.values,
        [replace(varied, key="") for varied in (*part.numbers, *part.tables)],
        [(goal.name, goal.least, goal.most) for goal in part.goals],
        [goal.shape.wanted(40).tolist() for goal in part.goals if goal.shape],
    )


@cache
def clean(kind):
    return SAMPLES[kind].read_text("utf-8"), meaning(kind, SAMPLES[kind])


def each(pattern, change):
    return lambda text: re.sub(pattern, lambda found: change(found[0]), text)


def decimal_commas(text):
    return re.sub(r"(?<=\d)\.(?=\d)", ",", text)


def blocks(text):
    return yaml.safe_dump(yaml.safe_load(text), sort_keys=False, allow_unicode=True)


WAYS = {
    **{
        encoding: lambda text, encoding=encoding: text.encode(encoding)
        for encoding in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
    },
    "utf-16, big-endian": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "another code page in a comment": lambda text: (
        "# Привет\n".encode("cp1251") + text.encode("cp1252")
    ),
    "Windows line ends": lambda text: text.replace("\n", "\r\n") + "\x1a",
    "old Mac line ends": lambda text: text.replace("\n", "\r"),
    "line separators": lambda text: text.replace("\n", "\u2028"),
    "separate accents": lambda text: normalize("NFD", text),
    "keys in capitals": each(KEY, str.upper),
    "keys as words": each(KEY, lambda key: key.replace("_", " ").title()),
    "keys with hyphens": each(KEY, lambda key: key.replace("_", "-")),
    "words in capitals": each(r"(?<=: )[a-z]+(?=[,}\n])", str.upper),
    "abbreviations in lower case": each(r"(?<=abbreviation: )\w+", str.lower),
    "one conference in capitals": lambda text: "SOUTH".join(text.rsplit("South", 1)),
    "stray spaces": each(r":(?= )|,(?! café)|\n", lambda mark: f"  {mark}" + " " * (mark != "\n")),
    "no space after a colon": each(": ", str.strip),
    "no space after a comma": each(r", (?!café)", str.strip),
    "no-break spaces": lambda text: text.replace(" ", "\xa0"),
    "marks of no width": lambda text: text.replace(": ", "\u200b: \ufeff"),
    "tabs after colons": lambda text: text.replace(": ", ":\t").replace("\n", "\t\n"),
    "tabs to indent": each(r"(?m)^(  )+", lambda indent: "\t" * (len(indent) // 2)),
    "blank rows": lambda text: text.replace("\n", "\n\n \t\n"),
    "quoted numbers": each(NUMBER, '"{}"'.format),
    "numbers in typographic quotes": each(NUMBER, "“{}”".format),
    "typographic quotes": each(r'"[^"]+"', lambda text: f"„{text[1:-1]}“"),
    "whole numbers with a point": each(NUMBER, lambda number: str(float(number))),
    "exponents": each(NUMBER, lambda number: f"{float(number):e}"),
    "percentages": each(
        r"0\.\d+(?=[,\]}\n])(?<!60.5)|(?<=snow: )40",
        lambda number: f"{float(number) * (100 if '.' in number else 1):g}%",
    ),
    "thousands marks": lambda text: text.replace("1500", "1,500"),
    "typographic minus": each(r"-(?=\d)", lambda _: "−"),
    "decimal commas": decimal_commas,
    "semicolons": lambda text: decimal_commas(re.sub(r",(?! café)", ";", text)),
    "colours without quotes": lambda text: text.replace('"', ""),
    "colours without #": lambda text: text.replace('"#', '"'),
    "document marks": lambda text: f"---\n{text}---\n",
    "a fence": lambda text: f"```yaml\n{text}```\n",
    "blocks": blocks,
    "JSON": lambda text: json.dumps(yaml.safe_load(text), separators=(",", ":")),
    "JSON with tabs": lambda text: json.dumps(yaml.safe_load(text), indent="\t"),
}


@pytest.mark.parametrize("way", WAYS)
def test_a_file_means_the_same_however_it_was_saved_or_typed(write, way):
    changed = False
    for kind in SAMPLES:
        text, meant = clean(kind)
        typed = WAYS[way](text)
        changed |= typed != text
        path = write(typed if isinstance(typed, bytes) else typed.encode(), "Mine.YAML")
        assert meaning(kind, path) == meant, kind
    assert changed


@pytest.mark.parametrize("name", ["No", "null", "True", "1984", "007", "1e5", "2024-01-02", "0x10"])
def test_a_name_needs_no_quotes_whatever_it_looks_like(write, name):
    teams = read_teams(write(clean("teams")[0].replace("Otters", name).encode()))
    assert teams[0].name == name
    write("extends: classic", f"{name}.yaml")
    rules = check_rules(write(f"extends: {name}.yaml\ndifficulties: {{{name}: {{max_loss: 1}}}}"))
    assert rules.difficulties[-1] == name


@pytest.mark.parametrize(
    "text", ["Hard: it's 0,5; [a; b]", "“Hard” mode", "The '90s", "1984", '"Hard" mode', "[a] b"]
)
def test_a_description_is_kept_as_typed(write, text):
    rules = load_rules(write(f"description: {text}  # a: b\nextends: classic\nfirst_down:30"))
    assert (rules.description, rules.engine.first_down) == (text, 30)


@pytest.mark.parametrize(
    "path",
    [
        r"..\rules\base.yaml",
        r'"..\rules\base.yaml"',
        r'"..\\rules\\base.yaml"',
        "../RULES/Base.YAML",
    ],
)
def test_a_windows_path_works_anywhere(write, path):
    write("extends: classic\nfirst_down: 30", "rules/base.yaml")
    assert files_behind(write(f"extends: {path}", "mine/hard.yaml"))[1].samefile("rules/base.yaml")
    text = f"rules: {path}\nvary: {{max_loss: [1, 9]}}\ngoals: {{points: {{at_least: 1}}}}"
    assert load_task(write(text, "mine/goals.yaml")).difficulties[0].rules.engine.first_down == 30


def test_a_difficulty_is_the_same_one_in_any_case(write):
    path = write("extends: Classic\ndifficulties: {ROOKIE: {max_loss: 1}, All Pro: {max_loss: 2}}")
    assert check_rules(path).difficulties == (*load_rules().difficulties, "All Pro")
    rookie, new = load_rules(path, "Rookie"), load_rules(path, "all-pro")
    assert (rookie.difficulty, rookie.engine.max_loss) == ("rookie", 1)
    assert (new.difficulty, new.engine.max_loss) == ("All Pro", 2)
    text = "vary: {max_loss: [1, 9]}\nladder: {Rookie: {Points: {at_least: 1}}}"
    assert (
        load_task(write(text)).difficulties[0].rules.values
        == load_rules("classic", "rookie").values
    )


@pytest.mark.parametrize("path", sorted(BUILT_IN.iterdir()), ids=lambda path: path.stem)
def test_a_copy_of_a_built_in_file_is_the_same_rules(write, path):
    assert load_rules(write(path.read_bytes())).values == load_rules(path).values


@pytest.mark.parametrize(
    ("option", "key", "value"),
    [
        (" First Down = '30' ", "first_down", 30),
        ("COACH.Read-Odds=55%", "coach.read_odds", 0.55),
        ("coach.read_odds=0,55", "coach.read_odds", 0.55),
        ("defense.*.*.per_match=−5", "defense.wrong_guess.run.per_match", -5),
        ("big_play.card_odds=[0,5; 0,4]", "big_play.card_odds", [0.5, 0.4]),
        ("offense.run={Start:1; per_match:4,0}", "offense.run", {"start": 1, "per_match": 4}),
        ("cards.live_deals=Yes", "cards.live_deals", True),
        ("penalties.fouls.Holding.when=Any Play", "penalties.fouls.holding.when", "any_play"),
    ],
)
def test_an_option_is_read_as_a_file_is(option, key, value):
    assert load_rules(overrides=[option]).value(key) == value


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("0,1", [0, 1]),
        *(
            (text, [0.5, 0.4])
            for text in ("0.5,0.4", "50%,40%", "0,5;0,4", "[0,5, 0,4]", "'.5', .4")
        ),
    ],
)
def test_the_values_to_sweep_are_too(text, values):
    assert listed_values(load_rules().values, "Coach.read_odds", text, "--vary") == values


def test_a_value_to_sweep_is_not_split_at_its_thousands():
    with pytest.raises(InputError, match="could mark thousands"):
        listed_values(load_rules().values, "coach.plan.hurry_seconds", "600, 1,200", "--vary")


@pytest.mark.parametrize(
    ("encoding", "words"),
    [
        ("cp1250", "Győri szabályok, erős védelem"),
        ("cp1250", "Rules from Győr"),
        ("cp1251", "Правила для Києва"),
        ("shift_jis", "東京のルール"),
        *(("cp1252", words) for words in ("Åland", "Tromsø", "Coach’s rules", "5 €", "2 × 3")),
    ],
)
def test_a_file_in_an_old_code_page_is_read_as_it_was_written(write, encoding, words):
    path = write(f"extends: classic\ndescription: {words}\n".encode(encoding), "a.yaml")
    assert load_rules(path).description == words


def test_a_file_in_a_closed_folder_is_not_called_missing(write, monkeypatch):
    def barred(real):
        def call(path, *rest, **options):
            if "closed" in Path(path).parts:
                raise PermissionError(13, "Permission denied")
            return real(path, *rest, **options)

        return call

    monkeypatch.setattr(Path, "stat", barred(Path.stat))
    monkeypatch.setattr(Path, "open", barred(Path.open))
    with pytest.raises(InputError, match="cannot be read: Permission denied"):
        load_rules("closed/a.yaml")
