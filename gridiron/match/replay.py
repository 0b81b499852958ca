"""A game to watch, and a place in it. Both come from the stored events, with no rule applied."""

from collections.abc import Callable, Sequence
from copy import copy
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Literal

from gridiron.cards.faces import FIRST_WILD, MAX_EXTRAS, NO_CARD
from gridiron.cards.hand import Hand
from gridiron.cards.pack import Pack, pack_of
from gridiron.engine.events import (
    BallPlaced,
    CardAdded,
    Dealt,
    Event,
    FlagThrown,
    GameEnded,
    Matched,
    PeriodEnded,
    PlayEnded,
    Toss,
)
from gridiron.engine.game import Action
from gridiron.engine.rules import Rules
from gridiron.engine.state import (
    HOME,
    NONE,
    Call,
    Edge,
    Phase,
    Play,
    Score,
    Stage,
    View,
    on_offense,
    uses_cards,
)
from gridiron.errors import InputError
from gridiron.match.fixture import Fixture
from gridiron.match.match import Marks, Match
from gridiron.match.save_file import FORMAT, read_history, read_names, read_rules
from gridiron.rules import RuleSet, load_rules
from gridiron.storage.json_files import NEWER, NewerFormatError, part
from gridiron.storage.json_values import DamageError
from gridiron.storage.paths import cause

Stride = Literal["action", "play", "drive"]
NOT_MARKED = (Score.NONE, Score.EXTRA_POINT, Score.TWO_POINT)


@dataclass(frozen=True, slots=True)
class Replay:
    """The `rules` are only for the screen, which draws the field and the cards by them."""

    rules: RuleSet
    seed: int
    marks: Marks
    events: Sequence[Event]
    fixture: Fixture

    @classmethod
    def of(cls, match: Match) -> "Replay":
        return cls(match.rules, match.seed, match.marks, tuple(match.events), match.fixture)


def load_replay(path: Path) -> Replay:
    """Read a replay or a saved game, and leave the file as it is. Raises InputError."""
    return read_replay(lambda: FORMAT.read(path), str(path))


def read_replay(read: Callable[[], dict[str, Any]], source: str) -> Replay:
    """The game that `read` gets from `FORMAT`. Anything else raises InputError, naming `source`."""
    try:
        stored = read()
        return Replay(_rules_to_show(part(stored, "rules")), *read_history(stored))
    except OSError as error:
        problem = f"cannot be read: {cause(error)}"
    except NewerFormatError:
        problem = f"{NEWER}. Upgrade to watch it"
    except DamageError as error:
        problem = f"is not a replay or a saved game, or is damaged: {error}"
    raise InputError(f"{source} {problem}.")


def _rules_to_show(stored: object) -> RuleSet:
    """Rules that this version cannot play are no reason not to watch."""
    name, difficulty = read_names(stored)
    try:
        return read_rules(stored)
    except DamageError:
        return replace(load_rules(), name=name, difficulty=difficulty)


def _fitted(rules: RuleSet, events: Sequence[Event]) -> RuleSet:
    """Rules that only stand in for a game's own are given its field, and every face of card."""
    engine, first = rules.engine, events[0].after
    shown = {face for event in events for face in _faces_in(event)}
    if not shown <= {NO_CARD, *engine.cards.pack.faces}:
        cards = replace(engine.cards, pack=pack_of(range(FIRST_WILD), MAX_EXTRAS))
        engine = replace(engine, cards=cards)
    engine = replace(engine, downs=first.downs, field_length=first.field_length)
    return rules if engine == rules.engine else replace(rules, engine=engine)


def _faces_in(event: Event) -> tuple[int, ...]:
    match event:
        case Dealt():
            return event.cards + event.coming
        case Matched():
            return event.refills + event.coming
        case CardAdded():
            return event.card, *event.coming
    return ()


class Playback:
    """It reads like a `Match` in which only the first `at` events have happened."""

    def __init__(self, replay: Replay) -> None:
        self.replay = replay
        self.rules = _fitted(replay.rules, replay.events)
        self.seed, self.marks, self.fixture = replay.seed, replay.marks, replay.fixture
        self.end = len(replay.events)
        self.stops = _stops(replay.events)
        numbered = list(enumerate(replay.events, 1))
        self.periods = [at for at, event in numbered if isinstance(event, PeriodEnded)]
        # Each score but a try, with the team that made it.
        self.scores = [
            (at, event.play.scorer)
            for at, event in numbered
            if isinstance(event, PlayEnded) and event.play.score not in NOT_MARKED
        ]
        self.events: list[Event] = []
        self.view = View()
        self.go_to(1)

    @property
    def at(self) -> int:
        return len(self.events)

    @property
    def over(self) -> bool:
        return self.view.phase == Phase.OVER

    def allows(self, action: Action) -> bool:
        return False

    def legal_actions(self) -> list[Action]:
        return []

    def after(self, stride: Stride) -> int:
        return next((stop for stop in self.stops[stride] if stop > self.at), self.end)

    def before(self, stride: Stride) -> int:
        return next((stop for stop in reversed(self.stops[stride]) if stop < self.at), 1)

    def go_to(self, at: int) -> None:
        at = max(1, min(at, self.end))
        if at < self.at:
            self.events, self.view = [], View()
        for event in self.replay.events[self.at : at]:
            self.events.append(event)
            _show(self.view, self.rules.engine, event)


def _stops(events: Sequence[Event]) -> dict[Stride, list[int]]:
    """Where each stride can land: after any event, any play, or a drive's last play."""
    plays = {at: event.play for at, event in enumerate(events, 1) if isinstance(event, PlayEnded)}
    drives = {play.drive: at for at, play in plays.items() if play.down}
    every = list(range(1, len(events) + 1))
    return {"action": every, "play": list(plays), "drive": sorted(drives.values())}


def _show(view: View, rules: Rules, event: Event) -> None:
    after = event.after
    view.period, view.clock, view.offense = after.period, after.clock, after.offense
    view.down, view.distance, view.yards_to_goal = after.down, after.distance, after.yards_to_goal
    for team, score, timeouts in zip(view.teams, after.score, after.timeouts, strict=True):
        team.score, team.timeouts = score, timeouts
    view.teams[HOME].big_plays, view.clockless = after.big_plays, after.clockless
    pack = rules.cards.pack
    match event:
        case Dealt(play=play, cards=cards):
            view.play, view.drive, view.hand = _in_playbook(play, rules), play.drive, Hand()
            view.edges = [Edge(), *(event.edges or (Edge(), Edge()))]
            view.stage = Stage.TWO_POINT if play.target else Stage.SCRIMMAGE
            view.stage = Stage.KICKOFF if play.call == Call.KICKOFF else view.stage
            _lay(view, pack, range(len(cards)), cards, event.coming)
        case Matched():
            view.play.matches, view.play.gain = event.matches, event.gain
            _lay(view, pack, event.slots, event.refills, event.coming)
        case CardAdded():
            view.play.big_plays += not event.free
            _lay(view, pack, [event.slot], [event.card], event.coming)
        case FlagThrown(play=play):
            view.play, view.phase = _in_playbook(play, rules), Phase.FLAG
        case PlayEnded(play=play):
            view.play, view.drive = _in_playbook(play, rules), play.drive
            scored = play.score == Score.TOUCHDOWN
            _huddle(view, Stage.TOUCHDOWN if scored else Stage.KICKOFF)
        case Toss() | PeriodEnded():
            _huddle(view, Stage.KICKOFF)
        case BallPlaced():
            _huddle(view, Stage.TWO_POINT)
        case GameEnded():
            view.phase = Phase.OVER


def _huddle(view: View, with_no_down: Stage) -> None:
    view.stage = Stage.SCRIMMAGE if view.down else with_no_down
    if view.stage in (Stage.SCRIMMAGE, Stage.TWO_POINT):
        view.phase = Phase.CALL if on_offense(view) else Phase.GUESS
    else:
        view.phase = Phase.TRY if view.stage == Stage.TOUCHDOWN else Phase.KICKOFF


def _in_playbook(play: Play, rules: Rules) -> Play:
    """A copy, in which a call or a guess that these rules lack is a plain run or pass."""
    play, playbook = copy(play), rules.playbook
    if play.call_number >= len(playbook.calls) or (
        play.call_number == NONE and uses_cards(play.call)
    ):
        play.call_number = int(play.call == Call.PASS)
    if play.guess_number >= len(playbook.guesses):
        play.guess_number = int(play.guess == Call.PASS)
    return play


def _lay(
    view: View, pack: Pack, slots: Sequence[int], faces: Sequence[int], coming: Sequence[int]
) -> None:
    hand, view.phase = view.hand, Phase.CARDS
    for slot in slots:
        hand.slots[slot], hand.size = NO_CARD, max(hand.size, slot + 1)
    for slot, face in zip(slots, faces, strict=True):
        if face != NO_CARD:
            hand.slots[slot] = card = _card_for(face, pack, hand.slots)
            hand.slot_of[card] = slot
    hand.shown = len(coming)
    for place, face in enumerate(coming):
        hand.coming[place] = _card_for(face, pack, hand.slots + hand.coming[:place])
    hand.held = sum(1 << card for card in set(hand.slots) - {NO_CARD})
    hand.seen |= hand.held


def _card_for(face: int, pack: Pack, taken: Sequence[int]) -> int:
    """A card of the pack with this face: if there are copies, one that is not on show."""
    copies = [card for card, its in enumerate(pack.faces) if its == face]
    return next((card for card in copies if card not in taken), copies[0])
