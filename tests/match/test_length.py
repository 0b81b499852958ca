"""A game that can be started can be opened again."""

import json

import pytest

from gridiron.errors import InputError
from gridiron.league.league import League
from gridiron.match.match import MOST_PLAYS, TIMED_PLAYS, Match
from gridiron.match.save_file import FORMAT, MOST_EVENTS, SaveWriter, resumed
from gridiron.rules import load_rules
from gridiron.storage.settings_file import SettingsFile


def with_plays_of(seconds, **more):
    plays = {f"clock.{play}_seconds": seconds for play in (*TIMED_PLAYS, "kneel", "quick")}
    return load_rules(overrides={"clock.quarter_minutes": 60, **plays, **more})


def test_an_endless_game_is_refused_before_it_starts(tmp_path):
    for start in (Match.new, lambda rules: League.create(tmp_path / "a.league", rules)):
        with pytest.raises(InputError, match=r"16,200 plays.*7,200.*clock\.quarter_minutes"):
            start(with_plays_of(1))
    assert not list(tmp_path.glob("*.league"))


def test_the_longest_game_that_can_be_started_reopens():
    match = Match.new(with_plays_of(2, **{"overtime.periods": 0}), 1)
    match.finish_by_bot("game")
    text = SaveWriter(match).text()
    assert resumed(FORMAT.parse(text.encode())).events == match.events
    # A hand has at most 60 cards to add and 30 matches to make, and a few events besides.
    assert MOST_PLAYS * 100 < MOST_EVENTS
    assert MOST_PLAYS * 100 * len(text) / len(match.events) < FORMAT.most_bytes


@pytest.mark.parametrize(
    ("name", "minutes", "now"),
    [("pro", 5, "pro-short"), ("pro", 15, "pro"), ("classic", 15, "classic")],
)
def test_the_length_that_settings_of_format_1_remember_is_kept(name, minutes, now):
    file = SettingsFile()
    file.path.parent.mkdir(parents=True, exist_ok=True)
    file.path.write_text(json.dumps({"format": 1, "last_rules": name, "last_minutes": minutes}))
    file.load()
    assert file.settings.last_rules == now


@pytest.mark.parametrize(
    ("name", "overrides", "changed"),
    [
        ("pro-short", {}, False),
        ("pro", {"clock.quarter_minutes": 5}, False),
        ("pro", {"first_down": 12}, True),
    ],
)
def test_a_league_is_called_changed_only_if_its_rules_were(tmp_path, name, overrides, changed):
    rules = load_rules(name, overrides=overrides)
    with League.create(tmp_path / "a.league", rules, seed=1) as league:
        assert league.start_game(league.pending()[0].id).marks.changed == changed
