"""What `gymnasium.make("Gridiron-v0")` gives: one game at a time."""

import operator
from typing import Any

import gymnasium
import numpy as np
from gymnasium.error import ResetNeeded
from numpy.typing import NDArray

from gridiron.api.arguments import RulesLike
from gridiron.rl.actions import ACTION_COUNT, ACTION_NAMES
from gridiron.rl.games import RENDER_MODES, Games, Observations, not_an_action
from gridiron.rl.stepping import RESTART
from gridiron.tools.run.public_view import View

Info = dict[str, Any]


class GridironEnv(gymnasium.Env[Observations, np.int64]):
    """After `reset(seed=s)`, its episodes are the games `Game(rules, s, 0)`, 1, 2 and so on."""

    metadata = {"render_modes": RENDER_MODES, "render_fps": 1}  # noqa: RUF012
    action_names = ACTION_NAMES

    def __init__(self, rules: RulesLike = "classic", **options: Any) -> None:
        games = self._games = Games(1, rules, **options)
        self.rules, self.features, self.render_mode = games.rules, games.features, games.render_mode
        self.observation_space, self.action_space = games.spaces()
        self._started = False

    def reset(
        self, *, seed: int | None = None, options: Info | None = None
    ) -> tuple[Observations, Info]:
        super().reset(seed=seed)
        self._games.seed(0, seed, self.np_random)
        self._games.step(RESTART)
        self._started = True
        return self._games.observations()[0], self._info()

    def step(self, action: np.int64 | int) -> tuple[Observations, float, bool, bool, Info]:
        turn = self._games.turns[0]
        if not self._started or turn["over"]:
            raise ResetNeeded("No game is under way. Call reset() to start one.")
        try:
            number = operator.index(action)
        except TypeError:
            raise not_an_action(action) from None
        if not 0 <= number < ACTION_COUNT:
            raise not_an_action(number)
        self._games.step(number)
        shown = self._games.observations()[0]
        return shown, float(turn["reward"]), bool(turn["over"]), False, self._info()

    def action_masks(self) -> NDArray[np.bool_]:
        """The mask, by the name and in the type that sb3-contrib asks for."""
        return np.array(self._games.turns["mask"][0])

    @property
    def view(self) -> View:
        """What the player sees, as a bot is given it."""
        if not self._started:
            raise ResetNeeded("There is no game to see yet. Call reset() to start one.")
        return self._games.view(0)

    def render(self) -> Any:
        return self._games.describe(0) if self.render_mode and self._started else None

    def _info(self) -> Info:
        turn = self._games.turns[0]
        return {
            "action_mask": turn["mask"].astype(np.int8),
            "illegal_action": bool(turn["refusals"]),
            "lead": int(turn["lead"]),
        }
