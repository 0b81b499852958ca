"""All that a bot brings to a game: its style, and what it has learned of the rules."""

from dataclasses import dataclass
from enum import IntEnum
from typing import Annotated

from gridiron.engine.rules import Plan
from gridiron.engine.state import FIELD_LENGTH, LAST_DOWN, Call

# Worth is counted in hundredths of a yard.
YARD = 100
# Rows for each down, and one more for a failed fourth down. Open field and goal to go differ.
DOWNS = LAST_DOWN + 1
LONGEST = FIELD_LENGTH - 1
# How many further matches a bot pictures following from one more card.
STREAK = 5


class Level(IntEnum):
    RANDOM = 0
    CASUAL = 1
    SKILLED = 2


class Pressing(IntEnum):
    """When to press Big Play on offense, once stuck."""

    JUDGED = 0
    ALWAYS = 1
    NEVER = 2


@dataclass(slots=True)
class Style:
    """A bot's character, from data/bots.yaml, which describes each field."""

    level: Level
    only_call: Call
    pressing: Pressing
    stalls: bool
    possession_yards: int
    punt_yards: int
    caution_yards: int
    reserve_yards: int
    clock_lean: int
    plan: Plan


@dataclass(slots=True)
class Risk:
    """The odds that an event is of some kind, and the usual yards when it is."""

    odds: int
    yards: int


@dataclass(slots=True)
class Down:
    """One down, by the yards to go. None to go is a first down."""

    # What facing it is worth, against a fresh series.
    worth: Annotated[list[int], FIELD_LENGTH]
    # Pass when the odds that the defense guesses pass are below this.
    pass_below: Annotated[list[int], FIELD_LENGTH]


@dataclass(slots=True)
class Outlook:
    """What one side's offense can expect."""

    downs: Annotated[list[Down], 2 * DOWNS]
    # Big Play's events, by kind.
    gain: Risk
    loss: Risk
    flag: Risk
    turnover_odds: int
    # The odds that a card which makes a match leads to exactly 1, 2, 3... matches.
    streak_odds: Annotated[list[int], STREAK]


@dataclass(slots=True)
class Mind:
    style: Style
    own: Outlook
    cpu: Outlook
    # Guess pass when the odds that the CPU passes are above this.
    guess_pass_above: int


def down_index(down: int, goal_to_go: bool) -> int:
    return goal_to_go * DOWNS + down - 1
