"""An agent's numbered actions: the engine's verbs, then the pairs of slots, then a chain's steps.

A chain starts as a pair, and grows by a card at a time. Like the engine, this runs both interpreted
and compiled.
"""

from gridiron.cards.chains import NO_CHAIN, extended, last_card, pair_of, set_of, shortened
from gridiron.cards.hand import MAX_SLOTS
from gridiron.cards.pack import lowest
from gridiron.engine.actions import VERB_COUNT, Verb, is_legal_between_plays, may_stop_or_press
from gridiron.engine.card_play import matching_of, playable
from gridiron.engine.rules import Rules
from gridiron.engine.state import MAX_PLAYBOOK, Phase, View

# A match is no single action, so each other verb is numbered one lower than in the engine.
FIRST_VERB = int(Verb.RUN)
FIRST_PAIR = VERB_COUNT - FIRST_VERB
FIRST_ADD = FIRST_PAIR + MAX_SLOTS * (MAX_SLOTS - 1) // 2
PLAY_CHAIN = FIRST_ADD + MAX_SLOTS
ACTION_COUNT = PLAY_CHAIN + 1


def pair_action(left: int, right: int) -> int:
    return FIRST_PAIR + right * (right - 1) // 2 + left


def turned_round(chain: int) -> int:
    turned = NO_CHAIN
    while chain:
        turned, chain = extended(turned, last_card(chain)), shortened(chain)
    return turned


def additions(view: View, rules: Rules, chain: int) -> int:
    """The set of cards that could join a chain at either end."""
    cards = set_of(chain)
    if cards.bit_count() >= rules.cards.longest_chain:
        return 0
    partners = matching_of(view, rules).partners
    fitting = partners[last_card(chain)] | partners[last_card(turned_round(chain))]
    return fitting & playable(view, rules) & ~cards


def chain_after(view: View, rules: Rules, chain: int, action: int) -> int:
    """The chain that a legal action with cards starts, adds to or plays."""
    if action == PLAY_CHAIN:
        return chain
    if action >= FIRST_ADD:
        card = view.hand.slots[action - FIRST_ADD]
        follows = matching_of(view, rules).partners[last_card(chain)] >> card & 1
        return extended(chain if follows else turned_round(chain), card)
    right = 1
    while pair_action(0, right + 1) <= action:
        right += 1
    return pair_of(view.hand.slots[action - pair_action(0, right)], view.hand.slots[right])


def mark_legal(mask: list[bool], view: View, rules: Rules, chain: int) -> None:
    for action in range(ACTION_COUNT):
        mask[action] = False
    if view.phase == Phase.OVER:
        # A vector environment wants an action for a finished game too, so a sampler needs one.
        mask[Verb.READY - FIRST_VERB] = True
    elif view.phase != Phase.CARDS:
        for verb in range(FIRST_VERB, VERB_COUNT):
            mask[verb - FIRST_VERB] = is_legal_between_plays(view, rules, verb)
    elif chain:
        mask[PLAY_CHAIN] = True
        cards = additions(view, rules, chain)
        while cards:
            mask[FIRST_ADD + view.hand.slot_of[lowest(cards)]] = True
            cards &= cards - 1
    else:
        mask[Verb.END_PLAY - FIRST_VERB] = may_stop_or_press(view, Verb.END_PLAY)
        mask[Verb.BIG_PLAY - FIRST_VERB] = may_stop_or_press(view, Verb.BIG_PLAY)
        mark_pairs(mask, view, rules)


def mark_pairs(mask: list[bool], view: View, rules: Rules) -> None:
    rest, partners = playable(view, rules), matching_of(view, rules).partners
    while rest:
        card = lowest(rest)
        rest &= rest - 1
        others = rest & partners[card]
        while others:
            one, other = view.hand.slot_of[card], view.hand.slot_of[lowest(others)]
            mask[pair_action(min(one, other), max(one, other))] = True
            others &= others - 1


# The rest is ordinary Python, and never compiled.

ACTION_NAMES = (
    "run",
    "pass",
    *(f"playbook {number}" for number in range(2, MAX_PLAYBOOK)),
    *(Verb(verb).name.lower().replace("_", " ") for verb in range(Verb.HAIL_MARY, VERB_COUNT)),
    *(f"match {left} {right}" for right in range(MAX_SLOTS) for left in range(right)),
    *(f"add {slot}" for slot in range(MAX_SLOTS)),
    "play chain",
)
