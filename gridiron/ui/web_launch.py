"""Opening the window in a web page. The page's `main.js` makes one `WebGame`."""

import gc
from collections.abc import Iterator
from importlib import import_module
from urllib.parse import unquote

from gridiron.ui.app import App
from gridiron.ui.backend import background
from gridiron.ui.backend.display import wake
from gridiron.ui.kit.window import Window
from gridiron.ui.screens.menu.title import MAIN_RULES
from gridiron.worker.client import Worker
from gridiron.worker.stepping import SteppingChannel

# What the first game needs, from the bottom up, so that no step holds up a click for long.
SOON_NEEDED = (
    "yaml",
    "pydantic_core",
    "pydantic.main",
    "gridiron.rules.schema_cards",
    "gridiron.rules.schema_perks",
    "gridiron.rules.schema_plays",
    "gridiron.rules",
    "gridiron.ui.screens.menu.setup",
    "gridiron.ui.screens.game.screen",
    "gridiron.ui.screens.game.report",
    "gridiron.ui.screens.game.pregame",
)


class WebGame:
    def __init__(self) -> None:
        self.window = window = Window("Gridiron")
        worker = Worker(wake, lambda hear: SteppingChannel(background.submit, hear))
        self.app = App(window.stack, worker=worker)
        window.display.run(window.frame, lambda: True)
        self._warming = self._warming_steps()

    def follow_link(self, code: str) -> None:
        if code:
            self.app.open_code(unquote(code))

    def rescue(self) -> None:
        """The page is closing."""
        for screen in self.window.stack.screens:
            screen.rescue()

    def warm_up(self) -> bool:
        """Load a little of what the title did not need, and say whether there is more."""
        return next(self._warming, False)

    def _warming_steps(self) -> Iterator[bool]:
        self.app.preferences.speaker.open()
        for name in SOON_NEEDED:
            import_module(name)
            yield True
        import_module("gridiron.rules").load_rules(MAIN_RULES)
        # The page turned the collector off. What has loaded lives until the end.
        gc.freeze()
        gc.enable()
