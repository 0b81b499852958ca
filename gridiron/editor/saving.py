"""Writing rules as a small file in the user's folder, which extends the one they came from."""

import re
from contextlib import suppress
from pathlib import Path
from typing import Any

import yaml

from gridiron.errors import InputError
from gridiron.rules import RuleSet, check_rules, files_behind, load_rules
from gridiron.rules.layers import layered
from gridiron.rules.loading import read_rule_file
from gridiron.rules.sources import BUILT_IN, rule_files, user_folder
from gridiron.storage.drafts import replacing
from gridiron.storage.seals import sealed_yaml
from gridiron.storage.yaml.document import Document
from gridiron.storage.yaml.reading import FORMAT
from gridiron.story.terms import title_of

HEADER = "# Made in the rule lab, which rewrites this file whenever it is saved there.\n"
LONGEST_NAME = 30
NAME = re.compile(rf"[^\W_][\w -]{{0,{LONGEST_NAME - 1}}}")
# Windows keeps these for devices, with any suffix.
RESERVED = re.compile(r"con|prn|aux|nul|(com|lpt)\w")
WIDTH = 94


def destination(name: str, base: Path) -> Path:
    """The file that a typed name means, which may exist. An `InputError` says why it cannot be."""
    if not NAME.fullmatch(name):
        raise InputError(
            f"Use 1 to {LONGEST_NAME} letters, digits, spaces and dashes, "
            "starting with a letter or a digit."
        )
    stem = "_".join(name.lower().split())
    if RESERVED.fullmatch(stem) or stem in (path.stem for path in rule_files(BUILT_IN)):
        raise InputError(f"The name {title_of(stem)} is reserved. Choose another.")
    taken = (path for path in rule_files(user_folder()) if path.stem.lower() == stem)
    path = next(taken, user_folder() / f"{stem}.yaml")
    needed = path.exists() and any(map(path.samefile, files_behind(base)))
    if needed and not (path.samefile(base) and _is_the_labs(path)):
        raise InputError(f"These rules are built on {path.name}. Choose another name.")
    return path


def save(
    rules: RuleSet, base: Path, name: str, replace: bool = False, description: str = ""
) -> RuleSet:
    """Write the changes in the block of the rules' difficulty, and return them as read back."""
    path = user_folder()
    try:
        path = destination(name, base)
        if path.exists() and not replace:
            raise InputError(f"{path} exists already.")
        text = _text(rules, base, path, description)
        path.parent.mkdir(parents=True, exist_ok=True)
        _prove(text, rules, path)
        with replacing(path) as stream:
            stream.write(text)
    except OSError as error:
        raise InputError(f"{path}: cannot be written: {error.strerror}.") from None
    return load_rules(path, rules.difficulty)


def _is_the_labs(path: Path) -> bool:
    return path.read_text(encoding="utf-8", errors="replace").startswith(HEADER)


def _text(rules: RuleSet, base: Path, path: Path, description: str) -> str:
    level = rules.difficulty
    block = rules.layer_over(load_rules(base, level))
    if path.exists() and path.samefile(base):
        heading = dict(read_rule_file(path).data)
        blocks = heading.pop("difficulties", None) or {}
        block = layered(Document("", blocks.get(level) or {}), Document("", block)).data
    else:
        heading, blocks = _heading(base, level), {}
    if description:
        heading["description"] = description
    options: dict[str, Any] = {"sort_keys": False, "allow_unicode": True, "width": WIDTH}
    body = {"difficulties": blocks | {level: block}}
    top: str = yaml.safe_dump(heading, **options)
    rest: str = yaml.safe_dump(body, default_flow_style=None, **options)
    return sealed_yaml(HEADER + top + rest)


def _heading(base: Path, level: str) -> dict[str, Any]:
    near = base.name if base.parent == user_folder() else base.resolve().as_posix()
    return {
        "format": FORMAT,
        "extends": base.stem if base.parent == BUILT_IN else near,
        "description": f"{title_of(base.stem)}, with {title_of(level)} changed in the rule lab",
    }


def _prove(text: str, rules: RuleSet, path: Path) -> None:
    """Load a hidden copy, so that a file which would not play as shown replaces nothing."""
    trial = path.with_name(f".{path.name}")
    try:
        trial.write_text(text, encoding="utf-8")
        check_rules(trial)
        if load_rules(trial, rules.difficulty).engine != rules.engine:
            raise InputError("The file that these rules started from has changed since.")
    finally:
        with suppress(OSError):
            trial.unlink()
