"""The counts of a player's turns. Like the engine, this runs both interpreted and compiled."""

from dataclasses import dataclass

from gridiron.cards.matching import matchable
from gridiron.engine import machine
from gridiron.engine.actions import Verb, verb_of
from gridiron.engine.card_play import matching_of, playable
from gridiron.engine.rules import Rules
from gridiron.engine.state import KickHand, State


@dataclass(slots=True)
class TurnTally:
    # The turns that play no card.
    others: int = 0
    # The turns that play a match or a chain, and their cards.
    chains: int = 0
    cards: int = 0
    forced: int = 0
    # Those chains that were played in runs and passes from scrimmage.
    for_yards: int = 0
    idle: int = 0


def take_turn_with_cards(state: State, rules: Rules, action: int, turns: TurnTally) -> None:
    """Apply an action, and count it."""
    view, play = state.visible, state.visible.play
    held, gain, matching = view.hand.held, play.gain, verb_of(action) == Verb.MATCH
    # A third card with a partner would make a second match to choose.
    forced = (
        matching and matchable(matching_of(view, rules), playable(view, rules)).bit_count() == 2
    )
    machine.apply_with_cards(state, rules, action)
    if not matching:
        turns.others += 1
        return
    for_yards = play.target == 0 and play.kick_hand == KickHand.NONE
    turns.chains += 1
    turns.cards += (held & ~view.hand.held).bit_count()
    turns.forced += forced
    turns.for_yards += for_yards
    turns.idle += for_yards and play.gain == gain


def take_turn_between_plays(state: State, rules: Rules, verb: int, turns: TurnTally) -> None:
    machine.apply_between_plays(state, rules, verb)
    turns.others += 1
