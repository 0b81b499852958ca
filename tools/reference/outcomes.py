"""What really happened on a play, where a real file's columns do not say it outright."""

import re

from gridiron.tools.metrics.formulas import SIDES
from gridiron.tools.reference.plays import FilePlay

CALLS = ("run", "pass")
KICKS = ("punt", "field_goal")
# A snap that stood, in a row that does not say what kind it was.
UNTYPED = "untyped snap"
SNAPS = frozenset({*CALLS, *KICKS, "qb_kneel", "qb_spike"})
WIPED_OUT = re.compile(r"\bno[ _]play\b", re.IGNORECASE)
REVERSED = re.compile(r"\breversed\b", re.IGNORECASE)
BALL_EVENTS = re.compile(
    r"\b(intercepted|fumbles|muffs|and recovers|touchback|recovered by (\w+))\b", re.IGNORECASE
)
# The NFL's descriptions spell some teams differently from its columns.
SPELLINGS = {"arz": "ari", "blt": "bal", "clv": "cle", "hst": "hou", "jac": "jax", "sl": "stl"}


def as_it_stood(play: FilePlay) -> FilePlay:
    """A turnover or a try with a foul after it may be typed `no_play`, though it stood."""
    if play.play_type != "no_play":
        return play
    results = play.interception, play.fumble_lost, play.two_point_conv_result
    if not (any(results) or play.extra_point_result) or WIPED_OUT.search(_ruling(play)):
        return play
    signs = {
        "punt": play.punt_attempt,
        "field_goal": play.field_goal_attempt,
        "kickoff": play.kickoff_attempt,
        "extra_point": play.extra_point_result,
        "pass": play.pass_attempt or play.interception,
        "run": play.rush_attempt,
    }
    return play._replace(play_type=next((kind for kind in signs if signs[kind]), UNTYPED))


def is_snap(play: FilePlay) -> bool:
    """A try counts here too. It has no down."""
    return play.play_type in SNAPS or play.play_type == UNTYPED


def is_try(play: FilePlay) -> bool:
    return play.play_type == "extra_point" or (not play.down and is_snap(play))


def turnovers(play: FilePlay, older: bool) -> int | None:
    """How often the ball was taken away, or None if the row cannot tell."""
    if play.two_point_conv_result and play.posteam not in SIDES:
        return 0
    if older:
        return _older_turnovers(play)
    if not play.fumble_lost:
        return play.interception
    fumbles = (
        (play.fumbled_1_team, play.fumble_recovery_1_team),
        (play.fumbled_2_team, play.fumble_recovery_2_team),
    )
    return play.interception + 1 + all("" != lost != found != "" for lost, found in fumbles)


def _older_turnovers(play: FilePlay) -> int | None:
    """The older layout's columns keep a call that was reversed, and know nothing of muffs."""
    text = _ruling(play)
    onside = play.play_type == "kickoff" and "onside" in text.lower()
    if WIPED_OUT.search(text) or (onside and "fumbles" not in text.lower()):
        return 0
    # A kickoff's `posteam` is the receiving team.
    offense_has_ball = play.play_type not in KICKS
    told = _turnovers_told(text, play.posteam, offense_has_ball)
    if REVERSED.search(str(play.desc)):
        return told
    recovered_by_offense = play.recfumbteam == play.posteam
    carried_by_offense = offense_has_ball and not play.interception
    listed = play.interception + bool(
        play.recfumbteam and recovered_by_offense != carried_by_offense
    )
    return None if listed and play.chalreplayresult == "reversed" else max(listed, told)


def _turnovers_told(text: str, offense: str, offense_has_ball: bool) -> int:
    found, loose = 0, ""
    for event, team in BALL_EVENTS.findall(text.lower()):
        if event == "intercepted":
            taken = True
        elif team:
            is_offense = SPELLINGS.get(team, team) == SPELLINGS.get(offense, offense)
            taken = bool(loose) and is_offense != offense_has_ball
        else:
            # A muffed kick that rolls into the end zone stays with the receivers.
            taken = event == "touchback" and loose == "fumbles"
        found += taken
        offense_has_ball ^= taken
        loose = event if event in ("fumbles", "muffs") else ""
    return found


def _ruling(play: FilePlay) -> str:
    """After a reversal, a description tells the play again as it stands."""
    return REVERSED.split(str(play.desc or ""))[-1]
