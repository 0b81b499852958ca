"""The counts behind every metric. Like the engine, this runs both interpreted and compiled.

Every count is an integer, so totals do not depend on how the games were divided up.
"""

from dataclasses import dataclass, field
from typing import Annotated

from gridiron.engine.flags import offender
from gridiron.engine.rules import MAX_DOWNS, Rules
from gridiron.engine.state import (
    HOME,
    QUARTERS,
    Call,
    Play,
    Score,
    View,
    is_kick,
    lead_of,
    uses_cards,
)
from gridiron.tools.metrics.histograms import (
    DriveEnd,
    LeadHistory,
    ending_of,
    ends_drive,
    loses_ball,
    sets_up_second_down,
)
from gridiron.tools.metrics.turns import TurnTally

# A game is close when it ends within this many points.
CLOSE_GAME = 8
# `guess_overlap` has this many bands to a first down, and so many in all; the last is open-ended.
BANDS_PER_SERIES = 8
BANDS = 48
# `down_distance_spread` has the same bands, but only so many for each down after the first.
SPREAD_BANDS = 12
LATER_DOWNS = (MAX_DOWNS - 1) * SPREAD_BANDS


@dataclass(slots=True)
class SideTally:
    """One team's counts. Plays belong to the team with the ball."""

    points: int = 0
    points_squared: int = 0
    wins: int = 0
    close_wins: int = 0
    leads_taken: int = 0
    snaps: int = 0
    runs: int = 0
    run_yards: int = 0
    passes: int = 0
    pass_yards: int = 0
    # The downs before the last, which are the third only where there are four.
    third_downs: int = 0
    third_downs_made: int = 0
    turnovers: int = 0
    penalties: int = 0
    tries: int = 0
    tries_made: int = 0
    extra_points: int = 0
    extra_points_made: int = 0
    rouges: int = 0
    deals: int = 0
    matches: int = 0
    big_plays: int = 0
    read: int = 0
    # Drives that the end of a half did not cut short.
    drives: int = 0
    touchdown_drives: int = 0
    stops: int = 0
    punts: int = 0
    punt_yards: int = 0
    field_goals: int = 0
    field_goals_made: int = 0
    later_downs: Annotated[list[int], LATER_DOWNS] = field(
        default_factory=lambda: [0] * LATER_DOWNS
    )


@dataclass(slots=True)
class GuessTally:
    """The CPU's plays after one kind of guess: right, or wrong."""

    plays: int = 0
    gain: int = 0
    gain_squared: int = 0
    second_downs: Annotated[list[int], BANDS] = field(default_factory=lambda: [0] * BANDS)


@dataclass(slots=True)
class Tally:
    """The counts of one group of games, from which every metric is worked out."""

    games: int = 0
    ties: int = 0
    overtimes: int = 0
    margin_squared: int = 0
    turns: TurnTally = field(default_factory=TurnTally)
    sides: Annotated[list[SideTally], 2] = field(default_factory=lambda: [SideTally(), SideTally()])
    right: GuessTally = field(default_factory=GuessTally)
    wrong: GuessTally = field(default_factory=GuessTally)


def count_play(tally: Tally, view: View, rules: Rules) -> None:
    play = view.play
    side = tally.sides[play.offense]
    if play.wiped_out:
        tally.sides[offender(view, rules)].penalties += 1
        return
    if loses_ball(play):
        tally.sides[1 - play.offense if is_kick(play.call) else play.offense].turnovers += 1
    if play.down == 0:
        side.tries += play.target > 0
        side.tries_made += play.score == Score.TWO_POINT
        side.extra_points += play.call == Call.EXTRA_POINT
        side.extra_points_made += play.score == Score.EXTRA_POINT
        return
    side.snaps += 1
    if play.down > 1:
        band = min(band_of(play.distance, rules), SPREAD_BANDS - 1)
        side.later_downs[(play.down - 2) * SPREAD_BANDS + band] += 1
    if ends_drive(play):
        count_drive(side, play)
    if play.call <= Call.HAIL_MARY:
        count_yards(side, play, rules)
    if uses_cards(play.call):
        side.deals += 1
        side.matches += play.matches
        side.big_plays += play.big_plays
        side.read += play.covered
        if play.offense != view.holder and not loses_ball(play):
            count_guess(tally.right if play.covered else tally.wrong, play, rules)


def band_of(to_go: int, rules: Rules) -> int:
    return (to_go - 1) * BANDS_PER_SERIES // max(rules.first_down, BANDS_PER_SERIES)


def count_drive(side: SideTally, play: Play) -> None:
    ending = ending_of(play)
    touchdown, kicked = ending == DriveEnd.TOUCHDOWN, ending == DriveEnd.FIELD_GOAL
    side.drives += 1
    side.touchdown_drives += touchdown
    side.field_goals += play.call == Call.FIELD_GOAL
    side.field_goals_made += kicked
    side.rouges += ending == DriveEnd.ROUGE
    side.stops += not (touchdown or kicked or ending == DriveEnd.ROUGE)
    if play.call == Call.PUNT:
        side.punts += 1
        side.punt_yards += play.yards_to_goal - play.spot


def count_yards(side: SideTally, play: Play, rules: Rules) -> None:
    running = play.call == Call.RUN
    side.runs += running
    side.run_yards += running * play.yards
    side.passes += 1 - running
    side.pass_yards += (1 - running) * play.yards
    third = play.down == rules.downs - 1
    side.third_downs += third
    side.third_downs_made += third & play.first_down


def count_guess(guesses: GuessTally, play: Play, rules: Rules) -> None:
    guesses.plays += 1
    guesses.gain += play.gain
    guesses.gain_squared += play.gain * play.gain
    if sets_up_second_down(play, rules):
        guesses.second_downs[min(band_of(play.distance - play.yards, rules), BANDS - 1)] += 1


def count_game(tally: Tally, view: View, leads: LeadHistory) -> None:
    tally.games += 1
    tally.ties += lead_of(view, HOME) == 0
    tally.margin_squared += lead_of(view, HOME) * lead_of(view, HOME)
    tally.overtimes += view.period > QUARTERS
    for team in range(2):
        side, points, lead = tally.sides[team], view.teams[team].score, lead_of(view, team)
        side.points += points
        side.points_squared += points * points
        side.wins += lead > 0
        side.close_wins += 0 < lead <= CLOSE_GAME
        side.leads_taken += leads.leads_taken[team]
