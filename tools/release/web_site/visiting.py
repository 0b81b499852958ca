"""Visiting a built site in headless Chromium, for its tests and its benchmark."""

import json
import shutil
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, Frame, Page, sync_playwright

from gridiron.errors import InputError

DESKTOP: dict[str, Any] = {"viewport": {"width": 1280, "height": 800}}
PHONE: dict[str, Any] = {
    "viewport": {"width": 844, "height": 390},
    "device_scale_factor": 2,
    "has_touch": True,
    "is_mobile": True,
}
PATIENCE_MILLISECONDS = 60_000
# The page has no elements to find, so its Python is asked where things are.
INSIDE = [Path(__file__).with_name(name) for name in ("moves.py", "inside.py")]


class _Files(SimpleHTTPRequestHandler):
    def log_message(self, *_: object) -> None:
        pass


@contextmanager
def serving(folder: Path) -> Iterator[str]:
    """The address of a server on loopback."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_Files, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()


@contextmanager
def chromium() -> Iterator[Browser]:
    if not (program := shutil.which("chromium")):
        raise InputError("This needs chromium on the PATH.")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program, args=["--disable-gpu"])
        try:
            yield browser
        finally:
            browser.close()


class Visitor:
    """A person at the page, who clicks or taps widgets by name, and reads what is drawn."""

    def __init__(self, page: Page, frame: Frame | None = None) -> None:
        self.page, self.frame = page, frame or page.main_frame
        page.set_default_timeout(PATIENCE_MILLISECONDS)
        self.arrive()

    def arrive(self) -> None:
        """Wait for the title, as after a reload."""
        shown = "() => document.querySelector('#cover[hidden], #again:not([hidden])')"
        self.frame.wait_for_function(shown, polling=100)
        if fault := self.frame.evaluate("document.getElementById('details').textContent"):
            raise RuntimeError(f"The page has stopped: {fault}")
        self.touch: bool = self.frame.evaluate("navigator.maxTouchPoints > 0")
        start = "gridiron.python.globals.set('game', gridiron.game); gridiron.python.runPython(it)"
        for path in INSIDE:
            self.frame.evaluate(f"it => {{ {start} }}", path.read_text(encoding="utf-8"))

    def reload(self) -> None:
        self.page.reload()
        self.arrive()

    def ask(self, expression: str) -> Any:
        """The value of some Python in the page, which has the names in `inside.py`."""
        call = "it => gridiron.python.globals.get('answer')(it)"
        return json.loads(self.frame.evaluate(call, expression))

    def change(self, **settings: object) -> None:
        self.ask(f"[app.preferences.change(*each) for each in {settings!r}.items()]")

    def press_at(self, x: float, y: float) -> None:
        (self.page.touchscreen.tap if self.touch else self.page.mouse.click)(x, y)

    def click(self, *names: str) -> None:
        for name in names:
            self.press_at(*self.ask(f"aim_at({name!r})"))
            if self.touch and (magnified := self.ask(f"aim_in_lens({name!r})")):
                self.press_at(*magnified)

    def words(self) -> str:
        return str(self.ask("words()"))

    def wait_until(self, expression: str) -> None:
        test = "it => gridiron.python.globals.get('answer')(it) === 'true'"
        self.frame.wait_for_function(test, arg=f"bool({expression})", polling=250)

    def play(self, actions: int = 1000) -> None:
        """Click what a bot would, so many times or until the game is over."""
        for _ in range(actions):
            if not (names := self.ask("next_clicks()")):
                return
            self.click(*names)
