"""What `gymnasium.make_vec("Gridiron-v0")` gives: many games, stepped in one call of the engine."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from gymnasium.error import ResetNeeded
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from gridiron.api.arguments import RulesLike, whole, wrong
from gridiron.engine.game import IllegalActionError
from gridiron.rl.actions import ACTION_COUNT, ACTION_NAMES
from gridiron.rl.environment import GridironEnv, Info
from gridiron.rl.games import Games, Observations, not_an_action
from gridiron.rl.stepping import RESTART, WAIT
from gridiron.tools.run.simulation import check_range

# Each takes about 4 kB.
MOST_ENVIRONMENTS = 1_000_000

Flags = NDArray[np.bool_]
Seeds = int | Sequence[int | None] | None


class GridironVectorEnv(VectorEnv[Observations, ArrayLike, NDArray[Any]]):
    """It gives just what a `SyncVectorEnv` of single environments would."""

    action_names = ACTION_NAMES

    def __init__(
        self,
        num_envs: int = 1,
        rules: RulesLike = "classic",
        *,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        **options: Any,
    ) -> None:
        self.num_envs = whole("num_envs", num_envs)
        check_range("num_envs", self.num_envs, 1, MOST_ENVIRONMENTS)
        self.autoreset_mode = AutoresetMode(autoreset_mode)
        self.metadata = GridironEnv.metadata | {"autoreset_mode": self.autoreset_mode}
        games = self._games = Games(self.num_envs, rules, **options)
        self.rules, self.features, self.render_mode = games.rules, games.features, games.render_mode
        self.single_observation_space, self.single_action_space = games.spaces()
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)
        self._everyone = np.ones(self.num_envs, bool)
        self._started = False

    def reset(
        self, *, seed: Seeds = None, options: Info | None = None
    ) -> tuple[Observations, Info]:
        """Environment `i` takes `seed + i`. The option `reset_mask` says which are to be reset."""
        chosen = np.asarray((options or {}).get("reset_mask", self._everyone))
        if chosen.shape != self._everyone.shape or chosen.dtype != bool:
            raise wrong("reset_mask", f"an array of {self.num_envs} booleans", chosen)
        if not self._started and not chosen.all():
            raise ResetNeeded("The first reset must be of every environment.")
        seeds = self._seeds(seed)
        for game in np.flatnonzero(chosen).tolist():
            self._games.seed(game, seeds[game], self.np_random)
        self._games.step(np.where(chosen, RESTART, WAIT))
        self._started = True
        return self._games.observations(), self._info(chosen)

    def step(
        self, actions: ArrayLike
    ) -> tuple[Observations, NDArray[np.float64], Flags, Flags, Info]:
        games, over = self._games, self._games.turns["over"]
        if not self._started or (self.autoreset_mode == AutoresetMode.DISABLED and over.any()):
            raise ResetNeeded("An environment has no game under way. Call reset() to start one.")
        games.step(np.where(over, RESTART, self._checked(actions)))
        rewards, ended, endings = games.turns["reward"].astype(np.float64), over.copy(), {}
        if self.autoreset_mode == AutoresetMode.SAME_STEP and ended.any():
            endings = self._endings(ended)
            games.step(np.where(ended, RESTART, WAIT))
        info = self._info(self._everyone) | endings
        return games.observations(), rewards, ended, np.zeros_like(ended), info

    def action_masks(self) -> Flags:
        return np.array(self._games.turns["mask"])

    def render(self) -> Any:
        if not self.render_mode or not self._started:
            return None
        return tuple(map(self._games.describe, range(self.num_envs)))

    def _seeds(self, seed: Seeds) -> list[int | None]:
        if seed is None:
            return [None] * self.num_envs
        if isinstance(seed, Sequence | np.ndarray):
            seeds = [each if each is None else whole("seed", each) for each in seed]
        else:
            super().reset(seed=(first := whole("seed", seed)))
            seeds = list(range(first, first + self.num_envs))
        if len(seeds) != self.num_envs or any(each and each < 0 for each in seeds):
            raise wrong("seed", f"one number from 0 up, or {self.num_envs} of them", seed)
        return seeds

    def _checked(self, actions: ArrayLike) -> NDArray[np.int64]:
        numbers = np.asarray(actions)
        if numbers.shape != (self.num_envs,):
            raise IllegalActionError(
                f"The actions must have the shape ({self.num_envs},), not {numbers.shape}."
            )
        if numbers.dtype.kind not in "iu":
            raise not_an_action(numbers.tolist()[0])
        for extreme in (numbers.min(), numbers.max()):
            if not 0 <= extreme < ACTION_COUNT:
                raise not_an_action(int(extreme))
        return numbers.astype(np.int64, copy=False)

    def _info(self, present: Flags) -> Info:
        """Beside each key, Gymnasium has another that says which environments gave it."""
        turns = self._games.turns
        info = {
            "action_mask": turns["mask"].astype(np.int8),
            "illegal_action": turns["refusals"] > 0,
            "lead": turns["lead"].copy(),
        }
        return info | {f"_{key}": present.copy() for key in info}

    def _endings(self, ended: Flags) -> Info:
        last = np.full(self.num_envs, None, object)
        for game, shown in zip(np.flatnonzero(ended), self._games.observations(ended), strict=True):
            last[game] = shown
        endings = {"final_obs": last, "final_info": self._info(ended)}
        return endings | {f"_{key}": ended.copy() for key in endings}
