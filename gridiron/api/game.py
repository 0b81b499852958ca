"""One game, a choice at a time."""

from dataclasses import replace

from gridiron.api.arguments import PathLike, RulesLike, Start, choice_from, rules_from, whole
from gridiron.engine import game
from gridiron.engine.chance import MAX_GAME, MAX_SEED
from gridiron.engine.events import CardAdded, Dealt, Event, Matched
from gridiron.storage.yaml.document import printable
from gridiron.story.report import transcript
from gridiron.tools.run.public_actions import Action, Card, refusal
from gridiron.tools.run.public_view import NAMES, BuiltInBots, View
from gridiron.tools.run.simulation import check_range


class Game:
    """A game that is either waiting for the player or over.

    `number` picks one of a seed's games. A simulation plays numbers 0, 1, 2 and so on.
    """

    def __init__(
        self,
        rules: RulesLike = "classic",
        seed: int = 1,
        number: int = 0,
        *,
        start: Start | None = None,
        team: str | None = None,
        opponent: str | None = None,
        teams: PathLike | None = None,
        site: str = "neutral",
        weather: str = "clear",
    ) -> None:
        self.rules = rules_from(rules, start)
        self.seed, self.number = whole("seed", seed), whole("number", number)
        check_range("seed", self.seed, 0, MAX_SEED)
        check_range("number", self.number, 0, MAX_GAME)
        matchup = choice_from(team, opponent, teams, site, weather).fixture().matchup()
        self._game = game.Game(self.rules.engine, self.seed, self.number, matchup)
        self._advisers = BuiltInBots.under(self.rules.engine)

    def __repr__(self) -> str:
        return f"<Game: {self.view}>"

    @property
    def view(self) -> View:
        """What the player sees now."""
        return View(self._game.state, self._advisers)

    @property
    def over(self) -> bool:
        return self._game.over

    @property
    def events(self) -> list[Event]:
        """Everything that has happened."""
        return list(map(_with_cards, self._game.events))

    def legal_actions(self) -> list[Action]:
        """The player's choices, with any matches first."""
        return self._advisers.actions.legal(self._game.view)

    def act(self, action: Action) -> list[Event]:
        """Take an action, play on to the player's next choice, and return what happened."""
        if not isinstance(action, Action):
            raise game.IllegalActionError(
                f"{printable(repr(action))} is not an Action. Choose one of legal_actions()."
            )
        view = self._game.view
        if (packed := self._advisers.actions.packed(action, view)) is None:
            raise refusal(action, self.legal_actions())
        happened = self._game.act(game.Action.unpack(packed, view, self._game.rules))
        return list(map(_with_cards, happened))

    def transcript(self) -> str:
        """The play-by-play so far."""
        return transcript(self._game.events, NAMES)


def _with_cards(event: Event) -> Event:
    """The event with cards that print as their names."""
    match event:
        case Dealt():
            return replace(event, cards=_cards(event.cards), coming=_cards(event.coming))
        case Matched():
            cards, refills, coming = map(_cards, (event.cards, event.refills, event.coming))
            return replace(event, cards=cards, refills=refills, coming=coming)
        case CardAdded():
            return replace(event, card=Card(event.card), coming=_cards(event.coming))
    return event


def _cards(numbers: tuple[int, ...]) -> tuple[Card, ...]:
    return tuple(map(Card, numbers))
