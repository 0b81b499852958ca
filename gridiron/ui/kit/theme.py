"""The colours and type of a night-game broadcast."""

from typing import NamedTuple

Colour = tuple[int, ...]

BLACK = (0, 0, 0)
WHITE = (255, 255, 255)
NIGHT = (6, 10, 22)
WELL = (8, 13, 26)
PANEL = (17, 26, 47)
RAISED = (38, 54, 88)
EDGE = (56, 74, 112)
TEXT = (238, 243, 252)
MUTED = (163, 179, 207)
FAINT = (104, 120, 152)
GOLD = (255, 203, 56)
AMBER = (255, 176, 46)
SKY = (84, 178, 255)
VIOLET = (204, 160, 255)
GOOD = (84, 224, 150)
BAD = (255, 122, 108)
# These let what is beneath show through.
STRIPE = (*RAISED, 110)
SHADE = (*NIGHT, 195)

RADIUS = 10
GAP = 10


def mix(one: Colour, other: Colour, share: float) -> Colour:
    """The colour that is `share` of the way from one to the other."""
    return tuple(round(a + (b - a) * share) for a, b in zip(one, other, strict=False))


class Face(NamedTuple):
    """A file in data/fonts. `middle` is how far down a line its capitals are centred, in ems."""

    file: str
    middle: float = 0.65
    # The file for letters that this one lacks, and whether they must be slanted to match.
    fallback: str = "NotoSans-Bold.ttf"
    slanted: bool = False


PLAIN = Face("Barlow_500Medium.ttf", fallback="NotoSans-Regular.ttf")
BOLD = Face("Barlow_700Bold.ttf")
CONDENSED = Face("BarlowCondensed_700Bold.ttf")
SLANTED = Face("BarlowCondensed_800ExtraBold_Italic.ttf", slanted=True)
SEGMENTS = Face("DSEG7Classic-Bold.ttf", 0.5)


class Style(NamedTuple):
    face: Face
    size: float
    colour: Colour = TEXT

    def sized(self, size: float) -> "Style":
        return Style(self.face, size, self.colour)

    def tinted(self, colour: Colour) -> "Style":
        return Style(self.face, self.size, colour)


HEADLINE = Style(SLANTED, 38)
HEADING = Style(CONDENSED, 26)
LABEL = Style(CONDENSED, 17, MUTED)
BODY = Style(PLAIN, 18)
QUIET = Style(PLAIN, 18, MUTED)
STRONG = Style(BOLD, 18)
NOTE = Style(PLAIN, 16, MUTED)
