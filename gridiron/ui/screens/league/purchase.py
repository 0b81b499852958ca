"""One rating card held up: buy it or put it back, and see it turned over."""

import math
from collections.abc import Callable

from gridiron.league.model import Offseason, RatingCard
from gridiron.league.offseason import gain_from, refusal
from gridiron.teams.team import RATINGS
from gridiron.ui.backend.keys import Key
from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.canvas import Canvas
from gridiron.ui.kit.motion import Cue, ease_both
from gridiron.ui.kit.screen import Screen
from gridiron.ui.kit.widgets import BACK_WIDTH, Widget, back_button, main_button
from gridiron.ui.screens.league.franchise import Franchise
from gridiron.ui.screens.league.rating_cards import SHAPE, card_face

SIZE = (860, 470)
CARD_WIDTH = 276
TURN_SECONDS = 0.8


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
