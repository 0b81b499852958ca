"""A game's statistics, added up from its event log in the NFL's way."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from gridiron.engine.events import Dealt, Event, Matched, Penalty, PlayEnded, Situation
from gridiron.engine.state import (
    AWAY,
    QUARTERS,
    Call,
    Play,
    Result,
    Score,
    Turnover,
    uses_cards,
)
from gridiron.story.terms import DOWN_NAMES, clock_text

KICKOFFS = (Call.KICKOFF, Call.ONSIDE_KICK)
RUSHES = (Call.RUN, Call.KNEEL)
PASSES = (Call.PASS, Call.HAIL_MARY, Call.SPIKE)


@dataclass(slots=True)
class Attempts:
    """So many `made` out of so many `tried`."""

    made: int = 0
    tried: int = 0

    def add(self, made: bool) -> None:
        self.made += made
        self.tried += 1

    def __str__(self) -> str:
        return f"{self.made} of {self.tried}"


@dataclass(slots=True)
class Yardage:
    """A `count` of plays, and their `yards` in all."""

    count: int = 0
    yards: int = 0

    def add(self, yards: int) -> None:
        self.count += 1
        self.yards += yards

    def __str__(self) -> str:
        return f"{self.count} for {self.yards}"


@dataclass(slots=True)
class TeamStats:
    """One team's totals. A try, or a play wiped out by a penalty, adds no yards or attempts."""

    # Points in each period: the four quarters, then any overtime that was reached. Those that a
    # game starts with are in the quarter before it starts, if there is one.
    line: list[int] = field(default_factory=lambda: [0] * QUARTERS)
    first_downs: int = 0
    rushing: Yardage = field(default_factory=Yardage)
    passes: Attempts = field(default_factory=Attempts)
    passing_yards: int = 0
    # The times that this team was sacked, and the yards that it lost.
    sacks: Yardage = field(default_factory=Yardage)
    # The last down but one, and the last, however many there are.
    third_downs: Attempts = field(default_factory=Attempts)
    fourth_downs: Attempts = field(default_factory=Attempts)
    interceptions: int = 0
    fumbles_lost: int = 0
    penalties: Yardage = field(default_factory=Yardage)
    punts: Yardage = field(default_factory=Yardage)
    field_goals: Attempts = field(default_factory=Attempts)
    extra_points: Attempts = field(default_factory=Attempts)
    rouges: int = 0
    possession_seconds: int = 0

    @property
    def points(self) -> int:
        return sum(self.line)

    @property
    def total_yards(self) -> int:
        return self.rushing.yards + self.passing_yards - self.sacks.yards

    @property
    def turnovers(self) -> int:
        return self.interceptions + self.fumbles_lost


class StatRow(NamedTuple):
    label: str
    home: str
    away: str


@dataclass(slots=True)
class BoxScore:
    """Both `teams`, home first, and how the player did with the cards and on defense."""

    teams: tuple[TeamStats, TeamStats] = field(default_factory=lambda: (TeamStats(), TeamStats()))
    matches: int = 0
    longest_chain: int = 0
    big_plays: int = 0
    guesses: Attempts = field(default_factory=Attempts)
    downs: int = 4
    first_period: int = 1

    def rows(self) -> list[StatRow]:
        """The teams' statistics, side by side. Extra points and rouges show if they are news."""
        home, away = (_column(team, self.downs) for team in self.teams)
        shown = {
            "Extra points": any(it.extra_points.made < it.extra_points.tried for it in self.teams),
            "Rouges": any(it.rouges for it in self.teams),
        }
        labels = (label for label in home if shown.get(label, True))
        return [StatRow(label, str(home[label]), str(away[label])) for label in labels]

    def player_rows(self) -> list[tuple[str, str]]:
        """The player's own statistics, each with its label."""
        return [
            ("Matches", str(self.matches)),
            *[("Longest chain", str(self.longest_chain))] * (self.longest_chain > 2),
            ("Big Plays", str(self.big_plays)),
            ("Right guesses", str(self.guesses)),
        ]


def box_score(events: Iterable[Event]) -> BoxScore:
    """The statistics so far, for a player who is the home team."""
    box = BoxScore()
    before: Situation | None = None
    for event in events:
        if before is None:
            _open(box, event.after)
        match event:
            case Matched():
                box.matches += len(event.cards) - 1
                box.longest_chain = max(box.longest_chain, len(event.cards))
            case Dealt(play=play) if play.offense == AWAY and uses_cards(play.call):
                box.guesses.add(play.covered)
            case PlayEnded(play=play):
                box.big_plays += play.big_plays
                count_play(box, event.play, event.penalty)
        if before is not None:
            _count_scoreboard(box, before, event.after, _possession(event, before))
        before = event.after
    return box


def _open(box: BoxScore, start: Situation) -> None:
    box.downs, box.first_period = start.downs, min(start.period, QUARTERS)
    for team, points in zip(box.teams, start.score, strict=True):
        team.line[max(0, box.first_period - 2)] = points


def _possession(event: Event, before: Situation) -> int:
    """Whose time the clock was using up to this event. A kickoff return is the receivers'."""
    kickoff = isinstance(event, PlayEnded) and event.play.call in KICKOFFS
    return 1 - before.offense if kickoff else before.offense


def _count_scoreboard(box: BoxScore, before: Situation, after: Situation, has_ball: int) -> None:
    for side, team in enumerate(box.teams):
        team.line += [0] * (after.period - len(team.line))
        team.line[before.period - 1] += after.score[side] - before.score[side]
    left = after.clock if after.period == before.period else 0
    box.teams[has_ball].possession_seconds += before.clock - left


def count_play(box: BoxScore, play: Play, penalty: Penalty | None) -> None:
    team = box.teams[play.offense]
    if play.wiped_out and penalty:
        box.teams[penalty.team].penalties.add(penalty.yards)
    if play.down > 0:
        team.first_downs += _moved_the_chains(play)
    if play.wiped_out:
        return
    if play.call in KICKOFFS or play.call == Call.PUNT:
        box.teams[1 - play.offense].fumbles_lost += play.turnover == Turnover.FUMBLE
    team.rouges += play.score == Score.ROUGE
    if play.call == Call.EXTRA_POINT:
        team.extra_points.add(play.result == Result.GOOD)
    elif play.call == Call.PUNT:
        team.punts.add(play.flight)
    elif play.call == Call.FIELD_GOAL:
        team.field_goals.add(play.result == Result.GOOD)
    elif play.down > 0:
        _count_scrimmage(team, play, box.downs)


def _count_scrimmage(team: TeamStats, play: Play, downs: int) -> None:
    if play.result == Result.SACK:
        team.sacks.add(-play.yards)
    elif play.call in PASSES:
        team.passes.add(play.result == Result.COMPLETE)
        team.passing_yards += play.yards
    else:
        team.rushing.add(play.yards)
    team.interceptions += play.turnover == Turnover.INTERCEPTION
    team.fumbles_lost += play.turnover == Turnover.FUMBLE
    if play.down == downs - 1:
        team.third_downs.add(_moved_the_chains(play))
    elif play.down == downs:
        team.fourth_downs.add(_moved_the_chains(play))


def _moved_the_chains(play: Play) -> bool:
    """A touchdown from scrimmage counts as a first down, and a kick never does."""
    if play.wiped_out:
        return play.first_down
    return play.call in RUSHES + PASSES and (play.first_down or play.scorer == play.offense)


def _conversions(down: int) -> str:
    return "On first down" if down == 1 else f"{DOWN_NAMES[down].capitalize()} downs"


def _column(team: TeamStats, downs: int) -> dict[str, object]:
    late_downs = {downs - 1: team.third_downs, downs: team.fourth_downs}
    return {
        "First downs": team.first_downs,
        "Total yards": team.total_yards,
        "Rushes, yards": team.rushing,
        "Passes completed": team.passes,
        "Passing yards": team.passing_yards,
        "Sacked, yards lost": team.sacks,
        **{_conversions(down): made for down, made in late_downs.items() if down},
        "Turnovers": team.turnovers,
        "Penalties, yards": team.penalties,
        "Punts, yards": team.punts,
        "Field goals": team.field_goals,
        "Extra points": team.extra_points,
        "Rouges": team.rouges,
        "Time of possession": clock_text(team.possession_seconds),
    }
