"""One star held up: who he is, what he does, his career, and for one on offer the way to sign."""

from collections.abc import Callable, Iterator

from gridiron.league.league import League
from gridiron.league.model import Offseason
from gridiron.league.museum.stars import seasons_text, star_careers
from gridiron.league.offseason import star_refusal
from gridiron.league.stars.model import Contract, LeagueStar
from gridiron.league.stars.talents import talent_words
from gridiron.story.cast import POSITION_NAMES
from gridiron.story.terms import counted, listed, name_words, title_of
from gridiron.ui.art.portraits import draw_portrait
from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.canvas import Align, Canvas
from gridiron.ui.kit.screen import Screen
from gridiron.ui.kit.widgets import BACK_WIDTH, Widget, back_button, main_button
from gridiron.ui.screens.league.franchise import Franchise
from gridiron.ui.screens.navigator import Navigator
from gridiron.ui.screens.wording import DOT

SIZE = (940, 580)
PORTRAIT = 240
# A heading and its words.
Passage = tuple[str, str]


def _places(stage: Box) -> tuple[Box, Box, Box]:
    body, buttons = Box.around(stage.centre, *SIZE).inset(28).split_y(-62, 12)
    return *body.split_x(PORTRAIT, 30), buttons


class StarScreen(Screen):
    """He wears the colours of a `team`. Making one may raise InputError."""

    overlay = True

    def __init__(
        self,
        nav: Navigator,
        league: League,
        star: LeagueStar,
        team: str,
        contract: Contract | None = None,
    ) -> None:
        self.nav, self.star = nav, star
        self.teams = {each.id: each for each in league.teams()}
        self.colours, self.career = self.teams[team].colours, star_careers(league)[star.id]
        season = max(league.status().season, contract.first_season if contract else 0)
        age = star.age(min(season, star.last_season))
        self.age = f"retired at {age}" if self.career.retired else f"age {age}"
        self.passages = [
            ("When you hold his team's cards", " ".join(talent_words(league.rules, star.talent))),
            *([("In every other game", _contract_words(contract))] if contract else []),
            ("Career", " ".join(self._career_words())),
        ]

    def _career_words(self) -> Iterator[str]:
        career = self.career
        spells = [
            f"the {self.teams[team].name} ({seasons_text(career.seasons_with(team))})"
            for team in dict.fromkeys(career.teams.values())
        ]
        if spells:
            yield f"{counted(len(career.teams), 'season')}, with {listed(spells, 'and')}."
        else:
            yield "He has yet to play in this league."
        if career.titles:
            seasons = "seasons" if len(career.titles) > 1 else "season"
            yield f"A champion in {seasons} {seasons_text(career.titles)}."

    def widgets(self, stage: Box) -> list[Widget]:
        return [back_button(_places(stage)[2], self.nav.stack.pop)]

    def draw(self, canvas: Canvas) -> None:
        star, (left, words, _) = self.star, _places(canvas.stage)
        canvas.overlay(Box.around(canvas.stage.centre, *SIZE))
        face, under = left.split_y(PORTRAIT, 12)
        draw_portrait(canvas, star, self.colours, face)
        style, nickname = theme.HEADING.tinted(theme.GOLD), title_of(star.talent.id).upper()
        canvas.text(nickname, style, (under.cx, under.y + 14), Align.CENTRE, under.w)
        canvas.paragraph(star.talent.text, theme.QUIET, under.split_y(34)[1], Align.CENTRE)
        style = theme.HEADLINE.sized(50)
        canvas.text(star.name.upper(), style, (words.x, words.y + 22), width=words.w)
        role = POSITION_NAMES[star.position].capitalize(), f"number {star.number}", self.age
        canvas.text(DOT.join(role), theme.BODY.sized(20), (words.x, words.y + 66), width=words.w)
        rows = words.split_y(96)[1].rows(max(3, len(self.passages)))
        for (heading, passage), row in zip(self.passages, rows, strict=False):
            label = theme.LABEL.sized(19).tinted(theme.GOLD)
            canvas.text(heading.upper(), label, (row.x, row.y + 10))
            canvas.squeezed(passage, theme.BODY.sized(20), row.split_y(24)[1])


def _contract_words(contract: Contract) -> str:
    points = listed([f"+{each}" for each in contract.points], "and")
    span = range(contract.first_season, contract.last_season + 1)
    when = f"{'seasons' if len(span) > 1 else 'season'} {seasons_text(span)}"
    after = "he retires" if contract.last_season == contract.star.last_season else "he is free"
    return f"{points} {name_words(contract.star.rating)}, in {when}. Then {after}."


class SigningScreen(StarScreen):
    def __init__(
        self, franchise: Franchise, own: Offseason, offer: Contract, done: Callable[[], object]
    ) -> None:
        super().__init__(franchise.nav, franchise.league, offer.star, own.team, offer)
        self.franchise, self.offer, self.done = franchise, offer, done
        self.refusal = star_refusal(franchise.league.config, own, offer)
        leaves = f"{offer.cost}, paid once, which leaves you {own.left - offer.cost}."
        self.passages.append(("Cost", self.refusal or leaves))

    def _sign(self) -> None:
        if self.franchise.change(lambda: self.franchise.league.sign(self.star.id)):
            self.franchise.speaker.play("cheer")
            self.nav.stack.pop()
            self.done()

    def widgets(self, stage: Box) -> list[Widget]:
        place = _places(stage)[2].split_x(BACK_WIDTH, 12)[1]
        sign = main_button(place, f"Sign for {self.offer.cost}", self._sign)
        sign.enabled = self.refusal is None
        return [sign, *super().widgets(stage)]
