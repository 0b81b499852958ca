"""A game's score, followed through running totals that may lack a try."""

from dataclasses import dataclass

from gridiron.tools.metrics.formulas import SIDES
from gridiron.tools.reference.outcomes import is_snap, is_try
from gridiron.tools.reference.plays import FilePlay

TOUCHDOWN = 6
# Totals that catch up on an extra point rise by one more than any play is worth.
CATCHING_UP = (1, 4, 7)

Pair = tuple[int, int]


@dataclass(slots=True)
class RunningScore:
    """Each pair is the home team's and the visitors'."""

    totals: Pair = (0, 0)
    # nflverse gives the final score in every row.
    final: Pair | None = None
    # Real totals are added up from the rows, so a try with no row is missing from them.
    extra_points: Pair = (0, 0)
    awaiting_try: int | None = None
    last_lead: int = 0
    leads_taken: Pair = (0, 0)
    in_order: bool = True

    @property
    def points(self) -> Pair:
        (home, away), (home_extra, away_extra) = self.totals, self.extra_points
        return self.final or (home + home_extra, away + away_extra)

    def follow(self, play: FilePlay) -> None:
        if play.home_score is not None and play.away_score is not None:
            self.final = play.home_score, play.away_score
        home, away = play.total_home_score, play.total_away_score
        if home is None or away is None:
            return
        if play.play_id == 1 and play.posteam in SIDES and play.score_differential:
            # One of our games may start with a score on the board.
            self.last_lead = play.score_differential * (1 if play.posteam == SIDES[0] else -1)
        if (home, away) == self.totals and self.awaiting_try is None:
            return
        rises = home - self.totals[0], away - self.totals[1]
        self.in_order &= min(rises) >= 0
        self.totals = max(home, self.totals[0]), max(away, self.totals[1])
        if not self.in_order:
            self.extra_points, self.awaiting_try = (0, 0), None
        elif play.posteam not in SIDES:
            self._follow_tries(play, rises)
        if lead := home + self.extra_points[0] - away - self.extra_points[1]:
            if lead * self.last_lead < 0:
                self.leads_taken = _plus(self.leads_taken, lead < 0, 1)
            self.last_lead = lead

    def _follow_tries(self, play: FilePlay, rises: Pair) -> None:
        scorer = self.awaiting_try
        if is_try(play) or (scorer is not None and rises[scorer]):
            self.awaiting_try = None
            return
        if scorer is not None and (play.play_type == "kickoff" or is_snap(play)):
            self.extra_points, self.awaiting_try = _plus(self.extra_points, scorer, 1), None
        for side, rise in enumerate(rises):
            if rise == TOUCHDOWN:
                self.awaiting_try = side
            elif rise in CATCHING_UP and self.extra_points[side]:
                self.extra_points = _plus(self.extra_points, side, -1)


def _plus(pair: Pair, side: int, more: int) -> Pair:
    return pair[0] + more * (side == 0), pair[1] + more * (side == 1)
