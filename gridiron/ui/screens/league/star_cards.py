"""A star under contract as a small tile, and one who is on offer as a card."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from gridiron.league.stars.model import Contract, LeagueStar
from gridiron.story.terms import counted, name_words, title_of
from gridiron.teams.branding import Colours
from gridiron.ui.art.portraits import draw_portrait
from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.canvas import Align, Canvas
from gridiron.ui.kit.theme import mix
from gridiron.ui.kit.widgets import Look, Widget, draw_focus, draw_keycap
from gridiron.ui.screens.league.purchase import COLOURS, INK, PAPER
from gridiron.ui.screens.wording import DOT

# A tile this tall has room for a third line.
TALL = 72


def role_text(star: LeagueStar, season: int) -> str:
    return DOT.join((star.position, f"No. {star.number}", f"age {star.age(season)}"))


def points_text(contract: Contract) -> str:
    """Such as "+5, +6, +7 run offense"."""
    points = ", ".join(f"+{each}" for each in contract.points)
    return f"{points} {name_words(contract.star.rating)}"


@dataclass(kw_only=True)
class StarTile(Widget):
    contract: Contract
    season: int
    colours: Colours

    def draw(self, canvas: Canvas, look: Look) -> None:
        box, star = self.box, self.contract.star
        if look.focused:
            draw_focus(canvas, box)
        fill = mix(theme.RAISED, self.colours.primary, 0.6 if look.hovered else 0.25)
        canvas.plate(box, fill, mix(fill, theme.BLACK, 0.35), radius=8, edge=theme.EDGE)
        face, words = box.inset(3).split_x(box.h - 6, 8)
        draw_portrait(canvas, star, self.colours, face)
        adds = f"+{self.contract.points_in(self.season)} {name_words(star.rating)}"
        lines = [(star.name, theme.STRONG.sized(17)), (adds, theme.NOTE.tinted(theme.GOLD))]
        if box.h >= TALL:
            until = f"{role_text(star, self.season)}{DOT}until season {self.contract.last_season}"
            lines = [(star.name, theme.STRONG.sized(21)), lines[1], (until, theme.NOTE)]
        for (line, style), row in zip(lines, words.inset(0, 2).rows(len(lines)), strict=True):
            canvas.text(line, style, (row.x, row.cy), width=row.w - 4)


def star_tiles(
    contracts: Sequence[Contract],
    season: int,
    colours: Colours,
    boxes: Sequence[Box],
    show: Callable[[Contract], object],
) -> list[Widget]:
    return [
        StarTile(
            name=f"star {it.star.id}",
            box=box,
            contract=it,
            season=season,
            colours=colours,
            press=partial(show, it),
        )
        for it, box in zip(contracts, boxes, strict=False)
    ]


@dataclass(kw_only=True)
class StarOffer(Widget):
    offer: Contract
    colours: Colours
    # What his perks do.
    words: str
    yours: bool
    signed: bool
    dimmed: bool

    def draw(self, canvas: Canvas, look: Look) -> None:
        offer, star = self.offer, self.offer.star
        box, colour = self.box.moved(0, -6 * (look.hovered or look.focused)), COLOURS[star.rating]
        if look.focused:
            draw_focus(canvas, box)
        edge = theme.GOOD if self.signed else theme.WHITE
        canvas.plate(box, PAPER, (240, 232, 220), edge=edge, line=4)
        top, rest = box.inset(12).split_y(box.h * 0.36, 6)
        face, title = top.split_x(top.h, 10)
        draw_portrait(canvas, star, self.colours, face)
        lines = (
            (star.name.upper(), theme.HEADING.sized(25).tinted(INK)),
            (role_text(star, offer.first_season), theme.NOTE.tinted(INK)),
            (title_of(star.talent.id), theme.STRONG.sized(17).tinted(colour)),
            ("Yours last season" * self.yours, theme.NOTE.sized(15).tinted(INK)),
        )
        for (line, style), row in zip(lines, title.rows(len(lines)), strict=True):
            canvas.text(line, style, (row.x, row.cy), width=row.w)
        perk, terms = rest.split_y(-72, 4)
        canvas.squeezed(self.words, theme.BODY.sized(17).tinted(INK), perk, 12)
        adds, price = terms.rows(2, 4)
        style = theme.HEADING.sized(21).tinted(theme.WHITE)
        canvas.tag(points_text(offer).upper(), style, adds, colour)
        length = counted(len(offer.points), "season")
        cost = f"Signed for {length}" if self.signed else f"Costs {offer.cost} for {length}"
        canvas.tag(
            cost.upper(), style.tinted(INK), price, theme.GOOD if self.signed else theme.GOLD
        )
        if self.dimmed:
            canvas.plate(box, (*theme.NIGHT, 140))
        if self.key is not None:
            draw_keycap(canvas, self.key, (box.cx, self.box.bottom + 17))


def draw_vacancy(canvas: Canvas, box: Box, words: str) -> None:
    canvas.plate(box, theme.WELL, radius=8, edge=theme.RAISED)
    canvas.text(words, theme.NOTE, box.centre, Align.CENTRE, box.w - 8)
