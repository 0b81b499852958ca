import re
import warnings
from copy import deepcopy
from random import Random

import gymnasium
import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import check_env, data_equivalence

import gridiron
import gridiron.rl
from gridiron import Game, IllegalActionError, InputError, Phase, Verb
from gridiron.engine.state import MAX_PLAYBOOK
from gridiron.rl import games
from gridiron.rl.actions import ACTION_NAMES, PLAY_CHAIN
from gridiron.rl.features import FEATURES, UNITS
from tests.docs.pages import CHECKOUT
from tests.engine.rule_files import random_rules
from tests.rl.agents import any_legal, legal_names, numbers_for

EXAMPLES = CHECKOUT / "docs" / "examples"
DRILL = {"qtr": 4, "clock": 120, "score": [17, 21], "offense": "player", "yards_to_goal": 75}
ACCEPT = ACTION_NAMES.index("accept")


def make(rules="classic", **options):
    return gymnasium.make("Gridiron-v0", rules=rules, **options).unwrapped


def act(env, action, view):
    for number in numbers_for(action, view, env.rules):
        step = env.step(number)
    return env.step(PLAY_CHAIN) if step[-1]["action_mask"][PLAY_CHAIN] else step


def transcript(env, seed, steps=400):
    random, seen = np.random.default_rng(0), [env.reset(seed=seed)]
    for _ in range(steps):
        seen.append(step := env.step(any_legal(seen[-1][-1]["action_mask"], random)))
        if step[2]:
            seen.append(env.reset())
    return seen


@pytest.mark.parametrize(
    "options", [{}, {"rules": "pro", "compiled": False}, {"rules": EXAMPLES / "five-perks.yaml"}]
)
def test_gymnasium_s_checker_has_no_complaint(options):
    with warnings.catch_warnings(action="error"):
        check_env(make(**options))


@pytest.mark.parametrize(
    "rules",
    [
        "classic@rookie",
        "pro-short",
        EXAMPLES / "five-calls.yaml",
        EXAMPLES / "five-perks.yaml",
        *(
            random_rules(Random(seed), 0.3).changed({"clock.quarter_minutes": 2})
            for seed in range(6)
        ),
    ],
    ids=lambda rules: getattr(rules, "name", rules),
)
def test_an_episode_is_the_api_s_game_with_the_same_choices_on_offer(rules):
    setup = {"team": "owls", "weather": "snow"}
    env, game, random = make(rules, strict=True, **setup), Game(rules, 5, **setup), Random(1)
    shown, info = env.reset(seed=5)
    while not game.over:
        view, legal = game.view, game.legal_actions()
        assert shown in env.observation_space and str(env.view) == str(view)
        firsts = {numbers_for(it, view, env.rules)[0] for it in legal if len(it.cards) <= 2}
        marked = set(np.flatnonzero(info["action_mask"]))
        # The API lists a pair once, though the deck may have its cards twice.
        assert marked == firsts or (marked > firsts and len(set(view.cards)) < len(view.cards))
        game.act(action := random.choice(legal))
        shown, reward, over, cut_short, info = act(env, action, view)
        assert (over, cut_short) == (game.over, False) and (over or reward == 0)
    ours, theirs = game.view.score
    assert (reward, info["lead"]) == (np.sign(ours - theirs), ours - theirs)


def test_a_win_a_tie_and_a_loss_are_worth_one_nothing_and_minus_one():
    rules = gridiron.load_rules().changed({"overtime.periods": 0})
    rewards = []
    for score in ([20, 0], [0, 0], [0, 20]):
        env = make(rules, start=DRILL | {"clock": 1, "score": score})
        env.reset(seed=1)
        rewards.append(env.step(ACTION_NAMES.index("kneel"))[1:3])
        with pytest.raises(ResetNeeded):
            env.step(0)
    assert rewards == [(1, True), (0, True), (-1, True)]


def test_a_game_that_the_cpu_kneels_out_at_once_still_takes_a_step():
    rules = gridiron.load_rules().changed({"auto_advance": True})
    start = {"qtr": 4, "clock": 5, "score": [0, 20], "offense": "cpu", "timeouts": [0, 0]}
    env = make(rules, start=start)
    _, info = env.reset(seed=1)
    assert env.view.phase == Phase.OVER and legal_names(info) == {"ready"}
    assert env.step(ACTION_NAMES.index("ready"))[1:3] == (-1, True)


def test_a_chain_grows_at_either_end_and_may_stop_early():
    env, game = make("pro", render_mode="ansi"), Game("pro", 3)
    env.reset(seed=3)
    while not (long := [it for it in game.legal_actions() if len(it.cards) == 4]):
        act(env, action := game.view.ask(), game.view)
        game.act(action)
    slots = [game.view.cards.index(card) for card in long[0].cards]
    middle = "match {} {}".format(*sorted(slots[1:3]))
    shown, *_, info = env.step(ACTION_NAMES.index(middle))
    assert {f"add {slots[0]}", f"add {slots[3]}", "play chain"} <= legal_names(info)
    assert not any(name.startswith(("match", "end", "big")) for name in legal_names(info))
    assert list(np.flatnonzero(shown[env.features["in_chain"]])) == sorted(slots[1:3])
    assert ", chain " in env.render()
    env.step(PLAY_CHAIN)
    assert env.view.play.matches == game.view.play.matches + 1


def test_each_reset_deals_the_seed_s_next_game_and_leaves_nothing_of_the_last():
    used = make("pro-short", start=DRILL)
    transcript(used, 9)
    assert data_equivalence(transcript(used, 4), transcript(make("pro-short", start=DRILL), 4))
    used.reset(seed=4)
    used.reset()
    used.step(0)
    game = Game("pro-short", 4, 1, start=DRILL)
    game.act(gridiron.Action(Verb.RUN))
    assert used.view.cards == game.view.cards != ()


def test_with_no_seed_two_environments_play_different_games():
    assert not data_equivalence(transcript(make(), None, 50), transcript(make(), None, 50))


@pytest.mark.parametrize("rules", ["pro-short", EXAMPLES / "five-perks.yaml"])
def test_interpreted_it_gives_the_same(rules):
    both = (make(rules, compiled=compiled) for compiled in (True, False))
    assert data_equivalence(*(transcript(env, 2) for env in both), exact=True)


def test_a_copy_plays_on_apart_from_its_original():
    env = make(start=DRILL)
    env.reset(seed=1)
    copied = deepcopy(env)
    assert data_equivalence(env.step(0), copied.step(0), exact=True)


@pytest.mark.parametrize("offense", ["player", "cpu"])
def test_neither_the_cpu_s_choice_nor_the_deck_shows_before_the_snap(offense):
    env, before, after = make(start=DRILL | {"offense": offense, "score": [0, 0]}), set(), set()
    for seed in range(40):
        shown, info = env.reset(seed=seed)
        # The toss is no secret.
        shown[env.features["received_first"]] = 0
        before.add((shown.tobytes(), info["action_mask"].tobytes()))
        env.step(0)
        after.add(env.view.play.covered)
    assert len(before) == 1 and after == {True, False}


def test_the_features_are_those_of_the_view():
    env = make("pro", start=DRILL | {"down": 2, "distance": 7})
    shown, _ = env.reset(seed=1)

    def feature(name, unit=1):
        return np.round(shown[env.features[name]] * unit).tolist()

    assert feature("phase") == [0, 1, 0, 0, 0, 0, 0, 0]
    situation = {"lead": 14, "clock": 900, "down": 4, "distance": 20, "yards_to_goal": 100}
    assert [feature(*each) for each in situation.items()] == [-4, 120, 2, 7, 75]
    odds = [round(1e4 * each) for each in env.view.cpu_odds.values()]
    assert feature("cpu_odds", 1e4) == odds + [0] * (MAX_PLAYBOOK - 2)
    shown, *_ = env.step(ACTION_NAMES.index("pass"))
    view = env.view
    assert view.phase == Phase.CARDS and feature("call")[:2] == [0, 1]
    ranks = [[card.rank or 0 for card in cards] for cards in (view.cards, view.coming)]
    assert feature("rank", 13) == (ranks[0] + [0] * 12)[:12] + ranks[1] + [0, 0]
    assert sum(feature("seen", 2)) == sum(card.rank is not None for card in view.seen)


def test_the_manual_gives_each_feature_in_order_with_its_size_and_unit():
    page = (CHECKOUT / "docs" / "gymnasium.md").read_text(encoding="utf-8")
    rows = re.findall(r"^\| `(\w+)` \| (\d+|One a perk) \| ([\d,]+) \|", page, re.MULTILINE)
    places, units = FEATURES, UNITS
    given = [(name, int(unit.replace(",", "")), size) for name, size, unit in rows]
    sizes = {name: np.size(units[place]) for name, place in places.items()}
    assert given == [
        (name, np.max(units[place]), "One a perk" if name == "perks" else str(sizes[name]))
        for name, place in places.items()
    ]


def test_an_illegal_action_changes_nothing_and_is_flagged():
    env = make(start=DRILL)
    before, info = env.reset(seed=1)
    shown, *rest, after = env.step(ACCEPT)
    assert (shown == before).all() and rest == [0, False, False]
    assert (info["illegal_action"], after["illegal_action"]) == (False, True)
    assert legal_names(after) == legal_names(info)
    assert not env.step(0)[-1]["illegal_action"]


def test_a_strict_environment_raises_and_names_the_choices():
    env = make(start=DRILL, strict=True)
    env.reset(seed=1)
    with pytest.raises(IllegalActionError, match=r"\(accept\) is not legal \(4th.*0 \(run\)"):
        env.step(ACCEPT)
    assert env.step(0)[-1]["lead"] == -4


def test_an_agent_that_is_stuck_on_an_illegal_action_gets_an_error(monkeypatch):
    monkeypatch.setattr(games, "PATIENCE", 3)
    env = make()
    env.reset(seed=1)
    env.step(ACCEPT), env.step(ACCEPT)
    with pytest.raises(IllegalActionError, match="3 illegal actions in a row"):
        env.step(ACCEPT)


@pytest.mark.parametrize("action", [-1, len(ACTION_NAMES), 1.0, "run", None, np.array([0, 1])])
def test_what_is_no_action_at_all_is_always_an_error(action):
    env = make()
    env.reset(seed=1)
    with pytest.raises(IllegalActionError, match="An action is a whole number from 0 to 104"):
        env.step(action)


def test_a_mistake_in_the_options_is_named():
    with pytest.raises(InputError, match="Did you mean classic"):
        make("clasic")
