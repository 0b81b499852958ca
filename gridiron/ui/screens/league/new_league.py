"""Starting a league: its name, the player's team, the rules, the quarters and the stars."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from functools import partial
from itertools import count

from gridiron.errors import InputError
from gridiron.league.folder import new_path
from gridiron.league.league import LONGEST_NAME, League
from gridiron.league.stars.talents import gauntlet_talents, usual_with
from gridiron.story.terms import ordinal, title_of
from gridiron.teams.team import Team, conferences
from gridiron.ui.art.logos import draw_logo
from gridiron.ui.backend.keys import Key
from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.canvas import Align, Canvas
from gridiron.ui.kit.dials import Stepper, Switch
from gridiron.ui.kit.theme import GAP, mix
from gridiron.ui.kit.widgets import BACK_WIDTH, Button, Entry, Look, Widget, draw_focus
from gridiron.ui.preferences import Preferences
from gridiron.ui.screens.league.parts import draw_heading, under_heading
from gridiron.ui.screens.league.router import FranchiseRouter
from gridiron.ui.screens.menu.rule_choice import DIFFICULTY_NOTES, RuleChoice
from gridiron.ui.screens.navigator import Navigator
from gridiron.ui.screens.page import Page, page_frame
from gridiron.ui.screens.teams.picker import teams_on_offer
from gridiron.ui.screens.teams.profile import TeamScreen

OTHER_MINUTES = (5, 10, 15)


@dataclass(kw_only=True)
class TeamTile(Widget):
    team: Team
    chosen: bool
    confirm: Callable[[], object]

    def steer(self, key: Key) -> bool:
        """Enter chooses the team, and Enter again starts the league."""
        if used := key == Key.ENTER and self.chosen:
            self.confirm()
        return used

    def draw(self, canvas: Canvas, look: Look) -> None:
        box, team = self.box, self.team
        if look.focused:
            draw_focus(canvas, box)
        fill = mix(theme.PANEL, team.colours.primary, 1 if self.chosen else 0.35 * look.hovered)
        edge, line = (theme.GOLD, 3) if self.chosen else (theme.EDGE, 1)
        canvas.plate(box, fill, mix(fill, theme.BLACK, 0.45), edge=edge, line=line)
        draw_logo(canvas, team, Box.around((box.x + 32, box.cy), 46, 46))
        note = theme.NOTE.sized(15).tinted(theme.WHITE if self.chosen else theme.MUTED)
        canvas.text(team.city, note, (box.x + 64, box.cy - 12), width=box.w - 130)
        canvas.text(team.name.upper(), theme.HEADING, (box.x + 64, box.cy + 11), width=box.w - 130)
        canvas.text(f"{team.overall:.1f}", theme.HEADING, (box.right - 14, box.cy), Align.RIGHT)


class NewLeagueScreen(Page):
    """Letters go to the name, so its buttons have none."""

    heading = "New league"
    frame = page_frame(1220, 760)
    wants_text = True

    def __init__(self, nav: Navigator, preferences: Preferences, taken: Collection[str]) -> None:
        super().__init__(nav)
        self.preferences = preferences
        self.taken, self.name = taken, ""
        self.teams, self.teams_problem = teams_on_offer()
        self.team = self.teams[0]
        self.choice = RuleChoice(preferences.settings)
        self._follow_rules()

    def _choose_rules(self, at: int) -> None:
        self.choice.choose_rules(at)
        self._follow_rules()

    def _follow_rules(self) -> None:
        rules = self.choice.rules
        self.minutes = rules.engine.clock.quarter_minutes if rules else 0
        self.offered = sorted({self.minutes, *OTHER_MINUTES})
        self.stars = rules is not None and usual_with(rules)

    def _switch_stars(self) -> None:
        self.stars = not self.stars

    def _choose_length(self, at: int) -> None:
        self.minutes = self.offered[at]

    def _choose_team(self, team: Team) -> None:
        self.team = team

    @property
    def _usual_name(self) -> str:
        names = (f"{self.team.name} league{f' {n}' * (n > 1)}" for n in count(1))
        return next(name for name in names if name not in self.taken)

    def _create(self) -> None:
        if (rules := self.choice.rules) is None:
            return
        name = self.name.strip() or self._usual_name
        try:
            if self.minutes not in (0, rules.engine.clock.quarter_minutes):
                rules = rules.changed({"clock.quarter_minutes": self.minutes})
            talents, problems = gauntlet_talents() if self.stars else ([], ())
            league = League.create(
                new_path(name), rules, self.teams, self.team.full_name, name=name, talents=talents
            )
            FranchiseRouter(self.nav, self.preferences.speaker, league).show_hub()
            if problems:
                self.nav.tell("Some of your stars are left out", "\n".join(problems))
        except InputError as error:
            self.nav.tell("The league could not be made", str(error))

    def leave(self) -> None:
        self.nav.show_leagues()

    def _show_team(self) -> None:
        if self.choice.rules is not None:
            self.nav.stack.push(TeamScreen(self.nav, self.teams, self.team.id, self.choice.rules))

    def take_text(self, text: str) -> None:
        self.name = (self.name + "".join(filter(str.isprintable, text))).lstrip()[:LONGEST_NAME]

    def take_key(self, key: Key) -> bool:
        if key == Key.BACKSPACE:
            self.name = self.name[:-1]
        return key == Key.BACKSPACE

    def _places(self, stage: Box) -> tuple[Box, Box, list[Box], Box]:
        teams, form = self.frame.body(stage).split_x(-580, 24)
        name, rest = form.split_y(104, 14)
        dials, summary = rest.split_y(4 * 62 + 3 * GAP, GAP)
        return teams, name, dials.rows(4, GAP), summary

    def widgets(self, stage: Box) -> list[Widget]:
        teams, name, dials, _ = self._places(stage)
        widgets: list[Widget] = []
        for conference, column in zip(conferences(self.teams), teams.columns(2, GAP), strict=True):
            members = [team for team in self.teams if team.conference == conference]
            widgets += [
                TeamTile(
                    name=team.id,
                    box=box,
                    team=team,
                    chosen=team.id == self.team.id,
                    confirm=self._create,
                    press=partial(self._choose_team, team),
                )
                for team, box in zip(
                    members, under_heading(column).rows(len(members), 7), strict=True
                )
            ]
        start = self.main_button(stage, "Create", self._create)
        start.enabled = self.choice.rules is not None
        return [
            *widgets,
            Entry(
                name="name", box=under_heading(name), text=self.name, placeholder=self._usual_name
            ),
            *self._dials(dials),
            start,
            Button(
                name="team",
                box=self.frame.foot(stage).split_x(BACK_WIDTH, GAP)[1].split_x(406)[0],
                label=f"About the {self.team.name}",
                key=Key.F2,
                enabled=start.enabled,
                press=self._show_team,
            ),
            self.back_button(stage),
        ]

    def _difficulty_note(self) -> str:
        """What a difficulty is like holds only at the length that it was measured at."""
        rules = self.choice.rules
        if rules and (own := rules.engine.clock.quarter_minutes) != self.minutes:
            return f"Balanced for {own}-minute quarters"
        return DIFFICULTY_NOTES.get(self.choice.difficulty, "")

    def _dials(self, boxes: list[Box]) -> list[Widget]:
        rules = self.choice.rules
        dials = [
            Stepper(
                name="rules",
                box=boxes[0],
                label="Rules",
                note="A league plays whole games" if rules and rules.engine.start.period else "",
                options=[title_of(entry.name) for entry in self.choice.listings],
                chosen=self.choice.chosen,
                choose=self._choose_rules,
            )
        ]
        if self.choice.difficulty in (levels := self.choice.listing.difficulties):
            dials += [
                Stepper(
                    name="difficulty",
                    box=boxes[1],
                    label="Difficulty",
                    note=self._difficulty_note(),
                    options=[title_of(level) for level in levels],
                    chosen=self.choice.level,
                    choose=self.choice.choose_difficulty,
                ),
                Stepper(
                    name="length",
                    box=boxes[2],
                    label="Quarters",
                    note="For every game in the league",
                    options=[f"{minutes} minutes" for minutes in self.offered],
                    chosen=self.offered.index(self.minutes),
                    choose=self._choose_length,
                ),
            ]
        stars = Switch(
            name="stars",
            box=boxes[3],
            label="Stars",
            note="Teams sign the Gauntlet's stars, who age and retire",
            on=self.stars,
            press=self._switch_stars,
        )
        return [*dials, stars]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        teams, name, _, summary = self._places(canvas.stage)
        for conference, column in zip(conferences(self.teams), teams.columns(2, GAP), strict=True):
            draw_heading(canvas, column, conference, "Overall rating")
        draw_heading(canvas, name, "Name", "Type one, or keep this")
        canvas.panel(summary)
        room = summary.inset(20, 14)
        stand_ins = (
            f"These are the built-in teams, since yours have a mistake: {self.teams_problem}"
        )
        if problem := self.choice.problem or (self.teams_problem and stand_ins):
            canvas.squeezed(problem, theme.BODY.tinted(theme.BAD), room)
            return
        listing = self.choice.listing
        rank = 1 + sum(team.overall > self.team.overall for team in self.teams)
        strength = "the strongest" if rank == 1 else f"the {ordinal(rank)} strongest"
        words = (
            f"You run the {self.team.full_name}, {strength} of the {len(self.teams)} teams.\n\n"
            f"{title_of(listing.name)}: {listing.description.rstrip('.')}.\n\n"
            "The league keeps its own copy of the rules and the teams."
        )
        canvas.squeezed(words, theme.BODY.sized(19), room)
