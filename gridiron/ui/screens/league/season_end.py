"""Between seasons: the champion's celebration, and what every team did in the offseason."""

from collections.abc import Iterator

from gridiron.league.model import WEEKS, Offseason, week_name
from gridiron.story.cast import surname
from gridiron.story.terms import ordinal
from gridiron.teams.team import RATINGS
from gridiron.ui.art.logos import draw_logo, draw_team_plate
from gridiron.ui.art.stadium import draw_backdrop
from gridiron.ui.art.trophy import draw_confetti, trophy
from gridiron.ui.backend.keys import Key
from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.canvas import Align, Canvas
from gridiron.ui.kit.motion import Cue
from gridiron.ui.kit.screen import Screen
from gridiron.ui.kit.tables import Cell, Column, ScrollTable, TableLine, TablePosition
from gridiron.ui.kit.widgets import Widget, main_button
from gridiron.ui.screens.league.franchise import Franchise
from gridiron.ui.screens.league.parts import FRAME, colour_of, draw_header, team_cell
from gridiron.ui.screens.league.star_cards import points_text
from gridiron.ui.screens.wording import DOT, signed

SHOWER_SECONDS = 7
GOLDEN = theme.BODY.tinted(theme.GOLD)
COLUMNS = (
    Column("Team"),
    Column("Spent", 100, Align.CENTRE),
    Column("Cards", 64, Align.CENTRE),
    Column("Busts", 64, Align.CENTRE),
    *(Column(label, 118, Align.CENTRE) for label in RATINGS.values()),
    Column("Overall", 120, Align.CENTRE),
)
# In a league with stars, they take the place of the count of busts.
STAR_COLUMNS = (COLUMNS[0], Column("Signed", 190), *COLUMNS[1:3], *COLUMNS[4:])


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


def _star_moves(its: Offseason) -> Iterator[str]:
    staying = [contract.star for contract in its.stars]
    for star in (it.star for it in its.last_stars if it.star not in staying):
        yield f"{star.name} {'retired' if star.last_season == its.season else 'left'}."
    for it in its.signings:
        yield f"{it.star.name}, for {it.cost}: {points_text(it)}."


class MovesScreen(Screen):
    def __init__(self, franchise: Franchise, season: int) -> None:
        self.franchise, self.season = franchise, season
        teams = sorted(franchise.now.teams.values(), key=lambda team: -team.overall)
        self.moves = [franchise.league.offseason(team.id, season) for team in teams]
        self.lines = [self._line(its) for its in self.moves]
        self.place = TablePosition()

    def _line(self, its: Offseason) -> TableLine:
        now = self.franchise.now
        team, busts = now.teams[its.team], sum(card.bust for card in its.purchases)
        changes = {key: getattr(its.ratings, key) - getattr(its.before, key) for key in RATINGS}
        overall = sum(changes.values()) / len(RATINGS)
        cells: tuple[Cell | str, ...] = (
            team_cell(team, team.full_name),
            f"{its.budget - its.left} of {its.budget}",
            str(len(its.purchases)),
            Cell(str(busts), theme.STRONG.tinted(theme.BAD) if busts else theme.QUIET),
            *(
                Cell(
                    f"{getattr(its.ratings, key)}" + f"  ({signed(change)})" * bool(change),
                    theme.BODY.tinted(colour_of(change)),
                )
                for key, change in changes.items()
            ),
            Cell(
                f"{team.overall:.1f}  ({signed(overall, 1)})",
                theme.STRONG.tinted(colour_of(overall)),
            ),
        )
        if self.franchise.league.talents:
            signed_stars = ", ".join(surname(it.star.name) for it in its.signings)
            cells = team_cell(team), Cell(signed_stars, GOLDEN), *cells[1:3], *cells[4:]
        return TableLine(cells, theme.SKY if its.team == now.player else None)

    def _tell(self, at: int) -> None:
        its = self.moves[at]
        drift = ", ".join(f"{RATINGS[key].lower()} {signed(by)}" for key, by in its.drift.items())
        cards = [
            f"{card.title}, for {card.cost}: "
            + ("a bust." if card.bust else f"{RATINGS[card.rating].lower()} +{card.gained}.")
            for card in its.purchases
        ]
        lines = [*_star_moves(its), *(cards or ["They bought no cards."])]
        message = "\n".join([f"Drift: {drift}.", "", *lines])
        self.franchise.nav.tell(self.franchise.now.teams[its.team].full_name, message)

    def take_key(self, key: Key) -> bool:
        if key == Key.ESCAPE:
            self.franchise.nav.stack.pop()
        return key == Key.ESCAPE

    def widgets(self, stage: Box) -> list[Widget]:
        body, row = FRAME.body(stage), FRAME.foot(stage)
        return [
            ScrollTable(
                name="moves",
                box=body,
                columns=STAR_COLUMNS if self.franchise.league.talents else COLUMNS,
                lines=self.lines,
                place=self.place,
                rows=len(self.lines),
                open=self._tell,
            ),
            main_button(row.split_x(-330)[1], "On to week 1", self.franchise.nav.stack.pop),
        ]

    def draw(self, canvas: Canvas) -> None:
        draw_backdrop(canvas)
        heading = "Around the league", "Every team's offseason, the strongest first"
        draw_header(canvas, None, heading, f"Season {self.season + 1}", self.franchise.league.name)
        row = FRAME.foot(canvas.stage)
        note = "In brackets is the change since last season. Open a team for its drift and cards."
        canvas.text(note, theme.BODY, (row.x + 6, row.cy), width=row.w - 350)
