"""What a user's own code is shown of a game: cards, actions, and a copy of the player's view."""

from copy import deepcopy
from functools import cached_property
from random import Random
from typing import ClassVar

from gridiron.bots.bot import bot_named
from gridiron.bots.choose import choose
from gridiron.bots.strategy import Strategy
from gridiron.cards.chains import chain_of
from gridiron.cards.faces import FACE_COUNT, FIRST_WILD, NO_CARD, rank_of, suit_of
from gridiron.cards.names import SUIT_LETTERS, card_name
from gridiron.cards.pack import CARD_COUNT
from gridiron.engine import game, state
from gridiron.engine.actions import Verb
from gridiron.engine.chance import bot_luck
from gridiron.engine.copying import shallow
from gridiron.engine.matchup import Side
from gridiron.engine.rules import Rules
from gridiron.engine.state import AWAY, CERTAIN, HOME, Habit, Phase, Play, State, on_offense
from gridiron.story.terms import clock_text, down_and_distance, period_name, spot_text

NAMES = ("Player", "CPU")


class Card(int):
    """A card. It prints as its name, such as `10H`, `AS`, `wild` or `penalty`."""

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
    """A choice of the player's: a `verb` and, for a match, its chain of `cards` from either end."""

    __slots__ = ()
    cards: tuple[Card, ...]

    def __post_init__(self) -> None:
        if not isinstance(self.verb, Verb):
            raise TypeError(f"An action needs a Verb, such as Verb.RUN, not {self.verb!r}.")
        cards = tuple(map(Card, self.cards))
        object.__setattr__(self, "cards", cards)
        game.Action.__post_init__(self)

    def __repr__(self) -> str:
        return f"<{self}>"


def action_for(packed: int, view: state.View, rules: Rules) -> Action:
    plain = game.Action.unpack(packed, view, rules)
    return Action(plain.verb, plain.cards, plain.name)


def legal_actions(view: state.View, rules: Rules) -> dict[Action, int]:
    """Each legal action, matches first, and the integer that the engine knows it by."""
    legal = [*map(chain_of, game.legal_chains(view, rules)), *game.legal_verbs(view, rules)]
    return {action_for(packed, view, rules): packed for packed in legal}


def _held(view: state.View) -> list[int]:
    return [card for card in view.hand.slots[: view.hand.size] if card != NO_CARD]


class BuiltInBots:
    """The built-in bots, with a copy of the rules that no game is played by."""

    _latest: ClassVar["BuiltInBots | None"] = None

    def __init__(self, rules: Rules) -> None:
        self._rules = deepcopy(rules)
        self.field_length = rules.field_length
        self._strategies: dict[str, Strategy] = {}

    @classmethod
    def under(cls, rules: Rules) -> "BuiltInBots":
        """Working out a strategy takes longer than a game does, so the last ones are kept."""
        latest = cls._latest
        if latest is None or latest._rules != rules:
            latest = cls._latest = cls(rules)
        return latest

    def ask(self, name: str, view: state.View, luck: int) -> Action:
        if name not in self._strategies:
            self._strategies[name] = bot_named(name).strategy_for(self._rules)
        return action_for(
            int(choose(view, self._rules, self._strategies[name], luck)), view, self._rules
        )


class View:
    """What the player sees at one moment. It is a copy, and holds nothing that is hidden."""

    def __init__(self, source: State, bots: BuiltInBots) -> None:
        view = self._view = _copied(source.visible)
        self._bots = bots
        self._luck = bot_luck(source.chance)
        self.phase: Phase = view.phase
        self.on_offense: bool = on_offense(view)
        self.period: int = view.period
        self.clock: int = view.clock
        self.down: int = view.down
        self.distance: int = view.distance
        self.yards_to_goal: int = view.yards_to_goal
        self.score: tuple[int, int] = view.teams[HOME].score, view.teams[AWAY].score
        self.timeouts: tuple[int, int] = view.teams[HOME].timeouts, view.teams[AWAY].timeouts
        self.big_plays: int = view.teams[HOME].big_plays
        self.pass_odds: float = view.cpu_odds[1] / CERTAIN
        self.play: Play = view.play

    @property
    def cards(self) -> tuple[Card, ...]:
        """The cards on the table, from the left. There are none between plays."""
        return tuple(map(Card, _held(self._view))) if self.phase == Phase.CARDS else ()

    @property
    def coming(self) -> tuple[Card, ...]:
        """The next cards of the deck, in order, where the rules show them."""
        hand = self._view.hand
        return tuple(map(Card, hand.coming[: hand.shown])) if self.phase == Phase.CARDS else ()

    @property
    def seen(self) -> frozenset[Card]:
        """Every card shown so far in this play, including those on the table and those coming."""
        seen = self._view.hand.seen if self.phase == Phase.CARDS else 0
        return frozenset(Card(card) for card in range(CARD_COUNT) if seen >> card & 1)

    @cached_property
    def random(self) -> Random:
        """Random numbers for this choice, the same whenever the game is played again."""
        return Random(self._luck)

    def ask(self, bot: str = "skilled") -> Action:
        """What a built-in bot would do now."""
        if self.phase == Phase.OVER:
            raise game.IllegalActionError("The game is over, so there is nothing to choose.")
        return self._bots.ask(bot, self._view, self._luck)

    def __str__(self) -> str:
        score = f"{NAMES[HOME]} {self.score[HOME]}, {NAMES[AWAY]} {self.score[AWAY]}"
        if self.phase == Phase.OVER:
            return f"final, {score}"
        parts = [f"{period_name(self.period)} {clock_text(self.clock)}", score]
        if self.down:
            down = down_and_distance(self.down, self.distance, self.yards_to_goal)
            spot = spot_text(self._view.offense, self.yards_to_goal, NAMES, self._bots.field_length)
            parts.append(f"{down} at {spot}")
        return ", ".join([*parts, " ".join([self.phase.name.lower(), *map(str, self.cards)])])

    def __repr__(self) -> str:
        return f"<View: {self}>"


def _copied(source: state.View) -> state.View:
    """A deep copy. `deepcopy` would take far longer than most bots do."""
    view = shallow(source)
    view.play, view.boost, view.cpu_odds = shallow(view.play), shallow(view.boost), view.cpu_odds[:]
    hand = view.hand = shallow(view.hand)
    hand.slots, hand.age, hand.slot_of = hand.slots[:], hand.age[:], hand.slot_of[:]
    hand.coming = hand.coming[:]
    view.teams = [shallow(team) for team in view.teams]
    for team in view.teams:
        team.calls, team.guesses = Habit(team.calls.beaten[:]), Habit(team.guesses.beaten[:])
    view.edges = [shallow(edge) for edge in view.edges]
    matchup = view.matchup = shallow(view.matchup)
    matchup.sides = [Side(shallow(s.ratings), shallow(s.leanings)) for s in matchup.sides]
    return view
