"""Every setting of a rule file, with its meaning and range.

The ranges are generous, and keep out only what would hang the engine or overrun its arrays. A new
setting also goes in its dataclass in gridiron.engine.rules, in classic.yaml and in additions.py.
"""

from typing import Self

from pydantic import model_validator

from gridiron.engine.matchup import HIGHEST_RATING
from gridiron.rules.fields import Odds, parts
from gridiron.rules.schema_cpu import CpuSchema
from gridiron.rules.schema_plays import (
    BigPlaySchema,
    CardsSchema,
    DefenseSchema,
    KicksSchema,
    PenaltiesSchema,
    TablesSchema,
    TurnoversSchema,
)
from gridiron.storage.yaml.messages import conflict
from gridiron.storage.yaml.sections import Section, about, within

MAX_KICK_CHANGE = 50
MAX_MINUTES = 60
MAX_PLAY_SECONDS = 600
MAX_TRY_MATCHES = 30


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
    run_seconds: int = within(1, MAX_PLAY_SECONDS, "Seconds from a run's snap to the next snap.")
    complete_seconds: int = within(1, MAX_PLAY_SECONDS, "The same, for a completed pass.")
    incomplete_seconds: int = within(1, MAX_PLAY_SECONDS, "The same, for an incomplete pass.")
    kick_seconds: int = within(1, MAX_PLAY_SECONDS, "The same, for a kick.")
    kneel_seconds: int = within(1, MAX_PLAY_SECONDS, "The same, for a kneel.")
    flag_seconds: int = within(
        1, MAX_PLAY_SECONDS, "The same, for a play that a penalty wipes out."
    )
    live_seconds: int = within(1, MAX_PLAY_SECONDS, "Seconds of a play that no timeout can save.")
    quick_seconds: int = within(1, MAX_PLAY_SECONDS, "The same, for a kneel or a spike.")
    hurry_share: Odds = about("How much of the wait between plays a hurry-up leaves.")
    spike_share: Odds = about("How much of that wait is left by rushing up to spike the ball.")
    hurry_window_seconds: int = within(
        0,
        7200,
        "In a half's last so many seconds, anyone may hurry and a stopped clock has no wait.",
    )
    warning_seconds: int = within(0, 3600, "Seconds left at the two-minute warning; 0 for none.")
    timeouts: int = within(0, 10, "Each team's timeouts in a half.")


class OvertimeSchema(Section):
    periods: int = within(0, 10, "Periods of sudden death before the game is a tie.")
    minutes: int = within(1, MAX_MINUTES, "The length of a period.")
    timeouts: int = within(0, 10, "Each team's timeouts in overtime.")


class HailMarySchema(Section):
    range: int = within(0, 100, "The furthest from the goal that one can be thrown.")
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


class RulesSchema(Section):
    first_down: int = within(1, 99, "Yards to gain in a series.")
    max_loss: int = within(0, 100, "The largest loss that a defensive line or an event gives.")
    kneel_loss: int = within(0, 100, "Yards lost by a kneel.")
    offense: TablesSchema = about("The player's gain, by matches.")
    defense: DefenseSchema = about("The CPU's gain, by the player's matches.")
    cards: CardsSchema = about("The deck and the deal.")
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
