"""The two teams of a game as they look on screen."""

from dataclasses import dataclass
from functools import lru_cache
from math import sqrt

from gridiron.teams.limits import contrast
from gridiron.teams.team import Team
from gridiron.ui.kit.theme import BLACK, WHITE, Colour, mix

# Two colours that are nearer than this are hard to tell apart across a field.
CLASH = 150
READABLE = 4
SPARE_COLOURS = ((84, 92, 108), (176, 40, 48), (24, 96, 200))


@dataclass(frozen=True, slots=True)
class Uniform:
    """The colour that a team wears in one game. White text can be read on it."""

    team: Team
    colour: Colour

    @property
    def city(self) -> str:
        return self.team.city

    @property
    def name(self) -> str:
        return self.team.name


Uniforms = tuple[Uniform, Uniform]


@lru_cache(8)
def uniforms_for(teams: tuple[Team, Team]) -> Uniforms:
    """The first team wears its own colour. The second changes if its own is too like that."""
    first, second = teams
    worn = first.colours.primary
    wardrobe = (second.colours.primary, _darkened(second.colours.secondary), *SPARE_COLOURS)
    other = next(colour for colour in wardrobe if difference(worn, colour) >= CLASH)
    return Uniform(first, worn), Uniform(second, other)


def difference(one: Colour, other: Colour) -> float:
    """The "redmean" estimate of how unlike two colours look, from 0 to about 765."""
    red, green, blue = (a - b for a, b in zip(one, other, strict=True))
    redness = (one[0] + other[0]) / 510
    return sqrt((2 + redness) * red**2 + 4 * green**2 + (3 - redness) * blue**2)


def _darkened(colour: Colour) -> Colour:
    while contrast(colour, WHITE) < READABLE:
        colour = mix(colour, BLACK, 0.08)
    return colour
