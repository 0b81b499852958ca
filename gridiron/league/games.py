"""Playing a league's games CPU against CPU, and what is kept of any game."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from gridiron.bots.autoplay import play_out
from gridiron.bots.bot import Bot
from gridiron.engine.clock import charge_play, keeps_running
from gridiron.engine.events import Event, PlayEnded
from gridiron.engine.matchup import Matchup
from gridiron.engine.recorder import penalty_of
from gridiron.engine.rules import Rules
from gridiron.engine.state import QUARTERS, Play, View
from gridiron.match.box_score import KICKOFFS, BoxScore, TeamStats, box_score, count_play

# A game's plays, each with both sides' points after it.
Plays = list[tuple[Play, int, int]]
# Plays game 0 of each seed with its matchup. Any two runners give the same plays.
Runner = Callable[[Rules, Bot, Sequence[tuple[Matchup, int]]], list[Plays]]


@dataclass(frozen=True, slots=True)
class GameStats:
    """A finished game: each side's statistics, and the most that it trailed by."""

    stats: tuple[TeamStats, TeamStats]
    deficits: tuple[int, int]

    @classmethod
    def of_events(cls, events: Sequence[Event]) -> "GameStats":
        leads = [event.after.score[0] - event.after.score[1] for event in events]
        return cls(box_score(events).teams, _deficits(leads))

    @classmethod
    def of_plays(cls, plays: Plays, rules: Rules) -> "GameStats":
        """The same as the game's events would give, in a fraction of the time."""
        box, snaps = BoxScore(downs=rules.downs), [play for play, _, _ in plays]
        first, second = box.teams
        for team in box.teams:
            team.line = [0] * max(QUARTERS, snaps[-1].period)
        snaps.append(Play(period=snaps[-1].period, clock=_time_left(plays, rules)))
        before = 0, 0
        for (play, home, away), following in zip(plays, snaps[1:], strict=True):
            count_play(box, play, penalty_of(View(play=play), rules) if play.wiped_out else None)
            if (home, away) != before:
                first.line[play.period - 1] += home - before[0]
                second.line[play.period - 1] += away - before[1]
                before = home, away
            has_ball = box.teams[play.offense ^ (play.call in KICKOFFS)]
            left = following.clock if following.period == play.period else 0
            has_ball.possession_seconds += play.clock - left
        return cls(box.teams, _deficits([home - away for _, home, away in plays]))

    def swapped(self) -> "GameStats":
        return GameStats(self.stats[::-1], self.deficits[::-1])


def interpreted(rules: Rules, bot: Bot, games: Sequence[tuple[Matchup, int]]) -> list[Plays]:
    """The runner that needs no compiling."""
    logs = (play_out(rules, bot, matchup, seed) for matchup, seed in games)
    return [
        [(event.play, *event.after.score) for event in log if isinstance(event, PlayEnded)]
        for log in logs
    ]


def _deficits(leads: list[int]) -> tuple[int, int]:
    return -min(0, *leads), max(0, *leads)


def _time_left(plays: Plays, rules: Rules) -> int:
    """The clock at the end, which is zero unless overtime was won before it ran out."""
    last, home, away = plays[-1]
    if last.period <= QUARTERS or home == away or keeps_running(last):
        return 0
    if last.down == 0 and last.call not in KICKOFFS:
        return last.clock
    warned = last.clock <= rules.clock.warning_seconds
    view = View(period=last.period, clock=last.clock, warned=warned, play=last)
    charge_play(view, rules)
    return view.clock
