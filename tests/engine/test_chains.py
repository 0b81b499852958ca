"""Chains, the preview, live deals, and wilds that wait."""

import pytest

from gridiron.cards.matching import matchable
from gridiron.cards.names import card_named
from gridiron.engine.actions import Verb
from gridiron.engine.game import IllegalActionError
from gridiron.engine.state import Call, Turnover
from tests.cards.usual import MATCHING
from tests.engine.situations import CHAINS, CPU, do, lay, pair, play_cards, situation, snap


def dealt(names=None, changes=None, **where):
    game = situation(rules=CHAINS | (changes or {}), **where)
    snap(game)
    if names:
        lay(game, names)
    return game


def test_a_chain_of_four_counts_three_matches():
    game = dealt("7H 2C 8S 9D KD 10C")
    (event,) = game.act(pair("7H 8S 9D 10C"))
    assert (game.view.play.matches, game.view.play.gain) == (3, 12)
    assert sorted(event.slots) == [0, 2, 3, 5]
    assert game.view.hand.held.bit_count() == 6
    assert [game.view.hand.slots[slot] for slot in (1, 4)] == [card_named("2C"), card_named("KD")]


def test_a_chain_rewinds_the_cpu():
    game = dealt("7H 8S 9D", ball=CPU)
    game.act(pair("7H 8S 9D"))
    assert game.view.play.gain == 14


@pytest.mark.parametrize(("names", "longest"), [("7H 9D 8S", 10), ("7H 8S 9D", 2)])
def test_a_broken_or_overlong_chain_changes_nothing(names, longest):
    game = dealt("7H 8S 9D", {"cards.longest_chain": longest})
    with pytest.raises(IllegalActionError):
        game.act(pair(names))
    assert (game.view.play.matches, game.view.hand.held.bit_count()) == (0, 3)


@pytest.mark.parametrize("seed", range(8))
def test_the_preview_is_what_comes_next(seed):
    game = dealt(changes={"big_play.card_odds": [1]}, seed=seed)
    hand = game.view.hand
    first, second, third = hand.coming[: hand.shown]
    (matched,) = game.act(game.legal_actions()[0])
    assert [card for _, card in sorted(zip(matched.slots, matched.refills, strict=True))] == [
        first,
        second,
    ]
    assert (len(matched.coming), matched.coming[0]) == (3, third)
    assert do(game, Verb.BIG_PLAY)[0].card == third


def test_every_live_deal_holds_a_match():
    def dead_deals(live):
        changes = {"cards.live_deals": live, "cards.open_slots": 3, "cards.covered_slots": 3}
        return sum(
            not matchable(MATCHING, dealt(None, changes, seed=n).view.hand.held) for n in range(40)
        )

    assert dead_deals(True) == 0 < dead_deals(False)


def test_a_wild_that_waits_is_locked_while_other_cards_match():
    game = dealt("7H wild 8S KD", {"cards.wilds_wait": True})
    assert [each for each in game.legal_actions() if each.cards] == [pair("7H 8S")]
    assert not game.allows(pair("7H 8S wild"))
    lay(game, "7H wild 2S KD")
    assert game.allows(pair("7H wild KD"))


def test_otherwise_a_wild_may_join_any_chain():
    assert dealt("7H wild 8S KD").allows(pair("7H 8S wild KD"))


@pytest.mark.parametrize(
    ("call", "matches", "turnover"),
    [
        (Call.RUN, 0, Turnover.FUMBLE),
        (Call.RUN, 1, Turnover.NONE),
        (Call.PASS, 1, Turnover.INTERCEPTION),
        (Call.PASS, 3, Turnover.NONE),
    ],
)
def test_only_a_play_that_gains_nothing_risks_the_ball(call, matches, turnover):
    game = situation(rules={"turnovers.stuffed_run_odds": 1, "turnovers.failed_pass_odds": 1})
    assert play_cards(game, matches, call).turnover == turnover
