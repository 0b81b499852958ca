"""The settings reference in docs/rule-files.md. Run this file to write it again."""

import json
from pathlib import Path

from gridiron.rules.schema import RulesSchema
from gridiron.storage.yaml.expected_types import shapes_at, wanted

PAGE = Path(__file__).parents[2] / "docs" / "rule-files.md"
MARK = "<!-- Generated from the schema: python tests/rules/test_reference.py -->\n"
HEADER = ["", "| Key | Values | Meaning |", "|---|---|---|"]
ENTRY = "ID"
LINE = {"start", "per_match", "after"}
SPAN = {"least", "most"}


def settings(path):
    return shapes_at(RulesSchema, path)[0].get("properties", {})


def keys(path):
    """The keys of a section that gets rows of its own."""
    is_small = settings(path).keys() in (LINE, SPAN)
    return () if is_small else tuple(settings(path))


def values(path):
    shapes = shapes_at(RulesSchema, path)
    if settings(path).keys() == LINE:
        return "a line or a list"
    if len(shapes) > 1 and shapes[0].get("type") != "object":
        return ", or ".join(filter(None, map(one_of_several, shapes)))
    if settings(path).keys() == SPAN:
        listed = f"; or {wanted(shapes[1:])}" * (len(shapes) > 1)
        return f"`least` and `most`, each {values((*path, 'least'))}{listed}"
    words = "a card, a rank, a suit or a colour" if "examples" in shapes[0] else wanted(shapes)
    if "items" in shapes[0]:
        words += f", each {values((*path, 0))}"
    return words.replace("a whole number from ", "")


def one_of_several(shape):
    several = {"array": "a list of them", "object": "`least` and `most`"}
    return several.get(shape.get("type")) or wanted([shape]).replace("a whole number from ", "")


def has_entries(path):
    return "patternProperties" in shapes_at(RulesSchema, path)[0]


def rows(path, seen):
    """A row for each key. A section shaped like an earlier one points to it."""
    for key, shape in settings(path).items():
        here = (*path, key)
        name = ".".join(here[1:])
        inner = (*here, ENTRY) if has_entries(here) else here
        meaning = shape["description"]
        if shape.get("default") not in (None, ""):
            meaning += f" If left out, {json.dumps(shape['default']).replace(chr(34), '`')}."
        if not keys(inner):
            entry = f".{ENTRY}" * (inner != here)
            yield f"| `{name}{entry}` | {values(inner)} | {meaning} |"
        elif keys(inner) in seen:
            yield f"| `{name}` | as `{seen[keys(inner)]}` | {meaning} |"
        else:
            seen[keys(inner)] = name
            yield f"| `{name}` | {values(here) if inner != here else ''} | {meaning} |"
            yield from rows(inner, seen)
    if isinstance(shapes_at(RulesSchema, path)[0].get("additionalProperties"), dict):
        name = ".".join((*path[1:], ENTRY))
        yield f"| `{name}` | {values((*path, ENTRY))} | Yards on a call of your own. |"


def reference():
    sections = [key for key in settings(()) if settings((key,)) or has_entries((key,))]
    lines = HEADER + [
        f"| `{key}` | {values((key,))} | {shape['description']} |"
        for key, shape in settings(()).items()
        if key not in sections
    ]
    for key in sections:
        about, path = settings(())[key]["description"], (key,)
        if has_entries(path):
            about, path = f"{about} This is {values(path)}, each under its id.", (key, ENTRY)
        lines += ["", f"### `{key}`", "", about, *HEADER, *rows(path, {})]
    lines += ["", "### A line", *HEADER]
    for key, shape in settings(("offense", "run")).items():
        lines.append(f"| `{key}` | {values(('offense', 'run', key))} | {shape['description']} |")
    return "\n".join(lines) + "\n"


def test_the_reference_is_current():
    written = PAGE.read_text(encoding="utf-8").partition(MARK)[2]
    assert written == reference(), "Run: python tests/rules/test_reference.py"


if __name__ == "__main__":
    prose = PAGE.read_text(encoding="utf-8").partition(MARK)[0]
    PAGE.write_text(prose + MARK + reference(), encoding="utf-8")
