"""The built-in drills. Their stored solutions are replayed, which proves the three stars."""

import pytest

from gridiron.drills.attempt import Attempt
from gridiron.drills.drill import FROZEN_RULES
from gridiron.drills.files import BUILT_IN, read_rung
from gridiron.drills.trial import stars_by_bot
from gridiron.engine.events import PlayEnded
from gridiron.rules import files_behind, list_rules

DRILLS = [drill for path in sorted(BUILT_IN.iterdir()) for drill in read_rung(path).drills]
each_drill = pytest.mark.parametrize("drill", DRILLS, ids=lambda drill: drill.id)


def test_there_are_at_least_24_and_no_two_share_their_stars():
    assert len({drill.key for drill in DRILLS}) == len(DRILLS) >= 24


@each_drill
def test_the_solution_earns_three_stars_by_its_cards_and_no_lucky_event(drill):
    attempt = Attempt(drill)
    attempt.follow(drill.written.solution)
    assert (attempt.finished, attempt.stars) == (True, 3)
    assert not any(event.big_play for event in attempt.events if isinstance(event, PlayEnded))


@each_drill
def test_casual_earns_three_stars_in_under_a_third_of_its_tries(drill):
    assert stars_by_bot(drill, tries=12)[3] < 4


def test_tuning_arena_or_pro_cannot_change_a_drill():
    assert [path.stem for path in files_behind(FROZEN_RULES)] == ["classic", "drill_rules"]
    assert {drill.written.extends for drill in DRILLS} == {None, "classic"}
    assert FROZEN_RULES not in [listing.path for listing in list_rules()]
