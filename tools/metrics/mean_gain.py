"""What a call gains against a guess, from practice deals: a first down at midfield, all square."""

from collections import Counter
from random import Random

from gridiron.bots.practice import practise
from gridiron.engine.card_play import matching_of, slots_for
from gridiron.engine.gains import call_table, final_gain, score_after, score_now
from gridiron.engine.outcomes import turnover_odds
from gridiron.engine.perks import fire, wake_perks
from gridiron.engine.playbook import covers
from gridiron.engine.rules import Rules
from gridiron.engine.state import CERTAIN, Play, View
from gridiron.story.terms import members

# Where perks may go by the cards, each number of matches is tried with this many runs of pairs.
RUNS_OF_PAIRS = 24
ANY_PAIR = 0b11


def mean_gain(
    rules: Rules, offense: int, call: int, guess: int, hands: int, turnover_yards: float
) -> float:
    """The gain in the open field with careful matches and no Big Play, less its turnovers' cost."""
    view = _dealt(rules, offense, call, guess)
    slots = slots_for(view, rules, rules.playbook.calls[call], view.play.covered, view.boost.slots)
    gains = _gains(view, rules, dict(practise(rules.cards, slots, hands).spread))
    shifts, total = call_table(view, rules).shifts or [0], 0.0
    for gain, deals in gains.items():
        for shift in shifts:
            view.play.gain = min(gain + shift, rules.field_length)
            risk = turnover_yards * turnover_odds(view, rules) / CERTAIN
            total += deals * (view.play.gain - risk)
    return total / gains.total() / len(shifts)


def _dealt(rules: Rules, offense: int, call: int, guess: int) -> View:
    to_goal = rules.field_length // 2
    play = Play(
        call=rules.playbook.calls[call].kind,
        guess=rules.playbook.guesses[guess].kind,
        covered=covers(rules.playbook, guess, call),
        call_number=call,
        guess_number=guess,
        offense=offense,
        period=1,
        down=1,
        distance=min(rules.first_down, to_goal),
        yards_to_goal=to_goal,
    )
    view = View(offense=offense, play=play)
    wake_perks(view, rules)
    fire(view, rules, rules.perks.at_deal, 0, 0)
    return view


def _gains(view: View, rules: Rules, spread: dict[int, int]) -> Counter[int]:
    """How often each gain comes, before any varying start. Every match is taken to be a pair."""
    partners, plain = matching_of(view, rules).partners, rules.cards.pack.plain
    pairs = []
    if view.boost.live & rules.perks.at_chain:
        pairs = [1 << a | 1 << b for a in members(plain) for b in members(partners[a] & plain)]
    gains: Counter[int] = Counter()
    for run in range(RUNS_OF_PAIRS if pairs else 1):
        score, luck = score_now(view), Random(run)
        for matches in range(max(spread) + 1):
            gains[final_gain(view, rules, score, 0, 2 * (matches > 0))] += spread.get(matches, 0)
            score = score_after(view, rules, score, luck.choice(pairs) if pairs else ANY_PAIR)
    return gains
