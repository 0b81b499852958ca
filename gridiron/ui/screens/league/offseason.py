"""The player's offseason: how the ratings drifted, the budget, and the cards on offer."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from gridiron.league.model import Offseason, RatingCard
from gridiron.league.offseason import cpu_choice, cpu_star, refusal
from gridiron.league.stars.model import Contract
from gridiron.story.terms import ordinal
from gridiron.teams.team import RATINGS
from gridiron.ui.art.stadium import draw_backdrop
from gridiron.ui.backend.keys import Key
from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.canvas import Align, Canvas
from gridiron.ui.kit.dialog import Answer
from gridiron.ui.kit.screen import Screen
from gridiron.ui.kit.theme import GAP, mix
from gridiron.ui.kit.widgets import (
    BACK_WIDTH,
    Button,
    Look,
    Widget,
    back_button,
    draw_focus,
    draw_keycap,
    main_button,
)
from gridiron.ui.screens.league.franchise import Franchise
from gridiron.ui.screens.league.parts import (
    FRAME,
    colour_of,
    draw_header,
    draw_heading,
    under_heading,
)
from gridiron.ui.screens.league.purchase import COLOURS, SHAPE, PurchaseScreen, card_face
from gridiron.ui.screens.league.star_market import StarMarket, StarsTile
from gridiron.ui.screens.league.star_screen import SigningScreen
from gridiron.ui.screens.wording import signed

RATING_KEYS = "qwert"
DIGITS = 9


@dataclass(kw_only=True)
class RatingTile(Widget):
    """One rating, and how it came to be what it is. Pressing it lays out its cards."""

    own: Offseason
    rating: str
    open: bool
    with_stars: bool

    def draw(self, canvas: Canvas, look: Look) -> None:
        own, box, colour = self.own, self.box, COLOURS[self.rating]
        if look.focused:
            draw_focus(canvas, box)
        fill = mix(theme.PANEL, colour, 0.55 if self.open else 0.25 if look.hovered else 0.08)
        edge, line = (theme.GOLD, 3) if self.open else (theme.EDGE, 1)
        canvas.plate(box, fill, mix(fill, theme.BLACK, 0.5), edge=edge, line=line)
        title, rest = box.inset(14, 10).split_y(28)
        figure, sums = rest.split_y(-96 if self.with_stars else -84)
        name = RATINGS[self.rating].upper()
        canvas.text(name, theme.HEADING.sized(22), (title.x, title.cy), width=title.w - 28)
        if self.key is not None:
            draw_keycap(canvas, self.key, (title.right - 10, title.cy))
        before, now = getattr(own.before, self.rating), getattr(own.ratings, self.rating)
        drift = own.drift[self.rating]
        canvas.text(str(now), theme.HEADLINE.sized(72), figure.centre, Align.CENTRE)
        cards = sum(card.gained or 0 for card in own.offers(self.rating))
        changes = {"Drift": drift, "Cards": cards}
        if self.with_stars:
            changes["Stars"] = now - before - drift - cards
        rows: list[tuple[str, str, theme.Colour]] = [("Last season", str(before), theme.TEXT)]
        rows += [(label, signed(by), colour_of(by)) for label, by in changes.items()]
        for (label, value, ink), row in zip(rows, sums.rows(len(rows)), strict=True):
            canvas.text(label, theme.BODY.sized(17), (row.x, row.cy))
            canvas.text(value, theme.STRONG.tinted(ink), (row.right, row.cy), Align.RIGHT)


@dataclass(kw_only=True)
class Offer(Widget):
    card: RatingCard
    dimmed: bool

    def draw(self, canvas: Canvas, look: Look) -> None:
        raised = self.enabled and (look.hovered or look.focused)
        box = self.box.moved(0, -6 * raised)
        if look.focused:
            draw_focus(canvas, box)
        canvas.picture(card_face(self.card, canvas.pixels(box), self.dimmed), box.centre)
        if self.enabled and self.key is not None:
            draw_keycap(canvas, self.key, (box.cx, self.box.bottom + 17))


class _OffseasonPlaces:
    def __init__(self, stage: Box, with_stars: bool) -> None:
        body, self.buttons = FRAME.body(stage), FRAME.foot(stage)
        top, self.shop = body.split_y(body.h * 0.42, GAP)
        self.ratings, self.budget = top.split_x(-250 if with_stars else -310, GAP)
        self.cards = under_heading(self.shop.inset(14, 8)).split_y(-30)[0]


class OffseasonScreen(Screen):
    def __init__(self, franchise: Franchise) -> None:
        self.franchise = franchise
        self.own = franchise.league.offseason()
        self.market = StarMarket(franchise, self.own) if franchise.league.talents else None
        # Whose cards are laid out. With None, the stars are.
        self.rating = None if self.market else next(iter(RATINGS))

    def _read(self) -> None:
        def read() -> None:
            self.own = self.franchise.league.offseason(self.own.team, self.own.season)

        self.franchise.change(read)

    def _open(self, rating: str | None) -> None:
        self.rating = rating

    def _hold_up(self, card: RatingCard) -> None:
        self.rating = card.rating
        self.franchise.nav.stack.push(PurchaseScreen(self.franchise, self.own, card, self._read))

    def _hold_up_star(self, offer: Contract) -> None:
        self.rating, franchise = None, self.franchise
        franchise.change(
            lambda: franchise.nav.stack.push(SigningScreen(franchise, self.own, offer, self._read))
        )

    def _finish(self) -> None:
        franchise, own = self.franchise, self.own
        star = cpu_star(franchise.league.config, own)
        if not star and all(refusal(own, card) for card in own.cards):
            franchise.start_season()
            return
        answers = (
            Answer("Go back", Key.ESCAPE),
            Answer("Coach spends it", Key.C, partial(franchise.start_season, spend=True)),
            Answer("Let it go", Key.Y, franchise.start_season),
        )
        wares = "a star" if star else "a card"
        message = f"You can still afford {wares}. The {own.left} that is left does not carry over."
        franchise.nav.tell("You have money left", message, answers)

    def _tiles(self, box: Box) -> list[Widget]:
        own, market = self.own, self.market
        boxes = box.columns(len(RATINGS) + bool(market), GAP)
        tiles: list[Widget] = [
            RatingTile(
                name=rating,
                box=box,
                own=own,
                rating=rating,
                open=rating == self.rating,
                with_stars=bool(market),
                key=Key.of(key),
                press=partial(self._open, rating),
            )
            for rating, key, box in zip(RATINGS, RATING_KEYS, boxes, strict=False)
        ]
        if market:
            stars = StarsTile(
                name="stars",
                box=boxes[-1],
                own=own,
                colours=market.colours,
                places=market.places,
                open=self.rating is None,
                key=Key.Y,
                press=partial(self._open, None),
            )
            tiles.append(stars)
        return tiles

    def _offers(self, box: Box) -> list[Widget]:
        own = self.own
        if self.rating is None:
            return self.market.offers(own, box, self._hold_up_star) if self.market else []
        cards = own.offers(self.rating)
        slots = box.columns(len(cards), 12, (box.h - 8) / SHAPE)
        return [
            Offer(
                name=f"card {at + 1}",
                box=Box.around(slot.centre, slot.w, slot.w * SHAPE),
                card=card,
                dimmed=not card.bought and refusal(own, card) is not None,
                enabled=not card.bought,
                key=Key(Key.DIGIT_1 + at) if at < DIGITS else None,
                press=partial(self._hold_up, card),
            )
            for at, (card, slot) in enumerate(zip(cards, slots, strict=True))
        ]

    def _pick(self) -> tuple[str, Callable[[], object] | None]:
        """What the CPU would do next: in words, and the way to hold it up."""
        config = self.franchise.league.config
        if star := cpu_star(config, self.own):
            return "The star that the CPU would sign", partial(self._hold_up_star, star)
        if card := cpu_choice(config, self.own):
            return "The card that the CPU would buy", partial(self._hold_up, card)
        return "You can buy no more cards", None

    def widgets(self, stage: Box) -> list[Widget]:
        own, places = self.own, _OffseasonPlaces(stage, bool(self.market))
        note, pick = self._pick()
        rest, start = places.buttons.split_x(-330, GAP)
        return [
            *self._tiles(under_heading(places.ratings)),
            *self._offers(places.cards),
            back_button(places.buttons, self.franchise.nav.stack.pop),
            Button(
                name="team",
                box=rest.split_x(BACK_WIDTH, GAP)[1].split_x(310)[0],
                label="Team",
                note="What a rating point is worth",
                key=Key.I,
                size=24,
                press=lambda: self.franchise.show_team(own.team, own),
            ),
            Button(
                name="pick",
                box=rest.split_x(-310)[1],
                label="Coach's pick",
                note=note,
                key=Key.C,
                size=24,
                enabled=pick is not None,
                press=pick,
            ),
            main_button(start, f"Start season {own.season + 1}", self._finish),
        ]

    def draw(self, canvas: Canvas) -> None:
        own, now = self.own, self.franchise.now
        places = _OffseasonPlaces(canvas.stage, bool(self.market))
        team = now.teams[own.team]
        draw_backdrop(canvas)
        heading = team.full_name, now.record_text(own.team)
        draw_header(canvas, team, heading, "Offseason", f"After season {own.season}")
        note = "Every year they drift: players age, luck turns, and extremes fade"
        draw_heading(canvas, places.ratings, "Your ratings", note)
        self._draw_budget(canvas, places.budget)
        canvas.panel(places.shop)
        shop = places.shop.inset(12, 8)
        if self.rating is not None:
            note = "Choose a rating above for its cards. A bust is paid for, and adds nothing"
            draw_heading(canvas, shop, f"{RATINGS[self.rating]} cards", note)
        elif self.market:
            draw_heading(canvas, shop, "Stars on offer", self.market.note(own))

    def _draw_budget(self, canvas: Canvas, box: Box) -> None:
        own = self.own
        draw_heading(canvas, box, "Budget", "Weaker teams get more")
        canvas.panel(under_heading(box))
        figure, sums = under_heading(box).inset(16, 10).split_y(-84)
        style = theme.HEADLINE.sized(72).tinted(theme.GOLD)
        canvas.text(str(own.left), style, (figure.cx, figure.cy - 12), Align.CENTRE)
        canvas.text("LEFT TO SPEND", theme.LABEL, (figure.cx, figure.cy + 34), Align.CENTRE)
        place = f"For finishing {ordinal(own.place)} of {len(self.franchise.now.teams)}"
        rows = (
            ("Every team gets", str(own.base_budget)),
            (place, signed(own.extra_budget)),
            ("Spent", signed(own.left - own.budget)),
        )
        for (label, value), row in zip(rows, sums.rows(3), strict=True):
            canvas.text(label, theme.QUIET.sized(17), (row.x, row.cy))
            canvas.text(value, theme.STRONG, (row.right, row.cy), Align.RIGHT)
