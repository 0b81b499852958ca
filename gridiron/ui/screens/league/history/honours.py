"""The museum's first room: banners in the rafters, the totals, and the years at a glance."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from gridiron.league.model import Record
from gridiron.league.museum.seasons import TeamSeason
from gridiron.teams.branding import Colours
from gridiron.teams.team import Team
from gridiron.ui.art.logos import draw_logo
from gridiron.ui.art.trophy import trophy
from gridiron.ui.backend.keys import Key
from gridiron.ui.backend.picture import Picture, Size
from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.cache import cached
from gridiron.ui.kit.canvas import Align, Canvas
from gridiron.ui.kit.paint import Sketch
from gridiron.ui.kit.panels import draw_tiles
from gridiron.ui.kit.theme import mix
from gridiron.ui.kit.widgets import Button, Look, Widget
from gridiron.ui.screens.league.history.cells import share_text
from gridiron.ui.screens.league.history.room import Room
from gridiron.ui.screens.league.history.timeline import Timeline

BANNERS_SHOWN = 9
WIDEST_BANNER = 132
# The cloth of a conference title, which hangs shorter.
SILVER = (214, 220, 230)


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
