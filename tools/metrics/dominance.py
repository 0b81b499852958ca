"""Calls and guesses that are always better, judged from the rules and by no bot's habits."""

from collections.abc import Iterator, Mapping
from itertools import product

from gridiron.bots.practice import practise
from gridiron.engine.card_play import gain_at, slots_for
from gridiron.engine.outcomes import turnover_odds
from gridiron.engine.rules import CERTAIN, Rules
from gridiron.engine.state import AWAY, FIELD_LENGTH, HOME, Call, Play, View
from gridiron.tools.metrics.thresholds import thresholds

CALLS = {"run": Call.RUN, "pass": Call.PASS}
OTHER = {"run": "pass", "pass": "run"}


def dominant_choices(rules: Rules) -> Iterator[tuple[str, str, str, str]]:
    """The parts of a `Warning` for each call or guess that is better even when expected."""
    limits = thresholds().dominance
    own, cpu = (
        {
            (call, guess): _mean_gain(rules, offense, CALLS[call], CALLS[guess])
            for call, guess in product(CALLS, CALLS)
        }
        for offense in (HOME, AWAY)
    )

    def holds(edge_if_expected: float, edge_if_not: float) -> bool:
        edge = limits.expected * edge_if_expected + (1 - limits.expected) * edge_if_not
        return edge >= limits.yards

    for one, other in OTHER.items():
        if holds(*(own[one, guess] - own[other, guess] for guess in (one, other))):
            yield (
                "dominant_call",
                f"The {one} is the player's better call, even when the CPU expects it",
                _worth(own, one, "open", "covered"),
                f"Try a lower offense.{one} or a higher offense.{other}, "
                "or put cards.covered_slots further below cards.open_slots.",
            )
        if holds(*(cpu[one, guess] - cpu[other, guess] for guess in (one, other))):
            yield (
                "dominant_cpu_call",
                f"The {one} is the CPU's better call, even when the player expects it",
                _worth(cpu, one, "after a wrong guess", "after a right one"),
                f"Try a lower defense.right_guess.{one} or a higher defense.wrong_guess.{other}.",
            )
        if holds(*(cpu[call, other] - cpu[call, one] for call in (other, one))):
            yield (
                "dominant_guess",
                f"Guessing {one} is better on defense, even when a {other} is likely",
                _worth(cpu, one, "after a wrong guess", "after a right one"),
                f"Try putting defense.right_guess.{other} further below "
                f"defense.wrong_guess.{other}.",
            )


def _worth(gains: Mapping[tuple[str, str], float], one: str, wrong: str, right: str) -> str:
    other = OTHER[one]
    return (
        "With careful matches, no Big Play and an allowance for turnovers, "
        f"a {one} averages {gains[one, other]:z.1f} yards "
        f"{wrong} and {gains[one, one]:z.1f} {right}; a {other} averages "
        f"{gains[other, one]:z.1f} and {gains[other, other]:z.1f}."
    )


def _mean_gain(rules: Rules, offense: int, call: Call, guess: Call) -> float:
    """The gain in the open field with careful matches and no Big Play, less its turnovers' cost."""
    view = View(offense=offense, play=Play(call=call, guess=guess, offense=offense))
    slots = slots_for(view, rules, call, call == guess)
    limits, total = thresholds().dominance, 0.0
    for matches, deals in practise(rules.cards, slots, limits.hands).spread:
        view.play.gain = min(gain_at(view, rules, matches), FIELD_LENGTH)
        risk = limits.turnover_yards * turnover_odds(view, rules) / CERTAIN
        total += deals * (view.play.gain - risk)
    return total / limits.hands
