"""Before a run: the starting teams and the ranks, and the ways to the daily run and the records."""

from collections.abc import Sequence
from datetime import date
from functools import partial

from gridiron.gauntlet.content import Content
from gridiron.gauntlet.keeping.daily import daily_run
from gridiron.gauntlet.keeping.records import Ending
from gridiron.gauntlet.keeping.saved_run import team_of
from gridiron.gauntlet.keeping.unlocks import locks
from gridiron.gauntlet.parts import Part, Rank, StartingTeam
from gridiron.gauntlet.run import Run
from gridiron.gauntlet.words import describe
from gridiron.ui.art import icons
from gridiron.ui.art.logos import draw_logo
from gridiron.ui.art.stadium import draw_backdrop
from gridiron.ui.backend.keys import Key
from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.canvas import Align, Canvas
from gridiron.ui.kit.screen import Screen
from gridiron.ui.kit.widgets import Button, Look, Tone, Widget, draw_keycap
from gridiron.ui.screens.gauntlet.cards import Drawn, Painter, draw_frame
from gridiron.ui.screens.gauntlet.page import FRAME, RunNavigator, button, foot_buttons, onward

IN_A_ROW = 5
MORE_WIDTH = 120
RANK_HEIGHT = 72
PITCH = "Win {} short games. After each one, add a star, a play or a change to your deck."


class Row:
    """Teams or ranks, a page at a time, of which one is chosen."""

    def __init__(self, noun: str, parts: Sequence[Part], chosen: str, keys: str, more: Key) -> None:
        self.noun, self.parts, self.keys, self.more = noun, parts, keys, more
        self.chosen = next(part for part in parts if part.id == chosen)
        self.first = parts.index(self.chosen) // IN_A_ROW * IN_A_ROW

    def _turn(self) -> None:
        self.first = self.first + IN_A_ROW if self.first + IN_A_ROW < len(self.parts) else 0

    def laid_out(self, row: Box) -> tuple[list[tuple[Part, Key, Box]], list[Widget]]:
        """Those on show, and a button for the others if there are any."""
        turning: list[Widget] = []
        if len(self.parts) > IN_A_ROW:
            row, place = row.split_x(-MORE_WIDTH, theme.GAP)
            place = Box.around(place.centre, place.w, RANK_HEIGHT)
            name = f"more {self.noun}s"
            turning = [Button(name=name, box=place, label="More", key=self.more, press=self._turn)]
        shown = zip(self.parts[self.first :], self.keys, row.columns(IN_A_ROW, 12), strict=False)
        return [(part, Key.of(key), box) for part, key, box in shown], turning


class LobbyScreen(Screen):
    def __init__(self, router: RunNavigator, content: Content, team: str, rank: str) -> None:
        self.router, self.content, records = router, content, router.store.records
        self.locks = locks(content, records.first_attempts)
        self.wins = [record for record in records.first_attempts if record.ending == Ending.WON]
        self.teams = Row("team", [*content.teams.values()], team, "12345", Key.M)
        self.ranks = Row("rank", [*content.ranks.values()], rank, "67890", Key.K)
        self.today = date.today()
        self.daily = daily_run(self.today)
        self.daily_record = records.first_at(self.daily.seed)

    def _layout(self, stage: Box) -> tuple[Box, Box, Box]:
        rest, words = FRAME.body(stage).split_y(-76, theme.GAP)
        return *rest.split_y(-RANK_HEIGHT, 16), words

    def _choose(self, row: Row, part: Part) -> None:
        self.router.preferences.speaker.play("refusal" if part in self.locks else "flick")
        row.chosen = part

    def _start(self) -> None:
        self.router.start(Run.new(self.content, None, self.teams.chosen.id, self.ranks.chosen.id))

    def widgets(self, stage: Box) -> list[Widget]:
        widgets: list[Widget] = []
        for row, place in zip((self.teams, self.ranks), self._layout(stage), strict=False):
            shown, turning = row.laid_out(place)
            for part, key, box in shown:
                press, paint = partial(self._choose, row, part), partial(self._draw_part, part, key)
                name = f"{row.noun} {part.id}"
                widgets.append(Drawn(name=name, box=box, key=key, press=press, paint=paint))
            widgets += turning
        return widgets + self._foot(stage)

    def _foot(self, stage: Box) -> list[Widget]:
        router, saved, record = self.router, self.router.store.saved, self.daily_record
        note = f"{self.daily.content.teams[self.daily.team].name} today"
        if record:
            note = f"You won {record.stages_won} of {record.stages}"
        daily = partial(router.start, self.daily, self.today.isoformat())
        others = [
            button("Daily run", Key.D, daily, note),
            button("Records", Key.R, router.show_records, "And collection"),
            button("Code", Key.C, router.nav.show_code_entry, "A friend's run"),
        ]
        team, rank = self.teams.chosen, self.ranks.chosen
        start = onward("Start a run", self._start, f"{team.name}, {rank.name}")
        if lock := self.locks.get(team) or self.locks.get(rank):
            start.label, start.note, start.enabled = "Locked", lock, False
        back = "Title", router.nav.show_title
        if saved is None or not saved.begun or saved.ended:
            return foot_buttons(stage, back, others, start)
        start.name, start.key, start.tone, start.size = "new run", Key.N, Tone.BLUE, 26
        start.label = "New run" if start.enabled else start.label
        resume = onward("Continue", router.carry_on, saved.standing)
        return foot_buttons(stage, back, [*others, start], resume)

    def draw(self, canvas: Canvas) -> None:
        draw_backdrop(canvas)
        head, rank = FRAME.head(canvas.stage), self.ranks.chosen
        end = canvas.text("THE GAUNTLET", theme.HEADLINE.sized(60), (head.x + 4, head.cy)).right
        pitch, at = PITCH.format(len(self.content.stages)), (head.right - 4, head.cy + 4)
        canvas.text(pitch, theme.BODY.sized(22), at, Align.RIGHT, head.right - end - 40)
        box = self._layout(canvas.stage)[2]
        canvas.panel(box)
        name, words = box.inset(16, 8).split_x(150, 10)
        style = theme.HEADLINE.sized(32).tinted(theme.VIOLET)
        canvas.text(rank.name.upper(), style, (name.x, name.cy), width=name.w)
        rules = " ".join(describe(self.content, rank))
        canvas.squeezed(f"{rank.text}\n{rules}".strip(), theme.BODY.sized(21), words)

    def _draw_part(self, part: Part, key: Key, canvas: Canvas, box: Box, look: Look) -> None:
        if isinstance(part, StartingTeam):
            self._draw_team(canvas, part, box, look)
        elif isinstance(part, Rank):
            self._draw_rank(canvas, part, box, look)
        draw_keycap(canvas, key, (box.right - 22, box.y + 22))

    def _draw_team(self, canvas: Canvas, start: StartingTeam, box: Box, look: Look) -> None:
        team, lock = team_of(start), self.locks.get(start)
        colour = theme.RAISED if lock else team.colours.primary
        draw_frame(canvas, box, colour, look, start is self.teams.chosen)
        logo, rest = box.inset(12).split_y(box.h * 0.23, 4)
        draw_logo(canvas, team, logo)
        title, rest = rest.split_y(40)
        canvas.text(
            start.name.upper(), theme.HEADLINE.sized(34), title.centre, Align.CENTRE, title.w
        )
        flavour, rest = rest.split_y(68, 2)
        canvas.paragraph(start.text, theme.NOTE.sized(17), flavour, Align.CENTRE)
        rule, foot = rest.split_y(-46, 6)
        Painter(self.content, team.colours).rule(canvas, start, rule, 22)
        if lock:
            canvas.plate(box.split_y(-62)[0].inset(3), (*theme.NIGHT, 110))
            icon, room = foot.split_x(34, 6)
            canvas.picture(icons.padlock(canvas.px(34)), icon.centre)
            canvas.squeezed(lock, theme.STRONG.sized(17).tinted(theme.GOLD), room)
            return
        won = {win.rank for win in self.wins if win.team == start.id}
        best = [rank.name for rank in self.content.ranks.values() if rank.id in won]
        words, colour = (f"Won at {best[-1]}", theme.GOOD) if best else ("No win yet", theme.FAINT)
        style = theme.HEADING.sized(22).tinted(colour)
        canvas.text(words.upper(), style, foot.centre, Align.CENTRE, foot.w)

    def _draw_rank(self, canvas: Canvas, rank: Rank, box: Box, look: Look) -> None:
        lock, room = self.locks.get(rank), box.inset(14, 8)
        colour = theme.RAISED if lock else theme.VIOLET
        draw_frame(canvas, box, colour, look, rank is self.ranks.chosen)
        if lock:
            icon, room = room.split_x(28, 8)
            canvas.picture(icons.padlock(canvas.px(28)), icon.centre)
        style = theme.HEADLINE.sized(28).tinted(theme.MUTED if lock else theme.TEXT)
        canvas.text(rank.name.upper(), style, (room.x, room.y + 15), width=room.w - 28)
        place = f"Rank {self.ranks.parts.index(rank) + 1} of {len(self.ranks.parts)}"
        style = theme.NOTE.tinted(theme.GOLD if lock else theme.MUTED)
        canvas.text(lock or place, style, (room.x, room.y + 43), width=room.w)
