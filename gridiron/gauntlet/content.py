"""All that a run can meet: its stages, rewards, bosses, starting teams and ranks."""

import hashlib
import json
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Self

from gridiron.errors import InputError
from gridiron.gauntlet.checks import check_parts
from gridiron.gauntlet.lineup import NAME, rules_alone
from gridiron.gauntlet.parts import Boss, Build, Part, Rank, Reward, Stage, StartingTeam, section
from gridiron.gauntlet.schema import (
    FORMAT,
    MOST_PARTS,
    CourseSchema,
    FileSchema,
    PartSchema,
    StoredSchema,
)
from gridiron.rules import RuleSet
from gridiron.rules.fields import one_line
from gridiron.rules.keys import plain
from gridiron.storage.yaml.document import Document
from gridiron.storage.yaml.reading import check_format, validated

SECTIONS = ("builds", "rewards", "bosses", "teams", "ranks")
STORED = "the run's content"


@dataclass(frozen=True, eq=False)
class Content:
    """The dictionaries are by id, in the order of the files. Treat them as read-only."""

    base: RuleSet
    stages: tuple[Stage, ...]
    # How many rewards of each kind a team may hold.
    places: dict[str, int]
    offer_size: int
    rest_points: int
    builds: dict[str, Build] = field(default_factory=dict)
    rewards: dict[str, Reward] = field(default_factory=dict)
    bosses: dict[str, Boss] = field(default_factory=dict)
    teams: dict[str, StartingTeam] = field(default_factory=dict)
    ranks: dict[str, Rank] = field(default_factory=dict)
    # A message for each of the user's files that was left out.
    problems: tuple[str, ...] = ()

    @classmethod
    def of_course(cls, base: RuleSet, document: Document) -> Self:
        """Stages with nothing else yet."""
        course = validated(CourseSchema, document)
        stages = [
            Stage(
                id=id,
                name=one_line(stage.name),
                text=one_line(stage.text),
                source=section(document, "stages", id),
                boss=stage.boss,
                offense_yards=stage.offense_yards,
                defense_yards=stage.defense_yards,
            )
            for id, stage in course.stages.items()
        ]
        return cls(base, tuple(stages), dict(course.places), course.offer, course.rest_points)

    def with_file(self, document: Document, trusted: bool = False) -> Self:
        """This and a file's parts. Unless they are `trusted`, each is tried in the rules."""
        check_format(document, FORMAT)
        added = _parts_in(document, validated(FileSchema, document))
        for key, parts in added.items():
            known = getattr(self, key)
            for id in (id for id in parts if id in known):
                raise document.error((key, id), "is already taken. Choose another id.")
            if len(known) + len(parts) > MOST_PARTS:
                raise document.error((key,), f"come to more than {MOST_PARTS}, with other files.")
        merged: dict[str, Any] = {key: getattr(self, key) | added[key] for key in SECTIONS}
        content = replace(self, **merged)
        if not trusted:
            check_parts(document, added, self.base, content.builds, self.parts)
        return content

    @property
    def parts(self) -> list[Part]:
        return [part for key in SECTIONS[1:] for part in getattr(self, key).values()]

    def star_of(self, perk: str) -> Reward | None:
        """The star who has the perk of this name."""
        stars = (reward for reward in self.rewards.values() if reward.kind == "star")
        return next((star for star in stars if perk in star.perks), None)

    @cached_property
    def fingerprint(self) -> str:
        return hashlib.sha256(json.dumps(self.to_values()).encode()).hexdigest()[:16]

    def to_values(self) -> dict[str, Any]:
        """Plain data that holds everything, the rules of `arena` included. Its order matters."""
        course = {
            "places": self.places,
            "offer": self.offer_size,
            "rest_points": self.rest_points,
            "stages": {stage.id: stage.source.data for stage in self.stages},
        }
        parts = {
            key: {id: part.source.data for id, part in getattr(self, key).items()}
            for key in SECTIONS[1:]
        }
        builds = {id: {"name": build.name, "text": build.text} for id, build in self.builds.items()}
        parts = {"builds": builds, **parts}
        return dict(plain({"base": self.base.values, "course": course, "parts": parts}))

    @classmethod
    def from_values(cls, values: Mapping[str, Any]) -> Self:
        """What `to_values` stored, whatever the files now hold. Raises InputError if damaged."""
        if not isinstance(values, Mapping):
            raise InputError(f"{STORED} must be a mapping.")
        stored = validated(StoredSchema, Document(STORED, dict(values)))
        base = RuleSet.from_values(NAME, "veteran", stored.base)
        content = cls.of_course(base, Document(STORED, stored.course))
        content = content.with_file(Document(STORED, stored.parts))
        for stage in content.stages:
            rules_alone(base, stage)
        if not (content.teams and content.ranks and content.bosses):
            raise InputError(f"{STORED} needs a starting team, a rank and a boss.")
        return content


def _parts_in(document: Document, file: FileSchema) -> dict[str, dict[str, Any]]:
    def common(key: str, id: str, written: PartSchema) -> dict[str, Any]:
        words = {"id": id, "name": one_line(written.name), "text": one_line(written.text)}
        source = section(document, key, id)
        return words | {"source": source, "perks": written.perks, "deck": written.deck}

    return {
        "builds": {
            id: Build(id, one_line(it.name), one_line(it.text)) for id, it in file.builds.items()
        },
        "rewards": {
            id: Reward(
                **common("rewards", id, it),
                kind=it.kind,
                build=it.build or "",
                position=it.position or "",
                number=it.number or 0,
                play=it.play,
            )
            for id, it in file.rewards.items()
        },
        "bosses": {id: Boss(**common("bosses", id, it)) for id, it in file.bosses.items()},
        "teams": {
            id: StartingTeam(**common("teams", id, it), team=it.team, build=it.build or "")
            for id, it in file.teams.items()
        },
        "ranks": {
            id: Rank(**common("ranks", id, it), rematches=it.rematches)
            for id, it in file.ranks.items()
        },
    }
