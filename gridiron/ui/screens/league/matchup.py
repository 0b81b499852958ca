"""A game that is still to come: the two teams side by side, and the ways to play or simulate it."""

from collections.abc import Callable
from functools import partial

from gridiron.engine.matchup import HIGHEST_RATING
from gridiron.league.model import LeagueGame, week_name
from gridiron.teams.team import RATINGS, Team
from gridiron.ui.art.icons import pointer
from gridiron.ui.art.logos import draw_logo, draw_team_plate
from gridiron.ui.backend.keys import Key
from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.canvas import Align, Canvas
from gridiron.ui.kit.screen import Screen
from gridiron.ui.kit.theme import GAP
from gridiron.ui.kit.widgets import BACK_WIDTH, Button, Tone, Widget, back_button
from gridiron.ui.screens.league.franchise import Franchise, Snapshot
from gridiron.ui.screens.league.parts import site_text
from gridiron.ui.screens.league.star_cards import draw_vacancy, star_tiles
from gridiron.ui.screens.wording import DOT

MEETINGS = (
    ("run_offense", "run_defense"),
    ("pass_offense", "pass_defense"),
    ("run_defense", "run_offense"),
    ("pass_defense", "pass_offense"),
    ("special_teams", "special_teams"),
)
MIDDLE = 76
SIZE = (980, 560)
STARS_HEIGHT = 56


def _sides(now: Snapshot, game: LeagueGame) -> tuple[Team, Team]:
    """The player's team is on the left, or else the visitors."""
    first = game.home if now.player == game.home else game.away
    return now.teams[first], now.teams[game.opponent(first)]


def _with_stars(box: Box) -> tuple[Box, Box]:
    return box.split_y(-STARS_HEIGHT, 8)


def matchup_stars(franchise: Franchise, box: Box, game: LeagueGame) -> list[Widget]:
    """The tiles that go along the bottom of `draw_matchup`."""
    now, tiles = franchise.now, []
    for team, half in zip(_sides(now, game), _with_stars(box)[1].columns(2, MIDDLE), strict=True):
        stars = now.stars_of(team.id)
        boxes = half.columns(max(2, len(stars)), 6)
        tiles += star_tiles(stars, now.status.season, team.colours, boxes, franchise.show_star)
    return tiles


def draw_matchup(canvas: Canvas, box: Box, now: Snapshot, game: LeagueGame) -> None:
    teams = _sides(now, game)
    first = teams[0].id
    if now.contracts:
        box, strip = _with_stars(box)
        canvas.text("STARS", theme.LABEL, strip.centre, Align.CENTRE)
        for team, half in zip(teams, strip.columns(2, MIDDLE), strict=True):
            if not team.stars:
                draw_vacancy(canvas, half, "No stars this season")
    top, rest = box.split_y(30, 6)
    plates, ratings = rest.split_y(rest.h * 0.37, 12)
    when = week_name(game.week)
    if game.over:
        when += f"{DOT}Final{', overtime' * game.overtime}"
    title = canvas.text(when.upper(), theme.HEADING.tinted(theme.GOLD), (top.x, top.cy - 2))
    site, room = site_text(game, now.teams[game.home]), top.right - title.right - 20
    canvas.text(site, theme.BODY, (top.right, top.cy - 2), Align.RIGHT, room)
    for team, plate in zip(teams, plates.columns(2, MIDDLE), strict=True):
        _draw_side(canvas, plate, now, game, team)
    link = "AT" if first == game.away and not game.neutral else "VS"
    canvas.text(link, theme.HEADLINE.tinted(theme.GOLD), plates.centre, Align.CENTRE)
    for meeting, row in zip(MEETINGS, ratings.rows(len(MEETINGS), 4), strict=True):
        values = [getattr(team.ratings, key) for team, key in zip(teams, meeting, strict=True)]
        for side, half in enumerate(row.columns(2, MIDDLE)):
            ahead = values[side] > values[1 - side]
            _draw_rating(canvas, half, RATINGS[meeting[side]], values[side], side, ahead)
        _draw_edge(canvas, row, values[0] - values[1])


def _draw_side(canvas: Canvas, box: Box, now: Snapshot, game: LeagueGame, team: Team) -> None:
    draw_team_plate(canvas, box, team.colours.primary)
    badge, words = box.inset(12, 0).split_x(84, 12)
    draw_logo(canvas, team, Box.around(badge.centre, 84, 84))
    if game.over:
        words, place = words.split_x(-72, 8)
        well = Box.around(place.centre, 72, 66)
        canvas.plate(well, theme.WELL, radius=8)
        style = theme.HEADING.sized(50).tinted(theme.GOLD if game.winner == team.id else theme.TEXT)
        canvas.text(str(game.score_for(team.id)[0]), style, well.centre, Align.CENTRE, well.w - 8)
    role = "" if game.neutral else "Home" if team.id == game.home else "Away"
    lines = (
        (DOT.join(filter(None, (team.city, role))).upper(), theme.HEADING.sized(19), -38),
        (team.name.upper(), theme.HEADLINE.sized(48), 0),
        (now.record_text(team.id), theme.BODY.sized(17), 38),
    )
    for line, style, down in lines:
        canvas.text(line, style, (words.x, words.cy + down), width=words.w)


def _draw_rating(canvas: Canvas, box: Box, label: str, value: int, side: int, ahead: bool) -> None:
    """The right-hand side is the left's mirror."""

    def part(start: float, width: float, height: float) -> Box:
        x = box.right - start - width if side else box.x + start
        return Box(x, box.cy - height / 2, width, height)

    canvas.plate(box, theme.STRIPE, radius=6)
    at = (box.right - 12 if side else box.x + 12), box.cy
    canvas.text(label, theme.BODY.sized(17), at, Align.RIGHT if side else Align.LEFT, 116)
    length, colour = box.w - 184, theme.GOLD if ahead else theme.MUTED
    track, filled = part(134, length, 10), length * value / HIGHEST_RATING
    canvas.plate(track, theme.WELL, radius=5)
    canvas.plate(track, colour, radius=5, within=part(134 + length - filled, filled, 10))
    style = theme.HEADING.tinted(theme.GOLD if ahead else theme.TEXT)
    canvas.text(str(value), style, part(box.w - 48, 48, 0).centre, Align.CENTRE)


def _draw_edge(canvas: Canvas, row: Box, lead: int) -> None:
    if not lead:
        canvas.text("EVEN", theme.LABEL, row.centre, Align.CENTRE)
        return
    way = -1 if lead > 0 else 1
    canvas.picture(pointer(canvas.px(14), theme.GOLD, lead < 0), (row.cx + 17 * way, row.cy))
    canvas.text(f"+{abs(lead)}", theme.HEADING.sized(21), (row.cx - 6 * way, row.cy), Align.CENTRE)


def _places(stage: Box) -> tuple[Box, Box]:
    return Box.around(stage.centre, *SIZE).inset(24, 20).split_y(-62, 16)


class PreviewScreen(Screen):
    overlay = True

    def __init__(self, franchise: Franchise, game: LeagueGame) -> None:
        self.franchise, self.game = franchise, game

    def _choices(self) -> list[tuple[str, str, Key, Callable[[], object]]]:
        franchise, now, game = self.franchise, self.franchise.now, self.game
        if game.week > now.status.week:
            reach = partial(franchise.simulate_through, game.week - 1)
            return [("reach", f"Simulate up to week {game.week}", Key.G, reach)]
        simulate = "simulate", "Simulate", Key.G, partial(franchise.simulate_game, game)
        if now.begun not in (None, game):
            return [simulate]
        if now.begun or now.player in game.teams:
            label = "Resume" if now.begun else "Play"
            return [simulate, ("play", label, Key.ENTER, partial(franchise.play, game))]
        return [
            *(
                (
                    f"play {team}",
                    f"Play as {now.teams[team].name}",
                    key,
                    partial(franchise.play, game, team),
                )
                for team, key in ((game.away, Key.DIGIT_1), (game.home, Key.DIGIT_2))
            ),
            simulate,
        ]

    def widgets(self, stage: Box) -> list[Widget]:
        row, choices = _places(stage)[1], self._choices()
        room = row.split_x(-min(row.w - BACK_WIDTH - GAP, 350 * len(choices)))[1]
        boxes = room.columns(len(choices), GAP)
        return [
            *(
                Button(
                    name=name,
                    box=box,
                    label=label,
                    key=key,
                    tone=Tone.PRIMARY if box is boxes[-1] else Tone.BLUE,
                    press=press,
                )
                for (name, label, key, press), box in zip(choices, boxes, strict=True)
            ),
            back_button(row, self.franchise.nav.stack.pop),
            *matchup_stars(self.franchise, _places(stage)[0], self.game),
        ]

    def draw(self, canvas: Canvas) -> None:
        canvas.overlay(Box.around(canvas.stage.centre, *SIZE))
        draw_matchup(canvas, _places(canvas.stage)[0], self.franchise.now, self.game)
