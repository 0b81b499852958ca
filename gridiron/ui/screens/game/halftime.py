"""The first half in review. It lies over the game, which waits underneath."""

from gridiron.engine.events import Event, PeriodEnded
from gridiron.match.match import Match
from gridiron.storage.settings import Settings
from gridiron.story.report import HALFTIME
from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.canvas import Canvas
from gridiron.ui.kit.panels import onward
from gridiron.ui.kit.widgets import Widget
from gridiron.ui.screens.game.report import ReportSheet
from gridiron.ui.screens.game.session import Session
from gridiron.ui.screens.learn.tips import Explained
from gridiron.ui.screens.navigator import Navigator


def break_at_halftime(nav: Navigator, session: Session) -> None:
    """Show the screen when this game reaches halftime, unless a bot plays on past it."""

    def hear(event: Event) -> None:
        if isinstance(event, PeriodEnded) and event.period == HALFTIME and event in session.latest:
            nav.stack.push(HalftimeScreen(nav, session.settings, session.match))

    session.listeners.append(hear)


class HalftimeScreen(Explained):
    def __init__(self, nav: Navigator, settings: Settings, match: Match) -> None:
        self.nav, self.sheet = nav, ReportSheet(settings, match)

    def widgets(self, stage: Box) -> list[Widget]:
        return [*onward(stage, "Second half", self.nav.stack.pop), *super().widgets(stage)]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self.sheet.draw(canvas, "HALFTIME", theme.TEXT)
