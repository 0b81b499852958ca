"""Calls and guesses that are always better, judged from the rules and by no bot's habits."""

from collections.abc import Iterator, Mapping
from itertools import product

from gridiron.bots.practice import practise
from gridiron.engine.card_play import slots_for
from gridiron.engine.gains import gain_at
from gridiron.engine.outcomes import turnover_odds
from gridiron.engine.rules import Rules
from gridiron.engine.state import AWAY, CERTAIN, FIELD_LENGTH, HOME, Call, Play, View
from gridiron.storage.yaml.sections import Section

CALLS = {"run": Call.RUN, "pass": Call.PASS}
OTHER = {"run": "pass", "pass": "run"}


class Dominance(Section):
    hands: int
    expected: float
    yards: float
    turnover_yards: float


def dominant_choices(rules: Rules, limits: Dominance) -> Iterator[tuple[str, dict[str, object]]]:
    """The id and the words of a warning, for each call or guess that is better when expected."""
    own, cpu = (
        {
            (call, guess): _mean_gain(rules, limits, offense, CALLS[call], CALLS[guess])
            for call, guess in product(CALLS, CALLS)
        }
        for offense in (HOME, AWAY)
    )

    def holds(edge_if_expected: float, edge_if_not: float) -> bool:
        edge = limits.expected * edge_if_expected + (1 - limits.expected) * edge_if_not
        return edge >= limits.yards

    for one, other in OTHER.items():
        if holds(*(own[one, guess] - own[other, guess] for guess in (one, other))):
            yield "dominant_call", _words(own, one, other)
        if holds(*(cpu[one, guess] - cpu[other, guess] for guess in (one, other))):
            yield "dominant_cpu_call", _words(cpu, one, other)
        if holds(*(cpu[call, other] - cpu[call, one] for call in (other, one))):
            yield "dominant_guess", _words(cpu, one, other)


def _words(gains: Mapping[tuple[str, str], float], one: str, other: str) -> dict[str, object]:
    """The two calls, and what each gains when the defense misses it and when it reads it."""
    missed = {"one_missed": gains[one, other], "other_missed": gains[other, one]}
    read = {"one_read": gains[one, one], "other_read": gains[other, other]}
    return {"one": one, "other": other, **missed, **read}


def _mean_gain(rules: Rules, limits: Dominance, offense: int, call: Call, guess: Call) -> float:
    """The gain in the open field with careful matches and no Big Play, less its turnovers' cost."""
    view = View(
        offense=offense,
        play=Play(
            call=call,
            guess=guess,
            offense=offense,
            call_number=call - Call.RUN,
            covered=call == guess,
        ),
    )
    slots = slots_for(view, rules, rules.playbook.calls[call - Call.RUN], call == guess, 0)
    total = 0.0
    for matches, deals in practise(rules.cards, slots, limits.hands).spread:
        view.play.gain = min(gain_at(view, rules, matches), FIELD_LENGTH)
        risk = limits.turnover_yards * turnover_odds(view, rules) / CERTAIN
        total += deals * (view.play.gain - risk)
    return total / limits.hands
