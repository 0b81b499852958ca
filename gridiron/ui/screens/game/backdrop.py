"""The stadium behind the field, and the squall that follows a play."""

from gridiron.engine.events import Event, PlayEnded
from gridiron.ui.art import weather
from gridiron.ui.art.stadium import arena
from gridiron.ui.art.turf import Pitch
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.canvas import Canvas
from gridiron.ui.kit.motion import Cue, between
from gridiron.ui.screens.game.field import pitch_in
from gridiron.ui.screens.game.layout import Layout
from gridiron.ui.screens.game.part import Part
from gridiron.ui.screens.game.session import Session


class Backdrop(Part):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._squall = Cue()

    def hear(self, event: Event) -> None:
        if isinstance(event, PlayEnded) and not self.session.skipping:
            self._squall.start(weather.SQUALL_SECONDS.get(self.session.venue.sky, 0))

    def draw(self, canvas: Canvas, layout: Layout) -> None:
        venue, markings = self.session.venue, self.session.markings
        box = Box(*(length * canvas.scale for length in pitch_in(layout, markings).box))
        horizon, uniforms = canvas.px(layout.field.y), self.session.uniforms
        picture = arena(canvas.size, horizon, Pitch(box, markings), venue, uniforms)
        canvas.picture(picture, canvas.window.centre)
        if venue.sky in weather.SQUALL_SECONDS:
            self._draw_squall(canvas, layout, venue.sky)

    def _draw_squall(self, canvas: Canvas, layout: Layout, sky: str) -> None:
        air = Box(0, 0, canvas.window.w, layout.field.bottom)
        sheet = weather.squall(canvas.pixels(air), sky, canvas.scale * 1.8)
        if (share := self._squall.share(canvas)) < 1:
            fall = between(-air.h, air.h, share)
            at = air.cx - fall * weather.RAIN_SLANT, air.cy + fall
            canvas.picture(
                sheet, (air.cx + fall * air.w / air.h, air.cy) if sky == "wind" else at, air
            )
