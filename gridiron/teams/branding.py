"""A team's logo, colours and stadium."""

from typing import NamedTuple

Rgb = tuple[int, ...]

LOGOS = (
    "anchor",
    "bison",
    "bolt",
    "comet",
    "crown",
    "fox",
    "gear",
    "heron",
    "kraken",
    "owl",
    "scorpion",
    "shark",
    "snake",
    "stag",
    "twister",
    "wolf",
)


class Colours(NamedTuple):
    """White text is written on `primary`. `secondary` is its trim."""

    primary: Rgb
    secondary: Rgb


def hex_of(colour: Rgb) -> str:
    return f"#{bytes(colour).hex()}"


def rgb_of(text: str) -> Rgb:
    return tuple(bytes.fromhex(text.removeprefix("#")))


class Stadium(NamedTuple):
    name: str
    dome: bool = False


STADIUMS = {
    "harbour": Stadium("Beacon Harbour"),
    "city": Stadium("Union Yards"),
    "mountain": Stadium("Summit Bowl"),
    "desert": Stadium("Mesa Coliseum"),
    "beach": Stadium("Breakers Park"),
    "forest": Stadium("Timberline Field"),
    "prairie": Stadium("Harvest Grounds"),
    "dome": Stadium("The Lantern Dome", dome=True),
}
