"""Calls and guesses that are always better, judged from the rules and by no bot's habits."""

from collections.abc import Iterator, Mapping
from statistics import fmean

from gridiron.bots.snaps import Snaps
from gridiron.engine.rules import Rules
from gridiron.engine.state import AWAY, CERTAIN, HOME, Call
from gridiron.story.terms import members, name_words
from gridiron.tools.metrics.thresholds import Dominance

# What each of one side's choices is worth to it, against each of the other side's.
Worths = Mapping[str, Mapping[str, float]]
# The edge of a side that has only one choice.
NO_EDGE = -100.0


def dominant_choices(rules: Rules, limits: Dominance) -> Iterator[tuple[str, dict[str, object]]]:
    """The id and the words of a warning, for each call or guess that is best when countered."""
    for id, (edge, words) in _best_choices(rules, limits).items():
        if edge >= limits.yards:
            yield id, words


def dominance_edges(rules: Rules, limits: Dominance) -> dict[str, float]:
    """By a warning's id, the least yards by which the best choice beats the others."""
    return {id: edge for id, (edge, _) in _best_choices(rules, limits).items()}


def most_a_guess_saves(rules: Rules, limits: Dominance) -> float | None:
    """The most yards that the player's guess changes any call's gain by, if there is a choice."""
    book, quick = rules.playbook, limits.model_copy(update={"hands": limits.first_hands})
    if book.guess_menu.player.bit_count() < 2:
        return None
    gains = _gains(rules, quick, AWAY, book.call_menu.cpu, book.guess_menu.player)
    return max(max(each.values()) - min(each.values()) for each in gains.values())


def _best_choices(rules: Rules, limits: Dominance) -> dict[str, tuple[float, dict[str, object]]]:
    found = _found(rules, limits.model_copy(update={"hands": limits.first_hands}))
    is_near = any(abs(edge - limits.yards) <= limits.doubt for edge, _ in found.values())
    return _found(rules, limits) if is_near else found


def _found(rules: Rules, limits: Dominance) -> dict[str, tuple[float, dict[str, object]]]:
    book = rules.playbook
    own = _gains(rules, limits, HOME, book.call_menu.player, book.guess_menu.cpu)
    cpu = _gains(rules, limits, AWAY, book.call_menu.cpu, book.guess_menu.player)
    guesses = {
        guess: {call: -cpu[call][guess] for call in cpu} for guess in next(iter(cpu.values()))
    }
    return {
        "dominant_call": _best(own, limits, 1),
        "dominant_cpu_call": _best(cpu, limits, 1),
        "dominant_guess": _best(guesses, limits, -1),
    }


def _gains(rules: Rules, limits: Dominance, offense: int, calls: int, guesses: int) -> Worths:
    """On a first down at midfield, with careful matches and no Big Play, less turnovers' cost."""
    book, odds, snaps = rules.playbook, rules.turnovers, Snaps(rules, offense == HOME, limits.hands)

    def mean(call: int, guess: int) -> float:
        play, running = snaps.prospect(1, False, call, guess), book.calls[call].kind == Call.RUN
        risk = play.risk + (offense == AWAY) * (
            odds.cpu_run_odds if running else odds.cpu_pass_odds
        )
        worths = [
            min(gain, rules.field_length)
            - limits.turnover_yards
            * min(max(risk + play.stuffed_risk * (gain <= 0), 0) / CERTAIN, 1)
            for gain, _ in play.gains
        ]
        return fmean(worths, [deals for _, deals in play.gains])

    return {
        book.calls[call].name: {
            book.guesses[guess].name: mean(call, guess) for guess in members(guesses)
        }
        for call in members(calls)
    }


def _best(worths: Worths, limits: Dominance, sign: int) -> tuple[float, dict[str, object]]:
    """The choice whose worst showing against another is best, however the other side leans."""
    if len(worths) < 2:
        return NO_EDGE, {}
    leaning = {one: _leaning(against, limits.expected) for one, against in worths.items()}
    edge, other, counter, one = max(
        min(
            (own[counter] - theirs[counter], other, counter, one)
            for other, theirs in leaning.items()
            for counter in own
            if other != one
        )
        for one, own in leaning.items()
    )
    names = {"one": one, "other": other, "counter": counter}
    return edge, {
        **{role: name_words(name) for role, name in names.items()},
        **{f"{role}_key": name for role, name in names.items()},
        "one_yards": sign * leaning[one][counter],
        "other_yards": sign * leaning[other][counter],
        "expected": limits.expected if len(leaning[one]) > 1 else 1,
    }


def _leaning(against: Mapping[str, float], expected: float) -> dict[str, float]:
    """A choice's worth when the other side mostly takes each option, and else any of the rest."""
    return {
        usual: expected * worth
        + (1 - expected) * fmean([against[name] for name in against if name != usual] or [worth])
        for usual, worth in against.items()
    }
