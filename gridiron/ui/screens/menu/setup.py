"""Choosing the teams, rules and difficulty of an exhibition game."""

from gridiron.match.match import Match
from gridiron.rules import RuleSet
from gridiron.storage.settings import Settings
from gridiron.ui.backend.keys import Key
from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.canvas import Canvas
from gridiron.ui.kit.widgets import Button, Tone, Widget
from gridiron.ui.screens.menu import lineup
from gridiron.ui.screens.menu.rule_choice import RuleChoice
from gridiron.ui.screens.navigator import Navigator
from gridiron.ui.screens.page import Page, page_frame
from gridiron.ui.screens.wording import telling_guess

SHEET = (1080, 772)
FRAME = page_frame(*SHEET)


class _SetupPlaces:
    def __init__(self, stage: Box) -> None:
        rest = Box.around(stage.centre, *SHEET).split_y(64)[1]
        self.teams, rest = rest.split_y(lineup.HEIGHT, 46)
        lists, rest = rest.split_y(288, 10)
        self.rules, self.difficulty = lists.split_x(640, 20)
        self.custom = Box(self.difficulty.right - 180, self.difficulty.y - 40, 180, 34)
        self.summary = rest.split_y(-FRAME.foot_height, 10)[0]


class SetupScreen(Page):
    heading = "Exhibition game"
    frame = FRAME

    def __init__(self, nav: Navigator, settings: Settings) -> None:
        super().__init__(nav)
        self.lineup, self.choice = lineup.Lineup(nav, settings), RuleChoice(settings)

    def _custom(self) -> None:
        if rules := self.choice.rules:
            self.nav.show_custom_difficulty(rules)

    def _kick_off(self) -> None:
        if rules := self.choice.rules:
            self.lineup.remember()
            self.nav.start(Match.new(rules, fixture=self.lineup.fixture))

    def widgets(self, stage: Box) -> list[Widget]:
        places, rules = _SetupPlaces(stage), self.choice.rules
        start = self.main_button(stage, "Kick off", self._kick_off)
        custom = Button(
            name="custom difficulty",
            box=places.custom,
            label="Make me one",
            key=Key.M,
            tone=Tone.BLUE,
            size=20,
            press=self._custom,
        )
        start.enabled = custom.enabled = rules is not None
        return [
            *self.choice.widgets(places.rules, places.difficulty),
            start,
            self.back_button(stage),
            custom,
            *self.lineup.widgets(places.teams, rules.engine if rules else None),
        ]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        places, rules = _SetupPlaces(canvas.stage), self.choice.rules
        self.lineup.draw(canvas, places.teams)
        self.choice.draw(canvas, places.rules, places.difficulty)
        canvas.panel(places.summary)
        words = _summary(rules) if rules else self.choice.problem
        style = theme.BODY if rules else theme.BODY.tinted(theme.BAD)
        canvas.squeezed(words, style, places.summary.inset(20, 10))


def _summary(rules: RuleSet) -> str:
    engine = rules.engine
    call, right, wrong = telling_guess(engine)
    verb = "Chain" if engine.cards.longest_chain > 2 else "Match"
    wilds = " Wilds are locked until nothing else matches." if engine.cards.wilds_wait else ""
    return (
        f"{verb} red and black cards one rank apart. With the ball, your matches win yards: "
        f"you have four plays to gain {engine.first_down}.\n"
        f"On defense, guess run or pass, then match cards to take their yards back.{wilds}\n"
        f"Here a {call} starts with {right} yards when you guess it, and {wrong} when you do not. "
        f"Quarters last {engine.clock.quarter_minutes} minutes of game time."
    )
