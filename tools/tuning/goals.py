"""What a designer wants of a metric."""

from dataclasses import dataclass
from math import inf, isfinite
from typing import Annotated, Self

from pydantic import Discriminator, Field, Tag, model_validator

from gridiron.bots.roster import bot_names
from gridiron.rules import Document, Section
from gridiron.rules.places import KeyPath, suggestion
from gridiron.rules.problems import conflict, describe
from gridiron.tools.metrics import METRICS

# Sums such as 0.55 + 0.02 are rounded to this many decimals, to shed binary noise.
DECIMALS = 12


class GoalSchema(Section):
    value: float | None = None
    within: float | None = Field(default=None, gt=0)
    at_least: float | None = None
    at_most: float | None = None
    player: str | None = None
    minus: str | None = None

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


GoalsSchema = Annotated[
    Annotated[GoalSchema, Tag("<one>")]
    | Annotated[list[GoalSchema], Field(min_length=1), Tag("<list>")],
    Discriminator(lambda goals: "<list>" if isinstance(goals, list) else "<one>"),
]


@dataclass(frozen=True)
class Goal:
    """A range for a metric of `player`'s games, less the same metric of `minus`'s if it is set."""

    name: str
    metric: str
    player: str
    minus: str | None
    least: float
    most: float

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
        least, most = METRICS[self.metric].least, METRICS[self.metric].most
        return (least - most, most - least) if self.minus else (least, most)

    @property
    def target(self) -> str:
        if self.has_middle:
            return f"{round(self.middle, DECIMALS):g} ± {self.within:g}"
        return f"at {'least' if isfinite(self.least) else 'most'} {self.limit:g}"

    def is_met_by(self, value: float) -> bool:
        return self.least <= round(value, DECIMALS) <= self.most


def read_goals(
    document: Document, written: dict[str, GoalSchema | list[GoalSchema]], player: str
) -> list[Goal]:
    goals: dict[str, Goal] = {}
    for metric, entry in written.items():
        at: KeyPath = ("goals", metric)
        if metric not in METRICS:
            raise document.error(at, f"is not a metric. {suggestion(metric, METRICS)}")
        entries = (
            {(*at, index): each for index, each in enumerate(entry)}
            if isinstance(entry, list)
            else {at: entry}
        )
        for path, each in entries.items():
            goal = _goal(document, path, each, player)
            if goals.setdefault(goal.name, goal) is not goal:
                raise document.error(
                    path, f"repeats {goal.name}. One goal can hold both at_least and at_most."
                )
    return list(goals.values())


def check_bot(document: Document, path: KeyPath, name: str | None) -> None:
    if name is not None and name not in bot_names():
        advice = suggestion(name, bot_names())
        raise document.error(path, f"must be a bot, not {describe(name)}. {advice}")


def _goal(document: Document, path: KeyPath, written: GoalSchema, usual_player: str) -> Goal:
    check_bot(document, (*path, "player"), written.player)
    check_bot(document, (*path, "minus"), written.minus)
    name = metric = str(path[1])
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
    if goal.within <= 0:
        raise document.error(path, "is too narrow to measure. Widen it.")
    return goal


def _ends(goal: GoalSchema) -> tuple[float, float]:
    if goal.value is not None and goal.within is not None:
        return round(goal.value - goal.within, DECIMALS), round(goal.value + goal.within, DECIMALS)
    return (
        -inf if goal.at_least is None else goal.at_least,
        inf if goal.at_most is None else goal.at_most,
    )
