"""The champion's celebration."""

from gridiron.league.model import WEEKS, week_name
from gridiron.story.terms import ordinal
from gridiron.ui.art.logos import draw_logo, draw_team_plate
from gridiron.ui.art.stadium import draw_backdrop
from gridiron.ui.art.trophy import draw_confetti, trophy
from gridiron.ui.backend.keys import Key
from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.canvas import Align, Canvas
from gridiron.ui.kit.motion import Cue
from gridiron.ui.kit.screen import Screen
from gridiron.ui.kit.widgets import Widget, main_button
from gridiron.ui.screens.league.franchise import Franchise
from gridiron.ui.screens.league.parts import FRAME
from gridiron.ui.screens.wording import DOT

SHOWER_SECONDS = 7


class ChampionScreen(Screen):
    def __init__(self, franchise: Franchise) -> None:
        self.nav, self.now = franchise.nav, franchise.now
        final = self.now.games[-1]
        self.team = self.now.teams[final.winner or final.home]
        self.own = self.team.id == self.now.player
        self.titles = sum(season.champion == self.team.id for season in franchise.league.seasons())
        self.road = [it for it in self.now.games if it.week > WEEKS and self.team.id in it.teams]
        self.shower = Cue()
        self.shower.start(SHOWER_SECONDS)
        franchise.speaker.play("roar" if self.own else "applause")
        franchise.speaker.play("fanfare")

    def widgets(self, stage: Box) -> list[Widget]:
        leave, row = self.nav.stack.pop, FRAME.foot(stage)
        return [
            Widget(name="back", box=stage, key=Key.ESCAPE, focusable=False, press=leave),
            main_button(Box.around(row.centre, 340, row.h), "Continue", leave),
        ]

    def draw(self, canvas: Canvas) -> None:
        team, (x, y) = self.team, canvas.stage.centre
        draw_backdrop(canvas)
        title = (
            "You are the champions!" if self.own else f"Season {self.now.status.season} champions"
        )
        style = theme.HEADLINE.sized(76).tinted(theme.GOLD)
        canvas.text(title.upper(), style, (x, y - 330), Align.CENTRE)
        canvas.halo(Box.around((x, y - 120), 170, 190), (*theme.GOLD, 90), 110)
        canvas.picture(trophy(canvas.px(320)), (x, y - 110))
        for side in (-1, 1):
            draw_logo(canvas, team, Box.around((x + 310 * side, y - 100), 190, 190))
        plate = Box.around((x, y + 116), 900, 132)
        draw_team_plate(canvas, plate, team.colours.primary)
        style = theme.HEADLINE.sized(72)
        canvas.text(team.full_name.upper(), style, (x, plate.y + 50), Align.CENTRE, plate.w - 50)
        facts = (
            f"{self.now.standing[team.id].record} in the regular season",
            f"{'Your' if self.own else 'Their'} {ordinal(self.titles)} title",
        )
        canvas.text(DOT.join(facts), theme.BODY.sized(21), (x, plate.bottom - 26), Align.CENTRE)
        boxes = Box(plate.x, plate.bottom + 10, plate.w, 92).columns(len(self.road), 10)
        for game, box in zip(self.road, boxes, strict=True):
            canvas.panel(box)
            canvas.text(
                week_name(game.week).upper(), theme.LABEL, (box.cx, box.y + 25), Align.CENTRE
            )
            rival, (own, other) = self.now.teams[game.opponent(team.id)], game.score_for(team.id)
            words = f"{own}-{other} over the {rival.name}".upper()
            canvas.text(words, theme.HEADING, (box.cx, box.y + 60), Align.CENTRE, box.w - 24)

    def draw_over(self, canvas: Canvas) -> None:
        draw_confetti(
            canvas, (theme.GOLD, theme.WHITE, *self.team.colours), self.shower.share(canvas)
        )
