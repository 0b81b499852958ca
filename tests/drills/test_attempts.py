"""Playing a drill: its deal, its end, and what each goal makes of it."""

import pytest

from gridiron.cards.names import card_name
from gridiron.drills.goals import goal_text, is_met, tally_of
from gridiron.drills.schema import Goal
from gridiron.drills.solver import solve
from gridiron.engine.events import PlayEnded
from gridiron.engine.state import Call
from tests.drills.writing import drill, played

FAR = {"start": {"yards_to_goal": 40, "distance": 10}, "plays": 20}
# Their sweep starts at 18 yards, and each match takes back 2.
DEFENDING = {
    "start": {"offense": "cpu", "qtr": 4, "clock": 30, "score": [7, 0], "yards_to_goal": 15},
    "calls": ["sweep"],
    "deals": ["8D 3C 9S 4H 10C JH KS KD KC"],
}


def meets(attempt, **goal):
    return is_met(Goal(**goal), tally_of(attempt.events))


def test_the_named_cards_are_dealt_and_then_shown_in_the_preview():
    hand = played("dive").view.hand
    cards = hand.slots[: hand.size] + hand.coming[: hand.shown]
    assert " ".join(map(card_name, cards)) == "6H QC 4S 7C 2H 5D 8S KD 10H AS"


def test_a_second_copy_of_a_card_can_be_dealt_and_played():
    rules = {"cards": {"deck": {"add": ["7H"]}}}
    attempt = played("dive", "7H 8S 7H", rules=rules, deals=["7H 8S 7H"])
    assert attempt.steps == ["dive", "7H 8S 7H"]


@pytest.mark.parametrize(
    ("chain", "stars"), [("4S 5D", 0), ("4S 5D 6H", 1), ("4S 5D 6H 7C", 2), ("5D 6H 7C 8S", 2)]
)
def test_a_longer_chain_earns_more_stars(chain, stars):
    attempt = played("dive", chain, "end play")
    assert (attempt.finished, attempt.stars) == (True, stars)


def test_a_star_needs_those_before_it():
    goals = [{"chain": 6}, {"gain": 8}, {"result": "touchdown"}]
    assert played("dive", "4S 5D 6H 7C 8S", goals=goals).stars == 0


def test_yards_count_while_the_play_is_under_way_but_nothing_does_before_the_snap():
    assert played("dive", "4S 5D 6H 7C").stars == 2
    assert meets(played("dive", "4S 5D 6H 7C 8S", **FAR), result="first_down")
    assert played(goals=[{"allow": 0}] * 3).stars == 0


@pytest.mark.parametrize(("until", "over"), [("series", True), ("drive", False)])
def test_a_first_down_ends_a_series_but_not_a_drive(until, over):
    attempt = played("dive", "4S 5D 6H 7C 8S", "end play", until=until, **FAR)
    assert attempt.finished == over
    assert meets(attempt, result="first_down", plays=1, presses=0, perk="in_stride", matches=4)
    assert not any(meets(attempt, **goal) for goal in ({"gain": 13}, {"reads": 1}, {"calls": 2}))


def test_the_engine_stops_at_their_touchdown_and_kicks_nothing():
    attempt = played("stack", "end play", **DEFENDING | {"plays": 20})
    assert isinstance(last := attempt.events[-1], PlayEnded) and last.play.call == Call.RUN
    assert attempt.finished and meets(attempt, concede=6, result="lead")
    assert not meets(attempt, concede=3) and not meets(attempt, result="stop")


def test_holding_them_on_their_last_down_is_a_stop():
    last_down = DEFENDING | {"start": DEFENDING["start"] | {"down": 3}}
    attempt = played("stack", "8D 9S 10C JH", "end play", **last_down)
    assert meets(attempt, result="stop", allow=12, concede=0, reads=1)
    assert not meets(attempt, allow=11) and not meets(attempt, result="takeaway")


def test_halftime_ends_a_drive():
    start = {"qtr": 2, "clock": 3, "yards_to_goal": 40}
    attempt = played("dive", "end play", start=start, plays=20)
    assert attempt.finished and not meets(attempt, clock=200)


def test_the_solution_is_offered_only_while_it_is_kept_to():
    solution = ["dive", "4S 5D 6H 7C 8S"]
    assert len(played("dive", solution=solution).next_step.cards) == 5
    goals = [{"gain": 2}] * 3
    astray = played("dive", "4S 5D", solution=["dive", "5D 6H", "end play"], goals=goals)
    assert astray.next_step is None


def test_goals_read_as_sentences():
    goals = [Goal(allow=0), Goal(allow=-1, concede=3), Goal(reads=2, presses=0, clock=65)]
    assert list(map(goal_text, goals)) == [
        "Hold them to no gain",
        "Push them back 1 yard and give up at most 3 points",
        "Outguess the CPU twice, leave Big Play alone and leave 1:05 on the clock",
    ]


def test_the_solver_spends_a_small_chain_to_bring_in_the_preview():
    puzzle = {"calls": ["slant"], "deals": ["4S 8D QH 5H KS 7C 6D 9S 2C JC 2H"]}
    found = solve(drill(start={"yards_to_goal": 16}, **puzzle))
    assert found == (["slant", "KS QH", "4S 5H 6D 7C 8D 9S"], 0)


def test_a_line_that_passes_up_the_best_looking_chain_has_a_detour():
    goals = [{"chain": 2}, {"chain": 3}, {"chain": 4}]
    found = solve(drill(deals=["3H JD 4C 2S 9D 5S 10D"], goals=goals))
    assert found == (["dive", "2S 3H 4C 5S", "end play"], 1)


def test_the_solver_gives_up_on_a_goal_that_is_out_of_reach():
    assert solve(drill(goals=[{"gain": 1}, {"gain": 2}, {"gain": 99}]), positions=200) is None
