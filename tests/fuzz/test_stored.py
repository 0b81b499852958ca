"""A little of the fuzzing that `python -m tests.fuzz` does at length."""

import pytest

from tests.formats.making import finished_game
from tests.fuzz.stored import TARGETS, excerpt, window
from tests.match.saving import read_save

TRIES = {"saves": 40, "replays": 40, "codes": 60, "results": 10, "settings": 4, "leagues": 6}


@pytest.mark.parametrize("reader", TRIES)
def test_a_spoiled_file_is_refused_or_works(reader):
    assert TARGETS[reader].try_briefly(TRIES[reader]) > 0


def test_the_end_of_a_game_whose_log_has_no_play_is_drawn():
    match = read_save(excerpt(finished_game(), len(finished_game().events), 1))
    with window() as (app, draw):
        app.show_final(match)
        draw()
        assert app.stack.top.sheet.last_play == ""
