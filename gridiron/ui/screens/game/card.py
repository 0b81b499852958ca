"""One card on the table."""

from collections.abc import Callable
from dataclasses import dataclass

from gridiron.cards.faces import NO_CARD
from gridiron.ui.art import cards, icons
from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Box, Point
from gridiron.ui.kit.canvas import Canvas
from gridiron.ui.kit.motion import Cue, Glide
from gridiron.ui.kit.widgets import Look, Widget, draw_focus, draw_keycap
from gridiron.ui.screens.game.flights import draw_dealing, draw_moving
from gridiron.ui.screens.game.layout import LIFT

SLIDE = 150


@dataclass(kw_only=True)
class CardWidget(Widget):
    card: int
    deck: cards.DeckDesign
    picked: bool
    locked: bool
    # The tag on a card that a hint points to, or empty.
    hinted: str
    # Whether the chain in the hand can take it next, or None if there is no chain.
    fits: bool | None
    # Its place in the preview, if it is on its way from there, and otherwise where the deck is.
    shown_at: Box | None
    deck_x: float | None
    clicked: Callable[[], None]
    dragged: Callable[[Point], None]
    released: Callable[[], None]
    # How far the card is above its slot.
    height: Glide
    dealing: Cue

    def click(self, point: Point) -> None:
        if self.press is not None:
            self.clicked()

    def drag(self, point: Point) -> None:
        self.dragged(point)

    def release(self) -> None:
        self.released()

    def draw(self, canvas: Canvas, look: Look) -> None:
        corner = self.box.w * cards.CORNER
        # A card can be picked while it is still being dealt, and is then at once in the hand.
        if self.picked:
            self.dealing.stop()
        dealt = self.dealing.share(canvas)
        if self.card == NO_CARD:
            canvas.plate(self.box, (*theme.NIGHT, 120), radius=corner)
            return
        if dealt < 1 and self.shown_at is not None:
            draw_moving(canvas, self.card, self.deck, self.shown_at, self.box, dealt)
            return
        if dealt < 1:
            slide = SLIDE if self.deck_x is None else self.box.cx - self.deck_x
            draw_dealing(canvas, self.card, self.deck, self.box, slide, dealt)
            return
        rest = (
            LIFT
            if self.picked
            else LIFT / 2
            if (look.hovered and not self.locked) or self.hinted
            else 0
        )
        box = self.box.moved(0, -self.height.towards(rest, canvas))
        rim = theme.SKY if self.fits else theme.GOOD if self.hinted else None
        rim = theme.GOLD if self.picked else rim
        if rim:
            canvas.halo(box.inset(-6), rim, 12)
        if look.focused:
            draw_focus(canvas, box.inset(-3), corner + 3)
        if rim:
            canvas.plate(box.inset(-4), rim, radius=corner + 4)
        canvas.picture(cards.face(self.card, canvas.pixels(box), self.deck), box.centre)
        if self.locked or (self.fits is False and not rim):
            canvas.plate(box, (*theme.NIGHT, 135), radius=corner)
        if self.locked:
            _draw_lock(canvas, box)
        if self.hinted:
            tag = Box.around((box.cx, box.y - 2), canvas.measure(self.hinted, theme.LABEL) + 22, 20)
            canvas.tag(self.hinted, theme.LABEL.tinted(theme.NIGHT), tag, theme.GOOD)
        if self.key is not None:
            draw_keycap(canvas, self.key, (box.cx, self.box.bottom + 3))


def _draw_lock(canvas: Canvas, box: Box) -> None:
    canvas.picture(icons.padlock(canvas.px(box.w * 0.46)), (box.cx, box.y + box.h * 0.32))
    tag = Box.around((box.cx, box.y + box.h * 0.84), box.w - 12, 22)
    canvas.tag("LOCKED", theme.LABEL.tinted(theme.TEXT), tag, theme.NIGHT)
