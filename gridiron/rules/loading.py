"""Reading a rule file and those that it extends, and resolving them at a difficulty."""

import itertools
import re
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from pydantic import Field

from gridiron.errors import InputError, prefixed
from gridiron.rules.additions import completed
from gridiron.rules.fields import one_line
from gridiron.rules.keys import Overrides, applied, changes
from gridiron.rules.layers import check_layer, layered
from gridiron.rules.ruleset import VETERAN, RuleSet
from gridiron.rules.schema import RulesSchema
from gridiron.rules.sources import BUILT_IN, folder_of, locate, named_files, rule_files, user_folder
from gridiron.storage.spelling import spelt
from gridiron.storage.yaml.document import Document, KeyPath, nearest, printable, suggestion
from gridiron.storage.yaml.reading import (
    FORMAT,
    check_format,
    read_document,
    read_written,
    validated,
)
from gridiron.storage.yaml.sections import Section, about, within

MAX_EXTENDS = 32
MAX_DIFFICULTIES = 32
MAX_DESCRIPTION = 1000
LONGEST_DIFFICULTY = 40
DIFFICULTY_NAME = re.compile(rf"\w([\w -]{{0,{LONGEST_DIFFICULTY - 2}}}\w)?")


class Heading(Section):
    """The keys of a rule file that are not settings."""

    format: int = within(1, FORMAT, "The version of the file format.", default=FORMAT)
    description: str | None = about(
        "One line that is shown in lists.", default=None, max_length=MAX_DESCRIPTION
    )
    extends: str | None = about(
        "The rule set to start from: its name, or a path from this file.", default=None
    )
    difficulties: dict[str, dict[str, Any] | None] | None = Field(
        default=None, max_length=MAX_DIFFICULTIES
    )


class RuleFileSchema(Heading, RulesSchema):
    """Every key that a rule file may hold. It guides the reading, and the checks come in parts."""

    difficulties: dict[str, RulesSchema] | None = about(  # type: ignore[assignment]
        "A block of settings for each difficulty.", default=None
    )


@dataclass(frozen=True)
class RuleFile:
    path: Path
    document: Document
    heading: Heading
    top: Document
    blocks: dict[str, Document]


@dataclass(frozen=True)
class Listing:
    """A rule set that has a name. If it has a `problem`, it cannot be played."""

    name: str
    description: str
    difficulties: tuple[str, ...]
    path: Path
    built_in: bool
    problem: str | None = None


def load_rules(
    source: str | Path = "classic", difficulty: str = VETERAN, overrides: Overrides = ()
) -> RuleSet:
    """Load a rule set by name or path. `overrides` maps keys to values, or lists `KEY=VALUE`."""
    return _resolved(_lineage(locate(source)), difficulty, overrides)


def load_top_level(source: str | Path) -> RuleSet:
    """A rule set with no difficulty's block, which is what a new difficulty is laid over."""
    lineage = _lineage(locate(source))
    bare = _resolved([replace(file, blocks={}) for file in lineage], VETERAN)
    return replace(bare, difficulties=_difficulties(lineage))


def check_rules(source: str | Path) -> RuleSet:
    """Load a rule set at every difficulty, and return it at veteran."""
    lineage = _lineage(locate(source))
    rules = _resolved(lineage, VETERAN)
    for difficulty in rules.difficulties:
        try:
            _resolved(lineage, difficulty)
        except InputError as error:
            raise InputError(f"{error} (At difficulty {difficulty}.)") from None
    return rules


def load_layers(source: str | Path) -> list[tuple[RuleFile, dict[str, RuleSet]]]:
    """Each file behind a rule set, oldest first, with its rules at each difficulty that loads."""
    lineage, layers = _lineage(locate(source)), []
    for count, file in enumerate(lineage, 1):
        levels = {}
        for difficulty in _difficulties(lineage[:count]):
            with suppress(InputError):
                levels[difficulty] = _resolved(lineage[:count], difficulty)
        layers.append((file, levels))
    return layers


def files_behind(source: str | Path) -> list[Path]:
    """A rule set's file and every file that it extends, which no output may overwrite."""
    return [file.path for file in _lineage(locate(source))]


def list_rules() -> list[Listing]:
    """The built-in rule sets, then the user's."""
    named = named_files()
    paths = rule_files(BUILT_IN) + rule_files(user_folder())
    return [_listing(path, named[path.stem]) for path in paths]


def _listing(path: Path, owner_of_name: Path) -> Listing:
    built_in = path.parent == BUILT_IN
    try:
        if path != owner_of_name:
            raise InputError(f"{path}: another rule set is named {path.stem}. Rename this file.")
        if not path.is_file():
            raise InputError(f"{path}: this is not a file.")
        rules = check_rules(path)
    except (InputError, OSError) as error:
        return Listing(path.stem, "", (), path, built_in, str(error))
    return Listing(path.stem, rules.description, rules.difficulties, path, built_in)


def read_rule_file(path: Path) -> Document:
    if path.parent == BUILT_IN:
        return read_document(path, path.name)
    return read_written(path, RuleFileSchema)


def _read(path: Path) -> RuleFile:
    document = read_rule_file(path)
    check_format(document, FORMAT)
    top = _part(document, (), document.data)
    _check_heading_spelling(document)
    written = {key: top.data.pop(key) for key in Heading.model_fields if key in top.data}
    heading = validated(Heading, Document(document.name, written, document.places))
    check_layer(top)
    blocks = {}
    for name, settings in (heading.difficulties or {}).items():
        under = ("difficulties", name)
        if not DIFFICULTY_NAME.fullmatch(name):
            raise document.error(under, "is not a usable name. Use up to 40 letters and digits.")
        blocks[name] = _part(document, under, settings or {})
        check_layer(blocks[name], under)
    return RuleFile(path, document, heading, top, blocks)


def _check_heading_spelling(document: Document) -> None:
    """The settings' schema would never suggest `extends` or `difficulties`."""
    known = [*Heading.model_fields, *RulesSchema.model_fields]
    for key in itertools.islice(document.data, len(known)):
        if key not in known and (meant := nearest(key, known)) in Heading.model_fields:
            raise document.error((key,), f"is not a setting. Did you mean {meant}?")


def _part(document: Document, under: KeyPath, settings: dict[str, Any]) -> Document:
    depth = len(under)
    places = {path[depth:]: at for path, at in document.places.items() if path[:depth] == under}
    return Document(document.name, dict(settings), places)


def _lineage(path: Path) -> list[RuleFile]:
    """A file and all that it extends, the oldest first."""
    lineage = [_read(path)]
    while (extends := lineage[0].heading.extends) is not None:
        child = lineage[0]
        place = child.document.place("extends")
        with prefixed(f"{place}: extends: "):
            path = locate(extends, beside=folder_of(child.path))
        if any(path.resolve() == each.path.resolve() for each in lineage):
            circle = " extends ".join([*(each.path.name for each in reversed(lineage)), path.name])
            raise InputError(f"{place}: extends goes in a circle: {circle}.")
        if len(lineage) > MAX_EXTENDS:
            raise InputError(f"{place}: extends goes through more than {MAX_EXTENDS} files.")
        lineage.insert(0, _read(path))
    lineage[0] = replace(lineage[0], top=completed(lineage[0].top))
    _check_complete(lineage[0])
    return _with_names_agreed(lineage)


def _with_names_agreed(lineage: list[RuleFile]) -> list[RuleFile]:
    """A block for `Rookie` is for the `rookie` that the file inherits."""
    known, agreed = {VETERAN}, []
    for file in lineage:
        blocks = {spelt(name, known): block for name, block in file.blocks.items()}
        known |= blocks.keys()
        if len(known - {VETERAN}) > MAX_DIFFICULTIES:
            problem = f"come to more than {MAX_DIFFICULTIES}, with those inherited."
            raise file.document.error(("difficulties",), problem)
        agreed.append(replace(file, blocks=blocks))
    return agreed


def _check_complete(root: RuleFile) -> None:
    missing = [key for key in RulesSchema.model_fields if key not in root.top.data]
    if missing:
        raise InputError(
            f"{root.document.name}:1: the file extends nothing, so it must hold every setting, "
            f"but it has no {', '.join(missing)}. Add `extends: classic` to change only some."
        )
    try:
        validated(RulesSchema, root.top)
    except InputError as error:
        if " is missing." not in str(error):
            raise
        raise InputError(f"{error}\nAdd `extends: classic` to take the rest from there.") from None


def _difficulties(lineage: list[RuleFile]) -> tuple[str, ...]:
    """A new difficulty goes before the next known one that its file names, or else last."""
    order = [VETERAN]
    for file in lineage:
        if file.blocks.keys() >= set(order):
            order = list(file.blocks)
        position = len(order)
        for name in reversed(file.blocks):
            if name in order:
                position = order.index(name)
            else:
                order.insert(position, name)
    return tuple(order)


def _resolved(lineage: list[RuleFile], difficulty: str, overrides: Overrides = ()) -> RuleSet:
    name = lineage[-1].path.stem
    difficulties = _difficulties(lineage)
    difficulty = spelt(difficulty, difficulties)
    if difficulty not in difficulties:
        advice = suggestion(difficulty, difficulties)
        raise InputError(f'{name} has no difficulty named "{printable(difficulty)}". {advice}')
    settings = built_in = Document(name, {})
    for file in lineage:
        settings = layered(settings, file.top)
        if difficulty in file.blocks:
            settings = layered(settings, file.blocks[difficulty])
        if file.path.parent == BUILT_IN:
            built_in = settings
    for change in changes(overrides):
        settings = applied(settings, change)
    description = one_line(lineage[-1].heading.description or "")
    return RuleSet.resolve(name, difficulty, description, difficulties, settings, built_in)
