"""Checked settings into the engine's dataclasses, matched by field name."""

from collections.abc import Callable
from dataclasses import is_dataclass
from enum import IntEnum
from functools import cache, partial
from itertools import pairwise
from typing import Any, TypeVar, get_args, get_origin, get_type_hints

from gridiron.engine.rules import (
    CHART_LEAD,
    KICK_LENGTHS,
    MAX_PRESS_ODDS,
    TABLE_LENGTH,
    BigPlay,
    Defense,
    FieldGoal,
    Plan,
    Rules,
    YardTable,
    YardTables,
)
from gridiron.rules.fields import parts
from gridiron.rules.schema import RulesSchema
from gridiron.rules.schema_cpu import PlanSchema
from gridiron.rules.schema_plays import KickOddsSchema, LineSchema, TablesSchema
from gridiron.storage.yaml.sections import Section

Built = TypeVar("Built")
Converter = Callable[[Any], Any]


def build_rules(settings: RulesSchema) -> Rules:
    defense = Defense(
        right_guess=_defense_tables(settings.defense.right_guess, settings.max_loss),
        wrong_guess=_defense_tables(settings.defense.wrong_guess, settings.max_loss),
    )
    return _build(Rules, settings, defense=defense)


def build_plan(settings: PlanSchema) -> Plan:
    return _build(Plan, settings)


def _table(table: LineSchema | list[int]) -> YardTable:
    if isinstance(table, list):
        return YardTable(_padded(table, TABLE_LENGTH))
    start, per_match, after = table.start, table.per_match, table.after
    return YardTable(
        [start + per_match * max(0, matches - after) for matches in range(TABLE_LENGTH)]
    )


def _defense_table(table: LineSchema | list[int], max_loss: int) -> YardTable:
    yards = _table(table).yards
    if isinstance(table, list):
        return YardTable(yards)
    for matches in range(1, TABLE_LENGTH):
        if yards[matches - 1] > 0 >= yards[matches]:
            yards[matches] = 0
            break
    return YardTable([max(gain, -max_loss) for gain in yards])


def _defense_tables(tables: TablesSchema, max_loss: int) -> YardTables:
    return YardTables(_defense_table(tables.run, max_loss), _defense_table(tables.pass_, max_loss))


def _padded(values: list[int], length: int) -> list[int]:
    return values + values[-1:] * (length - len(values))


def _card_odds(odds: list[float]) -> list[int]:
    return _padded([parts(each) for each in odds], MAX_PRESS_ODDS)


def _kick_odds(points: list[KickOddsSchema]) -> list[int]:
    odds = [parts(points[0].odds)] * (points[0].yards + 1)
    for shorter, longer in pairwise(points):
        yards = longer.yards - shorter.yards
        slope = (longer.odds - shorter.odds) / yards
        odds += [parts(shorter.odds + slope * step) for step in range(1, yards + 1)]
    return odds + [0] * (KICK_LENGTHS - len(odds))


def _two_point_chart(leads: list[int]) -> list[bool]:
    return [lead in leads for lead in range(-CHART_LEAD, CHART_LEAD + 1)]


def _entries(kind: type, entries: dict[str, Section]) -> list[Any]:
    return [_build(kind, entry, name=name) for name, entry in entries.items()]


# The settings that the engine holds in another form than the file does.
WRITTEN_OUT: dict[tuple[type, str], Converter] = {
    (BigPlay, "card_odds"): _card_odds,
    (FieldGoal, "odds"): _kick_odds,
    (Plan, "two_point_leads"): _two_point_chart,
}


def _build(kind: type[Built], settings: Section, **given: Any) -> Built:
    held: type = kind
    for name, convert in _converters(held, type(settings)):
        if name not in given:
            given[name] = convert(getattr(settings, name))
    return kind(**given)


@cache
def _converters(kind: type, schema: type[Section]) -> list[tuple[str, Converter]]:
    hints = get_type_hints(kind)
    return [
        (name, WRITTEN_OUT.get((kind, name)) or _converter(field.annotation, hints[name]))
        for name, field in schema.model_fields.items()
        if name in hints
    ]


def _converter(written: Any, held: Any) -> Converter:
    if written is float:
        return parts
    if held is YardTable:
        return _table
    if get_origin(written) is dict:
        return partial(_entries, get_args(held)[0])
    if isinstance(held, type) and is_dataclass(held):
        return partial(_build, held)
    if isinstance(held, type) and issubclass(held, IntEnum):
        return lambda word: held[word.upper()]
    return lambda value: value
