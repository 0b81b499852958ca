"""The state of one game. `View` is the part that the player may see."""

from dataclasses import dataclass, field
from enum import IntEnum, auto
from typing import Annotated

from gridiron.cards.hand import Deck, Hand
from gridiron.engine.matchup import Matchup

# The two sides. The player's is HOME, wherever the game is played.
HOME = 0
AWAY = 1
QUARTERS = 4
NONE = -1
# Odds and shares are in parts of this.
CERTAIN = 10_000
# The most calls that a playbook may have, and the most guesses.
MAX_PLAYBOOK = 10


class Phase(IntEnum):
    # The player acts in these.
    CARDS = 0
    CALL = 1
    GUESS = 2
    WATCH = 3  # The CPU has lined up for a play without cards; `View.formation` says which.
    KICKOFF = 4
    TRY = 5
    FLAG = 6
    OVER = 7
    # The engine steps through these by itself.
    TOSS = 8
    HUDDLE = 9
    WIND = 10
    SNAP = 11
    WHISTLE = 12
    SETTLE = 13
    BETWEEN = 14
    FREE_CARD = 15


class Call(IntEnum):
    """A kind of play. Each call of the playbook is a RUN or a PASS."""

    NONE = 0
    RUN = 1
    PASS = 2
    # As actions, the numbers before this one are the playbook's.
    HAIL_MARY = MAX_PLAYBOOK + 1
    KNEEL = auto()
    SPIKE = auto()
    PUNT = auto()
    FIELD_GOAL = auto()
    KICKOFF = auto()
    ONSIDE_KICK = auto()
    EXTRA_POINT = auto()


class Stage(IntEnum):
    """What kind of play is next, or under way."""

    SCRIMMAGE = 0
    KICKOFF = 1
    TOUCHDOWN = 2  # The scorers have yet to choose their try.
    TWO_POINT = 3


class KickHand(IntEnum):
    """What the cards of a kick are played for."""

    NONE = 0
    FIELD_GOAL = 1  # The player's try counts as that many yards shorter.
    PUNT = 2  # The player's punt flies that much further.
    COVERAGE = 3  # The CPU returns the player's kickoff that far.
    RETURN = 4  # The player returns the CPU's kickoff or punt that far.


class Result(IntEnum):
    NONE = 0
    RUSH = 1
    COMPLETE = 2
    INCOMPLETE = 3
    SACK = 4
    GOOD = 5
    NO_GOOD = 6
    RETURNED = 7
    FAIR_CATCH = 8
    DOWNED = 9
    TOUCHBACK = 10
    RECOVERED = 11  # The kickers have their own onside kick.


class Turnover(IntEnum):
    NONE = 0
    INTERCEPTION = 1
    FUMBLE = 2
    DOWNS = 3


class Score(IntEnum):
    NONE = 0
    TOUCHDOWN = 1
    FIELD_GOAL = 2
    SAFETY = 3
    EXTRA_POINT = 4
    TWO_POINT = 5
    ROUGE = 6


class Signal(IntEnum):
    """What the last step did. A step does one thing at most."""

    NOTHING = 0
    TOSS = 1
    DEAL = 2
    MATCH = 3
    CARD = 4
    FLAG = 5
    PLAY = 6
    TIMEOUT = 7
    HURRY = 8
    WARNING = 9
    PERIOD_END = 10
    GAME_END = 11
    BALL_PLACED = 12
    FREE_CARD = 13


@dataclass(slots=True)
class Play:
    """The play under way, or the last one. On a kickoff, the offense is the kicking team."""

    call: Call = Call.NONE
    # The kind of the first call that the guess covers. `covered` says whether it was right.
    guess: Call = Call.NONE
    covered: bool = False
    # Where the call and the guess are in the playbook.
    call_number: int = NONE
    guess_number: int = NONE
    offense: int = HOME
    # As things stood at the snap. A kickoff or a try has down 0.
    period: int = 0
    clock: int = 0
    drive: int = 0
    down: int = 0
    distance: int = 0
    yards_to_goal: int = 0
    lead: int = 0
    hurried: bool = False
    # The cards. `target` is the matches that decide a two-point try, and 0 on any other play.
    matches: int = 0
    target: int = 0
    kick_hand: KickHand = KickHand.NONE
    big_plays: int = 0
    event: int = NONE
    # `gain` takes no notice of the goal lines; `yards` is what the offense is credited with.
    # While a kick's cards are on the table, `gain` is the yards of its `kick_hand`.
    gain: int = 0
    # What the varying start and perks have added to the table's yards, and the first of those.
    bonus: int = 0
    shift: int = 0
    yards: int = 0
    result: Result = Result.NONE
    turnover: Turnover = Turnover.NONE
    # How far a kick or an intercepted pass flew, and how far the other team brought the ball back.
    flight: int = 0
    runback: int = 0
    # Where the ball ended, in the offense's yards to goal.
    spot: int = 0
    first_down: bool = False
    score: Score = Score.NONE
    scorer: int = NONE
    foul: int = NONE
    foul_yards: int = 0
    wiped_out: bool = False
    # The playbook's names. They do not compile, so only `recorder.named` fills them in.
    call_name: str = ""
    guess_name: str = ""


@dataclass(slots=True)
class Boost:
    """What perks have done on the play under way. A set of perks has a bit for each."""

    # What the play before was like, with a bit for each `Previous`.
    previous: int = 0
    # The perks that this snap's situation suits, and those that the last step set off.
    live: int = 0
    fired: int = 0
    # Yards in the player's favour, and what the player's yards are multiplied by.
    yards: int = 0
    times: int = CERTAIN
    card_odds: int = 0
    turnover_odds: int = 0
    # Which of the rules' matchings holds.
    matching: int = 0
    # Added to the deal.
    slots: int = 0
    deck_wilds: int = 0
    preview: int = 0
    # Still to be laid on the table.
    free_cards: int = 0
    free_wilds: int = 0
    # The most cards in one chain so far.
    longest: int = 0


@dataclass(slots=True)
class Habit:
    """For each of the CPU's options, the player's recent choices that it would have beaten.

    The newest is in the lowest bit.
    """

    beaten: Annotated[list[int], MAX_PLAYBOOK] = field(default_factory=lambda: [0] * MAX_PLAYBOOK)


@dataclass(slots=True)
class Edge:
    """What ratings, home field and weather add to the holder's cards on one snap, or take away."""

    slots: int = 0
    wilds: int = 0
    card_odds: int = 0


@dataclass(slots=True)
class TeamState:
    score: int = 0
    timeouts: int = 0
    big_plays: int = 0
    # Whether it has had the possession that overtime owes it.
    had_turn: bool = False
    calls: Habit = field(default_factory=Habit)
    guesses: Habit = field(default_factory=Habit)


@dataclass(slots=True)
class View:
    """Everything that the player can see. Bots and the window get this and no more."""

    phase: Phase = Phase.TOSS
    stage: Stage = Stage.KICKOFF
    teams: Annotated[list[TeamState], 2] = field(default_factory=lambda: [TeamState(), TeamState()])
    # The team that plays the cards. The CPU runs the other.
    holder: int = HOME
    offense: int = HOME
    first_receiver: int = HOME
    period: int = 0
    clock: int = 0
    # Seconds that will run off before the next snap, unless a timeout or a hurry-up saves them.
    runoff: int = 0
    hurry: bool = False
    warned: bool = False
    untimed_down: bool = False
    # In alternating overtime there is no clock, and `clock` stays at 0.
    clockless: bool = False
    drive: int = 0
    down: int = 0
    distance: int = 0
    yards_to_goal: int = 0
    # The next play, where its formation gives it away.
    formation: Call = Call.NONE
    # The odds of each of the CPU's calls or, when it defends, its guesses. The rest are stale.
    cpu_odds: Annotated[list[int], MAX_PLAYBOOK] = field(default_factory=lambda: [0] * MAX_PLAYBOOK)
    play: Play = field(default_factory=Play)
    hand: Hand = field(default_factory=Hand)
    # How many more chains this play may have, or NONE if there is no limit.
    chains_left: int = NONE
    boost: Boost = field(default_factory=Boost)
    matchup: Matchup = field(default_factory=Matchup)
    # By call: none, which is always neutral, then a run's and a pass's on this snap.
    edges: Annotated[list[Edge], 3] = field(default_factory=lambda: [Edge(), Edge(), Edge()])


@dataclass(slots=True)
class Chance:
    """What the random numbers are keyed by. `key` names the coming snap."""

    # The seed and the game's number, hashed into two halves so that no two games share both.
    game_low: int = 0
    game_high: int = 0
    drives: Annotated[list[int], 2] = field(default_factory=lambda: [0, 0])
    side: int = HOME
    new_drive: bool = False
    snap: int = 0
    turn: int = 0
    key: int = 0


@dataclass(slots=True)
class State:
    # Not named `view`, which numba reserves for arrays.
    visible: View = field(default_factory=View)
    deck: Deck = field(default_factory=Deck)
    chance: Chance = field(default_factory=Chance)
    # The coming play's call and guess, hidden until the snap.
    call: Call = Call.NONE
    call_number: int = NONE
    guess_number: int = NONE
    signal: Signal = Signal.NOTHING
    signal_team: int = HOME
    signal_slot: int = 0


def half_of(period: int) -> int:
    """0 or 1, and 2 for all of overtime."""
    return (period > 2) + (period > QUARTERS)


def lead_of(view: View, team: int) -> int:
    return view.teams[team].score - view.teams[1 - team].score


def on_offense(view: View) -> bool:
    """Whether the player's team has the ball."""
    return view.offense == view.holder


def uses_cards(call: Call) -> bool:
    """Whether this is a run or a pass, which take a guess and a full hand under any rules."""
    return call == Call.RUN or call == Call.PASS


def fouled_before_snap(play: Play) -> bool:
    return play.wiped_out and play.result == Result.NONE


def is_kick(call: Call) -> bool:
    return call >= Call.PUNT
