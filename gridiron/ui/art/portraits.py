"""A face for any star and a helmet for any boss, put together from data/art/portraits.yaml."""

import cmath
import math
from collections.abc import Iterable, Mapping
from functools import cache
from random import Random
from typing import Any, Protocol

from gridiron.data import read_yaml
from gridiron.teams.branding import Colours, hex_of
from gridiron.teams.limits import contrast
from gridiron.ui.art.logos import MIRROR
from gridiron.ui.backend.picture import Picture
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.cache import cached
from gridiron.ui.kit.canvas import Canvas
from gridiron.ui.kit.paint import letter, round_corners
from gridiron.ui.kit.theme import BLACK, CONDENSED, GOLD, NIGHT, WHITE, Colour, mix

# Below this many pixels, the head grows to fill the square and fine marks are left out.
SMALL = 64
CLOSE_UP = "matrix(1.14 0 0 1.14 -7 -6)"
OUTLINE = 2.2
RAYS = 9
INK = (24, 18, 26)
BONE = (240, 230, 204)
SKINS = (
    (255, 219, 190), (244, 198, 160), (228, 174, 128), (204, 146, 98),
    (176, 118, 76), (150, 96, 60), (124, 78, 50), (102, 64, 44),
)  # fmt: skip
DARK_HAIR = ((34, 28, 32), (34, 28, 32), (52, 36, 30), (70, 44, 30))
FAIR_HAIR = ((112, 70, 38), (150, 100, 52), (226, 184, 96), (196, 92, 40), (176, 176, 182))
IRISES = ((44, 28, 22), (44, 28, 22), (40, 84, 132), (48, 96, 64))
GLOWS = ((255, 84, 60), (255, 196, 48), (96, 232, 255), (140, 255, 110), (240, 120, 255))
COILED = ("bald", "buzz", "fade", "flat_top", "afro", "curls", "locs", "twists", "braids", "mohawk")
STRAIGHT = ("bald", "buzz", "curls", "quiff", "parted", "spikes", "mohawk", "long", "mullet", "bun")
# The hair that shows below a helmet.
HANGING = ("locs", "long", "mullet")
# Each position's face mask, and how broad its players are.
BUILDS = {
    "QB": ("open", 0.94), "RB": ("barred", 1.0), "FB": ("cage", 1.08), "WR": ("open", 0.92),
    "TE": ("barred", 1.04), "OL": ("cage", 1.14), "DL": ("cage", 1.12), "LB": ("barred", 1.06),
    "CB": ("open", 0.92), "S": ("barred", 0.97),
}  # fmt: skip
HELMET_ODDS, HEADBAND_ODDS, BEARD_ODDS, MARK_ODDS = 0.3, 0.16, 0.62, 0.6


class Sitter(Protocol):
    """Whoever is to be drawn."""

    @property
    def name(self) -> str: ...
    @property
    def position(self) -> str: ...
    @property
    def number(self) -> int: ...


def draw_portrait(canvas: Canvas, star: Sitter, colours: Colours, box: Box) -> None:
    """Draw a star in the middle of a box, as large as fits."""
    canvas.picture(portrait(star, colours, canvas.px(min(box.w, box.h))), box.centre)


def draw_boss(canvas: Canvas, name: str, colours: Colours, box: Box) -> None:
    canvas.picture(boss_portrait(name, colours, canvas.px(min(box.w, box.h))), box.centre)


def portrait(star: Sitter, colours: Colours, size: int) -> Picture:
    """A square `size` pixels across. The name alone decides the face, whatever the team."""
    return _portrait(star.name, star.position, star.number, colours, size)


@cached(128)
def _portrait(name: str, position: str, number: int, colours: Colours, size: int) -> Picture:
    dice, small = Random(f"portrait {name}"), size < SMALL
    tone = dice.randrange(len(SKINS))
    inks = _team_inks(colours) | _face_inks(tone, dice)
    mask, breadth = BUILDS[position]
    coiled = dice.random() < tone / (len(SKINS) - 3)
    body = _marks([("body", "jersey")], inks, small)
    behind, head = _head(dice.choice(COILED if coiled else STRAIGHT), mask, dice)
    figure = _broadened(body, breadth) + _broadened(
        _marks(behind + head, inks, small), 1 + (breadth - 1) * 0.6
    )
    sky = mix(colours.primary, WHITE, 0.5), mix(colours.primary, WHITE, 0.62)
    picture = _picture(figure, sky, size)
    height, at = (0.25, (size * 0.83, size * 0.88)) if small else (0.19, (size / 2, size * 0.915))
    letter(picture, str(number), CONDENSED, size * height, WHITE, at)
    return round_corners(picture, size // 8)


@cached(32)
def boss_portrait(name: str, colours: Colours, size: int) -> Picture:
    dice = Random(f"boss {name}")
    glow = dice.choice(GLOWS)
    inks = _team_inks(colours) | {"glow": glow, "glow_dim": mix(glow, INK, 0.66)}
    parts = ("boss_body", "boss_crest", "boss_helmet", "boss_eyes", "boss_mask")
    figure = _marks([(part, _any(part, dice)) for part in parts], inks, small=False)
    sky = mix(glow, NIGHT, 0.78), mix(glow, NIGHT, 0.64)
    return round_corners(_picture(figure, sky, size, close_up=False), size // 8)


def _head(hair: str, mask: str, dice: Random) -> tuple[list[tuple[str, str]], ...]:
    """The parts behind the face, and the rest, each with its kind."""

    def maybe(part: str, odds: float) -> tuple[str, str]:
        kind = _any(part, dice)
        return part, kind if dice.random() < odds else "none"

    face = [("head", _any("head", dice)), maybe("marks", MARK_ODDS), maybe("beard", BEARD_ODDS)]
    face += [(part, _any(part, dice)) for part in ("mouth", "nose", "eyes", "brows")]
    if dice.random() < HELMET_ODDS:
        behind = [("hair_behind", hair)] * (hair in HANGING) + [("helmet_behind", "plain")]
        return behind, [*face, ("helmet", "plain"), ("mask", mask)]
    behind = [("hair_behind", hair), ("ears", "plain")]
    return behind, [*face, ("hair", hair), maybe("headband", HEADBAND_ODDS)]


def _team_inks(colours: Colours) -> dict[str, Colour]:
    jersey, trim = colours
    return {
        "white": WHITE,
        "black": INK,
        "line": INK,
        "gold": GOLD,
        "bone": BONE,
        "bone_shade": mix(BONE, INK, 0.28),
        "jersey": jersey,
        "jersey_shade": mix(jersey, BLACK, 0.35),
        "jersey_light": mix(jersey, WHITE, 0.25),
        "trim": trim,
        "shell": mix(jersey, WHITE, 0.06),
        "shell_shade": mix(jersey, BLACK, 0.22),
        "shell_light": mix(jersey, WHITE, 0.55),
        "stripe": trim if contrast(jersey, trim) > 1.5 else WHITE,
        "bars": (222, 226, 234),
    }


def _face_inks(tone: int, dice: Random) -> dict[str, Colour]:
    skin, fair = SKINS[tone], tone < len(SKINS) // 2 - 1
    hair = dice.choice(DARK_HAIR + FAIR_HAIR * 2 if fair else DARK_HAIR * 4 + FAIR_HAIR[2::2])
    shadow = (70, 24, 20)
    return {
        "skin": skin,
        "skin_light": mix(skin, WHITE, 0.22),
        "skin_half": mix(skin, shadow, 0.13),
        "skin_shade": mix(skin, shadow, 0.28),
        "skin_deep": mix(skin, (44, 14, 12), 0.55),
        "cheek": mix(skin, (232, 84, 84), 0.25),
        "lip": mix(skin, (176, 64, 68), 0.42),
        "mouth": (62, 20, 26),
        "tongue": (224, 104, 108),
        "iris": dice.choice(IRISES if fair else IRISES[:1]),
        "hair": hair,
        "hair_light": mix(hair, WHITE, 0.24),
        "brow": mix(hair, INK, 0.35 if fair else 0.8),
        "stubble": mix(skin, mix(hair, INK, 0.4), 0.36),
        "cropped": mix(skin, hair, 0.8),
    }


@cache
def _parts() -> dict[str, dict[str, list[dict[str, Any]]]]:
    parts: dict[str, dict[str, list[dict[str, Any]]]] = read_yaml("art/portraits.yaml")
    return parts


def _any(part: str, dice: Random) -> str:
    return dice.choice([kind for kind, shapes in _parts()[part].items() if shapes])


def _marks(parts: Iterable[tuple[str, str]], inks: Mapping[str, Colour], small: bool) -> str:
    marks = []
    for part, kind in parts:
        for shape in _parts()[part].get(kind, ()):
            line = shape.get("line", 0)
            if shape.get("edged"):
                marks.append(_path(shape, INK, line + OUTLINE * (0.6 if line else 1)))
            if not (small and shape.get("fine")):
                marks.append(_path(shape, inks[shape["ink"]], line))
    return "".join(marks)


def _path(shape: Mapping[str, Any], ink: Colour, line: float) -> str:
    paint = f'fill="{hex_of(ink)}"'
    if line:
        paint = (
            f'fill="none" stroke="{hex_of(ink)}" stroke-width="{line:.2f}" '
            'stroke-linecap="round" stroke-linejoin="round"'
        )
    path = f'<path d="{shape["path"]}" {paint}/>'
    return f'{path}<g transform="{MIRROR}">{path}</g>' if shape.get("mirrored") else path


def _broadened(marks: str, breadth: float) -> str:
    return f'<g transform="matrix({breadth:.3f} 0 0 1 {50 * (1 - breadth):.2f} 0)">{marks}</g>'


def _picture(figure: str, sky: tuple[Colour, Colour], size: int, close_up: bool = True) -> Picture:
    """A figure before a burst of rays."""
    ends = [50 + 44j + cmath.rect(90, ray * math.pi / RAYS) for ray in range(2 * RAYS)]
    rays = "".join(
        f"M50 44L{one.real:.1f} {one.imag:.1f} {other.real:.1f} {other.imag:.1f}Z"
        for one, other in zip(ends[::2], ends[1::2], strict=True)
    )
    if close_up and size < SMALL:
        figure = f'<g transform="{CLOSE_UP}">{figure}</g>'
    marks = _path({"path": rays}, sky[1], 0) + figure
    drawing = f'<svg viewBox="0 0 100 100" width="100" height="100">{marks}</svg>'
    picture = Picture.blank((size, size), sky[0])
    picture.draw(Picture.from_svg(drawing, (size, size)))
    return picture
