"""What each down and distance is worth, and each call on it. This is ordinary Python."""

import sys
from functools import lru_cache
from operator import mul

from gridiron.bots.snaps import Prospect, Snaps
from gridiron.bots.strategy import YARD, CallWorth, Down
from gridiron.engine.playbook import Playbook, covers
from gridiron.engine.rules import LONGEST_FIELD, Rules
from gridiron.engine.state import CERTAIN, MAX_PLAYBOOK


def numbers_in(options: int) -> list[int]:
    return [number for number in range(MAX_PLAYBOOK) if options >> number & 1]


def options_of(playbook: Playbook, own: bool) -> tuple[list[int], list[int]]:
    """The calls and the guesses in use, with the player's `own` offense on the field or not."""
    calls, guesses = playbook.call_menu, playbook.guess_menu
    if own:
        return numbers_in(calls.player), numbers_in(guesses.cpu)
    return numbers_in(calls.cpu), numbers_in(guesses.player)


def typical_guesses(playbook: Playbook, guesses: list[int], call: int) -> tuple[int, int]:
    """A guess that leaves this call open, and one that covers it, as far as there are such."""
    return (
        min(guesses, key=lambda guess: covers(playbook, guess, call)),
        max(guesses, key=lambda guess: covers(playbook, guess, call)),
    )


def solve_series(rules: Rules, snaps: Snaps, own: bool, possession: int, punt: int) -> list[Down]:
    """Work back from the last down, taking the best call against guesses that are all as likely."""
    playbook = rules.playbook
    calls, guesses = options_of(playbook, own)
    lost = Down([0] + [-possession] * (LONGEST_FIELD - 1), [])
    downs = [lost, lost]
    for down in range(rules.downs, 0, -1):
        for goal_to_go in (True, False):
            # Each step back leaves the next down's row, for this kind of series, in second place.
            after = tuple(downs[1].worth[: rules.field_length])
            row = Down([], [CallWorth([], [], []) for _ in range(playbook.call_menu.count)])
            means = []
            for call in calls:
                met = {guess: snaps.prospect(down, goal_to_go, call, guess) for guess in guesses}
                worths = {g: expectations(met[g], after, goal_to_go, possession) for g in guesses}
                by_distance = zip(*worths.values(), strict=True)
                means.append([sum(each) // len(guesses) for each in by_distance])
                row.calls[call] = call_worth(playbook, call, worths, rules.first_down)
            best = [max(each) for each in zip(*means, strict=True)]
            if down == rules.downs:
                best = [max(worth, punt - possession) for worth in best]
            row.worth = best + best[-1:] * (LONGEST_FIELD - len(best))
            downs.insert(0, row)
    return downs


def solve_try(rules: Rules, snaps: Snaps, own: bool) -> Down:
    """A two-point try, as a down with no yards to go whose worth is the odds of making it."""
    playbook = rules.playbook
    calls, guesses = options_of(playbook, own)
    row = Down([], [CallWorth([], [], []) for _ in range(playbook.call_menu.count)])
    for call in calls:
        odds = {guess: [snaps.try_odds(call, guess)] for guess in guesses}
        row.calls[call] = call_worth(playbook, call, odds, 0)
    return row


def call_worth(playbook: Playbook, call: int, worths: dict[int, list[int]], at: int) -> CallWorth:
    """Sum up a call's `worths` against each guess. Like guesses are compared `at` one distance."""
    open_, covered = (worths[guess] for guess in typical_guesses(playbook, list(worths), call))
    at, against = min(at, len(open_) - 1), [0] * MAX_PLAYBOOK
    for guess, worth in worths.items():
        against[guess] = worth[at] - (covered if covers(playbook, guess, call) else open_)[at]
    return CallWorth(open_, covered, against)


@lru_cache(1024)
def expectations(
    play: Prospect, next_down: tuple[int, ...], goal_to_go: bool, possession: int
) -> list[int]:
    """What a play is worth on average at each distance."""
    if sys.platform == "emscripten":
        return plain_expectations(play, next_down, goal_to_go, possession)
    import numpy as np

    gains, counts = np.array(play.gains, np.int64).T[:, :, None]
    distances = np.arange(1, len(next_down))
    short = gains * YARD + np.array(next_down)[np.clip(distances - gains, 0, distances[-1])]
    worths = np.where(gains >= distances, (distances if goal_to_go else gains) * YARD, short)
    risks = np.clip(play.risk + play.stuffed_risk * (gains <= 0), 0, CERTAIN)
    worths -= risks * (worths + possession) // CERTAIN
    return [0, *((worths * counts).sum(0) // counts.sum()).tolist()]


def plain_expectations(
    play: Prospect, next_down: tuple[int, ...], goal_to_go: bool, possession: int
) -> list[int]:
    """The same for a browser, which has no NumPy. It is too slow for the tuner."""
    rows, counts = [], []
    for gain, count in play.gains:
        risk = min(max(play.risk + play.stuffed_risk * (gain <= 0), 0), CERTAIN)
        rows.append(_gain_worths(gain, risk, next_down, goal_to_go, possession))
        counts.append(count)
    total = sum(counts)
    return [0, *(sum(map(mul, each, counts)) // total for each in zip(*rows, strict=True))]


@lru_cache(1024)
def _gain_worths(
    gain: int, risk: int, next_down: tuple[int, ...], goal_to_go: bool, possession: int
) -> list[int]:
    """What one gain is worth at each distance from 1, less the risk of losing the ball."""
    longest = len(next_down) - 1
    made = range(1, min(gain, longest) + 1)
    left = next_down[max(1, 1 - gain) :] + next_down[-1:] * -gain
    worths = [(distance if goal_to_go else gain) * YARD for distance in made]
    worths += [gain * YARD + worth for worth in left[: longest - len(made)]]
    return [worth - risk * (worth + possession) // CERTAIN for worth in worths]
