"""The runs that have been finished, and the collection of what has been found in them."""

from functools import partial

from gridiron.gauntlet.content import Content
from gridiron.gauntlet.keeping.records import Ending, RunRecord
from gridiron.gauntlet.keeping.saved_run import team_of
from gridiron.gauntlet.parts import Boss, Part
from gridiron.story.terms import counted
from gridiron.ui.art.stadium import draw_backdrop
from gridiron.ui.art.trophy import trophy
from gridiron.ui.backend import clipboard
from gridiron.ui.backend.keys import Key
from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.canvas import Align, Canvas
from gridiron.ui.kit.panels import draw_tiles
from gridiron.ui.kit.screen import Screen
from gridiron.ui.kit.widgets import Look, Widget, tabs
from gridiron.ui.screens.gauntlet.cards import CardScreen, Drawn, Painter, draw_frame
from gridiron.ui.screens.gauntlet.emblems import KINDS, colour_of, title_for
from gridiron.ui.screens.gauntlet.page import FRAME, RunNavigator, button, foot_buttons
from gridiron.ui.screens.gauntlet.places import draw_name

RUNS, BOSSES = "Runs", "Bosses"
RUNS_A_PAGE = 6
GRID = (4, 8)
ENDINGS = {Ending.WON: theme.GOLD, Ending.LOST: theme.TEXT, Ending.ABANDONED: theme.MUTED}


class RecordsScreen(Screen):
    def __init__(self, router: RunNavigator, content: Content) -> None:
        self.router, self.content, store = router, content, router.store
        self.runs, self.firsts = store.records.all[::-1], store.records.first_attempts
        self.painter = Painter(content, team_of(next(iter(content.teams.values()))).colours)
        rewards = content.rewards.values()
        self.sections: dict[str, list[Part]] = {
            words.many: [it for it in rewards if it.kind == kind] for kind, words in KINDS.items()
        }
        self.sections[BOSSES] = list(content.bosses.values())
        self.tabs = [RUNS, *self.sections]
        self.offered = {id for run in self.runs for id in run.offered}
        self.met = {id for run in self.runs for id in run.bosses_met}
        if store.saved:
            self.offered |= set(store.saved.notes.offered)
            self.met |= set(store.saved.bosses_met)
        self.tab, self.page, self.copied = RUNS, 0, ""

    def _is_found(self, part: Part) -> bool:
        return part.id in (self.met if isinstance(part, Boss) else self.offered)

    def _wins(self, part: Part) -> int:
        if isinstance(part, Boss):
            return sum(part.id in run.bosses_beaten for run in self.firsts)
        return sum(run.ending == Ending.WON and part.id in run.held for run in self.firsts)

    @property
    def pages(self) -> int:
        if self.tab == RUNS:
            return -(-len(self.runs) // RUNS_A_PAGE)
        return -(-len(self.sections[self.tab]) // (GRID[0] * GRID[1]))

    def _open(self, at: int) -> None:
        self.tab, self.page = self.tabs[at], 0

    def _turn(self, pages: int) -> None:
        self.page = (self.page + pages) % self.pages

    def _copy(self, run: RunRecord) -> None:
        self.copied = run.id if run.code and clipboard.copy(clipboard.shareable(run.code)) else ""

    def _show(self, part: Part) -> None:
        stack, wins = self.router.nav.stack, self._wins(part)
        note = f"Held at the end of {counted(wins, 'winning run')}"
        note = f"Beaten {counted(wins, 'time')}" if isinstance(part, Boss) else note
        stack.push(CardScreen(stack, self.painter, part, note * bool(wins)))

    def widgets(self, stage: Box) -> list[Widget]:
        body = FRAME.body(stage)
        widgets = tabs(FRAME.head(stage), self.tabs, self.tabs.index(self.tab), self._open)
        if self.tab == RUNS:
            rows = body.split_y(110, theme.GAP)[1].rows(RUNS_A_PAGE, 6)
            for run, box in zip(self.runs[self.page * RUNS_A_PAGE :], rows, strict=False):
                press, paint = partial(self._copy, run), partial(self._draw_run, run)
                widgets.append(Drawn(name=f"run {run.id}", box=box, press=press, paint=paint))
        else:
            cells = body.grid(*GRID, 8)
            parts = self.sections[self.tab][self.page * len(cells) :]
            widgets += [
                Drawn(
                    name=f"found {part.id}",
                    box=box,
                    enabled=self._is_found(part),
                    press=partial(self._show, part),
                    paint=partial(self._draw_part, part),
                )
                for part, box in zip(parts, cells, strict=False)
            ]
        note = f"Page {self.page + 1} of {self.pages}"
        turns = [
            button("Previous", Key.PAGE_UP, partial(self._turn, -1)),
            button("Next", Key.PAGE_DOWN, partial(self._turn, 1), note),
        ]
        for turn in turns:
            turn.repeats = True
        back = "Back", self.router.nav.stack.pop
        return widgets + foot_buttons(stage, back, turns * (self.pages > 1), None)

    def draw(self, canvas: Canvas) -> None:
        draw_backdrop(canvas)
        body, foot = FRAME.body(canvas.stage), FRAME.foot(canvas.stage)
        parts = self.sections.get(self.tab) or [
            it for each in self.sections.values() for it in each
        ]
        found = f"Found {sum(map(self._is_found, parts))} of {len(parts)}"
        canvas.text(found.upper(), theme.HEADLINE, (foot.right - 6, foot.cy), Align.RIGHT)
        if self.tab != RUNS:
            return
        tiles, rest = body.split_y(110, theme.GAP)
        draw_tiles(canvas, tiles, self._figures())
        if not self.runs:
            canvas.panel(rest)
            words = "Each run that you finish is listed here."
            canvas.text(words, theme.QUIET.sized(24), rest.centre, Align.CENTRE)

    def _figures(self) -> dict[str, str]:
        runs, streak, longest = self.firsts, 0, 0
        for run in runs:
            streak = streak + 1 if run.ending == Ending.WON else 0
            longest = max(longest, streak)
        won = [run.rank for run in runs if run.ending == Ending.WON]
        ranks = [rank.name for rank in self.content.ranks.values() if rank.id in won]
        return {
            "Runs won": f"{len(won)} of {len(runs)}",
            "Highest rank won": ranks[-1] if ranks else "–",
            "Most stages": str(max((run.stages_won for run in runs), default=0)),
            "Best streak": str(longest),
            "Longest chain": str(max((run.highlights.longest_chain for run in runs), default=0)),
            "Longest play": str(max((run.highlights.longest_play for run in runs), default=0)),
        }

    def _draw_run(self, run: RunRecord, canvas: Canvas, box: Box, look: Look) -> None:
        draw_frame(canvas, box, theme.GOLD if run.ending == Ending.WON else theme.RAISED, look)
        logo, rest = box.inset(12, 8).split_x(box.h - 16, 12)
        who, rest = rest.split_x(300, 10)
        result, rest = rest.split_x(170, 10)
        held, code = rest.split_x(-250, 10)
        if team := self.content.teams.get(run.team):
            self.painter.emblem(canvas, team, logo)
        day = run.when.astimezone()
        tags = [f"{day:%b} {day.day}, {day.year}", *["daily run"] * bool(run.daily)]
        tags += ["played before"] * (run not in self.firsts)
        copy = "Copied" if self.copied == run.id else "Press to copy the code" * bool(run.code)
        heading = theme.HEADLINE.sized(27).tinted(ENDINGS[run.ending])
        for place, upper, style, lower in (
            (who, f"{run.team_name}, {run.rank_name}", theme.HEADLINE.sized(27), ", ".join(tags)),
            (result, run.ending.name, heading, f"{run.stages_won} of {run.stages} stages won"),
            (code, run.code, theme.STRONG.tinted(theme.GOLD), copy),
        ):
            canvas.text(upper.upper(), style, (place.x, place.cy - 12), width=place.w)
            canvas.text(lower, theme.NOTE, (place.x, place.cy + 16), width=place.w)
        rewards = [self.content.rewards[id] for id in run.held if id in self.content.rewards]
        for reward, place in zip(rewards, held.columns(len(rewards), 3, held.h), strict=True):
            self.painter.emblem(canvas, reward, place)

    def _draw_part(self, part: Part, canvas: Canvas, box: Box, look: Look) -> None:
        if not self._is_found(part):
            canvas.plate(box, theme.WELL, edge=theme.RAISED)
            canvas.text(
                "?", theme.HEADLINE.sized(60).tinted(theme.RAISED), box.centre, Align.CENTRE
            )
            return
        draw_frame(canvas, box, colour_of(part), look)
        art, name = box.inset(8).split_y(-40, 2)
        self.painter.emblem(canvas, part, art)
        draw_name(canvas, title_for(part), theme.HEADING.sized(20), name)
        if self._wins(part):
            canvas.picture(trophy(canvas.px(32)), (box.right - 19, box.y + 22))
