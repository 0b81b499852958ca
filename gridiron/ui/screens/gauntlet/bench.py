"""During a stage: the team along the stands, each one lighting up as its perks fire."""

import math
from collections.abc import Callable
from functools import partial

from gridiron.engine.state import Phase
from gridiron.gauntlet.lineup import Lineup
from gridiron.gauntlet.parts import Boss, Part
from gridiron.story.terms import members, name_words
from gridiron.ui.backend.keys import Key
from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.canvas import Canvas
from gridiron.ui.kit.motion import span
from gridiron.ui.kit.widgets import Button, Look, Widget
from gridiron.ui.screens.game.foresight import earned
from gridiron.ui.screens.game.layout import Layout
from gridiron.ui.screens.game.moments import burst
from gridiron.ui.screens.game.perk_rail import PerkRail
from gridiron.ui.screens.game.session import Session
from gridiron.ui.screens.gauntlet.cards import Drawn, Painter
from gridiron.ui.screens.gauntlet.emblems import colour_of, is_star, title_for
from gridiron.ui.screens.gauntlet.places import draw_name

HEIGHT = 48
WIDEST = 176
BUTTON_WIDTH = 124
GAP = 6
HOP = 9
# With more than this many, only the stars and the boss have room for a name.
MOST_NAMED = 7


class Bench(PerkRail):
    """One is edged while the snap suits it, glows if the chain in hand would set it off, and is
    filled in once it has fired.
    """

    def __init__(
        self, session: Session, lineup: Lineup, painter: Painter, show_all: Callable[[], object]
    ) -> None:
        super().__init__(session, show_all)
        self.painter = painter
        self.members = [part for part in lineup.parts if part.perks or part is lineup.boss]
        self._share = 1.0
        self._live: set[str] = set()
        self._in_hand: set[str] = set()
        self._studied: object = None

    @property
    def showing(self) -> bool:
        return True

    def _boxes(self, layout: Layout) -> tuple[list[Box], Box]:
        rail = Box(layout.stands.x, layout.stands.y + 4, layout.stands.w, HEIGHT)
        few = len(self.members) <= MOST_NAMED
        named = [few or is_star(part) or isinstance(part, Boss) for part in self.members]
        room = rail.w - BUTTON_WIDTH - GAP * len(named) - HEIGHT * named.count(False)
        widths = [min(WIDEST, room / sum(named)) if wide else HEIGHT for wide in named]
        rail = Box.around(rail.centre, sum(widths) + GAP * len(widths) + BUTTON_WIDTH, HEIGHT)
        boxes = []
        for width in widths:
            box, rail = rail.split_x(width, GAP)
            boxes.append(box)
        return boxes, rail

    def widgets(self, layout: Layout) -> list[Widget]:
        boxes, place = self._boxes(layout)
        show = self._show_all
        badges = [
            Drawn(
                name=f"bench {at}",
                box=box,
                focusable=False,
                press=show,
                paint=partial(self._draw_member, part),
            )
            for at, (part, box) in enumerate(zip(self.members, boxes, strict=True))
        ]
        return [
            *badges,
            Button(name="roster", box=place, label="Roster", key=Key.V, size=22, press=show),
        ]

    def draw(self, canvas: Canvas, layout: Layout) -> None:
        session, view = self.session, self.session.view
        self._share = self._cue.share(canvas)
        if (moment := (len(session.match.events), session.chain)) != self._studied:
            live = members(view.boost.live) if view.phase == Phase.CARDS else []
            self._studied, self._live = moment, {session.rules.perks.each[at].name for at in live}
            self._in_hand = {perk.name for perk in earned(view, session.rules, session.chain)}

    def state_of(self, part: Part) -> str:
        states = {"in hand": self._in_hand, "fired": self.fired, "live": self._live}
        return next((state for state, names in states.items() if part.perks.keys() & names), "idle")

    def _is_news(self, part: Part) -> bool:
        return self._share < 1 and any(perk.name in part.perks for perk in self.news)

    def _draw_member(self, part: Part, canvas: Canvas, box: Box, look: Look) -> None:
        state, colour = self.state_of(part), colour_of(part)
        if self._is_news(part):
            box = box.moved(0, -round(HOP * math.sin(math.pi * span(self._share, 0, 0.14))))
        if state in ("in hand", "fired"):
            canvas.halo(box, (*(theme.WHITE if state == "in hand" else colour), 255), 14)
        fill, edge, ink = {
            "in hand": (theme.WHITE, colour, theme.NIGHT),
            "fired": (colour, theme.WHITE, theme.NIGHT),
            "live": (theme.mix(theme.PANEL, colour, 0.3), colour, theme.WHITE),
            "idle": (theme.WELL, theme.EDGE, theme.MUTED),
        }[state]
        canvas.plate(box, fill, edge=edge, line=2)
        art, words = box.inset(4).split_x(HEIGHT - 8, 3)
        self.painter.emblem(canvas, part, art)
        # A team's or a play's perk has a name of its own, which is what the play-by-play uses.
        fired = [name for name in self.fired if name in part.perks and not is_star(part)]
        name = name_words(fired[0]) if fired else title_for(part)
        if words.w > HEIGHT:
            draw_name(canvas, name, theme.HEADING.sized(20).tinted(ink), words)

    def draw_over(self, canvas: Canvas, layout: Layout) -> None:
        for part, box in zip(self.members, self._boxes(layout)[0], strict=True):
            if self._is_news(part):
                burst(canvas, box.centre, 80, colour_of(part), span(self._share, 0, 0.3))
        if self.news and self._share < 1:
            self._draw_news(canvas, layout.notice, self._share)
