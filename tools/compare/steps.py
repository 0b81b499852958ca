"""One step for each setting of a rule set, by rules that are the same for every setting."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from math import floor
from typing import Any

from gridiron.errors import InputError
from gridiron.rules import RuleSet
from gridiron.rules.defaults import with_defaults
from gridiron.rules.keys import found, plain
from gridiron.rules.layers import is_table
from gridiron.rules.schema import RulesSchema
from gridiron.storage.yaml.document import KeyPath, dotted
from gridiron.storage.yaml.expected_types import Shape, shapes_at
from gridiron.tools.compare.values import written

USUAL_PERCENT, MOST_PERCENT = 10, 100
# The smallest step of odds or a share is one of these parts.
HUNDREDTHS = 100
DECIMALS = 4
# The card that a deck gains or loses. A middling rank matches both ways.
CARD = "7S"


class Kind(StrEnum):
    NUMBER = "number"
    TABLE = "table"
    SWITCH = "switch"
    WORD = "word"
    LIST = "list"


@dataclass(frozen=True)
class Step:
    """A setting's move from `before` to `after`, which is what `--set` would be given."""

    key: str
    kind: Kind
    before: Any
    after: Any

    @property
    def is_amount(self) -> bool:
        return self.kind in (Kind.NUMBER, Kind.TABLE)

    @property
    def size(self) -> Any:
        """What is added to a number or to each entry of a table, and otherwise the new value."""
        if self.kind is Kind.TABLE:
            return self.after[0] - self.before[0]
        return plain(round(self.after - self.before, DECIMALS)) if self.is_amount else self.after

    @property
    def words(self) -> str:
        if self.kind is Kind.TABLE:
            return f"each entry {self.size:+}"
        if self.kind is not Kind.LIST:
            return f"{written(self.before)} to {written(self.after)}"
        if len(self.after) > len(self.before):
            return f"with {written(self.after[-1])}"
        return f"without {written(self.before[-1])}"

    def taken_from(self, rules: RuleSet) -> RuleSet:
        return rules.changed({self.key: self.after})


@dataclass(frozen=True)
class Plan:
    # Each setting's step or, for a choice among words, one step for each other word.
    steps: dict[str, list[Step]]
    # The settings whose steps leave the engine's rules as they were, and so need no games.
    inert: set[str]
    # Why each of the other settings has no step.
    left_out: dict[str, str]


def plan_steps(rules: RuleSet, only: Sequence[str] = (), percent: int = USUAL_PERCENT) -> Plan:
    """The steps of every setting, or of those at or under the keys in `only`."""
    values = {key: value for key, value in rules.values.items() if key != "format"}
    named = [each for key in only for each in found(values, key).items()] or [((), values)]
    plan = Plan({}, set(), {})
    for path, value in dict(each for top in named for each in _settings(values, *top)).items():
        key = dotted(path)
        try:
            allowed = _allowed(rules, _candidates(rules, path, plain(value), percent))
        except InputError as error:
            plan.left_out[key] = str(error)
            continue
        plan.steps[key] = [step for step, changes in allowed if changes] or [allowed[0][0]]
        if not any(changes for _, changes in allowed):
            plan.inert.add(key)
    return plan


def _settings(values: dict[str, Any], path: KeyPath, value: Any) -> Iterator[tuple[KeyPath, Any]]:
    """Those at or under a path, with the ones that the file left at their defaults."""
    children: dict[Any, Any] = {}
    if isinstance(value, dict):
        children = with_defaults(values, path, value)
    elif isinstance(value, list) and _has_places(path):
        children = dict(enumerate(value))
    if not children:
        yield path, value
    for name, child in children.items():
        if child is not None and not (name == "description" and isinstance(child, str)):
            yield from _settings(values, (*path, name), child)


def _has_places(path: KeyPath) -> bool:
    """Whether each place in a list means something of its own, as each press's odds do."""
    shape = _shape(path, "array")
    return path[0] == "start" or "$ref" in shape["items"] or shape["items"].get("type") == "number"


def _shape(path: KeyPath, *types: str) -> Shape:
    return next(shape for shape in shapes_at(RulesSchema, path) if shape.get("type") in types)


def _candidates(rules: RuleSet, path: KeyPath, value: Any, percent: int) -> list[Step]:
    """The steps to try, the most wanted first."""
    if path[0] == "start" and not rules.engine.start.period:
        raise InputError("These rules start with the toss, and not from a situation.")
    if path == ("clock", "window_minutes") and value == 0:
        raise InputError("At 0 it is switched off, and clock.quarter_minutes stands for it.")
    after: Sequence[Any]
    if isinstance(value, bool):
        kind, after = Kind.SWITCH, [not value]
    elif path == ("kicks", "cards", "slots") and value in (0, 1):
        # Kicks use no cards under two slots, so this one is really a switch.
        kind, after = Kind.SWITCH, [rules.value("cards.open_slots")]
    elif isinstance(value, int | float):
        kind, after = Kind.NUMBER, _numbers(path, value, percent)
    elif isinstance(value, str):
        kind, after = Kind.WORD, [word for word in _choices(rules, path) if word != value]
    elif not isinstance(value, list):
        kind, after = Kind.NUMBER, []
    elif is_table(path) or path[0] == "shifts" or path[:2] == ("kicks", "cards"):
        yards = max(1, _rounded(percent / USUAL_PERCENT))
        kind, after = Kind.TABLE, [[each + by for each in value] for by in (yards, -yards) if value]
    else:
        more = [[*value, entry] for entry in _choices(rules, (*path, 0)) if entry not in value]
        kind, after = Kind.LIST, more[:1] + [value[:-1]] * bool(value)
    return [Step(dotted(path), kind, value, each) for each in after]


def _numbers(path: KeyPath, value: float, percent: int) -> list[float]:
    """Up by a share of itself, or else down. Where there is no room for either, the least step."""
    shape = _shape(path, "integer", "number")
    parts = 1 if shape["type"] == "integer" else HUNDREDTHS
    size = max(1, _rounded(abs(value) * parts * percent / 100))
    moved = (plain(round(value + by / parts, DECIMALS)) for by in (size, -size, 1, -1))
    return [each for each in dict.fromkeys(moved) if shape["minimum"] <= each <= shape["maximum"]]


def _rounded(number: float) -> int:
    """A half goes up, where `round` would go to the even side."""
    return floor(round(number, DECIMALS) + 0.5)


def _choices(rules: RuleSet, path: KeyPath) -> list[Any]:
    """What a word, or an entry of a list, may be."""
    shapes = shapes_at(RulesSchema, path)
    if words := [word for shape in shapes for word in shape.get("enum", ())]:
        return words
    shape, name = shapes[0], next(part for part in reversed(path) if isinstance(part, str))
    if shape["type"] == "integer":
        return sorted(range(shape["minimum"], shape["maximum"] + 1), key=abs)
    if "pattern" in shape:
        return list(rules.values["guesses" if name == "guess" else "calls"])
    return [CARD] if path[:2] == ("cards", "deck") else []


def _allowed(rules: RuleSet, candidates: list[Step]) -> list[tuple[Step, bool]]:
    """The first valid step, or every valid word, and whether each changes the engine's rules."""
    allowed, refusals = [], []
    for step in candidates:
        try:
            allowed.append((step, step.taken_from(rules).engine != rules.engine))
        except InputError as error:
            # The message starts with a place, which is no line of the user's.
            cause = str(error).partition("\n")[0].partition(": ")[2]
            refusals.append(f"The step {step.words} is refused: {cause}")
        if allowed and step.kind is not Kind.WORD:
            break
    if not allowed:
        raise InputError(
            refusals[0] if refusals else "It is empty, so there is nothing to step from."
        )
    return allowed
