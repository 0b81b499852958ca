"""The candidates for one difficulty: every setting within its bounds, and every table in order."""

from collections.abc import Iterator, Sequence
from copy import copy
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from typing import Any, NamedTuple, Self

import numpy as np

from gridiron.engine.playbook import TABLE_LENGTH
from gridiron.errors import InputError
from gridiron.rules import RuleSet
from gridiron.storage.yaml.document import dotted
from gridiron.tools.metrics.formulas import Numbers
from gridiron.tools.tuning.goals import Goal
from gridiron.tools.tuning.tables import (
    Worth,
    as_list,
    disorder,
    guess_tables,
    out_of_step,
    plainest,
    table_paths,
    worth_of,
)
from gridiron.tools.tuning.task import DifficultyTask

KEPT_READY = 16
SAMPLES_FOR_A_START = 512


class Point(NamedTuple):
    """A candidate: each varied number in its units, and the worth of each table's entries."""

    units: tuple[int, ...]
    tables: tuple[tuple[int, ...], ...] = ()

    @property
    def position(self) -> Numbers:
        return np.array(self.units, dtype=float)

    @property
    def worth(self) -> Worth:
        return np.array(self.tables, dtype=np.int64).reshape(-1, TABLE_LENGTH)

    def with_units(self, units: Numbers) -> Self:
        return self._replace(units=tuple(round(unit) for unit in units.tolist()))

    def with_worth(self, worth: Worth) -> Self:
        return self._replace(tables=tuple(map(tuple, worth.tolist())))


@dataclass(frozen=True)
class Neighbour:
    """The next difficulty of a ladder, already tuned."""

    space: "Space"
    best: Point
    is_easier: bool


class Space:
    """Change is measured from `start`: the starting rules, moved as a neighbour's were moved."""

    def __init__(self, difficulty: DifficultyTask, neighbour: Neighbour | None = None) -> None:
        self.difficulty, self._neighbour = difficulty, neighbour
        self._guess_tables = guess_tables(difficulty.rules)
        self.least = np.array([number.least for number in difficulty.numbers], dtype=float)
        self.most = np.array([number.most for number in difficulty.numbers], dtype=float)
        self.span = np.maximum(self.most - self.least, 1)
        self.rules_at = lru_cache(KEPT_READY)(self._rules_at)
        self.refusal = cache(self._refusal)
        self._tuned = neighbour.space.rules_at(neighbour.best) if neighbour else None
        worth = [worth_of(difficulty.rules, table.paths[0]) for table in difficulty.tables]
        self.start = Point(tuple(number.start for number in difficulty.numbers)).with_worth(
            np.array(worth)
        )
        if neighbour and self._tuned:
            self.start = self._carried(neighbour.space.difficulty.rules, self._tuned)

    def aiming_at(self, goals: Sequence[Goal], start: Point | None = None) -> "Space":
        """The same candidates, for other goals, and perhaps with change measured from elsewhere."""
        space = copy(self)
        space.difficulty = replace(self.difficulty, goals=list(goals))
        space.start = start or self.start
        return space

    def allows(self, point: Point) -> bool:
        return self.refusal(point) is None

    def held_back(self, point: Point) -> list[str]:
        """Why some numbers cannot move one unit further, though their bounds would let them."""
        steps = np.eye(len(point.units))
        position = np.clip(point.position + np.vstack([steps, -steps]), self.least, self.most)
        refusals = (self.refusal(point.with_units(units)) for units in position)
        return list(dict.fromkeys(filter(None, refusals)))

    def settings_at(self, point: Point) -> dict[str, Any]:
        """The settings as a rule file should hold them, with lines where lines will do."""
        rules, settings = self.rules_at(point), self._settings(point)
        for table in self.difficulty.tables:
            for path in table.paths:
                key = dotted(path)
                settings[key] = plainest(rules, path, settings[key], self.difficulty.rules)
        return settings

    def first_allowed(self) -> Point:
        start = self.start.with_units(np.clip(self.start.position, self.least, self.most))
        for point in self._starts(start):
            if self.allows(point := self.mended(point)):
                return point
        reason = self.refusal(self.mended(start))
        raise InputError(f"vary: these bounds leave no valid rules: {reason}")

    def samples(self, around: Point, count: int) -> list[Point]:
        """The two far corners of the numbers' bounds, and points spread evenly between them."""
        from scipy.stats import qmc

        if not self.difficulty.numbers:
            return []
        shares = qmc.Sobol(len(self.least), rng=0).random(count)
        spread = [self.least, self.most, *(self.least + shares * (self.most - self.least))]
        return list(dict.fromkeys(map(around.with_units, spread)))

    def mended(self, point: Point) -> Point:
        """The nearest tables that are in order, if there are any."""
        if not point.tables:
            return point
        try:
            least, most = self.limits(point)
        except InputError:
            return point
        for right, wrong in self.guess_pairs():
            least[right] = np.maximum(least[right], least[wrong])
            most[wrong] = np.minimum(most[wrong], most[right])
        worth = np.clip(np.maximum.accumulate(point.worth, axis=1), least, most)
        for right, wrong in self.guess_pairs():
            worth[right] = np.maximum(worth[right], worth[wrong])
        bounds = np.array([(table.least, table.most) for table in self.difficulty.tables])
        return point.with_worth(np.clip(worth, bounds[:, :1], bounds[:, 1:]))

    def limits(self, point: Point) -> tuple[Worth, Worth]:
        """Each entry's least and most worth, by its bounds and by the tables that stay put."""
        tables, rules = self.difficulty.tables, self.rules_at(point)
        least = np.array([[table.least] * TABLE_LENGTH for table in tables])
        most = np.array([[table.most] * TABLE_LENGTH for table in tables])
        whole = {path: at for at, table in enumerate(tables) for path in table.paths}
        for right, wrong in self._guess_tables:
            if right in whole and wrong not in whole:
                least[whole[right]] = np.maximum(least[whole[right]], worth_of(rules, wrong))
            if wrong in whole and right not in whole:
                most[whole[wrong]] = np.minimum(most[whole[wrong]], worth_of(rules, right))
        for path, at in whole.items():
            if self._neighbour and self._tuned and self._neighbour.is_easier:
                most[at] = np.minimum(most[at], worth_of(self._tuned, path))
            elif self._tuned:
                least[at] = np.maximum(least[at], worth_of(self._tuned, path))
        rising = np.minimum.accumulate(most[:, ::-1], axis=1)[:, ::-1]
        return np.maximum.accumulate(least, axis=1), rising

    def guess_pairs(self) -> list[tuple[int, int]]:
        """Which whole tables, for a right guess, must be no worse than which for a wrong one."""
        whole = {
            path: at for at, table in enumerate(self.difficulty.tables) for path in table.paths
        }
        pairs = [(whole[a], whole[b]) for a, b in self._guess_tables if a in whole and b in whole]
        return [(right, wrong) for right, wrong in pairs if right != wrong]

    def _starts(self, start: Point) -> Iterator[Point]:
        yield start
        if self._tuned:
            yield self._carried(self.difficulty.rules, self._tuned)
        yield from self.samples(start, SAMPLES_FOR_A_START)

    def _carried(self, before: RuleSet, after: RuleSet) -> Point:
        """This difficulty's starting rules, changed as `before` was changed to `after`."""
        units, worth = [], []
        for number in self.difficulty.numbers:
            key = dotted(number.paths[0])
            moved = (after.value(key) - before.value(key)) * 10**number.decimals
            units.append(number.start + moved)
        for table in self.difficulty.tables:
            own, old, new = (
                worth_of(r, table.paths[0]) for r in (self.difficulty.rules, before, after)
            )
            worth.append(own + new - old)
        position = np.clip(np.array(units, dtype=float), self.least, self.most)
        return Point(()).with_units(position).with_worth(np.array(worth))

    def _settings(self, point: Point) -> dict[str, Any]:
        settings: dict[str, Any] = {
            dotted(path): number.value(unit)
            for number, unit in zip(self.difficulty.numbers, point.units, strict=True)
            for path in number.paths
        }
        for table, worth in zip(self.difficulty.tables, point.worth, strict=True):
            worth = np.clip(worth, table.least, table.most)
            settings |= {dotted(path): as_list(path, worth) for path in table.paths}
        return settings

    def _rules_at(self, point: Point) -> RuleSet:
        return self.difficulty.rules.changed(self._settings(point))

    def _refusal(self, point: Point) -> str | None:
        try:
            rules = self.rules_at(point)
        except InputError as error:
            return str(error).removeprefix("override: ")
        problem = disorder(rules, self.difficulty.tables_touched)
        if problem or not (self._neighbour and self._tuned):
            return problem
        pair = (self._tuned, rules) if self._neighbour.is_easier else (rules, self._tuned)
        return out_of_step(*pair, table_paths(rules))
