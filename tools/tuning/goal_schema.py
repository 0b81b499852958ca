"""Goals as a file writes them, and reading them into `Goal`s."""

from dataclasses import dataclass, replace
from math import inf, isfinite
from pathlib import Path
from typing import Annotated, Any, Literal, Self, TypeVar

from pydantic import BeforeValidator, ConfigDict, Discriminator, Field, Tag, model_validator

from gridiron.storage.spelling import folded
from gridiron.storage.yaml.document import Document, KeyPath, suggestion
from gridiron.storage.yaml.messages import conflict, describe
from gridiron.storage.yaml.sections import Section
from gridiron.tools.audit.ideas import method
from gridiron.tools.metrics.formulas import METRICS
from gridiron.tools.tuning.goals import AIMS, DECIMALS, Goal
from gridiron.tools.tuning.outcome_shapes import (
    DRIVE_SHAPE,
    GAIN_SHAPE,
    DrivesSchema,
    GainsSchema,
    read_outcomes,
)
from gridiron.tools.tuning.players import Players
from gridiron.tools.tuning.shapes import DOWN_DISTANCE, ShapeReader, ShapeSchema

MAX_NUMBER = 100_000
# Of one metric, or of one kind of shape, in one block.
MAX_GOALS = 32
# Beside a value with a % sign, a plain `within` of this much was meant as a percentage too.
WIDE = 0.25
SHAPES = (DOWN_DISTANCE, GAIN_SHAPE, DRIVE_SHAPE)
CHOICES = "choices."

Number = Annotated[float, Field(ge=-MAX_NUMBER, le=MAX_NUMBER)]


def _aim_meant(word: Any) -> Any:
    return folded(word).replace("mise", "mize") if isinstance(word, str) else word


class GoalSchema(Section):
    value: Number | None = None
    within: float | None = Field(default=None, gt=0, le=MAX_NUMBER)
    at_least: Number | None = None
    at_most: Number | None = None
    aim: Annotated[Literal["maximize", "minimize"], BeforeValidator(_aim_meant)] | None = None
    player: str | None = None
    minus: str | None = None

    @model_validator(mode="before")
    @classmethod
    def _aim_alone(cls, written: Any) -> Any:
        if not isinstance(written, str):
            return written
        if _aim_meant(written) not in AIMS:
            raise conflict(
                f"{describe(written)} is not a goal. Write maximize, minimize, or a target such "
                "as {value: 0.5, within: 0.02}."
            )
        return {"aim": written}

    @model_validator(mode="after")
    def _one_target(self) -> Self:
        centred = [part is not None for part in (self.value, self.within)]
        limited = self.at_least is not None or self.at_most is not None
        if self.aim and (any(centred) or limited):
            raise conflict("give aim or a target, but not both.")
        if any(centred) and limited:
            raise conflict("give value and within, or at_least and at_most, but not both kinds.")
        if not all(centred) and not limited and not self.aim:
            raise conflict("give both value and within, or else at_least or at_most.")
        if self.at_least is not None and self.at_most is not None and self.at_least >= self.at_most:
            raise conflict(
                f"at_least ({self.at_least:g}) must be less than at_most ({self.at_most:g}).",
                "at_least",
                "at_most",
            )
        return self


Schema = TypeVar("Schema")
OneOrMany = Annotated[
    Annotated[Schema, Tag("<one>")]
    | Annotated[list[Schema], Field(min_length=1, max_length=MAX_GOALS), Tag("<list>")],
    Discriminator(lambda goals: "<list>" if isinstance(goals, list) else "<one>"),
]


class GoalsSchema(Section):
    """Every key but the shapes' names a metric, or a kind of choice."""

    model_config = ConfigDict(extra="allow")
    __pydantic_extra__: dict[str, OneOrMany[GoalSchema]]
    down_distance: OneOrMany[ShapeSchema] | None = None
    gains: OneOrMany[GainsSchema] | None = None
    drives: OneOrMany[DrivesSchema] | None = None
    choices: dict[str, OneOrMany[GoalSchema]] | None = None


@dataclass(frozen=True)
class GoalFile:
    """Reads the goals of one document, whose usual bot is `player`."""

    document: Document
    folder: Path
    players: Players
    player: str
    shapes: ShapeReader

    def goals(self, blocks: dict[KeyPath, GoalsSchema], downs: int) -> list[Goal]:
        """A later block's goals take the place of those with the same names."""
        goals: dict[str, Goal] = {}
        for at, written in blocks.items():
            block = self._metric_goals(at, written)
            for key in SHAPES:
                entries = _entries((*at, key), getattr(written, key))
                for path, each in entries.items():
                    goal = self._shape_goal(path, key, each, downs, len(entries) > 1)
                    if goal.name in block:
                        goal = replace(goal, name=f"{goal.name} #{int(path[-1]) + 1}")
                    block[goal.name] = goal
            goals |= block
        return list(goals.values())

    def _bot(self, path: KeyPath, written: str | None) -> str | None:
        return written and self.players.read(self.document, path, written, self.folder)

    def _metric_goals(self, at: KeyPath, written: GoalsSchema) -> dict[str, Goal]:
        known = [*METRICS, *(CHOICES + kind for kind in method().choices)]
        keyed = [((*at, key), key, entry) for key, entry in (written.model_extra or {}).items()]
        for kind, entry in (written.choices or {}).items():
            keyed.append(((*at, "choices", kind), CHOICES + folded(kind), entry))
        goals: dict[str, Goal] = {}
        for where, key, entry in keyed:
            if key not in known:
                advice = suggestion(key, [*known, *SHAPES])
                raise self.document.error(where, f"is not a metric. {advice}")
            for path, each in _entries(where, entry).items():
                goal = self._goal(path, key, each)
                if goals.setdefault(goal.name, goal) is not goal:
                    raise self.document.error(
                        path, f"repeats {goal.name}. One goal can hold both at_least and at_most."
                    )
        return goals

    def _shape_goal(
        self, path: KeyPath, key: str, written: Any, downs: int, among_others: bool
    ) -> Goal:
        player = self._bot((*path, "player"), written.player) or self.player
        is_downs = isinstance(written, ShapeSchema)
        parts = [
            written.offense,
            written.down and f"down {written.down}" if is_downs else getattr(written, "call", ""),
            player != self.player and player,
        ]
        narrowed = ", ".join(part for part in parts if part)
        return Goal(
            f"{key}({narrowed})" if narrowed and among_others else key,
            *(key, player, None, -inf, written.within),
            self.shapes.shape(path, written, downs)
            if is_downs
            else read_outcomes(self.shapes, path, written),
        )

    def _goal(self, path: KeyPath, key: str, written: GoalSchema) -> Goal:
        error, metric = self.document.error, key
        player = self._bot((*path, "player"), written.player) or self.player
        minus = self._bot((*path, "minus"), written.minus)
        name = key if player == self.player else f"{key}({player})"
        if minus == player:
            raise error((*path, "minus"), f"compares {player} with itself. Name another bot.")
        if key.startswith(CHOICES):
            if minus:
                raise error((*path, "minus"), "cannot go with a choice, which has its own bot.")
            thoughtless = method().choices[key.removeprefix(CHOICES)].bot
            metric, minus = "win_rate", self.players.like(player, thoughtless)
        elif minus:
            name = f"{key}({player} - {minus})"
        goal = Goal(name, metric, player, minus, *_ends(written), aim=written.aim)
        least, most = goal.possible
        for end in ("value", "at_least", "at_most"):
            if (number := getattr(written, end)) is not None and not least <= number <= most:
                span = f"from {least:g} to {most:g}" if isfinite(most) else f"at least {least:g}"
                raise error((*path, end), f"must be {span}, not {number:g}.")
        _check_percentages(self.document, path, metric, written)
        if goal.within <= 0:
            raise error(path, "is too narrow to measure. Widen it.")
        return replace(goal, searching=self.players.searching(player, minus))


def _entries(at: KeyPath, entry: Any) -> dict[KeyPath, Any]:
    if isinstance(entry, list):
        return {(*at, index): each for index, each in enumerate(entry)}
    return {} if entry is None else {at: entry}


def _check_percentages(document: Document, path: KeyPath, metric: str, written: GoalSchema) -> None:
    """`within: 5%` of 40 points would be read as 0.05 points, and `within: 2` of 55% as 200%."""
    if METRICS[metric].is_share:
        signs = [(*path, key) in document.percentages for key in ("value", "within")]
        if (written.within or 0) >= (WIDE if signs == [True, False] else 1) and not signs[1]:
            advice = f"Write {written.within:g}% for points of percentage."
            raise document.error((*path, "within"), f"would let nearly any result pass. {advice}")
        return
    for key in GoalSchema.model_fields:
        if (*path, key) in document.percentages:
            problem = f"is a percentage, but {metric} is not a share. Give a plain number."
            raise document.error((*path, key), problem)


def _ends(goal: GoalSchema) -> tuple[float, float]:
    if goal.value is not None and goal.within is not None:
        return round(goal.value - goal.within, DECIMALS), round(goal.value + goal.within, DECIMALS)
    return (
        -inf if goal.at_least is None else goal.at_least,
        inf if goal.at_most is None else goal.at_most,
    )
