import doctest

from gridiron.story import terms


def test_the_examples_hold():
    results = doctest.testmod(terms)
    assert results.attempted > 0
    assert results.failed == 0


def test_the_clock_shows_minutes_and_seconds():
    assert [terms.clock_text(s) for s in (0, 9, 900, 3600)] == ["0:00", "0:09", "15:00", "60:00"]


def test_a_kickoff_has_no_down():
    assert terms.down_and_distance(0, 0, 65) == ""


def test_a_spot_is_named_for_its_half_whoever_has_the_ball():
    names = ("Hawks", "Miners")
    assert terms.spot_text(0, 49, names, 100) == terms.spot_text(1, 51, names, 100) == "Miners 49"
    assert terms.spot_text(1, 100, names, 100) == "Miners end zone"


def test_a_title_keeps_a_user_s_own_capitals():
    assert terms.title_of("roughing_the_QB") == "Roughing the QB"
