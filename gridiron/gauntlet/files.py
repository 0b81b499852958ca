"""Gauntlet files: the built-in ones first, and then the user's."""

import json
from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

from gridiron.data import DATA
from gridiron.errors import InputError
from gridiron.gauntlet.content import Content
from gridiron.gauntlet.schema import TypedFile
from gridiron.rules import load_rules
from gridiron.rules.sources import rule_files
from gridiron.storage.paths import home, real_path
from gridiron.storage.yaml.reading import read_document, read_written

BUILT_IN = DATA / "gauntlet"
PART_FILES = ("teams", "stars", "plays", "decks", "bosses")
# A rule file with a difficulty for each stage, so that the tuner can set them.
STAGE_RULES = BUILT_IN / "stage_rules.yaml"


def user_folder() -> Path:
    return home() / "gauntlet"


@cache
def built_in_content() -> Content:
    course = read_document(BUILT_IN / "course.yaml", "course.yaml")
    blocks = read_document(STAGE_RULES).data["difficulties"]
    for id, stage in course.data["stages"].items():
        yards = {name: perk["then"]["yards"] for name, perk in blocks[id]["perks"].items()}
        stage |= {"rules": {"start": blocks[id]["start"]}, **yards}
    off = {f"perks.{name}.enabled": False for name in ("offense_yards", "defense_yards")}
    content = Content.of_course(load_rules(STAGE_RULES, overrides=off), course)
    for name in PART_FILES:
        document = read_document(BUILT_IN / f"{name}.yaml", f"{name}.yaml")
        content = content.with_file(document, trusted=True)
    return content


def stored_content(values: Mapping[str, Any]) -> Content:
    """As `Content.from_values`, but at once if they are the built-in content's."""
    built_in = built_in_content()
    same = json.dumps(values) == json.dumps(built_in.to_values())
    return built_in if same else Content.from_values(values)


def with_users_file(content: Content, path: Path) -> Content:
    """Raises InputError, with the file and the line, if the file cannot be used."""
    return content.with_file(read_written(path, TypedFile))


def load_content(before: Path | None = None) -> Content:
    """The built-in content and the user's files, or those that are read `before` one of them.

    A file with a fault is left out, and is one of the content's `problems`.
    """
    content = built_in_content()
    for path in rule_files(user_folder()):
        if before and real_path(path) == real_path(before):
            break
        try:
            if not path.is_file():
                raise InputError(f"{path}: this is not a file.")
            content = with_users_file(content, path)
        except (InputError, OSError) as error:
            content = replace(content, problems=(*content.problems, str(error)))
    return content
