"""The stadiums that a team can play in."""

from typing import NamedTuple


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
