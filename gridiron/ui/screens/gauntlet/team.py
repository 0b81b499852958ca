"""The team as it stands: everything that bends a rule, the deck card by card, and the playbook."""

from collections import Counter

from gridiron.cards.faces import FIRST_WILD, RANKS, SUITS
from gridiron.engine.playbook import look_up
from gridiron.gauntlet.keeping.saved_run import SavedRun
from gridiron.gauntlet.run import Run
from gridiron.gauntlet.words import describe
from gridiron.story.rule_words import matching_words
from gridiron.story.terms import counted, listed, members, name_words
from gridiron.ui.art import cards
from gridiron.ui.art.diagrams import call_drawing, diagram
from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.canvas import Align, Canvas
from gridiron.ui.kit.widgets import Look, Widget, back_button, tabs
from gridiron.ui.screens.gauntlet.cards import Painter, draw_frame
from gridiron.ui.screens.gauntlet.emblems import CARD_SHAPE, colour_of, title_for
from gridiron.ui.screens.gauntlet.page import FRAME, TEAM_TABS, RunNavigator, RunPage
from gridiron.ui.screens.wording import percent, signed

FEWEST_ROWS = 4
MATCHES = range(10)
COLUMN_WIDTH = 48


class TeamScreen(RunPage):
    """It shows the rules of the stage that is being played, or else of the coming one."""

    def __init__(self, router: RunNavigator, saved: SavedRun, tab: str, trial: Run | None) -> None:
        super().__init__(router, saved)
        self.run = trial or self.run
        self.title = trial and f"With {title_for(self.run.content.rewards[trial.held[-1]])}"
        self.tab = TEAM_TABS.index(tab)
        self.painter = Painter(self.run.content, self.team.colours)
        self.rules = (saved.match.rules if saved.match else self.run.rules()).engine

    def widgets(self, stage: Box) -> list[Widget]:
        foot = FRAME.foot(stage)
        row = Box.around(foot.centre, 720, foot.h)
        opened = tabs(row, TEAM_TABS, self.tab, lambda at: setattr(self, "tab", at))
        return [*opened, back_button(foot, self.router.nav.stack.pop)]

    def draw(self, canvas: Canvas) -> None:
        self.draw_head(canvas, self.title or f"Your {TEAM_TABS[self.tab]}")
        draw = (self._draw_roster, self._draw_deck, self._draw_playbook)[self.tab]
        draw(canvas, FRAME.body(canvas.stage))

    def _draw_roster(self, canvas: Canvas, body: Box) -> None:
        parts = [part for part in self.run.lineup().parts if describe(self.run.content, part)]
        cells = body.grid(max(FEWEST_ROWS, (len(parts) + 1) // 2), 2, 8)
        for part, cell in zip(parts, cells, strict=False):
            draw_frame(canvas, cell, colour_of(part), Look())
            self.painter.row(canvas, part, cell)

    def _draw_deck(self, canvas: Canvas, body: Box) -> None:
        canvas.panel(body)
        rules, pack = self.rules.cards, self.rules.cards.pack
        copies = Counter(pack.faces[card] for card in pack.cards[: pack.plain_count])
        head, rest = body.inset(16, 8).split_y(40, 4)
        words = f"{counted(pack.plain_count, 'card')} and {counted(rules.wilds, 'wild')}"
        end = canvas.text(words.upper(), theme.HEADLINE.sized(30), (head.x, head.cy)).right
        words = f"Two cards match if they are of {matching_words(rules.matchings[0])}."
        at = head.right, head.cy
        canvas.text(words, theme.QUIET.sized(19), at, Align.RIGHT, head.right - end - 30)
        grid, totals = rest.split_y(-28, 2)
        grid, counts = grid.split_x(-44, 6)
        design, total = cards.deck_named(self.settings.deck), theme.HEADING.tinted(theme.MUTED)
        for face, cell in zip(range(FIRST_WILD), grid.grid(SUITS, RANKS, 7), strict=True):
            width = min(cell.w, cell.h / CARD_SHAPE)
            card = Box.around(cell.centre, width, width * CARD_SHAPE)
            canvas.picture(cards.face(face, canvas.pixels(card), design), card.centre)
            if not copies[face]:
                canvas.plate(card.inset(-1), (*theme.WELL, 228), radius=7)
            elif copies[face] > 1:
                tag = Box(card.right - 40, card.bottom - 26, 44, 30)
                canvas.tag(f"×{copies[face]}", theme.HEADING.tinted(theme.NIGHT), tag, theme.GOOD)
        for suit, cell in enumerate(counts.rows(SUITS, 7)):
            count = sum(copies[suit * RANKS + rank] for rank in range(RANKS))
            canvas.text(str(count), total, cell.centre, Align.CENTRE)
        for rank, cell in enumerate(totals._replace(w=grid.w).columns(RANKS, 7)):
            count = sum(copies[suit * RANKS + rank] for suit in range(SUITS))
            canvas.text(str(count), total, cell.centre, Align.CENTRE)

    def _draw_playbook(self, canvas: Canvas, body: Box) -> None:
        calls = members(self.rules.playbook.call_menu.player)
        canvas.panel(body)
        head, rest = body.inset(12, 8).split_y(30, 2)
        figures = head.split_x(-COLUMN_WIDTH * len(MATCHES) - 8)[1].split_x(-8)[0]
        at = figures.x - 12, head.cy
        canvas.text("YARDS BY MATCHES, BEFORE PERKS", theme.LABEL.sized(19), at, Align.RIGHT)
        for count, cell in zip(MATCHES, figures.columns(len(MATCHES)), strict=True):
            canvas.text(str(count), theme.HEADING.sized(22), cell.centre, Align.CENTRE)
        for number, row in zip(calls, rest.rows(len(calls), 6), strict=True):
            self._draw_call(canvas, number, row, figures._replace(y=row.y, h=row.h))

    def _draw_call(self, canvas: Canvas, number: int, row: Box, figures: Box) -> None:
        playbook = self.rules.playbook
        call = playbook.calls[number]
        new = call.name in self.run.held
        canvas.plate(row, theme.STRIPE, radius=8)
        art, words = row._replace(w=figures.x - row.x).inset(8, 4).split_x(min(row.h - 8, 84), 12)
        canvas.picture(diagram(call_drawing(playbook, number), canvas.px(art.w)), art.centre)
        guesses = (playbook.guesses[at] for at in members(playbook.guess_menu.cpu))
        stoppers = [name_words(guess.name) for guess in guesses if guess.covers >> number & 1]
        facts = (
            f"{call.kind.name.title()}, {counted(call.chains, 'chain')}, {call.open_slots} cards"
        )
        facts += f" ({call.covered_slots} against {listed(stoppers, 'or')})" if stoppers else ""
        facts += f", {percent(call.turnover_odds)} risk" * bool(call.turnover_odds)
        style = theme.HEADLINE.sized(30).tinted(theme.SKY if new else theme.TEXT)
        name = name_words(call.name).upper()
        end = canvas.text(name, style, (words.x, words.cy - 14), width=220).right + 14
        canvas.text(facts, theme.STRONG, (end, words.cy - 13), width=words.right - end)
        canvas.text(call.description, theme.QUIET, (words.x, words.cy + 17), width=words.w)
        for count, cell in zip(MATCHES, figures.columns(len(MATCHES)), strict=True):
            yards = look_up(call.offense, count)
            style = theme.HEADING.sized(24).tinted(theme.GOLD if yards > 0 else theme.MUTED)
            canvas.text(signed(yards), style, cell.centre, Align.CENTRE, cell.w - 4)
