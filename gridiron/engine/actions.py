"""The player's actions, and when each is legal.

An action is one integer: a verb or, for a match, its chain of cards, which is always larger. The
verbs from RUN on are the calls of the playbook in order or, on defense, its guesses.
"""

from enum import IntEnum, auto

from gridiron.cards.chains import CARD_MASK, chain_cards
from gridiron.engine.big_play import may_press
from gridiron.engine.card_play import matching_of, playable
from gridiron.engine.clock import may_call_timeout, may_hurry, may_spike
from gridiron.engine.cpu import player_menu
from gridiron.engine.kicks import field_goal_odds
from gridiron.engine.rules import Rules
from gridiron.engine.state import Call, Phase, Stage, View


class Verb(IntEnum):
    MATCH = 0
    # These call a play, or on defense guess one. CALL stands for each further one in the playbook.
    RUN = Call.RUN
    PASS = Call.PASS
    CALL = auto()
    HAIL_MARY = Call.HAIL_MARY
    KNEEL = Call.KNEEL
    SPIKE = Call.SPIKE
    PUNT = Call.PUNT
    FIELD_GOAL = Call.FIELD_GOAL
    KICKOFF = Call.KICKOFF
    ONSIDE_KICK = Call.ONSIDE_KICK
    EXTRA_POINT = Call.EXTRA_POINT
    GO_FOR_TWO = auto()
    BIG_PLAY = auto()
    END_PLAY = auto()
    TIMEOUT = auto()
    HURRY = auto()
    READY = auto()
    ACCEPT = auto()
    DECLINE = auto()


VERB_COUNT = max(Verb) + 1


def is_from_playbook(action: int) -> bool:
    return Verb.RUN <= action < Verb.HAIL_MARY


def playbook_action(number: int) -> int:
    """The action that takes this call of the playbook, or this guess."""
    return number + Verb.RUN


def playbook_number(action: int) -> int:
    return action - Verb.RUN


def verb_of(action: int) -> int:
    return action if action <= CARD_MASK else 0 + Verb.MATCH


def is_legal(view: View, rules: Rules, action: int) -> bool:
    if view.phase == Phase.CARDS:
        return is_legal_with_cards(view, rules, action)
    return is_legal_between_plays(view, rules, verb_of(action))


def legal_cards(view: View, rules: Rules, chain: int) -> int:
    """The set of a chain's cards, or 0 if it may not be played."""
    matching, limit = matching_of(view, rules), rules.cards.longest_chain
    return chain_cards(matching, playable(view, rules), chain, limit)


def is_legal_with_cards(view: View, rules: Rules, action: int) -> bool:
    if verb_of(action) == Verb.MATCH:
        return legal_cards(view, rules, action) != 0
    return may_stop_or_press(view, action)


def may_stop_or_press(view: View, verb: int) -> bool:
    return verb == Verb.END_PLAY or (verb == Verb.BIG_PLAY and may_press(view))


def is_legal_between_plays(view: View, rules: Rules, verb: int) -> bool:
    if is_from_playbook(verb):
        choosing = view.phase == Phase.CALL or view.phase == Phase.GUESS
        return choosing and player_menu(view, rules).player >> playbook_number(verb) & 1 == 1
    if verb == Verb.TIMEOUT:
        return view.phase <= Phase.WATCH and may_call_timeout(view, view.holder)
    match view.phase:
        case Phase.CALL:
            return may_call(view, rules, verb)
        case Phase.WATCH:
            return verb == Verb.READY
        case Phase.KICKOFF:
            return verb == Verb.KICKOFF or verb == Verb.ONSIDE_KICK
        case Phase.TRY:
            return verb == Verb.EXTRA_POINT or verb == Verb.GO_FOR_TWO
        case Phase.FLAG:
            return verb == Verb.ACCEPT or verb == Verb.DECLINE
    return False


def may_call(view: View, rules: Rules, verb: int) -> bool:
    if view.stage == Stage.TWO_POINT:
        return False
    match verb:
        case Verb.FIELD_GOAL:
            return field_goal_odds(view, rules) > 0
        case Verb.HAIL_MARY:
            return view.yards_to_goal <= rules.hail_mary.range
        case Verb.SPIKE:
            return may_spike(view, rules)
        case Verb.HURRY:
            return may_hurry(view, rules)
    return verb == Verb.KNEEL or (verb == Verb.PUNT and not view.clockless)
