"""The newspaper's front page: where everything goes, and the masthead and stories."""

from typing import NamedTuple

from gridiron.engine.state import QUARTERS
from gridiron.league.model import week_name
from gridiron.league.newspaper.issue import Issue, Story
from gridiron.story.terms import period_name
from gridiron.teams.team import RATINGS, Team
from gridiron.ui.art.logos import draw_logo
from gridiron.ui.art.trophy import trophy
from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.canvas import Align, Canvas
from gridiron.ui.kit.theme import Style, mix
from gridiron.ui.screens.league.history import newsprint as ink
from gridiron.ui.screens.league.history.newsprint import rule, set_copy

TITLE = "The Gridiron Gazette"
MOTTO = "Every deal, every down,\nevery week"
GUTTER = 24
SIDEBAR_WIDTH = 300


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
    canvas.text(TITLE, Style(ink.GOTHIC, 64, ink.INK), (top.cx, top.cy - 7), Align.CENTRE)
    canvas.paragraph(MOTTO, ink.CAPTION, Box(top.x, top.cy - 20, 200, 42))
    rows = (row for table in issue.tables.values() for row in table if row.team == player)
    if row := next(rows, None):
        team, (words, badge) = issue.teams[row.team], top.split_x(-52, 10)
        draw_logo(canvas, team, badge)
        edition = f"{team.city} edition"
        canvas.text(edition, ink.CAPTION, (words.right, top.cy - 11), Align.RIGHT, 200)
        standing = f"{team.name} {row.record}" if issue.week else team.name
        style = Style(ink.HEAVY, 18, ink.INK)
        canvas.text(standing, style, (words.right, top.cy + 11), Align.RIGHT, 200)
    rule(canvas, Box(strip.x, strip.y, strip.w, 1), ink.INK)
    rule(canvas, Box(strip.x, strip.bottom - 2, strip.w, 3), ink.INK)
    style, y = ink.KICKER.tinted(ink.INK), strip.cy - 0.5
    canvas.text(league.upper(), style, (strip.x, y), width=strip.w / 3)
    date = f"Season {issue.season}  ·  {date_of(issue.week)}"
    canvas.text(date.upper(), style, (strip.cx, y), Align.CENTRE)
    canvas.text(f"VOL. {issue.season}, NO. {issue.week + 1}", style, (strip.right, y), Align.RIGHT)


def draw_lead(canvas: Canvas, box: Box, issue: Issue) -> None:
    story = issue.lead
    head, rest = box.split_y(66, 4)
    style = Style(theme.CONDENSED, 64, ink.INK)
    canvas.text(story.headline.upper(), style, head.centre, Align.CENTRE, head.w)
    picture, copy = rest.split_x(rest.w * 0.43, 20)
    if story.game is not None:
        picture, score = picture.split_y(-70, 4)
        _draw_line_score(canvas, score, issue, story.game.away, story.game.home)
    else:
        copy, ratings = copy.split_y(-56, 6)
        _draw_ratings(canvas, ratings, issue.teams[story.team])
    _draw_picture(canvas, picture, issue, story)
    set_copy(canvas, story.text, ink.COPY.sized(19 if copy.h < 220 else 22), copy)


def _draw_ratings(canvas: Canvas, box: Box, team: Team) -> None:
    rule(canvas, box.split_y(1)[0], ink.INK)
    for (name, label), cell in zip(RATINGS.items(), box.columns(len(RATINGS), 6), strict=True):
        figure = str(getattr(team.ratings, name))
        canvas.text(figure, Style(ink.HEAVY, 26, ink.INK), (cell.cx, cell.y + 21), Align.CENTRE)
        canvas.text(
            label.upper(), ink.KICKER.sized(15), (cell.cx, cell.y + 46), Align.CENTRE, cell.w
        )


def _draw_picture(canvas: Canvas, box: Box, issue: Issue, story: Story) -> None:
    team, game = issue.teams[story.team], story.game
    colour = team.colours.primary
    canvas.plate(box, colour, mix(colour, theme.BLACK, 0.5), radius=0, edge=ink.INK)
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
    rule(canvas, Box(box.x, head.bottom - 1, box.w, 1), ink.INK)

    def cells(row: Box) -> list[Box]:
        return row.split_x(-42 * len(heads))[1].columns(len(heads))

    for words, cell in zip(heads, cells(head), strict=True):
        canvas.text(words, ink.KICKER.sized(15).tinted(ink.GREY), cell.centre, Align.CENTRE)
    for team, line, row in zip(teams, lines, rows, strict=True):
        style = (ink.AGATE_BOLD if sum(line) == max(map(sum, lines)) else ink.AGATE).sized(18)
        canvas.text(issue.teams[team].name, style, (row.x, row.cy), width=cells(row)[0].x - row.x)
        figures = [*line[:QUARTERS], *[sum(line[QUARTERS:])] * extra, sum(line)]
        for figure, cell in zip(figures, cells(row), strict=True):
            canvas.text(str(figure), style, cell.centre, Align.CENTRE, cell.w)


def draw_stories(canvas: Canvas, layout: FrontPageLayout, issue: Issue) -> None:
    # An issue with few games has short stories, which can be set larger.
    lead, copy = layout.lead, ink.COPY.sized(18) if len(issue.games) <= 2 else ink.COPY
    for story, box in zip(issue.stories, layout.stories, strict=True):
        if box.x < lead.x + 1:
            rule(canvas, Box(lead.x, box.y - 7, lead.w, 1), ink.INK)
        else:
            rule(canvas, Box(box.x - GUTTER / 2, box.y, 1, box.h))
        style = Style(ink.HEAVY, 22 if box.w > lead.w * 0.4 else 19, ink.INK)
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
