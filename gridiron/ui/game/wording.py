"""Numbers as the game screen writes them."""

from gridiron.engine.rules import CERTAIN


def percent(odds: float) -> str:
    """Rounding never makes a risk look impossible, or a chance certain."""
    whole = round(100 * odds / CERTAIN)
    if whole == 0 and odds > 0:
        return "<1%"
    return ">99%" if whole == 100 and odds < CERTAIN else f"{whole}%"


def signed(yards: int) -> str:
    return f"{yards:+}".replace("-", "−") if yards else "0"


def counted(number: int, one: str, many: str = "") -> str:
    return f"{number} {one if abs(number) == 1 else many or one + 's'}".replace("-", "−")


def gain_text(yards: int) -> str:
    """What several matches do."""
    if yards == 0:
        return "gain nothing"
    return f"{'gain' if yards > 0 else 'lose'} {counted(abs(yards), 'yard')}"
