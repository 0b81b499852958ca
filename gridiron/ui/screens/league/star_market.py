"""The stars' part of the offseason screen: the tile beside the ratings, and the offers."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from gridiron.league.model import Offseason
from gridiron.league.offseason import star_refusal
from gridiron.league.stars.model import Contract
from gridiron.league.stars.talents import talent_words
from gridiron.story.cast import surname
from gridiron.story.terms import counted
from gridiron.teams.branding import Colours
from gridiron.ui.art.portraits import draw_portrait
from gridiron.ui.backend.keys import Key
from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.canvas import Canvas
from gridiron.ui.kit.theme import mix
from gridiron.ui.kit.widgets import Look, Widget, draw_focus, draw_keycap
from gridiron.ui.screens.league.franchise import Franchise
from gridiron.ui.screens.league.star_cards import StarOffer, draw_vacancy

WIDEST_OFFER = 320


@dataclass(kw_only=True)
class StarsTile(Widget):
    """Next season's stars. Pressing it lays out those on offer."""

    own: Offseason
    colours: Colours
    places: int
    open: bool

    def draw(self, canvas: Canvas, look: Look) -> None:
        box = self.box
        if look.focused:
            draw_focus(canvas, box)
        fill = mix(theme.PANEL, theme.AMBER, 0.4 if self.open else 0.2 if look.hovered else 0.08)
        edge, line = (theme.GOLD, 3) if self.open else (theme.EDGE, 1)
        canvas.plate(box, fill, mix(fill, theme.BLACK, 0.5), edge=edge, line=line)
        title, rest = box.inset(12, 10).split_y(28, 6)
        canvas.text("STARS", theme.HEADING.sized(22), (title.x, title.cy))
        if self.key is not None:
            draw_keycap(canvas, self.key, (title.right - 10, title.cy))
        for at, row in enumerate(rest.rows(self.places, 6)):
            if at < len(self.own.stars):
                self._draw_star(canvas, self.own.stars[at], row)
            else:
                draw_vacancy(canvas, row, "Open place")

    def _draw_star(self, canvas: Canvas, contract: Contract, row: Box) -> None:
        face, words = row.split_x(min(row.h, row.w * 0.44), 6)
        draw_portrait(canvas, contract.star, self.colours, face)
        left = counted(contract.last_season - self.own.season, "season")
        name = surname(contract.star.name)
        canvas.text(name, theme.STRONG.sized(17), (words.x, words.cy - 11), width=words.w + 6)
        canvas.text(left, theme.NOTE.sized(15), (words.x, words.cy + 11), width=words.w + 6)


class StarMarket:
    def __init__(self, franchise: Franchise, own: Offseason) -> None:
        self.config, rules = franchise.league.config, franchise.league.rules
        self.colours = franchise.now.teams[own.team].colours
        self.places = self.config.stars.places if self.config.stars else 0
        self.words = {
            it.star.id: " ".join(talent_words(rules, it.star.talent)) for it in own.star_offers
        }

    def offers(self, own: Offseason, box: Box, show: Callable[[Contract], object]) -> list[Widget]:
        slots = box.inset(0, 4).columns(len(own.star_offers), 12, WIDEST_OFFER)
        last, signed = ([it.star for it in each] for each in (own.last_stars, own.signings))
        return [
            StarOffer(
                name=f"offer {at + 1}",
                box=slot,
                offer=offer,
                colours=self.colours,
                words=self.words.get(offer.star.id, ""),
                yours=offer.star in last,
                signed=offer.star in signed,
                dimmed=offer.star not in signed and bool(star_refusal(self.config, own, offer)),
                key=Key(Key.DIGIT_1 + at),
                press=partial(show, offer),
            )
            for at, (offer, slot) in enumerate(zip(own.star_offers, slots, strict=True))
        ]

    def note(self, own: Offseason) -> str:
        retired = [it.star.name for it in own.last_stars if it.star.last_season == own.season]
        news = "".join(f"{name} has retired. " for name in retired)
        if not own.star_offers:
            return f"{news}No star is free this year"
        return f"{news}A star brings his perk when you play, and his points when you simulate"
