"""Checked settings into the engine's dataclasses, matched by field name."""

from collections.abc import Callable
from dataclasses import is_dataclass
from enum import IntEnum
from functools import cache, partial
from itertools import pairwise
from typing import Any, TypeVar, get_args, get_origin, get_type_hints

from gridiron.cards.matching import matching_for
from gridiron.cards.pack import pack_of
from gridiron.engine.clock import MINUTE
from gridiron.engine.rules import (
    CHART_LEAD,
    KICK_LENGTHS,
    MAX_PRESS_ODDS,
    BigPlay,
    Cards,
    Cpu,
    FieldGoal,
    Plan,
    Rules,
    Start,
    YardTable,
)
from gridiron.engine.state import AWAY, HOME
from gridiron.rules.building_perks import build_perks, match_rules
from gridiron.rules.building_playbook import SCENARIO_NAMES, build_playbook, written_out
from gridiron.rules.fields import parts
from gridiron.rules.schema import RulesSchema
from gridiron.rules.schema_cpu import PlanSchema, TendenciesSchema
from gridiron.rules.schema_plays import KickOddsSchema
from gridiron.storage.yaml.sections import Section

Built = TypeVar("Built")
Converter = Callable[[Any], Any]


def build_rules(settings: RulesSchema) -> Rules:
    pack = pack_of(settings.cards.deck.faces(), settings.cards.penalty_cards)
    ways = match_rules(settings.cards.match, settings.perks)
    matchings = [matching_for(pack, *rule) for rule in ways]
    return _build(
        Rules,
        settings,
        start=_start(settings),
        playbook=build_playbook(settings),
        cards=_build(Cards, settings.cards, pack=pack, matchings=matchings),
        perks=build_perks(settings, pack),
    )


def build_plan(settings: PlanSchema) -> Plan:
    return _build(Plan, settings)


def _start(settings: RulesSchema) -> Start:
    start = settings.start
    if start is None or not start.model_dump(exclude_unset=True, exclude_none=True):
        return Start(0, 0, [0, 0], [0, 0], HOME, 0, 0, 0)
    to_goal = start.yards_to_goal or settings.field_length - settings.kicks.kickoff.touchback
    return Start(
        period=start.qtr,
        clock=start.clock or settings.clock.quarter_minutes * MINUTE,
        score=list(start.score),
        timeouts=list(start.timeouts or [settings.clock.timeouts] * 2),
        offense=HOME if start.offense == "player" else AWAY,
        down=start.down,
        distance=start.distance or min(settings.first_down, to_goal),
        yards_to_goal=to_goal,
    )


def _by_scenario(odds: TendenciesSchema) -> list[int]:
    return [parts(getattr(odds, name)) for name in SCENARIO_NAMES]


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
    (Cpu, "calls"): _by_scenario,
    (Cpu, "guesses"): _by_scenario,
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
        return lambda table: YardTable(written_out(table))
    if get_origin(written) is dict and get_origin(held) is list:
        return partial(_entries, get_args(held)[0])
    if isinstance(held, type) and is_dataclass(held):
        return partial(_build, held)
    if isinstance(held, type) and issubclass(held, IntEnum):
        return lambda word: held[word.upper()]
    return lambda value: value
