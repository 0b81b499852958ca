"""The line along which a replay is moved."""

from collections.abc import Callable
from dataclasses import dataclass

from gridiron.match.playback import Playback
from gridiron.ui.art.team_colours import Uniforms
from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Box, Point
from gridiron.ui.kit.canvas import Canvas
from gridiron.ui.kit.widgets import Look, Widget


@dataclass(kw_only=True)
class Scrubber(Widget):
    """The whole game as a line, with a notch at each quarter and a dot for each score."""

    playback: Playback
    uniforms: Uniforms
    go_to: Callable[[int], None]
    focusable: bool = False
    repeats: bool = True

    @property
    def _track(self) -> Box:
        return Box.around(self.box.centre, self.box.w - 24, 8)

    def _x(self, at: int) -> float:
        return self._track.x + self._track.w * (at - 1) / max(1, self.playback.end - 1)

    def click(self, point: Point) -> None:
        self.go_to(1 + round((point[0] - self._track.x) / self._track.w * (self.playback.end - 1)))

    def drag(self, point: Point) -> None:
        self.click(point)

    def scroll(self, lines: int) -> None:
        self.go_to(self.playback.at - lines)

    def draw(self, canvas: Canvas, look: Look) -> None:
        track, knob = self._track, self._x(self.playback.at)
        canvas.plate(self.box, theme.WELL, radius=self.box.h / 2, edge=theme.EDGE)
        canvas.plate(track, theme.RAISED, radius=4)
        canvas.plate(track, theme.GOLD, radius=4, within=track.split_x(knob - track.x)[0])
        for at in self.playback.periods:
            canvas.plate(Box.around((self._x(at), track.cy), 3, 18), theme.TEXT, radius=1)
        for at, team in self.playback.scores:
            canvas.dot((self._x(at), track.cy), 15, theme.TEXT)
            canvas.dot((self._x(at), track.cy), 12, self.uniforms[team].colour)
        canvas.dot((knob, track.cy), 24, theme.WHITE if look.hovered else theme.TEXT)
        canvas.dot((knob, track.cy), 16, theme.GOLD)
