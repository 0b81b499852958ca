"""The tutorial's game: the steps of data/tutorial.yaml, and an engine whose luck is arranged."""

from collections.abc import Sequence
from copy import deepcopy
from dataclasses import dataclass, replace
from typing import Any

import yaml

from gridiron.cards.faces import CARD_COUNT
from gridiron.cards.hand import Deck, Hand, deal, fill, show, shuffle
from gridiron.cards.names import card_named
from gridiron.data import DATA
from gridiron.engine import bigplay
from gridiron.engine.actions import Verb
from gridiron.engine.chance import start_drive
from gridiron.engine.events import Event, Toss
from gridiron.engine.field import give_ball
from gridiron.engine.game import Action, Game
from gridiron.engine.state import Call, Phase, Signal
from gridiron.match.match import Match
from gridiron.rules import RuleSet, load_rules

SEED = 1


@dataclass(frozen=True, slots=True)
class Ball:
    ours: bool
    down: int
    distance: int
    yards_to_goal: int


@dataclass(frozen=True, slots=True)
class Step:
    title: str
    say: str
    light: tuple[str, ...]
    do: tuple[Action, ...]
    point: bool
    cpu: Call
    deck: tuple[int, ...]
    ball: Ball | None
    rules: dict[str, Any]


def _action(words: str) -> Action:
    verb = Verb.__members__.get(words.upper().replace(" ", "_"))
    if verb is not None:
        return Action(verb)
    return Action(Verb.MATCH, tuple(map(card_named, words.split())))


def _step(listed: dict[str, Any]) -> Step:
    return Step(
        title=listed["title"],
        say=listed["say"],
        light=tuple(listed.get("light", ())),
        do=tuple(map(_action, listed.get("do", ()))),
        point=listed.get("point", False),
        cpu=Call[listed.get("cpu", "none").upper()],
        deck=tuple(map(card_named, listed.get("deck", ()))),
        ball=Ball(**listed["ball"]) if "ball" in listed else None,
        rules=listed.get("rules", {}),
    )


def _stack(deck: Deck, left: int, cards: Sequence[int]) -> None:
    """Reorder a full deck so that these cards are drawn first."""
    places, probe = Deck(list(range(CARD_COUNT)), deck.key), Hand(left=left)
    for card in cards:
        fill(places, probe, 0)
        drawn, held = probe.slots[0], deck.cards.index(card)
        deck.cards[drawn], deck.cards[held] = card, deck.cards[drawn]


class ArrangedGame(Game):
    """Every rule holds. Only the ball's place, the CPU's choice and the luck are set for it."""

    _deck: tuple[int, ...] = ()

    def place(self, ball: Ball) -> None:
        view = self.view
        team = view.holder if ball.ours else 1 - view.holder
        if view.drive == 0:
            view.first_receiver = team
            self.events[:] = [Toss(self.events[0].after, team)]
            start_drive(self.state.chance, team)
        give_ball(view, self.rules, team, ball.yards_to_goal)
        view.down, view.distance, view.formation = ball.down, ball.distance, Call.NONE
        view.phase = Phase.CALL if ball.ours else Phase.GUESS

    def arrange_snap(self, cpu: Call, deck: tuple[int, ...]) -> None:
        self.state.call = self.state.guess = cpu
        self._deck = deck

    def act(self, action: Action) -> list[Event]:
        while action.verb == Verb.BIG_PLAY and self.allows(action) and not self._brings_a_card():
            self.state.chance.key += 1
        return super().act(action)

    def _brings_a_card(self) -> bool:
        trial = deepcopy(self.state)
        bigplay.press(trial, self.rules)
        return trial.visible.phase == Phase.CARDS

    def _note(self, cards: tuple[int, ...] = ()) -> None:
        if self.state.signal == Signal.DEAL:
            self._deal_again()
        super()._note(cards)

    def _deal_again(self) -> None:
        deck, hand, slots = self.state.deck, self.view.hand, self.view.hand.size
        shuffle(deck, hand, deck.key, self.rules.cards.wilds, self.rules.cards.penalty_cards)
        _stack(deck, hand.left, self._deck)
        deal(deck, hand, slots)
        show(deck, hand, self.rules.cards.preview)


class Lesson:
    """The steps, and how far the player has come. `base` is the rule set that it overrides."""

    def __init__(self, base: RuleSet | None = None) -> None:
        script = yaml.safe_load((DATA / "tutorial.yaml").read_text(encoding="utf-8"))
        rules = (base or load_rules()).changed(script["rules"])
        self.steps = [_step(listed) for listed in script["steps"]]
        self._game = ArrangedGame(rules.engine, SEED)
        self.match = Match(replace(rules, name="tutorial", difficulty="practice"), SEED, self._game)
        self.number = self._done = 0
        self._set_up()

    @property
    def step(self) -> Step:
        return self.steps[self.number]

    @property
    def last(self) -> bool:
        return self.number == len(self.steps) - 1

    @property
    def wanted(self) -> Action | None:
        """The action that the player must take next, or None on a step that is only read."""
        return self.step.do[self._done] if self.step.do else None

    def advance(self) -> None:
        """The wanted action was taken, or the step was read."""
        self._done += 1
        if self._done >= len(self.step.do) and not self.last:
            self.number, self._done = self.number + 1, 0
            self._set_up()

    def _set_up(self) -> None:
        step = self.step
        if step.rules:
            self.match.rules = self.match.rules.changed(step.rules)
            self._game.rules = self.match.rules.engine
        if step.ball is not None:
            self._game.place(step.ball)
        if step.deck:
            self._game.arrange_snap(step.cpu, step.deck)
