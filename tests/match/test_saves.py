import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from gridiron.engine.events import Event
from gridiron.engine.state import Phase
from gridiron.errors import InputError
from gridiron.match import save_file
from gridiron.match.game_store import SaveSlot
from gridiron.match.match import Match
from gridiron.match.ranges import LIMITS
from gridiron.rules import load_rules
from tests.engine.situations import (
    FROZEN,
    frozen,
    play_out,
    sensible,
)

SAMPLE = Path(__file__).parents[1] / "formats" / "samples" / "save-2-classic.json"
# Another copy of the program: it saves a game, then stalls in the next write until it is killed.
OTHER_COPY = """
import os, sys
from gridiron.match.match import Match
from gridiron.match.game_store import SaveSlot
from gridiron.rules import load_rules

slot, match = SaveSlot(), Match.new(load_rules(sys.argv[1]), 77)
slot.save(match)
match.act(match.legal_actions()[0])
os.fsync = lambda file: (print("writing", flush=True), sys.stdin.read())
slot.save(match)
"""


def step(match):
    match.act(sensible(match._game))


def started(seed=1, actions=20, rules=None):
    match = Match.new(rules or frozen(), seed)
    for _ in range(actions):
        step(match)
    return match


def save_and_quit(match):
    slot = SaveSlot()
    slot.save(match)
    slot.close()


def stored(home):
    return [path.read_bytes() for path in sorted((home / "saves").glob("*.json"))]


def put(home, content):
    (home / "saves").mkdir(parents=True, exist_ok=True)
    (home / "saves" / "game-1.json").write_bytes(content)


def edited(key, value):
    """The sample save with one value, at a dotted key, replaced."""
    save = holder = json.loads(SAMPLE.read_text())
    *path, last = (int(part) if part.isdigit() else part for part in key.split("."))
    for part in path:
        holder = holder[part]
    holder[last] = value
    return json.dumps(save).encode()


def test_with_no_save_there_is_nothing_to_load_or_clear(home):
    slot = SaveSlot()
    assert slot.load() is None
    slot.clear()
    assert not home.exists()


def test_a_game_resumed_in_any_phase_plays_on_as_if_never_stopped():
    seen = set()
    for seed in range(3):
        slot, match = SaveSlot(), Match.new(frozen(), seed)
        while not match.over:
            step(match)
            moment = match.view.phase, match.view.stage, match.view.offense
            if moment not in seen:
                seen.add(moment)
                slot.save(match)
                slot.close()
                state, match = match._game.state, slot.load()
                assert match._game.state == state
        assert (match.seed, match.events) == (seed, play_out(Match.new(frozen(), seed)).events)
        slot.clear()
    assert {phase for phase, *_ in seen} == {phase for phase in Phase if phase <= Phase.OVER}


def test_a_save_encodes_only_the_new_events(monkeypatch):
    slot, match = SaveSlot(), started(actions=200)
    slot.save(match)
    encoded, encode = [], save_file.encode
    monkeypatch.setattr(save_file, "encode", lambda value: encoded.append(value) or encode(value))
    new = match.act(sensible(match._game))
    slot.save(match)
    assert encoded == [*new, match._game.state, match.marks]
    assert slot.load().events == match.events


def test_every_kind_of_event_has_a_stored_name():
    kinds = {kind.__name__ for kind in Event.__subclasses__()}
    assert {kind.__name__ for kind in save_file.EVENT_KINDS.values()} == kinds


def test_every_limit_is_on_a_field_that_exists():
    for kind, limits in LIMITS.items():
        assert limits.keys() <= kind.__dataclass_fields__.keys()


def test_a_new_game_takes_the_place_of_the_loaded_one_and_clear_deletes_it(home):
    save_and_quit(started(seed=1))
    slot = SaveSlot()
    slot.load()
    slot.save(started(seed=2))
    assert (len(stored(home)), slot.load().seed) == (1, 2)
    slot.clear()
    assert (stored(home), slot.load()) == ([], None)


def test_a_game_that_was_never_offered_is_not_written_over():
    save_and_quit(started(seed=1))
    slot = SaveSlot()
    slot.save(started(seed=2))
    slot.clear()
    assert slot.load().seed == 1


def test_a_copy_killed_while_it_writes_resumes_at_its_last_whole_save(home):
    command = [sys.executable, "-c", OTHER_COPY, str(FROZEN)]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as other:
        try:
            assert other.stdout.readline().strip() == b"writing"
            ours = SaveSlot()
            assert ours.load() is None
            ours.save(started())
            ours.clear()
        finally:
            other.kill()
    resumed = ours.load()
    assert (resumed.seed, resumed.events) == (77, Match.new(frozen(), 77).events)
    assert not list((home / "saves").glob(".*.part"))


def test_two_copies_at_once_keep_both_games_and_the_latest_resumes_first(home):
    save_and_quit(started(seed=1))
    first, second = SaveSlot(), SaveSlot()
    one, other = first.load(), started(seed=2)
    assert second.load() is None
    for _ in range(3):
        for slot, match in ((first, one), (second, other)):
            step(match)
            slot.save(match)
    first.close()
    second.close()
    os.utime(home / "saves" / "game-2.json", (1, 1))
    later = SaveSlot()
    assert later.load().events == one.events
    later.clear()
    assert later.load().events == other.events


@pytest.mark.parametrize("fate", [Path.unlink, lambda path: path.write_text("first_down: [")])
def test_a_game_keeps_its_rules_when_their_file_is_edited_or_deleted(tmp_path, fate):
    path = tmp_path / "mine.yaml"
    path.write_text("format: 1\nextends: classic\nfirst_down: 25\n")
    rules = load_rules(str(path), "rookie", ["clock.timeouts=5"])
    save_and_quit(started(rules=rules))
    fate(path)
    resumed = SaveSlot().load().rules
    assert (resumed.name, resumed.difficulty) == (rules.name, "rookie")
    assert resumed.engine == rules.engine


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (lambda: b"", "not JSON"),
        (lambda: SAMPLE.read_bytes()[:5000], "not JSON at line"),
        (lambda: b"\xff\xfe\x00\x80\x01", "not JSON"),
        (lambda: b"[" * 100_000, "not JSON"),
        (lambda: b"[]", "format is missing"),
        (lambda: edited("format", 0), "no format 0"),
        (lambda: edited("rules.values.first_down", 0), "first_down"),
        (
            lambda: edited("state.visible.clock", "soon"),
            "state.visible.clock is not a whole number",
        ),
        (lambda: edited("state.visible.down", 5), "state.visible.down is 5, not from 0 to 4"),
        (
            lambda: edited("state.visible.phase", "lunch"),
            "state.visible.phase is not a known name",
        ),
        (lambda: edited("state.visible.phase", "flag"), "phase does not fit the play"),
        (lambda: edited("state.visible.teams.0.score", 99), "does not follow from the last event"),
        (lambda: edited("state.visible.hand.held", 1), "does not agree with its slots"),
        (lambda: edited("state.deck.cards", [1]), "has 1 entries"),
        (lambda: edited("events.0.receiver", 2), r"events\[0\].receiver is 2"),
        (lambda: edited("state.visible.clock", True), "clock is not a whole number"),
        (lambda: edited("state.visible.teams.1", {}), r"teams\[1\].score is missing"),
        (lambda: edited("state.deck.joker", 1), "state.deck.joker is an unknown key"),
        (lambda: edited("marks.id", "../" + "0" * 16), "marks.id is not text of the right form"),
        (lambda: edited("fixture.occasion", "\ud800"), "fixture.occasion is not text"),
        (lambda: edited("events", []), "does not start with the toss"),
    ],
)
def test_a_damaged_save_is_reported_once_and_kept(home, content, cause):
    slot = SaveSlot()
    put(home, content())
    with pytest.raises(InputError, match=f"game-1.json is damaged: .*{cause}.* damaged-1.json"):
        slot.load()
    assert SaveSlot().load() is None
    slot.save(started())
    slot.clear()
    assert stored(home) == [content()]


def test_a_second_damaged_save_does_not_replace_the_first(home):
    for content in (b"one", b"two"):
        put(home, content)
        with pytest.raises(InputError):
            SaveSlot().load()
    assert stored(home) == [b"one", b"two"]


def test_a_newer_save_is_left_where_the_newer_version_will_find_it(home):
    put(home, edited("format", 99))
    slot = SaveSlot()
    with pytest.raises(InputError, match="newer version"):
        slot.load()
    assert slot.load() is None
    slot.save(started())
    slot.clear()
    assert (home / "saves" / "game-1.json").read_bytes() == edited("format", 99)


def test_an_unwritable_home_is_a_clear_error_and_saving_recovers(home):
    home.write_text("not a folder")
    slot, match = SaveSlot(), started()
    assert slot.load() is None
    with pytest.raises(InputError, match=r"cannot be saved in .*GRIDIRON_HOME"):
        slot.save(match)
    step(match)
    home.unlink()
    slot.save(match)
    assert slot.load().events == match.events


def test_a_full_disk_leaves_the_last_save_whole(home, monkeypatch):
    def fail(file):
        raise OSError(28, "No space left on device")

    slot, match = SaveSlot(), started()
    slot.save(match)
    before = stored(home)
    step(match)
    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(InputError, match="no space left on device"):
        slot.save(match)
    assert stored(home) == before


def test_a_folder_deleted_in_the_middle_of_a_game_is_made_again(home):
    slot, match = SaveSlot(), started()
    slot.save(match)
    shutil.rmtree(home)
    slot.save(match)
    assert SaveSlot().load() is None
    assert slot.load().events == match.events
