"""One piece of the game screen."""

from gridiron.engine.events import Event
from gridiron.ui.backend.keys import Key
from gridiron.ui.kit.canvas import Canvas
from gridiron.ui.kit.widgets import Widget
from gridiron.ui.screens.game.layout import Layout
from gridiron.ui.screens.game.session import Session


class Part:
    """It reads the session's live view, and acts through the session."""

    def __init__(self, session: Session) -> None:
        self.session = session

    @property
    def showing(self) -> bool:
        """A part that is not showing still hears events."""
        return True

    def hear(self, event: Event) -> None:
        """Called for each new event, in order. The view is already past the last of them."""

    def take_key(self, key: Key) -> bool:
        """Have a key before the widgets do, and say whether it was used."""
        return False

    def widgets(self, layout: Layout) -> list[Widget]:
        return []

    def draw(self, canvas: Canvas, layout: Layout) -> None:
        """Draw what lies under the widgets."""

    def draw_over(self, canvas: Canvas, layout: Layout) -> None:
        """Draw what lies over every part and widget."""
