import gymnasium
import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.vector import AutoresetMode
from gymnasium.wrappers.vector import RecordEpisodeStatistics

import gridiron.rl  # noqa: F401
from gridiron import IllegalActionError, InputError
from gridiron.rl.vector import GridironVectorEnv
from tests.rl.agents import any_legal

LATE = {"qtr": 4, "clock": 60, "score": [17, 17], "offense": "player"}


def make(count=3, **options):
    return gymnasium.make_vec("Gridiron-v0", num_envs=count, start=LATE, **options)


def present(info):
    """An info's values, for the environments that gave them."""
    return {
        key: present(value)
        if isinstance(value, dict)
        else np.stack(value[info[f"_{key}"]]).tolist()
        for key, value in info.items()
        if not key.startswith("_")
    }


def assert_same(ours, theirs):
    for one, other in zip(ours[:-1], theirs[:-1], strict=True):
        assert one.dtype == other.dtype and (one == other).all()
    assert present(ours[-1]) == present(theirs[-1])


@pytest.mark.parametrize("mode", AutoresetMode)
def test_it_gives_what_gymnasium_s_own_vector_of_single_environments_does(mode):
    ours = make(rules="pro", autoreset_mode=mode)
    theirs = make(rules="pro", vectorization_mode="sync", vector_kwargs={"autoreset_mode": mode})
    assert isinstance(ours, GridironVectorEnv) and ours.metadata == theirs.metadata
    assert (ours.observation_space, ours.action_space) == (
        theirs.observation_space,
        theirs.action_space,
    )
    assert_same(ours.reset(seed=7), theirs.reset(seed=7))
    random, games = np.random.default_rng(0), 0
    while games < 8:
        actions = any_legal(ours.action_masks() | (random.random() < 0.1), random)
        assert_same(step := ours.step(actions), theirs.step(actions))
        games += step[2].sum()
        if mode == AutoresetMode.DISABLED and step[2].any():
            with pytest.raises(ResetNeeded):
                ours.step(actions)
            assert_same(*(env.reset(options={"reset_mask": step[2]}) for env in (ours, theirs)))


def test_the_last_of_hundreds_of_games_is_the_single_environment_s():
    single = gymnasium.make("Gridiron-v0", start=LATE)
    (many := make(600)).reset(seed=1)
    single.reset(seed=600)
    assert (many.step([0] * 600)[0][-1] == single.step(0)[0]).all()


def test_interpreted_it_gives_the_same():
    both, random = (make(), make(compiled=False)), np.random.default_rng(0)
    assert_same(*(env.reset(seed=[5, 2**64, 5]) for env in both))
    for _ in range(60):
        actions = any_legal(both[0].action_masks(), random)
        assert_same(*(env.step(actions) for env in both))


def test_gymnasium_s_wrappers_count_its_episodes():
    env, random = RecordEpisodeStatistics(make()), np.random.default_rng(0)
    _, info = env.reset(seed=1)
    while "episode" not in info:
        _, rewards, ended, _, info = env.step(any_legal(info["action_mask"], random))
    assert (info["episode"]["r"][ended] == rewards[ended]).all()


def test_what_a_step_gave_is_not_changed_by_the_next():
    env = make()
    shown, info = env.reset(seed=1)
    kept = shown.copy(), info["action_mask"].copy()
    env.step([0, 0, 0])
    assert (shown == kept[0]).all() and (info["action_mask"] == kept[1]).all()


def test_when_one_action_is_refused_no_game_moves():
    env = make(strict=True, render_mode="ansi")
    env.reset(seed=1)
    before = env.render()
    with pytest.raises(IllegalActionError, match="not legal in environment 2"):
        env.step([0, 0, 104])
    assert env.render() == before


@pytest.mark.parametrize("actions", [0, [0, 0], [0, 0, -2], [0, 105, 0], [0.0, 0.0, 0.0]])
def test_malformed_actions_are_an_error(actions):
    env = make()
    env.reset(seed=1)
    with pytest.raises(IllegalActionError):
        env.step(actions)


def test_mistakes_in_setting_up_are_named():
    with pytest.raises(InputError, match="num_envs must be from 1"):
        make(0)
    with pytest.raises(InputError, match="seed must be one number from 0 up, or 3 of them"):
        make().reset(seed=[1, 2])
    with pytest.raises(ResetNeeded):
        make().step([0, 0, 0])
