"""Ways to choose an environment's actions."""

import numpy as np

from gridiron import Verb
from gridiron.cards.chains import cards_of
from gridiron.rl.actions import ACTION_NAMES


def any_legal(masks, random):
    return (random.random(masks.shape) * masks).argmax(axis=-1)


def numbers_for(action, view, rules):
    """The numbered actions that make one of the API's. A chain may be played before the last."""
    if action.verb == Verb.CALL:
        book = rules.engine.playbook
        return [
            [it.name for it in (book.calls if view.on_offense else book.guesses)].index(action.name)
        ]
    if action.verb != Verb.MATCH:
        return [ACTION_NAMES.index(str(action))]
    table = view._view.hand
    slots = [table.slot_of[card] for card in cards_of(action._chain)]
    names = ["match {} {}".format(*sorted(slots[:2])), *(f"add {slot}" for slot in slots[2:])]
    return list(map(ACTION_NAMES.index, names))


def legal_names(info):
    return {ACTION_NAMES[number] for number in np.flatnonzero(info["action_mask"])}
