"""A difficulty made for the player. Nothing changes until they save it and choose to play it."""

from functools import partial

from gridiron.advice.jobs import ESTIMATE, MAKE_DIFFICULTY, CustomDifficulty, Strength
from gridiron.editor.jobs import Figure
from gridiron.editor.tables import tables_of
from gridiron.match.game_store import replay_path
from gridiron.match.statistics import setup_name
from gridiron.match.trend import is_own_work
from gridiron.rules import RuleSet, locate
from gridiron.rules.ruleset import yards_in
from gridiron.story.terms import minus, title_of
from gridiron.ui.backend.keys import Key
from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.canvas import Align, Canvas
from gridiron.ui.kit.dialog import Answer
from gridiron.ui.kit.dials import STEPS
from gridiron.ui.kit.panels import titled, under_title
from gridiron.ui.kit.widgets import Button, Widget
from gridiron.ui.preferences import Preferences
from gridiron.ui.saved_games import SavedGames
from gridiron.ui.screens.editor.dialogs import STEP, SaveAs, win_rate_slider
from gridiron.ui.screens.game.coach.buttons import coach_switch
from gridiron.ui.screens.navigator import Navigator
from gridiron.ui.screens.page import Page, page_frame
from gridiron.ui.screens.review.parts import PROSE, draw_waiting
from gridiron.ui.screens.wording import chance_text, signed
from gridiron.ui.workbar import TellsOfWorker
from gridiron.worker.client import Ticket, Worker
from gridiron.worker.messages import JobStatus

LEAST, MOST = 10, 90
ABOUT = (
    "As these rules stand, you should win {rate} of your games.\n\n"
    "Choose a win rate, and the CPU's tables are tuned to give it to a player of your strength. "
    "You will see what changed. No game is altered unless you save the result and pick it."
)
# The level up to which each holds.
STANDINGS = (
    (-0.15, "Below the casual bot"),
    (0.15, "Like the casual bot"),
    (0.85, "Between casual and skilled"),
    (1.15, "Like the skilled bot"),
    (float("inf"), "Above the skilled bot"),
)
MATCHES_SHOWN = (0, 1, 2, 4, 6, 8)
TABLES_SHOWN = 6


class CustomDifficultyScreen(Page, TellsOfWorker):
    heading = "A difficulty made for you"
    frame = page_frame(1200, 750)

    def __init__(
        self,
        nav: Navigator,
        preferences: Preferences,
        games: SavedGames,
        worker: Worker,
        rules: RuleSet,
    ) -> None:
        super().__init__(nav)
        self.preferences, self.games, self.worker = preferences, games, worker
        self.rules, self.percent, self._died = rules, 50, False
        self.tuning: Ticket[CustomDifficulty] | None = None
        self.tuned, self.base = rules, locate(rules.name)
        self.estimate = self._estimate()

    def _estimate(self) -> Ticket[Strength]:
        games = filter(is_own_work, reversed(self.games.store.results.read()[0]))
        paths = [path for path in map(replay_path, games) if path.is_file()]
        self._died = False
        return self.worker.submit(ESTIMATE, self.rules, paths, then=self._note_death)

    def _note_death(self) -> None:
        self._died = self.worker.status == JobStatus.DEAD

    def _try_again(self) -> None:
        self.worker.restart()
        self.estimate = self._estimate()

    def _choose(self, percent: int) -> None:
        percent = max(LEAST, min(MOST, percent))
        if percent != self.percent:
            self.percent = percent
            self._stop()

    def _stop(self) -> None:
        if self.tuning:
            self.tuning.cancel()
        self.tuning = None

    def leave(self) -> None:
        self._stop()
        self.estimate.cancel()
        self.nav.stack.pop()

    def _tune(self, strength: Strength) -> None:
        self.worker.restart()
        task = self.rules, strength.level, self.percent / 100
        self.tuning = self.worker.submit(MAKE_DIFFICULTY, *task, then=self._take_tables)

    def _take_tables(self) -> None:
        if self.tuning and self.tuning.value:
            self.tuned = self.rules.changed(self.tuning.value.settings)

    def _save(self, made: CustomDifficulty) -> None:
        level = title_of(self.rules.difficulty)
        advice = f"It joins the list of rules, and its {level} difficulty is the one made for you."
        about = f"Made for you: {level} is tuned for you to win {chance_text(made.win_rate.value)}"
        title = "Name your difficulty"
        save_as = SaveAs(self.nav, self.tuned, self.base, title, advice, self._say_saved, about)
        save_as.ask(f"Made for me {self.percent}")

    def _say_saved(self, kept: RuleSet) -> None:
        words = (
            f"For an exhibition game, choose {title_of(kept.name)} and {title_of(kept.difficulty)}."
        )
        answers = (
            Answer("Not now", Key.ESCAPE),
            Answer("Set up a game", Key.ENTER, partial(self._set_up, kept)),
        )
        self.nav.tell("Saved", words, answers)

    def _set_up(self, kept: RuleSet) -> None:
        self.preferences.remember(kept)
        self.nav.show_setup()

    def take_key(self, key: Key) -> bool:
        if key in STEPS and self.estimate.value:
            self._choose(self.percent + STEP * STEPS[key])
        return key in STEPS

    def _places(self, stage: Box) -> tuple[Box, Box]:
        return self.frame.body(stage).split_x(500, 14)

    def widgets(self, stage: Box) -> list[Widget]:
        back, strength, tuning = self.back_button(stage), self.estimate.value, self.tuning

        if strength is None:
            again = self.main_button(stage, "Try again", self._try_again)
            if self._died:
                return [back, again]
            coach = coach_switch(self.frame.foot(stage).split_x(-320)[1], self.preferences)
            return [back, coach] if self.estimate.error else [back]
        row = under_title(self._places(stage)[1]).split_y(72)[0]
        slider = win_rate_slider(row, self.percent, self._choose)
        main: Button
        if tuning is None or tuning.error:
            main = self.main_button(
                stage, f"Tune to {self.percent}%", partial(self._tune, strength)
            )
        elif tuning.value is None:
            main = self.main_button(stage, "Stop", self._stop)
        else:
            main = self.main_button(stage, "Save it", partial(self._save, tuning.value))
            main.enabled = bool(tuning.value.settings)
        return [slider, main, back]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        strength, worker, tuning = self.estimate.value, self.worker, self.tuning
        setup, footer = (
            setup_name(self.rules.name, self.rules.difficulty, False),
            self.frame.foot(canvas.stage),
        )
        canvas.text(f"Starting from {setup}", PROSE, footer.centre, Align.CENTRE, 520)
        if strength is None:
            canvas.panel(body := self.frame.body(canvas.stage))
            title = "No estimate yet" if self.estimate.error else "Seeing how you play"
            draw_waiting(canvas, body, title, worker, self.estimate)
            return
        left, right = self._places(canvas.stage)
        draw_strength(canvas, titled(canvas, left, "HOW YOU PLAY"), strength)
        room = titled(canvas, right, "HOW OFTEN WOULD YOU LIKE TO WIN?").split_y(72, 12)[1]
        if tuning is None:
            words = ABOUT.format(rate=rate_text(strength.win_rate))
            canvas.paragraph(words, theme.BODY.sized(22), room.inset(16, 24))
        elif tuning.value is None:
            title = "Nothing was tuned" if tuning.error else f"Tuning to {self.percent}%"
            draw_waiting(canvas, room, title, worker, tuning)
        else:
            draw_changes(canvas, room, self.rules, self.tuned, tuning.value)


def rate_text(rate: Figure) -> str:
    return f"{chance_text(rate.value)} (likely {chance_text(rate.low)} to {chance_text(rate.high)})"


def draw_strength(canvas: Canvas, box: Box, strength: Strength) -> None:
    title, rest = box.split_y(52)
    scale, rest = rest.split_y(104, 8)
    parts, words = rest.split_y(190, 14)
    standing = next(name for most, name in STANDINGS if strength.level.value <= most)
    style = theme.HEADLINE.sized(34).tinted(theme.GOLD)
    canvas.text(standing.upper(), style, title.centre, Align.CENTRE, title.w)
    _draw_scale(canvas, scale.inset(24, 0), strength.level)
    head, *rows = parts.rows(len(strength.parts) + 2)
    canvas.text("Points that you gain in 100 plays", theme.NOTE, (head.x + 10, head.cy))
    lines: list[tuple[str, ...]] = [("", "ON CASUAL", "ON SKILLED")]
    lines += [(name, *(signed(x, 1) for x in pair)) for name, pair in strength.parts.items()]
    for at, (cells, row) in enumerate(zip(lines, rows, strict=True)):
        if at % 2:
            canvas.plate(row, theme.STRIPE, radius=6)
        name, *figures = row.inset(10, 0).columns(3)
        canvas.text(cells[0], theme.BODY.sized(20), (name.x, name.cy))
        for figure, cell in zip(cells[1:], figures, strict=True):
            style = theme.STRONG.sized(20) if at else theme.LABEL
            canvas.text(figure, style, (cell.right, cell.cy), Align.RIGHT)
    basis = (
        f"Judged from {strength.decisions:,} decisions in your last {strength.games} unaided "
        "games with these cards, and not from who won them. The band is where your level "
        "probably lies."
    )
    canvas.squeezed(basis, theme.QUIET, words.inset(10, 0))


def _draw_scale(canvas: Canvas, box: Box, level: Figure) -> None:
    low, high = min(-0.4, level.low - 0.1), max(1.4, level.high + 0.1)
    track = Box(box.x, box.cy - 4, box.w, 8)

    def across(value: float) -> float:
        return track.x + track.w * (value - low) / (high - low)

    canvas.plate(track, theme.WELL, radius=4, edge=theme.EDGE)
    band = Box(across(level.low), track.cy - 11, max(4, across(level.high) - across(level.low)), 22)
    canvas.plate(band, (*theme.GOLD, 110), radius=5)
    crowded = across(1) - across(0) < 60
    for value, name in enumerate(("CASUAL", "SKILLED")):
        canvas.plate(Box.around((across(value), track.cy), 3, 30), theme.SKY, radius=1)
        at = across(value), track.cy + 30 + 18 * (crowded and value)
        canvas.text(name, theme.LABEL.tinted(theme.SKY), at, Align.CENTRE)
    canvas.dot((across(level.value), track.cy), 14, theme.GOLD)
    style = theme.HEADING.sized(22).tinted(theme.GOLD)
    canvas.text("YOU", style, (across(level.value), track.cy - 30), Align.CENTRE)


def draw_changes(
    canvas: Canvas, box: Box, rules: RuleSet, tuned: RuleSet, made: CustomDifficulty
) -> None:
    title, rest = box.split_y(44)
    table, words = rest.split_y(-72, 8)
    style = theme.HEADLINE.sized(32).tinted(theme.GOOD if made.met else theme.AMBER)
    headline = f"You should win {rate_text(made.win_rate)}"
    canvas.text(headline.upper(), style, title.centre, Align.CENTRE, title.w)
    tables = [each for each in tables_of(rules) if each.is_cpus]
    changed = [each for each in tables if yards_in(rules, each.key) != yards_in(tuned, each.key)]
    tables = tables if len(tables) <= TABLES_SHOWN else (changed or tables)[:TABLES_SHOWN]
    head, *rows = table.rows(max(len(tables), 4) + 1)
    label, cells = head.inset(10, 0).split_x(176)
    canvas.text("CPU YARDS, BY MATCHES", theme.LABEL, (label.x, label.cy), width=label.w)
    for matches, cell in zip(MATCHES_SHOWN, cells.columns(len(MATCHES_SHOWN)), strict=True):
        canvas.text(str(matches), theme.LABEL, cell.centre, Align.CENTRE)
    for at, (each, row) in enumerate(zip(tables, rows, strict=False)):
        if at % 2 == 0:
            canvas.plate(row, theme.STRIPE, radius=6)
        label, cells = row.inset(10, 0).split_x(176)
        name = f"{title_of(each.call)}, {each.group.removeprefix('CPU ball, ')}"
        canvas.text(name, theme.BODY, (label.x, label.cy), width=label.w)
        before, after = yards_in(rules, each.key), yards_in(tuned, each.key)
        for matches, cell in zip(MATCHES_SHOWN, cells.columns(len(MATCHES_SHOWN)), strict=True):
            was, now = (minus(str(yards[matches])) for yards in (before, after))
            if was == now:
                canvas.text(now, theme.QUIET, cell.centre, Align.CENTRE)
                continue
            style = theme.STRONG.sized(20).tinted(theme.GOLD)
            canvas.text(now, style, (cell.cx, cell.cy - 9), Align.CENTRE)
            canvas.text(f"was {was}", theme.NOTE.sized(14), (cell.cx, cell.cy + 11), Align.CENTRE)
    if not made.met:
        note = "That is as near as the CPU's tables could bring it."
    elif made.settings:
        note = "Only the CPU's tables differ."
    else:
        note = "These rules give you that already, so there is nothing to change."
    if len(changed) > len(tables):
        note += f" These are {len(tables)} of the {len(changed)} that changed."
    caveat = " It supposes an even matchup, and that you play on as you have been."
    canvas.squeezed(note + caveat, theme.QUIET, words.inset(10, 0))
