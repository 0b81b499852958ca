"""Under the cards: Big Play with its odds, ending the play, and whether a match is left."""

from dataclasses import dataclass
from functools import partial

from gridiron.engine.actions import Verb
from gridiron.engine.big_play import card_odds, event_odds, events_for
from gridiron.engine.events import Event
from gridiron.engine.game import Action
from gridiron.engine.rules import Effect, Rules
from gridiron.engine.state import CERTAIN, Call, KickHand, Phase, View, on_offense
from gridiron.ui.backend.keys import Key
from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.canvas import Align, Canvas
from gridiron.ui.kit.theme import Colour
from gridiron.ui.kit.widgets import Button, Tone, Widget
from gridiron.ui.screens.game.auto_end import ends_by_itself
from gridiron.ui.screens.game.kicking import ENDINGS
from gridiron.ui.screens.game.layout import Layout, bar_places
from gridiron.ui.screens.game.outlook import (
    NO_CHAINS,
    match_showing,
    price_of_ending,
    risk_of,
    standing,
)
from gridiron.ui.screens.game.part import Part
from gridiron.ui.screens.game.session import Session
from gridiron.ui.screens.wording import percent

NEW_CARD = "new card"
BALL_LOST = "ball lost"
WIDEST_GAP = 40
FIGURE = theme.HEADING.sized(22)
KICK_NOTES = {
    KickHand.FIELD_GOAL: "Matches make the kick easier. It is taken when you press Kick.",
    KickHand.PUNT: "Matches add yards to the punt. They never carry it into the end zone.",
    KickHand.COVERAGE: "They start with a long return, and your matches take yards back.",
    KickHand.RETURN: "You have caught the kick, and your matches run it back.",
}


@dataclass(frozen=True, slots=True)
class PressResult:
    name: str
    odds: float
    colour: Colour


def outcomes(view: View, rules: Rules) -> list[PressResult]:
    """What the next press may bring, as the player would judge it."""
    odds = partial(event_odds, view, rules)
    attacking = on_offense(view)
    moves = [event for event in events_for(view, rules) if event.effect == Effect.YARDS]
    helpful = sum(event.weight for event in moves if (event.yards > 0) == attacking)
    share = helpful / max(1, sum(event.weight for event in moves))
    listed = (
        PressResult(NEW_CARD, card_odds(view, rules), theme.GOLD),
        PressResult("yards won", odds(Effect.YARDS) * share, theme.GOOD),
        PressResult(
            "play ends" if view.play.target else "no change", odds(Effect.END), theme.MUTED
        ),
        PressResult("penalty", odds(Effect.OFFENSE_FLAG) + odds(Effect.DEFENSE_FLAG), theme.SKY),
        PressResult("yards lost", odds(Effect.YARDS) * (1 - share), (255, 168, 110)),
        PressResult(
            BALL_LOST if attacking else "ball won",
            odds(Effect.TURNOVER),
            (255, 92, 104) if attacking else theme.GOOD,
        ),
    )
    return [outcome for outcome in listed if outcome.odds > 0]


class BigPlayButtons(Part):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        # End play was pressed with a match showing, and the next press will mean it.
        self._checking = False

    def hear(self, event: Event) -> None:
        self._checking = False

    def _end_play(self) -> None:
        session = self.session
        if (
            session.settings.end_play_check
            and match_showing(session.view, session.rules)
            and not self._checking
        ):
            self._checking = True
            session.chain = () if session.chaining else session.chain
        else:
            session.act(Action(Verb.END_PLAY))

    @property
    def showing(self) -> bool:
        return self.session.view.phase == Phase.CARDS

    def widgets(self, layout: Layout) -> list[Widget]:
        press, _, end = bar_places(layout.bar)
        session = self.session
        label = ENDINGS.get(session.view.play.kick_hand, "End play")
        price = price_of_ending(session.view, session.rules)
        # With every chain played and nothing at stake, the usual way on is the bright one.
        done = session.out_of_chains and not price
        return [
            Button(
                name=Verb.BIG_PLAY.name,
                box=press,
                label="Big Play",
                note=self._presses_left(),
                key=Key.B,
                tone=Tone.PLAIN if done else Tone.PRIMARY,
                size=32,
                enabled=session.allows(Verb.BIG_PLAY),
                press=partial(session.act, Action(Verb.BIG_PLAY)),
            ),
            Button(
                name=Verb.END_PLAY.name,
                box=end,
                label=f"{label.split()[0]} anyway?" if self._checking else label,
                note=price or standing(session.view, session.rules),
                key=Key.E,
                tone=Tone.GREEN if done else Tone.BLUE,
                size=32,
                press=self._end_play,
            ),
        ]

    def _presses_left(self) -> str:
        view = self.session.view
        if view.play.kick_hand != KickHand.NONE:
            return "Not on a kick"
        if self.session.out_of_chains and self.session.allows(Verb.BIG_PLAY):
            left = view.teams[view.holder].big_plays
            return "For one more chain" + ("" if on_offense(view) else f" · {left} left")
        if on_offense(view):
            return "Gamble for another card"
        return f"{view.teams[view.holder].big_plays or 'None'} left this half"

    def draw(self, canvas: Canvas, layout: Layout) -> None:
        if self.session.chaining:
            # The chain's buttons are here, and a warning is spent once the player heeds it.
            self._checking = False
            return
        box = bar_places(layout.bar)[1]
        canvas.panel(box)
        self._draw_heading(canvas, box.split_y(29)[0])
        box = box.inset(16, 0)
        if not self.session.allows(Verb.BIG_PLAY):
            words = KICK_NOTES.get(
                self.session.view.play.kick_hand, "Your defense has no Big Plays left this half."
            )
            canvas.text(words, theme.NOTE, (box.x, box.y + 52), width=box.w)
            return
        listed = outcomes(self.session.view, self.session.rules)
        _draw_meter(canvas, Box(box.x, box.y + 36, box.w, 9), listed)
        _draw_legend(canvas, Box(box.x, box.y + 50, box.w, 22), listed, self.session.detailed)

    def _draw_heading(self, canvas: Canvas, box: Box) -> None:
        session = self.session
        may_press, kick = session.allows(Verb.BIG_PLAY), session.view.play.kick_hand
        risk = risk_of(session.view, session.rules)
        # Any other risk is the call's own, which no further card takes away.
        odds, running = session.rules.turnovers, session.view.play.call == Call.RUN
        extra = odds.stuffed_run_odds if running else odds.failed_pass_odds
        stuffed = session.gain <= 0 and extra > 0
        ending = "Ending without a gain" if stuffed else "This play"
        danger = f"{ending} loses the ball {percent(risk)} of the time." if risk else ""
        stuck = NO_CHAINS if session.out_of_chains else "No match left"
        if self._checking:
            words = "You still have a match! Make it, or press again to end the play."
            _draw_signal(canvas, box, words, theme.BAD)
        elif ends_by_itself(session):
            ending = "The kick is taken." if kick in ENDINGS else "The play ends."
            _draw_signal(canvas, box, f"{stuck}. {ending}", theme.GOLD)
        elif session.settings.no_match_signal and not match_showing(session.view, session.rules):
            gamble = "Gamble for one more" if session.out_of_chains else "Gamble on Big Play"
            choice = f"{gamble}, or end the play." if may_press else "End the play."
            choice = "Take the kick." if kick in ENDINGS else danger * stuffed or choice
            _draw_signal(canvas, box, f"{stuck}. {choice}", theme.GOLD)
        else:
            at = box.x + 16, box.y + 18
            name = "BIG PLAY ODDS" if kick == KickHand.NONE else "SPECIAL TEAMS"
            title = canvas.text(name, theme.LABEL.tinted(theme.TEXT), at)
            if danger:
                canvas.text(danger, theme.NOTE.tinted(theme.BAD), (title.right + 12, at[1]))
            elif may_press:
                warning = "Anything but a card ends the play."
                canvas.text(warning, theme.NOTE, (title.right + 12, at[1]))


def _draw_signal(canvas: Canvas, box: Box, words: str, colour: Colour) -> None:
    canvas.plate(box, colour)
    canvas.text(words, theme.STRONG.sized(19).tinted(theme.NIGHT), box.centre, Align.CENTRE, box.w)


def _draw_meter(canvas: Canvas, meter: Box, listed: list[PressResult]) -> None:
    x = meter.x
    for outcome in listed:
        width = meter.w * outcome.odds / CERTAIN
        share = Box(x, meter.y - 1, max(1, width - 2), meter.h + 2)
        canvas.plate(meter, outcome.colour, radius=5, within=share)
        x += width


def _draw_legend(canvas: Canvas, box: Box, listed: list[PressResult], detailed: bool) -> None:
    """The prize and the worst always have their odds. A dot ties each of the rest to the meter."""
    marks = [
        percent(it.odds) if detailed or it.name in (NEW_CARD, BALL_LOST) else "•" for it in listed
    ]
    widths = [
        canvas.measure(mark, FIGURE) + 4 + canvas.measure(outcome.name, theme.NOTE)
        for mark, outcome in zip(marks, listed, strict=True)
    ]
    x, gap = box.x, min(WIDEST_GAP, (box.w - sum(widths)) / max(1, len(listed) - 1))
    for mark, outcome, width in zip(marks, listed, widths, strict=True):
        figure = canvas.text(mark, FIGURE.tinted(outcome.colour), (x, box.cy))
        canvas.text(outcome.name, theme.NOTE, (figure.right + 4, box.cy + 2))
        x += width + gap
