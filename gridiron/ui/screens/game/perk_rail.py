"""Perks: a rail of their names along the stands, and a word as each one fires."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from gridiron.engine.events import Dealt, Event, Matched, PlayEnded
from gridiron.engine.perk_rules import Perk
from gridiron.engine.state import Phase
from gridiron.story.rule_words import perk_words
from gridiron.story.terms import name_words
from gridiron.ui.art import icons
from gridiron.ui.backend.keys import Key
from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.canvas import Align, Canvas
from gridiron.ui.kit.motion import Cue, ease_out, span
from gridiron.ui.kit.widgets import Chip, Look, Widget
from gridiron.ui.screens.game.layout import Layout
from gridiron.ui.screens.game.moments import burst
from gridiron.ui.screens.game.part import Part
from gridiron.ui.screens.game.session import Session
from gridiron.ui.screens.wording import DOT

HEIGHT = 28
BUTTON_WIDTH = 112
MOST_SHOWN = 7
WIDEST = 190
NEWS_SECONDS = 2.4
NAME = theme.HEADING.sized(19)
# A badge's fill, edge and ink.
FIRED = theme.VIOLET, theme.WHITE, theme.NIGHT
LIVE = (52, 32, 96), theme.VIOLET, theme.WHITE
IDLE = theme.WELL, theme.EDGE, theme.MUTED


def fired_on_last_play(events: Sequence[Event]) -> list[str]:
    """The perks of the play under way, or of the one just ended. The newest is first."""
    names: list[str] = []
    for event in reversed(events):
        if isinstance(event, PlayEnded):
            return list(event.all_perks[::-1])
        if isinstance(event, Dealt | Matched):
            names += event.perks
        if isinstance(event, Dealt):
            break
    return list(dict.fromkeys(names))


@dataclass(kw_only=True)
class Badge(Widget):
    perk: Perk
    colours: tuple[theme.Colour, theme.Colour, theme.Colour]
    focusable: bool = False

    def draw(self, canvas: Canvas, look: Look) -> None:
        fill, edge, ink = self.colours
        canvas.plate(self.box, fill, radius=HEIGHT / 2, edge=edge)
        star, words = self.box.inset(9, 0).split_x(15, 5)
        canvas.picture(icons.star(canvas.px(15), ink), star.centre)
        name = name_words(self.perk.name).upper()
        canvas.text(name, NAME.tinted(ink), words.centre, Align.CENTRE, words.w)


class PerkRail(Part):
    """A perk is lit while the snap suits it, and filled in once it has fired."""

    def __init__(self, session: Session, show_all: Callable[[], object]) -> None:
        super().__init__(session)
        self._show_all = show_all
        self.fired = fired_on_last_play(session.match.events)
        # Those that the last action set off.
        self.news: list[Perk] = []
        self._cue = Cue()

    @property
    def showing(self) -> bool:
        return bool(self.session.rules.perks.each)

    def hear(self, event: Event) -> None:
        session = self.session
        if not self.showing:
            return
        self.fired = fired_on_last_play(session.match.events)
        latest = () if session.skipping else session.latest
        firings = (it for it in latest if isinstance(it, Dealt | Matched | PlayEnded))
        names = {name for it in firings for name in it.perks}
        self.news = [perk for perk in session.rules.perks.each if perk.name in names]
        self._cue.start(NEWS_SECONDS * bool(self.news))

    def _badges(self, rail: Box) -> list[Badge]:
        """In the rules' order. If there is no room for all, those that matter now are chosen.

        Without the details, only those that have fired are named.
        """
        view, perks = self.session.view, self.session.rules.perks.each
        live = view.boost.live if view.phase == Phase.CARDS else 0

        def urgency(number: int) -> tuple[int, int]:
            name = perks[number].name
            recency = self.fired.index(name) if name in self.fired else len(perks)
            return recency, -(live >> number & 1)

        wanted = [
            at for at, perk in enumerate(perks) if self.session.detailed or perk.name in self.fired
        ]
        shown = sorted(sorted(wanted, key=urgency)[:MOST_SHOWN])
        return [
            Badge(
                name=f"perk {perks[at].name}",
                box=box,
                press=self._show_all,
                perk=perks[at],
                colours=FIRED if perks[at].name in self.fired else LIVE if live >> at & 1 else IDLE,
            )
            for at, box in zip(shown, rail.columns(len(shown), 6, WIDEST), strict=True)
        ]

    def _places(self, layout: Layout) -> tuple[Box, Box]:
        """The badges' room, and the button's."""
        count = min(len(self.session.rules.perks.each), MOST_SHOWN)
        count = count if self.session.detailed else MOST_SHOWN
        width = min(layout.stands.w - 80, count * (WIDEST + 6) + BUTTON_WIDTH)
        rail = Box.around((layout.stands.cx, layout.stands.y + 10 + HEIGHT / 2), width, HEIGHT)
        return rail.split_x(-BUTTON_WIDTH, 6)

    def widgets(self, layout: Layout) -> list[Widget]:
        rail, place = self._places(layout)
        count = len(self.session.rules.perks.each)
        label = f"{count} perks" if count > MOST_SHOWN else "Perks"
        button = Chip(
            name="perks", box=place, label=label, cap="V", key=Key.V, press=self._show_all
        )
        return [*self._badges(rail), button]

    def draw_over(self, canvas: Canvas, layout: Layout) -> None:
        if self.news and (share := self._cue.share(canvas)) < 1:
            for badge in self._badges(self._places(layout)[0]):
                if badge.perk in self.news:
                    burst(canvas, badge.box.centre, 56, theme.VIOLET, span(share, 0, 0.25))
            self._draw_news(canvas, layout.notice, share)

    def _draw_news(self, canvas: Canvas, line: Box, share: float) -> None:
        """It lies just above the cards, where the player is looking."""
        words = DOT.join(name_words(perk.name).upper() for perk in self.news)
        if len(self.news) == 1:
            words += DOT + perk_words(self.news[0], self.session.rules)
        style, room = theme.STRONG.tinted(theme.NIGHT), line.w - 60
        pill = Box.around(line.centre, line.w - 20, 26)
        opened = ease_out(span(share, 0, 0.08)) - span(share, 0.94, 1)
        seen = Box.around(pill.centre, pill.w * opened, pill.h + 2)
        canvas.plate(pill, theme.VIOLET, radius=13, edge=theme.WHITE, within=seen)
        if min(canvas.measure(words, style), room) <= seen.w:
            canvas.text(words, style, pill.centre, Align.CENTRE, room)
