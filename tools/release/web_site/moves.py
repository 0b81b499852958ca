"""How a `Visitor` plays. This runs in the page, and on the desktop for a game to compare with."""

from gridiron.engine.actions import Verb, is_from_playbook
from gridiron.engine.game import Action
from gridiron.match.match import Match


def next_move(match: Match) -> Action:
    """The `casual` bot's. The window has a switch for the hurry-up, which is left off."""
    action = match.bot_action("casual")
    if action.verb != Verb.HURRY:
        return action
    return next(it for it in match.legal_actions() if is_from_playbook(it.verb))
