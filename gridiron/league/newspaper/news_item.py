"""A piece of news, before it is put into words."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from gridiron.league.newspaper.patterns import topics
from gridiron.story.cast import surname
from gridiron.teams.team import Team


@dataclass(frozen=True, slots=True)
class NewsItem:
    """What is true of a `team`. A blank that would mislead is left out of `blanks`."""

    topic: str
    team: str
    blanks: Mapping[str, str]
    conditions: frozenset[str] = field(default_factory=frozenset)
    # What the size of the news, such as the length of a streak, adds to its topic's weight.
    extra: float = 0

    @classmethod
    def about(cls, team: Team, season: int, other: Team | None = None) -> "NewsItem":
        """An angle with no topic yet, from which to make others."""
        roster = team.roster
        people = {
            "coach": team.coach.name,
            "passer": roster.quarterback,
            "runner": roster.runners[0],
            "receiver": roster.receivers[0],
            "defender": roster.defenders[0],
        }
        blanks = {"team": team.name, "city": team.city, "conference": team.conference}
        if other is not None:
            blanks |= {"other": other.name, "other_city": other.city}
            people["other_coach"] = other.coach.name
        names = {role: surname(name) for role, name in people.items()}
        return cls("", team.id, blanks | names | {"season": str(season)})

    @property
    def weight(self) -> float:
        return topics()[self.topic].weight + self.extra

    def on(self, topic: str, *conditions: str, extra: float = 0, **blanks: object) -> "NewsItem":
        """The same team's angle on a topic, with more conditions and blanks."""
        filled = {name: str(value) for name, value in blanks.items() if value is not None}
        return replace(
            self,
            topic=topic,
            blanks={**self.blanks, **filled},
            conditions=self.conditions | frozenset(filter(None, conditions)),
            extra=extra,
        )
