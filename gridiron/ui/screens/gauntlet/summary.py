"""The end of a run, as a sheet that can be saved as a picture or copied as text."""

from functools import partial

from gridiron.errors import InputError
from gridiron.gauntlet.keeping.codes import code_of
from gridiron.gauntlet.keeping.saved_run import SavedRun
from gridiron.gauntlet.keeping.unlocks import opened_by
from gridiron.gauntlet.parts import StartingTeam
from gridiron.gauntlet.run import Status
from gridiron.story.terms import counted, listed
from gridiron.ui.art.logos import draw_logo, draw_team_plate
from gridiron.ui.art.stadium import draw_backdrop
from gridiron.ui.art.trophy import draw_confetti, trophy
from gridiron.ui.backend import clipboard, files
from gridiron.ui.backend.keys import Key
from gridiron.ui.backend.picture import Picture
from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.canvas import Align, Canvas
from gridiron.ui.kit.motion import Cue
from gridiron.ui.kit.panels import draw_tiles
from gridiron.ui.kit.widgets import Look, Widget
from gridiron.ui.screens.gauntlet import track
from gridiron.ui.screens.gauntlet.cards import Painter, draw_frame
from gridiron.ui.screens.gauntlet.emblems import KINDS, colour_of, title_for
from gridiron.ui.screens.gauntlet.page import (
    FRAME,
    RunNavigator,
    RunPage,
    button,
    foot_buttons,
    onward,
)
from gridiron.ui.screens.gauntlet.places import draw_name
from gridiron.ui.screens.wording import DOT

PICTURE_SIZE = (1600, 1000)
CONFETTI_SECONDS = 5
NEWS_HEIGHT = 44
MARKS = {True: "🟩", False: "🟥"}


class SummaryScreen(RunPage):
    def __init__(self, router: RunNavigator, saved: SavedRun) -> None:
        super().__init__(router, saved)
        run, firsts = self.run, router.store.records.first_attempts
        self.painter = Painter(run.content, self.team.colours)
        self.won, self.code = run.status == Status.WON, code_of(run)
        self.opened = opened_by(saved.notes.id, run.content, firsts)
        self.copy_note = "With the run's code"
        self._confetti = Cue()
        self._confetti.start(CONFETTI_SECONDS * self.won)
        self.sound("victory" if self.won else "applause")

    @property
    def headline(self) -> str:
        run = self.run
        if self.won:
            return "Champions"
        boss = run.boss_at(run.stage)
        return f"Beaten by {boss.name}" if boss else f"Out at stage {run.stage + 1}"

    @property
    def facts(self) -> list[str]:
        run, content, daily = self.run, self.run.content, self.saved.notes.daily
        facts = [content.teams[run.team].name, content.ranks[run.rank].name]
        facts.append(f"{run.stage} of {counted(len(content.stages), 'stage')} won")
        return facts + [f"Daily run of {daily}"] * bool(daily) + ["Played before"] * self.repeat

    @property
    def figures(self) -> dict[str, str]:
        best, results = self.saved.notes.highlights, self.run.results
        return {
            "Touchdowns": str(best.touchdowns),
            "Takeaways": str(best.takeaways),
            "Longest play": f"{best.longest_play} yd",
            "Longest chain": str(best.longest_chain),
            "Best win": f"+{max(max(it.ours - it.theirs for it in results), 0)}".replace("+0", "–"),
        }

    def text(self) -> str:
        run = self.run
        lines = [f"Gridiron Gauntlet: {self.headline}", ", ".join(self.facts)]
        lines.append("".join(MARKS[result.won] for result in run.results))
        for kind, words in KINDS.items():
            if held := run.holding(kind):
                lines.append(f"{words.many}: {', '.join(map(title_for, held))}")
        lines += [f"Play the same run: {clipboard.shareable(self.code)}"] * bool(self.code)
        return "\n".join(lines)

    def picture(self) -> Picture:
        canvas, picture = Canvas(PICTURE_SIZE), Picture.blank(PICTURE_SIZE, opaque=True)
        sheet, foot = canvas.stage.inset(20).split_y(-60, 6)
        self._draw_sheet(canvas, sheet)
        canvas.text("GRIDIRON", theme.HEADLINE.sized(60), (foot.x + 4, foot.cy + 6))
        words = "The Gauntlet: football, played with solitaire cards"
        canvas.text(words, theme.BODY.sized(24), (foot.right - 4, foot.cy + 6), Align.RIGHT)
        canvas.show(picture)
        return picture

    def _copy(self) -> None:
        self.copy_note = "Copied" if clipboard.copy(self.text()) else "No clipboard"

    def _save_picture(self) -> None:
        try:
            where = files.offer(f"gridiron-{self.code or 'run'}.png", self.picture().png())
        except InputError as error:
            self.router.nav.tell("The picture was not saved", str(error))
        else:
            self.router.nav.tell("The picture is saved", where)

    def widgets(self, stage: Box) -> list[Widget]:
        router = self.router
        others = [
            button("Copy text", Key.C, self._copy, self.copy_note),
            button("Save picture", Key.P, self._save_picture, "To share"),
            button("Records", Key.R, router.show_records, "And collection"),
        ]
        main = onward("Another run", partial(router.again, self.run), "New bosses and deals")
        return foot_buttons(stage, ("Teams", router.show_lobby), others, main)

    def _news(self) -> str:
        if self.repeat:
            return "You had played these deals before, so this run opens nothing and sets no best."
        names = [
            f"the {part.name}" if isinstance(part, StartingTeam) else f"the rank of {part.name}"
            for part in self.opened
        ]
        return f"You have opened {listed(names, 'and')}! See Teams." if names else ""

    def draw(self, canvas: Canvas) -> None:
        head, body, news = FRAME.head(canvas.stage), FRAME.body(canvas.stage), self._news()
        sheet = head._replace(h=body.bottom - head.y)
        upper, line = sheet.split_y(-NEWS_HEIGHT, theme.GAP)
        self._draw_sheet(canvas, upper if news else sheet)
        if news:
            style = theme.STRONG.sized(23).tinted(theme.NIGHT if self.opened else theme.TEXT)
            canvas.tag(news, style, line, theme.GOOD if self.opened else theme.RAISED, 10)

    def draw_over(self, canvas: Canvas) -> None:
        colours = self.team.colours.primary, theme.GOLD, theme.WHITE
        draw_confetti(canvas, colours, self._confetti.share(canvas))

    def _draw_sheet(self, canvas: Canvas, sheet: Box) -> None:
        draw_backdrop(canvas)
        head, rest = sheet.split_y(140, theme.GAP)
        line, rest = rest.split_y(track.HEIGHT, theme.GAP)
        team, tiles = rest.split_y(-100, theme.GAP)
        self._draw_title(canvas, head)
        track.draw_track(canvas, self.run, self.painter, line)
        self._draw_held(canvas, team)
        draw_tiles(canvas, tiles, self.figures)

    def _draw_title(self, canvas: Canvas, head: Box) -> None:
        draw_team_plate(canvas, head, theme.mix(self.team.colours.primary, theme.NIGHT, 0.35))
        logo, rest = head.inset(16, 12).split_x(head.h - 24, 18)
        words, code = rest.split_x(-330, 16)
        draw_logo(canvas, self.team, logo)
        style = theme.HEADLINE.sized(84 if self.won else 68)
        style = style.tinted(theme.GOLD if self.won else theme.TEXT)
        end = canvas.text(
            self.headline.upper(), style, (words.x, words.y + 40), width=words.w
        ).right
        if self.won:
            canvas.picture(trophy(canvas.px(84)), (end + 56, words.y + 40))
        at = words.x + 2, words.bottom - 16
        canvas.text(DOT.join(self.facts), theme.STRONG.sized(23), at, width=words.w)
        if self.code:
            code = code.inset(0, 18)
            canvas.plate(code, (*theme.NIGHT, 190))
            at = code.cx, code.y + 22
            canvas.text("PLAY THE SAME RUN", theme.LABEL.sized(19), at, Align.CENTRE)
            style, at = theme.STRONG.sized(25).tinted(theme.GOLD), (code.cx, code.y + 53)
            canvas.text(self.code, style, at, Align.CENTRE, code.w - 16)

    def _draw_held(self, canvas: Canvas, row: Box) -> None:
        held = [reward for kind in KINDS for reward in self.run.holding(kind)]
        fired = dict(self.saved.notes.highlights.fired)
        if not held:
            canvas.panel(row)
            words = "No rewards this time. The first comes with the first win."
            canvas.text(words, theme.QUIET.sized(24), row.centre, Align.CENTRE)
        stars = [star for star in self.run.holding("star") if star.id in fired]
        best = max(stars, key=lambda star: fired[star.id], default=None)
        for reward, box in zip(held, row.columns(len(held), theme.GAP, 210), strict=True):
            draw_frame(canvas, box, colour_of(reward), Look(), reward is best)
            label, rest = box.inset(9).split_y(24, 2)
            art, name = rest.split_y(-76, 2)
            name, note = name.split_y(-22)
            kind = "Most valuable" if reward is best else KINDS[reward.kind].one
            style = theme.LABEL.sized(19).tinted(theme.GOLD if reward is best else theme.MUTED)
            canvas.text(kind.upper(), style, label.centre, Align.CENTRE, label.w)
            self.painter.emblem(canvas, reward, art)
            draw_name(canvas, title_for(reward), theme.HEADLINE.sized(26), name)
            count = f"Fired on {counted(fired[reward.id], 'play')}" if reward.id in fired else ""
            canvas.text(count, theme.NOTE, note.centre, Align.CENTRE, note.w)
