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


def values(path):
    shapes = shapes_at(RulesSchema, path)
    if settings(path).keys() == LINE:
        return "a line or a list"
    if settings(path).keys() == SPAN:
        return f"`least` and `most`, each {values((*path, 'least'))}"
    words = wanted(shapes)
    if "items" in shapes[0]:
        words += f", each {values((*path, 0))}"
    return words.replace("a whole number from ", "")


def rows(path, seen):
    """A row for each key. A section shaped like an earlier one points to it."""
    for key, shape in settings(path).items():
        here = (*path, key)
        name = ".".join(here[1:])
        inner = (*here, ENTRY) if "patternProperties" in shape else here
        keys = tuple(settings(inner))
        meaning = shape["description"]
        if "default" in shape:
            meaning += f" If left out, {json.dumps(shape['default'])}."
        if not keys or set(keys) in (LINE, SPAN):
            yield f"| `{name}` | {values(here)} | {meaning} |"
        elif keys in seen:
            yield f"| `{name}` | as `{seen[keys]}` | {meaning} |"
        else:
            seen[keys] = name
            yield f"| `{name}` | {values(here) if inner != here else ''} | {meaning} |"
            yield from rows(inner, seen)


def reference():
    plain = {key: shape for key, shape in settings(()).items() if not settings((key,))}
    lines = HEADER + [
        f"| `{key}` | {values((key,))} | {s['description']} |" for key, s in plain.items()
    ]
    for key, shape in settings(()).items():
        if key not in plain:
            lines += ["", f"### `{key}`", "", shape["description"], *HEADER, *rows((key,), {})]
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
