"""A little of the fuzzing that `python -m tests.fuzz` does at length, and all that it has found."""

import pytest

from tests.fuzz.written import TARGETS

TRIES = {"rules": 30, "goals": 20, "teams": 20, "plays": 60}


@pytest.mark.parametrize("reader", TRIES)
def test_a_spoiled_file_is_refused_or_works(reader):
    assert 0 < TARGETS[reader].try_briefly(TRIES[reader]) < TRIES[reader]
