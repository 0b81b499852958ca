"""The play under way as it would stand after more matches. The engine works on copies."""

from collections.abc import Iterator
from dataclasses import replace

from gridiron.cards.chains import chain_of, set_of
from gridiron.cards.faces import SUITS
from gridiron.engine import perks
from gridiron.engine.card_play import fire_at_whistle, is_decided
from gridiron.engine.copying import shallow
from gridiron.engine.gains import update_gain
from gridiron.engine.perk_rules import When
from gridiron.engine.playbook import TABLE_LENGTH
from gridiron.engine.rules import Rules
from gridiron.engine.state import View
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


def endings(view: View, rules: Rules, chain: tuple[int, ...] = ()) -> Iterator[View]:
    """The view at the whistle, now and after each further match, until the play is decided.

    The first matches are the links of `chain`. The rest are pairs of cards that are not yet known,
    which set off only the perks that any pair would.
    """
    live = members(view.boost.live & rules.perks.at_chain)
    sure = sum(1 << number for number in live if _fits_any_pair(rules.perks.each[number].when))
    then = view
    for made in range(1, max(TABLE_LENGTH - view.play.matches, len(chain), PAIR) + 1):
        yield at_whistle(then, rules)
        if made < len(chain):
            then = _with_chain(view, rules, chain[: made + 1])
        elif is_decided(then, rules):
            return
        else:
            then = _played(then, rules, sure, 0, PAIR)


def _fits_any_pair(when: When) -> bool:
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
    then.boost.longest = max(then.boost.longest, length)
    perks.fire(then, rules, due, cards, length)
    update_gain(then, rules)
    return then


def _copy(view: View) -> View:
    return replace(view, play=shallow(view.play), boost=shallow(view.boost))
