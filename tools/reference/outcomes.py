"""What really happened on a play, where a real file's columns do not say it outright."""

import re
from typing import Any

import numpy as np
from pyarrow import compute

from gridiron.tools.reference.arrays import EMPTY, Array, among, code
from gridiron.tools.reference.plays import KICKS, UNTYPED, Plays

WIPED_OUT = re.compile(r"\bno[ _]play\b", re.IGNORECASE)
REVERSED = r"\breversed\b"
LOOSE_BALL = r"intercepted|fumbles|muffs"
BALL_EVENTS = re.compile(
    r"\b(intercepted|fumbles|muffs|and recovers|touchback|recovered by (\w+))\b", re.IGNORECASE
)
KICKED_FROM = re.compile(r"\bkicks\b.*?\bfrom ([a-z]+) \d")
# The NFL's descriptions spell some teams differently from its columns.
SPELLINGS = {"arz": "ari", "blt": "bal", "clv": "cle", "hst": "hou", "jac": "jax", "sl": "stl"}


def says(text: Any, pattern: str) -> Array:
    found = compute.match_substring_regex(text, pattern, ignore_case=True)
    return np.array(found.to_numpy(zero_copy_only=False))


def rulings(plays: Plays) -> Any:
    """After a reversal, a description tells the play again as it stands."""
    return compute.replace_substring_regex(plays.desc(), f"(?is)^.*{REVERSED}", "")


def as_they_stood(plays: Plays) -> Plays:
    """A turnover or a try with a foul after it may be typed `no_play`, though it stood."""
    tried = (plays.two_point_conv_result != 0) | (plays.extra_point_result != 0)
    stood = plays.are("no_play") & (plays.interception | plays.fumble_lost | tried)
    if not stood.any():
        return plays
    stood[stood] = ~says(rulings(plays[stood]), WIPED_OUT.pattern)
    signs = {
        "punt": plays.punt_attempt,
        "field_goal": plays.field_goal_attempt,
        "kickoff": plays.kickoff_attempt,
        "extra_point": plays.extra_point_result != 0,
        "pass": plays.pass_attempt | plays.interception,
        "run": plays.rush_attempt,
    }
    kinds = np.select(list(signs.values()), list(map(code, signs)), code(UNTYPED))
    return plays.changed(play_type=np.where(stood, kinds, plays.play_type))


def listed_turnovers(plays: Plays) -> Array:
    """How often the ball was taken away on each play, by nflfastR's columns."""
    both = plays.fumble_lost.copy()
    for lost, found in (
        (plays.fumbled_1_team, plays.fumble_recovery_1_team),
        (plays.fumbled_2_team, plays.fumble_recovery_2_team),
    ):
        both &= (lost != 0) & (found != 0) & (lost != found)
    turnovers: Array = plays.interception.astype(int) + plays.fumble_lost + both
    return turnovers


def older_turnovers(plays: Plays) -> Array:
    """The older layout's columns keep a call that was reversed, and know nothing of muffs."""
    # A kickoff's `posteam` is the receiving team.
    carried_by_offense = ~plays.are(*KICKS) & ~plays.interception
    changed_hands = (plays.recfumbteam == plays.posteam) != carried_by_offense
    listed = plays.interception.astype(int) + ((plays.recfumbteam != 0) & changed_hands)
    return told_turnovers(plays, listed)


def told_turnovers(plays: Plays, listed: Array) -> Array:
    """What the NFL's descriptions make of the `listed` turnovers. EMPTY if a row cannot tell."""
    turnovers = np.zeros(len(plays), int)
    doubtful = (listed > 0) | says(plays.desc(), LOOSE_BALL)
    few = plays[doubtful]
    teams = [few.names[team] for team in few.posteam.tolist()]
    kinds = few.are("kickoff").tolist(), few.are(*KICKS).tolist()
    told = np.array(list(map(_told, rulings(few).to_pylist(), teams, *kinds)), int)
    unsure = (listed[doubtful] > 0) & among(few.chalreplayresult, "reversed")
    turnovers[doubtful] = np.select(
        [told == EMPTY, says(few.desc(), REVERSED), unsure],
        [0, told, EMPTY],
        np.maximum(listed[doubtful], told),
    )
    return turnovers


def _told(text: str, offense: str, is_kickoff: bool, is_kick: bool) -> int:
    """The turnovers in a description, or EMPTY if nothing on such a play is one."""
    text = text.lower()
    if WIPED_OUT.search(text) or (is_kickoff and "onside" in text and "fumbles" not in text):
        return EMPTY
    # Layouts differ on whose play a kickoff is.
    if is_kickoff and (kicked := KICKED_FROM.search(text)):
        offense, is_kick = kicked[1], True
    found, loose, offense_has_ball = 0, "", not is_kick
    for event, team in BALL_EVENTS.findall(text):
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
