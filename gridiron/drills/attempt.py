"""One try at a drill: the engine's game, dealt as the drill says and stopped where it ends."""

import pickle
from collections.abc import Sequence
from copy import copy
from typing import Self

from gridiron.cards.hand import Deck, Hand, deal, fill, shuffle
from gridiron.cards.pack import CARD_COUNT
from gridiron.drills.drill import Drill
from gridiron.drills.goals import is_counted, stars_for, tally_of
from gridiron.drills.steps import step_action, step_text
from gridiron.engine import card_play, machine
from gridiron.engine.events import Dealt, Event, GameEnded, PeriodEnded, PlayEnded
from gridiron.engine.game import Action, Game
from gridiron.engine.state import QUARTERS, Score, Signal
from gridiron.storage.yaml.document import printable

# The ends of these periods end a drive too.
HALVES = (QUARTERS // 2, QUARTERS)


class Attempt(Game):
    """Every rule holds. Once it is `finished`, the engine takes no further step."""

    def __init__(self, drill: Drill) -> None:
        self.drill = drill
        self.finished = False
        self._deals = drill.deals
        self.steps: list[str] = []
        super().__init__(drill.rules.engine, drill.written.seed)

    @property
    def stars(self) -> int:
        """Those earned or, before the end, those that the game as it stands would earn."""
        begun = self.finished or any(isinstance(event, Dealt) for event in self.events)
        return stars_for(self.drill.written.goals, tally_of(self.events)) if begun else 0

    @property
    def next_step(self) -> Action | None:
        """The next action of the drill's solution, if it has one and the player has kept to it."""
        steps, solution = self.steps, self.drill.written.solution
        if self.finished or len(steps) >= len(solution):
            return None
        guide = Attempt(self.drill)
        guide.follow(solution[: len(steps)])
        same = guide.state.visible == self.view
        return step_action(solution[len(steps)], self) if same else None

    def act(self, action: Action) -> list[Event]:
        events = super().act(action)
        self.steps.append(step_text(action, self))
        return events

    def follow(self, solution: Sequence[str]) -> None:
        """Take these steps. One that cannot be taken raises InputError, with its line."""
        for number, step in enumerate(solution):
            action = None if self.finished else step_action(step, self)
            if action is None:
                why = "the drill is over" if self.finished else "it cannot be played"
                complaint = f'is "{printable(step)}", but {why} at that point.'
                raise self.drill.document.error(self.drill.at("solution", number), complaint)
            self.act(action)

    def copied(self) -> Self:
        twin = copy(self)
        # This is several times quicker than deepcopy.
        twin.state = pickle.loads(pickle.dumps(self.state))
        twin.events, twin.steps = copy(self.events), copy(self.steps)
        return twin

    def _run_on(self) -> None:
        while machine.is_automatic(self.view) and not self.finished:
            machine.advance(self.state, self.rules)
            self._note()

    def _note(self, cards: tuple[int, ...] = ()) -> None:
        if self.state.signal == Signal.DEAL:
            number = sum(isinstance(event, Dealt) for event in self.events)
            if number < len(self._deals):
                self._deal_again(self._deals[number])
        super()._note(cards)
        self.finished = self._ends(self.events[-1])

    def _ends(self, event: Event) -> bool:
        until = self.drill.written.until
        if isinstance(event, PeriodEnded):
            return until != "game" and event.period in HALVES
        if not isinstance(event, PlayEnded):
            return isinstance(event, GameEnded)
        play = event.play
        plays = sum(isinstance(it, PlayEnded) and is_counted(it.play) for it in self.events)
        drive_over = play.score != Score.NONE or event.after.offense != play.offense
        over = {"series": drive_over or play.first_down, "drive": drive_over, "game": False}
        return over[until] or plays >= self.drill.written.plays

    def _deal_again(self, first: Sequence[int]) -> None:
        deck, hand, slots = self.state.deck, self.view.hand, self.view.hand.size
        shuffle(deck, hand, self.rules.cards.pack, deck.key, hand.wilds)
        # A perk may have taken a wild out of this deal.
        _stack(deck, hand.left, [card for card in first if card in deck.cards[: hand.left]])
        deal(deck, hand, slots)
        card_play.show_preview(self.state, self.rules)
        card_play.move_ball(self.view, self.rules)


def _stack(deck: Deck, left: int, cards: Sequence[int]) -> None:
    """Reorder a full deck so that these cards are drawn first."""
    places, probe = Deck(list(range(CARD_COUNT)), deck.key), Hand(left=left)
    for card in cards:
        fill(places, probe, 1)
        drawn, held = probe.slots[0], deck.cards.index(card)
        deck.cards[drawn], deck.cards[held] = card, deck.cards[drawn]
