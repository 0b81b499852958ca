"""One game, for ordinary Python: checked actions in, typed events out."""

from copy import copy, deepcopy
from dataclasses import dataclass

from gridiron.cards.chains import MAX_CHAIN, cards_of, chain_of, every_chain
from gridiron.cards.faces import FACE_COUNT
from gridiron.cards.names import card_name
from gridiron.cards.pack import CARD_COUNT
from gridiron.engine import machine
from gridiron.engine.actions import (
    VERB_COUNT,
    Verb,
    is_from_playbook,
    is_legal,
    playbook_action,
    playbook_number,
    verb_of,
)
from gridiron.engine.card_play import matching_of, playable
from gridiron.engine.chance import MAX_GAME, MAX_SEED
from gridiron.engine.events import Event
from gridiron.engine.matchup import Matchup
from gridiron.engine.recorder import record
from gridiron.engine.rules import Rules
from gridiron.engine.state import Phase, State, View, on_offense

NAMED_VERBS = {"run": Verb.RUN, "pass": Verb.PASS}


class IllegalActionError(ValueError):
    """The action is not allowed now. The game is as it was."""


@dataclass(frozen=True, slots=True)
class Action:
    """A choice of the player's. Only a match has `cards`: a pair or a chain, from either end.

    Only `Verb.CALL` has a `name`, of a call or a guess. Run and pass have verbs of their own.
    """

    verb: Verb
    cards: tuple[int, ...] = ()
    name: str = ""

    def __post_init__(self) -> None:
        cards = tuple(self.cards)
        object.__setattr__(self, "cards", min(cards, cards[::-1]))
        if self.verb == Verb.CALL and self.name in NAMED_VERBS:
            object.__setattr__(self, "verb", NAMED_VERBS[self.name])
            object.__setattr__(self, "name", "")

    def __str__(self) -> str:
        names = (card_name(card) if 0 <= card < FACE_COUNT else str(card) for card in self.cards)
        return " ".join([(self.name or self.verb.name).lower().replace("_", " "), *names])

    @classmethod
    def unpack(cls, packed: int, view: View, rules: Rules) -> "Action":
        """The action that the engine and the bots write as one integer."""
        if is_from_playbook(packed):
            return cls(Verb.CALL, name=playbook_names(view, rules)[playbook_number(packed)])
        verb = Verb(verb_of(packed))
        return cls(verb, cards_of(packed) if verb == Verb.MATCH else ())


class Game:
    """A game that is always either waiting for the player or over.

    `number` picks one of a seed's games: simulations play numbers 0, 1, 2 and so on.
    """

    def __init__(
        self, rules: Rules, seed: int, number: int = 0, matchup: Matchup | None = None
    ) -> None:
        if not 0 <= seed <= MAX_SEED or not 0 <= number <= MAX_GAME:
            raise ValueError(f"A seed runs from 0 to {MAX_SEED}, and a number to {MAX_GAME}.")
        self.rules = rules
        self.state = State()
        self.state.visible.matchup = deepcopy(matchup or Matchup())
        self.events: list[Event] = []
        machine.start(self.state, seed, number)
        self._run_on()

    @classmethod
    def resume(cls, rules: Rules, state: State, events: list[Event]) -> "Game":
        """Carry on from a stored `state`, with the `events` that led to it."""
        game = cls.__new__(cls)
        game.rules, game.state, game.events = rules, state, copy(events)
        game._run_on()
        return game

    @property
    def view(self) -> View:
        """What the player can see. It is live: read it, and do not change it."""
        return self.state.visible

    @property
    def over(self) -> bool:
        return self.view.phase == Phase.OVER

    def allows(self, action: Action) -> bool:
        packed = pack(action, self.view, self.rules)
        return packed is not None and is_legal(self.view, self.rules, packed)

    def legal_actions(self) -> list[Action]:
        """Matches first. Of the chains that use the same cards, and so do the same, it has one."""
        chains = legal_chains(self.view, self.rules)
        others = [
            Action.unpack(v, self.view, self.rules) for v in legal_verbs(self.view, self.rules)
        ]
        return [Action(Verb.MATCH, chain) for chain in chains] + others

    def act(self, action: Action) -> list[Event]:
        """Take an action, play on to the player's next choice, and return what happened."""
        packed = pack(action, self.view, self.rules)
        if packed is None or not is_legal(self.view, self.rules, packed):
            choices = ", ".join(map(str, self.legal_actions())) or "none, as the game is over"
            raise IllegalActionError(f"Cannot {action} now. The choices are: {choices}.")
        known = len(self.events)
        machine.apply(self.state, self.rules, packed)
        self._note(action.cards)
        self._run_on()
        return self.events[known:]

    def _run_on(self) -> None:
        while machine.is_automatic(self.view):
            machine.advance(self.state, self.rules)
            self._note()

    def _note(self, cards: tuple[int, ...] = ()) -> None:
        event = record(self.state, self.rules, cards, self.events)
        if event is not None:
            self.events.append(event)


def legal_chains(view: View, rules: Rules) -> list[tuple[int, ...]]:
    """One chain for each set of cards that may be played now, shortest first."""
    free = playable(view, rules) if view.phase == Phase.CARDS else 0
    cards = [card for card in view.hand.slots[: view.hand.size] if card >= 0 and free >> card & 1]
    return every_chain(matching_of(view, rules), cards, rules.cards.longest_chain)


def legal_verbs(view: View, rules: Rules) -> list[int]:
    """Each legal action but the matches, as an integer."""
    return [verb for verb in range(Verb.RUN, VERB_COUNT) if is_legal(view, rules, verb)]


def playbook_names(view: View, rules: Rules) -> list[str]:
    """The names of the playbook's calls or, when the player defends, of its guesses."""
    playbook = rules.playbook
    return [each.name for each in (playbook.calls if on_offense(view) else playbook.guesses)]


def pack(action: Action, view: View, rules: Rules) -> int | None:
    """The action as one integer, or None if it is malformed."""
    if action.verb == Verb.CALL or action.name:
        names = playbook_names(view, rules)
        known = action.verb == Verb.CALL and action.name in names and not action.cards
        return playbook_action(names.index(action.name)) if known else None
    if action.verb != Verb.MATCH:
        return None if action.cards else int(action.verb)
    real = all(0 <= card < CARD_COUNT for card in action.cards)
    return chain_of(action.cards) if real and 2 <= len(action.cards) <= MAX_CHAIN else None
