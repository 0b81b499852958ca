"""What a drill asks for, over the field on which it is about to be played."""

from gridiron.drills.drill import Drill
from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.canvas import Align, Canvas
from gridiron.ui.kit.screen import Screen
from gridiron.ui.kit.widgets import Widget, back_button, main_button
from gridiron.ui.screens.drills.parts import draw_goals
from gridiron.ui.screens.drills.progress import Progress
from gridiron.ui.screens.navigator import Navigator

SIZE = (820, 446)


class BriefingScreen(Screen):
    overlay = True

    def __init__(self, nav: Navigator, progress: Progress, drill: Drill) -> None:
        self.nav, self.progress, self.drill = nav, progress, drill

    def _sheet(self, stage: Box) -> Box:
        """It lies low, so that the scoreboard and the ball show above it."""
        return Box.around((stage.cx, stage.bottom - SIZE[1] / 2 - 40), *SIZE)

    def widgets(self, stage: Box) -> list[Widget]:
        foot = self._sheet(stage).inset(28).split_y(-60)[1]
        return [
            back_button(foot, self.nav.show_drills, "All drills"),
            main_button(foot.split_x(-260)[1], "Start", self.nav.stack.pop, name="start"),
        ]

    def draw(self, canvas: Canvas) -> None:
        sheet, drill, drills = self._sheet(canvas.stage), self.drill, self.progress.drills
        canvas.plate(canvas.window, (*theme.NIGHT, 110), radius=0)
        canvas.plate(sheet, theme.PANEL, theme.WELL, edge=theme.GOLD, line=2)
        head, rest = sheet.inset(28).split_y(44, 12)
        words, rest = rest.split_y(116, 4)
        title = theme.HEADLINE.sized(44).tinted(theme.GOLD)
        canvas.text(drill.title.upper(), title, (head.x, head.cy), width=head.w - 270)
        place = f"Drill {drills.index(drill) + 1} of {len(drills)}  ·  {drill.length}"
        canvas.text(place.upper(), theme.LABEL.sized(20), (head.right, head.cy), Align.RIGHT)
        canvas.squeezed(drill.briefing, theme.BODY.sized(23), words)
        draw_goals(canvas, rest.split_y(132)[0], drill, self.progress.stars(drill), 24)
