import json
from dataclasses import replace

import pytest

from gridiron.engine.matchup import Matchup, Ratings, Site, Weather
from gridiron.engine.state import AWAY, HOME, NONE
from gridiron.errors import InputError
from gridiron.match import codes
from gridiron.match.daily import daily_game
from gridiron.match.fixture import Fixture, FixtureOptions, is_level, levelled, usual_fixture
from gridiron.match.match import Match
from gridiron.match.results import Results
from gridiron.match.save_file import SaveWriter
from gridiron.match.statistics import lifetimes
from gridiron.rules import load_rules
from gridiron.storage.json_values import DamageError
from gridiron.story.commentary import Commentary
from gridiron.teams.storage import builtin_teams, keep_teams, write_teams
from tests.match.fixtures import AWAY_IN_SNOW, LONG_NAMES, team
from tests.match.saving import read_save


@pytest.fixture(scope="module")
def short():
    return load_rules(overrides=["clock.quarter_minutes=2"])


def played(match, actions=10_000):
    while actions and not match.over:
        match.act(match.bot_action())
        actions -= 1
    return match


def test_the_usual_game_and_the_daily_one_are_between_average_teams(short):
    assert Match.new(short).view.matchup == daily_game().view.matchup == Matchup()
    assert FixtureOptions().fixture() == usual_fixture()


def test_a_game_keeps_its_fixture_when_saved_resumed_watched_and_played_again(short):
    match = played(Match.new(short, 5, LONG_NAMES), 20)
    text = SaveWriter(match).text()
    resumed = read_save(text.encode())
    assert resumed.fixture == LONG_NAMES
    assert played(resumed).events == played(match).events == played(match.again()).events
    assert match.events != played(Match.new(short, 5)).events


@pytest.mark.parametrize(
    ("key", "value", "cause"),
    [
        ("site", "home", "does not follow from the fixture"),
        ("weather", "fog", "fixture.weather is not a known name"),
        ("teams", [], "fixture.teams is not a list of two"),
        ("teams", [{}, {}], r"a team is not valid \(fixture.teams\[0\]"),
        ("occasion", "\0", "not text"),
    ],
)
def test_a_damaged_fixture_is_named(short, key, value, cause):
    stored = json.loads(SaveWriter(Match.new(short, 5, AWAY_IN_SNOW)).text())
    stored["fixture"][key] = value
    with pytest.raises(DamageError, match=cause):
        read_save(json.dumps(stored).encode())


@pytest.mark.parametrize("seed", [7, 2**40])
@pytest.mark.parametrize(
    "fixture",
    [
        AWAY_IN_SNOW,
        replace(usual_fixture(), weather=Weather.WIND),
        Fixture((levelled(team("rattlers")), team("herons")), Site.HOME),
    ],
)
def test_a_code_carries_the_fixture(fixture, seed):
    match = Match.new(load_rules(), seed, fixture)
    friend = Match.from_code(match.code)
    assert (friend.seed, friend.fixture) == (seed, fixture)


def test_a_slip_in_a_longer_code_is_caught():
    good = codes.tidied(Match.new(load_rules(), 7, AWAY_IN_SNOW).code)
    slips = {good[:at] + letter + good[at + 1 :] for at in range(20) for letter in codes.ALPHABET}
    for slip in (slips | {good[:end] for end in range(16, 20)}) - {good}:
        with pytest.raises(InputError, match="mistake"):
            codes.parse_code(slip)


def test_a_renamed_team_has_a_code_and_a_rerated_one_has_none():
    def code(**changes):
        teams = team("makos", **changes), team("wolves")
        return Match.new(load_rules(), 7, replace(AWAY_IN_SNOW, teams=teams)).code

    assert code(name="Minnows") == code() != ""
    assert code(ratings=Ratings(20, 20, 20, 20, 20)) == ""


def test_games_with_edges_are_counted_apart_from_even_ones(short):
    level = Fixture((levelled(team("makos")), levelled(team("wolves"))))
    games = enumerate((None, level, AWAY_IN_SNOW))
    results = [Results().note(played(Match.new(short, seed, fixture))) for seed, fixture in games]
    assert results[2].fixture == "Makos at Wolves, in snow"
    assert [(name[-7:], len(it.games)) for name, it in lifetimes(results).items()] == [
        ("l games", 3),
        ("Veteran", 2),
        ("h edges", 1),
    ]


def test_a_team_that_is_left_out_is_an_average_one_with_another_name():
    ours, theirs = FixtureOptions(team="foxes").fixture().teams
    assert (ours, theirs.name, is_level(theirs)) == (team("foxes"), "Herons", True)


def test_teams_are_found_among_the_users_own_or_in_a_file(tmp_path):
    first, *rest = builtin_teams()
    keep_teams([replace(first, name="Egrets"), *rest])
    write_teams(tmp_path / "other.yaml", [replace(first, name="Storks"), *rest])
    assert FixtureOptions("egrets").fixture().teams[0].name == "Egrets"
    assert (
        FixtureOptions("storks", teams=tmp_path / "other.yaml").fixture().teams[0].name == "Storks"
    )


@pytest.mark.parametrize("sky", ["day", "night", "rain", "snow", "wind", "indoors"])
def test_the_welcome_knows_whose_ground_it_is(sky):
    def welcomes(host):
        sides = tuple(side.cast() for side in AWAY_IN_SNOW.teams)
        return " ".join(Commentary(seed, sky, sides, host).welcome() for seed in range(60))

    assert "Wolves have come from" in welcomes(HOME)
    assert "Wolves have come from" not in welcomes(AWAY)
    assert "have come from" not in welcomes(NONE)
    assert "Neutral ground" in welcomes(NONE)
