"""The team editor. Nothing reaches its owner until the user saves."""

from collections.abc import Callable, Sequence
from functools import partial

from gridiron.errors import InputError
from gridiron.teams.storage import builtin_teams, exchange_folder, write_teams
from gridiron.teams.team import Team, Teams
from gridiron.ui.art.stadium import draw_backdrop
from gridiron.ui.backend.keys import Key
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.canvas import Canvas
from gridiron.ui.kit.tabs import tabs
from gridiron.ui.kit.widgets import Tone, Widget, button_row
from gridiron.ui.screens.editing import Editing
from gridiron.ui.screens.navigator import Navigator
from gridiron.ui.screens.teams import parts
from gridiron.ui.screens.teams.draft import TeamsDraft
from gridiron.ui.screens.teams.exchange import ImportScreen, ask_to_export
from gridiron.ui.screens.teams.forms import Forms
from gridiron.ui.screens.teams.parts import FRAME
from gridiron.ui.screens.teams.picker import TeamPicker

UNTIL_SAVED = "Save keeps them, and Undo brings back the teams that you had."


class TeamEditor(Editing):
    """Push it, and it pops itself. If `on_save` raises InputError, the edits stay in hand."""

    question = "Save your changes?", "Saved teams play in new games and new leagues."

    def __init__(
        self,
        nav: Navigator,
        teams: Sequence[Team],
        team_id: str,
        on_save: Callable[[Teams], object],
    ) -> None:
        super().__init__(nav.stack)
        self.nav, self.on_save = nav, on_save
        self.draft = TeamsDraft(teams, team_id)
        self.forms = Forms(nav, self.draft)
        self.page = 0

    def _open(self, page: int) -> None:
        self.page = page

    def _go_to(self, team: Team) -> None:
        self.draft.at = self.draft.teams.index(team)

    def _pick(self) -> None:
        draft = self.draft
        picker = TeamPicker(self.nav, draft.teams, draft.team.id, self._go_to, "Edit which team?")
        self.nav.stack.push(picker)

    def _take(self, title: str, teams: Teams) -> None:
        same = teams == self.draft.teams
        self.draft.replace_all(teams)
        self.nav.tell(title, "They are the teams that you had." if same else UNTIL_SAVED)

    def _import(self) -> None:
        self.nav.stack.push(ImportScreen(self.nav, partial(self._take, "The teams are imported")))

    def _reset(self) -> None:
        self._take("These are the built-in teams", builtin_teams())

    @property
    def unsaved(self) -> bool:
        return self.draft.changed

    def save(self, then: Callable[[], object] = lambda: None) -> None:
        try:
            self.on_save(self.draft.teams)
        except InputError as error:
            advice = "Your changes are still here. Export can write them elsewhere."
            self.nav.tell("The teams were not saved", f"{error}\n{advice}")
        else:
            self.draft.saved = self.draft.teams
            then()

    def set_aside(self, name: str) -> str:
        exchange_folder().mkdir(parents=True, exist_ok=True)
        write_teams(path := exchange_folder() / f"{name}.yaml", self.draft.teams)
        return f"To go on with them, choose Teams, Edit teams and Import, and pick {path.name}."

    def _close(self) -> None:
        """Saving may have put a message over the editor."""
        self.stack.screens.remove(self)

    def widgets(self, stage: Box) -> list[Widget]:
        draft, pages = self.draft, self.forms.pages
        row, form = FRAME.body(stage).split_y(46, 10)
        buttons = button_row(
            FRAME.foot(stage).columns(7, 10),
            ("Back", Key.ESCAPE, partial(self.leave, self._close), True),
            ("Teams", Key.T, self._pick, True),
            ("Undo", Key.Z, draft.undo, draft.can_undo),
            ("Import", Key.I, self._import, True),
            ("Export", Key.X, partial(ask_to_export, self.nav, draft.teams), True),
            ("Reset all", Key.R, self._reset, True),
            ("Save", Key.S, self.save, draft.changed),
        )
        buttons["save"].tone = Tone.PRIMARY
        page = list(pages.values())[self.page]
        return [*page(form), *buttons.values(), *tabs(row, list(pages), self.page, self._open)]

    def draw(self, canvas: Canvas) -> None:
        draw_backdrop(canvas)
        note = "Editor  ·  changes not saved" if self.draft.changed else "Editor  ·  all saved"
        parts.draw_banner(canvas, self.draft.team, FRAME.head(canvas.stage), note)
