"""Rating cards: their faces, and the screen on which one is held up, bought and turned over."""

import math
from collections.abc import Callable

from gridiron.league.model import Offseason, RatingCard
from gridiron.league.offseason import gain_from, refusal
from gridiron.teams.team import RATINGS
from gridiron.ui.art import icons
from gridiron.ui.backend.keys import Key
from gridiron.ui.backend.picture import Picture, Size
from gridiron.ui.kit import text, theme
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.cache import cached
from gridiron.ui.kit.canvas import Canvas
from gridiron.ui.kit.motion import Cue, ease_both
from gridiron.ui.kit.paint import letter, plate, stamp
from gridiron.ui.kit.screen import Screen
from gridiron.ui.kit.theme import BLACK, CONDENSED, SLANTED, WHITE, Colour, Face, mix
from gridiron.ui.kit.widgets import BACK_WIDTH, Widget, back_button, main_button
from gridiron.ui.screens.league.franchise import Franchise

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
SIZE = (860, 470)
CARD_WIDTH = 276
TURN_SECONDS = 0.8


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


def _places(stage: Box) -> tuple[Box, Box, Box]:
    card, rest = Box.around(stage.centre, *SIZE).inset(28).split_x(CARD_WIDTH, 32)
    return Box.around(card.centre, CARD_WIDTH, CARD_WIDTH * SHAPE), *rest.split_y(-62, 12)


class PurchaseScreen(Screen):
    overlay = True

    def __init__(
        self, franchise: Franchise, own: Offseason, card: RatingCard, done: Callable[[], object]
    ) -> None:
        self.franchise, self.own, self.done = franchise, own, done
        self.offered = self.card = card
        self.rating: int = getattr(own.ratings, card.rating)
        self.turn = Cue()
        self._heard = False

    def _buy(self) -> None:
        def pay() -> None:
            self.card = self.franchise.league.buy(self.card.id)

        if self.franchise.change(pay):
            self.turn.start(TURN_SECONDS)
            self.franchise.speaker.play("flick")

    def _close(self) -> None:
        self.franchise.nav.stack.pop()
        self.done()

    def widgets(self, stage: Box) -> list[Widget]:
        row = _places(stage)[2]
        place = row.split_x(BACK_WIDTH, 12)[1]
        if self.card.bought:
            leave = Widget(
                name="back", box=stage, key=Key.ESCAPE, focusable=False, press=self._close
            )
            return [leave, main_button(place, "Continue", self._close)]
        buy = main_button(place, f"Buy for {self.card.cost}", self._buy)
        buy.enabled = refusal(self.own, self.card) is None
        return [buy, back_button(row, self._close)]

    def draw(self, canvas: Canvas) -> None:
        canvas.overlay(Box.around(canvas.stage.centre, *SIZE))
        place, words, _ = _places(canvas.stage)
        share = ease_both(self.turn.share(canvas))
        shown = self.card if share >= 0.5 else self.offered
        face = card_face(shown, canvas.pixels(place))
        if share < 1:
            width = round(face.width * abs(math.cos(share * math.pi)))
            face = face.scaled((max(1, width), face.height))
        canvas.picture(face, place.centre)
        if shown.bought and not self._heard:
            self._heard = True
            self.franchise.speaker.play("groan" if shown.bust else "cheer")
        title, colour, story = self._verdict(shown) if shown.bought else self._terms()
        style = theme.HEADLINE.sized(50).tinted(colour)
        canvas.text(title.upper(), style, (words.x, words.y + 26), width=words.w)
        canvas.paragraph(story, theme.BODY.sized(22), words.split_y(76)[1])

    def _terms(self) -> tuple[str, theme.Colour, str]:
        card, name = self.offered, RATINGS[self.offered.rating].lower()
        after = self.rating + gain_from(self.own, card)
        cost = f"It costs {card.cost} either way, which leaves you {self.own.left - card.cost}."
        story = (
            f"{1 - card.bust_odds:.0%} of the time, your {name} goes from {self.rating} to "
            f"{after}.\n\n"
            f"{card.bust_odds:.0%} of the time, the card goes bust and adds nothing.\n\n"
            f"{refusal(self.own, card) or cost}"
        )
        return card.title, theme.TEXT, story

    def _verdict(self, card: RatingCard) -> tuple[str, theme.Colour, str]:
        name, left = RATINGS[card.rating].lower(), f"You have {self.own.left - card.cost} left."
        if card.bust:
            story = f"{card.title} did not work out. Your {name} stays at {self.rating}."
            return "A bust", theme.BAD, f"{story}\n\n{left}"
        story = f"Your {name} goes from {self.rating} to {self.rating + (card.gained or 0)}."
        return "It pays off!", theme.GOOD, f"{story}\n\n{left}"
