"""Point at a term anywhere on the screen, and a bubble explains it."""

from dataclasses import dataclass
from functools import cached_property
from itertools import chain

from gridiron.engine.rules import Rules
from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.canvas import LEADING, Canvas
from gridiron.ui.kit.screen import Screen
from gridiron.ui.kit.theme import Colour
from gridiron.ui.kit.widgets import Look, Widget
from gridiron.ui.screens.learn.glossary import Entries, GlossaryEntry, mentions, playbook_entries
from gridiron.ui.screens.learn.help import rules_on
from gridiron.ui.screens.navigator import Navigator

BUBBLE_WIDTH = 400
PADDING = 14
TITLE_HEIGHT = 30
CLEARANCE = 12
# Long enough that a pointer on its way to a button brings up nothing.
DELAY_SECONDS = 0.6
REACH = (2, 5)


def draw_bubble(canvas: Canvas, near: Box, title: str, words: str, colour: Colour) -> None:
    """Under a box, or over it where the window has no room below."""
    lines = canvas.wrap(words, theme.BODY, BUBBLE_WIDTH - 2 * PADDING)
    height = 2 * PADDING + TITLE_HEIGHT + len(lines) * theme.BODY.size * LEADING
    room = canvas.window.inset(8)
    y = near.bottom + CLEARANCE
    if y + height > room.bottom:
        y = near.y - CLEARANCE - height
    x = max(room.x, min(near.cx - BUBBLE_WIDTH / 2, room.right - BUBBLE_WIDTH))
    box = Box(x, max(room.y, y), BUBBLE_WIDTH, height)
    canvas.halo(box.inset(-4).moved(0, 4), (*theme.BLACK, 200), 14)
    canvas.plate(box, theme.RAISED, theme.PANEL, edge=colour, line=2)
    head, body = box.inset(PADDING).split_y(TITLE_HEIGHT)
    canvas.text(title.upper(), theme.HEADING.tinted(colour), (head.x, head.y + 11), width=head.w)
    canvas.paragraph(words, theme.BODY, body._replace(h=body.h + 1))


@dataclass(kw_only=True)
class Term(Widget):
    """It takes no input and draws nothing: it only notices the pointer."""

    entry: GlossaryEntry
    enabled: bool = False
    hovered: bool = False
    # A term that turns up under a resting pointer stays quiet, until the pointer has been away.
    armed: bool = False

    def draw(self, canvas: Canvas, look: Look) -> None:
        self.hovered = look.hovered and self.armed
        self.armed = self.armed or not look.hovered


def terms_in(canvas: Canvas, line: str, box: Box, named: Entries) -> list[Term]:
    """A term's place is its share of the line's width, which differs little from face to face."""
    found = []
    for mention in mentions(line, named):
        left, right, whole = (
            canvas.measure(line[:end], theme.BODY) for end in (mention.start, mention.end, None)
        )
        unit = box.w / whole if whole else 0
        place = Box(box.x + left * unit, box.y, (right - left) * unit, box.h)
        reach = place.inset(-REACH[0], -REACH[1])
        found.append(Term(name=f"term {mention.entry.name}", box=reach, entry=mention.entry))
    return found


class Tips:
    """A screen calls `begin` as it draws, adds `widgets` to its own, and ends with `finish`."""

    def __init__(self) -> None:
        self._lines: dict[tuple[str, Box], list[Term]] = {}
        self._named: Entries = ()
        self._drawing = False
        self._pointed: Term | None = None
        self._since = 0.0

    def begin(self) -> None:
        self._drawing = True

    def hush(self) -> None:
        """Treat every term as new, so that none speaks until the pointer comes to it afresh."""
        self._lines = {}

    def widgets(self) -> list[Widget]:
        """The last frame's terms. Outside drawing there are none, so input never meets them."""
        return list(chain(*self._lines.values())) if self._drawing else []

    def finish(self, canvas: Canvas, rules: Rules) -> None:
        self._drawing, known = False, self._lines
        self._named = named = self._named or playbook_entries(rules)
        self._lines = {
            line: known[line] if line in known else terms_in(canvas, *line, named)
            for line in canvas.words
        }
        term = next((term for term in chain(*self._lines.values()) if term.hovered), None)
        if term is not self._pointed:
            self._pointed, self._since = term, canvas.now
        if term is None:
            return
        canvas.plate(term.box.split_y(-2)[1], theme.SKY, radius=1)
        if canvas.now - self._since < DELAY_SECONDS:
            canvas.moving = True
        else:
            draw_bubble(
                canvas, term.box, term.entry.title(rules), term.entry.text(rules), theme.SKY
            )


class Explained(Screen):
    """A screen built on this calls its `draw` and `draw_over`, and includes its `widgets`."""

    nav: Navigator

    @cached_property
    def _tips(self) -> Tips:
        return Tips()

    @cached_property
    def _rules(self) -> Rules:
        return rules_on(self.nav.stack).engine

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self._tips.begin()

    def widgets(self, stage: Box) -> list[Widget]:
        return [*super().widgets(stage), *self._tips.widgets()]

    def draw_over(self, canvas: Canvas) -> None:
        super().draw_over(canvas)
        self._tips.finish(canvas, self._rules)
