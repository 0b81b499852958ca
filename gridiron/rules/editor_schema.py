"""The JSON Schema of a rule file, with which a text editor completes keys and flags mistakes.

It describes one file, which holds only what it changes. So it requires no key, and leaves it to
`check_rules` to judge whether the settings agree.
"""

from typing import Any

from gridiron.rules.loading import LONGEST_DIFFICULTY, MAX_DIFFICULTIES, RuleFileSchema
from gridiron.rules.sources import BUILT_IN, rule_files
from gridiron.storage.yaml.expected_types import Shape, takes_one_entry
from gridiron.storage.yaml.sections import NAME_PATTERN

# The newest draft that every editor understands.
DRAFT = "http://json-schema.org/draft-07/schema#"
PERCENTAGE = {"type": "string", "pattern": r"^[-+]?\d+([.,]\d+)? ?%$"}
CLOCK = {"type": "string", "pattern": r"^\d*:[0-5]\d$"}
# A list replaces the one that it inherits, so no other file can complete its entries.
WHOLE = "KickOddsSchema"
NOTES = ("description", "default")


def editor_schema() -> Shape:
    schema = RuleFileSchema.model_json_schema(ref_template="#/definitions/{model}")
    sections = schema.pop("$defs")
    definitions = {name: _loosened(shape) for name, shape in sections.items()}
    definitions[WHOLE]["required"] = sections[WHOLE]["required"]
    top = _loosened(schema)
    top["properties"]["extends"]["examples"] = [path.stem for path in rule_files(BUILT_IN)]
    top["properties"]["difficulties"] = {
        "description": top["properties"]["difficulties"]["description"],
        "type": ["object", "null"],
        "maxProperties": MAX_DIFFICULTIES,
        # JSON Schema's \w knows no accents, so only the length is checked here.
        "propertyNames": {"minLength": 1, "maxLength": LONGEST_DIFFICULTY},
        "additionalProperties": {
            "anyOf": [{"$ref": "#/definitions/RulesSchema"}, {"type": "null"}]
        },
    }
    heading = {"title": "Gridiron rule file", "description": "The settings of a game of Gridiron."}
    return {"$schema": DRAFT, **top, **heading, "definitions": definitions}


def _loosened(strict: Shape) -> Shape:
    """A shape that takes part of a section, and values as they are commonly typed."""
    shape: dict[str, Any] = {}
    for word, value in strict.items():
        if word in ("properties", "patternProperties"):
            shape[word] = {key: _loosened(each) for key, each in value.items()}
        elif word in ("anyOf", "oneOf"):
            shape["anyOf"] = [_loosened(each) for each in value]
        elif word in ("items", "additionalProperties") and value:
            shape[word] = _loosened(value)
        elif word not in ("required", "title", "seconds") and value is not None:
            shape[word] = value
    if "patternProperties" in shape:
        shape["additionalProperties"] = False
    elif shape.get("additionalProperties"):
        shape["propertyNames"] = {"pattern": NAME_PATTERN}
    if "examples" in shape:
        # A rank is written as a number.
        shape["type"] = ["string", "integer"]
    if takes_one_entry(strict):
        return _either(shape, shape["items"])
    if strict.get("seconds"):
        return _either(shape, CLOCK)
    return _either(shape, PERCENTAGE) if shape.get("type") == "number" else shape


def _either(shape: Shape, other: Shape) -> Shape:
    notes = {word: shape.pop(word) for word in NOTES if word in shape}
    return {**notes, "anyOf": [shape, other]}
