"""Yardage tables as the tuner sees them, and the order that they must keep."""

from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

from gridiron.engine.playbook import PlayCall
from gridiron.errors import InputError
from gridiron.rules import RuleSet
from gridiron.rules.layers import is_table
from gridiron.rules.ruleset import yards_in
from gridiron.storage.yaml.document import KeyPath, dotted

# A table's worth is its yards from the player's side: more is kinder, and a match adds to it.
Worth = NDArray[np.int64]


def guess_tables(rules: RuleSet) -> list[tuple[KeyPath, KeyPath]]:
    """The tables for a right and for a wrong guess, of each call that has both."""
    right, wrong = (rules.values["defense"][key] for key in ("right_guess", "wrong_guess"))
    return [
        (("defense", "right_guess", call), ("defense", "wrong_guess", call))
        for call in right
        if call in wrong
    ]


def call_of(rules: RuleSet, table: KeyPath) -> PlayCall:
    return next(call for call in rules.engine.playbook.calls if call.name == table[-1])


def table_paths(rules: RuleSet) -> list[KeyPath]:
    return list(_tables_under((), rules.values))


def _tables_under(path: KeyPath, value: Any) -> Iterator[KeyPath]:
    if is_table(path):
        yield path
    elif isinstance(value, dict):
        for key, item in value.items():
            yield from _tables_under((*path, key), item)


def table_holding(path: KeyPath) -> KeyPath | None:
    return next((path[:end] for end in range(len(path) + 1) if is_table(path[:end])), None)


def yards_of(rules: RuleSet, path: KeyPath) -> list[int]:
    return yards_in(rules, dotted(path))


def sign_of(path: KeyPath) -> int:
    """1 if the table's yards are the player's, and -1 if they are the CPU's."""
    return -1 if path[0] == "defense" else 1


def worth_of(rules: RuleSet, path: KeyPath) -> Worth:
    return sign_of(path) * np.array(yards_of(rules, path), dtype=np.int64)


def as_list(path: KeyPath, worth: Worth) -> list[int]:
    """The shortest list that holds a table, since a list's last entry repeats."""
    moves = np.flatnonzero(np.diff(worth))
    yards: list[int] = (sign_of(path) * worth[: moves[-1] + 2 if len(moves) else 1]).tolist()
    return yards


def plainest(rules: RuleSet, path: KeyPath, yards: list[int], start: RuleSet) -> Any:
    """A table as `start` wrote it if it is the same, or else as a line if it was one and can be."""
    key, wanted = dotted(path), yards_of(rules, path)
    was = start.value(key)
    forms = [was]
    if isinstance(was, dict) and len(moves := np.flatnonzero(np.diff(wanted))):
        after = int(moves[0])
        line = {"start": wanted[0], "per_match": wanted[after + 1] - wanted[after]}
        forms.append(line | {"after": after} if after else line)
    for form in forms:
        try:
            if yards_of(rules.changed({key: form}), path) == wanted:
                return form
        except InputError:
            continue
    return yards


def disorder(rules: RuleSet, paths: set[KeyPath]) -> str | None:
    """How one of these tables would punish a match or a right guess, if any would."""
    for path in sorted(paths):
        if (at := _first(np.diff(worth_of(rules, path)) < 0)) is not None:
            return f"match {at + 1} would hurt the player in {dotted(path)}."
    for right, wrong in guess_tables(rules):
        if paths & {right, wrong} and (at := kinder_at(rules, wrong, rules, right)) is not None:
            return f"{dotted(right)} would be worse than {dotted(wrong)} at {at} matches."
    return None


def kinder_at(rules: RuleSet, path: KeyPath, others: RuleSet, other: KeyPath) -> int | None:
    """The fewest matches at which one table is kinder to the player than another."""
    return _first(worth_of(rules, path) > worth_of(others, other))


def out_of_step(easier: RuleSet, harder: RuleSet, paths: list[KeyPath]) -> str | None:
    shared = set(table_paths(easier)) & set(table_paths(harder))
    for path in filter(shared.__contains__, paths):
        if (at := kinder_at(harder, path, easier, path)) is not None:
            return (
                f"{dotted(path)} would be kinder on {harder.difficulty} "
                f"than on {easier.difficulty} at {at} matches."
            )
    return None


def _first(holds: NDArray[np.bool_]) -> int | None:
    return int(holds.argmax()) if holds.any() else None
