"""A little of the fuzzing that `python -m tests.fuzz` does at length, and all that it has found."""

import pytest

from tests.fuzz.stored import TARGETS

TRIES = {"saves": 40, "replays": 40, "codes": 60, "results": 10, "settings": 4, "leagues": 2}


@pytest.mark.parametrize("reader", TRIES)
def test_a_spoiled_file_is_refused_or_works(reader):
    assert 0 < TARGETS[reader].try_briefly(TRIES[reader]) <= TRIES[reader]
