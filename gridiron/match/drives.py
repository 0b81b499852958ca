"""A game's drives: each turn that a team had with the ball."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum
from itertools import groupby

from gridiron.engine.events import Event, PlayEnded
from gridiron.engine.state import Call, Play, Result, Score, Turnover, is_kick


class Ending(Enum):
    TOUCHDOWN = "Touchdown"
    FIELD_GOAL = "Field goal"
    MISSED_KICK = "Missed kick"
    PUNT = "Punt"
    ROUGE = "Rouge"
    INTERCEPTION = "Intercepted"
    FUMBLE = "Fumble"
    DOWNS = "Out of downs"
    SAFETY = "Safety"
    CLOCK = "Out of time"
    RETURN = "Return TD"


TURNOVER_ENDINGS = {
    Turnover.INTERCEPTION: Ending.INTERCEPTION,
    Turnover.FUMBLE: Ending.FUMBLE,
    Turnover.DOWNS: Ending.DOWNS,
}


@dataclass(frozen=True, slots=True)
class Drive:
    """`start` and `end` are the team's yards to goal, and `period` is when it began."""

    team: int
    period: int
    start: int
    end: int
    ending: Ending

    @property
    def yards(self) -> int:
        return self.start - self.end


def drives(events: Iterable[Event]) -> list[Drive]:
    """The drives of a finished half or game. A return for a touchdown counts as one."""
    found = []
    plays = (event.play for event in events if isinstance(event, PlayEnded))
    for _, group in groupby(plays, lambda play: play.drive):
        possession = list(group)
        if snaps := [play for play in possession if play.down]:
            first, last = snaps[0], snaps[-1]
            found.append(
                Drive(first.offense, first.period, first.yards_to_goal, _end(last), _ending(last))
            )
        found += [
            Drive(play.scorer, play.period, play.runback, 0, Ending.RETURN)
            for play in possession
            if play.score == Score.TOUCHDOWN and play.scorer != play.offense
        ]
    return found


def _end(play: Play) -> int:
    return play.spot if play.wiped_out else play.yards_to_goal - play.yards


def _ending(play: Play) -> Ending:
    if play.wiped_out:
        return Ending.CLOCK
    if play.score == Score.ROUGE:
        return Ending.ROUGE
    if is_kick(play.call):
        if play.call == Call.PUNT:
            return Ending.PUNT
        return Ending.FIELD_GOAL if play.result == Result.GOOD else Ending.MISSED_KICK
    if play.turnover != Turnover.NONE:
        return TURNOVER_ENDINGS[play.turnover]
    scores = {Score.TOUCHDOWN: Ending.TOUCHDOWN, Score.SAFETY: Ending.SAFETY}
    return scores.get(play.score, Ending.CLOCK)
