"""How the lab's bots choose from an offer."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Protocol

from gridiron.gauntlet.draws import draw
from gridiron.gauntlet.files import BUILT_IN
from gridiron.gauntlet.parts import Reward
from gridiron.gauntlet.run import Run
from gridiron.storage.yaml.reading import read_document

WORTHS_FILE = BUILT_IN / "worths.yaml"
Pair = tuple[str, str]


def pair_of(first: str, second: str) -> Pair:
    return min(first, second), max(first, second)


@dataclass(frozen=True)
class Worths:
    """What each thing adds to the log of the odds of winning a stage."""

    rewards: Mapping[str, float]
    # What is added to that for two rewards together, and for a starting team with a reward.
    pairs: Mapping[Pair, float]
    teams: Mapping[Pair, float]
    # A rest, which counts against one boss.
    rest: float

    def beside(self, reward: str, team: str, held: Iterable[str]) -> float:
        partners = self._partners.get(reward, {})
        alone = self.rewards[reward] + self.teams.get((team, reward), 0)
        return alone + sum([partners[id] for id in held if id in partners])

    @cached_property
    def _partners(self) -> dict[str, dict[str, float]]:
        partners: dict[str, dict[str, float]] = {}
        for (first, second), worth in self.pairs.items():
            partners.setdefault(first, {})[second] = partners.setdefault(second, {})[first] = worth
        return partners


@cache
def stored_worths() -> Worths:
    """The built-in rewards' worths, from far more games than a simulation can spare."""
    stored = read_document(WORTHS_FILE).data
    pairs, teams = (
        {
            (first, second): worth
            for first, row in stored[key].items()
            for second, worth in row.items()
        }
        for key in ("pairs", "teams")
    )
    return Worths(stored["rewards"], pairs, teams, stored["rest"])


class Drafter(Protocol):
    def pick(self, run: Run) -> Run:
        """The run once its offer has been answered."""


@dataclass(frozen=True)
class RandomDrafter:
    """It takes any reward and drops any, and rests at so many offers in a hundred."""

    rest_percent: int = 0

    def pick(self, run: Run) -> Run:
        offer = run.offer()
        if not offer or draw(100, run.seed, "rest", run.stage) < self.rest_percent:
            return run.rest()
        reward = offer[draw(len(offer), run.seed, "take", run.stage)]
        if not run.must_drop(reward.id):
            return run.take(reward.id)
        held = run.holding(reward.kind)
        return run.take(reward.id, held[draw(len(held), run.seed, "drop", run.stage)].id)


@dataclass(frozen=True)
class BestDrafter:
    """It takes what adds most to its team, or rests if that is worth more.

    With a `build`, it takes that build's key rewards before any other reward, and drops them last.
    """

    worths: Worths
    build: str = ""

    def pick(self, run: Run) -> Run:
        best, most = None, (0, 0.0)
        for reward in run.offer():
            drops = run.holding(reward.kind) if run.must_drop(reward.id) else [None]
            for drop in drops:
                if (gain := self._gain(run, reward, drop)) > most:
                    best, most = (reward.id, drop.id if drop else ""), gain
        stages_left = len(run.content.stages) - run.stage
        return run.take(*best) if best and most[1] * stages_left > self.worths.rest else run.rest()

    def _gain(self, run: Run, reward: Reward, drop: Reward | None) -> tuple[int, float]:
        """What a swap adds in key rewards, and in worth."""
        kept = [id for id in run.held if not drop or id != drop.id]
        keys, worth = self._is_key(reward), self.worths.beside(reward.id, run.team, kept)
        if drop:
            return keys - self._is_key(drop), worth - self.worths.beside(drop.id, run.team, kept)
        return keys, worth

    def _is_key(self, reward: Reward) -> int:
        return int(self.build != "" and reward.build == self.build)
