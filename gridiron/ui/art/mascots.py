"""The teams' emblems, as SVG paths on a square 100 across. They keep within 42 of its middle."""

import math
from enum import Enum
from typing import NamedTuple


class Ink(Enum):
    WHITE = "white"
    TRIM = "the secondary colour"
    FIELD = "the primary colour"
    DARK = "a shade of the primary colour"


class LogoShape(NamedTuple):
    ink: Ink
    path: str
    # The width of the line that follows the path. At 0 the path is filled.
    line: float = 0
    # Whether its mirror image is drawn too. A half overlaps the middle, so that no seam shows.
    both: bool = False
    fine: bool = False


W, T, F, D = Ink.WHITE, Ink.TRIM, Ink.FIELD, Ink.DARK


def _pair(ink: Ink, path: str, line: float = 0, fine: bool = False) -> LogoShape:
    return LogoShape(ink, path, line, both=True, fine=fine)


def _oval(x: float, y: float, across: float, down: float = 0) -> str:
    arc = f"a{across} {down or across} 0 1 0"
    return f"M{x - across} {y} {arc} {2 * across} 0 {arc} {-2 * across} 0Z"


def _round(x: float, y: float, corners: list[tuple[float, float]]) -> str:
    """A shape whose corners are each so many degrees round from the top, and so far out."""
    points = (
        f"{x + far * math.sin(math.radians(turn)):.2f} {y - far * math.cos(math.radians(turn)):.2f}"
        for turn, far in corners
    )
    return f"M{' '.join(points)}Z"


def _star(x: float, y: float, radius: float, points: int = 5, turn: float = 0) -> str:
    reach = (radius, radius * (0.45 if points > 4 else 0.3))
    return _round(x, y, [(turn + at * 180 / points, reach[at % 2]) for at in range(2 * points)])


_TOOTH = ((-13, 28), (-8, 38), (8, 38), (13, 28), (22.5, 28.3))
_COG = _round(50, 50, [(at * 45 + turn, far) for at in range(8) for turn, far in _TOOTH])
_BOLT = "M62 11 26 56H45L37 89 75 41H55Z"

MASCOTS: dict[str, tuple[LogoShape, ...]] = {
    "anchor": (
        LogoShape(T, "M63 41C70 50 34 50 37 59 39 65 58 62 63 66", 3, fine=True),
        LogoShape(W, _oval(50, 21, 6.5), 4.5),
        LogoShape(W, "M50 29V78", 7),
        LogoShape(W, "M36 36H64", 5.5),
        _pair(T, _oval(34, 36, 4.2)),
        _pair(W, "M51 88C44 81 28 82 22 64L16 66 21 48 35 60 29 62C33 72 42 74 51 74Z"),
    ),
    "bison": (
        _pair(T, "M51 17C40 15 30 21 28 32 20 42 21 58 29 66L28 72 35 71 38 80 44 79 51 90Z"),
        _pair(W, "M33 43C17 46 10 33 21 20 19 30 24 33 34 32Z"),
        _pair(D, "M51 46 45 41 42 46 36 41 33 50 41 62 39 72C42 79 47 79 51 79Z"),
        _pair(W, "M36 48 46 53C42 57 37 55 36 48Z"),
        _pair(T, "M42 67C45 65 48 68 48 72 44 72 42 70 42 67Z"),
    ),
    "bolt": (
        LogoShape(W, "M40 24A28 28 0 0 0 23 44M60 76A28 28 0 0 0 77 56", 4.5),
        LogoShape(W, "M24 63A28 28 0 0 0 31 71M76 36A28 28 0 0 0 68 29", 4.5),
        LogoShape(D, _BOLT, 5),
        LogoShape(T, _BOLT),
        LogoShape(W, "M62 11 26 56 49 47Z"),
    ),
    "comet": (
        LogoShape(T, "M26 49 62 15 55 30 79 20 70 44 86 38 52 75A18 18 0 0 1 26 49Z"),
        LogoShape(W, "M31 53 65 34 47 70Z"),
        LogoShape(W, _oval(39, 62, 14)),
        LogoShape(F, _star(39, 62, 12, turn=-12)),
        LogoShape(W, _star(30, 29, 8, 4) + _star(71, 70, 7, 4)),
    ),
    "crown": (
        _pair(T, "M51 24H50L40 49 21 34 28 66H51Z"),
        _pair(W, _oval(21, 33, 4.5)),
        LogoShape(W, _oval(50, 21, 5.5)),
        LogoShape(W, "M28 69H72L70 78H30Z"),
        LogoShape(F, "M50 46 56 55 50 63 44 55Z"),
        _pair(F, _oval(36, 58, 2.8), fine=True),
    ),
    "fox": (
        _pair(T, "M51 34H42L24 16C20 27 21 38 24 45L14 57 36 68 46 84H51Z"),
        _pair(D, "M27 25 37 36 28 42C26 36 26 31 27 25Z"),
        _pair(W, "M14 57 25 49C36 54 44 60 46 72L51 78V85H46L35 69Z"),
        _pair(D, "M31 48C37 48 42 52 44 58 37 58 33 54 31 48Z"),
        LogoShape(D, "M44 76H56C56 81 53 83 50 84 47 83 44 81 44 76Z"),
    ),
    "gear": (
        LogoShape(T, _COG),
        LogoShape(D, _oval(50, 50, 21)),
        LogoShape(W, _round(50, 50, [(at * 60, 16) for at in range(6)])),
        LogoShape(D, _oval(50, 50, 7)),
    ),
    "heron": (
        LogoShape(T, "M44 23C35 19 25 22 17 31 25 27 30 27 36 28 29 30 24 35 21 41L40 33Z"),
        LogoShape(T, "M60 29 89 42 58 40Z"),
        LogoShape(
            W,
            "M62 30C56 20 40 19 35 31 31 42 42 49 49 56 54 62 50 66 43 66 35 66 28 69 25 76"
            "C35 88 50 90 60 86 70 76 70 62 61 52 56 46 49 43 50 40H60Z",
        ),
        LogoShape(
            T, "M27 77C36 70 48 72 55 77 48 78 46 79 50 82 44 82 42 83 44 86 37 85 31 82 27 77Z"
        ),
        LogoShape(D, "M41 26C48 25 54 27 59 32 52 30 47 29 41 26Z", fine=True),
        LogoShape(D, _oval(52, 32.5, 2.4)),
    ),
    "kraken": (
        _pair(T, "M40 54C32 62 18 60 18 49 18 43 25 42 26 47", 5.5),
        _pair(T, "M43 58C41 70 32 77 26 72 23 69 26 66 29 67", 5.5),
        _pair(T, "M47 60C48 72 48 83 41 83 38 83 37 80 39 78", 5),
        _pair(T, "M51 13C37 13 29 24 31 35 32 42 37 45 36 54L43 64H51Z"),
        LogoShape(W, "M37 29C38 23 42 20 46 19", 3, fine=True),
        _pair(D, "M37 43 48 50C45 56 37 54 37 43Z"),
        _pair(W, _oval(42, 50, 1.6), fine=True),
    ),
    "owl": (
        _pair(T, "M51 29C40 25 30 27 22 19 21 27 23 31 25 34 14 50 22 76 51 86Z"),
        _pair(D, _oval(36, 49, 14)),
        _pair(W, _oval(36, 49, 10.5)),
        _pair(D, _oval(38, 49, 5.5)),
        _pair(T, "M23 30 51 34V49C44 41 32 40 23 34Z"),
        LogoShape(D, "M50 53 56 61 50 73 44 61Z"),
        _pair(F, "M33 68 37 72 41 70M42 77 46 80", 2, fine=True),
    ),
    "scorpion": (
        _pair(W, "M44 52 31 53 24 60M44 57 34 61 30 69M45 62 39 67", 2.8),
        _pair(T, "M45 45 31 46 27 38", 4.5),
        _pair(T, "M27 42C16 37 20 22 32 16 28 23 28 27 30 30 33 28 35 25 36 21 42 31 37 41 27 42Z"),
        LogoShape(T, _oval(50, 52, 9.5, 16)),
        LogoShape(T, "M50 64C49 76 54 83 63 81 70 79 73 73 71 68", 7),
        LogoShape(W, "M76 69C76 61 69 57 61 59 65 61 66 64 66 69 68 73 74 73 76 69Z"),
        LogoShape(F, "M42 50Q50 53 58 50M42 57Q50 60 58 57M45 64Q50 66 55 64", 1.6, fine=True),
        _pair(D, _oval(46.5, 42.5, 1.7)),
    ),
    "shark": (
        LogoShape(
            W,
            "M88 46C78 38 66 35 57 35 53 27 46 21 38 19 41 26 41 32 39 38 33 41 28 45 25 48"
            "C22 42 19 38 14 35 15 43 16 49 18 53 16 57 15 61 15 66 20 63 23 60 26 57"
            "C32 60 38 62 45 63 44 68 42 72 39 75 48 74 54 69 58 63 70 62 82 56 88 46Z",
        ),
        LogoShape(D, "M83 52C76 53 70 53 65 52 67 57 72 58 77 57Z"),
        LogoShape(D, "M68 42 76 45C73 48 69 47 68 42Z"),
        LogoShape(F, "M58 44Q55 49 58 54M53 44Q50 49 53 54M48 45Q46 49 48 53", 1.7, fine=True),
        LogoShape(T, "M33 81Q39 84 45 80 51 85 57 79 63 81 69 74", 4),
    ),
    "snake": (
        LogoShape(W, "M30 68C22 64 19 58 20 48", 5.5),
        LogoShape(F, "M16 52H24M16 57 24 56M19 62 25 60", 1.3, fine=True),
        LogoShape(T, "M34 77H66", 11),
        LogoShape(D, "M35 66H68", 14),
        LogoShape(T, "M35 66H68", 10.5),
        LogoShape(D, "M62 58C62 46 38 52 38 36", 13.5),
        LogoShape(T, "M64 64C66 46 38 54 38 36 38 29 42 26 48 26", 10),
        LogoShape(W, "M68 31 76 34 81 32M76 34 79 39", 2),
        LogoShape(T, "M43 22C50 13 62 17 71 26 72 30 68 33 62 34 52 38 43 34 43 22Z"),
        LogoShape(D, "M53 21 62 25C59 29 54 27 53 21Z"),
        LogoShape(F, "".join(_star(x, 78, 4, 4) for x in (38, 50, 62)), fine=True),
    ),
    "stag": (
        _pair(W, "M45 46C42 38 28 39 24 26M41 41C37 33 39 25 43 19", 4),
        _pair(W, "M32 36C29 29 30 23 33 17M28 33C23 36 19 35 16 33", 4),
        _pair(T, "M41 50C35 44 28 44 23 46 27 54 34 57 41 56Z"),
        _pair(T, "M51 43H44C37 48 37 58 41 66L44 81C45 85 48 86 51 86Z"),
        _pair(D, "M40 55 47 60C44 63 41 61 40 55Z"),
        LogoShape(D, _oval(50, 79, 4.4, 3.2)),
    ),
    "twister": (
        LogoShape(W, "M25 29Q50 18 75 27", 7.5),
        LogoShape(T, "M23 40Q46 34 70 38", 7.5),
        LogoShape(W, "M34 50Q52 47 69 49", 7),
        LogoShape(T, "M45 60Q57 59 68 60", 6.5),
        LogoShape(W, "M48 70H61", 6),
        LogoShape(T, "M45 79H51", 5.5),
        LogoShape(T, _oval(29, 61, 2.2) + _oval(36, 70, 1.7) + _oval(79, 46, 2), fine=True),
    ),
    "wolf": (
        LogoShape(T, _star(27, 29, 7, 4)),
        LogoShape(
            W,
            "M66 15 72 21 67 36 78 28 80 33 70 48C68 54 72 60 74 68L69 66C70 74 67 81 62 86L60 79"
            " 51 89 50 81 39 87 41 78 28 80 33 71 21 69 31 60 19 48 36 48 29 39 46 38 53 29Z",
        ),
        LogoShape(T, "M33 71 47 60 45 69 55 62 53 72 60 68V79L51 89 50 81 39 87 41 78 28 80Z"),
        LogoShape(D, "M66 15 72 21 66 23 63 19Z"),
        LogoShape(D, "M49 44 57 35C58 41 55 44 49 44Z"),
        LogoShape(F, "M27 51H38L34 57Z", fine=True),
    ),
}
