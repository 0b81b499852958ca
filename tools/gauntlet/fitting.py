"""What each reward is worth, by logistic regression on the trials.

A trial's team holds about five rewards, so each game tells of five at once. Playing runs with and
without each reward in turn would take about ten times as many games for the same intervals.
"""

from collections.abc import Hashable, Iterator, Sequence
from itertools import combinations

import numpy as np
from scipy import sparse, special

from gridiron.gauntlet.content import Content
from gridiron.tools.gauntlet.drafting import Pair, Worths, pair_of
from gridiron.tools.gauntlet.playing import TRIAL_GAMES, Trial

# How far from 0 a term is expected to be, before any game. Most pairs add nothing of their own.
SPREADS = {"stage": 3.0, "boss": 1.0, "team": 1.0, "reward": 1.0, "rest": 1.0}
SPREADS |= {"pair": 0.15, "suits": 0.07}
STEPS = 6
Term = tuple[str, Hashable]


class Fit:
    """The terms that best explain who won, with or without those for `pairs`.

    They are for two rewards of a build, two plays, two deck changes, and how a reward suits a team.
    """

    def __init__(self, content: Content, trials: Sequence[Trial], *, pairs: bool) -> None:
        self._content = content
        self._columns: dict[Term, int] = {
            ("reward", id): at for at, id in enumerate(content.rewards)
        }
        self._columns["rest", ""] = len(self._columns)
        cells = [
            (row, self._columns.setdefault(term, len(self._columns)))
            for row, trial in enumerate(trials)
            for term in self._terms(trial, pairs)
        ]
        shape = len(trials), len(self._columns)
        design = sparse.csr_array((np.ones(len(cells)), np.array(cells).T), shape)
        wins = np.array([trial.wins for trial in trials])
        prior = np.array([SPREADS[kind] ** -2 for kind, _ in self._columns])
        self._values = np.zeros(shape[1])
        for _ in range(STEPS):
            odds = special.expit(design @ self._values)
            misses, variances = wins - TRIAL_GAMES * odds, TRIAL_GAMES * odds * (1 - odds)
            curve = (design.T @ (design * variances[:, None])).toarray() + np.diag(prior)
            self._values += np.linalg.solve(curve, design.T @ misses - prior * self._values)
        # Teams differ in ways that no term holds, and each is tried at several stages. The more
        # that a team's misses add up, the wider the intervals.
        teams = np.unique([trial.seed for trial in trials], return_inverse=True)[1]
        spread = (np.bincount(teams, misses) ** 2).sum() / variances.sum()
        self._covariance = np.linalg.inv(curve) * max(1, spread)

    def _terms(self, trial: Trial, pairs: bool) -> Iterator[Term]:
        yield from (("stage", trial.stage), ("boss", trial.boss), ("team", trial.team))
        yield from [("rest", "")] * trial.rests
        yield from (("reward", id) for id in trial.held)
        held = [self._content.rewards[id] for id in trial.held if pairs]
        yield from (("suits", (trial.team, reward.id)) for reward in held)
        for first, second in combinations(held, 2):
            rivals = first.kind == second.kind != "star"
            if rivals or first.build == second.build != "":
                yield "pair", pair_of(first.id, second.id)

    def total(self, *terms: Term) -> tuple[float, float]:
        """The sum of some terms, and its standard error."""
        at = [self._columns[term] for term in terms]
        return float(self._values[at].sum()), float(self._covariance[np.ix_(at, at)].sum() ** 0.5)

    @property
    def pairs(self) -> list[Pair]:
        return [name for kind, name in self._columns if kind == "pair" and isinstance(name, tuple)]

    def worths(self) -> Worths:
        rewards = {id: self.total(("reward", id))[0] for id in self._content.rewards}
        pairs = {pair: self.total(("pair", pair))[0] for pair in self.pairs}
        teams = self._content.teams
        suited = [
            (team, id) for team in teams for id in rewards if ("suits", (team, id)) in self._columns
        ]
        by_team = {key: self.total(("suits", key))[0] for key in suited}
        return Worths(rewards, pairs, by_team, self.total(("rest", ""))[0])
