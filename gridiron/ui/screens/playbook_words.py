"""Calls, guesses and perks, as the coach, the review and the help name them."""

from collections.abc import Sequence

from gridiron.engine.actions import Verb
from gridiron.engine.game import Action
from gridiron.engine.perk_rules import Then
from gridiron.engine.perks import firings
from gridiron.engine.playbook import Guess, PlayCall
from gridiron.engine.rules import Rules
from gridiron.engine.state import CERTAIN, View
from gridiron.story.terms import listed, members, name_words

# A longer list of names is counted instead.
MOST_NAMED = 3


def choice_name(action: Action) -> str:
    """The id of the call or the guess that an action takes, or empty if it takes neither."""
    return action.verb.name.lower() if action.verb in (Verb.RUN, Verb.PASS) else action.name


def call_words(name: str) -> str:
    """
    >>> call_words("run"), call_words("end_around")
    ('a run', 'the end around')
    """
    return f"{'a' if name in ('run', 'pass') else 'the'} {name_words(name)}"


def names_of(options: Sequence[PlayCall | Guess], chosen: int) -> list[str]:
    """The names of a set of the playbook's calls, or of its guesses."""
    return [name_words(options[number].name) for number in members(chosen)]


def few(names: Sequence[str], joint: str, plural: str) -> str:
    """
    >>> few("ab", "or", "calls"), few("abcd", "or", "calls"), few("abcd", "and", "calls")
    ('a or b', 'one of 4 calls', '4 calls')
    """
    if len(names) <= MOST_NAMED:
        return listed(names, joint)
    return f"{'one of ' * (joint == 'or')}{len(names)} {plural}"


def helpful_perks(cards: Sequence[int], view: View, rules: Rules) -> list[str]:
    """The names of the perks that a chain would set off to the player's gain."""
    used, length = sum(1 << card for card in cards), len(cards)
    matches = view.play.matches + length - 1
    due = (rules.perks.each[number] for number in members(view.boost.live & rules.perks.at_chain))
    return [
        name_words(perk.name)
        for perk in due
        if is_helpful(perk.then) and firings(perk.when, rules, used, length, matches, 0)
    ]


def is_helpful(then: Then) -> bool:
    """Whether a perk gives yards or cards, and takes none away."""
    gifts = then.yards, then.times - CERTAIN, then.matches, then.cards, then.wilds, then.slots
    return min(gifts) >= 0 < max(gifts)
