"""Users' files and programs hold these words, and no sample has them all. None may be renamed."""

import pytest

from gridiron import Phase, Verb, events
from gridiron.engine.matchup import Site, Weather
from gridiron.engine.state import Signal, Stage
from gridiron.league.model import Round, Tiebreaker
from gridiron.match.results import Outcome
from gridiron.storage.settings import PACES
from gridiron.teams.branding import LOGOS, STADIUMS

BY_NAME = {
    Phase: "call guess cards watch kickoff try flag over",
    Verb: "run pass hail_mary kneel spike punt field_goal hurry timeout match big_play end_play "
    "ready kickoff onside_kick extra_point go_for_two accept decline",
    Stage: "kickoff scrimmage touchdown two_point",
    Signal: "nothing toss deal match card flag play timeout hurry warning period_end game_end "
    "ball_placed free_card",
    Outcome: "win loss tie playing abandoned",
    Site: "home away neutral",
    Weather: "clear rain snow wind",
    events.Call: "none run pass hail_mary kneel spike punt field_goal kickoff onside_kick "
    "extra_point",
    events.Result: "none rush complete incomplete sack good no_good returned touchback downed "
    "fair_catch recovered",
    events.Turnover: "none downs fumble interception",
    events.Score: "none touchdown extra_point two_point field_goal safety rouge",
    events.KickHand: "none field_goal punt return coverage",
}
BY_VALUE = {
    Round: "regular, semifinal, final, championship",
    Tiebreaker: "head-to-head, conference record, point difference, points scored, coin toss",
}


@pytest.mark.parametrize("kind", BY_NAME)
def test_a_stored_name_is_still_a_member(kind):
    assert set(BY_NAME[kind].upper().split()) <= kind.__members__.keys()


@pytest.mark.parametrize("kind", BY_VALUE)
def test_a_stored_value_is_still_a_member(kind):
    assert set(BY_VALUE[kind].split(", ")) <= {member.value for member in kind}


@pytest.mark.parametrize(
    ("words", "choices"),
    [
        ("none slow normal fast", PACES),
        ("beach city desert dome forest harbour mountain prairie", STADIUMS),
        ("anchor bison bolt comet crown fox gear heron kraken owl scorpion shark snake", LOGOS),
        ("stag twister wolf", LOGOS),
    ],
)
def test_a_stored_choice_is_still_offered(words, choices):
    assert set(words.split()) <= set(choices)
