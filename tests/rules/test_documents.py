import codecs

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st
from pydantic import BaseModel, ConfigDict, Field

from gridiron.errors import InputError
from gridiron.rules import parsing, read_document, validated

TEXT = "name: café\nlimits:\n  most: 7\n"
BOMB = "a0: &a0 [1, 1]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40))


@pytest.fixture(params=["fast", "pure"])
def either_loader(request, monkeypatch):
    if request.param == "pure":
        monkeypatch.setattr(parsing, "LOADER", yaml.SafeLoader)


@pytest.mark.parametrize(
    "contents",
    [
        TEXT.encode(),
        TEXT.encode("utf-8-sig"),
        TEXT.encode("utf-16"),
        codecs.BOM_UTF16_BE + TEXT.encode("utf-16-be"),
        TEXT.encode("utf-32"),
        TEXT.replace("\n", "\r\n").encode(),
        TEXT.replace("\n", "\r").encode(),
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(write, either_loader, contents):
    document = read_document(write(contents))
    assert document.data == {"name": "café", "limits": {"most": 7}}
    assert str(document.place("limits", "most")) == "hard.yaml:3"


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("1e5", 100_000),
        ("5e-2", 0.05),
        ("20.0", 20),
        (".5", 0.5),
        ("+3", 3),
        ("10_000", 10_000),
        ("TRUE", True),
        ("~", None),
        ("no", "no"),
        ("1:30", "1:30"),
        ("0x10", "0x10"),
        (".nan", ".nan"),
        ("2024-01-02", "2024-01-02"),
        ("'010'", "010"),
    ],
)
def test_a_value_means_what_it_looks_like(write, either_loader, written, meant):
    value = read_document(write(f"key: {written}")).data["key"]
    assert (value, type(value)) == (meant, type(meant))


def test_aliases_are_copies_and_can_be_merged(write, either_loader):
    data = read_document(write("a: &t {x: 1, y: 2}\nb: *t\nc: {y: 3, <<: *t}")).data
    assert data == {"a": {"x": 1, "y": 2}, "b": {"x": 1, "y": 2}, "c": {"x": 1, "y": 3}}
    assert data["a"] is not data["b"]


@pytest.mark.parametrize(
    ("contents", "message"),
    [
        ("", ":1: the file is empty"),
        ("# nothing\n", ":1: the file is empty"),
        ("- 1\n- 2\n", "not a list of 2"),
        ("hello", 'not "hello"'),
        ("a:\n  b: 1\n  b: 2\n", ":3: a.b is set twice, first on line 2"),
        ("a:\n\tb: 1\n", ":2: this line is indented with a tab"),
        ("a: 1\nb: 010\n", ":2: b is 010, which may mean octal. Write 10."),
        ("a:\xa01\nb: 2\n", r":1: \xa0 only looks like a space"),
        ("a: 1e999", "too long a number"),
        pytest.param("a: " + "9" * 5000, "too long a number", id="digits"),
        ("a: [1, 2\nb: 3\n", "that starts on line 1"),
        ("a: 1\n---\na: 2\n", ":2: a second document"),
        ("a: !!python/name:os.system x", "is not supported"),
        ("a: &a [*a]", "needs a finished &a"),
        ("[a]: 1", "a key must be a plain name"),
        ("a: 1\nb: \x1b[31m", r":2: the character \x1b"),
        ("a: 1\nb: café".encode("cp1252"), ":2: this is not UTF-8"),
        ("a: 1".encode("utf-16-le"), "this is not UTF-8"),
        pytest.param(BOMB, "counting aliases", id="alias bomb"),
        pytest.param("a: " + "[" * 500, "nested more than", id="deep"),
        pytest.param("#" * 2_000_000, "too large", id="huge"),
        ("format: 2", ":1: format is 2, but this version of Gridiron reads format 1"),
        ("format: true", "format must be 1, not true"),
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


@given(st.text(alphabet="ab01e_.:-,[]{}&*!|>?%#<'\"\\u \t\n"))
def test_any_text_is_read_or_refused(text):
    try:
        parsing.parse(text, "any.yaml")
    except InputError as error:
        assert str(error).startswith("any.yaml:")


class Goal(BaseModel):
    model_config = ConfigDict(extra="forbid")
    value: float
    within: float = Field(gt=0)


class Goals(BaseModel):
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
        validated(Goals, read_document(write(f"goals:\n  wins: {goal}")))
    assert str(refusal.value) == f"hard.yaml:2: {message}"
