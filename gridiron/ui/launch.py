"""Opening the window. The title is put on screen before the rules and the saved game are loaded."""

import gc
from typing import TYPE_CHECKING

from gridiron.storage.paths import check_home
from gridiron.ui.art.icons import football
from gridiron.ui.backend.picture import Picture
from gridiron.ui.kit.paint import stamp
from gridiron.ui.kit.window import Window
from gridiron.ui.screens.menu.title_art import TitleArt

if TYPE_CHECKING:
    from gridiron.match.match import Match
    from gridiron.match.replay import Replay

TITLE = "Gridiron"
ICON_SIZE = 64


def run(match: "Match | None" = None, replay: "Replay | None" = None, code: str = "") -> None:
    """Open the window, at the title or with a game, a replay or a code, until it is closed."""
    check_home()
    window = Window(TITLE)
    # What loads now lives until the end, so collecting it would only delay the title and frames.
    gc.disable()
    try:
        icon = Picture.blank((ICON_SIZE, ICON_SIZE))
        stamp(icon, football(ICON_SIZE), (ICON_SIZE / 2, ICON_SIZE / 2))
        window.display.set_icon(icon)
        window.stack.show(TitleArt())
        window.draw()
        from gridiron.ui.app import App

        app = App(window.stack, match)
        if replay is not None:
            app.show_replay(replay)
        if code:
            app.open_code(code)
        window.draw()
        gc.freeze()
        gc.enable()
        app.preferences.speaker.open()
        window.run()
    finally:
        gc.enable()
        window.close()
