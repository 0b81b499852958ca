"""The editor's pages: the widgets that change each part of a team."""

import colorsys
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from gridiron.engine.matchup import HIGHEST_RATING, LOWEST_RATING, MOST_LEAN
from gridiron.teams import limits, wording
from gridiron.teams.branding import LOGOS, STADIUMS, hex_of, rgb_of
from gridiron.teams.limits import PERCENT
from gridiron.teams.team import RATINGS, Forecast, Team, Teams
from gridiron.ui.art.logos import draw_logo
from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.canvas import Align, Canvas
from gridiron.ui.kit.dialog import TextPrompt
from gridiron.ui.kit.dials import Dial, Slider, Stepper
from gridiron.ui.kit.theme import Colour, mix
from gridiron.ui.kit.widgets import Look, Widget, draw_focus
from gridiron.ui.screens.navigator import Navigator
from gridiron.ui.screens.teams.draft import Key, TeamsDraft, longest_for
from gridiron.ui.screens.teams.parts import draw_stadium
from gridiron.ui.screens.teams.picker import TeamPicker

ROWS = 7
GAP = 8
WEATHER_STEP = 5
GROUPS = {"runners": "Running back", "receivers": "Receiver", "defenders": "Defender"}
HUES = 15


@dataclass(kw_only=True)
class FormField(Dial):
    """A row that shows some text, and asks for another when it is pressed."""

    text: str
    sample: Colour | None = None

    def draw(self, canvas: Canvas, look: Look) -> None:
        super().draw(canvas, look)
        canvas.plate(self.control, theme.WELL, radius=7, edge=theme.EDGE)
        room = self.control.inset(14, 0)
        if self.sample is not None:
            room, patch = room.split_x(-110)
            canvas.plate(patch.inset(0, 9), self.sample, radius=5, edge=theme.EDGE)
        style = theme.STRONG.sized(21).tinted(theme.GOLD if self.text else theme.FAINT)
        canvas.text(self.text or "Nobody", style, (room.x, room.cy), width=room.w)


@dataclass(kw_only=True)
class LogoButton(Widget):
    team: Team
    chosen: bool

    def draw(self, canvas: Canvas, look: Look) -> None:
        if look.focused:
            draw_focus(canvas, self.box.inset(2))
        fill = mix(theme.PANEL, theme.RAISED, 0.8 if look.hovered or self.chosen else 0.25)
        edge, line = (theme.GOLD, 3) if self.chosen else (theme.EDGE, 1)
        canvas.plate(self.box, fill, edge=edge, line=line)
        draw_logo(canvas, self.team, self.box.inset(10))


@dataclass(kw_only=True)
class Illustration(Widget):
    paint: Callable[[Canvas, Box], None]
    enabled: bool = False

    def draw(self, canvas: Canvas, look: Look) -> None:
        self.paint(canvas, self.box)


class Forms:
    def __init__(self, nav: Navigator, draft: TeamsDraft) -> None:
        self.nav, self.draft = nav, draft
        self.pages = {
            "Identity": self._identity,
            "Ratings and coach": self._ratings,
            "Players": self._players,
            "Home": self._home,
        }

    def _identity(self, box: Box) -> list[Widget]:
        (rows, _), team = _rows(box), self.draft.team
        grid = box.columns(2, 2 * GAP)[1]
        places = grid.grid(4, 4, GAP)
        return [
            self._field(rows[0], "City", ("city",)),
            self._field(rows[1], "Name", ("name",), "Commentary reads it as a plural"),
            self._field(rows[2], "Abbreviation", ("abbreviation",)),
            self._field(rows[3], "Main colour", ("colours", "primary"), "White text goes on it"),
            self._field(rows[4], "Trim colour", ("colours", "secondary")),
            FormField(
                name="swap",
                box=rows[5],
                label="Conference",
                note="Change places with another team",
                text=team.conference,
                press=self._swap,
            ),
            self._field(rows[6], "Conference name", ("conference",), "For all eight of its teams"),
            *(
                LogoButton(
                    name=f"logo {logo}",
                    box=place,
                    team=replace(team, logo=logo),
                    chosen=logo == team.logo,
                    press=partial(self.draft.set, ("logo",), logo),
                )
                for logo, place in zip(LOGOS, places, strict=True)
            ),
        ]

    def _ratings(self, box: Box) -> list[Widget]:
        (left, right), teams = _rows(box), self.draft.teams
        widgets: list[Widget] = []
        for (key, label), row in zip(RATINGS.items(), left, strict=False):
            mean = sum(getattr(team.ratings, key) for team in teams) / len(teams)
            slider = self._slider(row, label, ("ratings", key), LOWEST_RATING, HIGHEST_RATING)
            widgets.append(replace(slider, note=f"The mean of all teams is {mean:.1f}"))
        widgets.append(self._field(right[0], "Coach", ("coach", "name")))
        leanings = (
            ("passing", "Play calling", wording.PASSING),
            ("boldness", "On the last down", wording.BOLDNESS),
        )
        for (key, label, options), row in zip(leanings, right[1:], strict=False):
            widgets.append(
                Stepper(
                    name=f"coach {key}",
                    box=row,
                    label=label,
                    note="When the CPU runs the team",
                    options=options,
                    chosen=self.draft.value(("coach", key)) + MOST_LEAN,
                    choose=partial(self._lean, key),
                )
            )
        table = Box(box.x, left[5].y, box.w, box.bottom - left[5].y)
        paint = partial(_draw_spread, teams, self.draft.team)
        return [*widgets, Illustration(name="spread", box=table, paint=paint)]

    def _players(self, box: Box) -> list[Widget]:
        places: list[tuple[str, Key, str]] = [("Quarterback", ("roster", "quarterback"), "")]
        for group, label in GROUPS.items():
            places += [
                (f"{label} {at + 1}", ("roster", group, at), "" if at else "The star")
                for at in range(limits.MOST_IN_GROUP)
            ]
        places += [(job.title(), ("roster", job), "") for job in ("kicker", "punter", "returner")]
        left, right = _rows(box)
        return [self._field(row, *place) for row, place in zip(left + right, places, strict=False)]

    def _home(self, box: Box) -> list[Widget]:
        (left, right), team, grounds = _rows(box, 6), self.draft.team, list(STADIUMS)
        view = Box(left[1].x, left[1].y, left[1].w, box.bottom - left[1].y)
        widgets: list[Widget] = [
            Stepper(
                name="stadium",
                box=left[0],
                label="Stadium",
                options=[stadium.name for stadium in STADIUMS.values()],
                chosen=grounds.index(team.stadium),
                choose=lambda at: self.draft.set(("stadium",), grounds[at]),
            ),
            Illustration(name="view", box=view, paint=lambda c, at: draw_stadium(c, team, at)),
        ]
        kinds = [(time, kind) for time in ("early", "late") for kind in Forecast._fields]
        for (time, kind), row in zip(kinds, right, strict=False):
            slider = self._slider(
                row, f"{kind}, {time} season", ("climate", time, kind), 0, PERCENT
            )
            note = "No effect under a roof" if team.indoors else "Home games in a hundred"
            widgets.append(replace(slider, step=WEATHER_STEP, note=note))
        return widgets

    def _field(self, box: Box, label: str, key: Key, note: str = "") -> Widget:
        text = self.draft.value(key)
        return FormField(
            name=" ".join(map(str, key)),
            box=box,
            label=label,
            note=note,
            text=text,
            sample=rgb_of(text) if key[0] == "colours" else None,
            press=partial(self._ask, label, key),
        )

    def _slider(self, box: Box, label: str, key: Key, least: int, most: int) -> Slider:
        return Slider(
            name=" ".join(map(str, key)),
            box=box,
            label=label,
            value=self.draft.value(key),
            most=most,
            step=1,
            choose=lambda value: self.draft.set(key, max(least, value)),
        )

    def _lean(self, key: str, at: int) -> None:
        self.draft.set(("coach", key), at - MOST_LEAN)

    def _ask(self, label: str, key: Key) -> None:
        prompt, advice, tidy = TextPrompt, f"Up to {longest_for(key)} characters.", _spaced
        if key[0] == "colours":
            prompt, advice = ColourPrompt, "Choose a colour, or type its six hex digits."
        elif key[0] == "abbreviation":
            advice, tidy = "Two or three letters.", str.upper
        elif isinstance(key[-1], int):
            advice += " Leave it empty to do without this player."
        stack, draft = self.nav.stack, self.draft
        stack.push(
            prompt(
                stack,
                label,
                draft.value(key),
                advice,
                lambda text: draft.problem(key, tidy(text)),
                lambda text: draft.set(key, tidy(text)),
            )
        )

    def _swap(self) -> None:
        team = self.draft.team
        others = [other for other in self.draft.teams if other.conference != team.conference]
        title = f"Who changes places with the {team.name}?"
        self.nav.stack.push(TeamPicker(self.nav, others, None, self.draft.swap_conferences, title))


def _draw_spread(teams: Teams, own: Team, canvas: Canvas, box: Box) -> None:
    """Every team in order of mean rating, which shows where an edit puts this one."""
    canvas.panel(box)
    head, row = box.inset(16, 8).split_y(30)
    canvas.text("ALL TEAMS, BY MEAN RATING", theme.LABEL.sized(19), (head.x, head.cy))
    ranked = sorted(teams, key=lambda team: -team.overall)
    for team, place in zip(ranked, row.columns(len(teams), 4), strict=True):
        if team is own:
            canvas.plate(place, theme.RAISED, edge=theme.GOLD, line=2)
        badge, figure = place.inset(8, 6).split_y(-24)
        draw_logo(canvas, team, badge)
        canvas.text(f"{team.overall:.1f}", theme.HEADING.sized(21), figure.centre, Align.CENTRE)


def _spaced(text: str, /) -> str:
    return " ".join(text.split())


def _rows(box: Box, count: int = ROWS) -> tuple[list[Box], list[Box]]:
    left, right = box.columns(2, 2 * GAP)
    return left.rows(count, GAP), right.rows(count, GAP)


@dataclass(kw_only=True)
class Swatch(Widget):
    colour: Colour

    def draw(self, canvas: Canvas, look: Look) -> None:
        if look.focused:
            draw_focus(canvas, self.box, 6)
        edge = theme.WHITE if look.hovered else theme.EDGE
        canvas.plate(self.box, self.colour, radius=6, edge=edge, line=2 if look.hovered else 1)


class ColourPrompt(TextPrompt):
    """A palette of the colours that would do, or any other as hex digits."""

    @property
    def answer(self) -> str:
        return "#" + self.text.strip().removeprefix("#").lower()

    def _choose(self, colour: Colour) -> None:
        self._hold(hex_of(colour))
        self._done()

    def pad(self, box: Box) -> list[Widget]:
        dark = self.problem(hex_of(theme.WHITE)) is not None
        lights = (0.14, 0.22, 0.3, 0.4) if dark else (0.1, 0.55, 0.75, 0.92)
        swatches: list[Widget] = []
        for light, row in zip(lights, box.rows(len(lights), 6), strict=True):
            for at, place in enumerate(row.columns(HUES + 1, 6)):
                shares = colorsys.hls_to_rgb(at / HUES, light, 0.8 if at < HUES else 0)
                colour = tuple(round(255 * share) for share in shares)
                while self.problem(hex_of(colour)):
                    colour = theme.mix(colour, theme.BLACK, 0.05)
                name, press = f"swatch {len(swatches)}", partial(self._choose, colour)
                swatches.append(Swatch(name=name, box=place, colour=colour, press=press))
        return swatches

    def draw_over(self, canvas: Canvas) -> None:
        if limits.colour_problem(self.answer) is None:
            sample = self._places(canvas.stage)[1].inset(12).split_x(110)[0]
            canvas.plate(sample, rgb_of(self.answer), radius=6, edge=theme.EDGE)
