"""What the player saw and did at each turn of a finished game.

Events leave out some of what was on show, such as the time that is about to run off. So
the game is dealt again from its seed, and held to the stored events at every step.
"""

from collections.abc import Iterator, Sequence

from gridiron.engine import events as told
from gridiron.engine.actions import Verb
from gridiron.engine.game import Action, Game
from gridiron.engine.matchup import Matchup
from gridiron.engine.rules import Rules
from gridiron.engine.state import Call, Phase, View
from gridiron.errors import InputError

UNFINISHED = "This game cannot be reviewed until it is over."
DIFFERENT = (
    "This game cannot be reviewed: this version of Gridiron would have played it differently. "
    "Its replay can still be watched."
)


def retrace(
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
            return Action(Verb.MATCH, event.cards)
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
            call = play.guess if view.phase == Phase.GUESS else play.call
            return None if call == Call.NONE else Action(Verb(call))
    return None


def _without_effect(game: Game) -> Action:
    if not game.allows(Action(Verb.RUN)):
        raise InputError(DIFFERENT)
    return Action(Verb.RUN)
