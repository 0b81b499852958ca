"""The sounds by name, and the groups that share out the speaker's range."""

from enum import Enum, auto

RATE = 32000
# The crowd's steady noise, in layers: the more that is at stake, the more of them play.
BEDS = ("murmur", "buzz", "din")
MATCHES = tuple(f"match {number}" for number in range(1, 16))


class Group(Enum):
    """A sound takes over from the last of its group. The beds alone play together."""

    BED = auto()
    CROWD = auto()
    WHISTLE = auto()
    BAND = auto()
    TABLE = auto()


# Shares of the full scale. Everything at once stays under 1, so the mix cannot clip.
PEAKS = {
    Group.BED: 0.07,
    Group.CROWD: 0.34,
    Group.WHISTLE: 0.1,
    Group.BAND: 0.12,
    Group.TABLE: 0.2,
}
_GROUPS = {
    Group.BED: BEDS,
    Group.CROWD: ("applause", "cheer", "roar", "sigh", "groan"),
    Group.WHISTLE: ("whistle", "double whistle", "long whistle"),
    Group.BAND: ("fanfare", "horn", "perk", "chain", "great chain", "takeaway", "victory"),
    Group.TABLE: ("flick", "deal", "refusal", "kick", "drum roll", "thud", "whoosh", *MATCHES),
}


def group_of(name: str) -> Group:
    return next(group for group, names in _GROUPS.items() if name in names)
