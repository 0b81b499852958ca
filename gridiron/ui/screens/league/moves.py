"""What every team did in the offseason, and the ratings that it starts the new season with."""

from gridiron.league.model import Offseason
from gridiron.teams.team import RATINGS
from gridiron.ui.art.stadium import draw_backdrop
from gridiron.ui.backend.keys import Key
from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.canvas import Align, Canvas
from gridiron.ui.kit.screen import Screen
from gridiron.ui.kit.tables import Cell, Column, ScrollTable, TableLine, TablePosition
from gridiron.ui.kit.widgets import Widget, main_button
from gridiron.ui.screens.league.franchise import Franchise
from gridiron.ui.screens.league.parts import FRAME, colour_of, draw_header, team_cell
from gridiron.ui.screens.wording import signed

COLUMNS = (
    Column("Team"),
    Column("Spent", 100, Align.CENTRE),
    Column("Cards", 64, Align.CENTRE),
    Column("Busts", 64, Align.CENTRE),
    *(Column(label, 118, Align.CENTRE) for label in RATINGS.values()),
    Column("Overall", 120, Align.CENTRE),
)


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
        return TableLine(cells, theme.SKY if its.team == now.player else None)

    def _tell(self, at: int) -> None:
        its = self.moves[at]
        drift = ", ".join(f"{RATINGS[key].lower()} {signed(by)}" for key, by in its.drift.items())
        cards = [
            f"{card.title}, for {card.cost}: "
            + ("a bust." if card.bust else f"{RATINGS[card.rating].lower()} +{card.gained}.")
            for card in its.purchases
        ]
        message = "\n".join([f"Drift: {drift}.", "", *(cards or ["They bought no cards."])])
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
                columns=COLUMNS,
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
