"""Choosing a team from all of them."""

import math
from collections.abc import Callable, Sequence
from dataclasses import astuple, dataclass, replace
from functools import partial

from gridiron.errors import InputError
from gridiron.teams.storage import builtin_teams, current_teams
from gridiron.teams.team import Team, Teams, conferences
from gridiron.ui.art.logos import draw_logo
from gridiron.ui.art.stadium import draw_backdrop
from gridiron.ui.backend import abilities
from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.canvas import Align, Canvas
from gridiron.ui.kit.screen import Screen
from gridiron.ui.kit.theme import mix
from gridiron.ui.kit.widgets import Look, Widget, back_button, draw_focus
from gridiron.ui.screens.navigator import Navigator
from gridiron.ui.screens.teams.parts import FRAME, rating_colour

COLUMNS = 4
PICKER_FRAME = replace(FRAME, head_height=58)
LABEL_HEIGHT = 34
TALLEST_CARD = 140
SHORT_RATINGS = ("RUN O", "PASS O", "RUN D", "PASS D", "SPECIAL")


def teams_on_offer() -> tuple[Teams, str]:
    """The user's teams or, if their file cannot be read, the built-in ones and the reason."""
    try:
        return current_teams(), ""
    except InputError as error:
        return builtin_teams(), str(error)


@dataclass(kw_only=True)
class TeamCard(Widget):
    team: Team
    chosen: bool = False

    def draw(self, canvas: Canvas, look: Look) -> None:
        team, box = self.team, self.box
        if look.focused:
            draw_focus(canvas, box)
        fill = mix(team.colours.primary, theme.WHITE, 0.12 * look.hovered)
        edge = theme.GOLD if self.chosen else mix(fill, theme.WHITE, 0.3)
        dark = mix(fill, theme.BLACK, 0.55)
        canvas.plate(box, fill, dark, edge=edge, line=4 if self.chosen else 1)
        top, strip = box.inset(8).split_y(-42, 4)
        badge, names = top.split_x(top.h, 10)
        draw_logo(canvas, team, badge)
        white = theme.HEADING.tinted(theme.WHITE)
        at = names.x, names.cy - 17
        canvas.text(team.city.upper(), white.sized(19), at, width=names.w - 46)
        canvas.text(f"{team.overall:.1f}", white.sized(21), (names.right - 4, at[1]), Align.RIGHT)
        style = theme.Style(theme.SLANTED, 36, theme.WHITE)
        canvas.text(team.name.upper(), style, (names.x, names.cy + 13), width=names.w)
        canvas.plate(strip, (*theme.NIGHT, 215), radius=6)
        cells = strip.inset(4, 0).columns(len(SHORT_RATINGS))
        for label, rating, cell in zip(SHORT_RATINGS, astuple(team.ratings), cells, strict=True):
            figure = theme.Style(theme.CONDENSED, 22, rating_colour(rating))
            canvas.text(str(rating), figure, (cell.cx, cell.y + 13), Align.CENTRE)
            canvas.text(label, theme.LABEL.sized(14), (cell.cx, cell.y + 32), Align.CENTRE)


class TeamPicker(Screen):
    """Push it. It pops itself, and then tells `on_pick` if a team was picked."""

    def __init__(
        self,
        nav: Navigator,
        teams: Sequence[Team],
        chosen_id: str | None,
        on_pick: Callable[[Team], object],
        title: str = "Choose a team",
    ) -> None:
        self.nav, self.teams, self.chosen_id = nav, teams, chosen_id
        self.on_pick, self.title = on_pick, title

    def pick(self, team: Team) -> None:
        self.nav.stack.pop()
        self.on_pick(team)

    def _groups(self, stage: Box) -> list[tuple[str, Sequence[Team], Box]]:
        groups: dict[str, Sequence[Team]] = dict(conferences(self.teams))
        if len(groups) > 2:
            groups = {"": self.teams}
        boxes = PICKER_FRAME.body(stage).columns(len(groups), 28)
        return [(*group, box) for group, box in zip(groups.items(), boxes, strict=True)]

    def widgets(self, stage: Box) -> list[Widget]:
        groups, cards = self._groups(stage), list[Widget]()
        across = COLUMNS // max(1, len(groups))
        down = max((math.ceil(len(members) / across) for _, members, _ in groups), default=0)
        for _, members, box in groups:
            grid = box.split_y(LABEL_HEIGHT)[1]
            rows = grid.split_y(min(grid.h, down * (TALLEST_CARD + 10)))[0].rows(down, 10)
            places = (place for row in rows for place in row.columns(across, 10))
            cards += [
                TeamCard(
                    name=f"team {team.id}",
                    box=place,
                    team=team,
                    chosen=team.id == self.chosen_id,
                    press=partial(self.pick, team),
                )
                for team, place in zip(members, places, strict=False)
            ]
        return [*cards, back_button(FRAME.foot(stage), self.nav.stack.pop)]

    def draw(self, canvas: Canvas) -> None:
        draw_backdrop(canvas)
        head = PICKER_FRAME.head(canvas.stage)
        style = theme.HEADLINE.sized(56)
        canvas.text(self.title.upper(), style, head.centre, Align.CENTRE, head.w)
        for conference, _, box in self._groups(canvas.stage):
            if conference:
                words = f"{conference} Conference".upper()
                canvas.text(words, theme.HEADING.tinted(theme.MUTED), (box.x + 4, box.y + 12))
        how = "Tap a team" if abilities.TOUCH else "Click a team, or use the arrows and Enter"
        hint = f"{how}. Ratings run from 1 to 20; 10 is average."
        canvas.text(hint, theme.NOTE.sized(18), FRAME.foot(canvas.stage).centre, Align.CENTRE)
