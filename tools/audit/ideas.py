"""data/audit.yaml, and its ideas written out for one rule set."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache
from itertools import permutations
from string import Template
from typing import Any

from gridiron.data import DATA
from gridiron.engine.rules import Rules
from gridiron.storage.yaml.reading import read_document, validated
from gridiron.storage.yaml.sections import Section
from gridiron.story.terms import members, name_words

# The keys of an idea that are not changes to a bot.
OWN_KEYS = ("each", "says", "habit", "searches")
STOPS_AFTER = (1, 2, 3, 5)


class Choice(Section):
    bot: str
    words: str


class Heat(Section):
    share: float
    ideas: int | None = None


class Method(Section):
    format: int
    choices: dict[str, Choice]
    heats: list[Heat]
    rounds: int
    least_gain: float
    standard_errors: float
    as_good: float
    searching: dict[str, int]
    ideas: dict[str, list[dict[str, Any]]]


@dataclass(frozen=True)
class Idea:
    """One change to a bot. `says` follows the word "it"."""

    kind: str
    says: str
    changes: Mapping[str, Any] = field(compare=False)
    is_habit: bool = False
    searches: bool = False


@cache
def method() -> Method:
    return validated(Method, read_document(DATA / "audit.yaml"))


def ideas_for(rules: Rules) -> Iterator[Idea]:
    book = rules.playbook
    calls = [book.calls[number].name for number in members(book.call_menu.player)]
    guesses = [book.guesses[number].name for number in members(book.guess_menu.player)]
    shared = {"last": rules.downs, "late": rules.downs - 1, "near": rules.field_length // 4}
    blanks: dict[str | None, list[dict[str, Any]]] = {
        None: [{}],
        "call": [{"call": call} for call in calls if calls[1:]],
        "guess": [{"guess": guess} for guess in guesses if guesses[1:]],
        "pair": [{"call": call, "other": other} for call, other in permutations(calls, 2)],
        "matches": [{"matches": matches} for matches in STOPS_AFTER],
    }
    for kind, ideas in method().ideas.items():
        for idea in ideas:
            changes = {key: value for key, value in idea.items() if key not in OWN_KEYS}
            for values in blanks[idea.get("each")]:
                words = {key: name_words(str(value)) for key, value in values.items()}
                yield Idea(
                    kind,
                    Template(idea["says"]).substitute(words),
                    _filled(changes, shared | values),
                    idea.get("habit", False),
                    idea.get("searches", False),
                )


def _filled(written: Any, values: Mapping[str, Any]) -> Any:
    if isinstance(written, dict):
        return {key: _filled(each, values) for key, each in written.items()}
    if isinstance(written, list):
        return [_filled(each, values) for each in written]
    return values[written[1:]] if str(written).startswith("$") else written
