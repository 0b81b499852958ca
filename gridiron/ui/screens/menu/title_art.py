"""The title screen without its menu, which can be drawn before the rest of the game has loaded."""

from gridiron.cards.names import card_named
from gridiron.ui.art.cards import face
from gridiron.ui.art.stadium import stadium
from gridiron.ui.backend.picture import Picture
from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.cache import cached
from gridiron.ui.kit.canvas import Align, Canvas
from gridiron.ui.kit.paint import halo, stamp
from gridiron.ui.kit.screen import Screen

# Each card and its place from the middle, from the back of the fan to the front.
FAN = (("7H", -2), ("8S", -1), ("KD", 2), ("QC", 1), ("wild", 0))
TURN = 9
NAME = theme.Style(theme.SLANTED, 168, theme.WHITE)
TAGLINE = theme.Style(theme.CONDENSED, 27, theme.NIGHT)


@cached(2)
def fan(card_width: int) -> Picture:
    """The game's emblem: a fan of cards."""
    w, h = card_width, round(card_width * 1.38)
    picture = Picture.blank((round(w * 5.2), round(h * 1.5)))
    for name, place in FAN:
        # The shadow gives the card a clear margin, so that its edges turn smoothly.
        card = halo((w + w // 5, h + w // 5), (*theme.BLACK, 190), max(1, w // 10)).copy()
        stamp(card, face(card_named(name), (w, h)), (card.width // 2, card.height // 2))
        centre = picture.width / 2 + place * w * 0.84, h * 0.62 + place**2 * w * 0.068
        stamp(picture, card.turned(-TURN * place), centre)
    return picture


class TitleArt(Screen):
    def draw(self, canvas: Canvas) -> None:
        x, y = canvas.stage.centre
        canvas.picture(stadium(canvas.size), canvas.window.centre)
        canvas.text("GRIDIRON", NAME.tinted(theme.NIGHT), (x + 5, y - 269), Align.CENTRE)
        canvas.text("GRIDIRON", NAME, (x, y - 276), Align.CENTRE)
        ribbon = Box.around((x, y - 180), 440, 40)
        canvas.plate(ribbon, theme.GOLD, theme.AMBER, radius=6)
        canvas.text(
            "FOOTBALL, PLAYED WITH SOLITAIRE CARDS", TAGLINE, ribbon.centre, Align.CENTRE, 410
        )
        canvas.picture(fan(canvas.px(150)), (x, y))
