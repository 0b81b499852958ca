"""What a user's own code is shown of a game: a copy of the player's view."""

from collections.abc import Iterable
from copy import deepcopy
from functools import cached_property
from random import Random
from typing import ClassVar

from gridiron.bots.bot import bot_named
from gridiron.bots.choose import choose
from gridiron.bots.strategy import Strategy
from gridiron.cards.chains import set_of
from gridiron.cards.faces import FIRST_WILD, NO_CARD
from gridiron.engine import game, state
from gridiron.engine.actions import Verb
from gridiron.engine.chance import bot_luck
from gridiron.engine.copying import shallow
from gridiron.engine.gains import gain_for, score_after, score_now
from gridiron.engine.matchup import Side
from gridiron.engine.playbook import Guess, PlayCall
from gridiron.engine.recorder import named
from gridiron.engine.rules import Rules
from gridiron.engine.state import (
    AWAY,
    CERTAIN,
    HOME,
    Call,
    Habit,
    Phase,
    Play,
    State,
    on_offense,
    uses_cards,
)
from gridiron.story.terms import clock_text, down_and_distance, members, period_name, spot_text
from gridiron.tools.run.public_actions import Action, Actions, Card, refusal

NAMES = ("Player", "CPU")


class BuiltInBots:
    """The built-in bots, with a copy of the rules that no game is played by."""

    _latest: ClassVar["BuiltInBots | None"] = None

    def __init__(self, rules: Rules) -> None:
        self.rules = deepcopy(rules)
        self.actions = Actions(self.rules)
        self._strategies: dict[str, Strategy] = {}

    @classmethod
    def under(cls, rules: Rules) -> "BuiltInBots":
        """Working out a strategy takes longer than a game does, so the last ones are kept."""
        latest = cls._latest
        if latest is None or latest.rules != rules:
            latest = cls._latest = cls(rules)
        return latest

    def ask(self, name: str, view: state.View, luck: int) -> Action:
        if name not in self._strategies:
            self._strategies[name] = bot_named(name).strategy_for(self.rules)
        return self.actions.of(int(choose(view, self.rules, self._strategies[name], luck)), view)


class View:
    """What the player sees at one moment. It is a copy, and holds nothing that is hidden."""

    def __init__(self, source: State, bots: BuiltInBots) -> None:
        view = self._view = _copied(source.visible, bots.rules)
        self._bots = bots
        self._luck = bot_luck(source.chance)
        self.phase: Phase = view.phase
        self.on_offense: bool = on_offense(view)
        self.period: int = view.period
        self.clock: int = view.clock
        self.clockless: bool = view.clockless
        self.down: int = view.down
        self.distance: int = view.distance
        self.yards_to_goal: int = view.yards_to_goal
        self.downs: int = bots.rules.downs
        self.first_down: int = bots.rules.first_down
        self.field_length: int = bots.rules.field_length
        self.score: tuple[int, int] = view.teams[HOME].score, view.teams[AWAY].score
        self.timeouts: tuple[int, int] = view.teams[HOME].timeouts, view.teams[AWAY].timeouts
        self.big_plays: int = view.teams[HOME].big_plays
        self.play: Play = view.play

    @property
    def cpu_odds(self) -> dict[str, float]:
        """The odds of each of the CPU's calls on this snap or, when it defends, its guesses."""
        return {option.name: odds / CERTAIN for option, odds in self._cpu_options()}

    @property
    def pass_odds(self) -> float:
        """The odds that the CPU calls, or guesses, any kind of pass."""
        options = self._cpu_options()
        return sum(odds for option, odds in options if option.kind == Call.PASS) / CERTAIN

    def _cpu_options(self) -> list[tuple[PlayCall | Guess, int]]:
        view, book = self._view, self._bots.rules.playbook
        under_way = view.phase in (Phase.CARDS, Phase.FLAG) and uses_cards(view.play.call)
        if not under_way and view.phase not in (Phase.CALL, Phase.GUESS):
            return []
        if on_offense(view):
            return [(book.guesses[at], view.cpu_odds[at]) for at in members(book.guess_menu.cpu)]
        return [(book.calls[at], view.cpu_odds[at]) for at in members(book.call_menu.cpu)]

    @property
    def cards(self) -> tuple[Card, ...]:
        """The cards on the table, from the left. There are none between plays."""
        return self._faces(self._view.hand.slots[: self._view.hand.size])

    @property
    def coming(self) -> tuple[Card, ...]:
        """The next cards of the deck, in order, where the rules show them."""
        return self._faces(self._view.hand.coming[: self._view.hand.shown])

    @property
    def seen(self) -> frozenset[Card]:
        """Every card shown so far in this play, including those on the table and those coming."""
        return frozenset(self._faces(members(self._view.hand.seen)))

    @property
    def unseen(self) -> tuple[Card, ...]:
        """The cards that are still face down, sorted. A card is there once for each copy."""
        hand, pack = self._view.hand, self._bots.rules.cards.pack
        dealt = pack.plain | pack.penalties | ((1 << hand.wilds) - 1) << FIRST_WILD
        return tuple(sorted(self._faces(members(dealt & ~hand.seen))))

    def _faces(self, cards: Iterable[int]) -> tuple[Card, ...]:
        if self._view.phase != Phase.CARDS:
            return ()
        faces = self._bots.actions.cards
        return tuple([faces[card] for card in cards if card != NO_CARD])

    def gain_after(self, match: Action) -> int:
        """The play's gain once this match or chain is played, with the perks that it sets off."""
        view, rules, actions = self._view, self._bots.rules, self._bots.actions
        if not isinstance(match, Action) or match.verb != Verb.MATCH:
            raise game.IllegalActionError(f"{match!r} is not a match, so it has no gain.")
        if (chain := actions.packed(match, view)) is None:
            raise refusal(match, actions.legal(view))
        return gain_for(view, rules, score_after(view, rules, score_now(view), set_of(chain)))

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
        clock = "" if self.clockless else f" {clock_text(self.clock)}"
        parts = [period_name(self.period) + clock, score]
        if self.down:
            down = down_and_distance(self.down, self.distance, self.yards_to_goal)
            spot = spot_text(self._view.offense, self.yards_to_goal, NAMES, self.field_length)
            parts.append(f"{down} at {spot}")
        return ", ".join([*parts, " ".join([self.phase.name.lower(), *map(str, self.cards)])])

    def __repr__(self) -> str:
        return f"<View: {self}>"


def _copied(source: state.View, rules: Rules) -> state.View:
    """A deep copy. `deepcopy` would take far longer than most bots do."""
    view = shallow(source)
    view.play = named(view.play, rules)
    view.boost, view.cpu_odds = shallow(view.boost), view.cpu_odds[:]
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
