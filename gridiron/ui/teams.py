"""The names and colours of the teams on screen."""

from dataclasses import dataclass

import pygame
import yaml

from gridiron.data import DATA
from gridiron.ui.kit.theme import Colour


@dataclass(frozen=True, slots=True)
class Club:
    city: str
    name: str
    colour: Colour


Clubs = tuple[Club, Club]


def exhibition_clubs() -> Clubs:
    """The home and away teams."""
    listed = yaml.safe_load((DATA / "exhibition.yaml").read_text(encoding="utf-8"))
    home, away = (
        Club(club["city"], club["name"], tuple(pygame.Color(club["colour"]))[:3])
        for club in (listed["home"], listed["away"])
    )
    return home, away
