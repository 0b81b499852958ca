"""What each deck prints on a plain card."""

from dataclasses import dataclass

import pygame
from pygame import Surface

from gridiron.cards.faces import Suit, is_red, rank_of, suit_of
from gridiron.cards.names import RANK_NAMES
from gridiron.ui.art import icons
from gridiron.ui.kit import theme
from gridiron.ui.kit.paint import disc, letter, plate, stamp
from gridiron.ui.kit.theme import Colour, mix

JACK, QUEEN = 11, 12
_CORNERS = ((-1, -1), (1, -1), (-1, 1), (1, 1))
_SIX = (*_CORNERS, (-1, 0), (1, 0))
_EIGHT = (*_CORNERS, *((x, y / 3) for x, y in _CORNERS))
# Where the pips of each rank from two go, from -1 to 1 across and down.
PIPS = (
    ((0, -1), (0, 1)),
    ((0, -1), (0, 0), (0, 1)),
    _CORNERS,
    (*_CORNERS, (0, 0)),
    _SIX,
    (*_SIX, (0, -0.5)),
    (*_SIX, (0, -0.5), (0, 0.5)),
    (*_EIGHT, (0, 0)),
    (*_EIGHT, (0, -2 / 3), (0, 2 / 3)),
)


@dataclass(frozen=True, slots=True)
class Stock:
    """What one kind of card is printed on, and with."""

    top: Colour
    bottom: Colour
    border: Colour
    ink: Colour


def share(surface: Surface, part: float) -> int:
    """A part of a card's width, in pixels."""
    return max(1, round(surface.width * part))


def _rank(surface: Surface, card: int, size: float, ink: Colour, x: float, y: float) -> None:
    w, h = surface.size
    letter(surface, RANK_NAMES[rank_of(card) - 1], theme.CONDENSED, w * size, ink, (w * x, h * y))


def _suit(surface: Surface, card: int, size: float, ink: Colour, x: float, y: float) -> None:
    pip = icons.suit(Suit(suit_of(card)), share(surface, size), ink)
    stamp(surface, pip, (surface.width * x, surface.height * y))


def broadcast(surface: Surface, card: int, stock: Stock) -> None:
    w, h = surface.size
    _rank(surface, card, 0.78, stock.ink, 0.5, 0.295)
    _suit(surface, card, 0.4, stock.ink, 0.5, 0.76)
    stripe = plate((share(surface, 0.17), share(surface, 0.022)), stock.ink, stock.ink, 0)
    for x in (0.145, 0.855):
        for y in (-0.025, 0.025):
            stamp(surface, stripe, (w * x, h * 0.76 + w * y))


def giant(surface: Surface, card: int, stock: Stock) -> None:
    _rank(surface, card, 1.08 if rank_of(card) == 10 else 1.24, stock.ink, 0.5, 0.4)
    _suit(surface, card, 0.22, stock.ink, 0.2, 0.86)


def shapes(surface: Surface, card: int, stock: Stock) -> None:
    """Red is round and black is square, and each says which it is."""
    w, h = surface.size
    side = share(surface, 0.82)
    square = plate((side, side), theme.BLACK, theme.BLACK, 0, stock.ink, share(surface, 0.035))
    badge = disc(side, stock.ink) if is_red(card) else square
    stamp(surface, badge, (w / 2, h * 0.37))
    _rank(surface, card, 0.68, theme.WHITE, 0.5, 0.37)
    _suit(surface, card, 0.24, stock.ink, 0.22, 0.81)
    group = "RED" if is_red(card) else "BLACK"
    letter(surface, group, theme.CONDENSED, w * 0.22, stock.ink, (w * 0.64, h * 0.81))


def jerseys(surface: Surface, card: int, stock: Stock) -> None:
    w, h = surface.size
    shirt = theme.WHITE if is_red(card) else theme.BLACK
    stamp(surface, icons.jersey(share(surface, 0.92), shirt, stock.ink), (w / 2, h * 0.39))
    _rank(surface, card, 0.6, stock.ink, 0.5, 0.43)
    _suit(surface, card, 0.24, stock.ink, 0.5, 0.83)


def traditional(surface: Surface, card: int, stock: Stock) -> None:
    w, h = surface.size
    rank = rank_of(card)
    _rank(surface, card, 0.48, stock.ink, 0.28 if rank == 10 else 0.22, 0.18)
    _suit(surface, card, 0.28, stock.ink, 0.77, 0.18)
    if rank >= JACK:
        _court(surface, card, stock)
    elif rank == 1:
        _suit(surface, card, 0.6, stock.ink, 0.5, 0.63)
    else:
        upright = icons.suit(Suit(suit_of(card)), share(surface, 0.19), stock.ink)
        inverted = pygame.transform.flip(upright, False, True)
        for x, y in PIPS[rank - 2]:
            place = w * (0.5 + 0.23 * x), h * (0.635 + 0.215 * y)
            stamp(surface, inverted if y > 0 else upright, place)


def _court(surface: Surface, card: int, stock: Stock) -> None:
    w, h = surface.size
    size, gilt = (share(surface, 0.78), max(1, round(h * 0.56))), (246, 204, 96)
    shade = mix(stock.ink, theme.BLACK, 0.3)
    frame = plate(size, stock.ink, shade, share(surface, 0.04), gilt, share(surface, 0.02))
    stamp(surface, frame, (w / 2, h * 0.645))
    rank, side = rank_of(card), share(surface, 0.56)
    points = 5 if rank == QUEEN else 3
    emblem = icons.helmet(side, gilt) if rank == JACK else icons.crown(side, gilt, points)
    stamp(surface, emblem, (w / 2, h * 0.645))
