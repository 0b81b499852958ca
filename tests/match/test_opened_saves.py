"""Saves and replays under a playbook, perks, another deck and another code of football."""

import json

import pytest

from gridiron.cards.pack import faces_of
from gridiron.engine.state import Phase
from gridiron.match.match import Match
from gridiron.match.replay import Playback, Replay, read_replay
from gridiron.match.save_file import FORMAT, SaveWriter
from gridiron.storage.json_values import DamageError
from tests.formats.add_samples import SAMPLES
from tests.match.opened import in_overtime, opened, opened_games, varied
from tests.match.saving import read_save

SAMPLE = SAMPLES / "save-2-opened.json"


def edited(changes):
    save = json.loads(SAMPLE.read_text())
    for key, value in changes.items():
        *path, last = (int(part) if part.lstrip("-").isdigit() else part for part in key.split("."))
        holder = save
        for part in path:
            holder = holder[part]
        holder[last] = value
    return json.dumps(save).encode()


@pytest.mark.parametrize("rules", [opened, in_overtime])
def test_a_game_resumed_in_any_phase_is_the_game_that_was_saved(rules):
    seen = set()
    for seed in range(4):
        match = Match.new(rules(), seed)
        while not match.over:
            view = match.view
            moment = view.phase, view.stage, view.offense, view.clockless, view.boost.matching
            if moment not in seen:
                seen.add(moment)
                again = read_save(SaveWriter(match).text().encode())
                assert (again._game.state, again.events) == (match._game.state, match.events)
            match.act(varied(match))
    assert len(seen) > 8


def test_an_event_stores_only_what_it_changed_on_the_scoreboard():
    events = json.loads(SaveWriter(opened_games()[0]).text())["events"]
    assert events[0]["after"]["field_length"] == 110
    assert {str(event["after"]) for event in events if event["kind"] == "matched"} == {"{}"}


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"state.visible.down": 4}, "state.visible.down is 4, not from 0 to 3"),
        ({"state.visible.yards_to_goal": 110}, "yards_to_goal is 110, not from 1 to 109"),
        ({"state.visible.period": 45}, "period is 45, not from 1 to 44"),
        ({"state.visible.clockless": False}, "clockless does not fit"),
        ({"state.visible.play.call_number": 3}, "call_number is 3, not from -1 to 2"),
        ({"state.visible.play.guess_number": -1}, "does not fit the playbook"),
        ({"state.visible.boost.matching": 2}, "boost.matching is 2, not from 0 to 1"),
        ({"state.visible.boost.live": 16}, "boost.live is 16, not from 0 to 15"),
        ({"state.visible.hand.wilds": 4}, "not those of the rules' deck"),
        ({"rules.values.cards.deck.add": []}, "not those of the rules' deck"),
        ({"rules.values.field_length": 120}, "does not follow from the last event"),
        ({"events.-1.after.downs": 4}, "changes the downs or the field"),
        ({"events.0.after": {}}, r"events\[0\].after.period is missing"),
        ({"events.-1.refills": [60, 0]}, "is 60, which is more than 59"),
    ],
)
def test_a_state_that_its_rules_could_not_give_is_refused(changes, cause):
    with pytest.raises(DamageError, match=cause):
        read_save(edited(changes))


def test_a_replay_lays_out_the_faces_that_the_game_did_and_keeps_copies_apart():
    match, tables, copies = Match.new(opened(), 2), {}, 0
    pack = opened().engine.cards.pack
    while not match.over:
        match.act(varied(match))
        if match.view.phase == Phase.CARDS:
            hand = match.view.hand
            faces = faces_of(pack, hand.slots[: hand.size])
            tables[len(match.events)] = faces, hand.held.bit_count(), match.view.play.big_plays
            copies += len(set(faces)) < len(faces)
    playback = Playback(Replay.of(match))
    for at, table in tables.items():
        playback.go_to(at)
        hand, presses = playback.view.hand, playback.view.play.big_plays
        assert (faces_of(pack, hand.slots[: hand.size]), hand.held.bit_count(), presses) == table
    assert copies and playback.rules is match.rules


def test_a_replay_whose_rules_cannot_be_read_keeps_its_field_and_its_cards():
    playback = Playback(read_replay(lambda: FORMAT.parse(edited({"rules.values": {}})), "it"))
    playback.go_to(playback.end)
    rules, view, match = playback.rules.engine, playback.view, read_save(SAMPLE.read_bytes())
    assert (rules.downs, rules.field_length, view.clockless) == (3, 110, True)
    assert view.play.call_number < len(rules.playbook.calls)
    own = faces_of(match.rules.engine.cards.pack, match.view.hand.slots[: view.hand.size])
    assert faces_of(rules.cards.pack, view.hand.slots[: view.hand.size]) == own
