"""What the Gauntlet's screens share: the way between them, their frame and their head."""

from collections.abc import Callable
from typing import Protocol

from gridiron.gauntlet.keeping.saved_run import SavedRun
from gridiron.gauntlet.keeping.store import RunStore
from gridiron.gauntlet.parts import Reward
from gridiron.gauntlet.run import Run
from gridiron.story.terms import counted
from gridiron.ui.art.logos import draw_logo, draw_team_plate
from gridiron.ui.art.stadium import draw_backdrop
from gridiron.ui.backend.keys import Key
from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.canvas import Align, Canvas
from gridiron.ui.kit.panels import Frame
from gridiron.ui.kit.screen import Screen
from gridiron.ui.kit.widgets import Button, Widget, back_button, main_button
from gridiron.ui.preferences import Preferences
from gridiron.ui.screens.navigator import Navigator
from gridiron.ui.screens.wording import DOT

FRAME = Frame(head_height=66, foot_height=72, margin=(20, 12))
MAIN_WIDTH = 340
WIDEST_BUTTON = 230
TEAM_TABS = ROSTER, DECK, PLAYBOOK = "Roster", "Deck", "Playbook"


class RunNavigator(Protocol):
    """`Router` is the real one."""

    nav: Navigator
    preferences: Preferences
    store: RunStore

    def start(self, run: Run, daily: str = "") -> None:
        """Begin a run, asking first if that would abandon another."""

    def carry_on(self) -> None:
        """Show the saved run wherever it has got to."""

    def take(self, reward: Reward, drop: str, source: Box) -> None:
        """`source` is where its card was on the screen."""

    def again(self, run: Run) -> None:
        """Begin a new run with this one's team and rank, as far as they are open."""

    def show_team(self, tab: str, trial: Run | None = None) -> None:
        """A `trial` is the run as it would be with the reward that the player has in mind."""

    def rest(self) -> None: ...
    def kick_off(self) -> None: ...
    def show_help(self) -> None: ...
    def show_lobby(self) -> None: ...
    def show_map(self) -> None: ...
    def show_records(self) -> None: ...


def foot_buttons(
    stage: Box, back: tuple[str, Callable[[], object]], others: list[Button], main: Button | None
) -> list[Widget]:
    """A way back on the left, the main button on the right, and the others placed between."""
    rest, right = FRAME.foot(stage).split_x(-MAIN_WIDTH, theme.GAP)
    leave = back_button(rest, back[1], back[0])
    between = rest.split_x(leave.box.w, theme.GAP)[1] if main else rest.inset(leave.box.w + 10, 0)
    for button, box in zip(others, between.columns(len(others), 10, WIDEST_BUTTON), strict=True):
        button.box = box
    if main:
        main.box = right
    return [*others, leave, *filter(None, [main])]


def button(label: str, key: Key, press: Callable[[], object], note: str = "") -> Button:
    return Button(name=label.lower(), box=Box(), label=label, note=note, key=key, press=press)


def onward(label: str, press: Callable[[], object], note: str = "") -> Button:
    return main_button(Box(), label, press, note, "onward")


class RunPage(Screen):
    """A screen of the run under way."""

    def __init__(self, router: RunNavigator, saved: SavedRun) -> None:
        self.router, self.saved, self.run, self.team = router, saved, saved.run, saved.team
        self.settings = router.preferences.settings
        self.sound = router.preferences.speaker.play
        first = router.store.records.first_at(saved.run.seed)
        # Whether these deals have been played before, so that the run opens nothing.
        self.repeat = first is not None and first.id != saved.notes.id

    def trial(self) -> Run | None:
        """The run with the reward that is chosen, if one is, and not yet taken."""
        return None

    def team_buttons(self) -> list[Button]:
        def opener(tab: str, key: Key) -> Button:
            return button(tab, key, lambda: self.router.show_team(tab, self.trial()))

        return [opener(ROSTER, Key.R), opener(DECK, Key.D), opener(PLAYBOOK, Key.P)]

    def draw_head(self, canvas: Canvas, title: str) -> None:
        draw_backdrop(canvas)
        run, head = self.run, FRAME.head(canvas.stage)
        draw_team_plate(canvas, head, theme.mix(self.team.colours.primary, theme.NIGHT, 0.35))
        logo, rest = head.inset(10, 6).split_x(head.h - 12, 12)
        draw_logo(canvas, self.team, logo)
        name, style = run.content.teams[run.team].name, theme.HEADLINE.sized(32)
        canvas.text(name.upper(), style, (rest.x, rest.y + 15), width=300)
        kind = [run.content.ranks[run.rank].name, *["Daily run"] * bool(self.saved.notes.daily)]
        kind += ["Played before"] * self.repeat
        canvas.text(DOT.join(kind), theme.BODY, (rest.x, rest.y + 42), width=300)
        canvas.text(title.upper(), theme.HEADLINE.sized(46), head.centre, Align.CENTRE, 520)
        spare = counted(run.rematches, "rematch", "rematches") if run.rematches else "No rematch"
        after = "For a stage that you lose" if run.rematches else "One loss ends the run"
        if not self.router.store.saving:
            spare, after = "Not being saved", "This run lasts until you quit"
        canvas.text(spare.upper(), theme.HEADING, (rest.right - 6, rest.y + 15), Align.RIGHT)
        canvas.text(after, theme.BODY, (rest.right - 6, rest.y + 42), Align.RIGHT)
