"""A rule set as the engine reads it: integers, with odds and shares in parts per 10,000.

`gridiron.rules` builds these from rule files, and its schema describes every setting. A list is
annotated with the most entries that it may have. Names are for Python alone, and do not compile.
"""

from dataclasses import dataclass
from enum import IntEnum
from typing import Annotated

from gridiron.cards.matching import Matching
from gridiron.cards.pack import Pack
from gridiron.engine.perk_rules import MAX_MATCHINGS, Perks
from gridiron.engine.playbook import SCENARIOS, TABLE_LENGTH, Playbook

MAX_DOWNS = 6
LONGEST_FIELD = 150
MAX_EVENTS = 16
MAX_FOULS = 16
MAX_PRESS_ODDS = 8
MAX_MEMORY = 16
# Field-goal odds are indexed by the length of the kick.
KICK_LENGTHS = 130
# The two-point chart is indexed by the lead after the touchdown, plus this.
CHART_LEAD = 30


@dataclass(slots=True)
class YardTable:
    """Yards by number of matches, written out to TABLE_LENGTH entries."""

    yards: Annotated[list[int], TABLE_LENGTH]


@dataclass(slots=True)
class Span:
    """A number drawn evenly from `least` to `most`."""

    least: int
    most: int


@dataclass(slots=True)
class Cards:
    wilds: int
    penalty_cards: int
    open_slots: int
    covered_slots: int
    defense_slots: int
    max_slots: int
    matches_to_complete: int
    longest_chain: int
    preview: int
    live_deals: bool
    wilds_wait: bool
    # 0 for no limit.
    chains_per_play: int
    pack: Pack
    # The rule set's own matching, and then each that its perks can bring about.
    matchings: Annotated[list[Matching], MAX_MATCHINGS]


class Effect(IntEnum):
    """What a Big Play event does. Each also ends the play."""

    END = 0
    YARDS = 1
    OFFENSE_FLAG = 2
    DEFENSE_FLAG = 3
    TURNOVER = 4


@dataclass(slots=True)
class BigPlayEvent:
    name: str
    effect: Effect
    weight: int
    yards: int


@dataclass(slots=True)
class BigPlay:
    # Written out to MAX_PRESS_ODDS entries; the last holds for every later press.
    card_odds: Annotated[list[int], MAX_PRESS_ODDS]
    defense_presses: int
    offense_events: Annotated[list[BigPlayEvent], MAX_EVENTS]
    defense_events: Annotated[list[BigPlayEvent], MAX_EVENTS]


@dataclass(slots=True)
class Turnovers:
    cpu_run_odds: int
    cpu_pass_odds: int
    stuffed_run_odds: int
    failed_pass_odds: int
    pass_depth: Span
    runback: Span
    touchdown_odds: int


@dataclass(slots=True)
class Clock:
    quarter_minutes: int
    run_seconds: int
    complete_seconds: int
    incomplete_seconds: int
    kick_seconds: int
    kneel_seconds: int
    flag_seconds: int
    live_seconds: int
    quick_seconds: int
    hurry_share: int
    spike_share: int
    hurry_window_seconds: int
    warning_seconds: int
    timeouts: int


class OvertimeFormat(IntEnum):
    SUDDEN_DEATH = 0
    BOTH_POSSESS = 1
    ALTERNATING = 2


@dataclass(slots=True)
class Overtime:
    format: OvertimeFormat
    periods: int
    minutes: int
    timeouts: int
    spot: int
    two_point_from: int
    tries_from: int


@dataclass(slots=True)
class Start:
    """Where a game begins, with a pair of figures for the player and the CPU.

    With a `period` of 0, it begins with the toss.
    """

    period: int
    clock: int
    score: Annotated[list[int], 2]
    timeouts: Annotated[list[int], 2]
    offense: int
    down: int
    distance: int
    yards_to_goal: int


@dataclass(slots=True)
class Kick:
    distance: Span
    runback: Span
    fair_catch_odds: int
    breakaway_odds: int
    breakaway: Span
    fumble_odds: int
    pin_odds: int
    pin: Span
    touchback: int


@dataclass(slots=True)
class Onside:
    odds: int
    distance: Span


@dataclass(slots=True)
class FieldGoal:
    snap_yards: int
    post_yards: int
    rouge_odds: int
    # Written out to KICK_LENGTHS entries. A kick with odds of zero is out of range.
    odds: Annotated[list[int], KICK_LENGTHS]


@dataclass(slots=True)
class KickCards:
    slots: int
    field_goal: YardTable
    punt: YardTable
    coverage: YardTable
    kickoff_return: YardTable
    punt_return: YardTable


@dataclass(slots=True)
class Kicks:
    kickoff_from: int
    free_kick_from: int
    rouge_spot: int
    extra_point_odds: int
    kickoff: Kick
    punt: Kick
    onside: Onside
    field_goal: FieldGoal
    cards: KickCards


@dataclass(slots=True)
class HailMary:
    range: int
    touchdown_odds: int
    interception_odds: int


@dataclass(slots=True)
class TwoPoint:
    spot: int
    open_matches: int
    covered_matches: int
    right_guess_matches: int
    wrong_guess_matches: int


@dataclass(slots=True)
class Points:
    touchdown: int
    field_goal: int
    safety: int
    extra_point: int
    two_point: int
    rouge: int


class Unit(IntEnum):
    OFFENSE = 0
    DEFENSE = 1


class Timing(IntEnum):
    """When a foul can happen."""

    BEFORE_SNAP = 0
    ANY_PLAY = 1
    RUN = 2
    PASS = 3


@dataclass(slots=True)
class Foul:
    name: str
    by: Unit
    when: Timing
    weight: int
    yards: int
    first_down: bool


@dataclass(slots=True)
class Penalties:
    before_snap_odds: int
    during_play_odds: int
    fouls: Annotated[list[Foul], MAX_FOULS]


@dataclass(slots=True)
class Plan:
    """How a team manages a game. The CPU has one, and so has each bot."""

    go_own_half: int
    go_midfield: int
    go_in_range: int
    field_goal_odds: int
    long_shot_odds: int
    sure_kick_odds: int
    down_worth: int
    hurry_seconds: int
    drill_seconds: int
    desperate_seconds: int
    onside_seconds: int
    timeout_seconds: int
    defense_timeout_seconds: int
    spike_seconds: int
    last_snap_seconds: int
    hail_mary_yards: int
    two_point_seconds: int
    two_point_leads: Annotated[list[bool], 2 * CHART_LEAD + 1]


@dataclass(slots=True)
class Cpu:
    # The odds of a pass, and of expecting one, in each `Scenario`.
    calls: Annotated[list[int], SCENARIOS]
    guesses: Annotated[list[int], SCENARIOS]
    short_yardage: int
    long_yardage: int
    backed_up_yards: int
    field_lean: int
    memory: int
    slight_lean: int
    read_odds: int
    passing_step: int
    boldness_step: int
    plan: Plan


@dataclass(slots=True)
class PerPoint:
    """What a rating point does, and how many home field is worth."""

    slot_odds: int
    wild_odds: int
    card_odds: int
    kick_yards: int
    home_points: int


@dataclass(slots=True)
class Conditions:
    run: int
    pass_: int
    kick_yards: int


@dataclass(slots=True)
class Weathers:
    rain: Conditions
    snow: Conditions
    wind: Conditions


@dataclass(slots=True)
class Rules:
    downs: int
    first_down: int
    field_length: int
    end_zone: int
    max_loss: int
    kneel_loss: int
    auto_advance: bool
    start: Start
    playbook: Playbook
    cards: Cards
    perks: Perks
    big_play: BigPlay
    turnovers: Turnovers
    clock: Clock
    overtime: Overtime
    kicks: Kicks
    hail_mary: HailMary
    two_point: TwoPoint
    points: Points
    penalties: Penalties
    # The CPU's settings, under the key that rule files give them.
    coach: Cpu
    ratings: PerPoint
    weather: Weathers
