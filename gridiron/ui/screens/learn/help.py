"""The help screen: the rules in brief, the terms on the screen, the glossary, keys and playbook."""

from bisect import bisect_left
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from gridiron.engine.rules import Rules
from gridiron.match.match import Match
from gridiron.rules import RuleSet, load_rules
from gridiron.story.terms import title_of
from gridiron.ui.backend.keys import Key
from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.canvas import Align, Canvas
from gridiron.ui.kit.screen import Screen, Stack
from gridiron.ui.kit.widgets import Button, Chip, Tone, Widget, button_row, cancel_button, chip_box
from gridiron.ui.screens.learn import glossary
from gridiron.ui.screens.learn.glossary import GlossaryEntry
from gridiron.ui.screens.learn.playbook import PERK

TABS = "How to play", "On this screen", "Glossary", "Keys", "Playbook"
RULES, HERE, GLOSSARY, KEYS, PLAYBOOK = TABS
# Columns and rows of entries.
GRIDS = {RULES: (2, 4), HERE: (3, 4), GLOSSARY: (3, 4), KEYS: (3, 4), PLAYBOOK: (3, 4)}
SIZE = (1256, 776)
ROW_HEIGHT = 50


def help_button(panel: Box, show: Callable[[], object]) -> Widget:
    return Chip(name="help", box=chip_box(panel, 0), label="Help", cap="F1", key=Key.F1, press=show)


def toggle_help(stack: Stack, rules: str | None = None) -> None:
    """Open the help over the current screen, with these rules or its game's, or close it."""
    if isinstance(stack.top, HelpScreen):
        stack.pop()
        return
    explained = load_rules(rules) if rules else rules_on(stack)
    stack.push(HelpScreen(stack, explained, HERE if _games_on(stack) else RULES))


def show_perks(stack: Stack) -> None:
    """Open the help at the playbook, with the perks first."""
    stack.push(HelpScreen(stack, rules_on(stack), PLAYBOOK, PERK))


def rules_on(stack: Stack) -> RuleSet:
    """The rules of the uppermost game, or else the usual ones."""
    games = _games_on(stack)
    return games[-1].rules if games else load_rules()


def _games_on(stack: Stack) -> list[Match]:
    holders = (getattr(screen, "session", screen) for screen in stack.screens)
    # The screen for typing a code has no game until the code is whole.
    return [match for holder in holders if (match := getattr(holder, "match", None))]


@dataclass(kw_only=True)
class Pages(Widget):
    """The wheel turns the pages."""

    turn: Callable[[int], None]
    focusable: bool = False

    def scroll(self, lines: int) -> None:
        self.turn((lines < 0) - (lines > 0))


class HelpScreen(Screen):
    # The screen beneath is drawn and then covered, which is how its words are known.
    overlay = True

    def __init__(self, stack: Stack, rules: RuleSet, tab: str, first: str = "") -> None:
        """`first` is a kind of entry to lead the playbook."""
        self.stack, self.rules = stack, rules
        self.tab, self.page = tab, 0
        named = glossary.playbook_entries(rules.engine)
        self._named = tuple(sorted(named, key=lambda entry: entry.kind != first))
        self._here: list[GlossaryEntry] = []

    def _pages(self) -> list[tuple[GlossaryEntry, ...]]:
        sources: dict[str, Callable[[], list[GlossaryEntry]]] = {
            RULES: lambda: glossary.rules_in_brief(self.rules.engine),
            HERE: lambda: self._here,
            GLOSSARY: glossary.terms,
            KEYS: glossary.keys,
            PLAYBOOK: lambda: list(self._named),
        }
        entries = sources[self.tab]()
        columns, rows = GRIDS[self.tab]
        size = columns * rows
        return [tuple(entries[at : at + size]) for at in range(0, len(entries), size)] or [()]

    def _open(self, tab: str) -> None:
        self.tab, self.page = tab, 0

    def _turn(self, pages: int) -> None:
        self.page = (self.page + pages) % len(self._pages())

    def take_key(self, key: Key) -> bool:
        """A letter finds its place in the glossary."""
        if not Key.A <= key <= Key.Z:
            return False
        self._open(GLOSSARY)
        lasts = [page[-1].name.lower() for page in self._pages()]
        self.page = min(bisect_left(lasts, chr(key)), len(lasts) - 1)
        return True

    def widgets(self, stage: Box) -> list[Widget]:
        head, body, foot = _places(stage)
        tabs, close = head.split_x(120)[1].split_x(-130, 24)
        widgets: list[Widget] = [
            Button(
                name=tab,
                box=box,
                label=tab,
                key=Key(Key.DIGIT_1 + at),
                size=24,
                tone=Tone.PRIMARY if tab == self.tab else Tone.PLAIN,
                press=partial(self._open, tab),
            )
            for at, (tab, box) in enumerate(zip(TABS, tabs.columns(len(TABS), 8), strict=True))
        ]
        widgets.append(cancel_button(close, self.stack.pop, "Back"))
        if len(self._pages()) > 1:
            back, _, on = foot.split_x(-570)[1].columns(3)
            turns = button_row(
                (back, on),
                ("Previous", Key.PAGE_UP, partial(self._turn, -1), True),
                ("Next", Key.PAGE_DOWN, partial(self._turn, 1), True),
                size=22,
                repeats=True,
            )
            widgets += [*turns.values(), Pages(name="pages", box=body, turn=self._turn)]
        return widgets

    def draw(self, canvas: Canvas) -> None:
        beneath = (words for words, _ in canvas.words)
        self._here = self._here or glossary.terms_among(beneath, self._named)
        canvas.words = []
        canvas.plate(canvas.window, theme.PANEL, theme.NIGHT, radius=0)
        head, body, foot = _places(canvas.stage)
        canvas.text("HELP", theme.HEADLINE.sized(52), (head.x, head.cy))
        pages, (columns, rows) = self._pages(), GRIDS[self.tab]
        cells = body.grid(rows, columns, 10)
        for entry, cell in zip(pages[self.page], cells, strict=False):
            _draw_entry(canvas, entry, cell, self.rules.engine)
        if not pages[0]:
            words = "There are no football terms on that screen."
            canvas.text(words, theme.BODY.sized(22), body.centre, Align.CENTRE)
        note, turning = foot.split_x(-570, 20)
        canvas.text(self._note(), theme.NOTE.sized(18), (note.x, note.cy), width=note.w)
        if len(pages) > 1:
            count = f"PAGE {self.page + 1} OF {len(pages)}"
            canvas.text(count, theme.LABEL.sized(20), turning.centre, Align.CENTRE)

    def _note(self) -> str:
        if self.tab == GLOSSARY:
            return "Type a letter to jump to it."
        if self.tab in (RULES, PLAYBOOK):
            return f"The numbers are those of {title_of(self.rules.name)}, {self.rules.difficulty}."
        if self.tab == KEYS:
            return "Every button and card shows its key."
        return "In a game, you can also point at any of these words."


def _places(stage: Box) -> tuple[Box, Box, Box]:
    head, rest = Box.around(stage.centre, *SIZE).inset(10).split_y(ROW_HEIGHT, 14)
    return head, *rest.split_y(-ROW_HEIGHT + 6, 12)


def _draw_entry(canvas: Canvas, entry: GlossaryEntry, cell: Box, rules: Rules) -> None:
    canvas.panel(cell)
    head, body = cell.inset(14, 6).split_y(34)
    title = theme.HEADING.sized(24).tinted(theme.GOLD)
    if entry.kind:
        kind = canvas.text(entry.kind.upper(), theme.LABEL, (head.right, head.cy + 1), Align.RIGHT)
        head = head._replace(w=kind.x - head.x - 8)
    canvas.text(entry.title(rules).upper(), title, (head.x, head.cy + 1), width=head.w)
    # The roomier two-column page may use larger type.
    style = theme.BODY if cell.w < SIZE[0] / 3 else theme.BODY.sized(22)
    canvas.squeezed(entry.text(rules), style, body, 14)
