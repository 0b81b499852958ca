"""Ends a play that has nothing left to decide, once the player has had a look at the cards."""

from gridiron.engine.actions import Verb
from gridiron.engine.card_play import is_out_of_moves
from gridiron.engine.game import Action
from gridiron.engine.state import Phase
from gridiron.ui.kit.canvas import Canvas
from gridiron.ui.kit.motion import Cue
from gridiron.ui.screens.game.session import Session

LOOK_SECONDS = 1.3


def ends_by_itself(session: Session) -> bool:
    view = session.view
    in_play = view.phase == Phase.CARDS
    return session.settings.auto_end and in_play and is_out_of_moves(view, session.rules)


class AutoEnd:
    def __init__(self, session: Session) -> None:
        self.session = session
        self._look = Cue()
        # How many events the game had when the look began.
        self._since: int | None = None

    def follow(self, canvas: Canvas, watched: bool) -> None:
        """Nothing ends while another screen lies over the game."""
        session = self.session
        if not (watched and ends_by_itself(session)):
            self._since = None
            return
        if self._since != len(session.match.events):
            self._since = len(session.match.events)
            self._look.start(LOOK_SECONDS)
        if self._look.share(canvas) == 1:
            session.act(Action(Verb.END_PLAY))
            # The play may have brought up another screen, which needs a frame of its own.
            canvas.moving = canvas.moving or self._since != len(session.match.events)
