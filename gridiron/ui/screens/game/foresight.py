"""The play under way as it would stand after more matches. The engine works on copies."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from gridiron.cards.chains import chain_of, set_of
from gridiron.cards.faces import SUITS
from gridiron.engine import perks
from gridiron.engine.card_play import fire_at_whistle, is_decided
from gridiron.engine.copying import shallow
from gridiron.engine.gains import update_gain
from gridiron.engine.perk_rules import Perk, When
from gridiron.engine.playbook import TABLE_LENGTH
from gridiron.engine.rules import Rules
from gridiron.engine.state import NONE, View
from gridiron.story.terms import members

PAIR = 2


def at_whistle(view: View, rules: Rules) -> View:
    """The view, were the play to end as it stands."""
    then = _copy(view)
    fire_at_whistle(then, rules)
    return then


def after_chain(view: View, rules: Rules, chain: tuple[int, ...]) -> View:
    """The view, were the play to end after this chain."""
    return at_whistle(_with_chain(view, rules, chain), rules)


def earned(view: View, rules: Rules, chain: tuple[int, ...]) -> list[Perk]:
    """The perks that this chain would set off."""
    fired = _with_chain(view, rules, chain).boost.fired if len(chain) >= PAIR else 0
    return [rules.perks.each[number] for number in members(fired)]


def endings(view: View, rules: Rules, chain: tuple[int, ...] = ()) -> Iterator[View]:
    """The view at the whistle, now and after each further match, until the play is decided.

    The first matches are the links of `chain`. The rest are of cards that are not yet known, which
    set off only the perks that any cards would.
    """
    held = (_with_chain(view, rules, chain[:end]) for end in range(PAIR, len(chain) + 1))
    known = [view, *held]
    yield from (at_whistle(then, rules) for then in known)
    then, room = known[-1], max(TABLE_LENGTH - view.play.matches, PAIR) - len(known)
    if view.chains_left == NONE:
        further = _pairs(then, rules)
    elif view.chains_left == 1:
        # The last chain can only grow.
        further = islice(_chains(view, rules), len(known) - 1, None)
    else:
        further = _chains(then, rules)
    for later in islice(further, max(0, room)):
        if is_decided(then, rules):
            return
        yield at_whistle(then := later, rules)


def _pairs(view: View, rules: Rules) -> Iterator[View]:
    sure = _sure_perks(view, rules)
    while True:
        yield (view := _played(view, rules, sure, 0, PAIR))


def _chains(view: View, rules: Rules) -> Iterator[View]:
    """With only a few chains to a play, each is taken to be as long as the hand allows.

    The player may share the matches among them otherwise, so only a last chain is sure to be long.
    """
    sure, longest = _sure_perks(view, rules), min(rules.cards.longest_chain, view.hand.size)
    if view.chains_left > 1:
        sure &= ~sum(1 << at for at in members(sure) if _pays_for_length(rules.perks.each[at]))
    for _ in range(view.chains_left):
        start = view
        for length in range(PAIR, longest + 1):
            yield (view := _played(start, rules, sure, 0, length))


def _sure_perks(view: View, rules: Rules) -> int:
    live = members(view.boost.live & rules.perks.at_chain)
    return sum(1 << number for number in live if _fits_any_cards(rules.perks.each[number].when))


def _pays_for_length(perk: Perk) -> bool:
    return perk.when.length.least > PAIR and perk.then.yards >= 0


def _fits_any_cards(when: When) -> bool:
    return not when.by_card and when.suits.least <= 0 and when.suits.most >= SUITS


def _with_chain(view: View, rules: Rules, chain: tuple[int, ...]) -> View:
    """Of the cards that would fill its gaps, only those in the preview are known."""
    cards, hand = set_of(chain_of(chain)), view.hand
    then = _played(view, rules, rules.perks.at_chain, cards, len(chain))
    refills = set_of(chain_of(hand.coming[: min(hand.shown, len(chain))]))
    then.hand = replace(hand, held=hand.held & ~cards | refills)
    return then


def _played(view: View, rules: Rules, due: int, cards: int, length: int) -> View:
    then = _copy(view)
    then.play.matches += length - 1
    then.chains_left -= then.chains_left > 0
    then.boost.longest = max(then.boost.longest, length)
    perks.fire(then, rules, due, cards, length)
    update_gain(then, rules)
    return then


def _copy(view: View) -> View:
    then = shallow(view)
    then.play, then.boost = shallow(view.play), shallow(view.boost)
    return then
