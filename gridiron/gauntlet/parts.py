"""What a run is made of. Each part is compared by identity, so it can key a cache."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from gridiron.gauntlet.schema import DeckChangeSchema, PlaySchema
from gridiron.rules.schema_perks import PerkSchema
from gridiron.storage.yaml.document import Document


@dataclass(frozen=True)
class Build:
    id: str
    name: str
    text: str


@dataclass(frozen=True, eq=False, kw_only=True)
class Part:
    """Anything that changes a stage's rules. `source` is its entry in a file."""

    id: str
    name: str
    text: str
    source: Document = field(repr=False)
    perks: dict[str, PerkSchema] = field(default_factory=dict, repr=False)
    deck: DeckChangeSchema | None = field(default=None, repr=False)

    @property
    def perk_settings(self) -> dict[str, Any]:
        """Its perks as plain values, as they go under `perks` in a rule file."""
        return dict(self.source.data.get("perks", {}))

    @cached_property
    def changes_matching(self) -> bool:
        return any(perk.then.match for perk in self.perks.values())


@dataclass(frozen=True, eq=False, kw_only=True)
class Reward(Part):
    """A star's `name` is the person's, and its id is the nickname. A play's id names its call."""

    kind: str
    build: str = ""
    position: str = ""
    number: int = 0
    play: PlaySchema | None = field(default=None, repr=False)


@dataclass(frozen=True, eq=False, kw_only=True)
class Boss(Part):
    pass


@dataclass(frozen=True, eq=False, kw_only=True)
class StartingTeam(Part):
    # The id of a built-in team.
    team: str
    build: str = ""


@dataclass(frozen=True, eq=False, kw_only=True)
class Rank(Part):
    rematches: int


@dataclass(frozen=True, eq=False, kw_only=True)
class Stage(Part):
    boss: bool
    # How weak its opponent is, as yards in the player's favour on every play.
    offense_yards: int
    defense_yards: int


def section(document: Document, *under: str) -> Document:
    """One mapping inside a document, whose keys keep their lines."""
    data, depth = document.data, len(under)
    for key in under:
        data = data.get(key, {})
    places = {path[depth:]: at for path, at in document.places.items() if path[:depth] == under}
    return Document(document.name, data, places)
