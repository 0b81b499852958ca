"""The choice of a reward, or of a rest. One press chooses, and a second one takes."""

import math
from functools import partial

from gridiron.gauntlet.keeping.saved_run import SavedRun
from gridiron.gauntlet.lineup import deck_of
from gridiron.gauntlet.parts import Part, Reward
from gridiron.gauntlet.run import Run
from gridiron.gauntlet.words import rest_words
from gridiron.ui.art import cards
from gridiron.ui.backend.keys import Key
from gridiron.ui.backend.picture import Picture
from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.canvas import Align, Canvas
from gridiron.ui.kit.motion import Cue, Glide, ease_out, span
from gridiron.ui.kit.widgets import Look, Widget, draw_focus, draw_keycap
from gridiron.ui.screens.game.moments import burst
from gridiron.ui.screens.gauntlet import places
from gridiron.ui.screens.gauntlet.cards import RADIUS, CardScreen, Drawn, Painter, draw_frame
from gridiron.ui.screens.gauntlet.emblems import BOSS_RED, KINDS, colour_of, title_for
from gridiron.ui.screens.gauntlet.page import FRAME, RunNavigator, RunPage, foot_buttons, onward
from gridiron.ui.screens.gauntlet.swap import SwapScreen

SIDE_WIDTH = 270
REST_HEIGHT = 170
LIFT = 14
TAG_HEIGHT = 34
DEAL_SECONDS = 0.75
DEAL_STAGGER = 0.16
# A card's deal: it slides in face down, turns over, and throws off sparks.
SLID, TURNED = 0.3, 0.62


class OfferScreen(RunPage):
    def __init__(self, router: RunNavigator, saved: SavedRun) -> None:
        super().__init__(router, saved)
        run = self.run
        self.painter = Painter(run.content, self.team.colours)
        self.places = places.Places(run, self.painter)
        self.offer = run.offer()
        ahead = ((at, run.boss_at(at)) for at in range(run.stage, len(run.content.stages)))
        self.boss_stage = next((at for at, boss in ahead if boss), run.stage)
        self.boss = run.boss_at(self.boss_stage)
        # A place in the offer or, one past its end, the rest.
        self.chosen: int | None = None
        self._deals = [Cue() for _ in self.offer]
        self._lifts = [Glide(0.14, 0) for _ in self.offer]
        self._faces: dict[int, Picture] = {}
        self._heard = 0
        for at, deal in enumerate(self._deals):
            deal.start(DEAL_SECONDS, DEAL_STAGGER * (at + 1))

    @property
    def reward(self) -> Reward | None:
        return dict(enumerate(self.offer)).get(-1 if self.chosen is None else self.chosen)

    def trial(self) -> Run | None:
        fits = self.reward and not self.run.must_drop(self.reward.id)
        return self.run.take(self.reward.id) if self.reward and fits else None

    def _layout(self, stage: Box) -> tuple[list[Box], Box, Box, Box]:
        upper, strip = FRAME.body(stage).split_y(-places.HEIGHT, 4)
        table, side = upper.split_x(-SIDE_WIDTH, 18)
        room = table.split_y(LIFT)[1].split_y(-TAG_HEIGHT)[0]
        boss, rest = side.split_y(-6)[0].split_y(-REST_HEIGHT, theme.GAP)
        return room.columns(len(self.offer), 18, 360), boss, rest, strip

    def _choose(self, at: int, stage: Box) -> None:
        if at == self.chosen:
            self._confirm(stage)
            return
        self.chosen, self._heard = at, len(self.offer)
        self.sound(f"match {3 + 2 * at}")
        for deal in self._deals:
            deal.stop()

    def _confirm(self, stage: Box) -> None:
        if (reward := self.reward) is None:
            self.router.rest()
        elif self.run.must_drop(reward.id):
            self.router.nav.stack.push(SwapScreen(self.router, self.saved, reward))
        else:
            self.router.take(reward, "", self._layout(stage)[0][self.offer.index(reward)])

    def _show(self, part: Part) -> None:
        stack = self.router.nav.stack
        stack.push(CardScreen(stack, self.painter, part))

    def widgets(self, stage: Box) -> list[Widget]:
        boxes, _, rest, strip = self._layout(stage)
        names = [*(f"offer {at + 1}" for at in range(len(boxes))), "rest"]
        choices: list[Widget] = [
            Drawn(
                name=names[at],
                box=box,
                key=_key(at),
                press=partial(self._choose, at, stage),
                paint=partial(self._draw_card, at) if at < len(boxes) else self._draw_rest,
            )
            for at, box in enumerate([*boxes, rest])
        ]
        label, note = "Choose one", "Take a reward, or rest"
        if reward := self.reward:
            label = f"{KINDS[reward.kind].take} {title_for(reward)}"
            note = "Then choose what makes way" * self.run.must_drop(reward.id)
        elif self.chosen is not None:
            label, note = "Rest the team", "You take no reward"
        main = onward(label, partial(self._confirm, stage), note)
        main.enabled = self.chosen is not None
        foot = foot_buttons(stage, ("Map", self.router.show_map), self.team_buttons(), main)
        return choices + self.places.widgets(strip, self._show) + foot

    def draw(self, canvas: Canvas) -> None:
        self.draw_head(canvas, "Choose a reward")
        _, box, _, strip = self._layout(canvas.stage)
        self.places.draw(canvas, strip, self.reward.kind if self.reward else "")
        if self.boss is None:
            return
        draw_frame(canvas, box, BOSS_RED, Look())
        label, rest = box.inset(12, 10).split_y(24, 2)
        away = self.boss_stage - self.run.stage
        words = "Next: the boss" if away == 0 else f"Boss of stage {self.boss_stage + 1}"
        style = theme.LABEL.sized(19).tinted(theme.BAD)
        canvas.text(words.upper(), style, label.centre, Align.CENTRE)
        art, rest = rest.split_y(box.h * 0.28)
        self.painter.emblem(canvas, self.boss, art)
        title, rest = rest.split_y(38, 2)
        style = theme.HEADLINE.sized(30)
        canvas.text(self.boss.name.upper(), style, title.centre, Align.CENTRE, title.w)
        self.painter.rule(canvas, self.boss, rest, 21)

    def _draw_rest(self, canvas: Canvas, box: Box, look: Look) -> None:
        run, at = self.run, len(self.offer)
        draw_frame(canvas, box, theme.VIOLET, look, self.chosen == at)
        head, body = box.inset(14, 10).split_y(40, 2)
        canvas.text("OR REST", theme.HEADLINE.sized(34), (head.x, head.cy))
        draw_keycap(canvas, _key(at), (head.right - 12, head.cy))
        words = "Take nothing."
        if self.boss:
            words = rest_words(run.content, self.boss_stage, self.boss, run.head_start)
        canvas.squeezed(words, theme.BODY.sized(20), body)

    def _draw_card(self, at: int, canvas: Canvas, box: Box, look: Look) -> None:
        reward, chosen, dealt = self.offer[at], at == self.chosen, self._deals[at].share(canvas)
        if dealt >= SLID and at == self._heard:
            self._heard += 1
            self.sound("flick")
        if dealt < TURNED:
            self._draw_deal(at, canvas, box, dealt)
            return
        self._draw_tag(canvas, at, Box(box.x, box.bottom, box.w, TAG_HEIGHT))
        height = LIFT if chosen else LIFT / 2 * (look.hovered or look.focused)
        box = box.moved(0, -round(self._lifts[at].towards(height, canvas)))
        canvas.halo(box, (*theme.GOLD, 210) if chosen else (*theme.BLACK, 200), 16)
        if look.focused:
            draw_focus(canvas, box, RADIUS)
        self.painter.card(canvas, reward, box)
        if self.chosen is not None and not chosen:
            canvas.plate(box, (*theme.NIGHT, 70), radius=RADIUS)
        burst(canvas, (box.cx, box.y + box.h / 4), 150, colour_of(reward), span(dealt, TURNED, 1))

    def _draw_deal(self, at: int, canvas: Canvas, box: Box, dealt: float) -> None:
        # Every face is made in the first frame, so that no card stutters as it turns.
        if at not in self._faces:
            self._faces[at] = self.painter.picture(canvas, self.offer[at], box)
        if dealt == 0:
            return
        turn, (w, h) = span(dealt, SLID, TURNED), canvas.pixels(box)
        back = cards.back((w, h), cards.deck_named(self.settings.deck))
        side = back if turn < 0.5 else self._faces[at]
        if turn:
            side = side.scaled((max(1, round(w * abs(math.cos(turn * math.pi)))), h))
        drop = (1 - ease_out(span(dealt, 0, SLID))) * (canvas.window.h - box.y)
        canvas.picture(side, (box.cx, box.cy + drop - LIFT * math.sin(turn * math.pi)))

    def _draw_tag(self, canvas: Canvas, at: int, line: Box) -> None:
        """Under a card: its key, and how it sits with the team."""
        reward, lineup = self.offer[at], self.run.lineup()
        draw_keycap(canvas, _key(at), (line.x + 16, line.cy + 2))
        ours: list[Part] = [it for it in lineup.held if reward.build and it.build == reward.build]
        ours += [lineup.team] * bool(reward.build and lineup.team.build == reward.build)
        words, colour = "", theme.GOOD
        if ours:
            words = f"Goes with {title_for(ours[0])}" + f" and {len(ours) - 1} more" * (
                len(ours) > 1
            )
        elif self.run.must_drop(reward.id):
            words, colour = "Replaces one of yours", theme.MUTED
        elif reward.deck:
            before, after = (len(deck_of([*lineup.parts, *it])) for it in ([], [reward]))
            words, colour = f"From {before} cards to {after}" * (before != after), theme.MUTED
        style = theme.STRONG.tinted(colour)
        canvas.text(words, style, (line.x + 38, line.cy + 2), width=line.w - 40)


def _key(at: int) -> Key:
    return Key(Key.DIGIT_1 + at)
