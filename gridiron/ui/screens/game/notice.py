"""The line above the cards, which says what to do with them next."""

from gridiron.engine.actions import Verb
from gridiron.engine.card_play import matching_of
from gridiron.ui.backend import abilities
from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.canvas import Align, Canvas
from gridiron.ui.screens.game.match_rule import is_usual, rule_of
from gridiron.ui.screens.game.session import Session


def _advice(session: Session, can_grow: bool, dragging: bool) -> str:
    if session.out_of_chains and session.allows(Verb.BIG_PLAY):
        return "If Big Play brings a card, you get one more chain with these cards."
    if session.out_of_chains:
        return "Every chain of this play has been played."
    if not session.chaining:
        return rule_of(matching_of(session.view, session.rules), session.has_chains)
    if dragging:
        choice = "Drag on to a card lit in blue, or let go" if can_grow else "Let go"
        return f"{choice} to play the chain." + ("" if abilities.TOUCH else " Esc cancels.")
    if len(session.chain) > 1:
        return "Link a card lit in blue, or pick the last card again to play the chain."
    return "Link a card lit in blue." if can_grow else "Nothing matches this card. Pick another."


def draw_notice(
    canvas: Canvas, box: Box, session: Session, complaint: str, can_grow: bool, dragging: bool
) -> None:
    words = complaint or _advice(session, can_grow, dragging)
    style = theme.STRONG.tinted(theme.BAD) if complaint else theme.NOTE.sized(17)
    says_rule = not (complaint or session.chaining or session.out_of_chains)
    if says_rule and not is_usual(matching_of(session.view, session.rules)):
        # A habit would mislead here, so the rule stands out, in a perk's colour if it is one's.
        style = theme.STRONG.sized(17).tinted(theme.NIGHT)
        pill = Box.around(box.centre, min(canvas.measure(words, style) + 24, box.w - 20), 23)
        canvas.plate(pill, theme.VIOLET if session.view.boost.matching else theme.SKY, radius=6)
    canvas.text(words, style, box.centre, Align.CENTRE, box.w - 28)
