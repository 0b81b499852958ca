"""The decks. In each of them, red cards differ from black ones by more than their hue."""

from collections.abc import Callable
from dataclasses import dataclass

from gridiron.cards.faces import is_penalty, is_red, is_wild
from gridiron.ui.art import icons, prints
from gridiron.ui.art.prints import Stock, share
from gridiron.ui.backend.picture import Picture, Size
from gridiron.ui.kit import theme
from gridiron.ui.kit.cache import cached
from gridiron.ui.kit.paint import letter, plate, stamp
from gridiron.ui.kit.theme import BLACK, WHITE, Colour, mix

CORNER = 0.08
DEFAULT_DECK = "broadcast"
PAPER = (255, 254, 250)
WILD = Stock((146, 72, 240), (60, 22, 142), (255, 216, 96), (255, 222, 110))
PENALTY = Stock((255, 222, 48), (244, 184, 16), (24, 22, 18), (24, 22, 18))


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
        prints.broadcast,
        red=Stock(PAPER, (244, 232, 220), WHITE, (206, 24, 44)),
        black=Stock((46, 50, 62), (10, 11, 16), (214, 221, 234), (248, 250, 255)),
        back=(28, 78, 176),
    ),
    "traditional": DeckDesign(
        "Traditional",
        prints.traditional,
        red=Stock(PAPER, (248, 244, 234), WHITE, (208, 22, 38)),
        black=Stock(PAPER, (240, 240, 238), (62, 68, 84), (18, 20, 28)),
        back=(164, 26, 42),
        wild=Stock(PAPER, (244, 236, 252), (104, 44, 190), (104, 44, 190)),
        border=0.045,
    ),
    "jerseys": DeckDesign(
        "Jerseys",
        prints.jerseys,
        red=Stock((255, 226, 206), (250, 186, 164), (196, 24, 40), (196, 24, 40)),
        black=Stock((58, 66, 78), (28, 32, 42), (236, 208, 128), (250, 232, 176)),
        back=(124, 62, 28),
    ),
    "contrast": DeckDesign(
        "High contrast",
        prints.giant,
        red=Stock(WHITE, WHITE, WHITE, (168, 0, 0)),
        black=Stock(BLACK, BLACK, WHITE, WHITE),
        back=(30, 30, 30),
        wild=Stock((0, 30, 190), (0, 30, 190), WHITE, WHITE),
        penalty=Stock((255, 236, 0), (255, 236, 0), BLACK, BLACK),
    ),
    "colour-blind": DeckDesign(
        "Colour-blind",
        prints.shapes,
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
