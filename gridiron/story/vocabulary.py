"""What a line of commentary may ask for: moments, conditions and blanks."""

from collections.abc import Iterable
from math import prod

_TEAMS = "team city other other_city"
_BOARD = f"{_TEAMS} score clock"
_SNAP = f"{_BOARD} passer runner receiver carrier defender event foul"
_GAIN = f"{_SNAP} yards spot need extra"
_KICK = f"{_BOARD} kicker returner coverer length runback spot matches"
_FOUL = f"{_BOARD} foul walk spot need event"
_BREAK = f"{_BOARD} margin quarter"

# Every event is one of these moments, or passes in silence. Each offers its own blanks.
BLANKS = {
    moment: frozenset(blanks.split())
    for moments, blanks in {
        "run catch sack incomplete stopped kneel spike": _GAIN,
        "touchdown safety two_points failed_try": f"{_SNAP} yards",
        "interception fumble defensive_touchdown": f"{_SNAP} runback spot",
        "kickoff punt onside kick_fumble return_touchdown": _KICK,
        "field_goal missed_field_goal extra_point": _KICK,
        "flag penalty": _FOUL,
        "pregame toss timeout hurry": f"{_BOARD} passer",
        "warning quarter halftime overtime final": _BREAK,
    }.items()
    for moment in moments.split()
}

# How many times likelier a line becomes for each condition that it meets.
BACKDROP, DETAIL, NEWS, HEADLINE = 1.5, 3.0, 12.0, 60.0
CONDITIONS = {
    condition: weight
    for conditions, weight in {
        "day night indoors rain snow wind home away neutral": BACKDROP,
        "ahead behind level gain short run pass on_pace off_pace good_start unreturned": BACKDROP,
        "by_offense by_defense fooled read hurried": BACKDROP,
        "loss no_gain small medium long on_first on_third on_fourth to_third to_fourth": DETAIL,
        "red_zone backed_up late close rout two_minutes chip_shot long_kick last_timeout": DETAIL,
        "returned touchback fair_catch downed pinned early wiped_out whistle gambled": DETAIL,
        "intercepted fumbled sacked incomplete lost goal_to_go short_return": DETAIL,
        "first_down huge inches long_return first_score shutout declined opening": NEWS,
        "takes_lead ties overtime comeback at_the_gun recovered score_erased": NEWS,
        "turnover_erased kicked_well covered_well returned_well": NEWS,
        "bonus setback hail_mary winner": HEADLINE,
    }.items()
    for condition in conditions.split()
}
# These take any id from a rule file, as in event=breakaway or foul=holding.
ID_CONDITIONS = ("event=", "foul=")


def weight_of(conditions: Iterable[str]) -> float:
    return prod(CONDITIONS.get(condition, DETAIL) for condition in conditions)
