"""How fast the Gymnasium environments step, beside Gymnasium's own vectorised CartPole."""

import time
from typing import Any

import gymnasium
import numpy as np

import gridiron.rl  # noqa: F401
from gridiron.tools.benchmarks.figures import print_figures

SEED = 1
ROUNDS = 3
# Enough calls for each environment to play whole games, and so to be reset.
CALLS = 1000
SIZES = (1, 64, 256, 1024, 4096)


def recorded_actions(env: Any) -> list[Any]:
    """Actions drawn evenly from the legal ones."""
    random, actions = np.random.default_rng(SEED), []
    _, info = env.reset(seed=SEED)
    for _ in range(CALLS):
        masks = info.get("action_mask", np.ones((env.num_envs, 2)))
        actions.append((random.random(masks.shape) * masks).argmax(axis=1))
        *_, info = env.step(actions[-1])
    return actions


def steps_a_second(env: Any, actions: list[Any]) -> float:
    """A call that only resets an environment does not count as its step."""
    env.reset(seed=SEED)
    started, resets = time.process_time(), 0
    for each in actions:
        resets += int(np.count_nonzero(env.step(each)[2]))
    return float(len(actions) * env.num_envs - resets) / (time.process_time() - started)


def measure_environments(as_json: bool) -> None:
    makers: dict[str, dict[str, Any]] = {
        "classic": {"id": "Gridiron-v0", "strict": True},
        "pro": {"id": "Gridiron-v0", "strict": True, "rules": "pro"},
        "CartPole": {"id": "CartPole-v1"},
    }
    speeds: dict[int, dict[str, float]] = {}
    for size in SIZES:
        envs = {name: gymnasium.make_vec(num_envs=size, **how) for name, how in makers.items()}
        actions = {name: recorded_actions(env) for name, env in envs.items()}
        rounds = [{n: steps_a_second(envs[n], actions[n]) for n in envs} for _ in range(ROUNDS)]
        speeds[size] = {name: max(each[name] for each in rounds) for name in envs}
    rows = [[f"{size:,}", *(f"{it:,.0f}" for it in row.values())] for size, row in speeds.items()]
    method = (
        f"Steps a second of one core's time, in the best of {ROUNDS} rounds of {CALLS:,} calls. "
        "The time is all of step(), with its observations, masks and resets. The actions are "
        "random legal ones, drawn beforehand."
    )
    print_figures(speeds, [["Environments", *makers], *rows], method, as_json)
