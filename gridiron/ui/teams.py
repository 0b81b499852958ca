"""The names, colours and players of the teams on screen."""

from dataclasses import dataclass, field
from typing import Any

import pygame
import yaml

from gridiron.data import DATA
from gridiron.story.cast import Roster
from gridiron.ui.kit.theme import Colour


@dataclass(frozen=True, slots=True)
class Club:
    city: str
    name: str
    colour: Colour
    roster: Roster = field(default_factory=Roster)


Clubs = tuple[Club, Club]


def exhibition_clubs() -> Clubs:
    """The home and away teams."""
    listed = yaml.safe_load((DATA / "exhibition.yaml").read_text(encoding="utf-8"))
    home, away = (
        Club(
            club["city"],
            club["name"],
            tuple(pygame.Color(club["colour"]))[:3],
            _roster(club["roster"]),
        )
        for club in (listed["home"], listed["away"])
    )
    return home, away


def _roster(listed: dict[str, Any]) -> Roster:
    for role in ("runners", "receivers", "defenders"):
        listed[role] = tuple(listed[role])
    return Roster(**listed)
