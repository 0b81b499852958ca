"""One drill, and the rules and cards that its lines in a file come to."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cache, cached_property
from pathlib import Path
from typing import Any

from gridiron.cards.faces import FIRST_WILD
from gridiron.cards.names import card_name
from gridiron.data import DATA
from gridiron.drills.schema import MOST_PLAYS, DrillSchema
from gridiron.drills.steps import card_names
from gridiron.engine.rules import Cards
from gridiron.engine.state import HOME
from gridiron.errors import prefixed
from gridiron.rules import RuleSet, load_rules, locate
from gridiron.rules.fields import one_line
from gridiron.rules.layers import check_layer
from gridiron.rules.sources import folder_of
from gridiron.storage.yaml.document import Document, KeyPath, printable, suggestion

FROZEN_RULES = DATA / "drill_rules.yaml"
LENGTHS = {"series": "One series", "drive": "One drive", "game": "To the end"}


@cache
def _frozen_rules() -> RuleSet:
    return load_rules(FROZEN_RULES)


@dataclass(frozen=True, eq=False)
class Drill:
    """`key` is what its stars are kept under. `rules` and `deals` may raise InputError."""

    id: str
    key: str
    written: DrillSchema
    path: Path
    document: Document

    @property
    def title(self) -> str:
        return one_line(self.written.title)

    @property
    def briefing(self) -> str:
        return one_line(self.written.briefing)

    @property
    def length(self) -> str:
        """How long it lasts, in words."""
        plays = self.written.plays
        if plays < MOST_PLAYS:
            return "One play" if plays == 1 else f"Up to {plays} plays"
        return LENGTHS[self.written.until]

    def at(self, *path: str | int) -> KeyPath:
        """Where one of its keys is in the file."""
        return "drills", self.id, *path

    @cached_property
    def rules(self) -> RuleSet:
        base = self._base()
        # A start with no keys would mean a toss.
        situation = {"qtr": base.engine.start.period or 1} | self.written.start
        start = self._layer({"start": situation}, self.at())
        rules = base.with_layers(start, self._layer(self.written.rules, self.at("rules")))
        if self.written.calls:
            rules = rules.with_layers(self._only(self.written.calls, rules))
        for number, goal in enumerate(self.written.goals):
            if goal.perk is not None:
                perks = [perk.name for perk in rules.engine.perks.each if perk.name]
                self._check_known(self.at("goals", number, "perk"), [goal.perk], perks)
        return replace(rules, name="drill")

    @cached_property
    def deals(self) -> list[tuple[int, ...]]:
        """For each deal that is arranged, the cards that are drawn first."""
        return [self._deal(number) for number in range(len(self.written.deals))]

    def _base(self) -> RuleSet:
        if self.written.extends is None:
            return _frozen_rules()
        with prefixed(f"{self.document.place(*self.at('extends'))}: extends: "):
            source = locate(self.written.extends, beside=folder_of(self.path))
        return load_rules(source)

    def _layer(self, settings: dict[str, Any], under: KeyPath) -> Document:
        depth, everywhere = len(under), self.document.places
        places = {path[depth:]: at for path, at in everywhere.items() if path[:depth] == under}
        layer = Document(self.document.name, settings, places)
        check_layer(layer, under)
        return layer

    def _only(self, names: list[str], rules: RuleSet) -> Document:
        """The layer that leaves the team with the ball no other calls."""
        ours = rules.engine.start.offense == HOME
        side, other = ("player", "cpu") if ours else ("cpu", "player")
        users = {name: it.get("used_by", "both") for name, it in rules.values["calls"].items()}
        usable = [name for name, user in users.items() if user in (side, "both")]
        self._check_known(self.at("calls"), names, usable)
        left = {name: other if users[name] == "both" else "nobody" for name in usable}
        calls = {name: {"used_by": user} for name, user in left.items() if name not in names}
        return self._layer({"calls": calls}, self.at())

    def _check_known(self, path: KeyPath, names: Iterable[str], known: list[str]) -> None:
        for name in names:
            if name not in known:
                advice = suggestion(name, known) if known else "They have none."
                raise self.document.error(path, f"names {name}, which these rules lack. {advice}")

    def _deal(self, number: int) -> tuple[int, ...]:
        spare, cards = _deck(self.rules.engine.cards), []
        for name in card_names(self.written.deals[number]):
            if name not in spare.values():
                raise self.document.error(
                    self.at("deals", number),
                    f"names {printable(name)}, which is not a card that is left in the deck. "
                    "Write cards such as 7H, 10S or wild, with spaces between them.",
                )
            cards.append(next(card for card in spare if spare[card] == name))
            del spare[cards[-1]]
        if len(cards) < 2:
            complaint = "has too few cards. A comma starts the next deal, so use spaces."
            raise self.document.error(self.at("deals", number), complaint)
        return tuple(cards)


def _deck(cards: Cards) -> dict[int, str]:
    """The name of each card in the deck."""
    pack = cards.pack
    held = pack.plain | pack.penalties | (1 << cards.wilds) - 1 << FIRST_WILD
    return {card: card_name(face) for card, face in enumerate(pack.faces) if held >> card & 1}
