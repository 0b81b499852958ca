"""The compiled core must avoid the Python that numba accepts but runs differently."""

import ast
import inspect
import textwrap
from dataclasses import is_dataclass
from typing import Annotated, get_args, get_origin, get_type_hints

import pytest

from gridiron.rl.stepping import step_games
from gridiron.tools.compile.compiler import reachable
from gridiron.tools.compile.records import stored_fields
from gridiron.tools.run.loading import ENTRY_POINTS
from gridiron.tools.run.loop import PlayRecord


def hint_of(node, names):
    """The type of a name, or of a chain of fields and indexes from it, as far as it is known."""
    match node:
        case ast.Name(id=name):
            return names.get(name)
        case ast.Attribute(value=owner, attr=field) if is_dataclass(kind := hint_of(owner, names)):
            return stored_fields(kind).get(field)
        case ast.Subscript(value=owner) if listed := hint_of(owner, names):
            listed = get_args(listed)[0] if get_origin(listed) is Annotated else listed
            return next(iter(get_args(listed)), None)
        case ast.IfExp(body=first):
            return hint_of(first, names)
    return None


def assignments(tree):
    for node in sorted(
        (node for node in ast.walk(tree) if isinstance(node, ast.Assign)), key=lambda n: n.lineno
    ):
        for target in node.targets:
            if isinstance(target, ast.Tuple) and isinstance(node.value, ast.Tuple):
                yield from zip(target.elts, node.value.elts, strict=True)
            else:
                yield target, node.value


def traps(function):
    tree = ast.parse(textwrap.dedent(inspect.getsource(function)))
    for node in ast.walk(tree):
        if isinstance(node, ast.Is | ast.IsNot | ast.MatchSingleton):
            yield "`is` on an enum is always false"
        if isinstance(node, ast.Slice):
            yield "a slice aliases"
    names = get_type_hints(function, include_extras=True)
    for target, value in assignments(tree):
        if isinstance(target, ast.Name):
            names[target.id] = hint_of(value, names)
            continue
        hints = hint_of(target, names), hint_of(value, names)
        nested = any(is_dataclass(hint) or get_origin(hint) is Annotated for hint in hints)
        if nested and not ast.unparse(value).startswith(("copy(", "deepcopy(")):
            yield "storing a record or a list copies it"


def compares_identity(row: PlayRecord):
    return row.play.call is row.play.guess


def slices(rows: list[PlayRecord]):
    return rows[1:]


def shares_a_record(rows: list[PlayRecord]):
    first, second = rows[0], rows[1]
    first.play = second.play


def shares_an_entry(rows: list[PlayRecord]):
    rows[0] = rows[1]


@pytest.mark.parametrize("function", [compares_identity, slices, shares_a_record, shares_an_entry])
def test_each_trap_is_seen(function):
    assert len(list(traps(function))) == 1


def test_the_core_falls_into_no_trap():
    entries = [*ENTRY_POINTS, step_games]
    core = {f"{each.__module__}.{each.__name__}": each for each in reachable(entries)}
    assert {name.split(".")[1] for name in core} >= {"cards", "engine", "bots"}
    assert [(name, trap) for name, each in core.items() for trap in traps(each)] == []
