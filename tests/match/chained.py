"""Rules of pro's kind whose numbers never move, and games played under them."""

from functools import cache

from gridiron.engine.actions import Verb
from gridiron.match.match import Match
from tests.engine.situations import frozen, sensible

LONG_TABLE = [-3, -1, 0, *range(1, 28)]
CHAINED = {
    "first_down": 10,
    "offense.run": LONG_TABLE,
    "offense.pass": [-6, -2, 0, 0, *range(3, 55, 2)],
    "defense.right_guess.run": [*range(12, -8, -1)],
    "defense.right_guess.pass": [20, 12, 6, 0, 0, 0, -4, -8],
    "defense.wrong_guess.run": [*range(20, -8, -2)],
    "defense.wrong_guess.pass": [30, 20, 12, 6, 0, 0, 0, -4, -8],
    "cards.wilds": 2,
    "cards.penalty_cards": 0,
    "cards.matches_to_complete": 30,
    "cards.longest_chain": 10,
    "cards.preview": 3,
    "cards.live_deals": True,
    "turnovers.stuffed_run_odds": 0.03,
    "turnovers.failed_pass_odds": 0.06,
    "clock.quarter_minutes": 8,
    "clock.run_seconds": 37,
    "clock.complete_seconds": 33,
    "kicks.cards.slots": 5,
    "kicks.cards.field_goal": [-8, -4, 0, 3, 6, 8, 10, 12],
    "kicks.cards.punt": [0, 2, 4, 6, 8, 10, 12, 14],
    "kicks.cards.coverage": [45, 32, 24, 20, 17, 14, 12, 10],
    "kicks.cards.kickoff_return": [10, 16, 20, 24, 28, 33, 40, 60, 100],
    "kicks.cards.punt_return": [0, 3, 6, 9, 12, 16, 24, 50, 100],
}


@cache
def chained():
    return frozen().changed(CHAINED)


def greedy(match):
    """The longest chain there is, and otherwise a plain player's choice."""
    chains = [action for action in match.legal_actions() if action.verb == Verb.MATCH]
    return chains[-1] if chains else sensible(match._game)


def moments(kind_of, seeds=range(4)):
    """A game under way, each time that `kind_of` its view gives something new."""
    seen = set()
    for seed in seeds:
        match = Match.new(chained(), seed)
        while not match.over:
            match.act(greedy(match))
            if (kind := kind_of(match.view)) not in seen:
                seen.add(kind)
                yield match


@cache
def finished(seed):
    """Shared between tests, which must not change it."""
    match = Match.new(chained(), seed)
    while not match.over:
        match.act(greedy(match))
    return match
