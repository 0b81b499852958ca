"""Who is sure of the playoffs, or out of them: a search for results that would say otherwise.

Points still to be scored are unknown, so a tie that comes down to them might go either way.
"""

from collections.abc import Sequence
from dataclasses import replace
from enum import Enum

from gridiron.league.model import PLAYOFF_PLACES, WEEKS, LeagueGame, Standing
from gridiron.league.standings import sure_places

# The side of a team on which its rivals might finish.
AHEAD, BEHIND = 1, -1
# With more games than this to play, there are too many ways of finishing level to try them all.
TIEBREAKER_WEEKS = 2


class Fate(Enum):
    """Each but `OPEN` is a topic."""

    OPEN = "open"
    CLINCHED = "clinched"
    TOP_SEED = "top_seed"
    ELIMINATED = "eliminated"


def fates(table: Sequence[Standing], games: Sequence[LeagueGame] = ()) -> dict[str, Fate]:
    """What is certain in a conference, given its table and the season's games, played or not."""
    over = all(row.record.games == WEEKS for row in table)

    def could_have(row: Standing, rivals: int, side: int) -> bool:
        if over:
            return rivals <= (row.rank - 1 if side == AHEAD else len(table) - row.rank)
        return _Finish(table, games, row.team, side).could_have(rivals)

    def fate(row: Standing) -> Fate:
        if not could_have(row, PLAYOFF_PLACES, AHEAD):
            return Fate.CLINCHED if could_have(row, 1, AHEAD) else Fate.TOP_SEED
        return (
            Fate.OPEN if could_have(row, len(table) - PLAYOFF_PLACES, BEHIND) else Fate.ELIMINATED
        )

    return {row.team: fate(row) for row in table}


class _Finish:
    """The ways for a season to end if a team loses every game left, or for BEHIND wins them all."""

    def __init__(
        self, table: Sequence[Standing], games: Sequence[LeagueGame], team: str, side: int
    ) -> None:
        self._team, self._side = team, side
        self._played = [game for game in games if game.over]
        self._left = [game for game in games if not game.over and game.week <= WEEKS]
        # A lead is a rival's wins less losses, against the team's at the end, towards `side`.
        net = {row.team: side * (row.record.wins - row.record.losses) for row in table}
        self._to_play = {row.team: WEEKS - row.record.games for row in table}
        last = net.pop(team) - self._to_play[team]
        self._leads = {rival: its - last for rival, its in net.items()}
        self._breaks_ties = self._to_play[team] <= TIEBREAKER_WEEKS
        self._results: list[tuple[LeagueGame, int]] = []
        for game in [game for game in self._left if team in game.teams]:
            self._play(game, -1 if team == game.home else 1)

    def could_have(self, rivals: int) -> bool:
        """Whether so many rivals could finish on that side of the team."""
        most = {it: lead + self._to_play[it] for it, lead in self._leads.items()}
        able = sorted((it for it in most if most[it] >= 0), key=most.__getitem__)
        safe = 1 if self._breaks_ties else 0
        # These might yet fall short, or lose a tie.
        near = [it for it in able if self._leads[it] - self._to_play[it] < safe]
        clear = len(able) - len(near)
        if clear >= rivals or len(able) < rivals:
            return clear >= rivals
        for rival in near:
            if game := next((game for game in self._left if rival in game.teams), None):
                way = 1 if rival == game.home else -1
                # Giving up a game can help only if the opponent is a rival, or by changing a tie.
                matters = self._breaks_ties or game.opponent(rival) in near
                results = (way, -way, 0) if matters else (way,)
                return any(self._could_after(game, result, rivals) for result in results)
        return len(able) - self._beaten_among(near) >= rivals

    def _could_after(self, game: LeagueGame, result: int, rivals: int) -> bool:
        kept = self._leads.copy(), self._to_play.copy(), self._left.copy(), self._results.copy()
        self._play(game, result)
        could = self.could_have(rivals)
        self._leads, self._to_play, self._left, self._results = kept
        return could

    def _play(self, game: LeagueGame, result: int) -> None:
        """A `result` of 1 takes the host towards `side`, -1 takes the visitor, and 0 is a tie."""
        self._left = [other for other in self._left if other is not game]
        self._results.append((game, result))
        for team, gain in ((game.home, result), (game.away, -result)):
            if team in self._leads:
                self._leads[team] += gain
                self._to_play[team] -= 1

    def _beaten_among(self, level: Sequence[str]) -> int:
        """How many level rivals the tiebreakers are sure to keep off that side."""
        games = self._played + [
            replace(game, score=(0, 0), winner=(None, *game.teams)[result * self._side])
            for game, result in self._results
        ]
        ahead, behind = sure_places([self._team, *level], games, self._to_play.keys())
        return behind if self._side == AHEAD else ahead
