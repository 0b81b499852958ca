"""What the player saw and did at each turn of a finished game.

Events leave out some of what was on show, such as the time that is about to run off. So
the game is dealt again from its seed, and held to the stored events at every step.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from gridiron.advice.choices import sensible_verbs
from gridiron.advice.odds import Odds, spot_of
from gridiron.bots.choose import choose
from gridiron.cards.chains import set_of
from gridiron.engine import events as told
from gridiron.engine.actions import Verb, is_from_playbook, verb_of
from gridiron.engine.game import Action, Game, legal_verbs, pack
from gridiron.engine.matchup import Matchup
from gridiron.engine.rules import Rules
from gridiron.engine.state import Call, Phase, View, on_offense
from gridiron.errors import InputError
from gridiron.tools.compile.records import Records
from gridiron.tools.run.rollout_batches import record_of

UNFINISHED = "This game cannot be reviewed until it is over."
DIFFERENT = (
    "This game cannot be reviewed: this version of Gridiron would have played it differently. "
    "Its replay can still be watched."
)


@dataclass(frozen=True)
class Turn:
    at: int
    phase: Phase
    view: Records
    horizon: int
    # The action taken, `skilled`'s, and every sensible verb. There are none while a match is on.
    taken: int
    usual: int
    verbs: list[int]
    # Whether one of those two uses up a timeout or a press, which points alone do not value.
    spends: bool


@dataclass(frozen=True)
class Stop:
    """The first turn after a play, or the game's first, or its end."""

    at: int
    view: Records
    spot: Records
    horizon: int
    # Whether rollouts from the turns before it stop here, and so a new stretch begins.
    opens: bool


def turns_of(odds: Odds, seed: int, events: Sequence[told.Event]) -> tuple[list[Turn], list[Stop]]:
    turns: list[Turn] = []
    stops: list[Stop] = []
    horizon = before = 0
    for at, view, action in replay_turns(odds.rules, odds.matchup, seed, events):
        record, over = record_of(view), view.phase == Phase.OVER
        if (
            over
            or not stops
            or any(isinstance(event, told.PlayEnded) for event in events[before:at])
        ):
            spot, opens = spot_of(view, odds.rules), over or view.period >= horizon
            horizon = int(odds.horizons(spot)[0]) if opens else horizon
            stops.append(Stop(at, record, spot, horizon, opens))
        before = at
        if action is not None:
            taken, usual = (
                pack(action, view, odds.rules) or 0,
                int(choose(view, odds.rules, odds.strategy, 0)),
            )
            matching = verb_of(usual) == Verb.MATCH
            verbs = [] if matching else sensible_verbs(view, odds.rules, usual, horizon)
            scarce = Verb.BIG_PLAY if view.phase == Phase.CARDS else Verb.TIMEOUT
            spends = scarce in (taken, usual) and (scarce == Verb.TIMEOUT or not on_offense(view))
            taken = usual if are_alike(taken, usual) else taken
            turns.append(Turn(at, view.phase, record, horizon, taken, usual, verbs, spends))
    return turns, stops


def are_alike(action: int, other: int) -> bool:
    """Chains of the same cards do the same, in whatever order."""
    if verb_of(action) == verb_of(other) == Verb.MATCH:
        return set_of(action) == set_of(other)
    return action == other


def replay_turns(
    rules: Rules, matchup: Matchup, seed: int, events: Sequence[told.Event]
) -> Iterator[tuple[int, View, Action | None]]:
    """At each turn: how many events had happened, the live view, and the action taken.

    The action is None where the log does not tell, because a flag or the clock came before the
    snap and so it made no difference. The last turn is the finished game's, and has none.
    """
    if not events or not isinstance(events[-1], told.GameEnded):
        raise InputError(UNFINISHED)
    game, checked = Game(rules, seed, matchup=matchup), 0
    while True:
        at = len(game.events)
        if game.events[checked:] != list(events[checked:at]) or game.over != (at == len(events)):
            raise InputError(DIFFERENT)
        action = None if game.over else _action_at(game.view, events, at)
        if action and not game.allows(action):
            raise InputError(DIFFERENT)
        yield at, game.view, action
        if game.over:
            return
        game.act(action or _without_effect(game))
        checked = at


def _action_at(view: View, events: Sequence[told.Event], at: int) -> Action | None:
    event = events[at + isinstance(events[at], told.TwoMinuteWarning)]
    match event:
        case told.Matched():
            return Action(Verb.MATCH, tuple(view.hand.slots[slot] for slot in event.slots))
        case told.CardAdded():
            return Action(Verb.BIG_PLAY)
        case told.TimeoutCalled():
            return Action(Verb.TIMEOUT)
        case told.Hurried():
            return Action(Verb.HURRY)
        case _ if view.phase == Phase.WATCH:
            return Action(Verb.READY)
        case told.Dealt(play=play) | told.FlagThrown(play=play) | told.PlayEnded(play=play):
            match view.phase:
                case Phase.CARDS:
                    pressed = play.big_plays > view.play.big_plays
                    return Action(Verb.BIG_PLAY if pressed else Verb.END_PLAY)
                case Phase.FLAG:
                    return Action(Verb.ACCEPT if play.wiped_out else Verb.DECLINE)
                case Phase.TRY if play.target:
                    return Action(Verb.GO_FOR_TWO)
            name = play.guess_name if view.phase == Phase.GUESS else play.call_name
            if name:
                return Action(Verb.CALL, name=name)
            if view.phase != Phase.GUESS and play.call >= Call.HAIL_MARY:
                return Action(Verb(play.call))
    return None


def _without_effect(game: Game) -> Action:
    choices = list(filter(is_from_playbook, legal_verbs(game.view, game.rules)))
    if not choices:
        raise InputError(DIFFERENT)
    return Action.unpack(choices[0], game.view, game.rules)
