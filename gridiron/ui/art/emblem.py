"""The game's emblem: a fan of cards."""

from gridiron.cards.names import card_named
from gridiron.ui.art.cards import face
from gridiron.ui.backend.picture import Picture
from gridiron.ui.kit import theme
from gridiron.ui.kit.cache import cached
from gridiron.ui.kit.paint import halo, stamp

# Each card and its place from the middle, from the back of the fan to the front.
FAN = (("7H", -2), ("8S", -1), ("KD", 2), ("QC", 1), ("wild", 0))
TURN = 9


@cached(2)
def fan(card_width: int) -> Picture:
    w, h = card_width, round(card_width * 1.38)
    picture = Picture.blank((round(w * 5.2), round(h * 1.5)))
    for name, place in FAN:
        # The shadow gives the card a clear margin, so that its edges turn smoothly.
        card = halo((w + w // 5, h + w // 5), (*theme.BLACK, 190), max(1, w // 10)).copy()
        stamp(card, face(card_named(name), (w, h)), (card.width // 2, card.height // 2))
        centre = picture.width / 2 + place * w * 0.84, h * 0.62 + place**2 * w * 0.068
        stamp(picture, card.turned(-TURN * place), centre)
    return picture
