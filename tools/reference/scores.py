"""Each game's score, followed through running totals that may lack a try."""

import numpy as np

from gridiron.tools.metrics.formulas import SIDES
from gridiron.tools.reference.arrays import EMPTY, Array, among
from gridiron.tools.reference.games import ByGame, Games
from gridiron.tools.reference.plays import Plays

TOUCHDOWN = 6
# Totals that catch up on an extra point rise by one more than any play is worth.
CATCHING_UP = (1, 4, 7)
TEAMS = ("home", "away")


class Scores:
    """Each list has a column for the home team, and one for the visitors."""

    def __init__(self, games: Games) -> None:
        self._games = games

    def follow(self, plays: Plays, numbers: Array, holds_tries: bool) -> None:
        """`numbers` are the plays' games. Totals that hold every try are taken as they are."""
        games = self._games
        # nflverse gives the final score in every row.
        final = (plays.home_score != EMPTY) & (plays.away_score != EMPTY)
        games["has_final"][numbers[final]] = True
        games["home_final"][numbers[final]] = plays.home_score[final]
        games["away_final"][numbers[final]] = plays.away_score[final]
        scored = (plays.total_home_score != EMPTY) & (plays.total_away_score != EMPTY)
        plays, numbers = plays[scored], numbers[scored]
        # One of our games may start with a score on the board.
        opening = np.flatnonzero((plays.play_id == 1) & plays.are_ours())
        ahead = np.where(among(plays.posteam[opening], SIDES[0]), 1, -1)
        games["leader"][numbers[opening]] = ahead * np.sign(plays.score_differential[opening])
        by_game, totals = ByGame(numbers), [plays.total_home_score, plays.total_away_score]
        rises = [
            total - by_game.highest_before(total, games[f"{team}_total"])
            for team, total in zip(TEAMS, totals, strict=True)
        ]
        games["out_of_order"][numbers[np.minimum(*rises) < 0]] = True
        may_lack_try = ~plays.are_ours() & (not holds_tries)
        goes_on = may_lack_try & (plays.are_snaps() | plays.are("kickoff", "extra_point"))
        rows = np.flatnonzero(goes_on | (rises[0] != 0) | (rises[1] != 0))
        is_try = plays.are("extra_point") | (plays.are_snaps() & (plays.down == 0))
        extras = self._extra_points(
            ByGame(numbers[rows]),
            [rise[rows] for rise in rises],
            (may_lack_try & ~is_try)[rows],
            goes_on[rows],
        )
        leads = totals[0][rows] + extras[0] - totals[1][rows] - extras[1]
        self._follow_leader(numbers[rows][leads != 0], np.sign(leads[leads != 0]))

    def _extra_points(
        self, by_game: ByGame, rises: list[Array], not_try: Array, goes_on: Array
    ) -> list[Array]:
        """Real totals are added up from the rows, so a try with no row is missing from them."""
        games, extras = self._games, []
        scorer = np.select([rise == TOUCHDOWN for rise in rises], [1, 2], 0) * not_try
        awaited = by_game.before(scorer, games["awaited"])
        unsettled = not_try & (np.choose(awaited, [0, *rises]) == 0)
        for number, (team, rise) in enumerate(zip(TEAMS, rises, strict=True), 1):
            missing, caught_up = (awaited == number) & goes_on, np.isin(rise, CATCHING_UP)
            steps = (missing.astype(int) - caught_up) * unsettled
            owed = by_game.total_so_far(steps, games[f"{team}_owed"])
            # A rise of 7 catches up on nothing, unless a point is owed.
            unowed = by_game.highest_before(-owed, games[f"{team}_unowed"])
            extras.append(np.maximum(owed + unowed, 0))
        return extras

    def _follow_leader(self, numbers: Array, leaders: Array) -> None:
        changed = leaders * ByGame(numbers).before(leaders, self._games["leader"]) < 0
        for team, sign in zip(TEAMS, (1, -1), strict=True):
            np.add.at(self._games[f"{team}_leads"], numbers[changed & (leaders == sign)], 1)

    def in_order(self) -> bool:
        return not self._games["out_of_order"].any()

    def leads_taken(self) -> list[Array]:
        return [self._games[f"{team}_leads"] for team in TEAMS]

    def guessed_points(self) -> list[Array]:
        """The extra points that have no row, in games that have no final score to settle it."""
        games = self._games
        unsure = (games["has_final"] == 0) & (games["out_of_order"] == 0)
        return [(games[f"{team}_owed"] + games[f"{team}_unowed"]) * unsure for team in TEAMS]

    def points(self) -> list[Array]:
        games = self._games
        return [
            np.where(games["has_final"], games[f"{team}_final"], games[f"{team}_total"] + guessed)
            for team, guessed in zip(TEAMS, self.guessed_points(), strict=True)
        ]
