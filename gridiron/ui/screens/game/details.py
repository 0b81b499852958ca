"""The button that shows the rest of the figures, and puts them away again."""

from collections.abc import Callable

from gridiron.ui.backend.keys import Key
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.widgets import Chip, Tone, Widget, chip_box
from gridiron.ui.screens.game.layout import Layout
from gridiron.ui.screens.game.part import Part
from gridiron.ui.screens.game.session import Session

WIDTH = 104


class DetailsButton(Part):
    def __init__(self, session: Session, toggle: Callable[[], None]) -> None:
        super().__init__(session)
        self._toggle = toggle

    def widgets(self, layout: Layout) -> list[Widget]:
        place = chip_box(layout.strip, 2)
        return [
            Chip(
                name="details",
                box=Box(place.right - WIDTH, place.y, WIDTH, place.h),
                label="Details",
                cap="N",
                key=Key.N,
                tone=Tone.BLUE if self.session.detailed else Tone.PLAIN,
                press=self._toggle,
            )
        ]
