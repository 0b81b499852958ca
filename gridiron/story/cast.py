"""The teams and players that the commentary names. They have no part in the rules."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Roster:
    """Full names. The first of each group is its star."""

    quarterback: str = "Emmet Varrowe"
    runners: tuple[str, ...] = ("Jory Pellam",)
    receivers: tuple[str, ...] = ("Silas Trennick",)
    defenders: tuple[str, ...] = ("Hob Garrowby",)
    kicker: str = "Alby Norquill"
    punter: str = "Wick Dunmarrow"
    returner: str = "Fitz Ellowen"

    def stars(self) -> list[tuple[str, str]]:
        """The best-known players, each after their position."""
        return [
            ("Quarterback", self.quarterback),
            ("Running back", self.runners[0]),
            ("Receiver", self.receivers[0]),
            ("Defender", self.defenders[0]),
            ("Kicker", self.kicker),
        ]


@dataclass(frozen=True, slots=True)
class NamedTeam:
    """A team. Its `name` is read as a plural, and its `city` as a singular."""

    city: str
    name: str
    roster: Roster


NamedTeams = tuple[NamedTeam, NamedTeam]


def surname(name: str) -> str:
    return name.rpartition(" ")[2]
