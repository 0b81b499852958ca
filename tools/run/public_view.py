"""What a user's own code is shown of a game: a copy of the player's view, and a game to step."""

from collections.abc import Iterable
from functools import cached_property
from hashlib import blake2b
from numbers import Integral
from random import Random

from gridiron.cards.chains import set_of
from gridiron.cards.faces import FIRST_WILD, NO_CARD
from gridiron.engine import game
from gridiron.engine.actions import Verb
from gridiron.engine.chance import MAX_GAME, MAX_SEED, bot_luck
from gridiron.engine.events import Event
from gridiron.engine.gains import gain_for, score_after, score_now
from gridiron.engine.playbook import Guess, PlayCall
from gridiron.engine.redeal import redeal
from gridiron.engine.state import (
    AWAY,
    CERTAIN,
    HOME,
    Call,
    Phase,
    Play,
    State,
    on_offense,
    uses_cards,
)
from gridiron.errors import InputError
from gridiron.story.report import transcript
from gridiron.story.terms import clock_text, down_and_distance, members, period_name, spot_text
from gridiron.tools.run.public_actions import Action, Card
from gridiron.tools.run.public_bots import ActionValue, BuiltInBots
from gridiron.tools.run.public_events import with_cards

NAMES = ("Player", "CPU")


class View:
    """What the player sees at one moment. It is a copy, and holds nothing that is hidden."""

    def __init__(self, source: State, bots: BuiltInBots) -> None:
        view = self._view = bots.copy_of(source.visible)
        self._bots = bots
        self._luck = bot_luck(source.chance)
        self.phase: Phase = view.phase
        self.on_offense: bool = on_offense(view)
        self.period: int = view.period
        self.clock: int = view.clock
        self.clockless: bool = view.clockless
        self.chains_left: int | None = None if view.chains_left < 0 else view.chains_left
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
        chain = actions.checked(match, view)
        return gain_for(view, rules, score_after(view, rules, score_now(view), set_of(chain)))

    @cached_property
    def random(self) -> Random:
        """Random numbers for this choice, the same whenever the game is played again."""
        return Random(self._luck)

    def ask(self, bot: str = "skilled") -> Action:
        """What a built-in bot would do now."""
        self._check_under_way()
        return self._bots.ask(bot, self._view, self._luck)

    def imagine(self, number: int = 0) -> "SteppedGame":
        """A game that goes on from here, with all that is hidden drawn afresh for each `number`."""
        rules = self._bots.rules
        imagined = State(self._bots.copy_of(self._view))
        redeal(imagined, rules, self._imagined_seed(), _within("number", number, 0, MAX_GAME))
        return SteppedGame(game.Game.resume(rules, imagined, []), self._bots)

    def rollouts(
        self, actions: Iterable[Action] | None = None, games: int = 100, bot: str = "skilled"
    ) -> dict[Action, ActionValue]:
        """For each action, how the first imagined `games` end when a built-in bot finishes them."""
        self._check_under_way()
        view, known, games = self._view, self._bots.actions, _within("games", games, 1, MAX_GAME)
        packed: dict[Action, int] = {}
        for action in known.legal(view) if actions is None else actions:
            packed[action] = known.checked(action, view)
        if not packed:
            return {}
        values = self._bots.values(bot, view, [*packed.values()], self._imagined_seed(), games)
        return dict(zip(packed, values, strict=True))

    def _imagined_seed(self) -> int:
        """It comes from what is on show, and so tells nothing of the real game's seed."""
        shown = f"{self} {sorted(self.seen)}".encode()
        return int.from_bytes(blake2b(shown, digest_size=8).digest()) & MAX_SEED

    def _check_under_way(self) -> None:
        if self.phase == Phase.OVER:
            raise game.IllegalActionError("The game is over, so there is nothing to choose.")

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


class SteppedGame:
    """A real or an imagined game, which is either waiting for the player or over."""

    def __init__(self, played: game.Game, bots: BuiltInBots) -> None:
        self._game, self._bots = played, bots

    def __repr__(self) -> str:
        return f"<Game: {self.view}>"

    @property
    def view(self) -> View:
        """What the player sees now."""
        return View(self._game.state, self._bots)

    @property
    def over(self) -> bool:
        return self._game.over

    @property
    def events(self) -> list[Event]:
        """Everything that has happened."""
        return list(map(with_cards, self._game.events))

    def legal_actions(self) -> list[Action]:
        """The player's choices, with any matches first."""
        return self._bots.actions.legal(self._game.view)

    def act(self, action: Action) -> list[Event]:
        """Take an action, play on to the player's next choice, and return what happened."""
        view = self._game.view
        packed = self._bots.actions.checked(action, view)
        happened = self._game.act(game.Action.unpack(packed, view, self._game.rules))
        return list(map(with_cards, happened))

    def transcript(self) -> str:
        """The play-by-play so far."""
        return transcript(self._game.events, NAMES)


def _within(name: str, number: int, least: int, most: int) -> int:
    if not isinstance(number, Integral) or not least <= number <= most:
        raise InputError(f"{name} must be a whole number from {least} to {most:,}, not {number!r}.")
    return int(number)
