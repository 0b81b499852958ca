"""The newspaper's front page: its paper and type, the masthead, the stories and the sidebar."""

import re
from typing import NamedTuple

from gridiron.engine.state import QUARTERS
from gridiron.league.model import PLAYOFF_PLACES, WEEKS, LeagueGame, Standing, week_name
from gridiron.league.newspaper.clinching import Fate
from gridiron.league.newspaper.issue import Issue, Story
from gridiron.story.terms import period_name
from gridiron.teams.team import RATINGS, Team
from gridiron.ui.art.logos import draw_logo
from gridiron.ui.art.trophy import trophy
from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.canvas import LEADING, Align, Canvas
from gridiron.ui.kit.theme import Colour, Face, Style, mix
from gridiron.ui.screens.wording import streak_text

PAPER, FOXED = (244, 238, 222), (230, 221, 198)
INK, GREY, RED = (28, 25, 22), (92, 85, 75), (158, 34, 28)
HAIRLINE = (168, 158, 138)
# The wash behind the player's team, and behind what the pointer is on.
MARKER, WASH = (255, 214, 92, 120), (60, 45, 20, 22)

GOTHIC = Face("UnifrakturCook_700Bold.ttf", 0.58)
ROMAN = Face("PTSerif_400Regular.ttf", 0.69, "NotoSerif-Regular.ttf")
HEAVY = Face("PTSerif_700Bold.ttf", 0.69, "NotoSerif-Bold.ttf")
ITALIC = Face("PTSerif_400Regular_Italic.ttf", 0.69, "NotoSerif-Regular.ttf", slanted=True)

COPY = Style(ROMAN, 16, INK)
CAPTION = Style(ITALIC, 15, GREY)
KICKER = Style(theme.CONDENSED, 17, RED)
AGATE = Style(theme.PLAIN, 16, INK)
AGATE_BOLD = Style(theme.BOLD, 16, INK)
SMALLEST_COPY = 14

_SENTENCE_END = re.compile(r"(?<=[.!?]) ")

TITLE = "The Gridiron Gazette"
MOTTO = "Every deal, every down,\nevery week"
GUTTER = 24
SIDEBAR_WIDTH = 300
MARKS = {Fate.TOP_SEED: "top seed", Fate.CLINCHED: "in", Fate.ELIMINATED: "out", Fate.OPEN: ""}
GAMES_A_WEEK = 8
HEADING = 26


def rule(canvas: Canvas, box: Box, colour: Colour = HAIRLINE) -> None:
    canvas.plate(box, colour, radius=0)


def draw_section(canvas: Canvas, box: Box, title: str, note: str = "") -> Box:
    """Draw a section's heading, and return the room under it."""
    head, rest = box.split_y(24, 2)
    rule(canvas, Box(head.x, head.bottom - 1, head.w, 1.5), INK)
    used = canvas.text(note, CAPTION.sized(14), (head.right, head.cy), Align.RIGHT)
    canvas.text(title.upper(), KICKER, (head.x, head.cy), width=head.w - used.w - 8)
    return rest


def set_copy(canvas: Canvas, words: str, style: Style, box: Box) -> None:
    """A story that is too long is set a little smaller, then cut from the end, as editors do."""
    sentences = _SENTENCE_END.split(words)
    smallest = max(SMALLEST_COPY, int(style.size) - 2)
    for count in range(len(sentences), 0, -1):
        kept = " ".join(sentences[:count])
        for size in range(int(style.size), smallest - 1, -1):
            if len(canvas.wrap(kept, style.sized(size), box.w)) * size * LEADING <= box.h:
                canvas.paragraph(kept, style.sized(size), box)
                return
    canvas.paragraph(sentences[0], style.sized(smallest), box)


class FrontPageLayout(NamedTuple):
    masthead: Box
    lead: Box
    stories: list[Box]
    sidebar: Box


def lay_out(page: Box, stories: int) -> FrontPageLayout:
    masthead, body = page.inset(24, 10).split_y(98, 8)
    news, sidebar = body.split_x(-SIDEBAR_WIDTH, GUTTER)
    rows = [stories // 2, stories - stories // 2] if stories > 3 else [stories]
    lead, rest = news.split_y(news.h * (0.45 if len(rows) > 1 else 0.6), 16)
    shares = rest.split_y(rest.h * 0.42, 14) if len(rows) > 1 else [rest]
    boxes = [box for n, row in zip(rows, shares, strict=True) for box in row.columns(n, GUTTER)]
    return FrontPageLayout(masthead, lead, boxes, sidebar)


def date_of(week: int) -> str:
    return week_name(week) if week else "Season preview"


def draw_masthead(canvas: Canvas, box: Box, issue: Issue, league: str, player: str | None) -> None:
    top, strip = box.split_y(-26)
    canvas.text(TITLE, Style(GOTHIC, 64, INK), (top.cx, top.cy - 7), Align.CENTRE)
    canvas.paragraph(MOTTO, CAPTION, Box(top.x, top.cy - 20, 200, 42))
    rows = (row for table in issue.tables.values() for row in table if row.team == player)
    if row := next(rows, None):
        team, (words, badge) = issue.teams[row.team], top.split_x(-52, 10)
        draw_logo(canvas, team, badge)
        edition = f"{team.city} edition"
        canvas.text(edition, CAPTION, (words.right, top.cy - 11), Align.RIGHT, 200)
        standing = f"{team.name} {row.record}" if issue.week else team.name
        style = Style(HEAVY, 18, INK)
        canvas.text(standing, style, (words.right, top.cy + 11), Align.RIGHT, 200)
    rule(canvas, Box(strip.x, strip.y, strip.w, 1), INK)
    rule(canvas, Box(strip.x, strip.bottom - 2, strip.w, 3), INK)
    style, y = KICKER.tinted(INK), strip.cy - 0.5
    canvas.text(league.upper(), style, (strip.x, y), width=strip.w / 3)
    date = f"Season {issue.season}  ·  {date_of(issue.week)}"
    canvas.text(date.upper(), style, (strip.cx, y), Align.CENTRE)
    canvas.text(f"VOL. {issue.season}, NO. {issue.week + 1}", style, (strip.right, y), Align.RIGHT)


def draw_lead(canvas: Canvas, box: Box, issue: Issue) -> None:
    story = issue.lead
    head, rest = box.split_y(66, 4)
    style = Style(theme.CONDENSED, 64, INK)
    canvas.text(story.headline.upper(), style, head.centre, Align.CENTRE, head.w)
    picture, copy = rest.split_x(rest.w * 0.43, 20)
    if story.game is not None:
        picture, score = picture.split_y(-70, 4)
        _draw_line_score(canvas, score, issue, story.game.away, story.game.home)
    else:
        copy, ratings = copy.split_y(-56, 6)
        _draw_ratings(canvas, ratings, issue.teams[story.team])
    _draw_picture(canvas, picture, issue, story)
    set_copy(canvas, story.text, COPY.sized(19 if copy.h < 220 else 22), copy)


def _draw_ratings(canvas: Canvas, box: Box, team: Team) -> None:
    rule(canvas, box.split_y(1)[0], INK)
    for (name, label), cell in zip(RATINGS.items(), box.columns(len(RATINGS), 6), strict=True):
        figure = str(getattr(team.ratings, name))
        canvas.text(figure, Style(HEAVY, 26, INK), (cell.cx, cell.y + 21), Align.CENTRE)
        canvas.text(label.upper(), KICKER.sized(15), (cell.cx, cell.y + 46), Align.CENTRE, cell.w)


def _draw_picture(canvas: Canvas, box: Box, issue: Issue, story: Story) -> None:
    team, game = issue.teams[story.team], story.game
    colour = team.colours.primary
    canvas.plate(box, colour, mix(colour, theme.BLACK, 0.5), radius=0, edge=INK)
    inside = box.inset(14, 10)
    if game is not None and game.neutral and game.winner == team.id:
        # The headline names the champions, and the trophy leaves no room to do it again.
        badge, cup = inside.columns(2, 14, inside.h)
        draw_logo(canvas, team, badge)
        canvas.picture(trophy(canvas.px(cup.w)), cup.centre)
        return
    badge, words = inside.split_x(min(inside.h, inside.w * 0.42), 14)
    draw_logo(canvas, team, badge)
    style = theme.HEADING.sized(22).tinted(theme.WHITE)
    canvas.text(team.city.upper(), style, (words.x, words.cy - 24), width=words.w)
    style = theme.HEADLINE.sized(48).tinted(theme.WHITE)
    canvas.text(team.name.upper(), style, (words.x, words.cy + 12), width=words.w)


def _draw_line_score(canvas: Canvas, box: Box, issue: Issue, *teams: str) -> None:
    """Every period of overtime shares one column."""
    lines = [issue.lines[team] for team in teams]
    extra = len(lines[0]) > QUARTERS
    heads = [period_name(at + 1).upper() for at in range(QUARTERS)] + ["OT"] * extra + ["FINAL"]
    head, *rows = box.rows(3)
    rule(canvas, Box(box.x, head.bottom - 1, box.w, 1), INK)

    def cells(row: Box) -> list[Box]:
        return row.split_x(-42 * len(heads))[1].columns(len(heads))

    for words, cell in zip(heads, cells(head), strict=True):
        canvas.text(words, KICKER.sized(15).tinted(GREY), cell.centre, Align.CENTRE)
    for team, line, row in zip(teams, lines, rows, strict=True):
        style = (AGATE_BOLD if sum(line) == max(map(sum, lines)) else AGATE).sized(18)
        canvas.text(issue.teams[team].name, style, (row.x, row.cy), width=cells(row)[0].x - row.x)
        figures = [*line[:QUARTERS], *[sum(line[QUARTERS:])] * extra, sum(line)]
        for figure, cell in zip(figures, cells(row), strict=True):
            canvas.text(str(figure), style, cell.centre, Align.CENTRE, cell.w)


def draw_stories(canvas: Canvas, layout: FrontPageLayout, issue: Issue) -> None:
    # An issue with few games has short stories, which can be set larger.
    lead, copy = layout.lead, COPY.sized(18) if len(issue.games) <= 2 else COPY
    for story, box in zip(issue.stories, layout.stories, strict=True):
        if box.x < lead.x + 1:
            rule(canvas, Box(lead.x, box.y - 7, lead.w, 1), INK)
        else:
            rule(canvas, Box(box.x - GUTTER / 2, box.y, 1, box.h))
        style = Style(HEAVY, 22 if box.w > lead.w * 0.4 else 19, INK)
        badge, room = box.split_x(30, 8)
        lines = canvas.wrap(story.headline, style, room.w)
        if len(lines) > 1 and canvas.measure(story.headline, style) < room.w * 1.2:
            lines = (story.headline,)
        lines = (lines[0], " ".join(lines[1:])) if len(lines) > 1 else lines
        height = max(34, 22 * len(lines) + 2)
        draw_logo(canvas, issue.teams[story.team], badge.split_y(height)[0])
        for line, row in zip(lines, room.split_y(height)[0].rows(len(lines)), strict=True):
            canvas.text(line, style, (row.x, row.cy), width=row.w)
        set_copy(canvas, story.text, copy, box.split_y(height, 2)[1])


class _SidebarPlaces(NamedTuple):
    results: Box
    tables: list[Box]
    row_height: float


def _places(box: Box) -> _SidebarPlaces:
    results, *tables = box.rows(3, 6)
    return _SidebarPlaces(results, tables, (results.h - HEADING) / GAMES_A_WEEK)


def result_rows(box: Box, issue: Issue) -> list[tuple[LeagueGame, Box]]:
    results, _, height = _places(box)
    return [
        (game, Box(box.x, results.y + HEADING + at * height, box.w, height))
        for at, game in enumerate(issue.games)
    ]


def draw_sidebar(canvas: Canvas, box: Box, issue: Issue, player: str | None) -> None:
    rule(canvas, Box(box.x - 12, box.y, 1, box.h), INK)
    room, tables, height = _places(box)
    if issue.games:
        draw_section(canvas, room, "Results", "visitors first" * (not issue.games[0].neutral))
        for game, row in result_rows(box, issue):
            _draw_game(canvas, row, issue, game, player)
        room = room.split_y(HEADING + height * len(issue.games), 4)[1]
    if issue.coming and len(issue.games) < GAMES_A_WEEK:
        room = draw_section(canvas, room, f"Next: {week_name(issue.week + 1)}")
        for at, game in enumerate(issue.coming):
            _draw_game(
                canvas, Box(room.x, room.y + at * height, room.w, height), issue, game, player
            )
    elif issue.champions:
        room = draw_section(canvas, room, "Earlier champions")
        for at, (season, team) in enumerate(issue.champions):
            y = room.y + (at + 0.5) * height
            canvas.text(issue.teams[team].full_name, AGATE, (room.x, y), width=room.w - 90)
            canvas.text(f"Season {season}", AGATE, (room.right, y), Align.RIGHT)
    for (conference, table), place in zip(issue.tables.items(), tables, strict=True):
        note = "final" if issue.week >= WEEKS else "top four go through"
        rows = draw_section(canvas, place, conference, note if issue.week else "mean rating")
        if not issue.week:
            table = sorted(table, key=lambda it: -issue.teams[it.team].overall)
        for at, (standing, row) in enumerate(zip(table, rows.rows(len(table)), strict=True)):
            _draw_standing(canvas, row, issue, standing, player)
            if at == PLAYOFF_PLACES and issue.week:
                rule(canvas, Box(row.x, row.y, row.w, 1))


def _draw_game(canvas: Canvas, row: Box, issue: Issue, game: LeagueGame, own: str | None) -> None:
    if own in game.teams:
        canvas.plate(row.inset(-4, 0.5), MARKER, radius=3)
    sides, end = row.split_x(-22)
    for team, half in zip((game.away, game.home), sides.columns(2, 18), strict=True):
        style = AGATE_BOLD if game.winner == team else AGATE
        canvas.text(issue.teams[team].name, style, (half.x, half.cy), width=half.w - 28)
        if game.over:
            canvas.text(str(game.score_for(team)[0]), style, (half.right, half.cy), Align.RIGHT)
    if not game.over:
        word = "vs." if game.neutral else "at"
        canvas.text(word, CAPTION, (sides.cx - 16, row.cy), Align.CENTRE)
    elif game.overtime:
        canvas.text("OT", KICKER.sized(14), (end.right, end.cy), Align.RIGHT)


def _draw_standing(canvas: Canvas, row: Box, issue: Issue, its: Standing, own: str | None) -> None:
    if its.team == own:
        canvas.plate(row.inset(-4, 0.5), MARKER, radius=3)
    team, fate = issue.teams[its.team], issue.fates[its.team]
    style = AGATE_BOLD if fate in (Fate.CLINCHED, Fate.TOP_SEED) else AGATE
    if not issue.week:
        canvas.text(team.full_name, style, (row.x, row.cy), width=row.w - 44)
        canvas.text(f"{team.overall:.1f}", style, (row.right, row.cy), Align.RIGHT)
        return
    name = canvas.text(team.name, style, (row.x, row.cy), width=row.w - 170)
    colour = GREY if fate == Fate.ELIMINATED else RED
    canvas.text(MARKS[fate], CAPTION.sized(14).tinted(colour), (name.right + 8, row.cy))
    canvas.text(str(its.record), style, (row.right - 48, row.cy), Align.RIGHT)
    streak = streak_text(its.streak, "T")
    canvas.text(streak, AGATE.tinted(GREY), (row.right, row.cy), Align.RIGHT)
