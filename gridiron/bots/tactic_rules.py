"""A bot's tactics as compiled code reads them: in this situation, do that."""

from dataclasses import dataclass
from enum import IntEnum, auto

from gridiron.engine.actions import VERB_COUNT
from gridiron.engine.perk_rules import Bounds

MAX_TACTICS = 32


class Move(IntEnum):
    """What a tactic can do, besides taking one of the engine's verbs."""

    GO_FOR_IT = VERB_COUNT
    RANDOM_CALL = auto()
    RANDOM_LAST_DOWN = auto()
    FIRST_MATCH = auto()
    LONGEST_CHAIN = auto()


@dataclass(slots=True)
class Tactic:
    """Every condition must hold. gridiron/bots/bot_schema.py describes each."""

    # A verb, or a `Move`.
    action: int
    odds: int
    # Bit 1 is for the offense, and for a hand with no match.
    sides: int
    stuck: int
    # The number of the drive's previous call, or NONE for any play.
    after: int
    down: Bounds
    distance: Bounds
    yards_to_goal: Bounds
    lead: Bounds
    qtr: Bounds
    clock: Bounds
    matches: Bounds
    short_by: Bounds
