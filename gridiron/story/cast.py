"""The teams and players that the commentary names. They have no part in the rules."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

# The part that each position has in a play.
PARTS = {
    "QB": "passer",
    **dict.fromkeys(("RB", "FB"), "runner"),
    **dict.fromkeys(("WR", "TE"), "receiver"),
    "OL": "blocker",
    **dict.fromkeys(("DL", "LB", "CB", "S"), "defender"),
}
POSITION_NAMES = {
    "QB": "quarterback",
    "RB": "running back",
    "FB": "fullback",
    "WR": "wide receiver",
    "TE": "tight end",
    "OL": "offensive lineman",
    "DL": "defensive lineman",
    "LB": "linebacker",
    "CB": "cornerback",
    "S": "safety",
}


@dataclass(frozen=True, slots=True)
class Star:
    """A player who has joined a team. `perks` names those of the rules' perks that are his."""

    name: str
    position: str
    number: int
    perks: tuple[str, ...] = ()

    @property
    def part(self) -> str:
        return PARTS[self.position]


@dataclass(frozen=True, slots=True)
class Roster:
    """Full names. The first of each group is its best."""

    quarterback: str = "Emmet Varrowe"
    runners: tuple[str, ...] = ("Jory Pellam",)
    receivers: tuple[str, ...] = ("Silas Trennick",)
    defenders: tuple[str, ...] = ("Hob Garrowby",)
    kicker: str = "Alby Norquill"
    punter: str = "Wick Dunmarrow"
    returner: str = "Fitz Ellowen"

    def best_known(self) -> list[tuple[str, str]]:
        """Five players, each after their position."""
        return [
            ("Quarterback", self.quarterback),
            ("Running back", self.runners[0]),
            ("Receiver", self.receivers[0]),
            ("Defender", self.defenders[0]),
            ("Kicker", self.kicker),
        ]

    def led_by(self, stars: Sequence[Star]) -> "Roster":
        """The roster with each star at the head of his position's group."""

        def named(part: str) -> tuple[str, ...]:
            return tuple(star.name for star in stars if star.part == part)

        return replace(
            self,
            quarterback=(*named("passer"), self.quarterback)[0],
            runners=named("runner") + self.runners,
            receivers=named("receiver") + self.receivers,
            defenders=named("defender") + self.defenders,
        )


@dataclass(frozen=True, slots=True)
class NamedTeam:
    """A team. Its `name` is read as a plural, and its `city` as a singular."""

    city: str
    name: str
    roster: Roster
    stars: tuple[Star, ...] = ()


NamedTeams = tuple[NamedTeam, NamedTeam]


def surname(name: str) -> str:
    return name.rpartition(" ")[2]
