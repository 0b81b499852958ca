"""Kicks and returns played with a short hand of cards, where the rules ask for it.

What a table's yards mean depends on the `KickHand`.
"""

from gridiron.engine import kicks
from gridiron.engine.card_play import FEWEST_SLOTS
from gridiron.engine.rules import Rules
from gridiron.engine.state import Call, KickHand, State, on_offense


def start_kick(state: State, rules: Rules) -> None:
    """Play a punt, a kickoff or a field goal, up to the deal if there is one."""
    view, play = state.visible, state.visible.play
    with_cards, own_kick = rules.kicks.cards.slots >= FEWEST_SLOTS, on_offense(view)
    if with_cards and own_kick and play.call != Call.KICKOFF:
        play.kick_hand = KickHand.PUNT if play.call == Call.PUNT else KickHand.FIELD_GOAL
    elif with_cards and play.call != Call.FIELD_GOAL:
        if kicks.kick_away(state, rules, 0):
            play.kick_hand = KickHand.COVERAGE if own_kick else KickHand.RETURN
    else:
        finish_kick(state, rules)


def finish_kick(state: State, rules: Rules) -> None:
    """Fill in the kick, with the yards that any cards have made."""
    play = state.visible.play
    yards, play.gain = play.gain, 0
    kick = kicks.kick_for(play.call, rules)
    if play.call == Call.FIELD_GOAL:
        kicks.try_field_goal(state, rules, yards)
    elif play.kick_hand >= KickHand.COVERAGE:
        kicks.end_return(state, rules, kick, yards)
    elif kicks.kick_away(state, rules, yards):
        kicks.end_return(state, rules, kick, kicks.draw_runback(state.chance, kick))
