"""Parts of a rule set that never come into play, such as a perk whose conditions cannot be met.

They are no errors, because a sweep or a difficulty may well leave a perk with nothing to do.
"""

from collections.abc import Iterator, Sequence

from gridiron.cards.faces import SUITS
from gridiron.engine.perk_rules import Bounds, Moment, When
from gridiron.engine.rules import Rules
from gridiron.rules.cautions import Caution, caution
from gridiron.rules.ruleset import RuleSet


def idle_parts(levels: Sequence[RuleSet]) -> list[Caution]:
    """A caution for each part that is idle at every one of these difficulties."""
    found = [dict(_idle(rules)) for rules in levels]
    return [said for part, said in found[0].items() if all(part in each for each in found)]


def _idle(rules: RuleSet) -> Iterator[tuple[str, Caution]]:
    engine, playbook = rules.engine, rules.engine.playbook
    for perk in engine.perks.each:
        key = f"perks.{perk.name}"
        for condition, why in _unmet(perk.when, engine):
            place = rules.place(f"{key}.when.{condition}")
            yield key, caution("idle_perk", name=perk.name, place=place, why=why)
            break
    offered = playbook.guess_menu.player | playbook.guess_menu.cpu
    for number, guess in enumerate(playbook.guesses):
        key = f"guesses.{guess.name}"
        # A file that switches off run or pass means its guess to go as well.
        added = guess.name not in ("run", "pass")
        if added and not offered >> number & 1 and rules.value(f"{key}.used_by") != "nobody":
            yield key, caution("idle_guess", name=guess.name, place=rules.place(key))
    for number, call in enumerate(playbook.calls):
        snaps = [right for _, each, _, right in _snaps(engine) if each == number]
        if snaps and not any(snaps):
            key = f"calls.{call.name}"
            yield key, caution("never_covered", name=call.name, place=rules.place(key))


def _snaps(rules: Rules) -> Iterator[tuple[bool, int, int, bool]]:
    """Each snap that can be: whether the player has the ball, the call, the guess, and if right."""
    calls, guesses = rules.playbook.call_menu, rules.playbook.guess_menu
    sides = (True, calls.player, guesses.cpu), (False, calls.cpu, guesses.player)
    for own, callable_, guessable in sides:
        for call in range(calls.count):
            for number, guess in enumerate(rules.playbook.guesses):
                if callable_ >> call & guessable >> number & 1:
                    yield own, call, number, bool(guess.covers >> call & 1)


def _unmet(when: When, rules: Rules) -> Iterator[tuple[str, str]]:
    """The conditions that nothing meets, each with the reason."""
    if not any(
        when.sides >> own & when.calls >> call & when.guesses >> guess & when.covered >> right & 1
        for own, call, guess, right in _snaps(rules)
    ):
        yield "call", "no snap has its side, call, kind, guess and covered all at once"
    if not when.downs & (2 << rules.downs) - 1:
        yield "down", f"the downs run from 1 to {rules.downs}"
    if not when.quarters:
        yield "qtr", "the quarters run from 1 to 4, and 5 is overtime"
    if when.by_card and not when.cards:
        yield "rank", "the deck has no card of its suit and rank"
    longest, shortest = rules.cards.longest_chain, 0 if when.at == Moment.WHISTLE else 2
    if _misses(when.length, shortest, longest):
        yield "length", f"a chain has from 2 cards to cards.longest_chain, which is {longest}"
    suits = SUITS if when.at == Moment.WHISTLE else min(SUITS, longest)
    if _misses(when.suits, 0, suits):
        yield "suits", f"the cards can have at most {suits} suits"
    for key, bounds in (("yards_to_goal", when.yards_to_goal), ("distance", when.distance)):
        if _misses(bounds, 1, rules.field_length - 1):
            yield key, f"{key} runs from 1 to {rules.field_length - 1}"
    if when.matches.most < 0:
        yield "matches", "the matches are never fewer than 0"


def _misses(bounds: Bounds, least: int, most: int) -> bool:
    return bounds.most < least or bounds.least > most
