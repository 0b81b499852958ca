import json
from copy import deepcopy
from pathlib import Path

import pytest

from gridiron.engine.events import PlayEnded
from gridiron.engine.recorder import situation
from gridiron.engine.state import Phase
from gridiron.errors import InputError
from gridiron.match.match import Match
from gridiron.match.replay import Playback, Replay, load_replay
from gridiron.match.save_file import SaveWriter
from tests.engine.situations import frozen, play_out
from tests.match.saving import read_save

SAMPLE = Path(__file__).parents[1] / "formats" / "samples" / "save-1-classic.json"


def shown(view):
    hand, play = view.hand, view.play
    cards = hand.slots[: hand.size], hand.held, play.matches, play.gain, play.big_plays
    return view.teams[0].score, view.clock, view.down, view.phase == Phase.CARDS and cards


@pytest.mark.parametrize("seed", range(2))
def test_a_replay_shows_what_the_player_saw_forwards_and_backwards(seed):
    match, seen = Match.new(frozen(), seed), {}
    while not match.over:
        match.act(match.bot_action())
        seen.setdefault(len(match.events), deepcopy(match.view))
    playback = Playback(Replay.of(match))
    for at in [*seen, *list(seen)[::-7]]:
        playback.go_to(at)
        assert shown(playback.view) == shown(seen[at])
        assert situation(playback.view, match.rules.engine) == match.events[at - 1].after


@pytest.mark.parametrize("stride", ["action", "play", "drive"])
def test_stepping_back_retraces_the_steps_forward(stride):
    short = frozen().changed(["clock.quarter_minutes=3"])
    playback, stops = Playback(Replay.of(play_out(Match.new(short, 1)))), []
    while not playback.over:
        stops.append(playback.at)
        playback.go_to(playback.after(stride))
        assert stride == "action" or playback.over or isinstance(playback.events[-1], PlayEnded)
    for stop in reversed(stops):
        playback.go_to(playback.before(stride))
        assert playback.at == stop


def test_a_replay_needs_neither_the_state_nor_rules_that_still_load(tmp_path):
    stored = json.loads(SAMPLE.read_text())
    stored["state"], stored["rules"]["values"] = None, {"long_gone": 1}
    (tmp_path / "old.json").write_text(json.dumps(stored))
    replay = load_replay(tmp_path / "old.json")
    assert (replay.rules.name, replay.events) == ("frozen", load_replay(SAMPLE).events)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('{"format":1,"seed"', '{"format":99,"seed"', "newer version"),
        ('"events":[', '"events":[[', "not JSON at line"),
        ('"refills":[', '"refills":[1,', "a refill for each slot"),
        ('"result":"rush"', '"result":"none"', "result does not fit the call"),
        ('{"period":1,"clock":872', '{"period":3,"clock":872', "period goes backwards"),
        ('"receiver":0', '"receiver":7', "receiver is 7"),
    ],
)
def test_a_bad_replay_is_named_with_its_fault(tmp_path, old, new, cause):
    (tmp_path / "bad.json").write_text(SAMPLE.read_text().replace(old, new))
    with pytest.raises(InputError, match=f"bad.json .*{cause}"):
        load_replay(tmp_path / "bad.json")


def test_no_real_game_is_taken_for_a_damaged_one():
    for seed in range(10):
        match = Match.new(frozen(), seed)
        while not match.over:
            match.act(match.bot_action("random"))
        assert read_save(SaveWriter(match).text().encode()).events == match.events
