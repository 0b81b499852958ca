import pytest

from gridiron.engine.actions import Verb
from gridiron.engine.game import Action, Game, IllegalActionError
from gridiron.errors import InputError
from gridiron.match.match import Match
from tests.engine.situations import (
    frozen,
    play_out,
)


def test_a_match_is_the_engine_s_game_of_its_seed():
    match = play_out(Match.new(frozen(), 7))
    assert (match.over, match.legal_actions()) == (True, [])
    assert match.events == play_out(Game(frozen().engine, 7)).events


def test_a_match_without_a_seed_picks_one_that_gives_the_same_game_again():
    matches = [Match.new(frozen()) for _ in range(3)]
    assert len({match.seed for match in matches}) > 1
    assert play_out(matches[0]).events == play_out(Match.new(frozen(), matches[0].seed)).events


@pytest.mark.parametrize("seed", [-1, 2**63])
def test_a_seed_out_of_range_is_bad_input(seed):
    with pytest.raises(InputError, match=f"not {seed}"):
        Match.new(frozen(), seed)


def test_an_action_returns_its_events_and_an_illegal_one_raises():
    match = Match.new(frozen(), 1)
    assert not match.allows(Action(Verb.END_PLAY))
    with pytest.raises(IllegalActionError):
        match.act(Action(Verb.END_PLAY))
    assert match.act(match.legal_actions()[0]) == match.events[1:] != []


def test_a_match_shows_nothing_but_the_view_and_the_past():
    public = {name for name in dir(Match.new(frozen(), 1)) if not name.startswith("_")}
    assert public == {
        "again",
        "begun",
        "bot_action",
        "code",
        "finish_by_bot",
        "from_code",
        "marks",
        "new",
        "rules",
        "fixture",
        "seed",
        "view",
        "events",
        "over",
        "allows",
        "legal_actions",
        "act",
    }
