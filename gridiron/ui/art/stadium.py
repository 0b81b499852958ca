"""The background: a floodlit stadium at night, seen from the turf."""

import math
import random

import pygame
from pygame import Surface

from gridiron.ui.kit import theme
from gridiron.ui.kit.cache import cached
from gridiron.ui.kit.paint import Size, disc, gradient, stamp
from gridiron.ui.kit.theme import Colour, mix

HORIZON = 0.57
ROOF = 0.33
TOWERS = (0.06, 0.19, 0.81, 0.94)
SHIRTS = ((60, 110, 200), (200, 210, 230), (214, 96, 50), (40, 56, 96), (28, 38, 70))
LAMPLIGHT = (150, 180, 235)
CROWD_ROWS = 26


@cached(2)
def stadium(size: Size, dimmed: bool = False) -> Surface:
    """`dimmed` sets it back, behind a screen that has much to read."""
    surface = _bowl(size).copy()
    if dimmed:
        surface.blit(gradient(size, (*theme.NIGHT, 170), (*theme.NIGHT, 95)))
    else:
        for across in TOWERS:
            _tower(surface, across)
    return surface


@cached(1)
def _bowl(size: Size) -> Surface:
    surface = Surface(size)
    surface.blit(gradient((size[0], math.ceil(size[1] * HORIZON)), (3, 6, 18), (26, 48, 98)))
    _stands(surface)
    _turf(surface)
    return surface


def _tier(across: float, up: float) -> float:
    """The height of a row of seats, from 0 at the turf to 1 at the roof. The bowl curves up."""
    return HORIZON - up * (HORIZON - ROOF + 0.42 * (across - 0.5) ** 2)


def _stands(surface: Surface) -> None:
    w, h = surface.size

    def row(up: float) -> list[tuple[float, float]]:
        return [(w * at / 60, h * _tier(at / 60, up)) for at in range(61)]

    pygame.draw.polygon(surface, (9, 15, 34), [*row(1), (w, h), (0, h)])
    dice = random.Random(1)
    head = max(2, round(h / 210))
    heads = [disc(head, mix(shirt, theme.NIGHT, dim)) for shirt in SHIRTS for dim in (0.4, 0.7)]
    seats = 190
    for level in range(3, CROWD_ROWS):
        if level not in (13, 14):
            places = [(seat + dice.random()) / seats for seat in range(seats) if seat % 19]
            surface.fblits(
                (
                    dice.choice(heads),
                    (w * x, h * _tier(x, (level + dice.random() / 2) / CROWD_ROWS)),
                )
                for x in places
            )
    for up, colour in ((1, (84, 112, 170)), (0.5, (52, 104, 190))):
        pygame.draw.aalines(surface, colour, False, row(up))
        pygame.draw.aalines(surface, colour, False, [(x, y + 1) for x, y in row(up)])


def _turf(surface: Surface) -> None:
    w, h = surface.size
    top = round(h * HORIZON)
    turf = Surface((w, h - top))
    turf.fill((30, 116, 62))

    def yard_line(at: int) -> list[tuple[float, float]]:
        return [(w / 2 + (at - 0.5) * h * 0.13, 0), (w / 2 + (at - 0.5) * h * 0.62, turf.height)]

    reach = math.ceil(w / h / 0.26) + 1
    for at in range(-reach, reach + 1):
        if at % 2:
            pygame.draw.polygon(turf, (25, 102, 54), yard_line(at) + yard_line(at + 1)[::-1])
    for at in range(-reach, reach + 1):
        far, near = yard_line(at)
        pygame.draw.aaline(turf, (96, 164, 118), far, near, max(1, h // 400))
    turf.blit(gradient(turf.size, (*theme.NIGHT, 30), (*theme.NIGHT, 200)))
    surface.blit(turf, (0, top))
    surface.fill((120, 160, 150), (0, top, w, max(1, h // 400)))


@cached(2)
def _glow(diameter: int, colour: Colour) -> Surface:
    small = Surface((49, 49))
    for x in range(49):
        for y in range(49):
            strength = max(0, 1 - math.hypot(x - 24, y - 24) / 24) ** 2.6
            small.set_at((x, y), mix(theme.BLACK, colour, strength))
    return pygame.transform.smoothscale(small, (diameter, diameter))


def _tower(surface: Surface, across: float) -> None:
    w, h = surface.size
    x, roof = w * across, h * _tier(across, 1)
    y, step = roof - h * 0.13, h * 0.017
    surface.fill((14, 22, 44), (x - step / 4, y, step / 2, roof - y))
    surface.fill((14, 22, 44), (x - step * 3.2, y - step * 1.7, step * 6.4, step * 3.4))
    glow = _glow(round(h * 0.62), LAMPLIGHT)
    surface.blit(glow, glow.get_rect(center=(x, y)), special_flags=pygame.BLEND_RGB_ADD)
    for column in range(6):
        for row in (-1, 0, 1):
            lamp = disc(max(2, round(step * 0.76)), (255, 253, 240))
            stamp(surface, lamp, (x + (column - 2.5) * step, y + row * step))
