"""Some games in step, as arrays. The single environment has one, and the vector one has many."""

from copy import deepcopy
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from gridiron.api.arguments import PathLike, RulesLike, Start, choice_from, rules_from, wrong
from gridiron.cards.chains import cards_of
from gridiron.engine.chance import MAX_SEED
from gridiron.engine.game import IllegalActionError
from gridiron.engine.state import State, View
from gridiron.rl.actions import ACTION_COUNT, ACTION_NAMES
from gridiron.rl.features import FEATURES, PERKS, UNITS
from gridiron.rl.stepping import NOBODY, Turn, step_games
from gridiron.storage.yaml.document import printable
from gridiron.tools.compile.interpreter import interpret, restored
from gridiron.tools.compile.records import packed
from gridiron.tools.run import public_view
from gridiron.tools.run.loading import call, interpreting
from gridiron.tools.run.public_bots import BuiltInBots

RENDER_MODES = ["ansi"]
# No feature is shown as more than this many of its unit.
LIMIT = 10
# So many illegal actions in a row are an error. Sampling with no mask never comes to that.
PATIENCE = 10_000
# Observations are scaled so many at a time, which stay in the processor's cache.
BLOCK = 256

Observations = NDArray[np.float32]
Rows = slice | NDArray[np.bool_]
EVERY_GAME = slice(None)


class Games:
    """Its keywords are the options of `gymnasium.make`."""

    def __init__(
        self,
        count: int,
        rules: RulesLike = "classic",
        *,
        start: Start | None = None,
        team: str | None = None,
        opponent: str | None = None,
        teams: PathLike | None = None,
        site: str = "neutral",
        weather: str = "clear",
        strict: bool = False,
        compiled: bool = True,
        render_mode: str | None = None,
    ) -> None:
        if render_mode not in (None, *RENDER_MODES):
            raise wrong("render_mode", "'ansi' or None", render_mode)
        self.rules, self.render_mode = rules_from(rules, start), render_mode
        matchup = choice_from(team, opponent, teams, site, weather).fixture().matchup()
        state, engine = State(View(matchup=matchup)), self.rules.engine
        self._compiled = compiled and not interpreting()
        # Records are slow to interpret, so without compiling these stay dataclasses.
        self._setup: tuple[Any, Any]
        if self._compiled:
            self._setup = packed(state).repeat(count), packed(engine)
        else:
            self._setup = [deepcopy(state) for _ in range(count)], engine
        self.turns = packed(Turn(patience=1 if strict else PATIENCE)).repeat(count)
        size = PERKS + engine.perks.count
        self.features = FEATURES | {"perks": slice(PERKS, size)}
        self._scales = np.tile(1 / np.array(UNITS[:size], np.float32), (min(count, BLOCK), 1))
        self._seeded = np.zeros(count, bool)

    def spaces(self) -> tuple[Any, Any]:
        """One game's observations and actions."""
        return spaces.Box(-LIMIT, LIMIT, self._scales[0].shape), spaces.Discrete(ACTION_COUNT)

    def seed(self, game: int, seed: int | None, random: np.random.Generator) -> None:
        """Have a game start again from number 0 of a seed. With none, it keeps any that it has."""
        if seed is None and self._seeded[game]:
            return
        self.turns["seed"][game] = random.integers(MAX_SEED) if seed is None else seed & MAX_SEED
        self.turns["number"][game] = 0
        self._seeded[game] = True

    def step(self, actions: int | NDArray[np.int64]) -> None:
        """Each game takes its action, which may also be WAIT or RESTART."""
        self.turns["action"] = actions
        run = call if self._compiled else interpret
        game = run(step_games, *self._setup, self.turns)
        if game != NOBODY:
            raise self._refusal(game)

    def observations(self, rows: Rows = EVERY_GAME) -> Observations:
        counts = self.turns["shown"].view(np.int16)[rows, : self._scales.shape[1]]
        shown = np.empty(counts.shape, np.float32)
        for first in range(0, len(shown), BLOCK):
            block = shown[first : first + BLOCK]
            block[:] = counts[first : first + BLOCK]
            block *= self._scales[: len(block)]
            block.clip(-LIMIT, LIMIT, out=block)
        return shown

    def view(self, game: int) -> public_view.View:
        state = self._setup[0][game]
        state = restored(State, state) if self._compiled else state
        return public_view.View(state, BuiltInBots.under(self.rules.engine))

    def describe(self, game: int) -> str:
        faces = BuiltInBots.under(self.rules.engine).actions.cards
        chain = " ".join(str(faces[card]) for card in cards_of(int(self.turns["chain"][game])))
        return f"{self.view(game)}{chain and f', chain {chain}'}"

    def _refusal(self, game: int) -> IllegalActionError:
        turn = self.turns[game]
        action, refused = int(turn["action"]), int(turn["refusals"]) + 1
        choices = ", ".join(f"{at} ({ACTION_NAMES[at]})" for at in np.flatnonzero(turn["mask"]))
        which = f" in environment {game}" * (len(self.turns) > 1)
        stuck = f" That makes {refused:,} illegal actions in a row." * (refused > 1)
        return IllegalActionError(
            f"Action {action} ({ACTION_NAMES[action]}) is not legal{which} "
            f'({self.describe(game)}).{stuck} info["action_mask"] marks the choices: {choices}.'
        )


def not_an_action(action: object) -> IllegalActionError:
    return IllegalActionError(
        f"An action is a whole number from 0 to {ACTION_COUNT - 1}, not {printable(repr(action))}."
    )
