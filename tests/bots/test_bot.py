"""Each bot plays legally, from the view alone, and as its name says."""

from copy import deepcopy
from functools import cache
from random import Random

import pytest

from gridiron.bots.bot import bot_named, bot_names
from gridiron.bots.practice import PRACTICE_DEALS, practise
from gridiron.engine.actions import Verb
from gridiron.engine.game import Game
from gridiron.engine.state import Call, Phase, Stage, lead_of, on_offense
from gridiron.rules import load_rules
from gridiron.tools.run.simulation import simulate
from tests.engine.rule_files import in_short_games, random_rules
from tests.engine.situations import frozen

CALLS = (Verb.RUN, Verb.PASS)


def turns(name, games=6):
    """Each game as it stands, and what the bot is about to do in it."""
    bot = studied(name)
    for number in range(games):
        game = Game(frozen().engine, 3, number)
        while not game.over:
            action = bot.choose(game)
            yield game, action
            game.act(action)


@cache
def studied(name):
    return bot_named(name)


def verbs(name, when):
    return {action.verb for game, action in turns(name) if when(game.view)}


@pytest.mark.parametrize("name", bot_names())
def test_a_bot_cannot_see_the_deck_or_the_cpu_s_choice(name):
    random = Random(1)
    for game, action in turns(name, games=1):
        state = game.state
        hidden = state.deck, state.call, state.call_number, state.guess_number
        state.deck = deepcopy(state.deck)
        random.shuffle(state.deck.cards)
        state.deck.key = random.getrandbits(32)
        state.call = random.choice([Call.RUN, Call.PASS])
        state.call_number, state.guess_number = random.choices([0, 1], k=2)
        assert studied(name).choose(game) == action
        state.deck, state.call, state.call_number, state.guess_number = hidden


@pytest.mark.parametrize(
    ("name", "wildness"),
    [*((name, 0.2) for name in bot_names()), *((name, 1) for name in bot_names()[:4])],
)
@pytest.mark.usefixtures("brief_practice")
def test_a_bot_s_actions_are_legal_under_any_rules(name, wildness):
    # The engine raises on an illegal action, compiled too.
    seed = bot_names().index(name)
    rules = random_rules(Random(100 + seed + len(bot_names()) * int(wildness)), wildness)
    games = 1 if name == "expert" else 15
    assert simulate(in_short_games(rules), games, name, seed).counts.groups["games"].sum() == games


@pytest.mark.parametrize(
    ("name", "calls"),
    [("always-run", {Verb.RUN}), ("always-pass", {Verb.PASS}), ("skilled", set(CALLS))],
)
def test_calls_and_guesses(name, calls):
    assert verbs(name, lambda view: view.phase == Phase.CALL) & set(CALLS) == calls
    assert verbs(name, lambda view: view.phase == Phase.GUESS) & set(CALLS) == calls


@pytest.mark.parametrize(
    ("name", "when_stuck"),
    [
        ("always-press", {Verb.BIG_PLAY}),
        ("never-press", {Verb.END_PLAY}),
        ("skilled", {Verb.BIG_PLAY, Verb.END_PLAY}),
    ],
)
def test_big_play_on_offense(name, when_stuck):
    chosen = verbs(name, lambda view: view.phase == Phase.CARDS and on_offense(view))
    assert chosen == when_stuck | {Verb.MATCH}


@pytest.mark.parametrize("name", ["always-press", "never-press"])
def test_the_pressing_bots_defend_as_skilled_does(name):
    for game, action in turns(name, games=2):
        if not on_offense(game.view):
            assert action == studied("skilled").choose(game)


@pytest.mark.parametrize("name", ["casual", "skilled"])
def test_a_match_is_never_left_on_the_table(name):
    for game, action in turns(name, games=2):
        assert (action.verb == Verb.MATCH) == (game.legal_actions()[0].verb == Verb.MATCH)


def test_casual_takes_the_first_match_from_the_left():
    for game, action in turns("casual", games=2):
        if action.verb == Verb.MATCH:
            assert action == game.legal_actions()[0]


def test_random_picks_each_legal_action_as_often():
    places = []
    for game, action in turns("random", games=10):
        if len(legal := game.legal_actions()) > 1:
            places.append(legal.index(action) / (len(legal) - 1))
    assert sum(places) / len(places) == pytest.approx(0.5, abs=0.04)
    assert {0, 0.5, 1} <= set(places)


def test_always_go_goes_for_it_on_fourth_down():
    def early_fourth_down(view):
        return view.phase == Phase.CALL and view.down == 4 and view.period in (1, 3)

    assert verbs("always-go", early_fourth_down) <= {*CALLS, Verb.HURRY}
    assert verbs("casual", early_fourth_down) & {Verb.PUNT, Verb.FIELD_GOAL}


def test_always_two_goes_for_two():
    def contested_try(view):
        return view.phase == Phase.TRY and abs(lead_of(view, view.holder)) <= 30

    assert verbs("always-two", contested_try) == {Verb.GO_FOR_TWO}


def test_always_hurry_hurries_more_than_skilled():
    eager, usual = (
        sum(action.verb == Verb.HURRY for _, action in turns(name))
        for name in ("always-hurry", "skilled")
    )
    assert eager > usual


def test_stall_only_runs_when_ahead():
    def ahead(view):
        calling = view.phase == Phase.CALL and view.stage == Stage.SCRIMMAGE
        return calling and lead_of(view, view.holder) > 0

    assert verbs("stall", ahead) & set(CALLS) == {Verb.RUN}


def test_thinking_pays():
    names = "random", "casual", "skilled"
    random, casual, skilled = (simulate(frozen(), 4000, n).metrics["win_rate"] for n in names)
    assert random.high < casual.low
    assert casual.high < skilled.low


def test_practice_is_cut_short_where_nearly_everything_matches():
    anything = ["cards.match={colours: any, ranks: [0, 1, 2, 3]}", "cards.chains_per_play=0"]
    loose = practise(load_rules("pro", overrides=anything).engine.cards, 10, PRACTICE_DEALS)
    usual = practise(load_rules("pro").engine.cards, 6, PRACTICE_DEALS)
    assert 10 < len(loose.hands) < 100
    assert len(usual.hands) == PRACTICE_DEALS
