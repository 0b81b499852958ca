"""Choosing a rule set and its difficulty: for an exhibition, a league or the rule lab."""

from dataclasses import replace

from gridiron.errors import InputError
from gridiron.match.match import check_length
from gridiron.rules import RuleSet, load_rules
from gridiron.rules.ruleset import VETERAN
from gridiron.storage.settings import Settings
from gridiron.story.terms import title_of
from gridiron.ui.backend.keys import Key
from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.canvas import Canvas
from gridiron.ui.kit.tables import Choice, Row
from gridiron.ui.kit.widgets import Widget, draw_keycap
from gridiron.ui.screens.rule_list import rules_on_offer

RULES_ROW_HEIGHT = 34
DIFFICULTY_NOTES = {
    "rookie": "For a first game",
    "veteran": "An even contest",
    "champion": "They will make you earn it",
}


class RuleChoice:
    """It starts from the last exhibition's. Rules that cannot be loaded have a `problem`."""

    def __init__(self, settings: Settings) -> None:
        self.listings = rules_on_offer()
        # It outlasts a look at rules that do not have it.
        self._wanted = settings.last_difficulty
        names = [entry.name for entry in self.listings]
        self.choose_rules(names.index(settings.last_rules) if settings.last_rules in names else 0)

    @property
    def level(self) -> int:
        levels = self.listing.difficulties
        return levels.index(self.difficulty) if self.difficulty in levels else 0

    def choose_rules(self, at: int) -> None:
        self.chosen, self.listing = at, self.listings[at]
        self.difficulty = self._wanted if self._wanted in self.listing.difficulties else VETERAN
        self._load()

    def choose_difficulty(self, at: int) -> None:
        self.difficulty = self._wanted = self.listing.difficulties[at]
        self._load()

    def _load(self) -> None:
        self.rules: RuleSet | None = None
        self.problem = self.listing.problem or ""
        if not self.problem:
            try:
                rules = load_rules(self.listing.name, self.difficulty)
                check_length(rules.name, rules.engine)
                self.rules = rules
            except InputError as error:
                self.problem = str(error)

    def widgets(self, rules: Box, difficulty: Box) -> list[Widget]:
        sets = [
            Row(title_of(entry.name), "This file has a mistake", faulty=True)
            if entry.problem
            else Row(title_of(entry.name), entry.description)
            for entry in self.listings
        ]
        levels = [
            Row(title_of(it), DIFFICULTY_NOTES.get(it, "")) for it in self.listing.difficulties
        ]
        lists = (
            ("rules", rules, Key.R, sets, self.chosen, self.choose_rules),
            ("difficulty", difficulty, Key.D, levels, self.level, self.choose_difficulty),
        )
        sets_list, levels_list = (
            Choice(name=name, box=box, key=key, rows=rows, chosen=chosen, choose=choose)
            for name, box, key, rows, chosen, choose in lists
        )
        return [replace(sets_list, row_height=RULES_ROW_HEIGHT), levels_list]

    def draw(self, canvas: Canvas, rules: Box, difficulty: Box, title: str = "RULES") -> None:
        """The headings over the two lists."""
        for label, key, box in ((title, Key.R, rules), ("DIFFICULTY", Key.D, difficulty)):
            written = canvas.text(label, theme.HEADING, (box.x + 4, box.y - 22))
            draw_keycap(canvas, key, (written.right + 24, written.cy))
