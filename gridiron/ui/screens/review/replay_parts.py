"""A replay's own parts: a session that only steps, a caption, and the line to scrub along."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import cast

from gridiron.engine.events import CardAdded, Dealt, Matched
from gridiron.engine.state import KickHand, Phase, Stage, on_offense
from gridiron.match.match import Match
from gridiron.match.replay import Playback
from gridiron.storage.settings import Settings
from gridiron.story import terms
from gridiron.story.terms import counted
from gridiron.ui.art.team_colours import Uniforms
from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Box, Point
from gridiron.ui.kit.canvas import Align, Canvas
from gridiron.ui.kit.widgets import Look, Widget
from gridiron.ui.screens.game.briefing import deal_effects, draw_effects
from gridiron.ui.screens.game.kicking import kick_title, kick_yards
from gridiron.ui.screens.game.ladder import choices_of
from gridiron.ui.screens.game.layout import NOTICE_HEIGHT, Layout
from gridiron.ui.screens.game.part import Part
from gridiron.ui.screens.game.session import Session

RUNGS_SHOWN = 12
COMING = {
    Stage.KICKOFF: "kick off",
    Stage.TOUCHDOWN: "try for more points",
    Stage.TWO_POINT: "go for two",
}


class ReplaySession(Session):
    def __init__(self, playback: Playback, settings: Settings) -> None:
        super().__init__(cast(Match, playback), settings, keep=lambda match: None)
        self.playback = playback

    @property
    def preview(self) -> int:
        """The events do not say how many places a perk has added or taken."""
        return self.view.hand.shown

    @property
    def detailed(self) -> bool:
        return True

    def step(self) -> None:
        """Show one more event, and let the parts animate it."""
        self.playback.go_to(self.playback.at + 1)
        self.latest = self.playback.events[-1:]
        self._tell(self.latest)


class Caption(Part):
    """The play under way, as the events tell it; and between plays, what comes next."""

    def draw(self, canvas: Canvas, layout: Layout) -> None:
        if self.session.view.phase == Phase.CARDS:
            self._draw_play(canvas, layout.strip)
            return
        box = layout.table.inset(0, 4)
        canvas.panel(box)
        label, words = self._coming()
        canvas.text(label.upper(), theme.LABEL.sized(22), (box.cx, box.cy - 36), Align.CENTRE)
        style = theme.HEADLINE.sized(54)
        canvas.text(words.upper(), style, (box.cx, box.cy + 14), Align.CENTRE, box.w - 60)

    def _coming(self) -> tuple[str, str]:
        view, names = self.session.view, self.session.names
        if view.phase == Phase.OVER:
            scores = (f"{name} {team.score}" for name, team in zip(names, view.teams, strict=True))
            return "Final score", ", ".join(scores)
        if view.phase == Phase.FLAG:
            return "Next", "Accept or decline the penalty"
        if view.stage in COMING:
            return "Next", f"{names[view.offense]} {COMING[view.stage]}"
        down = terms.down_and_distance(view.down, view.distance, view.yards_to_goal)
        return "Next", f"{names[view.offense]} ball, {down}"

    def _draw_play(self, canvas: Canvas, box: Box) -> None:
        view = self.session.view
        play, ours = view.play, on_offense(view)
        canvas.panel(box)
        heading, rungs = box.inset(16, 12).split_y(44, 6)
        if self.session.rules.perks.count:
            # The last line is left for naming a perk as it fires.
            heading, rungs = box.inset(16, 4).split_y(-NOTICE_HEIGHT + 4)[0].split_y(44)
        call, guess = choices_of(play, self.session.rules)
        words = f"{'You' if ours else 'They'} {call}  ·  {'they' if ours else 'you'} guess {guess}"
        if play.kick_hand != KickHand.NONE:
            words = kick_title(play, self.session.names[1 - view.holder])
        canvas.text(words.upper(), theme.HEADLINE, (heading.x, heading.cy), width=heading.w / 2)
        tally = counted(play.matches, "match", "matches")
        if play.big_plays:
            tally += f"  ·  {counted(play.big_plays, 'Big Play')}"
        shown = canvas.text(tally.upper(), theme.HEADING, (heading.right, heading.cy), Align.RIGHT)
        effects = deal_effects(view, self.session.rules)
        draw_effects(canvas, effects, heading.split_x(shown.x - heading.x - 14)[0])
        steps = self._steps()[-RUNGS_SHOWN:]
        for at, rung in enumerate(rungs.columns(RUNGS_SHOWN, 6)):
            last = at == len(steps) - 1
            fill = theme.GOLD if last else theme.RAISED if at < len(steps) else theme.WELL
            canvas.plate(rung, fill, radius=7)
            if at < len(steps):
                ink, (label, gain) = theme.NIGHT if last else theme.TEXT, steps[at]
                for words, style, down in (
                    (label, theme.LABEL, 17),
                    (f"{gain} YD", theme.HEADING, 46),
                ):
                    canvas.text(
                        words,
                        style.tinted(ink),
                        (rung.cx, rung.y + down),
                        Align.CENTRE,
                        rung.w - 10,
                    )

    def _steps(self) -> list[tuple[str, int]]:
        """The gain at the deal, and after each match since."""
        steps = []
        for event in reversed(self.session.match.events):
            if isinstance(event, Matched):
                steps.append((f"MATCH {event.matches}", event.gain))
            elif isinstance(event, Dealt):
                steps.append(("DEAL", event.play.gain))
            if not isinstance(event, Matched | CardAdded):
                break
        play, to_goal = self.session.view.play, self.session.view.yards_to_goal
        length = self.session.markings.length
        if play.kick_hand != KickHand.NONE:
            return [(label, kick_yards(play, gain, length)) for label, gain in reversed(steps)]
        return [
            (label, max(to_goal - length, min(gain, to_goal))) for label, gain in reversed(steps)
        ]


@dataclass(kw_only=True)
class Scrubber(Widget):
    """The whole game as a line, with a notch at each quarter and a dot for each score."""

    playback: Playback
    uniforms: Uniforms
    go_to: Callable[[int], None]
    focusable: bool = False
    repeats: bool = True
    follows_finger = True

    @property
    def _track(self) -> Box:
        return Box.around(self.box.centre, self.box.w - 24, 8)

    def _x(self, at: int) -> float:
        return self._track.x + self._track.w * (at - 1) / max(1, self.playback.end - 1)

    def click(self, point: Point) -> None:
        self.go_to(1 + round((point[0] - self._track.x) / self._track.w * (self.playback.end - 1)))

    def drag(self, point: Point) -> None:
        self.click(point)

    def scroll(self, lines: int) -> None:
        self.go_to(self.playback.at - lines)

    def draw(self, canvas: Canvas, look: Look) -> None:
        track, knob = self._track, self._x(self.playback.at)
        canvas.plate(self.box, theme.WELL, radius=self.box.h / 2, edge=theme.EDGE)
        canvas.plate(track, theme.RAISED, radius=4)
        canvas.plate(track, theme.GOLD, radius=4, within=track.split_x(knob - track.x)[0])
        for at in self.playback.periods:
            canvas.plate(Box.around((self._x(at), track.cy), 3, 18), theme.TEXT, radius=1)
        for at, team in self.playback.scores:
            canvas.dot((self._x(at), track.cy), 15, theme.TEXT)
            canvas.dot((self._x(at), track.cy), 12, self.uniforms[team].colour)
        canvas.dot((knob, track.cy), 24, theme.WHITE if look.hovered else theme.TEXT)
        canvas.dot((knob, track.cy), 16, theme.GOLD)
