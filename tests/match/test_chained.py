"""Saves, replays, codes and box scores where there are chains, a preview and kicks with cards."""

import json
from copy import deepcopy

import pytest

from gridiron.engine.events import Dealt, Matched, PlayEnded
from gridiron.engine.state import AWAY, KickHand, Phase
from gridiron.match.box_score import box_score
from gridiron.match.match import Match
from gridiron.match.replay import Playback, Replay
from gridiron.match.save_file import SaveWriter
from gridiron.rules import load_rules
from gridiron.storage.json_values import DamageError
from tests.match.chained import chained, finished, greedy, moments
from tests.match.saving import read_save


def reloaded(match):
    return read_save(SaveWriter(match).text().encode())


def test_a_game_resumes_as_it_was_in_every_kind_of_hand():
    hands = set()
    for match in moments(lambda view: (view.phase, view.play.kick_hand, view.play.call)):
        resumed = reloaded(match)
        assert (resumed._game.state, resumed.events) == (match._game.state, match.events)
        if match.view.phase == Phase.CARDS:
            hands.add(match.view.play.kick_hand)
    assert hands == set(KickHand)


@pytest.mark.parametrize("seed", range(3))
def test_no_real_game_of_pro_is_taken_for_a_damaged_one(seed):
    match = Match.new(load_rules("pro-short"), seed)
    while not match.over:
        match.act(match.bot_action("random"))
    assert reloaded(match).events == match.events


@pytest.mark.parametrize(
    ("part", "key", "value", "cause"),
    [
        ("hand", "shown", 9, "shown is 9"),
        ("hand", "coming", lambda hand: [hand["slots"][0], *hand["coming"][1:]], "two places"),
        ("hand", "coming", lambda hand: [-1, *hand["coming"][1:]], "has a gap"),
        ("play", "kick_hand", "field_goal", "kick_hand does not fit the call"),
        ("play", "kick_hand", "none", "does not fit the play"),
    ],
)
def test_a_damaged_preview_or_kick_is_refused(part, key, value, cause):
    returns = moments(lambda view: (view.phase, view.play.kick_hand))
    match = next(each for each in returns if each.view.play.kick_hand == KickHand.RETURN)
    save = json.loads(SaveWriter(match).text())
    holder = save["state"]["visible"][part]
    holder[key] = value(holder) if callable(value) else value
    with pytest.raises(DamageError, match=cause):
        read_save(json.dumps(save).encode())


def test_a_replay_shows_the_cards_and_the_preview_that_the_player_saw():
    def shown(view):
        hand, play = view.hand, view.play
        cards = hand.slots[: hand.size], hand.coming[: hand.shown]
        return cards, play.matches, play.gain, play.kick_hand, view.stage

    match, seen = Match.new(chained(), 1), {}
    while not match.over:
        match.act(greedy(match))
        if match.view.phase == Phase.CARDS:
            seen[len(match.events)] = deepcopy(shown(match.view))
    playback = Playback(Replay.of(match))
    for at in [*seen, *list(seen)[::-15]]:
        playback.go_to(at)
        assert shown(playback.view) == seen[at]


def test_the_box_score_counts_each_link_and_no_guess_on_a_kick():
    events = finished(1).events
    box = box_score(events)
    plays = [event.play for event in events if isinstance(event, PlayEnded)]
    longest = max(len(event.cards) for event in events if isinstance(event, Matched))
    theirs = [it.play for it in events if isinstance(it, Dealt) and it.play.offense == AWAY]
    snaps = [play for play in theirs if play.kick_hand == KickHand.NONE]
    assert box.matches == sum(play.matches for play in plays)
    assert box.longest_chain == longest > 2
    assert len(snaps) < len(theirs)
    assert str(box.guesses).endswith(f"of {len(snaps)}")


def test_a_code_carries_the_length_and_neither_length_counts_as_a_change():
    games = [Match.new(load_rules(name, "champion"), 9) for name in ("pro", "pro-short")]
    assert len({game.code for game in games}) == 2
    for ours in games:
        theirs = Match.from_code(ours.code)
        assert (theirs.rules.engine, theirs.seed) == (ours.rules.engine, 9)
        assert not (ours.marks.changed or theirs.marks.changed)
        assert reloaded(ours).rules.engine == ours.rules.engine
