"""What a designer wants of the games."""

from dataclasses import dataclass, replace
from functools import cache
from math import inf, isfinite
from typing import Annotated, Any, Self, TypeVar

from pydantic import ConfigDict, Discriminator, Field, Tag, model_validator

from gridiron.bots.bot import bot_named, bot_names
from gridiron.bots.strategy import Level
from gridiron.storage.yaml.document import Document, KeyPath, suggestion
from gridiron.storage.yaml.messages import conflict, describe
from gridiron.storage.yaml.sections import Section
from gridiron.tools.metrics.formulas import METRICS
from gridiron.tools.tuning.shapes import DOWN_DISTANCE, BotName, Shape, ShapeReader, ShapeSchema

# Sums such as 0.55 + 0.02 are rounded to this many decimals, to shed binary noise.
DECIMALS = 12
MAX_NUMBER = 100_000
# Of one metric, or of down and distance, in one block.
MAX_GOALS = 32
# Beside a value with a % sign, a plain `within` of this much was meant as a percentage too.
WIDE = 0.25

Number = Annotated[float, Field(ge=-MAX_NUMBER, le=MAX_NUMBER)]


class GoalSchema(Section):
    value: Number | None = None
    within: float | None = Field(default=None, gt=0, le=MAX_NUMBER)
    at_least: Number | None = None
    at_most: Number | None = None
    player: BotName | None = None
    minus: BotName | None = None

    @model_validator(mode="after")
    def _one_target(self) -> Self:
        centred = [part is not None for part in (self.value, self.within)]
        limited = self.at_least is not None or self.at_most is not None
        if any(centred) and limited:
            raise conflict("give value and within, or at_least and at_most, but not both kinds.")
        if not all(centred) and not limited:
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
    """Every key but `down_distance` names a metric."""

    model_config = ConfigDict(extra="allow")
    __pydantic_extra__: dict[str, OneOrMany[GoalSchema]]
    down_distance: OneOrMany[ShapeSchema] | None = None


@dataclass(frozen=True)
class Goal:
    """A range for a metric of `player`'s games, less the same metric of `minus`'s if it is set.

    With a `shape`, the metric is the distance of the games' down and distance from it.
    """

    name: str
    metric: str
    player: str
    minus: str | None
    least: float
    most: float
    shape: Shape | None = None

    @property
    def has_middle(self) -> bool:
        return isfinite(self.least) and isfinite(self.most)

    @property
    def middle(self) -> float:
        return (self.least + self.most) / 2

    @property
    def within(self) -> float:
        return (self.most - self.least) / 2

    @property
    def limit(self) -> float:
        """The one end of a goal that has no middle."""
        return self.least if isfinite(self.least) else self.most

    @property
    def possible(self) -> tuple[float, float]:
        """The least and the most that could ever be measured."""
        if self.shape:
            return 0, 1
        least, most = METRICS[self.metric].least, METRICS[self.metric].most
        return (least - most, most - least) if self.minus else (least, most)

    @property
    def target(self) -> str:
        if self.shape:
            return f"within {self.most:g} of {self.shape.like or 'the shape drawn'}"
        if self.has_middle:
            return f"{round(self.middle, DECIMALS):g} ± {self.within:g}"
        return f"at {'least' if isfinite(self.least) else 'most'} {self.limit:g}"

    def needs_others(self, player: str) -> bool:
        """Whether a bot other than this one has to play."""
        return bool({self.player, self.minus} - {player, None})

    def is_slow(self, player: str) -> bool:
        """Whether this is only a limit on another bot, and one that searches before each move."""
        others = {self.player, self.minus or player} - {player}
        return not self.shape and not self.has_middle and any(map(_searches, others))

    def is_met_by(self, value: float) -> bool:
        return self.least <= round(value, DECIMALS) <= self.most


@cache
def _searches(bot: str) -> bool:
    return bot_named(bot).style.level == Level.EXPERT


def read_goals(
    document: Document,
    blocks: dict[KeyPath, GoalsSchema],
    player: str,
    shapes: ShapeReader,
    downs: int,
) -> list[Goal]:
    """The goals of some blocks. A later block's take the place of those with the same names."""
    goals: dict[str, Goal] = {}
    for at, written in blocks.items():
        block = _metric_goals(document, at, written, player)
        entries = _entries((*at, DOWN_DISTANCE), written.down_distance)
        for path, each in entries.items():
            check_bot(document, (*path, "player"), each.player)
            goal = _shape_goal(each, player, shapes.shape(path, each, downs), len(entries) > 1)
            if goal.name in block:
                goal = replace(goal, name=f"{goal.name} #{int(path[-1]) + 1}")
            block[goal.name] = goal
        goals |= block
    return list(goals.values())


def _entries(at: KeyPath, entry: Any) -> dict[KeyPath, Any]:
    if isinstance(entry, list):
        return {(*at, index): each for index, each in enumerate(entry)}
    return {} if entry is None else {at: entry}


def _metric_goals(
    document: Document, at: KeyPath, written: GoalsSchema, player: str
) -> dict[str, Goal]:
    goals: dict[str, Goal] = {}
    for metric, entry in (written.model_extra or {}).items():
        if metric not in METRICS:
            advice = suggestion(metric, [*METRICS, DOWN_DISTANCE])
            raise document.error((*at, metric), f"is not a metric. {advice}")
        for path, each in _entries((*at, metric), entry).items():
            goal = _goal(document, path, metric, each, player)
            if goals.setdefault(goal.name, goal) is not goal:
                raise document.error(
                    path, f"repeats {goal.name}. One goal can hold both at_least and at_most."
                )
    return goals


def _shape_goal(written: ShapeSchema, usual_player: str, shape: Shape, among_others: bool) -> Goal:
    player = written.player or usual_player
    parts = [
        written.offense,
        written.down and f"down {written.down}",
        player != usual_player and player,
    ]
    narrowed = ", ".join(part for part in parts if part)
    name = f"{DOWN_DISTANCE}({narrowed})" if narrowed and among_others else DOWN_DISTANCE
    return Goal(name, DOWN_DISTANCE, player, None, -inf, written.within, shape)


def check_bot(document: Document, path: KeyPath, name: str | None) -> None:
    if name is not None and name not in bot_names():
        advice = suggestion(name, bot_names())
        raise document.error(path, f"must be a bot, not {describe(name)}. {advice}")


def _goal(
    document: Document, path: KeyPath, metric: str, written: GoalSchema, usual_player: str
) -> Goal:
    check_bot(document, (*path, "player"), written.player)
    check_bot(document, (*path, "minus"), written.minus)
    name = metric
    player = written.player or usual_player
    if written.minus == player:
        raise document.error((*path, "minus"), f"compares {player} with itself. Name another bot.")
    if written.minus:
        name = f"{metric}({player} - {written.minus})"
    elif player != usual_player:
        name = f"{metric}({player})"
    goal = Goal(name, metric, player, written.minus, *_ends(written))
    least, most = goal.possible
    for key in ("value", "at_least", "at_most"):
        if (number := getattr(written, key)) is not None and not least <= number <= most:
            span = f"from {least:g} to {most:g}" if isfinite(most) else f"at least {least:g}"
            raise document.error((*path, key), f"must be {span}, not {number:g}.")
    _check_percentages(document, path, metric, written)
    if goal.within <= 0:
        raise document.error(path, "is too narrow to measure. Widen it.")
    return goal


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
