"""Any layout's plays into what they would be in nflfastR's, with the `turnovers` of each."""

from collections.abc import Collection
from typing import Any

import numpy as np
import pyarrow as pa
from pyarrow import compute

from gridiron.tools.metrics.distributions import USUAL_SERIES
from gridiron.tools.reference.arrays import EMPTY, Array, code, distinct
from gridiron.tools.reference.cells import word
from gridiron.tools.reference.layouts import TABLE, USUAL, Layout
from gridiron.tools.reference.outcomes import (
    REVERSED,
    as_they_stood,
    listed_turnovers,
    older_turnovers,
    rulings,
    says,
    told_turnovers,
)
from gridiron.tools.reference.plays import CALLS, UNTYPED, Plays

# Kinds of play in data/play_by_play.yaml that nflfastR has no type for.
NOT_A_PLAY, TWO_POINT = "not_a_play", "two_point"
# What follows these words in a description is no part of the offense's gain.
AFTERMATH = r"fumble|intercept|penalty"
GAIN = r"(?i)\bfor (?P<before>a loss of |-)?(?P<yards>\d{1,2}) y(?:ar)?ds?\b(?P<after> loss)?"
TOTALS = {"total_home_score", "total_away_score"}
# The column for each kind of kick or try, and its words for one that failed and one that was made.
RESULTS = {
    "field_goal": ("field_goal_result", "missed", "made"),
    "extra_point": ("extra_point_result", "failed", "good"),
    TWO_POINT: ("two_point_conv_result", "failure", "success"),
}


class Translator:
    def __init__(self, layout: Layout, columns: Collection[str]) -> None:
        self._layout, self._has = layout, set(columns)
        self._kinds = {
            code(word(theirs)): code(kind)
            for each in (USUAL, layout)
            for kind, words in each.play_types.items()
            for theirs in words
        }
        self._wording = TABLE["wordings"].get(layout.wording) if "desc" in columns else None
        self._older = {"recfumbteam", "posteam"} <= self._has and "fumble_lost" not in columns
        # The columns that the plays have, once translated.
        self.columns = self._has | set(self._wording["gives"] if self._wording else ())
        for needed, given in (
            ({"offense_score", "defense_score", "home", "posteam"}, TOTALS),
            ({"made"}, {"two_point_conv_result"}),
            ({"recfumbteam", "posteam"}, {"fumble_lost"}),
        ):
            if needed <= self._has:
                self.columns |= given

    def translated(self, plays: Plays) -> Plays:
        plays = self._typed(self._marked(plays))
        if self._layout is not USUAL:
            plays = self._with_totals(self._as_called(plays))
        plays = plays.changed(play_type=np.where(plays.are(NOT_A_PLAY), 0, plays.play_type))
        # Only nflfastR's `no_play` may have stood.
        if not (self._older or self._layout.wording or "no_play" in self._has):
            plays = as_they_stood(plays)
        turnovers = older_turnovers(plays) if self._older else listed_turnovers(plays)
        if self._wording and self._wording["tells_turnovers"]:
            turnovers = told_turnovers(plays, turnovers)
        real_try = (plays.two_point_conv_result != 0) & ~plays.are_ours()
        return plays.changed(turnovers=np.where(real_try | plays.are("no_play"), 0, turnovers))

    def _marked(self, plays: Plays) -> Plays:
        """With the facts that this layout keeps in its play types and its descriptions."""
        for name, types in self._layout.marks.items():
            if name not in self._has:
                plays = plays.changed(**{name: plays.are(*map(word, types))})
        if self._wording:
            text = rulings(plays)
            for name, sign in self._wording["marks"].items():
                found = getattr(plays, name) | says(text, sign["says"])
                if "unless" in sign:
                    found &= ~says(text, sign["unless"])
                plays = plays.changed(**{name: found})
        return plays

    def _typed(self, plays: Plays) -> Plays:
        types, places = distinct(plays.play_type)
        kinds = np.array([self._kinds.get(each, each) for each in types.tolist()], int)
        return plays.changed(play_type=kinds[places])

    def _as_called(self, plays: Plays) -> Plays:
        """Other layouts have types that hide the call, and give downs to rows that have none."""
        if self._wording:
            plays = self._as_told(plays, self._wording["play_types"])
        kinds = np.where(
            plays.are("") & (plays.down > 0), code(self._layout.untyped), plays.play_type
        )
        plays = plays.changed(play_type=kinds)
        for kind, (name, failed, made) in RESULTS.items():
            if name not in self._has:
                result = np.where(plays.made, code(made), code(failed))
                plays = plays.changed(**{name: result * plays.are(kind)})
        no_down = plays.are(TWO_POINT, NOT_A_PLAY, "kickoff", "extra_point")
        # Some say that there are 0 yards to go when it is goal to go.
        to_goal = (plays.ydstogo == 0) & (plays.yardline_100 > 0) & (plays.down > 0)
        to_goal &= plays.yardline_100 <= USUAL_SERIES
        caught = plays.interception & ~says(plays.desc(), REVERSED)
        kinds = np.where(plays.are(TWO_POINT), code(UNTYPED), plays.play_type)
        return plays.changed(
            play_type=np.where(plays.no_play, code("no_play"), kinds),
            down=plays.down * ~no_down,
            ydstogo=np.where(to_goal, plays.yardline_100, plays.ydstogo) * ~no_down,
            yards_gained=np.where(caught & (plays.yards_gained != EMPTY), 0, plays.yards_gained),
        )

    def _as_told(self, plays: Plays, patterns: dict[str, str]) -> Plays:
        """Types and yards from the descriptions, on the plays where a layout's columns go wrong."""
        action = compute.replace_substring_regex(rulings(plays), f"(?is)({AFTERMATH}).*", "")
        found = [says(action, pattern) for pattern in patterns.values()]
        told = plays.changed(play_type=np.select(found, list(map(code, patterns)), 0))
        retyped = plays.are("", UNTYPED) & ~told.are("")
        retyped |= plays.are(*CALLS) & told.are("qb_kneel", "qb_spike", TWO_POINT)
        gains = _gains(action)
        eventful = says(plays.desc(), f"{AFTERMATH}|{REVERSED}") | plays.are(UNTYPED)
        unsure = retyped | plays.are("qb_kneel")
        yards = np.where((eventful | unsure) & (gains != EMPTY), gains, plays.yards_gained)
        no_gain = says(action, r"\bincomplete\b|\bno gain\b") | (eventful & plays.fumble_lost)
        no_gain |= says(rulings(plays), r"\bintercepted\b")
        return plays.changed(
            play_type=np.where(retyped, told.play_type, plays.play_type),
            yards_gained=np.where(no_gain & (gains == EMPTY), 0, yards),
        )

    def _with_totals(self, plays: Plays) -> Plays:
        if "total_home_score" in self._has or "total_home_score" not in self.columns:
            return plays
        at_home, scores = plays.posteam == plays.home, (plays.offense_score, plays.defense_score)
        known = (plays.posteam != 0) & (plays.home != 0)
        return plays.changed(
            total_home_score=np.where(known, np.where(at_home, *scores), EMPTY),
            total_away_score=np.where(known, np.where(~at_home, *scores), EMPTY),
        )


def _gains(action: Any) -> Array:
    """The first gain that each description tells of, or EMPTY."""
    found = compute.extract_regex(action, GAIN)
    before, yards, after = found.flatten()
    lost = says(before.fill_null(""), ".") | says(after.fill_null(""), ".")
    gains = yards.cast(pa.int64()).fill_null(EMPTY).to_numpy()
    signed: Array = np.where(lost, -gains, gains)
    return signed
