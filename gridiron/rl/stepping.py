"""One step of many games. Like the engine, this runs both interpreted and compiled."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Annotated

from gridiron.cards.chains import NO_CHAIN
from gridiron.engine import machine
from gridiron.engine.rules import Rules
from gridiron.engine.state import HOME, Phase, State, lead_of
from gridiron.rl.actions import (
    ACTION_COUNT,
    FIRST_PAIR,
    FIRST_VERB,
    PLAY_CHAIN,
    additions,
    chain_after,
    mark_legal,
)
from gridiron.rl.features import WORDS
from gridiron.rl.observation import observe

# In place of an action, these leave a game as it is, and start the next.
WAIT = -1
RESTART = -2
NOBODY = -1


@dataclass(slots=True)
class Turn:
    """What passes between a game and its agent."""

    action: int = WAIT
    # Which game a restart deals.
    seed: int = 0
    number: int = 0
    chain: int = NO_CHAIN
    # How many illegal actions there have been in a row, and how many are too many.
    refusals: int = 0
    patience: int = 0
    lead: int = 0
    reward: int = 0
    over: bool = False
    shown: Annotated[list[int], WORDS] = field(default_factory=lambda: [0] * WORDS)
    mask: Annotated[list[bool], ACTION_COUNT] = field(
        default_factory=lambda: [False] * ACTION_COUNT
    )


def step_games(states: Sequence[State], rules: Rules, turns: Sequence[Turn]) -> int:
    """Take each turn's action. If one is an illegal action too many, take none, and say which."""
    for game in range(len(turns)):
        turn = turns[game]
        if is_illegal(turn) and turn.refusals + 1 >= turn.patience:
            return game
    for game in range(len(turns)):
        turn, state = turns[game], states[game]
        if is_illegal(turn):
            turn.refusals += 1
        elif turn.action != WAIT:
            take_turn(state, rules, turn)
    return NOBODY


def is_illegal(turn: Turn) -> bool:
    return turn.action >= 0 and not turn.mask[turn.action]


def take_turn(state: State, rules: Rules, turn: Turn) -> None:
    view = state.visible
    if turn.action == RESTART:
        machine.start(state, turn.seed, turn.number)
        turn.number += 1
        turn.chain = NO_CHAIN
    elif view.phase != Phase.OVER:
        action = engine_action(state, rules, turn)
        if action:
            machine.apply(state, rules, action)
    while machine.is_automatic(view):
        machine.advance(state, rules)
    mark_legal(turn.mask, view, rules, turn.chain)
    observe(turn.shown, view, rules, turn.chain)
    turn.refusals = 0
    # A game can end before the player has a choice, but an episode must have a step.
    turn.over = view.phase == Phase.OVER and turn.action != RESTART
    turn.lead = lead_of(view, HOME)
    turn.reward = max(-1, min(turn.lead, 1)) if turn.over else 0


def engine_action(state: State, rules: Rules, turn: Turn) -> int:
    """What the engine is to do, or NO_CHAIN while the agent may still add to its chain."""
    if turn.action < FIRST_PAIR:
        return turn.action + FIRST_VERB
    chain = chain_after(state.visible, rules, turn.chain, turn.action)
    if turn.action != PLAY_CHAIN and additions(state.visible, rules, chain):
        turn.chain = chain
        return NO_CHAIN
    turn.chain = NO_CHAIN
    return chain
