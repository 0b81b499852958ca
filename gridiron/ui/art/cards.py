"""The decks, and what each prints on a card. Red differs from black by more than its hue."""

from collections.abc import Callable
from dataclasses import dataclass

from gridiron.cards.faces import Suit, is_penalty, is_red, is_wild, rank_of, suit_of
from gridiron.cards.names import RANK_NAMES
from gridiron.ui.art import icons
from gridiron.ui.backend.picture import Picture, Size
from gridiron.ui.kit import theme
from gridiron.ui.kit.cache import cached
from gridiron.ui.kit.paint import disc, letter, plate, stamp
from gridiron.ui.kit.theme import BLACK, WHITE, Colour, mix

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
CORNER = 0.08
DEFAULT_DECK = "broadcast"
PAPER = (255, 254, 250)


@dataclass(frozen=True, slots=True)
class Stock:
    """What one kind of card is printed on, and with."""

    top: Colour
    bottom: Colour
    border: Colour
    ink: Colour


WILD = Stock((146, 72, 240), (60, 22, 142), (255, 216, 96), (255, 222, 110))
PENALTY = Stock((255, 222, 48), (244, 184, 16), (24, 22, 18), (24, 22, 18))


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


@dataclass(frozen=True, slots=True)
class DeckDesign:
    label: str
    imprint: Callable[[Picture, int, Stock], None]
    red: Stock
    black: Stock
    back: Colour
    wild: Stock = WILD
    penalty: Stock = PENALTY
    # As a share of the card's width.
    border: float = 0.028


DECKS = {
    DEFAULT_DECK: DeckDesign(
        "Broadcast",
        broadcast,
        red=Stock(PAPER, (244, 232, 220), WHITE, (206, 24, 44)),
        black=Stock((46, 50, 62), (10, 11, 16), (214, 221, 234), (248, 250, 255)),
        back=(28, 78, 176),
    ),
    "traditional": DeckDesign(
        "Traditional",
        traditional,
        red=Stock(PAPER, (248, 244, 234), WHITE, (208, 22, 38)),
        black=Stock(PAPER, (240, 240, 238), (62, 68, 84), (18, 20, 28)),
        back=(164, 26, 42),
        wild=Stock(PAPER, (244, 236, 252), (104, 44, 190), (104, 44, 190)),
        border=0.045,
    ),
    "jerseys": DeckDesign(
        "Jerseys",
        jerseys,
        red=Stock((255, 226, 206), (250, 186, 164), (196, 24, 40), (196, 24, 40)),
        black=Stock((58, 66, 78), (28, 32, 42), (236, 208, 128), (250, 232, 176)),
        back=(124, 62, 28),
    ),
    "contrast": DeckDesign(
        "High contrast",
        giant,
        red=Stock(WHITE, WHITE, WHITE, (168, 0, 0)),
        black=Stock(BLACK, BLACK, WHITE, WHITE),
        back=(30, 30, 30),
        wild=Stock((0, 30, 190), (0, 30, 190), WHITE, WHITE),
        penalty=Stock((255, 236, 0), (255, 236, 0), BLACK, BLACK),
    ),
    "colour-blind": DeckDesign(
        "Colour-blind",
        shapes,
        red=Stock((255, 244, 222), (255, 226, 180), WHITE, (190, 66, 0)),
        black=Stock((10, 44, 92), (4, 20, 48), (150, 208, 250), (214, 236, 255)),
        back=(0, 100, 160),
        wild=Stock((120, 124, 136), (84, 88, 100), WHITE, WHITE),
    ),
}


def deck_named(name: str) -> DeckDesign:
    """The default deck stands in for one that this version does not have."""
    return DECKS.get(name, DECKS[DEFAULT_DECK])


# Room for the whole deck at each of the sizes that a game draws.
@cached(384)
def face(card: int, size: Size, deck: DeckDesign = DECKS[DEFAULT_DECK]) -> Picture:
    if is_wild(card):
        picture = _blank(size, deck.wild, deck)
        emblem = icons.star(share(picture, 0.6), deck.wild.ink)
        _print_special(picture, deck.wild.ink, emblem, "WILD", "matches any")
    elif is_penalty(card):
        picture = _blank(size, deck.penalty, deck)
        emblem = icons.flag(share(picture, 0.52), deck.penalty.ink)
        _print_special(picture, deck.penalty.ink, emblem, "PENALTY", "needs the wild")
    else:
        stock = deck.red if is_red(card) else deck.black
        picture = _blank(size, stock, deck)
        deck.imprint(picture, card, stock)
    return picture


@cached(8)
def back(size: Size, deck: DeckDesign) -> Picture:
    """A little field, with a ball on the halfway line."""
    picture = _blank(size, Stock(deck.back, mix(deck.back, BLACK, 0.4), WHITE, WHITE), deck)
    w, h = size
    for line in range(1, 10):
        stripe = w * 0.12, h * line / 10, w * 0.76, share(picture, 0.012)
        picture.fill(mix(deck.back, WHITE, 0.3), stripe)
    stamp(picture, icons.football(share(picture, 0.6)), (w / 2, h / 2))
    return picture


def _blank(size: Size, stock: Stock, deck: DeckDesign) -> Picture:
    corner, border = round(size[0] * CORNER), max(1, round(size[0] * deck.border))
    return plate(size, stock.top, stock.bottom, corner, stock.border, border).copy()


def _print_special(picture: Picture, ink: Colour, emblem: Picture, name: str, rule: str) -> None:
    w, h = picture.size
    stamp(picture, emblem, (w / 2, h * 0.33))
    letter(picture, name, theme.SLANTED, w * min(0.36, 1.7 / len(name)), ink, (w / 2, h * 0.69))
    letter(picture, rule, theme.CONDENSED, w * 0.135, ink, (w / 2, h * 0.85))
