"""A screen, and the stack that holds the screens."""

from collections.abc import Callable

from gridiron.storage.settings import Settings
from gridiron.ui.backend.keys import Key
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.canvas import Canvas
from gridiron.ui.kit.widgets import Widget


class Screen:
    # Whether the screen below shows through. Only the top screen gets input.
    overlay = False
    # Whether typed and pasted text goes to `take_text`.
    wants_text = False

    def widgets(self, stage: Box) -> list[Widget]:
        """What can be pressed now. Asked afresh for each input, so it is never out of date."""
        return []

    def draw(self, canvas: Canvas) -> None:
        """Draw what lies under the widgets."""

    def draw_over(self, canvas: Canvas) -> None:
        """Draw what lies over the widgets."""

    def take_key(self, key: Key) -> bool:
        """Have a key before the widgets do, and say whether it was used."""
        return False

    def ambience(self) -> int | None:
        """How many layers of background sound it has. None leaves that to the screen below."""
        return None

    def holds_open(self) -> bool:
        """Say whether closing the window must wait, having asked the player something."""
        return False

    def rescue(self) -> None:
        """The window is closing, with no time to ask. Store what would be lost."""

    def take_text(self, text: str) -> None:
        """Have what was typed or pasted."""

    def take_file(self, name: str, read: Callable[[], bytes]) -> None:
        """Have a file that was dropped or picked. Reading it may raise InputError."""


class Stack:
    """The window closes when its stack is empty."""

    def __init__(self) -> None:
        self.screens: list[Screen] = []
        # The window follows these from frame to frame.
        self.settings = Settings()
        # Keys that mean the same on every screen.
        self.shortcuts: dict[Key, Callable[[], object]] = {}
        self.before_frame: list[Callable[[], object]] = []
        self.over_screens: list[Callable[[Canvas], object]] = []
        self.after_frame: list[Callable[[], object]] = []
        self.on_close: list[Callable[[], object]] = []

    @property
    def top(self) -> Screen:
        return self.screens[-1]

    def push(self, screen: Screen) -> None:
        self.screens.append(screen)

    def pop(self) -> None:
        self.screens.pop()

    def show(self, screen: Screen) -> None:
        """Replace every screen with this one."""
        self.screens = [screen]

    def clear(self) -> None:
        self.screens = []

    def visible(self) -> list[Screen]:
        solid = [at for at, screen in enumerate(self.screens) if not screen.overlay]
        return self.screens[max(solid, default=0) :]
