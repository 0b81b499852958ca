"""The list of leagues: continue one, start another, or delete one."""

from gridiron.errors import InputError
from gridiron.league.folder import LeagueListing, delete_league, leagues_folder, list_leagues
from gridiron.league.league import League
from gridiron.league.model import WEEKS
from gridiron.story.terms import title_of
from gridiron.ui.art.logos import draw_logo
from gridiron.ui.art.trophy import trophy
from gridiron.ui.backend import abilities
from gridiron.ui.backend.keys import Key
from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.canvas import Align, Canvas
from gridiron.ui.kit.dialog import Answer
from gridiron.ui.kit.tables import LIST_KEYS, Choice, Row
from gridiron.ui.kit.theme import GAP
from gridiron.ui.kit.widgets import Button, Tone, Widget
from gridiron.ui.preferences import Preferences
from gridiron.ui.screens.league.new_league import NewLeagueScreen
from gridiron.ui.screens.league.router import FranchiseRouter
from gridiron.ui.screens.navigator import Navigator
from gridiron.ui.screens.page import Page
from gridiron.ui.screens.wording import DOT

INVITATION = (
    f"Take one of sixteen teams through {WEEKS} games and the playoffs, build it up with rating "
    "cards in the offseason, and come back for as many seasons as you like."
)


class LeaguesScreen(Page):
    heading = "Franchise"

    def __init__(self, nav: Navigator, preferences: Preferences) -> None:
        super().__init__(nav)
        self.preferences = preferences
        self.leagues = list_leagues()
        self.chosen = 0

    def _choose(self, at: int) -> None:
        self.chosen = max(0, min(at, len(self.leagues) - 1))

    def _create(self) -> None:
        self.nav.stack.show(
            NewLeagueScreen(self.nav, self.preferences, {league.name for league in self.leagues})
        )

    def _open(self) -> None:
        try:
            league = League(self.leagues[self.chosen].path)
            FranchiseRouter(self.nav, self.preferences.speaker, league).show_hub()
        except InputError as error:
            self.nav.tell("The league could not be opened", str(error))

    def _ask_to_delete(self) -> None:
        league = self.leagues[self.chosen]
        message = f"“{league.name}” leaves this list, with its history and replays."
        if abilities.DESKTOP:
            message += (
                " In case you change your mind, its file is moved to the folder named deleted in "
                f"{league.path.parent}."
            )
        answers = Answer("Keep it", Key.ESCAPE), Answer("Delete it", Key.Y, self._delete)
        self.nav.tell("Delete this league?", message, answers)

    def _delete(self) -> None:
        try:
            delete_league(self.leagues[self.chosen].path)
        except InputError as error:
            self.nav.tell("The league was not deleted", str(error))
        self.leagues = list_leagues()
        self._choose(self.chosen)

    def take_key(self, key: Key) -> bool:
        if key == Key.N:
            self._create()
        self._choose(self.chosen + LIST_KEYS.get(key, 0))
        return key in LIST_KEYS or key == Key.N

    def _places(self, stage: Box) -> tuple[Box, Box]:
        return self.frame.body(stage).split_x(-400, GAP)

    def widgets(self, stage: Box) -> list[Widget]:
        if not self.leagues:
            return [self.main_button(stage, "New league", self._create), self.back_button(stage)]
        start = self.main_button(stage, "Continue", self._open)
        start.enabled = not self.leagues[self.chosen].problem
        delete, new = self.frame.foot(stage).split_x(-320, GAP)[0].split_x(-490)[1].columns(2, GAP)
        return [
            start,
            Button(
                name="new",
                box=new,
                label="New league",
                key=Key.N,
                tone=Tone.BLUE,
                press=self._create,
            ),
            Button(name="delete", box=delete, label="Delete", key=Key.D, press=self._ask_to_delete),
            self.back_button(stage),
            Choice(
                name="leagues",
                box=self._places(stage)[0],
                rows=[_row(league) for league in self.leagues],
                chosen=self.chosen,
                choose=self._choose,
            ),
        ]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        place = leagues_folder() if abilities.DESKTOP else "this browser"
        footer, note = self.frame.foot(canvas.stage), f"Leagues are kept in {place}"
        at = footer.cx, footer.bottom + 18
        canvas.text(note, theme.NOTE, at, Align.CENTRE, footer.w)
        if self.leagues:
            _draw_league(canvas, self._places(canvas.stage)[1], self.leagues[self.chosen])
            return
        body = self.frame.body(canvas.stage)
        canvas.panel(body)
        canvas.picture(trophy(canvas.px(250)), (body.cx, body.cy - 100))
        canvas.text(
            "START YOUR FIRST LEAGUE", theme.HEADLINE, (body.cx, body.cy + 80), Align.CENTRE
        )
        room = Box(body.cx - 360, body.cy + 116, 720, 100)
        canvas.paragraph(INVITATION, theme.QUIET.sized(20), room, Align.CENTRE)


def _row(league: LeagueListing) -> Row:
    if league.problem:
        return Row(league.name, "This file cannot be opened", faulty=True)
    team = league.team.full_name if league.team else "No team yet"
    return Row(league.name, f"{team}{DOT}{league.status}")


def _draw_league(canvas: Canvas, box: Box, league: LeagueListing) -> None:
    canvas.panel(box)
    box = box.inset(24)
    if league.problem:
        style = theme.HEADLINE.sized(34).tinted(theme.BAD)
        canvas.text("IT CANNOT BE OPENED", style, (box.x, box.y + 16), width=box.w)
        canvas.paragraph(league.problem, theme.BODY.sized(19), box.split_y(52)[1])
        return
    picture = Box.around((box.cx, box.y + 140), 230, 230)
    if league.team:
        draw_logo(canvas, league.team, picture)
    else:
        canvas.picture(trophy(canvas.px(picture.w)), picture.centre)
    lines = (
        (league.team.full_name.upper() if league.team else "NO TEAM YET", theme.HEADLINE, 306),
        (str(league.status).upper(), theme.HEADING.tinted(theme.GOLD), 356),
        (f"{title_of(league.rules)}{DOT}{title_of(league.difficulty)}", theme.BODY.sized(20), 396),
        (league.path.name, theme.NOTE, box.h - 10),
    )
    for words, style, down in lines:
        canvas.text(words, style, (box.cx, box.y + down), Align.CENTRE, box.w)
