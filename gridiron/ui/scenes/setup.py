"""Choosing the teams, rules and difficulty of an exhibition game."""

from typing import TYPE_CHECKING

import pygame

from gridiron.engine.cardplay import look_up
from gridiron.engine.state import Call
from gridiron.errors import InputError
from gridiron.match.length import lengths
from gridiron.match.match import Match
from gridiron.rules import Listing, RuleSet, list_rules, load_rules
from gridiron.story.terms import title_of
from gridiron.ui.art.stadium import draw_backdrop
from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.canvas import Align, Canvas
from gridiron.ui.kit.lists import Choice, Row
from gridiron.ui.kit.scene import Scene
from gridiron.ui.kit.widgets import Button, Tone, Widget, draw_keycap
from gridiron.ui.scenes import lineup

if TYPE_CHECKING:
    from gridiron.ui.app import App

SHEET = (1080, 772)
USUAL_DIFFICULTY = "veteran"
DIFFICULTY_NOTES = {
    "rookie": "For a first game",
    "veteran": "An even contest",
    "champion": "They will make you earn it",
}


class _Places:
    def __init__(self, stage: Box) -> None:
        self.title, rest = Box.around(stage.centre, *SHEET).split_y(58)
        self.teams, rest = rest.split_y(lineup.HEIGHT, 46)
        lists, rest = rest.split_y(290, 10)
        self.rules, self.difficulty = lists.split_x(640, 20)
        self.tailor = Box(self.difficulty.right - 180, self.difficulty.y - 40, 180, 34)
        self.summary, buttons = rest.split_y(-64, 10)
        self.back, self.start = buttons.split_x(220)[0], buttons.split_x(-420)[1]
        self.length = buttons.split_x(220, 20)[1].split_x(400)[0]


class SetupScene(Scene):
    def __init__(self, app: "App") -> None:
        self.app = app
        self.lineup = lineup.Lineup(app)
        self.listings = list_rules()
        self.chosen = 0
        self.difficulty = app.settings.last_difficulty
        # The chosen rules at each length on offer, and how often the length has been switched.
        self.lengths: list[RuleSet] = []
        self._switches = 0
        self.problem = ""
        self._recall()

    def _recall(self) -> None:
        settings, names = self.app.settings, [entry.name for entry in self.listings]
        self._choose_rules(names.index(settings.last_rules) if settings.last_rules in names else 0)
        minutes = [rules.engine.clock.quarter_minutes for rules in self.lengths]
        if settings.last_minutes in minutes:
            self._switches = minutes.index(settings.last_minutes)

    @property
    def listing(self) -> Listing:
        return self.listings[self.chosen]

    @property
    def rules(self) -> RuleSet | None:
        return self.lengths[self._switches % len(self.lengths)] if self.lengths else None

    def _switch_length(self) -> None:
        self._switches += 1

    def _choose_rules(self, at: int) -> None:
        self.chosen, self._switches = at, 0
        if self.difficulty not in self.listing.difficulties:
            self.difficulty = USUAL_DIFFICULTY
        self._load()

    def _choose_difficulty(self, at: int) -> None:
        self.difficulty = self.listing.difficulties[at]
        self._load()

    def _load(self) -> None:
        self.lengths, self.problem = [], self.listing.problem or ""
        if not self.problem:
            try:
                self.lengths = lengths(load_rules(self.listing.name, self.difficulty))
            except InputError as error:
                self.problem = str(error)

    def _tailor(self) -> None:
        if self.rules is not None:
            self.app.show_tailor(self.rules)

    def _kick_off(self) -> None:
        if self.rules is not None:
            settings = self.app.settings
            settings.last_rules, settings.last_difficulty = self.listing.name, self.difficulty
            settings.last_minutes = self.rules.engine.clock.quarter_minutes
            self.lineup.remember()
            self.app.save_settings()
            self.app.start(Match.new(self.rules, fixture=self.lineup.fixture))

    def widgets(self, stage: Box) -> list[Widget]:
        places, levels = _Places(stage), self.listing.difficulties
        rule_rows = [
            Row(title_of(entry.name), "This file has a mistake", faulty=True)
            if entry.problem
            else Row(title_of(entry.name), entry.description)
            for entry in self.listings
        ]
        level_rows = [Row(title_of(level), DIFFICULTY_NOTES.get(level, "")) for level in levels]
        level = levels.index(self.difficulty) if self.difficulty in levels else 0
        return [
            Choice(
                name="rules",
                box=places.rules,
                key=pygame.K_r,
                rows=rule_rows,
                chosen=self.chosen,
                choose=self._choose_rules,
            ),
            Choice(
                name="difficulty",
                box=places.difficulty,
                key=pygame.K_d,
                rows=level_rows,
                chosen=level,
                choose=self._choose_difficulty,
            ),
            Button(
                name="start",
                box=places.start,
                label="Kick off",
                key=pygame.K_RETURN,
                tone=Tone.PRIMARY,
                size=32,
                enabled=self.rules is not None,
                press=self._kick_off,
            ),
            Button(
                name="back",
                box=places.back,
                label="Back",
                key=pygame.K_ESCAPE,
                press=self.app.show_title,
            ),
            Button(
                name="tailor",
                box=places.tailor,
                label="Make me one",
                key=pygame.K_m,
                tone=Tone.BLUE,
                size=20,
                enabled=self.rules is not None,
                press=self._tailor,
            ),
            *self._length_buttons(places.length),
            *self.lineup.widgets(places.teams, self.rules.engine if self.rules else None),
        ]

    def _length_buttons(self, box: Box) -> list[Widget]:
        if len(self.lengths) < 2:
            return []
        now, other = (
            self.lengths[(self._switches + ahead) % 2].engine.clock.quarter_minutes
            for ahead in (0, 1)
        )
        return [
            Button(
                name="length",
                box=box,
                label=f"{now}-minute quarters",
                note=f"Press for a {'longer' if other > now else 'shorter'} game: {other} minutes",
                key=pygame.K_q,
                press=self._switch_length,
            )
        ]

    def draw(self, canvas: Canvas) -> None:
        places = _Places(canvas.stage)
        draw_backdrop(canvas)
        canvas.text(
            "EXHIBITION GAME",
            theme.HEADLINE.sized(56),
            (places.title.cx, places.title.y + 24),
            Align.CENTRE,
        )
        self.lineup.draw(canvas, places.teams)
        for label, key, box in (
            ("RULES", pygame.K_r, places.rules),
            ("DIFFICULTY", pygame.K_d, places.difficulty),
        ):
            written = canvas.text(label, theme.HEADING, (box.x + 4, box.y - 22))
            draw_keycap(canvas, key, (written.right + 24, written.cy))
        canvas.panel(places.summary)
        words = _summary(self.rules) if self.rules else self.problem
        style = theme.BODY if self.rules else theme.BODY.tinted(theme.BAD)
        canvas.paragraph(words, style, places.summary.inset(20, 4 if self.problem else 14))


def _summary(rules: RuleSet) -> str:
    engine = rules.engine
    right = look_up(engine.defense.right_guess, Call.RUN, 0)
    wrong = look_up(engine.defense.wrong_guess, Call.RUN, 0)
    verb = "Chain" if engine.cards.longest_chain > 2 else "Match"
    wilds = " Wilds are locked until nothing else matches." if engine.cards.wilds_wait else ""
    return (
        f"{verb} red and black cards one rank apart. With the ball, your matches win yards: "
        f"you have four plays to gain {engine.first_down}.\n"
        f"On defense, guess run or pass, then match cards to take their yards back.{wilds}\n"
        f"Here a run starts with {right} yards when you guess it, and {wrong} when you do not. "
        f"Quarters last {engine.clock.quarter_minutes} minutes of game time."
    )
