"""Numbers as the window writes them."""

from gridiron.engine.rules import CERTAIN
from gridiron.engine.state import QUARTERS
from gridiron.story.terms import clock_text, minus, period_name

DOT = "  ·  "


def percent(odds: float) -> str:
    """Rounding never makes a risk look impossible, or a chance certain."""
    whole = round(100 * odds / CERTAIN)
    if whole == 0 and odds > 0:
        return "<1%"
    return ">99%" if whole == 100 and odds < CERTAIN else f"{whole}%"


def counted(number: int, one: str, many: str = "") -> str:
    return f"{minus(str(number))} {one if abs(number) == 1 else many or one + 's'}"


def gain_text(yards: int) -> str:
    """What several matches do."""
    if yards == 0:
        return "gain nothing"
    return f"{'gain' if yards > 0 else 'lose'} {counted(abs(yards), 'yard')}"


def chance_text(chance: float) -> str:
    return percent(chance * CERTAIN)


def signed(figure: float, places: int = 0) -> str:
    """
    >>> signed(2.26, 1), signed(-3), signed(-0.2)
    ('+2.3', '−3', '0')
    """
    if round(figure, places) == 0:
        return f"{0:.{places}f}"
    return minus(f"{figure:+,.{places}f}")


def streak_text(streak: int, none: str = "–") -> str:
    """Wins in a row count up, and losses down."""
    return f"{'W' if streak > 0 else 'L'}{abs(streak)}" if streak else none


def moment_text(period: int, clock: int) -> str:
    name = period_name(period) + (" quarter" if period <= QUARTERS else "")
    return f"{name} {clock_text(clock)}"
