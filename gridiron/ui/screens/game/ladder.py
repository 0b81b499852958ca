"""During a play: who guessed what, and what each further match is worth."""

from gridiron.engine.events import Event
from gridiron.engine.game import NAMED_VERBS
from gridiron.engine.rules import Rules
from gridiron.engine.state import NONE, KickHand, Phase, Play, on_offense
from gridiron.story.terms import name_words
from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.canvas import Align, Canvas
from gridiron.ui.screens.game import kicking
from gridiron.ui.screens.game.briefing import deal_effects, draw_effects
from gridiron.ui.screens.game.layout import Layout
from gridiron.ui.screens.game.outlook import (
    FIRST_DOWN,
    LadderRung,
    advancing,
    aims,
    kick_aims,
    next_match,
    rungs,
)
from gridiron.ui.screens.game.part import Part
from gridiron.ui.screens.game.session import Session
from gridiron.ui.screens.wording import percent, signed

RUNGS_SHOWN = 7
# Chains climb several at once.
CHAIN_RUNGS_SHOWN = 9
HEADER = theme.HEADING.sized(22)
NOTE = theme.LABEL.sized(14)
HEADER_HEIGHT = 40
WORDS_WIDTH = 300
# Hint and Help lie over the end of the header.
BUTTONS_WIDTH = 180


def choices_of(play: Play, rules: Rules) -> tuple[str, str]:
    """The call as a verb, such as `run` or `call deep shot`, and the guess. A kick has neither."""
    if play.guess_number == NONE:
        return "", ""
    call = play.call_name or rules.playbook.calls[play.call_number].name
    guess = play.guess_name or rules.playbook.guesses[play.guess_number].name
    return call if call in NAMED_VERBS else f"call {name_words(call)}", name_words(guess)


class Ladder(Part):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._known: dict[tuple[int, ...], list[LadderRung]] = {}

    def hear(self, event: Event) -> None:
        self._known = {}

    def _rungs(self, chain: tuple[int, ...] = ()) -> list[LadderRung]:
        if chain not in self._known:
            self._known[chain] = rungs(self.session.view, self.session.rules, chain)
        return self._known[chain]

    @property
    def showing(self) -> bool:
        return self.session.view.phase == Phase.CARDS

    def draw(self, canvas: Canvas, layout: Layout) -> None:
        view, chain = self.session.view, self.session.chain
        # Only a perk can make one chain worth more than another of its length.
        ladder = self._rungs(chain if view.boost.live and len(chain) > 1 else ())
        canvas.panel(layout.strip)
        header, body = layout.strip.inset(14, 0).split_y(HEADER_HEIGHT)
        self._draw_guess(canvas, header)
        words, steps = body.split_y(-layout.notice.h)[0].split_x(WORDS_WIDTH, 12)
        self._draw_outlook(canvas, words)
        legend, steps = steps.split_x(66)
        canvas.text("MATCHES", theme.LABEL, (legend.x, legend.y + 13))
        unit = "YARDS" if ladder[0].odds is None else "ODDS"
        canvas.text(unit, theme.LABEL, (legend.x, legend.y + 39))
        shown = CHAIN_RUNGS_SHOWN if self.session.has_chains else RUNGS_SHOWN
        reach = min(view.play.matches + max(0, len(chain) - 1), ladder[-1].matches)
        first = max(0, min(reach + 2 - ladder[0].matches, len(ladder)) - shown)
        for rung, box in zip(ladder[first:], steps.columns(shown, 4), strict=False):
            _draw_rung(canvas, rung, box, self.session, reach)

    def _draw_guess(self, canvas: Canvas, box: Box) -> None:
        view = self.session.view
        play, rivals = view.play, self.session.names[1 - view.holder]
        right, (call, guess) = play.covered, choices_of(play, self.session.rules)
        colour = theme.GOOD if right != on_offense(view) else theme.BAD
        if play.kick_hand != KickHand.NONE:
            story, colour = kicking.kick_title(play, rivals), theme.SKY
            verdict = kicking.PURPOSES[play.kick_hand]
        elif on_offense(view):
            story = f"YOU {call}  ·  {rivals} GUESSED {guess}"
            verdict = "THEY READ IT" if right else "THEY ARE FOOLED"
        else:
            story = f"{rivals} {call}  ·  YOU GUESSED {guess}"
            verdict = "RIGHT GUESS" if right else "WRONG GUESS"
        effects = deal_effects(view, self.session.rules)
        room = draw_effects(canvas, effects, box.split_x(-BUTTONS_WIDTH)[0])
        style = theme.LABEL.sized(18).tinted(theme.NIGHT)
        width = canvas.measure(verdict, style) + 20
        told = canvas.text(story.upper(), HEADER, (box.x, box.cy), width=room.w - width - 18)
        canvas.tag(verdict, style, Box(told.right + 14, box.cy - 12, width, 24), colour)

    def _draw_outlook(self, canvas: Canvas, box: Box) -> None:
        view, rules, ladder = self.session.view, self.session.rules, self._rungs()
        canvas.plate(box, theme.NIGHT, radius=6, edge=theme.EDGE)
        x, width = box.x + 10, box.w - 20
        worth = theme.STRONG.sized(21).tinted(theme.GOLD)
        canvas.text(next_match(view, ladder), worth, (x, box.y + 16), width=width)
        kick = view.play.kick_hand != KickHand.NONE
        listed = kick_aims(view, rules) if kick else aims(view, rules, ladder)
        for row, aim in enumerate(listed):
            colour = theme.GOOD if aim.reached else theme.MUTED if row else theme.TEXT
            style = (theme.BODY if row else theme.STRONG).sized(17).tinted(colour)
            canvas.text(aim.words, style, (x, box.y + 39 + 19 * row), width=width)


def _draw_rung(canvas: Canvas, rung: LadderRung, box: Box, session: Session, reach: int) -> None:
    """`reach` is the rung that the chain in the hand would climb to."""
    view = session.view
    if rung.matches == view.play.matches:
        canvas.plate(box, theme.GOLD, theme.AMBER, radius=6)
        small = large = prize = theme.NIGHT
    elif rung.matches < view.play.matches:
        canvas.plate(box, theme.PANEL, radius=6)
        small = large = prize = theme.FAINT
    elif rung.matches == reach:
        canvas.plate(box, theme.GOOD, radius=6, edge=theme.WHITE, line=2)
        small = large = prize = theme.NIGHT
    else:
        edge = theme.GOLD if rung.matches == reach + 1 else None
        edge = theme.GOOD if rung.matches < reach else edge
        canvas.plate(box, theme.RAISED, (28, 41, 70), radius=6, edge=edge)
        small, large = theme.MUTED, theme.TEXT
        prize = theme.GOOD if advancing(view) and rung.prize else theme.BAD
    figure = signed(rung.yards) if rung.odds is None else percent(rung.odds)
    note = rung.prize or (f"{percent(rung.risk)} RISK" if rung.risk else "")
    if note == FIRST_DOWN and canvas.measure(note, NOTE) > box.w - 8:
        note = "1ST DOWN"
    if not rung.prize and view.play.kick_hand in kicking.RETURNS:
        spot = kicking.return_spot(view.play, rung.yards, session.markings.length)
        note, prize = spot.upper(), small
    lines = (
        (str(rung.matches), theme.LABEL.tinted(small), 13),
        (figure, theme.HEADING.sized(30 if rung.odds is None else 26).tinted(large), 39),
        (note, NOTE.tinted(prize), 62),
    )
    for words, style, down in lines:
        canvas.text(words, style, (box.cx, box.y + down), Align.CENTRE, box.w - 4)
