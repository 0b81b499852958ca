"""The figures of a run that are worth telling, added up from each game's events."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

from gridiron.engine.events import Event, PlayEnded
from gridiron.engine.state import HOME, Score, Turnover, is_kick
from gridiron.gauntlet.parts import Reward
from gridiron.match.box_score import box_score
from gridiron.match.ranges import COUNT

Count = Annotated[int, COUNT]


@dataclass(frozen=True, slots=True)
class Highlights:
    longest_chain: Count = 0
    longest_play: Count = 0
    touchdowns: Count = 0
    takeaways: Count = 0
    # Each reward's id and the plays on which a perk of its fired, the busiest first.
    fired: tuple[tuple[str, Count], ...] = ()

    def after(self, events: Sequence[Event], held: Sequence[Reward]) -> "Highlights":
        """With one more game, which was played with these rewards."""
        ended = [it for it in events if isinstance(it, PlayEnded) and not it.play.wiped_out]
        plays = [event.play for event in ended]
        ours = [play.yards for play in plays if play.offense == HOME and not is_kick(play.call)]
        theirs = [play for play in plays if play.offense != HOME]
        scored = [play.score for play in plays if play.scorer == HOME]
        fired = Counter(dict(self.fired))
        fired.update(it.id for it in held for event in ended if it.perks.keys() & event.all_perks)
        return Highlights(
            longest_chain=max(self.longest_chain, box_score(events).longest_chain),
            longest_play=max([self.longest_play, *ours]),
            touchdowns=self.touchdowns + scored.count(Score.TOUCHDOWN),
            takeaways=self.takeaways + sum(play.turnover != Turnover.NONE for play in theirs),
            fired=tuple(fired.most_common()),
        )
