"""Judging a drill: what its events come to, which goals that meets, and the goals in words."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import takewhile

from gridiron.drills.schema import Goal
from gridiron.engine.events import Dealt, Event, Matched, PlayEnded
from gridiron.engine.state import AWAY, HOME, Call, KickHand, Play, Result, Score, Turnover
from gridiron.story.terms import clock_text, counted, listed, title_of

RESULT_WORDS = {
    "first_down": "make a first down",
    "touchdown": "score a touchdown",
    "field_goal": "kick a field goal",
    "lead": "finish ahead",
    "stop": "stop their drive",
    "sack": "sack the passer",
    "takeaway": "take the ball away",
}


@dataclass
class Tally:
    """What the player has done. `yards` are by team, and `plays` counts those from scrimmage."""

    results: set[str] = field(default_factory=set)
    perks: set[str] = field(default_factory=set)
    calls: set[str] = field(default_factory=set)
    yards: list[int] = field(default_factory=lambda: [0, 0])
    conceded: int = 0
    chain: int = 0
    matches: int = 0
    reads: int = 0
    plays: int = 0
    presses: int = 0
    clock: int = 0


def is_counted(play: Play) -> bool:
    return play.down > 0 and not play.wiped_out


def tally_of(events: Sequence[Event]) -> Tally:
    """A run or a pass that is still under way counts for its yards as they stand."""
    first, last = events[0].after, events[-1].after
    tally = Tally(conceded=last.score[AWAY] - first.score[AWAY], clock=last.clock)
    under_way, gain = None, 0
    for event in events:
        if isinstance(event, Dealt) and event.play.kick_hand == KickHand.NONE:
            under_way, gain = event.play, event.play.gain
            tally.reads += event.play.covered == (event.play.offense == AWAY)
            tally.calls.update([event.play.call_name] * (event.play.offense == HOME))
        elif isinstance(event, Matched):
            tally.chain = max(tally.chain, len(event.cards))
            tally.matches += len(event.cards) - 1
            gain = event.gain
        elif isinstance(event, PlayEnded):
            under_way = None
            _add_play(tally, event)
        if isinstance(event, Dealt | Matched | PlayEnded):
            tally.perks.update(event.perks)
    if under_way is not None and is_counted(under_way):
        tally.plays += 1
        tally.yards[under_way.offense] += gain
        if under_way.offense == HOME and gain >= under_way.distance:
            tally.results.add("first_down")
    if last.score[HOME] > last.score[AWAY]:
        tally.results.add("lead")
    return tally


def _add_play(tally: Tally, event: PlayEnded) -> None:
    play = event.play
    tally.presses += play.big_plays
    if not is_counted(play):
        return
    tally.plays += 1
    tally.yards[play.offense] += play.yards
    ours, scored = play.offense == HOME, play.score if play.scorer == HOME else Score.NONE
    lost = event.after.offense == HOME or play.scorer == HOME or play.call == Call.PUNT
    happened = {
        "first_down": ours and (play.first_down or scored == Score.TOUCHDOWN),
        "touchdown": scored == Score.TOUCHDOWN,
        "field_goal": scored == Score.FIELD_GOAL,
        "stop": not ours and lost and play.scorer != AWAY,
        "sack": not ours and play.result == Result.SACK,
        "takeaway": not ours and play.turnover in (Turnover.INTERCEPTION, Turnover.FUMBLE),
    }
    tally.results.update(name for name, did in happened.items() if did)


def is_met(goal: Goal, tally: Tally) -> bool:
    floors = (
        (goal.gain, tally.yards[HOME]),
        (goal.chain, tally.chain),
        (goal.matches, tally.matches),
        (goal.reads, tally.reads),
        (goal.calls, len(tally.calls)),
        (goal.clock, tally.clock),
    )
    ceilings = (
        (goal.allow, tally.yards[AWAY]),
        (goal.concede, tally.conceded),
        (goal.plays, tally.plays),
        (goal.presses, tally.presses),
    )
    return (
        goal.result in (None, *tally.results)
        and goal.perk in (None, *tally.perks)
        and all(least is None or figure >= least for least, figure in floors)
        and all(most is None or figure <= most for most, figure in ceilings)
    )


def stars_for(goals: Sequence[Goal], tally: Tally) -> int:
    """Each star needs those before it."""
    return len(list(takewhile(lambda goal: is_met(goal, tally), goals)))


def goal_text(goal: Goal) -> str:
    """
    >>> goal_text(Goal(result="touchdown", plays=3))
    'Score a touchdown and do it within 3 plays'
    """
    words = listed(list(_clauses(goal)), "and")
    return words[0].upper() + words[1:]


def _clauses(goal: Goal) -> Iterator[str]:
    if goal.result is not None:
        yield RESULT_WORDS[goal.result]
    if goal.reads is not None:
        times = {1: "", 2: " twice"}.get(goal.reads, f" {goal.reads} times")
        yield f"outguess the CPU{times}"
    if goal.calls is not None:
        yield f"make {goal.calls} different calls"
    if goal.chain is not None:
        yield f"play a chain of {goal.chain} cards"
    if goal.matches is not None:
        yield f"make {counted(goal.matches, 'match', 'matches')}"
    if goal.perk is not None:
        yield f"earn {title_of(goal.perk)}"
    if goal.gain is not None:
        yield f"gain {counted(goal.gain, 'yard')}"
    if goal.allow is not None and goal.allow < 0:
        yield f"push them back {counted(-goal.allow, 'yard')}"
    elif goal.allow is not None:
        yield f"hold them to {counted(goal.allow, 'yard') if goal.allow else 'no gain'}"
    if goal.concede is not None:
        yield f"give up {f'at most {goal.concede}' if goal.concede else 'no'} points"
    if goal.plays is not None:
        yield "do it in one play" if goal.plays == 1 else f"do it within {goal.plays} plays"
    if goal.presses is not None:
        most = counted(goal.presses, "press", "presses")
        yield f"use at most {most} of Big Play" if goal.presses else "leave Big Play alone"
    if goal.clock is not None:
        yield f"leave {clock_text(goal.clock)} on the clock"
