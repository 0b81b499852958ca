"""Settings for the CPU. A bot's plan has the same shape as the CPU's."""

from typing import Annotated, Any

from pydantic import Field

from gridiron.engine.rules import CHART_LEAD, LONGEST_FIELD, MAX_MEMORY
from gridiron.rules.fields import Odds
from gridiron.storage.yaml.sections import Section, about, seconds, within

# The longest game that the clock's settings allow.
MAX_SECONDS = 4 * 60 * 60


def _share(description: str) -> Any:
    """A multiple of first_down. It passes 1 because penalties can leave more than that to go."""
    return within(0, 100, f"{description}, as a share of `first_down`.")


def _seconds(description: str) -> Any:
    return seconds(0, MAX_SECONDS, f"Seconds left {description}.")


class TendenciesSchema(Section):
    first_down: Odds = about("On first down.")
    short: Odds = about("In short yardage.")
    medium: Odds = about("Between short and long yardage.")
    long: Odds = about("In long yardage.")
    backed_up: Odds = about("With the offense near its own goal.")
    chasing: Odds = about("When the offense needs points and is short of time.")
    protecting: Odds = about("With the offense protecting a late lead.")


class PlanSchema(Section):
    go_own_half: float = _share("The longest fourth down that it tries in its own half")
    go_midfield: float = _share("The longest that it tries past midfield, out of kicking range")
    go_in_range: float = _share("The longest that it tries in kicking range")
    field_goal_odds: Odds = about("The worst odds at which it kicks on fourth down.")
    long_shot_odds: Odds = about("The worst odds at which it kicks on the last snap of a half.")
    sure_kick_odds: Odds = about("The odds at which it settles for a kick that would win the game.")
    down_worth: float = _share("What a down is worth when it weighs a penalty")
    hurry_seconds: int = _seconds("when it hurries, for each score that it trails by")
    drill_seconds: int = _seconds("when it hurries before halftime, or when level")
    desperate_seconds: int = _seconds("when it stops punting, for each score that it trails by")
    onside_seconds: int = _seconds("when it kicks onside, for each score that it trails by")
    timeout_seconds: int = _seconds("when it starts to use timeouts on offense")
    defense_timeout_seconds: int = _seconds("when it starts to use timeouts on defense")
    spike_seconds: int = _seconds("when it spikes the ball to stop the clock")
    last_snap_seconds: int = _seconds("when it takes a snap to be the last of the half")
    hail_mary_yards: int = within(
        0, LONGEST_FIELD, "A last snap from further out than this is a Hail Mary."
    )
    two_point_seconds: int = _seconds("in the game when it starts to follow `two_point_leads`")
    two_point_leads: list[Annotated[int, Field(ge=-CHART_LEAD, le=CHART_LEAD)]] = about(
        "The leads, after a touchdown, at which it goes for two.", max_length=2 * CHART_LEAD + 1
    )


class CpuSchema(Section):
    calls: TendenciesSchema = about("The odds that the CPU calls a pass.")
    guesses: TendenciesSchema = about("The odds that the CPU guesses pass.")
    short_yardage: float = _share("Short yardage: the yards needed on each down before fourth")
    long_yardage: float = _share("Long yardage: the yards needed on each down before fourth")
    backed_up_yards: int = within(0, 100, "An offense this near its own goal is backed up.")
    field_lean: Odds = about(
        "How much less often it guesses pass at its own goal than at the far one."
    )
    memory: int = within(0, MAX_MEMORY, "How many of the player's calls, and guesses, it recalls.")
    slight_lean: int = within(
        0, MAX_MEMORY, "How far one recalled choice may outnumber the other before it reacts."
    )
    read_odds: Odds = about(
        "How often it anticipates a player whose recalled choices are all the same."
    )
    passing_step: Odds = about("What each step of a team's `passing` adds to the odds of a pass.")
    boldness_step: Odds = about(
        "The share by which each step of a team's `boldness` lengthens the fourth downs it tries."
    )
    plan: PlanSchema = about("How it manages fourth downs and the clock.")
