"""Card faces. Red cards are light and black cards are dark, so that hue is never needed."""

from dataclasses import dataclass

from pygame import Surface

from gridiron.cards.faces import Suit, is_penalty, is_red, is_wild, rank_of, suit_of
from gridiron.cards.names import RANK_NAMES
from gridiron.ui.art import icons
from gridiron.ui.kit import theme
from gridiron.ui.kit.cache import cached
from gridiron.ui.kit.paint import Size, letter, plate, stamp
from gridiron.ui.kit.theme import Colour

CORNER = 0.08


@dataclass(frozen=True, slots=True)
class Stock:
    """What one kind of card is printed on, and with."""

    top: Colour
    bottom: Colour
    border: Colour
    ink: Colour


@dataclass(frozen=True, slots=True)
class Deck:
    red: Stock
    black: Stock
    wild: Stock
    penalty: Stock


HOME_AND_AWAY = Deck(
    red=Stock((255, 254, 250), (244, 232, 220), (255, 255, 255), (206, 24, 44)),
    black=Stock((46, 50, 62), (10, 11, 16), (214, 221, 234), (248, 250, 255)),
    wild=Stock((146, 72, 240), (60, 22, 142), (255, 216, 96), (255, 222, 110)),
    penalty=Stock((255, 222, 48), (244, 184, 16), (24, 22, 18), (24, 22, 18)),
)


@cached(128)
def face(card: int, size: Size, deck: Deck = HOME_AND_AWAY) -> Surface:
    if is_wild(card):
        return _special(
            size, deck.wild, icons.star(_share(size, 0.6), deck.wild.ink), "WILD", "matches any"
        )
    if is_penalty(card):
        emblem = icons.flag(_share(size, 0.52), deck.penalty.ink)
        return _special(size, deck.penalty, emblem, "PENALTY", "needs the wild")
    return _plain(card, size, deck.red if is_red(card) else deck.black)


def _share(size: Size, share: float) -> int:
    return max(1, round(size[0] * share))


def _blank(size: Size, stock: Stock) -> Surface:
    corner, border = _share(size, CORNER), _share(size, 0.028)
    return plate(size, stock.top, stock.bottom, corner, stock.border, border).copy()


def _plain(card: int, size: Size, stock: Stock) -> Surface:
    surface = _blank(size, stock)
    w, h = size
    kind = Suit(suit_of(card))
    letter(
        surface,
        RANK_NAMES[rank_of(card) - 1],
        theme.CONDENSED,
        w * 0.78,
        stock.ink,
        (w / 2, h * 0.295),
    )
    stamp(surface, icons.suit(kind, _share(size, 0.4), stock.ink), (w / 2, h * 0.76))
    # Sleeve stripes, as on a jersey.
    stripe = plate((_share(size, 0.17), _share(size, 0.022)), stock.ink, stock.ink, 0)
    for x in (0.145, 0.855):
        for y in (-0.025, 0.025):
            stamp(surface, stripe, (w * x, h * 0.76 + w * y))
    return surface


def _special(size: Size, stock: Stock, emblem: Surface, name: str, rule: str) -> Surface:
    surface = _blank(size, stock)
    w, h = size
    stamp(surface, emblem, (w / 2, h * 0.33))
    letter(
        surface, name, theme.SLANTED, w * min(0.36, 1.7 / len(name)), stock.ink, (w / 2, h * 0.69)
    )
    letter(surface, rule, theme.CONDENSED, w * 0.135, stock.ink, (w / 2, h * 0.85))
    return surface
