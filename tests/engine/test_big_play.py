import pytest

from gridiron.engine.actions import Verb
from gridiron.engine.big_play import card_odds, event_odds
from gridiron.engine.events import CardAdded
from gridiron.engine.game import Action
from gridiron.engine.rules import Effect
from gridiron.engine.state import Call, Phase, Result, Turnover
from tests.engine.situations import (
    CPU,
    PLAYER,
    chains,
    do,
    kinds,
    last_play,
    only_event,
    play_cards,
    situation,
    snap,
)

PRESS = Action(Verb.BIG_PLAY)
ALWAYS_A_CARD = {"big_play.card_odds": [1]}


def test_presses_bring_cards_and_turnovers_at_the_odds_shown():
    tried, cards, turnovers = [0] * 3, [0] * 3, 0
    for seed in range(1500):
        game = situation(seed=seed)
        snap(game)
        for press, odds in enumerate([7500, 5000, 3000]):
            assert card_odds(game.view, game.rules) == odds
            assert event_odds(game.view, game.rules, Effect.TURNOVER) == (10000 - odds) * 12 // 100
            tried[press] += 1
            if kinds(game.act(PRESS)) != [CardAdded]:
                turnovers += game.view.play.turnover == Turnover.FUMBLE
                break
            cards[press] += 1
    shares = [got / presses for got, presses in zip(cards, tried, strict=True)]
    assert shares == pytest.approx([0.75, 0.5, 0.3], abs=0.05)
    assert turnovers / (sum(tried) - sum(cards)) == pytest.approx(0.12, abs=0.025)


def test_cards_take_new_slots_up_to_10_and_then_replace_the_oldest():
    game = situation(rules=ALWAYS_A_CARD)
    snap(game, Call.RUN, Call.PASS)
    added = do(game, *[Verb.BIG_PLAY] * 5)
    assert [event.slot for event in added] == [7, 8, 9, 0, 1]
    assert all(game.view.hand.slots[event.slot] == event.card for event in added)


def test_presses_are_unlimited_on_offense_until_the_deck_runs_out():
    game = situation(rules=ALWAYS_A_CARD)
    snap(game)
    assert kinds(do(game, *[Verb.BIG_PLAY] * 48)) == [CardAdded] * 48
    assert (game.view.teams[PLAYER].big_plays, card_odds(game.view, game.rules)) == (4, 0)
    game.act(PRESS)
    assert last_play(game).big_play


def test_the_defense_has_four_presses_a_half():
    game = situation(
        CPU,
        period=2,
        clock=5,
        to_goal=30,
        score=(0, 0),
        rules=ALWAYS_A_CARD | {"coach.plan.last_snap_seconds": 0},
    )
    snap(game)
    do(game, *[Verb.BIG_PLAY] * 4)
    assert not game.allows(PRESS)
    do(game, Verb.END_PLAY)
    assert (game.view.period, game.view.teams[PLAYER].big_plays) == (3, 4)


def test_a_new_quarter_brings_no_new_presses():
    game = situation(CPU, clock=5, rules=ALWAYS_A_CARD)
    snap(game)
    do(game, Verb.BIG_PLAY, Verb.END_PLAY)
    assert (game.view.period, game.view.teams[PLAYER].big_plays) == (2, 3)


@pytest.mark.parametrize(
    ("ball", "side", "event", "added", "yards"),
    [
        (PLAYER, "offense", "tackled", 0, 8),
        (PLAYER, "offense", "breakaway", 20, 28),
        (PLAYER, "offense", "driven_back", -4, 4),
        (CPU, "defense", "broken_tackle", 8, 22),
        (CPU, "defense", "big_hit", -5, 9),
    ],
)
def test_an_event_ends_the_play_and_adds_its_yards(ball, side, event, added, yards):
    game = situation(ball, rules=only_event(event, side))
    play_cards(game, 2, then=Verb.BIG_PLAY)
    ended = last_play(game)
    assert (ended.big_play, ended.big_play_yards, ended.play.yards) == (event, added, yards)
    assert chains(game) == (ball, 2, 40 - yards, 75 - yards)


def test_an_event_never_makes_more_than_the_largest_loss():
    game = situation(CPU, rules=only_event("big_hit", "defense"))
    assert play_cards(game, 9, then=Verb.BIG_PLAY).yards == -8
    assert last_play(game).big_play_yards == -1


@pytest.mark.parametrize(
    ("call", "turnover"), [(Call.RUN, Turnover.FUMBLE), (Call.PASS, Turnover.INTERCEPTION)]
)
def test_a_giveaway_is_a_fumble_on_a_run_and_an_interception_on_a_pass(call, turnover):
    game = situation(rules=only_event("giveaway"))
    assert play_cards(game, 3, call, then=Verb.BIG_PLAY).turnover == turnover
    assert chains(game)[:2] == (CPU, 1)


def test_yards_from_an_event_complete_a_pass():
    game = situation(rules=only_event("second_effort"))
    play = play_cards(game, 0, Call.PASS, then=Verb.BIG_PLAY)
    assert (play.result, play.yards) == (Result.COMPLETE, 6)


def test_a_flag_event_throws_a_flag_on_the_side_that_it_names():
    game = situation(rules=only_event("defense_flag"))
    play_cards(game, 1, then=Verb.BIG_PLAY)
    assert (game.view.phase, game.events[-1].penalty.team) == (Phase.FLAG, CPU)
    game = situation(rules=only_event("offense_flag"))
    play_cards(game, 5, then=Verb.BIG_PLAY)
    assert last_play(game).penalty.team == PLAYER
