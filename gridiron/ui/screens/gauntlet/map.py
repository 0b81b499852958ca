"""Between stages: the way ahead, the bosses and the rules that they bend, and the team so far."""

from functools import partial

from gridiron.gauntlet.keeping.saved_run import SavedRun
from gridiron.gauntlet.parts import Boss, Part, Reward
from gridiron.gauntlet.run import Status
from gridiron.gauntlet.words import describe, situation_words
from gridiron.ui.art.logos import draw_logo
from gridiron.ui.backend.keys import Key
from gridiron.ui.backend.picture import Picture
from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.canvas import Align, Canvas
from gridiron.ui.kit.motion import Cue, between, ease_both, span
from gridiron.ui.kit.widgets import Look, Widget, draw_ring
from gridiron.ui.screens.game.moments import burst
from gridiron.ui.screens.gauntlet import places, track
from gridiron.ui.screens.gauntlet.cards import CardScreen, Drawn, Painter, draw_frame
from gridiron.ui.screens.gauntlet.emblems import BOSS_RED, colour_of
from gridiron.ui.screens.gauntlet.page import (
    FRAME,
    RunNavigator,
    RunPage,
    button,
    foot_buttons,
    onward,
)

STAGE_WIDTH = 430
FLIGHT_SECONDS = 0.9
# The share of that time in which the card is in the air. Sparks fill the rest.
IN_THE_AIR = 0.5
GOAL = "Be ahead at the final whistle. A tie loses."


class MapScreen(RunPage):
    """A reward that has just been taken flies to its place from where its card was."""

    def __init__(
        self, router: RunNavigator, saved: SavedRun, arrival: tuple[Reward, Box] | None = None
    ) -> None:
        super().__init__(router, saved)
        self.painter = Painter(self.run.content, self.team.colours)
        self.places = places.Places(self.run, self.painter)
        self.shown = self.run.stage
        self.situation = situation_words(self.run.rules())
        self._arrival, self._flight, self._flown = arrival, Cue(), 1.0
        self._card: Picture | None = None
        self._flight.start(FLIGHT_SECONDS * bool(arrival))

    def _layout(self, stage: Box) -> tuple[Box, Box, list[tuple[int, Boss, Box]], Box]:
        line, rest = FRAME.body(stage).split_y(track.HEIGHT, theme.GAP)
        middle, strip = rest.split_y(-places.HEIGHT, 8)
        coming, others = middle.split_x(STAGE_WIDTH, theme.GAP)
        stages = range(len(self.run.content.stages))
        bosses = [(at, boss) for at in stages if (boss := self.run.boss_at(at))]
        boxes = others.columns(len(bosses), theme.GAP)
        return line, coming, [(*it, box) for it, box in zip(bosses, boxes, strict=True)], strip

    def _show(self, part: Part) -> None:
        stack = self.router.nav.stack
        stack.push(CardScreen(stack, self.painter, part))

    def widgets(self, stage: Box) -> list[Widget]:
        line, _, bosses, strip = self._layout(stage)
        router, saved = self.router, self.saved
        name = f"Stage {self.run.stage + 1}: {self.run.content.stages[self.run.stage].name}"
        main = onward("Resume" if saved.match else "Kick off", router.kick_off, name)
        if self.run.status == Status.CHOOSING:
            main = onward("Choose a reward", router.carry_on)
        back = "Menu" if saved.begun else "Teams", router.show_lobby
        others = [*self.team_buttons(), button("Help", Key.F1, router.show_help)]
        widgets = foot_buttons(stage, back, others, main)
        for at, box in enumerate(track.stage_boxes(self.run, line)):
            press = partial(setattr, self, "shown", at)
            widgets.append(Drawn(name=f"stage {at + 1}", box=box, press=press, paint=_draw_pointed))
        for at, boss, box in bosses:
            press, paint = partial(self._show, boss), partial(self._draw_boss, at, boss)
            widgets.append(Drawn(name=f"boss {at + 1}", box=box, press=press, paint=paint))
        held = self.places.widgets(strip, self._show)
        if self._arrival and self._flown < IN_THE_AIR:
            held = [widget for widget in held if widget.name != f"held {self._arrival[0].id}"]
        return widgets + held

    def draw(self, canvas: Canvas) -> None:
        self._flown = self._flight.share(canvas)
        again = bool(self.run.results) and not self.run.results[-1].won
        self.draw_head(canvas, "The rematch" if again else "The Gauntlet")
        line, coming, _, strip = self._layout(canvas.stage)
        track.draw_track(canvas, self.run, self.painter, line, self.shown)
        self._draw_stage(canvas, coming)
        self.places.draw(canvas, strip)

    def _draw_stage(self, canvas: Canvas, box: Box) -> None:
        run, at = self.run, self.shown
        stage, rival, due = run.content.stages[at], run.opponent_at(at), at == run.stage
        edge = theme.GOLD if due else theme.EDGE
        canvas.plate(box, theme.PANEL, theme.WELL, edge=edge, line=2)
        head, rest = box.inset(18, 14).split_y(84, 6)
        words, logo = head.split_x(-head.h, 8)
        draw_logo(canvas, rival, logo)
        label = f"Stage {at + 1} of {len(run.content.stages)}, against the {rival.name}"
        canvas.text(label.upper(), theme.LABEL.sized(19), (words.x, words.y + 14), width=words.w)
        style = theme.HEADLINE.sized(46).tinted(theme.GOLD)
        canvas.text(stage.name.upper(), style, (words.x, words.y + 54), width=words.w)
        flavour, rest = rest.split_y(30, 4)
        canvas.text(stage.text, theme.QUIET.sized(19), (flavour.x, flavour.cy), width=flavour.w)
        rest, goal = rest.split_y(-62, 6)
        start, *rules = describe(run.content, stage)
        if due and run.boss_at(at) and run.head_start:
            rules.insert(0, f"That includes {run.head_start} points for resting.")
        situation, rest = rest.split_y(74, 2)
        start = (self.situation if due else start).replace(". ", ".\n")
        canvas.squeezed(start, theme.STRONG.sized(27), situation)
        canvas.squeezed(" ".join(rules), theme.BODY.sized(19), rest)
        canvas.plate(goal, (*theme.GOLD, 36), radius=8)
        style = theme.HEADING.sized(20).tinted(theme.GOLD)
        canvas.text("TO WIN", style, (goal.x + 12, goal.y + 18))
        canvas.text(GOAL, theme.STRONG.sized(19), (goal.x + 12, goal.y + 43), width=goal.w - 24)

    def _draw_boss(self, at: int, boss: Boss, canvas: Canvas, box: Box, look: Look) -> None:
        run, beaten = self.run, at < self.run.stage
        first = not beaten and not any(map(run.boss_at, range(run.stage, at)))
        draw_frame(canvas, box, BOSS_RED if first else theme.RAISED, look)
        label, rest = box.inset(12, 10).split_y(24, 4)
        words = "Beaten" if beaten else f"Boss of stage {at + 1}"
        style = theme.LABEL.sized(19).tinted(theme.GOOD if beaten else theme.BAD)
        canvas.text(words.upper(), style, label.centre, Align.CENTRE, label.w)
        art, rest = rest.split_y(box.h * 0.3, 2)
        self.painter.emblem(canvas, boss, art)
        title, rest = rest.split_y(38, 2)
        style = theme.HEADLINE.sized(32)
        canvas.text(boss.name.upper(), style, title.centre, Align.CENTRE, title.w)
        if first and run.head_start:
            rest, tag = rest.split_y(-28, 6)
            style = theme.HEADING.sized(20).tinted(theme.NIGHT)
            canvas.tag(f"RESTED: +{run.head_start} POINTS", style, tag, theme.GOOD)
        self.painter.rule(canvas, boss, rest, 23)
        if beaten:
            canvas.plate(box.split_y(36)[1].inset(2), (*theme.NIGHT, 150))

    def draw_over(self, canvas: Canvas) -> None:
        if self._arrival is None or self._flown == 1:
            return
        reward, source = self._arrival
        place = self.places.box_of(reward, self._layout(canvas.stage)[3])
        if self._flown >= IN_THE_AIR:
            burst(canvas, place.centre, 110, colour_of(reward), span(self._flown, IN_THE_AIR, 1))
            return
        share = ease_both(self._flown / IN_THE_AIR)
        self._card = self._card or self.painter.picture(canvas, reward, source)
        scale = between(1, place.h / source.h, share)
        size = canvas.px(source.w * scale), canvas.px(source.h * scale)
        centre = between(source.cx, place.cx, share), between(source.cy, place.cy, share**2)
        canvas.picture(self._card.scaled(size), centre)


def _draw_pointed(canvas: Canvas, box: Box, look: Look) -> None:
    if look.focused:
        draw_ring(canvas, box, theme.WHITE)
    elif look.hovered:
        canvas.plate(box, (*theme.WHITE, 18), radius=8)
