"""Which actions are worth weighing, and whether one is clearly better than another."""

import numpy as np

from gridiron.advice.features import Numbers
from gridiron.advice.shape import NEXT_SNAP
from gridiron.bots.expert import list_choices
from gridiron.bots.strategy import Choices
from gridiron.engine.actions import Verb, is_legal, playbook_action
from gridiron.engine.card_play import matching_of, playable
from gridiron.engine.rules import Rules
from gridiron.engine.state import MAX_PLAYBOOK, Phase, View

# Standard errors in a margin.
SURE = 1.96
# A smaller gain than this is within the model's own error.
LEAST_GAIN = 0.001

PLAYBOOK = tuple(map(playbook_action, range(MAX_PLAYBOOK)))
ALWAYS: dict[Phase, tuple[int, ...]] = {
    Phase.CARDS: (Verb.END_PLAY, Verb.BIG_PLAY),
    Phase.CALL: PLAYBOOK,
    Phase.GUESS: PLAYBOOK,
    Phase.WATCH: (Verb.READY,),
    Phase.KICKOFF: (Verb.KICKOFF, Verb.ONSIDE_KICK),
    Phase.TRY: (Verb.EXTRA_POINT, Verb.GO_FOR_TWO),
    Phase.FLAG: (Verb.ACCEPT, Verb.DECLINE),
}
ON_LAST_DOWN = (Verb.FIELD_GOAL, Verb.PUNT)
WHEN_LATE = (Verb.FIELD_GOAL, Verb.HAIL_MARY)
FOR_THE_CLOCK = (Verb.KNEEL, Verb.SPIKE, Verb.TIMEOUT, Verb.HURRY)


def sensible_verbs(view: View, rules: Rules, usual: int, horizon: int) -> list[int]:
    """The `usual` action, which is `skilled`'s, and then its rivals."""
    verbs = [*ALWAYS[view.phase]]
    if view.phase != Phase.CARDS:
        verbs += ON_LAST_DOWN if view.down == rules.downs else ()
        verbs += WHEN_LATE if horizon != NEXT_SNAP else ()
        verbs += FOR_THE_CLOCK if horizon != NEXT_SNAP and not view.clockless else ()
    legal = (int(verb) for verb in verbs if is_legal(view, rules, verb))
    return list(dict.fromkeys([usual, *legal]))


def sensible_chains(view: View, rules: Rules, usual: int) -> list[int]:
    """The chains that `expert` weighs."""
    search = Choices()
    list_choices(
        search, matching_of(view, rules), playable(view, rules), usual, rules.cards.longest_chain
    )
    return search.chains[: search.count]


def margin_of(samples: Numbers) -> Numbers:
    """Half the 95% interval of each column's mean."""
    return np.asarray(SURE * samples.std(0, ddof=1) / np.sqrt(len(samples)))
