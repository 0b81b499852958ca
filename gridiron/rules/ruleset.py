"""A rule set at one difficulty, resolved and ready to play."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property, reduce
from typing import Any, Self

from gridiron.engine.rules import Rules
from gridiron.errors import InputError
from gridiron.rules.additions import completed
from gridiron.rules.agreement import check_agreement
from gridiron.rules.building import build_rules
from gridiron.rules.inherited_clock import following_clock
from gridiron.rules.keys import Overrides, applied, changes, found, plain
from gridiron.rules.layers import difference, layered
from gridiron.rules.schema import RulesSchema
from gridiron.storage.yaml.document import Document, KeyPath, dotted, printable
from gridiron.storage.yaml.reading import FORMAT, check_format, validated

VETERAN = "veteran"


@dataclass(frozen=True)
class RuleSet:
    """Treat `values` and `engine` as read-only, and make variants with `changed`."""

    name: str
    difficulty: str
    description: str
    difficulties: tuple[str, ...]
    engine: Rules = field(repr=False)
    # The settings as they are played, as they were written, and as a built-in rule set left them.
    _settings: Document = field(repr=False, compare=False)
    _written: Document = field(repr=False, compare=False)
    _built_in: Document = field(repr=False, compare=False)

    @classmethod
    def resolve(
        cls,
        name: str,
        difficulty: str,
        description: str,
        difficulties: tuple[str, ...],
        written: Document,
        built_in: Document,
    ) -> Self:
        """Check the `written` settings, which were laid over `built_in`, and build the engine's."""
        checked = validated(RulesSchema, written)
        settings = following_clock(written, built_in)
        checked = checked if settings is written else validated(RulesSchema, settings)
        check_agreement(checked, settings)
        engine = build_rules(checked)
        return cls(name, difficulty, description, difficulties, engine, settings, written, built_in)

    @classmethod
    def from_values(cls, name: str, difficulty: str, values: Mapping[str, Any]) -> Self:
        """Rebuild a rule set from its `values`, as a saved game holds them."""
        source = f"the rules of {printable(name)}"
        if not isinstance(values, Mapping):
            raise InputError(f"{source} must be a mapping of settings.")
        settings = completed(Document(source, dict(values)))
        check_format(settings, FORMAT)
        settings.data.pop("format", None)
        difficulties = tuple(dict.fromkeys([VETERAN, difficulty]))
        return cls.resolve(name, difficulty, "", difficulties, settings, Document(source, {}))

    @cached_property
    def values(self) -> dict[str, Any]:
        """Every setting as plain data, which is itself a complete rule file."""
        return {"format": FORMAT, **plain(self._settings.data)}

    @cached_property
    def settings(self) -> RulesSchema:
        """The same settings as checked objects, with every default filled in."""
        return validated(RulesSchema, self._settings)

    @cached_property
    def origins(self) -> dict[str, str]:
        """Where each value came from, by dotted key. A list counts as one value."""
        settings = self._settings
        return {dotted(path): str(settings.place(*path)) for path in leaves(settings.data, ())}

    def place(self, key: str) -> str:
        """Where a setting was written, or else the nearest section above it."""
        return str(self._settings.place(*key.split(".")))

    def changed(self, overrides: Overrides) -> Self:
        """These rules with some settings changed. No file is read."""
        written = self._written
        for change in changes(overrides):
            written = applied(written, change)
        return self._rewritten(written)

    def with_layers(self, *layers: Document) -> Self:
        """These rules under parts of another file, whose errors name their lines in that file."""
        return self._rewritten(reduce(layered, layers, self._written))

    def _rewritten(self, written: Document) -> Self:
        heading = self.name, self.difficulty, self.description, self.difficulties
        return self.resolve(*heading, written, self._built_in)

    def layer_over(self, below: "RuleSet") -> dict[str, Any]:
        """What a file that extends `below` must hold to give these rules."""
        layer = Document(self.name, difference(below.values, self.values))
        # A changed clock would move inherited settings that these rules have kept as they were.
        moved = following_clock(layered(below._written, layer), below._built_in)
        return layered(layer, Document(self.name, difference(moved.data, self._settings.data))).data

    def expand(self, key: str) -> list[str]:
        """The dotted keys that a key with wildcards names."""
        return [dotted(path) for path in found(self._settings.data, key)]

    def value(self, key: str) -> Any:
        """The value of one setting or section. One that is left out has its default."""
        values = list(found(self._settings.data, key).values())
        if len(values) > 1:
            raise InputError(f"{printable(key)} names {len(values)} settings, not one.")
        return plain(values[0])


def leaves(value: Any, path: KeyPath) -> Iterator[KeyPath]:
    if isinstance(value, dict) and value:
        for key, item in value.items():
            yield from leaves(item, (*path, key))
    else:
        yield path


def yards_in(rules: RuleSet, key: str) -> list[int]:
    """A table's entry at every number of matches, as the engine plays it."""
    *section, name = key.split(".")
    if section[0] == "kicks":
        return list(getattr(rules.engine.kicks.cards, name).yards)
    call = next(call for call in rules.engine.playbook.calls if call.name == name)
    return list(getattr(call, section[-1]).yards)
