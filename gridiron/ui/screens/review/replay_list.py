"""The list of replays."""

from collections.abc import Callable
from functools import partial

from gridiron.errors import InputError
from gridiron.match.game_store import REPLAYS_KEPT, replay_path
from gridiron.match.replay import Replay, load_replay
from gridiron.match.results import GameResult
from gridiron.match.statistics import help_notes, setup_name
from gridiron.ui.backend import abilities
from gridiron.ui.backend.keys import Key
from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.canvas import Align, Canvas
from gridiron.ui.kit.tables import LIST_KEYS, Choice, Row
from gridiron.ui.kit.widgets import Button, Tone, Widget
from gridiron.ui.screens.navigator import Navigator
from gridiron.ui.screens.page import Page, page_frame
from gridiron.ui.screens.wording import DOT, OUTCOMES, score_text


class ReplaysScreen(Page):
    heading = "Replays"
    frame = page_frame(1000, 730)

    def __init__(self, nav: Navigator, results: list[GameResult]) -> None:
        super().__init__(nav)
        ended = [result for result in reversed(results) if result.ended]
        self.games = [result for result in ended if replay_path(result).is_file()]
        self.rows = [_row(game) for game in self.games]
        self.chosen = 0

    def _choose(self, at: int) -> None:
        self.chosen = max(0, min(at, len(self.games) - 1))

    def _open(self, show: Callable[[Replay], object]) -> None:
        try:
            show(load_replay(replay_path(self.games[self.chosen])))
        except InputError as error:
            self.nav.tell("The replay could not be opened", f"{error} The file is kept.")

    def take_key(self, key: Key) -> bool:
        self._choose(self.chosen + LIST_KEYS.get(key, 0))
        return key in LIST_KEYS

    def widgets(self, stage: Box) -> list[Widget]:
        if not self.games:
            return [self.back_button(stage)]
        games = Choice(
            name="games",
            box=self.frame.body(stage),
            rows=self.rows,
            chosen=self.chosen,
            choose=self._choose,
        )
        watch = self.main_button(stage, "Watch", partial(self._open, self.nav.show_replay))
        review = Button(
            name="review",
            box=Box(watch.box.x - 192, watch.box.y, 180, watch.box.h),
            label="Review",
            key=Key.R,
            tone=Tone.BLUE,
            press=partial(self._open, self.nav.show_review),
        )
        return [games, watch, *[review] * abilities.COMPILED_ENGINE, self.back_button(stage)]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        body, footer = self.frame.body(canvas.stage), self.frame.foot(canvas.stage)
        if self.games:
            words = f"Your last {REPLAYS_KEPT} games are kept."
            canvas.text(words, theme.BODY, (footer.cx - 156, footer.cy), Align.CENTRE)
            return
        canvas.panel(body)
        canvas.text("NO REPLAYS YET", theme.HEADLINE, (body.cx, body.cy - 24), Align.CENTRE)
        words = "Finish a game, and you can watch it again here, card by card."
        style = theme.QUIET.sized(20)
        canvas.text(words, style, (body.cx, body.cy + 22), Align.CENTRE)


def _row(game: GameResult) -> Row:
    notes = (
        f"{game.when:%b} {game.when.day}, {game.when:%Y, %H:%M}",
        game.fixture,
        "Daily game" if game.marks.daily else "",
        *help_notes(game.marks),
        f"Attempt {game.attempt}, not counted" if game.attempt > 1 else "",
    )
    setup = setup_name(game.rules, game.difficulty, game.marks.changed)
    label = f"{OUTCOMES[game.outcome][0]} {score_text(game)}  ·  {setup}"
    return Row(label, DOT.join(filter(None, notes)))
