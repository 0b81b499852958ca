"""During a play: who guessed what, how it stands, and what each further match is worth."""

from dataclasses import replace
from itertools import takewhile

from gridiron.engine.events import Dealt, Event, Matched
from gridiron.engine.game import NAMED_VERBS
from gridiron.engine.rules import Rules
from gridiron.engine.state import NONE, KickHand, Phase, Play, on_offense
from gridiron.story.terms import name_words
from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.canvas import Align, Canvas
from gridiron.ui.kit.motion import Glide
from gridiron.ui.screens.game import chains_left, kicking
from gridiron.ui.screens.game.briefing import deal_effects, draw_effects
from gridiron.ui.screens.game.layout import Layout
from gridiron.ui.screens.game.outlook import (
    FIRST_DOWN,
    TOUCHDOWN,
    LadderRung,
    advancing,
    aims,
    chain_adds,
    figure_of,
    kick_aims,
    next_match,
    rungs,
    standing,
)
from gridiron.ui.screens.game.part import Part
from gridiron.ui.screens.game.play_notes import yards_saved
from gridiron.ui.screens.game.session import Session
from gridiron.ui.screens.game.steps import draw_steps
from gridiron.ui.screens.wording import percent, signed

RUNGS_SHOWN = 7
# Chains climb several at once.
CHAIN_RUNGS_SHOWN = 9
HEADER = theme.HEADING.sized(22)
NOTE = theme.LABEL.sized(14)
HEADER_HEIGHT = 40
WORDS_WIDTH = 300
FIGURE_WIDTH = 124
COUNT_UP_SECONDS = 0.5
# Details, Hint and Help lie over the end of the header.
BUTTONS_WIDTH = 300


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
        self._yards = Glide(COUNT_UP_SECONDS)

    def hear(self, event: Event) -> None:
        self._known = {}
        if isinstance(event, Dealt) or self.session.skipping:
            self._yards = Glide(COUNT_UP_SECONDS)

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
        body = body.split_y(-layout.notice.h)[0]
        if view.chains_left != NONE:
            body, place = body.split_x(-chains_left.WIDTH, 12)
            chains_left.draw_chains_left(canvas, place, view.chains_left, self._chains_played())
        reach = min(view.play.matches + max(0, len(chain) - 1), ladder[-1].matches)
        if not self.session.detailed:
            figure, body = body.split_x(FIGURE_WIDTH, 8)
            self._draw_figure(canvas, figure, ladder, reach)
        words, steps = body.split_x(WORDS_WIDTH, 12)
        self._draw_outlook(canvas, words, ladder, reach)
        if self.session.detailed:
            self._draw_rungs(canvas, steps, ladder, reach)
        elif view.chains_left:
            draw_steps(canvas, steps, view, ladder, reach)

    def _chains_played(self) -> int:
        events = reversed(self.session.match.events)
        play = takewhile(lambda event: not isinstance(event, Dealt), events)
        return sum(isinstance(event, Matched) for event in play)

    def _draw_figure(self, canvas: Canvas, box: Box, ladder: list[LadderRung], reach: int) -> None:
        """The yards count up as a chain is linked, and as it is played."""
        view, rung = self.session.view, _rung_at(ladder, reach)
        shown = replace(rung, yards=round(self._yards.towards(rung.yards, canvas)))
        label = "YOUR YARDS" if advancing(view) else "THEIR YARDS"
        label = "MATCHES" if view.play.target else label if rung.odds is None else "TO SCORE"
        fills = (theme.GOOD, theme.GOOD) if reach > view.play.matches else (theme.GOLD, theme.AMBER)
        if rung.prize == TOUCHDOWN and not advancing(view):
            label, fills = "THEY SCORE", (theme.BAD, theme.BAD)
        canvas.plate(box, *fills, radius=6)
        style = theme.HEADLINE.sized(54 if shown == rung else 60).tinted(theme.NIGHT)
        canvas.text(figure_of(view, shown), style, (box.cx, box.y + 27), Align.CENTRE, box.w - 12)
        canvas.text(label, NOTE.sized(16).tinted(theme.NIGHT), (box.cx, box.y + 60), Align.CENTRE)

    def _draw_rungs(self, canvas: Canvas, box: Box, ladder: list[LadderRung], reach: int) -> None:
        legend, steps = box.split_x(66)
        canvas.text("MATCHES", theme.LABEL, (legend.x, legend.y + 13))
        unit = "YARDS" if ladder[0].odds is None else "ODDS"
        canvas.text(unit, theme.LABEL, (legend.x, legend.y + 39))
        unlimited = self.session.has_chains and self.session.view.chains_left == NONE
        shown = CHAIN_RUNGS_SHOWN if unlimited else RUNGS_SHOWN
        first = max(0, min(reach + 2 - ladder[0].matches, len(ladder)) - shown)
        for rung, place in zip(ladder[first:], steps.columns(shown, 4), strict=False):
            _draw_rung(canvas, rung, place, self.session, reach)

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
            saved = yards_saved(self.session.rules.playbook.calls[play.call_number])
            if right and saved > 0 and not (play.target or self.session.detailed):
                verdict += f" SAVES {saved}"
        effects = deal_effects(view, self.session.rules) if self.session.detailed else ()
        room = draw_effects(canvas, effects, box.split_x(-BUTTONS_WIDTH)[0])
        style = theme.LABEL.sized(18).tinted(theme.NIGHT)
        width = canvas.measure(verdict, style) + 20
        told = canvas.text(story.upper(), HEADER, (box.x, box.cy), width=room.w - width - 18)
        canvas.tag(verdict, style, Box(told.right + 14, box.cy - 12, width, 24), colour)

    def _draw_outlook(self, canvas: Canvas, box: Box, ladder: list[LadderRung], reach: int) -> None:
        view, rules, detailed = self.session.view, self.session.rules, self.session.detailed
        worth = standing(view, rules) if view.chains_left == 0 else next_match(view, ladder)
        if reach > view.play.matches:
            worth = chain_adds(view, _rung_at(ladder, view.play.matches), _rung_at(ladder, reach))
        if view.play.kick_hand != KickHand.NONE:
            listed = kick_aims(view, rules)
        else:
            listed = aims(replace(view, play=replace(view.play, matches=reach)), rules, ladder)
        canvas.plate(box, theme.NIGHT, radius=6, edge=theme.EDGE)
        x, width, spare = box.x + 10, box.w - 20, 0 if detailed else 6
        style = theme.STRONG.sized(21 + spare * 2 / 3).tinted(theme.GOLD)
        canvas.text(worth, style, (x, box.y + 16 + spare), width=width)
        for row, aim in enumerate(listed if detailed else listed[:1]):
            colour = theme.GOOD if aim.reached else theme.MUTED if row else theme.TEXT
            style = (theme.BODY if row else theme.STRONG).sized(17 + spare / 3).tinted(colour)
            canvas.text(aim.words, style, (x, box.y + 39 + 2 * spare + 19 * row), width=width)


def _rung_at(ladder: list[LadderRung], matches: int) -> LadderRung:
    return ladder[matches - ladder[0].matches]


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
