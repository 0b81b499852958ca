"""All that a bot brings to a game: its style, and what it has learned of the rules."""

from dataclasses import dataclass, field
from enum import IntEnum
from typing import Annotated

from gridiron.bots.tactic_rules import MAX_TACTICS, Tactic
from gridiron.cards.chains import MAX_CHAIN
from gridiron.cards.hand import MAX_SLOTS
from gridiron.cards.pack import CARD_TABLE
from gridiron.engine.rules import LONGEST_FIELD, MAX_DOWNS, Plan
from gridiron.engine.state import MAX_PLAYBOOK, NONE, Call

# Worth is counted in hundredths of a yard.
YARD = 100
# What a chain promises is counted in thousandths of a match.
MATCH = 1000
# Rows for each down, and one more for a failed last down. Open field and goal to go differ.
DOWNS = 2 * (MAX_DOWNS + 1)
LONGEST = LONGEST_FIELD - 1
# How many further matches a bot pictures following from one more card.
STREAK = 5
# The most chains that a search weighs.
CHOICES = 128
KEYS = 1 << MAX_SLOTS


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
class Weights:
    """What the cards that a chain leaves are worth. data/bots.yaml describes each field."""

    base: int
    goes_on: int
    ready: int
    partnered: int
    stranded: int
    wild: int
    stranded_out: int
    fresh_out: int
    free_card: int
    horizon: int
    yard: int
    fresh_card: int
    later_chain: int


@dataclass(slots=True)
class BotStyle:
    """A bot's character, from data/bots.yaml, which describes each field."""

    level: Level
    only_call: Call
    pressing: Pressing
    stalls: bool
    possession_yards: int
    punt_yards: int
    stop_percent: int
    caution_yards: int
    reserve_yards: int
    clock_lean: int
    long_series: int
    rounds: int
    decks: int
    doubt_hundredths: int
    shortlist: int
    margin: int
    depth: int
    trust: int
    weights: Weights
    pace: Pace
    plan: Plan


@dataclass(slots=True)
class Risk:
    """The odds that an event is of some kind, and the usual yards when it is."""

    odds: int
    yards: int


@dataclass(slots=True)
class CallWorth:
    """What a call is worth to the offense by the yards to go, when it is left open or covered."""

    open: Annotated[list[int], LONGEST_FIELD]
    covered: Annotated[list[int], LONGEST_FIELD]
    # What to add against each guess, since perks may tell like guesses apart.
    against: Annotated[list[int], MAX_PLAYBOOK]


@dataclass(slots=True)
class Down:
    """One down, by the yards to go. None to go is a first down."""

    # What facing it is worth, against a fresh series.
    worth: Annotated[list[int], LONGEST_FIELD]
    calls: Annotated[list[CallWorth], MAX_PLAYBOOK]
    # For a `simple` strategy: the odds that the CPU guesses pass, below which a pass is better.
    pass_below: Annotated[list[int], LONGEST_FIELD] = field(default_factory=list)


@dataclass(slots=True)
class Options:
    """The set of calls, or of guesses, that a bot uses, and those that it has for each kind."""

    usual: int
    runs: int
    passes: int


@dataclass(slots=True)
class Outlook:
    """What one side's offense can expect."""

    downs: Annotated[list[Down], DOWNS]
    two_point: Down
    # What having the ball is worth.
    possession: int
    # Big Play's events, by kind.
    gain: Risk
    loss: Risk
    flag: Risk
    turnover_odds: int
    # The odds that a card which makes a match leads to exactly 1, 2, 3... matches.
    streak_odds: Annotated[list[int], STREAK]


@dataclass(slots=True)
class Branch:
    """A chain that a search has reached, and the set of cards that it has still to try next."""

    chain: int = 0
    cards: int = 0
    # The same cards, with the table's numbered 0, 1, 2...
    key: int = 0
    untried: int = 0


@dataclass(slots=True)
class Choices:
    """The first `count` are chains to choose from, with their sets of cards and their worths."""

    chains: Annotated[list[int], CHOICES] = field(default_factory=lambda: [0] * CHOICES)
    sets: Annotated[list[int], CHOICES] = field(default_factory=lambda: [0] * CHOICES)
    worths: Annotated[list[int], CHOICES] = field(default_factory=lambda: [0] * CHOICES)
    # While perks are weighed: the yards that they add to each, and over how many matches.
    yards: Annotated[list[int], CHOICES] = field(default_factory=lambda: [0] * CHOICES)
    matches: Annotated[list[int], CHOICES] = field(default_factory=lambda: [0] * CHOICES)
    count: int = 0
    # While chains are listed: the search's stack, and for each `key` whether it has been met.
    branches: Annotated[list[Branch], MAX_CHAIN + 1] = field(
        default_factory=lambda: [Branch() for _ in range(MAX_CHAIN + 1)]
    )
    met: Annotated[list[bool], KEYS] = field(default_factory=lambda: [False] * KEYS)


@dataclass(slots=True)
class Position:
    """A play as a bot sees it, or imagines it some chains on."""

    held: int = 0
    unseen: int = 0
    # The set of the deck's first 0, 1, 2... cards. So many are `known`, and so many `taken`.
    drawn: Annotated[list[int], CARD_TABLE] = field(default_factory=lambda: [0] * CARD_TABLE)
    known: int = 0
    taken: int = 0
    # The play's score, and the most cards in one chain.
    matches: int = 0
    yards: int = 0
    times: int = 0
    longest: int = 0
    chains_left: int = NONE


@dataclass(slots=True)
class ImaginedDeck:
    """The first `count` cards are unseen, and all but the first `hidden` of those are drawn."""

    cards: Annotated[list[int], CARD_TABLE] = field(default_factory=lambda: [0] * CARD_TABLE)
    count: int = 0
    hidden: int = 0
    # How much of `Position.drawn` is this deck's.
    depth: int = 0
    key: int = 0


@dataclass(slots=True)
class Strategy:
    style: BotStyle
    own: Outlook
    cpu: Outlook
    calls: Options
    guesses: Options
    # Whether the game is of pairs alone, with only `run` or `pass` to say, no preview and no perk.
    # Then a threshold settles each choice: it guesses pass when the CPU's odds are above this one.
    simple: bool
    guess_pass_above: int
    # The sets of perks that make one chain better than another, and that give a chain free cards.
    card_perks: int
    gift_perks: int
    tactics: Annotated[list[Tactic], MAX_TACTICS] = field(default_factory=list)
    tactic_count: int = 0
    # Scratch paper, which carries nothing from one choice to the next. The last two are `expert`'s.
    position: Position = field(default_factory=Position)
    choices: Choices = field(default_factory=Choices)
    rivals: Choices = field(default_factory=Choices)
    deck: ImaginedDeck = field(default_factory=ImaginedDeck)


def down_index(down: int, goal_to_go: bool) -> int:
    return 2 * (down - 1) + goal_to_go
