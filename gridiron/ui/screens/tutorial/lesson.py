"""The tutorial's game: the steps of data/tutorial.yaml, and an engine whose luck is arranged."""

from collections.abc import Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass, replace
from typing import Any

from gridiron.cards.hand import Deck, Hand, deal, fill, show, shuffle
from gridiron.cards.names import card_named
from gridiron.cards.pack import CARD_COUNT
from gridiron.data import read_yaml
from gridiron.engine import big_play
from gridiron.engine.actions import Verb, playbook_number
from gridiron.engine.chance import start_drive
from gridiron.engine.events import Event, Toss
from gridiron.engine.field import give_ball
from gridiron.engine.game import Action, Game
from gridiron.engine.huddle import choose_for
from gridiron.engine.playbook import PlayCall, gain_table, look_up
from gridiron.engine.rules import Rules
from gridiron.engine.state import Call, Phase, Signal
from gridiron.match.match import Match
from gridiron.rules import RuleSet
from gridiron.story.terms import counted, down_and_distance
from gridiron.ui.screens.wording import gain_text

SEED = 1
# Where the ball is put for a play that is not meant to lead to a touchdown.
OPEN_FIELD = 55


@dataclass(frozen=True, slots=True)
class Ball:
    ours: bool
    down: int
    distance: int
    yards_to_goal: int


@dataclass(frozen=True, slots=True)
class BallSpot:
    """The ball's place in matches, so that a step comes out the same under any tables."""

    ours: bool
    down: int
    matches: int
    then_pass: int = 0

    def under(self, rules: Rules) -> Ball:
        runs, passes = (gain_table(_call(rules, name), self.ours, True) for name in ("run", "pass"))
        run = look_up(runs, self.matches)
        to_score = run + look_up(passes, self.then_pass)
        distance = run if self.ours else run + 1
        return Ball(self.ours, self.down, distance, to_score if self.then_pass else OPEN_FIELD)


@dataclass(frozen=True, slots=True)
class Step:
    title: str
    say: str
    light: tuple[str, ...]
    do: tuple[Action, ...]
    point: bool
    cpu: Call
    deck: tuple[int, ...]
    ball: BallSpot | None
    rules: str


def _call(rules: Rules, name: str) -> PlayCall:
    return next(call for call in rules.playbook.calls if call.name == name)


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
        ball=BallSpot(**listed["ball"]) if "ball" in listed else None,
        rules=listed.get("rules", ""),
    )


def _stack(deck: Deck, left: int, cards: Sequence[int]) -> None:
    """Reorder a full deck so that these cards are drawn first."""
    places, probe = Deck(list(range(CARD_COUNT)), deck.key), Hand(left=left)
    for card in cards:
        fill(places, probe, 1)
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
        choose_for(self.state, self.rules, 1 - self.view.holder, playbook_number(cpu))
        self._deck = deck

    def act(self, action: Action) -> list[Event]:
        while action.verb == Verb.BIG_PLAY and self.allows(action) and not self._brings_a_card():
            self.state.chance.key += 1
        return super().act(action)

    def _brings_a_card(self) -> bool:
        trial = deepcopy(self.state)
        big_play.press(trial, self.rules)
        return trial.visible.phase == Phase.CARDS

    def _note(self, cards: tuple[int, ...] = ()) -> None:
        if self.state.signal == Signal.DEAL:
            self._deal_again()
        super()._note(cards)

    def _deal_again(self) -> None:
        deck, hand, slots = self.state.deck, self.view.hand, self.view.hand.size
        shuffle(deck, hand, self.rules.cards.pack, deck.key, self.rules.cards.wilds)
        _stack(deck, hand.left, self._deck)
        deal(deck, hand, slots)
        show(deck, hand, self.rules.cards.preview)


class Lesson:
    """The steps, and how far the player has come. It teaches the `classic` and `pro` of `games`."""

    def __init__(self, games: Mapping[str, RuleSet]) -> None:
        script = read_yaml("tutorial.yaml")
        self.games = games
        self._arranged = {
            part: replace(
                games[part].changed(script["calm"] | hands), name="tutorial", difficulty="practice"
            )
            for part, hands in script["hands"].items()
        }
        self.steps = [_step(listed) for listed in script["steps"]]
        rules = self._arranged[self.steps[0].rules]
        self._game = ArrangedGame(rules.engine, SEED)
        self.match = Match(rules, SEED, self._game)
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

    def words(self, you: str, they: str) -> str:
        """What the coach says on this step, with every figure from the game and its rules."""
        view, rules = self.match.view, self.match.rules.engine
        return self.step.say.format(
            you=you,
            they=they,
            difficulty=self.games["classic"].difficulty,
            series=counted(rules.first_down, "yard"),
            down=down_and_distance(view.down, view.distance, view.yards_to_goal),
            to_go=counted(view.distance, "yard"),
            gain=counted(view.play.gain, "yard"),
            start=counted(look_up(_call(rules, "run").right_guess, 0), "yard"),
            pass_2=gain_text(look_up(_call(rules, "pass").offense, 2)),
            pass_6=gain_text(look_up(_call(rules, "pass").offense, 6)),
            open_slots=rules.cards.open_slots,
            covered_slots=rules.cards.covered_slots,
            touchdown=counted(rules.points.touchdown, "point"),
            extra_point=rules.points.extra_point,
        )

    def advance(self) -> None:
        """The wanted action was taken, or the step was read."""
        self._done += 1
        if self._done >= len(self.step.do) and not self.last:
            self.number, self._done = self.number + 1, 0
            self._set_up()

    def _set_up(self) -> None:
        step = self.step
        if step.rules:
            self.match.rules = self._arranged[step.rules]
            self._game.rules = self.match.rules.engine
        if step.ball is not None:
            self._game.place(step.ball.under(self._game.rules))
        if step.deck:
            self._game.arrange_snap(step.cpu, step.deck)
