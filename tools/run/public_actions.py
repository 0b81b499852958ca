"""Cards and actions as a user's own code sees them: by face and by name, never by number."""

from functools import lru_cache

from gridiron.cards.chains import cards_of, chain_of, every_chain
from gridiron.cards.faces import FACE_COUNT, FIRST_WILD, NO_CARD, rank_of, suit_of
from gridiron.cards.matching import matchable
from gridiron.cards.names import SUIT_LETTERS, card_name
from gridiron.cards.pack import faces_of
from gridiron.engine import game
from gridiron.engine.actions import (
    VERB_COUNT,
    Verb,
    is_from_playbook,
    is_legal,
    is_legal_between_plays,
    is_legal_with_cards,
    playbook_action,
    playbook_number,
    verb_of,
)
from gridiron.engine.card_play import matching_of, playable
from gridiron.engine.rules import Rules
from gridiron.engine.state import Phase, View, on_offense
from gridiron.storage.yaml.document import printable

# Enough for every pair of a deck, and the commoner chains.
ACTIONS_KEPT = 4096
WITH_CARDS = (Verb.BIG_PLAY.value, Verb.END_PLAY.value)


class Card(int):
    """A card's face. It prints as its name, such as `10H`, `AS`, `wild` or `penalty`."""

    __slots__ = ()

    def __repr__(self) -> str:
        return card_name(self) if 0 <= self < FACE_COUNT else str(int(self))

    @property
    def rank(self) -> int | None:
        """From 1 for an ace to 13 for a king. A wild or penalty card has none."""
        return rank_of(self) if self < FIRST_WILD else None

    @property
    def suit(self) -> str | None:
        """`S`, `C`, `H` or `D`. A wild or penalty card has none."""
        return SUIT_LETTERS[suit_of(self)] if self < FIRST_WILD else None


class Action(game.Action):
    """A choice of the player's: a `verb`, with a match's `cards` or a call's or guess's `name`."""

    # Where the deck has two of a card, a match that the game offered remembers which it meant.
    __slots__ = ("_chain",)
    cards: tuple[Card, ...]

    def __post_init__(self) -> None:
        if not isinstance(self.verb, Verb):
            raise TypeError(f"An action needs a Verb, such as Verb.RUN, not {self.verb!r}.")
        if not isinstance(self.name, str):
            raise TypeError(f"An action's name is text, such as 'screen', not {self.name!r}.")
        object.__setattr__(self, "cards", tuple(map(Card, self.cards)))
        game.Action.__post_init__(self)

    def __str__(self) -> str:
        return self.name if self.name and not self.cards else game.Action.__str__(self)

    def __repr__(self) -> str:
        return f"<{self}>"


class Actions:
    """Turns one rule set's actions from the engine's integers into a user's, and back."""

    def __init__(self, rules: Rules) -> None:
        self._rules, self._pack = rules, rules.cards.pack
        # Each card of the pack, by its number.
        self.cards = list(map(Card, self._pack.faces))
        self._has_copies = any(
            face not in (card, NO_CARD) for card, face in enumerate(self._pack.faces)
        )
        options = max(rules.playbook.call_menu.count, rules.playbook.guess_menu.count)
        # Asking after every verb at every turn would take longer than the turn does.
        self._between = [
            *map(playbook_action, range(options)),
            *(verb for verb in range(Verb.HAIL_MARY, VERB_COUNT) if verb not in WITH_CARDS),
        ]
        self._action = lru_cache(ACTIONS_KEPT)(self._made)

    def of(self, packed: int, view: View) -> Action:
        return self._action(packed, on_offense(view))

    def legal(self, view: View) -> list[Action]:
        """Matches first. Of the chains that have the same faces, there is only one."""
        calling = on_offense(view)
        if view.phase != Phase.CARDS:
            verbs = [v for v in self._between if is_legal_between_plays(view, self._rules, v)]
            return [self._action(verb, calling) for verb in verbs]
        matching = matching_of(view, self._rules)
        # Most cards match none, and leaving them out makes the search several times as quick.
        fitting = matchable(matching, playable(view, self._rules))
        cards = [c for c in view.hand.slots[: view.hand.size] if c != NO_CARD and fitting >> c & 1]
        chains = every_chain(matching, cards, self._rules.cards.longest_chain) if cards else []
        if self._has_copies:
            by_faces: dict[tuple[int, ...], tuple[int, ...]] = {}
            for chain in chains:
                by_faces.setdefault(tuple(sorted(faces_of(self._pack, chain))), chain)
            chains = list(by_faces.values())
        verbs = [verb for verb in WITH_CARDS if is_legal_with_cards(view, self._rules, verb)]
        return [self._action(packed, calling) for packed in (*map(chain_of, chains), *verbs)]

    def packed(self, action: Action, view: View) -> int | None:
        """The engine's integer for an action, or None if it is not legal now."""
        chain: int = getattr(action, "_chain", 0)
        if chain and is_legal(view, self._rules, chain) and self.of(chain, view) == action:
            return chain
        plain: game.Action = action
        if action.cards:
            plain = game.Action(action.verb, self._on_table(action.cards, view), action.name)
        packed = game.pack(plain, view, self._rules)
        return packed if packed is not None and is_legal(view, self._rules, packed) else None

    def checked(self, action: Action, view: View) -> int:
        """The engine's integer for an action, which must be legal now."""
        if not isinstance(action, Action):
            raise game.IllegalActionError(
                f"{printable(repr(action))} is not an Action. Choose one of legal_actions()."
            )
        if (packed := self.packed(action, view)) is None:
            choices = ", ".join(map(str, self.legal(view))) or "none, as the game is over"
            raise game.IllegalActionError(f"Cannot {action} now. The choices are: {choices}.")
        return packed

    def _on_table(self, faces: tuple[Card, ...], view: View) -> tuple[int, ...]:
        """For each face, the leftmost card not yet taken that has it, or else NO_CARD."""
        held = [card for card in view.hand.slots[: view.hand.size] if card != NO_CARD]
        chosen: list[int] = []
        for face in faces:
            fitting = (c for c in held if self._pack.faces[c] == face and c not in chosen)
            chosen.append(next(fitting, NO_CARD))
        return tuple(chosen)

    def _made(self, packed: int, calling: bool) -> Action:
        if is_from_playbook(packed):
            book = self._rules.playbook
            options = book.calls if calling else book.guesses
            return Action(Verb.CALL, name=options[playbook_number(packed)].name)
        if (verb := Verb(verb_of(packed))) != Verb.MATCH:
            return Action(verb)
        action = Action(verb, faces_of(self._pack, cards_of(packed)))
        object.__setattr__(action, "_chain", packed)
        return action
