"""What each deck prints on a plain card."""

from dataclasses import dataclass

from gridiron.cards.faces import Suit, is_red, rank_of, suit_of
from gridiron.cards.names import RANK_NAMES
from gridiron.ui.art import icons
from gridiron.ui.backend.picture import Picture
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


def share(picture: Picture, part: float) -> int:
    """A part of a card's width, in pixels."""
    return max(1, round(picture.width * part))


def _rank(picture: Picture, card: int, size: float, ink: Colour, x: float, y: float) -> None:
    w, h = picture.size
    letter(picture, RANK_NAMES[rank_of(card) - 1], theme.CONDENSED, w * size, ink, (w * x, h * y))


def _suit(picture: Picture, card: int, size: float, ink: Colour, x: float, y: float) -> None:
    pip = icons.suit(Suit(suit_of(card)), share(picture, size), ink)
    stamp(picture, pip, (picture.width * x, picture.height * y))


def broadcast(picture: Picture, card: int, stock: Stock) -> None:
    w, h = picture.size
    _rank(picture, card, 0.78, stock.ink, 0.5, 0.295)
    _suit(picture, card, 0.4, stock.ink, 0.5, 0.76)
    stripe = plate((share(picture, 0.17), share(picture, 0.022)), stock.ink, stock.ink, 0)
    for x in (0.145, 0.855):
        for y in (-0.025, 0.025):
            stamp(picture, stripe, (w * x, h * 0.76 + w * y))


def giant(picture: Picture, card: int, stock: Stock) -> None:
    _rank(picture, card, 1.08 if rank_of(card) == 10 else 1.24, stock.ink, 0.5, 0.4)
    _suit(picture, card, 0.22, stock.ink, 0.2, 0.86)


def shapes(picture: Picture, card: int, stock: Stock) -> None:
    """Red is round and black is square, and each says which it is."""
    w, h = picture.size
    side = share(picture, 0.82)
    square = plate((side, side), theme.BLACK, theme.BLACK, 0, stock.ink, share(picture, 0.035))
    badge = disc(side, stock.ink) if is_red(card) else square
    stamp(picture, badge, (w / 2, h * 0.37))
    _rank(picture, card, 0.68, theme.WHITE, 0.5, 0.37)
    _suit(picture, card, 0.24, stock.ink, 0.22, 0.81)
    group = "RED" if is_red(card) else "BLACK"
    letter(picture, group, theme.CONDENSED, w * 0.22, stock.ink, (w * 0.64, h * 0.81))


def jerseys(picture: Picture, card: int, stock: Stock) -> None:
    w, h = picture.size
    shirt = theme.WHITE if is_red(card) else theme.BLACK
    stamp(picture, icons.jersey(share(picture, 0.92), shirt, stock.ink), (w / 2, h * 0.39))
    _rank(picture, card, 0.6, stock.ink, 0.5, 0.43)
    _suit(picture, card, 0.24, stock.ink, 0.5, 0.83)


def traditional(picture: Picture, card: int, stock: Stock) -> None:
    w, h = picture.size
    rank = rank_of(card)
    _rank(picture, card, 0.48, stock.ink, 0.28 if rank == 10 else 0.22, 0.18)
    _suit(picture, card, 0.28, stock.ink, 0.77, 0.18)
    if rank >= JACK:
        _court(picture, card, stock)
    elif rank == 1:
        _suit(picture, card, 0.6, stock.ink, 0.5, 0.63)
    else:
        upright = icons.suit(Suit(suit_of(card)), share(picture, 0.19), stock.ink)
        inverted = upright.flipped(down=True)
        for x, y in PIPS[rank - 2]:
            place = w * (0.5 + 0.23 * x), h * (0.635 + 0.215 * y)
            stamp(picture, inverted if y > 0 else upright, place)


def _court(picture: Picture, card: int, stock: Stock) -> None:
    w, h = picture.size
    size, gilt = (share(picture, 0.78), max(1, round(h * 0.56))), (246, 204, 96)
    shade = mix(stock.ink, theme.BLACK, 0.3)
    frame = plate(size, stock.ink, shade, share(picture, 0.04), gilt, share(picture, 0.02))
    stamp(picture, frame, (w / 2, h * 0.645))
    rank, side = rank_of(card), share(picture, 0.56)
    points = 5 if rank == QUEEN else 3
    emblem = icons.helmet(side, gilt) if rank == JACK else icons.crown(side, gilt, points)
    stamp(picture, emblem, (w / 2, h * 0.645))
