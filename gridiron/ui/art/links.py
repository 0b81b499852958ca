"""The chain that hangs between two linked cards."""

import math
from itertools import pairwise

from gridiron.ui.backend.picture import Picture, Size
from gridiron.ui.kit import theme
from gridiron.ui.kit.cache import cached
from gridiron.ui.kit.paint import Sketch

LINK = 15
# The room round the curve, for the thickness of the links.
MARGIN = 10
BRONZE = (214, 146, 20)


@cached(48)
def hanging(size: Size, span: int, sag: int) -> Picture:
    """Its ends are `span` apart, and `MARGIN` in from the picture's top corners."""
    sketch = Sketch(size, span + 2 * MARGIN, theme.NIGHT, fineness=2)
    count = max(3, round(math.hypot(span, 2 * sag) / LINK))
    shares = (at / count for at in range(count + 1))
    joints = [(MARGIN + span * at, MARGIN + 4 * sag * at * (1 - at)) for at in shares]
    links = list(pairwise(joints))
    for ends in links[::2]:
        for colour, width in ((theme.NIGHT, 15), (theme.GOLD, 11.5), (theme.NIGHT, 4.5)):
            sketch.stroke(colour, ends, width)
    for ends in links[1::2]:
        for colour, width in ((theme.NIGHT, 7.5), (BRONZE, 4.5)):
            sketch.stroke(colour, ends, width)
    return sketch.finish()
