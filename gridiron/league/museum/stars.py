"""The stars that a team has had, and what became of each."""

from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

from gridiron.league.league import League
from gridiron.league.model import SeasonPhase
from gridiron.league.stars.model import LeagueStar


class StarCareer(NamedTuple):
    """A star's career so far."""

    star: LeagueStar
    # His team in each season that he had one, and the seasons in which it won the title.
    teams: dict[int, str]
    titles: tuple[int, ...]
    retired: bool

    def seasons_with(self, team: str) -> list[int]:
        return [season for season, his in self.teams.items() if his == team]


def star_careers(league: League) -> dict[int, StarCareer]:
    """Every star's, by his id."""
    with league.file.reading():
        now, _, phase = league.status()
        stars, contracts = league.stars(), league.contracts(None)
        champions = {season.number: season.champion for season in league.seasons()}
    teams: dict[int, dict[int, str]] = {star.id: {} for star in stars}
    for it in contracts:
        played = range(it.first_season, min(it.last_season, now) + 1)
        teams[it.star.id] |= dict.fromkeys(played, it.team)
    finished = now - (phase != SeasonPhase.OFFSEASON)
    return {
        star.id: StarCareer(
            star,
            teams[star.id],
            tuple(year for year, team in teams[star.id].items() if champions.get(year) == team),
            star.last_season <= finished,
        )
        for star in stars
    }


def seasons_text(seasons: Iterable[int]) -> str:
    """
    >>> seasons_text([3, 4, 5, 9])
    '3–5, 9'
    """
    runs = (list(run) for _, run in groupby(enumerate(seasons), lambda it: it[1] - it[0]))
    return ", ".join(f"{run[0][1]}" + f"–{run[-1][1]}" * (len(run) > 1) for run in runs)
