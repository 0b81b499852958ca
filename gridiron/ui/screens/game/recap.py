"""Between plays: what has just happened."""

from collections.abc import Sequence

from gridiron.engine.events import (
    BallPlaced,
    Dealt,
    Event,
    FlagThrown,
    PlayEnded,
    TimeoutCalled,
    Toss,
)
from gridiron.engine.state import (
    NONE,
    QUARTERS,
    Call,
    Phase,
    Play,
    Result,
    Turnover,
    is_kick,
    uses_cards,
)
from gridiron.story.report import describe, headline
from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.canvas import Canvas
from gridiron.ui.kit.motion import Glide
from gridiron.ui.kit.theme import Colour
from gridiron.ui.screens.game.commentary import commentary_for
from gridiron.ui.screens.game.ladder import BUTTONS_WIDTH
from gridiron.ui.screens.game.layout import Layout
from gridiron.ui.screens.game.outlook import match_showing
from gridiron.ui.screens.game.part import Part
from gridiron.ui.screens.game.session import Session
from gridiron.ui.screens.game.tray import last_cards, tray_box
from gridiron.ui.screens.wording import signed

SLIDE = 40
MOST_EVENTS = 4
COUNT_UP_SECONDS = 0.8
TAG = theme.LABEL.sized(19).tinted(theme.NIGHT)
LEAST_TAG_WIDTH = 130


def title_for(event: Event) -> str:
    if banner := headline(event):
        return banner
    match event:
        case PlayEnded(play=play):
            return _plain_title(play)
        case Toss():
            return "COIN TOSS"
        case BallPlaced(after=after) if after.clockless:
            return f"OVERTIME, ROUND {after.period - QUARTERS}"
        case BallPlaced():
            return "THE SITUATION"
        case TimeoutCalled():
            return "TIMEOUT"
    return "BETWEEN PLAYS"


def _plain_title(play: Play) -> str:
    if play.call not in (Call.RUN, Call.PASS, Call.HAIL_MARY):
        return play.call.name.replace("_", " ")
    if play.result == Result.INCOMPLETE:
        return "INCOMPLETE"
    if play.yards == 0:
        return "NO GAIN"
    return f"{'GAIN' if play.yards > 0 else 'LOSS'} OF {abs(play.yards)}"


def winner_of(event: Event) -> int:
    """The team that a play clearly went well for, or NONE."""
    if not isinstance(event, PlayEnded):
        return NONE
    play = event.play
    if play.wiped_out and event.penalty:
        return 1 - event.penalty.team
    if play.scorer != NONE:
        return play.scorer
    if play.turnover != Turnover.NONE or play.result == Result.RECOVERED:
        return event.after.offense
    if play.result in (Result.NO_GOOD, Result.SACK, Result.INCOMPLETE):
        return 1 - play.offense
    return play.offense if play.first_down and not is_kick(play.call) else NONE


class Recap(Part):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.events = self._worth_telling() or list(session.match.events[-1:])
        self._slide, self._yards = Glide(0.3), Glide(COUNT_UP_SECONDS)

    @property
    def showing(self) -> bool:
        return self.session.view.phase != Phase.CARDS

    def _worth_telling(self) -> Sequence[Event]:
        told = [event for event in self.session.latest if describe(event, self.session.names)]
        # A flag that still waits for its answer is the only news.
        return told[-1:] if told and isinstance(told[-1], FlagThrown) else told

    def hear(self, event: Event) -> None:
        self.events = self._worth_telling()
        self._slide.jump(SLIDE)
        self._yards.jump(0)

    def _colour(self, event: Event) -> Colour:
        holder = self.session.view.holder
        return {holder: theme.GOOD, 1 - holder: theme.BAD}.get(winner_of(event), theme.TEXT)

    def draw(self, canvas: Canvas, layout: Layout) -> None:
        canvas.panel(layout.strip)
        if not self.events:
            return
        box = layout.strip.inset(14)
        heading, remark, told, colour = self._story()
        canvas.plate(Box(box.x, box.y, 6, box.h), colour, radius=3)
        title, story = box.split_x(22)[1].split_y(42)
        call, facts = story.split_y(32)
        x = title.x + self._slide.towards(0, canvas)
        style = theme.HEADLINE.sized(44).tinted(colour)
        written = canvas.text(heading, style, (x, title.y + 18), width=title.w - SLIDE)
        if yards := self._gain():
            words = f"{signed(round(self._yards.towards(yards, canvas)))} YD"
            written = canvas.text(
                words, style.tinted(theme.GOLD), (written.right + 18, title.y + 18)
            )
        room = title.right - BUTTONS_WIDTH - written.right - 16
        if (cause := self._cause()) and room >= LEAST_TAG_WIDTH:
            width = min(room, canvas.measure(cause, TAG) + 20)
            canvas.tag(cause, TAG, Box(written.right + 16, title.y - 3, width, 24), theme.GOLD)
        if cards := last_cards(self.session):
            room = tray_box(layout, cards).x - 10 - call.x
            canvas.squeezed(remark, theme.BODY.sized(23), Box(call.x, call.y - 2, room, 48), 15)
            at = facts.x, layout.notice.cy + 2
            # The headline has told the first play, so it gives way to the kicks that followed.
            while told[1:] and canvas.measure(" ".join(told), theme.NOTE.sized(15)) > facts.w:
                told = told[1:]
            canvas.text(" ".join(told), theme.NOTE.sized(17), at, width=facts.w)
            return
        canvas.text(remark, theme.BODY.sized(23), (call.x, call.cy), width=call.w)
        # A second line of facts runs into the panel's margin.
        canvas.squeezed(" ".join(told), theme.NOTE.sized(18), facts._replace(h=facts.h + 8), 15)

    def _cause(self) -> str:
        """Why the play ended, if the player did not end it."""
        session, lead = self.session, self.events[0]
        if session.suspense or not isinstance(lead, PlayEnded):
            return ""
        if lead.big_play:
            yards = f", {signed(lead.big_play_yards)} YD" if lead.big_play_yards else ""
            return f"BIG PLAY: NO CARD{yards}"
        cards, view = last_cards(session), session.view
        if isinstance(cards, Dealt) and lead.play.scorer == lead.play.offense == view.holder:
            return "NO MATCH NEEDED"
        stuck = view.chains_left != 0 and not match_showing(view, session.rules)
        return "NO MATCH LEFT" if cards and stuck and winner_of(lead) != view.holder else ""

    def _gain(self) -> int:
        """The yards of a run or a pass whose headline does not give them."""
        lead = self.events[0]
        if self.session.suspense or not isinstance(lead, PlayEnded) or not headline(lead):
            return 0
        play = lead.play
        return play.yards * (uses_cards(play.call) and play.down > 0 and not play.wiped_out)

    def _story(self) -> tuple[str, str, list[str], Colour]:
        """The title, the radio call, the facts, and the colour of the news."""
        if awaited := self.session.suspense:
            title = "THE KICK IS UP" if is_kick(awaited.play.call) else "MEASUREMENT"
            return title, "", [], theme.TEXT
        lead = self.events[0]
        names, stars = self.session.names, self.session.match.fixture.stars
        lines = (describe(event, names, stars) for event in self.events[:MOST_EVENTS])
        return title_for(lead), self._call(lead), list(filter(None, lines)), self._colour(lead)

    def _call(self, event: Event) -> str:
        session = self.session
        commentary = commentary_for(session.match, session.settings)
        remarks = reversed(commentary.on(session.match.events))
        return next((remark.words for remark in remarks if remark.event == event), "")
