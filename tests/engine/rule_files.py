"""Random valid rule files, drawn from the schema so that every new setting is covered too."""

from contextlib import suppress
from copy import deepcopy
from dataclasses import fields

from gridiron.engine.matchup import (
    HIGHEST_RATING,
    LOWEST_RATING,
    MOST_LEAN,
    Leanings,
    Matchup,
    Ratings,
    Side,
    Site,
    Weather,
)
from gridiron.errors import InputError
from gridiron.rules import RuleSet
from gridiron.rules.schema import RulesSchema
from tests.engine.mechanics import WRITTEN_APART, random_mechanics
from tests.engine.situations import frozen

SCHEMA = RulesSchema.model_json_schema(by_alias=True)
TABLE = SCHEMA["$defs"]["TablesSchema"]["properties"]["run"]
MOST_DRAWS = 30
FEW_PERKS = 5
SLOT_COUNTS = ("open_slots", "covered_slots", "defense_slots")


def random_rules(random, wildness, any_length=False):
    """The frozen rules, with each setting redrawn at odds `wildness`, often to an extreme."""
    for _ in range(MOST_DRAWS - 1):
        with suppress(InputError):
            return _drawn_rules(random, wildness, any_length)
    return _drawn_rules(random, wildness, any_length)


def in_short_games(rules):
    """With a minute to each period and few perks, for tests that play slowly. The soak has more."""
    values = deepcopy(rules.values)
    values["clock"]["quarter_minutes"] = values["overtime"]["minutes"] = 1
    values["perks"] = dict(list(values["perks"].items())[:FEW_PERKS])
    return RuleSet.from_values("random", "veteran", values)


def _drawn_rules(random, wildness, any_length):
    """Now and then these are refused, as when nothing in the deck matches."""
    values = _vary(random, wildness, SCHEMA, deepcopy(frozen().values))
    cards, hail_mary, clock = values["cards"], values["hail_mary"], values["clock"]
    cards["max_slots"] = max(cards[key] for key in ("max_slots", *SLOT_COUNTS))
    hail_mary["interception_odds"] = min(
        hail_mary["interception_odds"], round(1 - hail_mary["touchdown_odds"], 4)
    )
    for side in ("offense_events", "defense_events"):
        random.choice(list(values["big_play"][side].values()))["weight"] = 1
    goal = values["kicks"]["field_goal"]
    lengths = {point["yards"]: point for point in goal["odds"]}
    goal["odds"] = [lengths[yards] for yards in sorted(lengths)]
    # Plays of a second in quarters of an hour do end, but too slowly for a test.
    quickest = min(clock["live_seconds"], clock["quick_seconds"], clock["incomplete_seconds"])
    if not any_length and (quickest == 1 or clock["quarter_minutes"] > 15):
        clock["quarter_minutes"] = values["overtime"]["minutes"] = random.randint(1, 3)
    random_mechanics(random, wildness, values, lambda: _vary(random, 1, TABLE, None))
    return RuleSet.from_values("random", "veteran", values)


def random_matchup(random):
    """Average teams half of the time; else any teams, place and weather."""
    if random.random() < 0.5:
        return Matchup()

    def draw(least, most):
        return random.choice([least, most, random.randint(least, most)])

    def side():
        ratings = (draw(LOWEST_RATING, HIGHEST_RATING) for _ in fields(Ratings))
        leanings = (draw(-MOST_LEAN, MOST_LEAN) for _ in fields(Leanings))
        return Side(Ratings(*ratings), Leanings(*leanings))

    site, weather = random.choice(list(Site)), random.choice(list(Weather))
    return Matchup([side(), side()], site, weather, take_turns=random.random() < 0.5)


def _vary(random, wildness, schema, value):
    """A `value` of None must be drawn."""
    if "$ref" in schema:
        schema = SCHEMA["$defs"][schema["$ref"].rpartition("/")[2]]
    redraw = value is None or random.random() < wildness
    if choices := schema.get("oneOf") or schema.get("anyOf"):
        return _vary(random, 1, random.choice(choices), None) if redraw else value
    if schema["type"] == "object":
        return _section(random, wildness, schema, value or {})
    return _draw(random, schema) if redraw else value


def _section(random, wildness, schema, value):
    parts = schema.get("properties")
    if parts is None:
        (entry,) = schema.get("patternProperties", {}).values() or [schema["additionalProperties"]]
        parts = dict.fromkeys(value, entry)
    varied = value | {
        key: _vary(random, wildness, part, value.get(key, part.get("default")))
        for key, part in parts.items()
        if key not in WRITTEN_APART or part.get("type") == "integer"
    }
    if "least" in varied:
        varied["least"], varied["most"] = sorted(varied.values())
    if varied.get("effect", "yards") != "yards":
        varied["yards"] = 0
    return varied


def _draw(random, schema):
    if "enum" in schema:
        return random.choice(schema["enum"])
    if schema["type"] == "boolean":
        return random.random() < 0.5
    if schema["type"] == "array":
        length = random.choice([schema.get("minItems", 0), 3, schema["maxItems"]])
        return [_vary(random, 1, schema["items"], None) for _ in range(length)]
    least, most = schema["minimum"], schema["maximum"]
    if schema["type"] == "number":
        return random.choice([least, most, round(random.random(), 2)])
    small = random.randint(max(least, -10), min(most, max(least, 0) + 20))
    return random.choice([least, most, small, random.randint(least, most)])
