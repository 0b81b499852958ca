"""The user's teams, and each one's screen: who it is, and what a rating point is worth to it."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

from gridiron.errors import InputError
from gridiron.rules import RuleSet, load_rules
from gridiron.rules.ruleset import VETERAN
from gridiron.storage.settings import Settings
from gridiron.story.terms import title_of
from gridiron.teams import wording
from gridiron.teams.storage import builtin_teams, keep_teams
from gridiron.teams.team import RATINGS, Team, Teams
from gridiron.teams.worth import Worth, worth_of
from gridiron.ui.art.stadium import draw_backdrop
from gridiron.ui.backend import background
from gridiron.ui.backend.keys import Key
from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.canvas import Align, Canvas
from gridiron.ui.kit.dials import STEPS
from gridiron.ui.kit.screen import Screen
from gridiron.ui.kit.widgets import Button, Widget
from gridiron.ui.screens.navigator import Navigator
from gridiron.ui.screens.rule_list import rules_on_offer
from gridiron.ui.screens.teams import parts
from gridiron.ui.screens.teams.editor import TeamEditor
from gridiron.ui.screens.teams.parts import FRAME
from gridiron.ui.screens.teams.picker import TeamPicker, teams_on_offer

LABEL = theme.LABEL.sized(19)
TEXT = theme.BODY.sized(19)


class TeamScreen(Screen):
    """Push it, and it pops itself. It offers to switch to `other_rules`, and to `edit` a team.

    In a league, `stars` lays out a team's stars in a box, where they replace its other players.
    """

    def __init__(
        self,
        nav: Navigator,
        teams: Sequence[Team],
        team_id: str,
        rules: RuleSet,
        other_rules: Sequence[RuleSet] = (),
        edit: Callable[[Team], object] | None = None,
        stars: Callable[[Team, Box], list[Widget]] = lambda team, box: [],
    ) -> None:
        self.stars = stars
        self.nav, self.teams, self.team_id, self.edit = nav, teams, team_id, edit
        self.rule_sets = [rules, *other_rules]
        self.worth = background.submit(worth_of, rules.engine)

    @property
    def team(self) -> Team:
        return self._neighbour(0)

    def _neighbour(self, by: int) -> Team:
        at = next((at for at, team in enumerate(self.teams) if team.id == self.team_id), 0)
        return self.teams[(at + by) % len(self.teams)]

    def _turn(self, by: int) -> None:
        self.team_id = self._neighbour(by).id

    def _switch_rules(self) -> None:
        self.rule_sets.append(self.rule_sets.pop(0))
        self.worth.cancel()
        self.worth = background.submit(worth_of, self.rule_sets[0].engine)

    def take_key(self, key: Key) -> bool:
        self._turn(STEPS.get(key, 0))
        return key in STEPS

    def widgets(self, stage: Box) -> list[Widget]:
        back, rules, edit, before, after = FRAME.foot(stage).columns(5, 12)
        leave, change = self.nav.stack.pop, self.edit
        buttons = [Button(name="back", box=back, label="Back", key=Key.ESCAPE, press=leave)]
        if len(self.rule_sets) > 1:
            label, press = f"Rules: {title_of(self.rule_sets[0].name)}", self._switch_rules
            buttons.append(Button(name="rules", box=rules, label=label, key=Key.R, press=press))
        if change is not None:
            begin = partial(change, self.team)
            buttons.append(Button(name="edit", box=edit, label="Edit", key=Key.E, press=begin))
        turns = (("previous", before, -1, Key.LEFT), ("next", after, 1, Key.RIGHT))
        for name, box, by, key in turns if len(self.teams) > 1 else ():
            label, turn = self._neighbour(by).name, partial(self._turn, by)
            buttons.append(
                Button(name=name, box=box, label=label, key=key, press=turn, repeats=True)
            )
        return [*buttons, *self._star_tiles(stage)]

    def _star_tiles(self, stage: Box) -> list[Widget]:
        return self.stars(self.team, _places(stage)[-1].inset(14).split_y(64, 14)[1])

    def draw(self, canvas: Canvas) -> None:
        team = self.team
        draw_backdrop(canvas)
        rank = wording.rank_text(team.overall, (other.overall for other in self.teams))
        note = f"{team.conference}  ·  {rank} of {len(self.teams)} by rating"
        parts.draw_banner(canvas, team, FRAME.head(canvas.stage), note)
        ratings, meaning, home, people = _places(canvas.stage)
        for box in (ratings, meaning, home, people):
            canvas.panel(box)
        worth = self.worth.result() if self.worth.done() and not self.worth.exception() else None
        canvas.moving |= not self.worth.done()
        self._draw_ratings(canvas, ratings.inset(22, 12), worth)
        self._draw_meaning(canvas, meaning.inset(22, 14))
        view, weather = home.inset(8).split_y(176, 6)
        parts.draw_stadium(canvas, team, view)
        canvas.paragraph("\n".join(wording.climate_lines(team)), TEXT, weather.inset(14, 2))
        _draw_people(canvas, team, people.inset(22, 14), not self._star_tiles(canvas.stage))

    def _draw_ratings(self, canvas: Canvas, box: Box, worth: Worth | None) -> None:
        head, rest = box.split_y(36)
        rank_x, worth_x = box.x + 388, box.x + 476
        for words, x in (("RATING", box.x), ("RANK", rank_x), ("ONE POINT IS WORTH", worth_x)):
            canvas.text(words, LABEL, (x, head.cy))
        for (key, label), row in zip(RATINGS.items(), rest.rows(len(RATINGS)), strict=True):
            value = getattr(self.team.ratings, key)
            canvas.plate(Box(row.x, row.y, row.w, 1), theme.RAISED, radius=0)
            canvas.text(label.upper(), theme.HEADING.sized(24), (row.x, row.cy))
            figure = theme.Style(theme.CONDENSED, 34, parts.rating_colour(value))
            canvas.text(str(value), figure, (row.x + 182, row.cy), Align.RIGHT)
            parts.draw_rating_bar(canvas, value, Box(row.x + 196, row.cy - 6, 172, 12))
            rank = wording.rank_text(value, (getattr(other.ratings, key) for other in self.teams))
            canvas.text(rank, TEXT.tinted(theme.MUTED), (rank_x, row.cy), width=82)
            words = wording.yards_text(worth, key) if worth else "working it out…"
            canvas.text(words, TEXT, (worth_x, row.cy), width=box.right + 8 - worth_x)

    def _draw_meaning(self, canvas: Canvas, box: Box) -> None:
        rules, (head, rest) = self.rule_sets[0], box.split_y(34, 2)
        title = f"What a point does in {title_of(rules.name)}, at {title_of(rules.difficulty)}"
        canvas.text(title.upper(), theme.HEADING.tinted(theme.GOLD), (box.x, head.cy), width=box.w)
        words = f"{wording.worth_text(rules.engine)}\n{wording.weather_text(rules.engine)}"
        canvas.paragraph(words, TEXT, rest.split_y(-18)[0])
        method = "Yards are a mean over practice deals, with careful play and no Big Play."
        canvas.text(method, theme.NOTE, (box.x, box.bottom - 10), width=box.w)


def _places(stage: Box) -> tuple[Box, Box, Box, Box]:
    left, right = FRAME.body(stage).split_x(-450, 12)
    return *left.split_y(320, 12), *right.split_y(252, 12)


def _draw_people(canvas: Canvas, team: Team, box: Box, with_players: bool) -> None:
    coach, players = box.split_y(64, 6)
    people = [("Coach", team.coach.name), *(team.roster.best_known() if with_players else ())]
    rows = [coach.split_y(32)[0], *players.rows(len(people) - 1)]
    for (role, name), row in zip(people, rows, strict=True):
        canvas.text(role.upper(), LABEL, (row.x, row.cy))
        canvas.text(name, theme.STRONG.sized(20), (row.x + 130, row.cy), width=row.w - 130)
    leanings = wording.coach_text(team.coach)
    canvas.text(leanings, TEXT.tinted(theme.GOLD), (box.x, coach.y + 45), width=box.w)
    canvas.plate(Box(box.x, coach.bottom + 2, box.w, 1), theme.RAISED, radius=0)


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
    for listing in sorted(rules_on_offer(), key=lambda each: each.name != settings.last_rules):
        with suppress(InputError):
            level = difficulty if difficulty in listing.difficulties else VETERAN
            found.append(load_rules(listing.name, level))
    return found
