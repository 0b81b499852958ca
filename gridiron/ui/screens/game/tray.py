"""The cards that were last played, laid in a row above the table beside the perks they earned."""

from gridiron.engine.events import CardAdded, Dealt, Event, FlagThrown, Matched, PlayEnded
from gridiron.engine.perk_rules import Moment, Perk
from gridiron.engine.state import CERTAIN, Phase
from gridiron.story.terms import members, name_words
from gridiron.ui.art import cards
from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.canvas import Canvas
from gridiron.ui.screens.game.layout import USUAL_SHAPE, Layout
from gridiron.ui.screens.game.session import Session
from gridiron.ui.screens.wording import signed

LONG_CHAIN = 5
GREAT_CHAIN = 7
TOP, HEIGHT = 37, 76
CARD_WIDTH = 47
WIDEST_ROW = 340
TAGS_WIDTH = 140
MOST_TAGS = 4
TAG = theme.HEADING.sized(19).tinted(theme.NIGHT)

Cards = Dealt | Matched | CardAdded


def chain_title(event: Matched) -> str:
    length = len(event.cards)
    return f"{'Great chain' if length >= GREAT_CHAIN else 'Chain'} of {length}"


def last_cards(session: Session) -> Cards | None:
    """The cards with which a play ended by itself, and which would otherwise never be seen."""
    if session.view.phase == Phase.CARDS or not (session.has_chains or session.rules.auto_advance):
        return None
    last = None
    for event in session.latest:
        if isinstance(event, PlayEnded | FlagThrown):
            break
        if isinstance(event, Dealt | Matched) or (isinstance(event, CardAdded) and not event.free):
            last = event
    return last


def deserves_tray(event: Event) -> bool:
    return isinstance(event, Matched) and (bool(event.perks) or len(event.cards) >= LONG_CHAIN)


def faces_in(event: Cards) -> tuple[int, ...]:
    return (event.card,) if isinstance(event, CardAdded) else event.cards


def tray_box(layout: Layout, event: Cards) -> Box:
    width = TAGS_WIDTH + 18 + min(WIDEST_ROW, len(faces_in(event)) * (CARD_WIDTH + 4))
    return Box(layout.strip.right - 12 - width, layout.strip.y + TOP, width, HEIGHT)


def card_places(layout: Layout, event: Cards) -> list[Box]:
    row = tray_box(layout, event).inset(6, 0).split_x(TAGS_WIDTH, 6)[1]
    columns = row.columns(len(faces_in(event)), 4)
    return [Box.around(box.centre, box.w, box.w * USUAL_SHAPE) for box in columns]


def perks_of(event: Cards, session: Session) -> list[Perk]:
    names = event.perks if isinstance(event, Matched) else ()
    return [perk for perk in session.rules.perks.each if perk.name in names]


def draw_tray(canvas: Canvas, layout: Layout, event: Cards, session: Session, tags: float) -> None:
    """Its plate, and so great a share of its `tags`."""
    box = tray_box(layout, event)
    canvas.plate(box, theme.NIGHT, radius=8, edge=theme.EDGE)
    title, fill = "The deal" if isinstance(event, Dealt) else "Big Play's card", theme.MUTED
    if isinstance(event, Matched):
        title = chain_title(event) if session.has_chains else "The match"
        fill = theme.GOLD if len(event.cards) >= LONG_CHAIN else fill
    ours = event.after.offense == session.view.holder
    listed = [(title, fill)] + [(_label(it, ours), theme.VIOLET) for it in perks_of(event, session)]
    listed = listed[:MOST_TAGS]
    column = box.inset(6, 4).split_x(TAGS_WIDTH)[0]
    column = Box.around(column.centre, column.w, min(column.h, 26 * len(listed)))
    for at, ((words, fill), row) in enumerate(
        zip(listed, column.rows(len(listed), 2), strict=True)
    ):
        if tags > at / len(listed):
            canvas.tag(words.upper(), TAG.sized(min(TAG.size, row.h)), row, fill)


def draw_card(canvas: Canvas, box: Box, face: int, perks: list[Perk], session: Session) -> None:
    """It has a violet rim if it helped to earn one of the perks."""
    whens = [perk.when for perk in perks]
    if any(not it.by_card or face in map(session.face_of, members(it.cards)) for it in whens):
        canvas.plate(box.inset(-2), theme.VIOLET, radius=box.w * cards.CORNER + 2)
    deck = cards.deck_named(session.settings.deck)
    canvas.picture(cards.face(face, canvas.pixels(box), deck), box.centre)


def _label(perk: Perk, on_offense: bool) -> str:
    """With its worth, where that is the same whenever it fires."""
    name, then = name_words(perk.name), perk.then
    if perk.when.at != Moment.CHAIN:
        return name
    if then.yards:
        return f"{name} {signed(then.yards if on_offense else -then.yards)}"
    return name if then.times == CERTAIN else f"{name} ×{then.times / CERTAIN:g}"
