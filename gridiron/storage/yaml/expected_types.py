"""What a model accepts at each key, read from its JSON schema and put into words."""

from collections.abc import Iterator
from functools import cache
from typing import Any

from pydantic import BaseModel

from gridiron.storage.yaml.document import KeyPath
from gridiron.storage.yaml.sections import NAME_PATTERN

Shape = dict[str, Any]
NOUNS = {
    "integer": "a whole number",
    "number": "a number",
    "boolean": "true or false",
    "string": "text",
    "array": "a list",
    "object": "a mapping",
}
MOST_KEYS_NAMED = 5


@cache
def _schema(model: type[BaseModel]) -> Shape:
    return model.model_json_schema()


def alternatives(model: type[BaseModel], shape: Shape) -> Iterator[Shape]:
    """A shape with its references followed and its unions taken apart."""
    if "$ref" in shape:
        yield from alternatives(model, _schema(model)["$defs"][shape["$ref"].rpartition("/")[2]])
    elif members := shape.get("anyOf") or shape.get("oneOf") or shape.get("allOf"):
        for member in members:
            yield from alternatives(model, member)
    elif shape.get("type") != "null":
        yield shape


def shapes_at(model: type[BaseModel], path: KeyPath) -> list[Shape]:
    shapes = list(alternatives(model, _schema(model)))
    for part in path:
        shapes = shapes_below(model, shapes, part)
    return shapes


def shapes_below(model: type[BaseModel], shapes: list[Shape], part: str | int) -> list[Shape]:
    children = [_child(shape, part) for shape in shapes]
    return [each for child in children if child for each in alternatives(model, child)]


def _child(shape: Shape, part: str | int) -> Shape | None:
    if isinstance(part, int):
        fixed = shape.get("prefixItems", [])
        child = fixed[part] if part < len(fixed) else shape.get("items")
    else:
        by_pattern = next(iter(shape.get("patternProperties", {}).values()), None)
        child = shape.get("properties", {}).get(part, by_pattern)
        child = child or shape.get("additionalProperties")
    return child if isinstance(child, dict) else None


def keys_at(model: type[BaseModel], path: KeyPath) -> list[str]:
    return [key for shape in shapes_at(model, path) for key in shape.get("properties", ())]


def takes_one_entry(shape: Shape) -> bool:
    """Whether this is a list of plain values for which a single value may stand."""
    entry = shape.get("items", {}).get("type")
    return entry in ("string", "integer", "number") and shape.get("minItems", 0) <= 1


def wanted(shapes: list[Shape]) -> str:
    """What would be accepted, such as "a whole number from 1 to 99"."""
    return ", or ".join(dict.fromkeys(map(_wanted, shapes)))


def _wanted(shape: Shape) -> str:
    if "enum" in shape:
        return "one of " + ", ".join(map(str, shape["enum"]))
    if "const" in shape:
        return str(shape["const"])
    if shape.get("pattern") == NAME_PATTERN:
        return "a name"
    noun = NOUNS.get(shape.get("type", ""), "a value")
    keys = list(shape.get("properties", ()))
    if keys:
        more = ", ..." if len(keys) > MOST_KEYS_NAMED else ""
        return f"{noun} of {', '.join(keys[:MOST_KEYS_NAMED])}{more}"
    if "maxItems" in shape:
        least, most = shape.get("minItems", 0), shape["maxItems"]
        return f"{noun} of {most if least == most else f'{least} to {most}'} entries"
    if "minimum" in shape and "maximum" in shape:
        return f"{noun} from {shape['minimum']:,} to {shape['maximum']:,}"
    limits = {
        "minimum": "of at least {}",
        "exclusiveMinimum": "above {}",
        "maximum": "of at most {}",
        "exclusiveMaximum": "below {}",
        "minItems": "of {} or more entries",
        "minProperties": "of {} or more entries",
        "maxProperties": "of at most {} entries",
        "maxLength": "of at most {} characters",
    }
    found = [words.format(shape[limit]) for limit, words in limits.items() if limit in shape]
    return f"{noun} {' and '.join(found)}".strip()
