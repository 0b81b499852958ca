"""Every setting of a rule file, with its meaning and range.

The ranges are generous, and keep out only what would hang the engine or overrun its arrays. A new
setting also goes in its dataclass in gridiron.engine.rules, in classic.yaml and in additions.py.
"""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from gridiron.engine.matchup import HIGHEST_RATING
from gridiron.engine.perk_rules import MAX_PERKS
from gridiron.engine.rules import LONGEST_FIELD, MAX_DOWNS
from gridiron.engine.state import MAX_PLAYBOOK, QUARTERS
from gridiron.rules.fields import Id, Odds, parts
from gridiron.rules.schema_cards import CardsSchema
from gridiron.rules.schema_cpu import CpuSchema
from gridiron.rules.schema_perks import PerkSchema
from gridiron.rules.schema_playbook import (
    CallSchema,
    DefenseSchema,
    GuessSchema,
    ShiftsSchema,
    TablesSchema,
)
from gridiron.rules.schema_plays import (
    BigPlaySchema,
    KicksSchema,
    PenaltiesSchema,
    TurnoversSchema,
)
from gridiron.storage.yaml.messages import conflict
from gridiron.storage.yaml.sections import SECONDS, Section, about, seconds, within

MAX_KICK_CHANGE = 50
MAX_MINUTES = 60
MAX_PLAY_SECONDS = 600
MAX_TRY_MATCHES = 30
MAX_OVERTIMES = 40
MAX_TIMEOUTS = 10
MAX_START_SCORE = 999
SHORTEST_FIELD = 30
Clock = Annotated[int, Field(ge=1, le=MAX_MINUTES * 60, json_schema_extra=SECONDS)]
Pair = Field(min_length=2, max_length=2)


class RatingEffectsSchema(Section):
    slot_odds: Odds = about("For each point of advantage, the odds of one more slot on a snap.")
    wild_odds: Odds = about("For each point of advantage, the odds of one more wild in the deck.")
    card_odds: Odds = about("What each point of advantage adds to Big Play's odds of a card.")
    kick_yards: Odds = about("The yards that each point of special teams adds to a kick.")
    home_points: int = within(0, HIGHEST_RATING, "What home field adds to each rating.")


class ConditionsSchema(Section):
    run: int = within(-HIGHEST_RATING, HIGHEST_RATING, "Points added to both run offenses.")
    pass_: int = within(
        -HIGHEST_RATING, HIGHEST_RATING, "Points added to both pass offenses.", alias="pass"
    )
    kick_yards: int = within(-MAX_KICK_CHANGE, MAX_KICK_CHANGE, "Yards added to every kick.")


class WeatherSchema(Section):
    rain: ConditionsSchema = about("What rain does.")
    snow: ConditionsSchema = about("What snow does.")
    wind: ConditionsSchema = about("What a strong wind does.")


class ClockSchema(Section):
    quarter_minutes: int = within(1, MAX_MINUTES, "The length of a quarter.")
    window_minutes: int = within(
        0, MAX_MINUTES, "If not 0, it replaces a `quarter_minutes` inherited from a built-in set."
    )
    run_seconds: int = seconds(1, MAX_PLAY_SECONDS, "Seconds from a run's snap to the next snap.")
    complete_seconds: int = seconds(1, MAX_PLAY_SECONDS, "The same, for a completed pass.")
    incomplete_seconds: int = seconds(1, MAX_PLAY_SECONDS, "The same, for an incomplete pass.")
    kick_seconds: int = seconds(1, MAX_PLAY_SECONDS, "The same, for a kick.")
    kneel_seconds: int = seconds(1, MAX_PLAY_SECONDS, "The same, for a kneel.")
    flag_seconds: int = seconds(
        1, MAX_PLAY_SECONDS, "The same, for a play that a penalty wipes out."
    )
    live_seconds: int = seconds(1, MAX_PLAY_SECONDS, "Seconds of a play that no timeout can save.")
    quick_seconds: int = seconds(1, MAX_PLAY_SECONDS, "The same, for a kneel or a spike.")
    hurry_share: Odds = about("How much of the wait between plays a hurry-up leaves.")
    spike_share: Odds = about("How much of that wait is left by rushing up to spike the ball.")
    hurry_window_seconds: int = seconds(
        0,
        7200,
        "In a half's last so many seconds, anyone may hurry and a stopped clock has no wait.",
    )
    warning_seconds: int = seconds(0, 3600, "Seconds left at the two-minute warning; 0 for none.")
    timeouts: int = within(0, MAX_TIMEOUTS, "Each team's timeouts in a half.")


class OvertimeSchema(Section):
    format: Literal["sudden_death", "both_possess", "alternating"] = about(
        "The first score wins, or each team gets the ball first, or they take turns from `spot`."
    )
    periods: int = within(0, MAX_OVERTIMES, "Periods, or rounds of turns, before it is a tie.")
    minutes: int = within(1, MAX_MINUTES, "The length of a period.")
    timeouts: int = within(0, MAX_TIMEOUTS, "Each team's timeouts in overtime.")
    spot: int = within(1, LONGEST_FIELD - 1, "The yards to the goal at the start of a turn.")
    two_point_from: int = within(
        0, MAX_OVERTIMES, "The round of turns from which a team must go for two; 0 for never."
    )
    tries_from: int = within(
        0, MAX_OVERTIMES, "The round from which a turn is just a two-point try; 0 for never."
    )


class StartSchema(Section):
    qtr: int = within(1, QUARTERS, "The quarter.", default=1)
    clock: Clock | None = about("Seconds left in it. The default is all of it.", default=None)
    score: Annotated[list[Annotated[int, Field(ge=0, le=MAX_START_SCORE)]], Pair] = about(
        "The player's points, and the CPU's.", default=[0, 0]
    )
    timeouts: Annotated[list[Annotated[int, Field(ge=0, le=MAX_TIMEOUTS)]], Pair] | None = about(
        "The player's timeouts, and the CPU's. The default is all of them.", default=None
    )
    offense: Literal["player", "cpu"] = about("Who has the ball.", default="player")
    yards_to_goal: int | None = within(
        1, LONGEST_FIELD - 1, "Where. The default is as after a kickoff's touchback.", default=None
    )
    down: int = within(1, MAX_DOWNS, "The down.", default=1)
    distance: int | None = within(
        1, LONGEST_FIELD - 1, "Yards to a first down. The default is a whole series.", default=None
    )


class HailMarySchema(Section):
    range: int = within(0, LONGEST_FIELD, "The furthest from the goal that one can be thrown.")
    touchdown_odds: Odds = about("The odds that it is caught.")
    interception_odds: Odds = about("The odds that it is intercepted.")

    @model_validator(mode="after")
    def _possible(self) -> Self:
        if parts(self.touchdown_odds) + parts(self.interception_odds) > parts(1):
            raise conflict(
                f"touchdown_odds ({self.touchdown_odds:g}) and interception_odds "
                f"({self.interception_odds:g}) must not add up to more than 1.",
                "touchdown_odds",
                "interception_odds",
            )
        return self


class TwoPointSchema(Section):
    spot: int = within(1, 50, "The yard line of the try.")
    open_matches: int = within(1, MAX_TRY_MATCHES, "Matches to score if the CPU guessed wrong.")
    covered_matches: int = within(1, MAX_TRY_MATCHES, "Matches to score if the CPU guessed right.")
    right_guess_matches: int = within(1, MAX_TRY_MATCHES, "Matches to stop it on a right guess.")
    wrong_guess_matches: int = within(1, MAX_TRY_MATCHES, "Matches to stop it on a wrong guess.")


class PointsSchema(Section):
    touchdown: int = within(1, 100, "Points for a touchdown.")
    field_goal: int = within(1, 100, "Points for a field goal.")
    safety: int = within(1, 100, "Points for a safety.")
    extra_point: int = within(1, 100, "Points for the kick after a touchdown.")
    two_point: int = within(1, 100, "Points for a try played with cards.")
    rouge: int = within(
        0, 100, "Points for a punt or a missed field goal that dies in the end zone; 0 for none."
    )


class RulesSchema(Section):
    downs: int = within(1, MAX_DOWNS, "Downs in a series.")
    first_down: int = within(1, LONGEST_FIELD - 1, "Yards to gain in a series.")
    field_length: int = within(SHORTEST_FIELD, LONGEST_FIELD, "Yards between the goal lines.")
    end_zone: int = within(5, 30, "The depth of an end zone, as the window draws it.")
    max_loss: int = within(0, 100, "The largest loss that a defensive line or an event gives.")
    kneel_loss: int = within(0, 100, "Yards lost by a kneel.")
    auto_advance: bool = about("Whether the engine takes each step that has no real choice in it.")
    start: StartSchema | None = about("A situation to start from. With none, there is a toss.")
    calls: dict[Id, CallSchema] = about("The offense's calls.", max_length=MAX_PLAYBOOK)
    guesses: dict[Id, GuessSchema] = about("The defense's guesses.", max_length=MAX_PLAYBOOK)
    offense: TablesSchema = about("The player's gain, by matches.")
    defense: DefenseSchema = about("The CPU's gain, by the player's matches.")
    shifts: ShiftsSchema = about("Yards drawn for each snap, and added to a call's table.")
    cards: CardsSchema = about("The deck and the deal.")
    perks: dict[Id, PerkSchema] = about("Small rules that stack.", max_length=MAX_PERKS)
    big_play: BigPlaySchema = about("What a press of Big Play brings.")
    turnovers: TurnoversSchema = about("Interceptions and lost fumbles.")
    clock: ClockSchema = about("Game time.")
    overtime: OvertimeSchema = about("What follows a level fourth quarter.")
    kicks: KicksSchema = about("Kickoffs, punts and field goals.")
    hail_mary: HailMarySchema = about("A throw to the end zone, played without cards.")
    two_point: TwoPointSchema = about("The two-point try.")
    points: PointsSchema = about("What each score is worth.")
    penalties: PenaltiesSchema = about("Flags.")
    coach: CpuSchema = about("How the CPU calls a game.")
    ratings: RatingEffectsSchema = about("What ratings and home field do.")
    weather: WeatherSchema = about("What bad weather does.")
