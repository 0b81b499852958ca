"""Downloads, and the browser's file picker."""

from gridiron_page import exchange
from pyodide.ffi import to_js


def offer(name: str, data: bytes) -> str:
    exchange.download(name, to_js(data))
    return f"Your browser is downloading it as {name}."


def pick(suffix: str) -> None:
    exchange.pick(suffix)
