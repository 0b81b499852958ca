"""Calls and guesses that are always better, judged from the rules and by no bot's habits."""

from collections.abc import Iterator, Mapping
from statistics import fmean

from gridiron.engine.rules import Rules
from gridiron.engine.state import AWAY, HOME
from gridiron.storage.yaml.sections import Section
from gridiron.story.terms import members, name_words
from gridiron.tools.metrics.mean_gain import mean_gain

# What each of one side's choices is worth to it, against each of the other side's.
Worths = Mapping[str, Mapping[str, float]]


class Dominance(Section):
    hands: int
    first_hands: int
    doubt: float
    expected: float
    yards: float
    turnover_yards: float


def dominant_choices(rules: Rules, limits: Dominance) -> Iterator[tuple[str, dict[str, object]]]:
    """The id and the words of a warning, for each call or guess that is best when countered."""
    near = {"hands": limits.first_hands, "yards": limits.yards - limits.doubt}
    if any(_found(rules, limits.model_copy(update=near))):
        yield from _found(rules, limits)


def _found(rules: Rules, limits: Dominance) -> Iterator[tuple[str, dict[str, object]]]:
    book = rules.playbook
    own = _gains(rules, limits, HOME, book.call_menu.player, book.guess_menu.cpu)
    cpu = _gains(rules, limits, AWAY, book.call_menu.cpu, book.guess_menu.player)
    guesses = {
        guess: {call: -cpu[call][guess] for call in cpu} for guess in next(iter(cpu.values()))
    }
    for id, worths, sign in (
        ("dominant_call", own, 1),
        ("dominant_cpu_call", cpu, 1),
        ("dominant_guess", guesses, -1),
    ):
        if words := _dominant(worths, limits, sign):
            yield id, words


def _gains(rules: Rules, limits: Dominance, offense: int, calls: int, guesses: int) -> Worths:
    book, trial = rules.playbook, (limits.hands, limits.turnover_yards)
    return {
        book.calls[call].name: {
            book.guesses[guess].name: mean_gain(rules, offense, call, guess, *trial)
            for guess in members(guesses)
        }
        for call in members(calls)
    }


def _dominant(worths: Worths, limits: Dominance, sign: int) -> dict[str, object] | None:
    """The choice, if any, that beats each other one whichever way the other side leans."""
    leaning = {one: _leaning(against, limits.expected) for one, against in worths.items()}
    for one, own in leaning.items():
        edges = [
            (own[counter] - theirs[counter], other, counter)
            for other, theirs in leaning.items()
            for counter in own
            if other != one
        ]
        if edges and min(edges)[0] >= limits.yards:
            _, other, counter = min(edges)
            names = {"one": one, "other": other, "counter": counter}
            return {
                **{role: name_words(name) for role, name in names.items()},
                **{f"{role}_key": name for role, name in names.items()},
                "one_yards": sign * own[counter],
                "other_yards": sign * leaning[other][counter],
                "expected": limits.expected if len(own) > 1 else 1,
            }
    return None


def _leaning(against: Mapping[str, float], expected: float) -> dict[str, float]:
    """A choice's worth when the other side mostly takes each option, and else any of the rest."""
    return {
        usual: expected * worth
        + (1 - expected) * fmean([against[name] for name in against if name != usual] or [worth])
        for usual, worth in against.items()
    }
