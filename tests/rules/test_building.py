from dataclasses import fields, is_dataclass
from typing import Annotated, get_args, get_origin, get_type_hints

import pytest

from gridiron.engine.playbook import TABLE_LENGTH
from gridiron.engine.rules import CHART_LEAD, KICK_LENGTHS, Cards, Effect, Rules, YardTable
from gridiron.rules import PlanSchema, build_plan, load_rules
from gridiron.rules.schema import RulesSchema
from tests.rules.examples import EXAMPLES

RUN, PASS = 0, 1


def engine(**changes):
    return load_rules(overrides={key.replace("__", "."): to for key, to in changes.items()}).engine


def test_the_published_tables_hold():
    classic, legacy = engine(), load_rules("legacy").engine
    assert classic.playbook.calls[RUN].offense.yards[:4] == [0, 4, 8, 12]
    assert classic.playbook.calls[PASS].offense.yards[:5] == [0, 0, 0, 8, 16]
    right = [20, 17, 14, 11, 8, 5, 2, 0, -4, -7, -8, -8]
    assert classic.playbook.calls[RUN].right_guess.yards[:12] == right
    assert classic.playbook.calls[PASS].wrong_guess.yards[8:12] == [3, 0, -5, -8]
    run, pass_ = legacy.playbook.calls
    tables = run.right_guess, run.wrong_guess, pass_.wrong_guess
    assert [table.yards.index(0) for table in tables] == [8, 15, 18]


def field_values(instance):
    return [getattr(instance, field.name) for field in fields(instance)]


@pytest.mark.parametrize(
    ("table", "yards"),
    [
        ({"start": 6, "per_match": -3}, [6, 3, 0, -3, -6, -8]),
        ({"start": 1, "per_match": -20}, [1, 0, -8, -8, -8, -8]),
        ({"start": 0, "per_match": -3}, [0, -3, -6, -8, -8, -8]),
        ({"start": 5, "per_match": -4, "after": 2}, [5, 5, 5, 1, 0, -7]),
        ({"start": 5, "per_match": 0}, [5, 5, 5, 5, 5, 5]),
        ({"start": -10, "per_match": 4}, [-8, -6, -2, 2, 6, 10]),
        ([5, -3, -30], [5, -3, -30, -30, -30, -30]),
    ],
)
def test_a_defensive_line_stops_once_at_zero_and_a_list_is_as_written(table, yards):
    built = engine(defense__right_guess__run=table).playbook.calls[RUN].right_guess.yards
    assert (built[:6], len(built)) == (yards, TABLE_LENGTH)


def test_an_offensive_line_neither_stops_nor_has_a_floor():
    built = engine(offense__run={"start": 5, "per_match": -7})
    assert built.playbook.calls[RUN].offense.yards[:4] == [5, -2, -9, -16]


def test_field_goal_odds_are_joined_by_straight_lines():
    points = [{"yards": 20, "odds": 0.9}, {"yards": 24, "odds": 0.5}]
    odds = engine(kicks__field_goal__odds=points).kicks.field_goal.odds
    assert odds == [9000] * 21 + [8000, 7000, 6000, 5000] + [0] * (KICK_LENGTHS - 25)


def test_the_last_card_odds_repeat_and_a_whole_one_is_certain():
    assert engine(big_play__card_odds=[1, 0.29]).big_play.card_odds == [10_000] + [2900] * 7


def test_a_new_event_goes_last_under_its_name():
    built = engine(big_play__offense_events__oops={"effect": "turnover", "weight": 3})
    assert field_values(built.big_play.offense_events[-1]) == ["oops", Effect.TURNOVER, 3, 0]


def test_a_bots_plan_is_built_like_the_coachs():
    rules = load_rules(overrides=["coach.plan.two_point_leads=[-2, 30]"])
    plan = build_plan(PlanSchema.model_validate(rules.value("coach.plan")))
    assert plan == rules.engine.coach.plan
    assert [at - CHART_LEAD for at, goes in enumerate(plan.two_point_leads) if goes] == [-2, 30]


# The engine holds these in another form than the file does.
BUILT_APART = {"start", "playbook", "perks", "calls", "guesses", "offense", "defense", "shifts"}
CARDS_APART = {"match", "deck", "pack", "matchings"}


def pairs(kind=Rules, schema=RulesSchema):
    yield kind, schema
    for name, held in get_type_hints(kind).items():
        written = schema.model_fields[name].annotation if name in schema.model_fields else None
        if kind is Rules and name in BUILT_APART:
            continue
        if get_origin(written) is dict:
            yield from pairs(get_args(held)[0], get_args(written)[1])
        elif is_dataclass(held) and held is not YardTable and written:
            yield from pairs(held, written)


def test_the_schema_and_the_engine_have_the_same_settings():
    for kind, schema in pairs():
        # window_minutes reaches the engine as quarter_minutes.
        apart = {Rules: BUILT_APART, Cards: CARDS_APART}.get(kind, {"window_minutes", "name"})
        assert {field.name for field in fields(kind)} - apart == set(schema.model_fields) - apart


def test_every_built_value_has_the_type_and_length_that_the_engine_declares():
    def check(value, hint):
        if get_origin(hint) is Annotated:
            entries, most = get_args(hint)
            assert len(value) <= most
            for entry in value:
                check(entry, get_args(entries)[0])
            return
        assert type(value) is hint
        if is_dataclass(hint):
            for name, inner in get_type_hints(hint, include_extras=True).items():
                check(getattr(value, name), inner)

    check(engine(), Rules)
    check(load_rules(EXAMPLES / "five-perks.yaml").engine, Rules)
