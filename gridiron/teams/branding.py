"""A team's logo and colours."""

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
