"""What each down and distance is worth, and each call on it. This is ordinary Python."""

from functools import lru_cache

import numpy as np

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
                means.append(np.sum(list(worths.values()), 0) // len(guesses))
                row.calls[call] = call_worth(playbook, call, worths, rules.first_down)
            best = np.max(means, 0)
            if down == rules.downs:
                best = np.maximum(best, punt - possession)
            row.worth = np.pad(best, (0, LONGEST_FIELD - len(best)), "edge").tolist()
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
    gains, counts = np.array(play.gains, np.int64).T[:, :, None]
    distances = np.arange(1, len(next_down))
    short = gains * YARD + np.array(next_down)[np.clip(distances - gains, 0, distances[-1])]
    worths = np.where(gains >= distances, (distances if goal_to_go else gains) * YARD, short)
    risks = np.clip(play.risk + play.stuffed_risk * (gains <= 0), 0, CERTAIN)
    worths -= risks * (worths + possession) // CERTAIN
    return [0, *((worths * counts).sum(0) // counts.sum()).tolist()]
