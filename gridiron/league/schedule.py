"""Who plays whom: the round robin, and the playoff pairings."""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import groupby
from math import gcd

from gridiron.league.model import TEAM_COUNT, WEEKS
from gridiron.league.randomness import luck

# The host, then the visitor.
Pairing = tuple[str, str]
# The most games in a row that a team plays at home, or away.
LONGEST_STAND = 3


def round_robin(teams: Sequence[str], seed: int, season: int) -> list[list[Pairing]]:
    """Each week's games. Any two teams meet once, and take turns to host from year to year."""
    seats = luck(seed, "seats").sample(teams, len(teams))
    order = luck(seed, "weeks", season).choice(_orders())
    turn = 1 if season % 2 else -1
    weeks = [[pair[::turn] for pair in _circle(number)] for number in order]
    return [[(seats[home], seats[away]) for home, away in week] for week in weeks]


def playoff_pairings(seeds: Sequence[str], alive: Iterable[str]) -> list[Pairing]:
    """The best seed left hosts the worst, and so on inwards."""
    left = sorted(set(alive).intersection(seeds), key=seeds.index)
    return [(left[at], left[-1 - at]) for at in range(len(left) // 2)]


def _circle(number: int) -> list[tuple[int, int]]:
    """A round of the circle method, in which every seat hosts seven games or eight."""
    pairs = [(number, WEEKS) if number % 2 else (WEEKS, number)]
    for step in range(1, TEAM_COUNT // 2):
        ahead, behind = (number + step) % WEEKS, (number - step) % WEEKS
        pairs.append((ahead, behind) if step % 2 else (behind, ahead))
    return pairs


@cache
def _orders() -> list[list[int]]:
    """The ways to step round the circle that keep nobody at home, or away, for too long."""
    hosts = [{home for home, _ in _circle(number)} for number in range(WEEKS)]
    steps = [step for step in range(1, WEEKS) if gcd(step, WEEKS) == 1]
    orders = [
        [(start + step * week) % WEEKS for week in range(WEEKS)]
        for step in steps
        for start in range(WEEKS)
    ]
    return [
        order
        for order in orders
        if all(
            len(list(stand)) <= LONGEST_STAND
            for seat in range(TEAM_COUNT)
            for _, stand in groupby(seat in hosts[number] for number in order)
        )
    ]
