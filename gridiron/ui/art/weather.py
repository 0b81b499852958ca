"""The skies: their light, and what is in them or falls from them."""

import random
from dataclasses import dataclass

from gridiron.ui.backend.picture import Picture, Size
from gridiron.ui.kit.cache import cached
from gridiron.ui.kit.paint import Sketch, disc, fade, shine, stamp
from gridiron.ui.kit.theme import WHITE, Colour, mix

SNOW = (240, 246, 255)
LAMP = (255, 226, 140)
RAIN_SLANT = 0.25
LEAVES = ((226, 150, 44), (196, 84, 36), (238, 200, 84))
# How long the squall after a play takes to blow through, under each sky that has one.
SQUALL_SECONDS = {"rain": 1.0, "snow": 3.0, "wind": 1.4}
# The area that holds one drop or flake, in squares of a hundredth of the scenery's height.
DROP_ROOM = 190
GUST_ROOM = 900


@dataclass(frozen=True, slots=True)
class Light:
    zenith: Colour
    horizon: Colour
    # Everything under this sky is drawn `gloom` of the way to `shade`.
    shade: Colour
    gloom: float
    cloud: Colour
    clouds: int
    lamps: bool = True
    snowy: bool = False

    def on(self, colour: Colour, distance: float = 0) -> Colour:
        """A colour as it looks in this light. Far things fade into the horizon."""
        return mix(mix(colour, self.shade, self.gloom), self.horizon, distance)

    def ledge(self, colour: Colour) -> Colour:
        """The colour of a surface on which snow would lie."""
        return SNOW if self.snowy else self.on(colour)


LIGHTS = {
    "day": Light((36, 118, 222), (186, 226, 250), WHITE, 0, WHITE, 9, lamps=False),
    "night": Light((4, 7, 26), (48, 58, 124), (8, 12, 36), 0.66, (30, 38, 84), 4),
    "rain": Light((40, 50, 66), (124, 140, 154), (30, 44, 58), 0.48, (62, 72, 90), 34),
    "snow": Light(
        (104, 122, 160), (208, 216, 234), (110, 126, 162), 0.32, (150, 164, 194), 20, snowy=True
    ),
    "wind": Light((58, 96, 148), (226, 210, 180), (70, 76, 96), 0.2, (214, 218, 228), 22, False),
}


def paint_sky(picture: Picture, sky: str, unit: float) -> None:
    light, dice = LIGHTS[sky], random.Random(2)
    w, h = picture.size
    picture.draw(Picture.gradient(picture.size, light.zenith, light.horizon))
    if sky == "night":
        for _ in range(160):
            star = disc(max(1, round(unit * dice.uniform(0.4, 1))), (214, 224, 255))
            stamp(picture, star, (dice.uniform(0, w), dice.uniform(0, h * 0.7)))
    if sky in ("day", "night"):
        centre = w * 0.125, h * 0.15
        shine(picture, centre, unit * 64, (150, 130, 70) if sky == "day" else (70, 84, 130))
        stamp(picture, disc(max(1, round(unit * 13)), (255, 250, 222)), centre)
    for at in range(light.clouds):
        cloud = _cloud(max(2, round(unit * dice.choice((38, 54, 76)))), light.cloud)
        if sky == "wind":
            cloud = cloud.scaled((cloud.width * 2, cloud.height // 3 + 1))
        stamp(picture, cloud, (w * (at + dice.random()) / light.clouds, h * dice.uniform(0, 0.36)))


@cached(4)
def _cloud(width: int, colour: Colour) -> Picture:
    sketch = Sketch((width, max(1, round(width * 0.3))), 100, colour, 2)
    for x, y, radius in ((12, 28, 10), (28, 22, 13), (48, 18, 17), (69, 23, 13), (86, 29, 11)):
        sketch.circle((*colour, 190), (x, y), radius)
    return sketch.finish()


def scatter(picture: Picture, sky: str, unit: float, strength: float = 1) -> None:
    """Fill a picture with rain, snow, or gusts and leaves. A clear sky has nothing to let fall."""
    if sky not in SQUALL_SECONDS:
        return
    dice, (w, h) = random.Random(strength), picture.size
    if sky == "wind":
        _blow(picture, dice, unit, round(255 * strength))
        return
    drops = [_drop(sky, unit * size, round(255 * strength * size)) for size in (0.5, 0.7, 1)]
    count = round(w * h / max(1, unit) ** 2 / DROP_ROOM)
    for at in range(count):
        picture.draw(drops[at % 3], (dice.random() * w, dice.random() * h))


def _blow(picture: Picture, dice: random.Random, unit: float, opacity: int) -> None:
    w, h = picture.size
    blown = [_gust(max(4, round(unit * length)), opacity * 2 // 3) for length in (30, 46)]
    blown += [_leaf(max(2, round(unit * 5)), (*tint, min(255, 2 * opacity))) for tint in LEAVES]
    count = round(w * h / max(1, unit) ** 2 / GUST_ROOM)
    for at in range(count):
        picture.draw(blown[at % len(blown)], (dice.random() * w, dice.random() * h))


def _gust(length: int, opacity: int) -> Picture:
    """A streak that curls up at its head."""
    colour = (*WHITE, opacity)
    sketch = Sketch((length, max(1, length // 5)), 100, colour, 2)
    tail = [(2, 15), (30, 13), (60, 16), (84, 16)]
    sketch.stroke(colour, [*tail, (92, 14), (95, 9), (92, 4), (86, 4), (84, 8)], 1.5)
    return sketch.finish()


def _leaf(length: int, colour: Colour) -> Picture:
    sketch = Sketch((length, length), 10, colour)
    sketch.polygon(colour, [(0, 7), (2, 3.5), (6, 2), (10, 3), (8, 6.5), (4, 8)])
    return sketch.finish()


def _drop(sky: str, unit: float, opacity: int) -> Picture:
    if sky == "snow":
        return disc(max(1, round(unit * 2.6)), (*WHITE, min(255, opacity * 3 // 2)))
    length = max(4, round(unit * 13))
    streak = Picture.blank((round(length * RAIN_SLANT) + 2, length))
    streak.line((206, 224, 246), (length * RAIN_SLANT, 0), (0, length))
    fade(streak, opacity)
    return streak


@cached(1)
def squall(size: Size, sky: str, unit: float) -> Picture:
    """A sheet of rain, snow or leaves, to be drawn as it passes."""
    sheet = Picture.blank(size)
    scatter(sheet, sky, unit * 1.3)
    sheet.mark_sparse()
    return sheet
