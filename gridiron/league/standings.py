"""Standings, and the tiebreakers that order teams with the same record.

When a tiebreaker parts some of the level teams, those still level start again from the first.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence, Set
from itertools import groupby, takewhile

from gridiron.league.model import WEEKS, LeagueGame, Record, Standing, Tiebreaker
from gridiron.league.randomness import luck

# Each with what a team is worth by it.
_Tiebreakers = Iterator[tuple[Tiebreaker, Callable[[str], float]]]


def standings(
    games: Iterable[LeagueGame],
    conferences: Mapping[str, str],
    seed: int,
    conference: str | None = None,
) -> list[Standing]:
    """The table of a `conference`, or of every team, from some of one season's games.

    `conferences` gives each team's. Playoff games and unfinished ones do not count.
    """
    table = _Table(games, conferences, seed)
    teams = [team for team in conferences if conference in (None, conferences[team])]
    rows: list[Standing] = []
    for level in _parted(teams, lambda team: table.record(team).share):
        idle = [team for team in level if not table.games[team]]
        playing = [team for team in level if table.games[team]]
        for team, tiebreaker in [*table.merged(playing), *((team, None) for team in idle)]:
            others = tuple(other for other in playing if other != team) if tiebreaker else ()
            rows.append(table.standing(team, len(rows) + 1, tiebreaker, others))
    return rows


def sure_places(
    level: Sequence[str], games: Iterable[LeagueGame], conference: Set[str]
) -> tuple[int, int]:
    """How many level teams are ahead of the first, and behind it, whatever the games' points."""
    within = (game for game in games if game.home in conference and game.away in conference)
    table, team, ahead, behind = _Table(within, dict.fromkeys(conference, ""), 0), level[0], 0, 0
    while len(level) > 1:
        partings = (_parted(level, worth) for _, worth in table.by_record(level))
        if not (groups := next((groups for groups in partings if len(groups) > 1), None)):
            break
        at = next(at for at, group in enumerate(groups) if team in group)
        ahead += sum(map(len, groups[:at]))
        behind += sum(map(len, groups[at + 1 :]))
        level = groups[at]
    return ahead, behind


def _parted(teams: Sequence[str], worth: Callable[[str], float]) -> list[list[str]]:
    """The teams in groups of equal worth, the best first."""
    worths = {team: worth(team) for team in teams}
    ordered = sorted(teams, key=worths.__getitem__, reverse=True)
    return [list(group) for _, group in groupby(ordered, worths.__getitem__)]


class _Table:
    def __init__(
        self, games: Iterable[LeagueGame], conferences: Mapping[str, str], seed: int
    ) -> None:
        self.conferences, self.seed = conferences, seed
        self.games: dict[str, list[LeagueGame]] = {team: [] for team in conferences}
        for game in sorted(games, key=lambda game: game.week):
            if game.over and game.week <= WEEKS:
                self.games[game.home].append(game)
                self.games[game.away].append(game)

    def record(self, team: str, against: Sequence[str] | None = None) -> Record:
        games = self.games[team]
        winners = [each.winner for each in games if not against or each.opponent(team) in against]
        wins, ties = winners.count(team), winners.count(None)
        return Record(wins, len(winners) - wins - ties, ties)

    def conference_record(self, team: str) -> Record:
        own = self.conferences[team]
        return self.record(team, [other for other, its in self.conferences.items() if its == own])

    def points(self, team: str) -> tuple[int, int]:
        scores = [game.score_for(team) for game in self.games[team]]
        return sum(own for own, _ in scores), sum(other for _, other in scores)

    def streak(self, team: str) -> int:
        results = [(game.winner == team) - (game.loser == team) for game in self.games[team][::-1]]
        return sum(takewhile(lambda result: result == results[0], results))

    def standing(
        self, team: str, rank: int, tiebreaker: Tiebreaker | None, level_with: tuple[str, ...]
    ) -> Standing:
        records = self.record(team), self.conference_record(team)
        return Standing(
            team, rank, *records, *self.points(team), self.streak(team), tiebreaker, level_with
        )

    def merged(self, level: Sequence[str]) -> Iterator[tuple[str, Tiebreaker | None]]:
        """Level teams in an order that keeps each conference's own.

        Each place goes to the best of the teams that are next in their conferences.
        """
        queues = [
            list(self.settled([team for team in level if self.conferences[team] == name]))
            for name in dict.fromkeys(map(self.conferences.__getitem__, level))
        ]
        across = None
        while queues := [queue for queue in queues if queue]:
            best, by = next(self.settled([queue[0][0] for queue in queues]))
            _, within = next(queue for queue in queues if queue[0][0] == best).pop(0)
            across = by or across
            yield best, by or within or across

    def settled(
        self, level: Sequence[str], by: Tiebreaker | None = None
    ) -> Iterator[tuple[str, Tiebreaker | None]]:
        """Level teams in order, each with the tiebreaker that left it on its own."""
        if len(level) < 2:
            yield from ((team, by) for team in level)
            return
        for tiebreaker, worth in self._tiebreakers(level):
            groups = _parted(level, worth)
            if len(groups) > 1:
                for group in groups:
                    yield from self.settled(group, tiebreaker)
                return

    def by_record(self, level: Sequence[str]) -> _Tiebreakers:
        among = {team: self.record(team, level) for team in level}
        if all(record.games == len(level) - 1 for record in among.values()):
            yield Tiebreaker.HEAD_TO_HEAD, lambda team: among[team].share
        yield Tiebreaker.CONFERENCE, lambda team: self.conference_record(team).share

    def _tiebreakers(self, level: Sequence[str]) -> _Tiebreakers:
        yield from self.by_record(level)
        yield Tiebreaker.DIFFERENCE, lambda team: self.points(team)[0] - self.points(team)[1]
        yield Tiebreaker.POINTS, lambda team: self.points(team)[0]
        season = self.games[level[0]][0].season
        toss = luck(self.seed, "coin", season).sample(list(self.games), len(self.games))
        yield Tiebreaker.COIN, toss.index
