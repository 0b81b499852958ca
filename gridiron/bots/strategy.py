"""All that a bot brings to a game: its style, and what it has learned of the rules."""

from dataclasses import dataclass, field
from enum import IntEnum
from typing import Annotated

from gridiron.cards.pack import CARD_COUNT
from gridiron.engine.rules import Plan
from gridiron.engine.state import FIELD_LENGTH, LAST_DOWN, Call

# Worth is counted in hundredths of a yard.
YARD = 100
# Rows for each down, and one more for a failed fourth down. Open field and goal to go differ.
DOWNS = LAST_DOWN + 1
LONGEST = FIELD_LENGTH - 1
# How many further matches a bot pictures following from one more card.
STREAK = 5
# The most chains that a search weighs.
CHOICES = 48


class Level(IntEnum):
    RANDOM = 0
    CASUAL = 1
    SKILLED = 2
    EXPERT = 3


class Pressing(IntEnum):
    """When to press Big Play on offense, once stuck."""

    JUDGED = 0
    ALWAYS = 1
    NEVER = 2


@dataclass(slots=True)
class Pace:
    """The seconds that plays take, as in a rule set's clock."""

    run_seconds: int
    complete_seconds: int
    live_seconds: int


@dataclass(slots=True)
class BotStyle:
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
    long_series: int
    rounds: int
    decks: int
    doubt_hundredths: int
    pace: Pace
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
class ChainSearch:
    """The expert's scratch paper, which carries nothing from one choice to the next."""

    # The first `count` choices that are still in the running, and what each has been worth.
    chains: Annotated[list[int], CHOICES] = field(default_factory=lambda: [0] * CHOICES)
    worths: Annotated[list[int], CHOICES] = field(default_factory=lambda: [0] * CHOICES)
    count: int = 0
    # The cards not yet seen. The imagined deck has drawn all but the first `hidden`.
    unseen: Annotated[list[int], CARD_COUNT] = field(default_factory=lambda: [0] * CARD_COUNT)
    unseen_count: int = 0
    hidden: int = 0
    # The set of that deck's first 0, 1, 2... cards, as far as `depth`.
    drawn: Annotated[list[int], CARD_COUNT + 1] = field(
        default_factory=lambda: [0] * (CARD_COUNT + 1)
    )
    depth: int = 0
    key: int = 0


@dataclass(slots=True)
class Strategy:
    style: BotStyle
    own: Outlook
    cpu: Outlook
    # Guess pass when the odds that the CPU passes are above this.
    guess_pass_above: int
    search: ChainSearch = field(default_factory=ChainSearch)


def down_index(down: int, goal_to_go: bool) -> int:
    return goal_to_go * DOWNS + down - 1
