"""The browser's clipboard."""

from gridiron_page import exchange


def copy(text: str) -> bool:
    return bool(exchange.copy(text))


def shareable(code: str) -> str:
    return str(exchange.linkTo(code))


def paste() -> str:
    """The browser may ask the player first, so the text comes later, as if it were typed."""
    exchange.paste()
    return ""
