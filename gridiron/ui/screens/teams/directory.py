"""The user's teams, reached from the title screen."""

from contextlib import suppress

from gridiron.errors import InputError
from gridiron.rules import RuleSet, list_rules, load_rules
from gridiron.rules.ruleset import VETERAN
from gridiron.storage.settings import Settings
from gridiron.teams.storage import builtin_teams, keep_teams
from gridiron.teams.team import Team, Teams
from gridiron.ui.backend.keys import Key
from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.canvas import Canvas
from gridiron.ui.kit.widgets import Button, Widget
from gridiron.ui.screens.navigator import Navigator
from gridiron.ui.screens.teams.editor import TeamEditor
from gridiron.ui.screens.teams.parts import FRAME
from gridiron.ui.screens.teams.picker import TeamPicker, teams_on_offer
from gridiron.ui.screens.teams.profile import TeamScreen


class TeamsScreen(TeamPicker):
    """Push it, and it pops itself."""

    def __init__(self, nav: Navigator, settings: Settings) -> None:
        self.settings = settings
        teams, self.problem = teams_on_offer()
        super().__init__(nav, teams, None, self.pick, "Teams")
        self._profile: TeamScreen | None = None

    def pick(self, team: Team) -> None:
        try:
            rules, *others = _rule_sets(self.settings) or [load_rules()]
        except InputError as error:
            self.nav.tell("The rules could not be read", str(error))
            return
        self._profile = TeamScreen(self.nav, self.teams, team.id, rules, others, self._edit)
        self.nav.stack.push(self._profile)

    def _edit(self, team: Team) -> None:
        self.nav.stack.push(TeamEditor(self.nav, self.teams, team.id, self._save))

    def _save(self, teams: Teams) -> None:
        aside = keep_teams(teams, back_up=teams == builtin_teams())
        self.teams, self.problem = teams, ""
        if self._profile is not None:
            self._profile.teams = teams
        if aside is not None:
            self.nav.tell("Saved", f"Your earlier file is kept as {aside}")

    def _explain(self) -> None:
        advice = "The built-in teams are shown. The file is kept, even if you save over it."
        self.nav.tell("Your teams could not be read", f"{advice}\n{self.problem}")

    def widgets(self, stage: Box) -> list[Widget]:
        edit = Button(
            name="edit",
            box=FRAME.foot(stage).split_x(-200)[1],
            label="Edit teams",
            key=Key.E,
            press=lambda: self._edit(self.teams[0]),
        )
        why = Button(
            name="problem",
            box=FRAME.head(stage).split_y(52)[0].split_x(-130)[1],
            label="Why?",
            key=Key.W,
            press=self._explain,
        )
        return [*super().widgets(stage), edit, *([why] if self.problem else [])]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self.problem:
            box = FRAME.head(canvas.stage).split_y(52)[0].split_x(-460)[1].split_x(-130, 10)[0]
            words = "Your teams file could not be read, so these are the built-in teams."
            canvas.paragraph(words, theme.BODY.tinted(theme.BAD), box.inset(0, 2))


def _rule_sets(settings: Settings) -> list[RuleSet]:
    """Every rule set that can be played, starting with the one last played."""
    found, difficulty = [], settings.last_difficulty
    for listing in sorted(list_rules(), key=lambda each: each.name != settings.last_rules):
        with suppress(InputError):
            level = difficulty if difficulty in listing.difficulties else VETERAN
            found.append(load_rules(listing.name, level))
    return found
