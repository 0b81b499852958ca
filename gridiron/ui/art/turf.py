"""The field from above, end zones included."""

import pygame
from pygame import Surface

from gridiron.engine.state import END_ZONE, FIELD_LENGTH
from gridiron.ui.kit import text, theme
from gridiron.ui.kit.cache import cached
from gridiron.ui.kit.paint import Size, gradient, letter, round_corners, stamp
from gridiron.ui.kit.theme import mix
from gridiron.ui.teams import Club

YARDS = FIELD_LENGTH + 2 * END_ZONE
GRASS = ((40, 132, 68), (34, 118, 60))
CHALK = (226, 242, 230)
FADED_CHALK = mix(GRASS[0], CHALK, 0.45)


@cached(2)
def turf(size: Size, left: Club, right: Club) -> Surface:
    """Each club's name is in the end zone that it defends."""
    w, h = size
    surface = Surface(size, pygame.SRCALPHA)
    thin = max(1, round(h / 160))

    def x_of(yard: float) -> int:
        return round((yard + END_ZONE) * w / YARDS)

    for yard in range(0, FIELD_LENGTH, 5):
        surface.fill(GRASS[yard // 5 % 2], (x_of(yard), 0, w, h))
        surface.fill(FADED_CHALK, (x_of(yard) - thin // 2, 0, thin, h))
    for yard in range(1, FIELD_LENGTH):
        for y in (0, 0.35, 0.62, 0.97):
            surface.fill(FADED_CHALK, (x_of(yard) - thin // 2, h * y, thin, h * 0.03 + 1))
    for yard in range(10, FIELD_LENGTH, 10):
        number = str(min(yard, FIELD_LENGTH - yard))
        letter(surface, number, theme.CONDENSED, h * 0.135, CHALK, (x_of(yard), h * 0.85))
    _end_zone(surface.subsurface((0, 0, x_of(0), h)), left, 90)
    _end_zone(surface.subsurface((x_of(FIELD_LENGTH), 0, w - x_of(FIELD_LENGTH), h)), right, -90)
    for goal in (0, FIELD_LENGTH):
        surface.fill(CHALK, (x_of(goal) - thin, 0, 2 * thin, h))
    surface.blit(gradient(size, (255, 255, 230, 14), (0, 10, 20, 60)))
    return round_corners(surface, round(h * 0.04))


def _end_zone(zone: Surface, club: Club, turn: int) -> None:
    zone.fill(club.colour)
    name, size = text.fitted(
        club.name.upper(), theme.SLANTED, round(zone.width * 0.5), round(zone.height * 0.86)
    )
    lettering = text.rendered(name, theme.SLANTED, size, theme.WHITE)
    stamp(zone, pygame.transform.rotate(lettering, turn), zone.get_rect().center)
