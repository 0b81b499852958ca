import pytest

from gridiron.engine.events import PlayEnded, Situation
from gridiron.engine.state import AWAY, HOME, Call, Phase, Play, Result, Score, Turnover, View
from gridiron.match.match import Match
from gridiron.rules import load_rules
from gridiron.ui.screens.game.soundtrack import excitement, sounds_for
from gridiron.ui.sound.voices import RECIPES


@pytest.mark.parametrize(
    ("facts", "for_home", "for_away"),
    [
        ({"score": Score.TOUCHDOWN, "scorer": HOME}, "roar", "groan"),
        ({"score": Score.SAFETY, "scorer": AWAY}, "groan", "cheer"),
        ({"score": Score.ROUGE, "scorer": HOME}, "applause", "sigh"),
        ({"call": Call.EXTRA_POINT, "result": Result.NO_GOOD}, "groan", "cheer"),
        ({"turnover": Turnover.FUMBLE}, "groan", "roar"),
        ({"result": Result.SACK, "yards": -7}, "groan", "cheer"),
        ({"first_down": True, "yards": 11}, "applause", "sigh"),
        ({"down": 3, "yards": 2}, "sigh", "applause"),
        ({"yards": 3}, "whistle", "whistle"),
    ],
)
def test_the_crowd_is_on_the_players_side_unless_they_are_away(facts, for_home, for_away):
    play = Play(**{"call": Call.RUN, "offense": HOME, "down": 1, **facts})
    event = PlayEnded(Situation(1, 0, (0, 0), (3, 3), 0, HOME, 1, 10, 50), play, "", 0, None)
    assert (sounds_for(event, HOME)[-1], sounds_for(event, AWAY)[-1]) == (for_home, for_away)
    assert sounds_for(event, HOME, away=True)[-1] == for_away


def test_the_crowd_swells_on_big_downs_and_near_the_goal():
    def layers(down, yards_to_goal=50, period=1, downs=4):
        view = View(Phase.CALL, period=period, down=down, yards_to_goal=yards_to_goal)
        return excitement(view, downs)

    assert [layers(down) for down in (1, 2, 3, 4)] == [1, 1, 2, 3]
    assert [layers(down, downs=3) for down in (1, 2, 3)] == [1, 2, 3]
    assert (layers(1, 8), layers(4, 8), layers(1, period=5)) == (2, 3, 2)


def test_every_sound_that_a_game_calls_for_has_a_recipe():
    match = Match.new(load_rules(), 4)
    match.finish_by_bot("game")
    called = {name for event in match.events for name in sounds_for(event, HOME)}
    assert {"deal", "match 3", "whistle", "kick"} < called <= set(RECIPES)
