"""A half or a game in a few sentences, and its best plays."""

from collections.abc import Sequence
from itertools import pairwise

from gridiron.engine.events import Event, PlayEnded
from gridiron.engine.state import AWAY, HOME, Score, Turnover
from gridiron.match.box_score import BoxScore, box_score
from gridiron.story.terms import Names, yards_text

# What a play is worth as a highlight, in yards.
SCORE_WORTH = {
    Score.TOUCHDOWN: 35,
    Score.SAFETY: 45,
    Score.FIELD_GOAL: 15,
    Score.TWO_POINT: 15,
    Score.ROUGE: 5,
}
TURNOVER_WORTH, LEAD_WORTH, SHORTEST_RETURN = 35, 20, 20
TIMES = {1: "once", 2: "twice"}


def summary(events: Sequence[Event], names: Names) -> str:
    box = box_score(events)
    return " ".join((_lead(events, names), _yards(box, names), _turnovers(box, names)))


def top_plays(events: Sequence[Event], count: int) -> list[PlayEnded]:
    """The most eventful plays that stood, in the order in which they happened."""
    plays = [it for it in events if isinstance(it, PlayEnded) and not it.play.wiped_out]
    best = sorted(range(len(plays)), key=lambda at: -_worth(plays[at]))[:count]
    return [plays[at] for at in sorted(best)]


def _worth(event: PlayEnded) -> int:
    play, score = event.play, event.after.score
    lead = score[play.offense] - score[1 - play.offense]
    worth = max(abs(play.yards), play.runback - SHORTEST_RETURN) + SCORE_WORTH.get(play.score, 0)
    worth += TURNOVER_WORTH * (play.turnover in (Turnover.INTERCEPTION, Turnover.FUMBLE))
    return worth + LEAD_WORTH * (lead != 0 and lead * play.lead <= 0)


def _times(count: int) -> str:
    return TIMES.get(count, f"{count} times")


def _lead(events: Sequence[Event], names: Names) -> str:
    margins = [event.after.score[HOME] - event.after.score[AWAY] for event in events]
    leaders = [HOME if margin > 0 else AWAY for margin in margins if margin]
    if not leaders:
        return "Neither side has held the lead."
    if changes := sum(one != other for one, other in pairwise(leaders)):
        return f"The lead changed hands {_times(changes)}."
    return f"The {names[leaders[0]]} never trailed, and led by as much as {max(map(abs, margins))}."


def _yards(box: BoxScore, names: Names) -> str:
    home, away = (team.total_yards for team in box.teams)
    if home == away:
        return f"Each side gained {yards_text(home)}."
    more = names[HOME if home > away else AWAY]
    return f"Yards gained favor the {more}, {max(home, away)} to {min(home, away)}."


def _turnovers(box: BoxScore, names: Names) -> str:
    home, away = (team.turnovers for team in box.teams)
    if home == away:
        return (
            f"Each side gave the ball away {_times(home)}."
            if home
            else "Nobody fumbled it away or was intercepted."
        )
    careless, fewer = HOME if home > away else AWAY, min(home, away)
    other = f", and the {names[1 - careless]} {_times(fewer)}" if fewer else ""
    return f"The {names[careless]} gave the ball away {_times(max(home, away))}{other}."
