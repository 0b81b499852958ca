"""Train sb3-contrib's MaskablePPO to play Gridiron, and compare it with the built-in bots.

python docs/examples/train_agent.py [STEPS]
"""

import sys

import gymnasium
import numpy as np
import torch
from sb3_contrib import MaskablePPO
from stable_baselines3.common.vec_env import VecEnv

import gridiron
import gridiron.rl

RULES = "classic"
STEPS = 3_000_000
TEST_GAMES = 10_000
# Training uses the seeds from 0, one for each environment.
TEST_SEED = 1_000_000


class TrainingGames(VecEnv):
    """The vector environment as Stable-Baselines3 wants it, with a reward for each yard and point.

    A new agent never wins, so wins alone would teach it nothing.
    """

    def __init__(self, count):
        self.env = gymnasium.make_vec(
            "Gridiron-v0", count, rules=RULES, strict=True, autoreset_mode="SameStep"
        )
        super().__init__(count, self.env.single_observation_space, self.env.single_action_space)

    def standing(self, seen, lead):
        """The lead in touchdowns, and a touchdown more for moving the ball the whole field."""
        names = "on_offense", "yards_to_goal", "gain"
        on_offense, to_goal, gain = (seen[:, self.env.features[name]] for name in names)
        # The units of these two are 100 yards and 20.
        ball = 0.7 - (to_goal - gain / 5)
        return lead / 7 + np.where(on_offense, ball, -ball)

    def reset(self):
        seen, info = self.env.reset(seed=0)
        self.before = self.standing(seen, info["lead"])
        return seen

    def step_async(self, actions):
        self.actions = actions

    def step_wait(self):
        seen, wins, ended, _, info = self.env.step(self.actions)
        now = self.standing(seen, info["lead"])
        final = info.get("final_info", info)["lead"] / 7 + wins
        rewards, self.before = np.where(ended, final, now) - self.before, now
        return seen, rewards.astype(np.float32), ended, [{} for _ in ended]

    def env_method(self, name, indices=None):
        return getattr(self.env, name)()

    def get_attr(self, name, indices=None):
        return [getattr(self.env, name)] * self.num_envs

    def set_attr(self, name, value, indices=None):
        setattr(self.env, name, value)

    def env_is_wrapped(self, wrapper_class, indices=None):
        return [False] * self.num_envs

    def close(self):
        self.env.close()


def train(steps):
    agent = MaskablePPO(
        "MlpPolicy",
        TrainingGames(256),
        n_steps=32,
        batch_size=1024,
        n_epochs=3,
        learning_rate=lambda left: 2e-3 * left,
        gamma=0.98,
        gae_lambda=0.8,
        ent_coef=0.003,
        seed=0,
    )
    return agent.learn(steps)


def win_rate(agent):
    """Over the first game of each environment, with a tie as half a win."""
    env = gymnasium.make_vec("Gridiron-v0", TEST_GAMES, rules=RULES, strict=True)
    seen, info = env.reset(seed=TEST_SEED)
    results, playing = np.zeros(TEST_GAMES), np.ones(TEST_GAMES, bool)
    while playing.any():
        actions, _ = agent.predict(seen, action_masks=info["action_mask"], deterministic=True)
        seen, rewards, ended, _, info = env.step(actions)
        results += rewards * playing
        playing &= ~ended
    return (results.mean() + 1) / 2


if __name__ == "__main__":
    torch.set_num_threads(1)
    agent = train(int(sys.argv[1]) if sys.argv[1:] else STEPS)
    print(f"{'the agent':10} {win_rate(agent):.1%}")
    for bot in ("random", "casual", "skilled"):
        played = gridiron.simulate(RULES, player=bot, games=TEST_GAMES)
        print(f"{bot:10} {played.metrics['win_rate'].value:.1%}")
