from typing import Annotated

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st
from pydantic import BaseModel, ConfigDict, Field

from gridiron.errors import InputError
from gridiron.storage.yaml import parsing
from gridiron.storage.yaml.reading import read_written, validated
from gridiron.storage.yaml.sections import Section

BOMB = "a0: &a0 [1, 1]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40))


@pytest.fixture(params=["fast", "pure"])
def either_loader(request, monkeypatch):
    if request.param == "pure":
        monkeypatch.setattr(parsing, "LOADER", yaml.SafeLoader)


class Kinds(Section):
    format: int = 1
    count: int = Field(default=0, ge=-100, le=10**6)
    share: float = Field(default=0, ge=0, le=1)
    amount: float = 0
    switch: bool = False
    text: str = ""
    yards: list[Annotated[int, Field(ge=-200, le=200)]] = Field(default_factory=list)
    odds: list[Annotated[float, Field(ge=0, le=1)]] = Field(default_factory=list)


def read_document(path):
    return read_written(path, Kinds)


MEANINGS = {
    "count": {
        100_000: ["1e5", "1E+05", "100_000", "100 000", "100'000", "100,000.0", "100.000,0"],
        1500: ["1,500", "1.500", "'1,500'", "1\u202f500"],
        7: ["7.0", "7,0", "+7", "07", '"7"', "' 7 '", "“7”", "７", "0x7", "!!int 7", "\u200b7"],
        10: ["'010'"],
        -3: ["−3", "–3", "'- 3'", "(3)", "3-", "-3.000"],
    },
    "share": {0.55: [".55", "0,55", "55%", "55 %", "'55%'", "55,0%", "5.5e-1"], 1: ["1.000"]},
    "amount": {4.25: ["4.250", "4,25"], 1234.5: ["1,234.5", "1.234,5"]},
    "switch": {True: ["TRUE", "Yes", "on", "'true'", "1"], False: ["No", "off", "False", "0"]},
    "text": {
        text: [text, f"'{text}'", f"“{text}”"]
        for text in ("No", "1984", "007", "1e5", "12:30", "0x10", "2024-01-02", "true", "O’Hara")
    },
    "yards": {
        (35, 31, 27): ["[35,31,27]", "[35,31, 27]", "[35; 31; 27]", "[35,0; 31,0; 27,0;]"],
        (4, 0): ["[4,0]"],
        (0, 0, -8): ["[0, 0,−8]", "[0,0,-8]"],
    },
    "odds": {
        (0.5, 0.4): ["[0,5; 0,4]", "[0,5;0,4]", "[0,5, 0,4]", "[50%, 40%]", "[0.5,0.4]"],
        (0.5,): ["[0,5]"],
        (1, 0.4): ["[1, 0,4]", "[1;\n  0,4]"],
    },
}


@pytest.mark.parametrize("key", MEANINGS)
def test_a_value_means_what_its_setting_needs(write, either_loader, key):
    for meant, spellings in MEANINGS[key].items():
        for written in spellings:
            value = getattr(validated(Kinds, read_document(write(f"{key}: {written}"))), key)
            assert value == (list(meant) if isinstance(meant, tuple) else meant), written


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("count: 1,000", "count is 1,000, which may mean 1 or 1000."),
        ("count: 1.000", "count is 1.000, which may mean 1 or 1000."),
        ("amount: 4,250", "may mean 4.25 or 4250."),
        ("count: 010", "count is 010, which may mean octal."),
        ("odds: [0,1]", "odds has commas that could be decimal commas"),
        ("yards: [0,0, 4,0, 8,0]", "yards has commas that could be decimal commas"),
        ("yards: [0,0, 4, 8]", "yards has commas that could be decimal commas"),
        ("yards: [0, 2,5, 5, 7,5]", "yards has commas that could be decimal commas"),
        ("yards: [4,5; 3]", "yards.0 must be a whole number from -200 to 200, not 4.5."),
        ("count: 500%", 'not "500%".'),
        ("count: 12:30", 'not "12:30".'),
        ("count: 10²", 'not "10²".'),
        ("count: 1 5", 'not "1 5".'),
        ("amount: .inf", 'not ".inf".'),
        ("amount: nan", 'not "nan".'),
        ("amount: 1e999", 'not "1e999".'),
        pytest.param("amount: " + "9" * 400, "must be a number", id="digits"),
        ("switch: maybe", "must be true or false"),
    ],
)
def test_a_value_that_is_in_doubt_is_never_guessed(write, either_loader, line, message):
    with pytest.raises(InputError, match=r"^hard.yaml:2: ") as refusal:
        validated(Kinds, read_document(write(f"format: 1\n{line}")))
    assert message in str(refusal.value)


def test_an_alias_is_not_half_of_a_decimal_comma(write):
    assert read_document(write("yards: [3,&a 1,2]\nodds: [*a]")).data["odds"] == [1]


def test_aliases_are_copies_and_can_be_merged(write, either_loader):
    text = "a: &t {x: p, y: q}\nb: *t\nc: &u {Y: r, <<: *t}\nd: {<<: [*u, *t]}"
    data = read_document(write(text)).data
    assert data["a"] == data["b"] == {"x": "p", "y": "q"} and data["a"] is not data["b"]
    assert data["c"] == data["d"] == {"x": "p", "Y": "r"}


@pytest.mark.parametrize(
    ("contents", "message"),
    [
        ("", ":1: the file is empty"),
        ("# nothing\n", ":1: the file is empty"),
        ("- 1\n- 2\n", "not a list of 2"),
        ("hello", 'not "hello"'),
        ("a:\n  b: 1\n  b: 2\n", ":3: a.b is set twice, first on line 2"),
        ("first_down: 1\nFirst Down: 2\n", ":2: First Down is set twice, first on line 1"),
        ("a:\n  b:\n\tc: 1\n", ":3: this line is indented with a tab, among spaces"),
        ("My rules\n\na: 1\n", ':1: "My rules" is not of the form `key: value`. If it is a title'),
        ("a: 1\nb 2\nc: 3\n", ':2: "b 2" is not of the form'),
        pytest.param("a: " + "9" * 5000, "longer than 4,096 characters", id="long"),
        ("a: [1, 2\nb: 3\n", "that starts on line 1"),
        ("a: 1\n---\na: 2\n", ":2: a second document"),
        ("a: !!python/name:os.system x", "is not supported"),
        ("a: &a [*a]", "needs a finished &a"),
        ("[a]: 1", "a key must be a plain name"),
        (f"a: {'x' * 200}\nb: \x1b[31m", r":2: the character \x1b"),
        ("a: 1\nb: caf\ufffd", ":2: a character is unreadable"),
        (bytes(range(9)) * 9, ":1: this is not text"),
        pytest.param(BOMB, "counting aliases", id="alias bomb"),
        pytest.param(f"a: &a {'x' * 999}\nb: [{'*a,' * 999}]", "aliases repeat", id="echo"),
        pytest.param("a: " + "[" * 500, "nested more than", id="deep"),
        pytest.param("#" * 2_000_000, "too large", id="huge"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(write, either_loader, contents, message):
    with pytest.raises(InputError) as refusal:
        read_document(write(contents))
    assert str(refusal.value).startswith("hard.yaml:")
    assert message in str(refusal.value)


def test_a_missing_file_and_a_folder_are_named(tmp_path):
    with pytest.raises(InputError, match=r"gone\.yaml: there is no such file"):
        read_document(tmp_path / "gone.yaml")
    with pytest.raises(InputError, match="cannot be read"):
        read_document(tmp_path)
    with pytest.raises(InputError, match="The name of the file is empty"):
        read_document("")


@given(st.text(alphabet="ab01e_.:-,[]{}&*!|>?%#;“”<'\"\\u \t\n"))
def test_any_text_is_read_or_refused(text):
    try:
        parsing.parse_typed(text, "any.yaml")
    except InputError as error:
        assert str(error).startswith("any.yaml:")


class Goal(BaseModel):
    model_config = ConfigDict(extra="forbid")
    value: float
    within: float = Field(gt=0)


class Goals(BaseModel):
    format: int = 1
    goals: dict[str, Goal | list[Goal]]


@pytest.mark.parametrize(
    ("goal", "message"),
    [
        ("{value: 1, witin: 2}", "goals.wins.witin is not a setting. Did you mean within?"),
        ("[{value: 1, within: 0}]", "goals.wins.0.within must be a number above 0, not 0."),
        ("{within: 1}", "goals.wins.value is missing. It must be a number."),
        ("3", "goals.wins must be a mapping of value, within, or a list, not 3."),
    ],
)
def test_any_model_gets_one_clear_line_even_through_a_union(write, goal, message):
    with pytest.raises(InputError) as refusal:
        validated(Goals, read_written(write(f"goals:\n  wins: {goal}"), Goals))
    assert str(refusal.value) == f"hard.yaml:2: {message}"
