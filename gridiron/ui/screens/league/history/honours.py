"""The museum's first room: banners in the rafters, the totals, and a chart of the seasons."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from gridiron.engine.matchup import HIGHEST_RATING
from gridiron.league.model import Record
from gridiron.league.museum.seasons import TeamSeason
from gridiron.teams.branding import Colours
from gridiron.teams.team import Team
from gridiron.ui.art.logos import draw_logo
from gridiron.ui.art.trophy import trophy
from gridiron.ui.backend.keys import Key
from gridiron.ui.backend.picture import Picture, Size
from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Box, Point
from gridiron.ui.kit.cache import cached
from gridiron.ui.kit.canvas import Align, Canvas
from gridiron.ui.kit.chart import Plot
from gridiron.ui.kit.paint import Sketch
from gridiron.ui.kit.panels import draw_tiles
from gridiron.ui.kit.tables import TablePosition
from gridiron.ui.kit.theme import Colour, mix
from gridiron.ui.kit.widgets import Button, Look, Widget, draw_focus
from gridiron.ui.screens.league.history.room import Room, finish_cell, share_text

# The chart has room for at least so many seasons, so that a young league's bars are not slabs.
FEWEST_SLOTS = 20
GRID_STEP = 5
LEGEND = {
    "Wins as champions": theme.GOLD,
    "with playoffs": theme.SKY,
    "without": theme.FAINT,
    "Mean rating": theme.WHITE,
}
AXIS = theme.NOTE.sized(14)
BANNERS_SHOWN = 9
WIDEST_BANNER = 132
# The cloth of a conference title, which hangs shorter.
SILVER = (214, 220, 230)


@cached(2)
def _chart(size: Size, scale: float, years: tuple[tuple[int, float, Colour], ...]) -> Picture:
    """Wins and ratings share one scale."""
    sketch = Sketch(size, size[0], theme.PANEL, fineness=2)
    width, unit = size[0] / max(len(years), FEWEST_SLOTS), size[1] / HIGHEST_RATING
    gap = width * 0.1 if width > 5 else 0
    for at, (wins, _, colour) in enumerate(years):
        height = max(wins * unit, 1)
        sketch.block(colour, at * width + gap, size[1] - height, width - 2 * gap + 0.5, height)
    path = [
        ((at + 0.5) * width, size[1] - rating * unit) for at, (_, rating, _) in enumerate(years)
    ]
    line = scale * (2.5 if gap else 1.2)
    sketch.stroke(theme.NIGHT, path, line + 2 * scale)
    sketch.stroke(theme.WHITE, path, line)
    sketch.circle(theme.WHITE, path[-1], 4 * scale)
    return sketch.finish()


def _colour(season: TeamSeason) -> Colour:
    return theme.GOLD if season.won_title else theme.SKY if season.made_playoffs else theme.FAINT


@dataclass(kw_only=True)
class Timeline(Widget):
    """The pointer or the arrows pick a season, and a click or Enter opens it."""

    seasons: Sequence[TeamSeason]
    place: TablePosition
    open: Callable[[int], object]

    @property
    def _plot(self) -> Plot:
        room = Box(self.box.x + 44, self.box.y + 42, self.box.w - 64, self.box.h - 68)
        return Plot(room, 0, HIGHEST_RATING, max(len(self.seasons), FEWEST_SLOTS))

    def _under(self, point: Point | None) -> int | None:
        if point is None or not self._plot.box.holds(point):
            return None
        at = self._plot.slot_at(point[0])
        return at if at < len(self.seasons) else None

    def click(self, point: Point) -> None:
        if (at := self._under(point)) is not None:
            self.open(self.seasons[at].season)

    def steer(self, key: Key) -> bool:
        count = len(self.seasons)
        if key == Key.ENTER:
            self.open(self.seasons[self.place.chosen].season)
            return True
        steps = {Key.LEFT: -1, Key.RIGHT: 1, Key.HOME: -count, Key.END: count}
        steps |= {Key.PAGE_UP: -FEWEST_SLOTS, Key.PAGE_DOWN: FEWEST_SLOTS}
        self.place.chosen = max(0, min(self.place.chosen + steps.get(key, 0), count - 1))
        return key in steps

    def draw(self, canvas: Canvas, look: Look) -> None:
        if look.focused:
            draw_focus(canvas, self.box)
        canvas.panel(self.box)
        room = self._plot.box
        self._plot.draw_grid(canvas, range(0, HIGHEST_RATING + 1, GRID_STEP), style=AXIS, gap=10)
        self._draw_labels(canvas)
        pointed = self._under(look.pointer)
        at = self.place.chosen if pointed is None else pointed
        if look.focused or pointed is not None:
            canvas.plate(self._plot.column(at), (*theme.WHITE, 70), radius=0)
        years = tuple((it.record.wins, it.overall, _colour(it)) for it in self.seasons)
        canvas.picture(_chart(canvas.pixels(room), canvas.scale, years), room.centre)
        it = self.seasons[at]
        words = f"Season {it.season}: {it.record}, rated {it.overall:.1f}. {finish_cell(it).words}."
        canvas.text(words, theme.BODY, (room.right, self.box.y + 21), Align.RIGHT, room.w - 620)

    def _draw_labels(self, canvas: Canvas) -> None:
        plot, y = self._plot, self.box.y + 21
        x = plot.box.x
        for words, colour in LEGEND.items():
            key = Box.around((x + 7, y), 14, 3 if colour == theme.WHITE else 12)
            canvas.plate(key, colour, radius=2)
            x = canvas.text(words, theme.NOTE, (x + 20, y)).right + 16
        step = 1
        while step * plot.slot_width < 40:
            step = step * 5 if str(step)[0] == "1" else step * 2
        for season in range(step, len(self.seasons) + 1, step):
            at = plot.x(season - 1), plot.box.bottom + 13
            canvas.text(str(season), AXIS, at, Align.CENTRE)


@cached(8)
def _cloth(size: Size, colours: Colours) -> Picture:
    sketch = Sketch(size, 100, colours.secondary)
    foot = 100 * size[1] / size[0]
    for colour, edge in ((colours.secondary, 0), (colours.primary, 4)):
        left, right, hem = edge, 100 - edge, foot - 20 - edge * 0.6
        sketch.polygon(
            colour, [(left, 0), (right, 0), (right, hem), (50, foot - edge), (left, hem)]
        )
    sketch.block(mix(colours.primary, theme.BLACK, 0.35), 4, 0, 92, 6)
    return sketch.finish()


@dataclass(kw_only=True)
class RafterBanner(Widget):
    team: Team
    season: TeamSeason

    def draw(self, canvas: Canvas, look: Look) -> None:
        box, colours, title = self.box, self.team.colours, self.season.won_title
        if not title:
            box, colours = box.split_y(box.h * 0.84)[0], Colours(SILVER, colours.primary)
        if look.hovered or look.focused:
            colours = Colours(colours.primary, theme.WHITE if title else theme.GOLD)
            canvas.halo(box, (*theme.GOLD, 110), 14)
        canvas.picture(_cloth(canvas.pixels(box), colours), box.centre)
        pen = theme.HEADING.tinted(theme.WHITE if title else theme.NIGHT)
        mark, width = Box.around((box.cx, box.y + box.h * 0.25), *[box.h * 0.3] * 2), box.w - 22
        if title:
            canvas.picture(trophy(canvas.px(mark.w)), mark.centre)
        else:
            draw_logo(canvas, self.team, mark)
        lines = (
            ("LEAGUE" if title else self.team.conference.upper(), 17, 0.48),
            ("CHAMPIONS", 20, 0.58),
            (f"SEASON {self.season.season}", 22, 0.72),
            *[(str(self.season.record), 17, 0.84)] * title,
        )
        for words, size, down in lines:
            at = box.cx, box.y + box.h * down
            canvas.text(words, pen.sized(size), at, Align.CENTRE, width)


class HonoursRoom(Room):
    title = "Banners"
    hint = "Open a banner or a year for that season's games."

    def read(self) -> None:
        self.seasons = self.museum.seasons
        won = [it for it in reversed(self.seasons) if it.won_conference and it.champion]
        self.banners = sorted(won, key=lambda it: not it.won_title)
        self.first = 0
        self.place.chosen = len(self.seasons) - 1
        self.totals = _totals(self.seasons)

    def _places(self, box: Box) -> tuple[Box, Box, Box]:
        rafters, rest = box.split_y(box.h * 0.44, theme.GAP)
        return rafters, *rest.split_y(84, theme.GAP)

    def _more(self) -> None:
        self.first += BANNERS_SHOWN
        self.first *= self.first < len(self.banners)

    def widgets(self, box: Box) -> list[Widget]:
        rafters, _, chart = self._places(box)
        shown = self.banners[self.first : self.first + BANNERS_SHOWN]
        rail, found = rafters.inset(16, 0).split_y(22)[1].split_y(-12)[0], list[Widget]()
        open_season = partial(self.museum.open_season, self.team.id)
        if len(self.banners) > BANNERS_SHOWN:
            rail, side = rail.split_x(-140, 12)
            more = Button(
                name="more",
                box=Box.around(side.centre, side.w, 64),
                label="More",
                note=f"{self.first + 1}–{self.first + len(shown)} of {len(self.banners)}",
                key=Key.M,
                size=22,
                press=self._more,
            )
            found.append(more)
        for season, place in zip(shown, rail.columns(len(shown), 12, WIDEST_BANNER), strict=True):
            name, press = f"banner {season.season}", partial(open_season, season.season)
            found.append(
                RafterBanner(name=name, box=place, team=self.team, season=season, press=press)
            )
        years = Timeline(
            name="years", box=chart, seasons=self.seasons, place=self.place, open=open_season
        )
        return [*found, years]

    def draw(self, canvas: Canvas, box: Box) -> None:
        rafters, tiles, _ = self._places(box)
        canvas.panel(rafters)
        beam = Box(rafters.x + 12, rafters.y + 14, rafters.w - 24, 9)
        canvas.plate(beam, theme.FAINT, theme.RAISED, radius=4)
        if not self.banners:
            style = theme.HEADLINE.tinted(theme.MUTED)
            canvas.text("THE RAFTERS ARE BARE", style, (rafters.cx, rafters.cy - 8), Align.CENTRE)
            words = "Win the conference or the championship, and a banner goes up here."
            canvas.text(words, theme.QUIET, (rafters.cx, rafters.cy + 30), Align.CENTRE)
        draw_tiles(canvas, tiles, self.totals)


def _totals(seasons: Sequence[TeamSeason]) -> dict[str, str]:
    record = Record(*map(sum, zip(*(it.record for it in seasons), strict=True)))
    finished = [it.record for it in seasons if it.rank]
    return {
        "Championships": str(sum(it.won_title for it in seasons)),
        "Conference titles": str(sum(it.won_conference for it in seasons)),
        "Playoff seasons": f"{sum(it.made_playoffs for it in seasons)} of {len(finished)}",
        "Regular seasons": str(record),
        "Share won": share_text(record),
        "Best season": str(max(finished, key=lambda it: it.share, default="–")),
    }
