"""Rating cards: the face of one on offer, and of one that has been bought and turned over."""

from gridiron.league.model import RatingCard
from gridiron.teams.team import RATINGS
from gridiron.ui.art import icons
from gridiron.ui.backend.picture import Picture, Size
from gridiron.ui.kit import text, theme
from gridiron.ui.kit.cache import cached
from gridiron.ui.kit.paint import letter, plate, stamp
from gridiron.ui.kit.theme import BLACK, CONDENSED, SLANTED, WHITE, Colour, Face, mix

# A card's height, for a width of one.
SHAPE = 1.5
PAPER = (255, 254, 250)
INK = (24, 26, 36)
COLOURS = {
    "run_offense": (196, 88, 16),
    "pass_offense": (24, 96, 200),
    "run_defense": (20, 120, 112),
    "pass_defense": (112, 56, 196),
    "special_teams": (176, 36, 108),
}
SAFE, RISKY = (22, 140, 80), (206, 24, 44)


@cached(32)
def card_face(card: RatingCard, size: Size, dimmed: bool = False) -> Picture:
    face = _turned(card, size) if card.bought else _offered(card, size)
    if dimmed:
        face.draw(plate(size, (*theme.NIGHT, 140), (*theme.NIGHT, 140), round(size[0] * 0.08)))
    return face


def _blank(size: Size, top: Colour, bottom: Colour) -> Picture:
    return plate(size, top, bottom, round(size[0] * 0.08), WHITE, max(1, size[0] // 40)).copy()


def _write(face: Picture, words: str, font: Face, size: float, ink: Colour, down: float) -> None:
    """`size` is a share of the card's width, and `down` of its height."""
    w, h = face.size
    words, pixels = text.fitted(words, font, round(w * size), round(w * 0.86))
    letter(face, words, font, pixels, ink, (w / 2, h * down))


def _band(face: Picture, colour: Colour, down: float, height: float, width: float = 0.92) -> None:
    w, h = face.size
    size = max(1, round(w * width)), max(1, round(h * height))
    stamp(face, plate(size, colour, mix(colour, BLACK, 0.2), round(w * 0.05)), (w / 2, h * down))


def _offered(card: RatingCard, size: Size) -> Picture:
    face, colour = _blank(size, PAPER, (240, 232, 220)), COLOURS[card.rating]
    w, h = size
    _band(face, colour, 0.125, 0.2)
    lines = text.halves(card.title.upper())
    for at, line in enumerate(lines):
        _write(face, line, CONDENSED, 0.135, WHITE, 0.125 + (at - (len(lines) - 1) / 2) * 0.088)
    _write(face, f"+{card.gain}", SLANTED, 0.46, colour, 0.385)
    _write(face, RATINGS[card.rating].upper(), CONDENSED, 0.115, INK, 0.555)
    bar = Picture.blank((max(1, round(w * 0.78)), max(1, round(h * 0.03))), SAFE)
    bar.fill(RISKY, (round(bar.width * (1 - card.bust_odds)), 0, bar.width, bar.height))
    stamp(face, bar, (w / 2, h * 0.655))
    _write(face, f"{card.bust_odds:.0%} BUST", CONDENSED, 0.13, RISKY, 0.735)
    _band(face, theme.GOLD, 0.895, 0.155)
    _write(face, f"COSTS {card.cost}", CONDENSED, 0.17, INK, 0.895)
    return face


def _turned(card: RatingCard, size: Size) -> Picture:
    colour = RISKY if card.bust else SAFE
    face, (w, h) = _blank(size, colour, mix(colour, BLACK, 0.55)), size
    _write(face, card.title.upper(), CONDENSED, 0.125, WHITE, 0.11)
    emblem = icons.flag if card.bust else icons.star
    stamp(face, emblem(max(1, round(w * 0.4)), theme.GOLD), (w / 2, h * 0.33))
    if card.bust:
        _write(face, "BUST", SLANTED, 0.36, WHITE, 0.62)
    else:
        _write(face, f"+{card.gained}", SLANTED, 0.46, WHITE, 0.62)
    outcome = "NO GAIN" if card.bust else RATINGS[card.rating].upper()
    _write(face, outcome, CONDENSED, 0.125, WHITE, 0.79)
    _write(face, f"PAID {card.cost}", CONDENSED, 0.115, mix(colour, WHITE, 0.7), 0.9)
    return face
