from copy import deepcopy
from itertools import product

import numpy as np
import pytest

from gridiron.bots.bot import bot_named
from gridiron.engine.actions import Verb
from gridiron.engine.game import Game
from gridiron.engine.matchup import Matchup, Ratings, Side
from gridiron.engine.redeal import redeal
from gridiron.engine.state import Call, Phase, State, View
from gridiron.rules import load_rules
from gridiron.tools.compile.records import packed
from gridiron.tools.run.rollout import Rollout, RolloutNote, RolloutProgress, play_rollouts
from gridiron.tools.run.rollout_batches import RolloutPlayer, joined, record_of

RULES = load_rules("pro", overrides={"clock.quarter_minutes": 3}).engine
BOT = bot_named("skilled")
STRATEGY = BOT.strategy_for(RULES)
STRONG = Matchup([Side(Ratings(20, 20, 20, 20, 20)), Side()])


@pytest.fixture(scope="module")
def played():
    """A game, and a copy of its state at each turn."""
    game, states = Game(RULES, 7, matchup=STRONG), []
    while not game.over:
        states.append(deepcopy(game.state))
        game.act(BOT.choose(game))
    return game, states


def interpreted(rollouts, tries):
    notes = [RolloutNote() for _ in range(len(rollouts) * tries)]
    play_rollouts(State(), RULES, STRATEGY, rollouts, RolloutProgress(count=len(notes)), notes, [])
    return notes


def test_rollouts_are_the_same_compiled_and_interpreted(played):
    views = [state.visible for state in played[1][::6]]
    rollouts = [
        Rollout(view, seed=index, until_period=index % 3) for index, view in enumerate(views)
    ]
    compiled = (
        RolloutPlayer(RULES, STRATEGY)
        .run(joined([packed(rollout) for rollout in rollouts]), 2)
        .notes
    )
    assert compiled.tolist() == joined([packed(n) for n in interpreted(rollouts, 2)]).tolist()
    assert all(record_of(view) == packed(view) for view in views)


def test_a_trial_from_the_toss_is_the_seeds_own_game(played):
    rollout = Rollout(View(matchup=STRONG), seed=7, until_period=99, every_snap=True)
    notes = RolloutPlayer(RULES, STRATEGY).run(packed(rollout), 1).notes
    player, cpu = played[0].view.teams
    assert notes["spot"]["over"].tolist() == [0] * (len(notes) - 1) + [1]
    assert notes["spot"]["lead"][-1] == player.score - cpu.score


def test_a_redeal_shuffles_just_the_cards_that_are_unseen(played):
    for real in (state for state in played[1] if state.visible.phase == Phase.CARDS):
        imagined, hidden = State(real.visible), real.visible.hand.left - real.visible.hand.shown
        redeal(imagined, RULES, 1, 2)
        assert imagined.deck.cards[:hidden] == sorted(real.deck.cards[:hidden])


def test_a_redeal_draws_the_cpus_call_by_its_odds(played):
    view = next(state.visible for state in played[1] if state.visible.phase == Phase.GUESS)
    state, passes = State(deepcopy(view)), []
    state.visible.cpu_odds[:2] = 2_000, 8_000
    for number in range(1000):
        redeal(state, RULES, 1, number)
        passes.append(state.call == Call.PASS)
    assert np.mean(passes) == pytest.approx(0.8, abs=0.04)


def test_a_redealt_kickoff_follows_its_seed(played):
    state, keys = State(deepcopy(played[1][0].visible)), set()
    for state.visible.offense, seed in product(range(2), range(10)):
        redeal(state, RULES, seed, 0)
        keys.add(state.chance.key)
    assert len(keys) == 20


def test_a_timeout_does_not_draw_the_edges_again(played):
    view = next(
        state.visible
        for state in played[1]
        if state.visible.phase == Phase.CALL and state.visible.runoff and state.visible.period % 2
    )
    view = deepcopy(view)
    view.edges[Call.RUN].slots = view.edges[Call.PASS].slots = -1
    stopped, straight = (
        interpreted([Rollout(view, action)], 30) for action in (Verb.TIMEOUT, Rollout().action)
    )
    assert [note.matches for note in stopped] == [note.matches for note in straight]
    assert {note.action for note in stopped} == {Verb.TIMEOUT}
