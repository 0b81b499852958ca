"""The game's emblem: a fan of cards."""

import pygame
from pygame import Surface

from gridiron.cards.names import card_named
from gridiron.ui.art.cards import face
from gridiron.ui.kit import theme
from gridiron.ui.kit.cache import cached
from gridiron.ui.kit.paint import halo, stamp

# Each card and its place from the middle, from the back of the fan to the front.
FAN = (("7H", -2), ("8S", -1), ("KD", 2), ("QC", 1), ("wild", 0))
TURN = 9


@cached(2)
def fan(card_width: int) -> Surface:
    w, h = card_width, round(card_width * 1.38)
    surface = Surface((round(w * 5.2), round(h * 1.5)), pygame.SRCALPHA)
    for name, place in FAN:
        # The shadow gives the card a clear margin, so that its edges turn smoothly.
        card = halo((w + w // 5, h + w // 5), (*theme.BLACK, 190), max(1, w // 10)).copy()
        stamp(card, face(card_named(name), (w, h)), card.get_rect().center)
        centre = surface.width / 2 + place * w * 0.84, h * 0.62 + place**2 * w * 0.068
        stamp(surface, pygame.transform.rotozoom(card, -TURN * place, 1), centre)
    return surface
