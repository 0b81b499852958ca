"""Playing a league's games CPU against CPU, and what is kept of any game."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from gridiron.bots.autoplay import play_out
from gridiron.bots.roster import Bot
from gridiron.engine.clock import live_seconds
from gridiron.engine.events import Event, Penalty, PlayEnded, Situation
from gridiron.engine.matchup import Matchup
from gridiron.engine.rules import Rules, Unit
from gridiron.engine.state import QUARTERS, Play
from gridiron.match.boxscore import TeamStats, box_score

# A game's plays, each with both sides' points after it.
Plays = list[tuple[Play, int, int]]
# Plays game 0 of each seed with its matchup. Any two referees give the same plays.
Referee = Callable[[Rules, Bot, Sequence[tuple[Matchup, int]]], list[Plays]]


@dataclass(frozen=True, slots=True)
class Sheet:
    """A finished game: each side's statistics, and the most that it trailed by."""

    stats: tuple[TeamStats, TeamStats]
    deficits: tuple[int, int]

    @classmethod
    def of_events(cls, events: Sequence[Event]) -> "Sheet":
        leads = [event.after.score[0] - event.after.score[1] for event in events]
        return cls(box_score(events).teams, (-min(0, *leads), max(0, *leads)))

    @classmethod
    def of_plays(cls, plays: Plays, rules: Rules) -> "Sheet":
        """Each play lasts until the next is snapped."""
        first, last = plays[0][0], plays[-1][0]
        sudden_death = last.period > QUARTERS and plays[-1][1] != plays[-1][2]
        left = max(0, last.clock - live_seconds(last, rules)) if sudden_death else 0
        snaps = [play for play, _, _ in plays[1:]] + [Play(period=last.period, clock=left)]
        events = [Event(_at_snap(first, 0, 0))]
        for (play, home, away), snap in zip(plays, snaps, strict=True):
            penalty = _penalty(play, rules) if play.wiped_out else None
            events.append(PlayEnded(_at_snap(snap, home, away), play, "", 0, penalty))
        return cls.of_events(events)

    def swapped(self) -> "Sheet":
        return Sheet(self.stats[::-1], self.deficits[::-1])


def interpreted(rules: Rules, bot: Bot, games: Sequence[tuple[Matchup, int]]) -> list[Plays]:
    """The referee that needs no compiling."""
    logs = (play_out(rules, bot, matchup, seed) for matchup, seed in games)
    return [
        [(event.play, *event.after.score) for event in log if isinstance(event, PlayEnded)]
        for log in logs
    ]


def _at_snap(play: Play, home: int, away: int) -> Situation:
    """As much of the scoreboard as a box score reads."""
    return Situation(play.period, play.clock, (home, away), (0, 0), 0, play.offense, 0, 0, 0)


def _penalty(play: Play, rules: Rules) -> Penalty:
    foul = rules.penalties.fouls[play.foul]
    team = play.offense if foul.by == Unit.OFFENSE else 1 - play.offense
    return Penalty(foul.name, team, play.foul_yards, play.first_down)
