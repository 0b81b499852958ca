"""A tuning's goals: where each stood before and after, and which settings move it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from math import isfinite, sqrt

from gridiron.story.terms import minus, ordinal
from gridiron.tools.compare import findings
from gridiron.tools.metrics.formulas import Estimate, label
from gridiron.tools.report.charts import MORE_IN_A, MORE_IN_B, HeatCell, HeatMap, tint
from gridiron.tools.report.distributions import SIDE_NAMES
from gridiron.tools.report.numbers import FigureText, figure_text
from gridiron.tools.tuning.goals import Goal
from gridiron.tools.tuning.outcome_shapes import GAIN_SHAPE, OutcomeShape
from gridiron.tools.tuning.results import GoalResult, SettingEffect, TunedDifficulty

# The room at each end of a goal's gauge, as a share of what it shows.
GAUGE_MARGIN = 0.12
# A dot after which a long key may break.
DOT = ".\u200b"


@dataclass(frozen=True)
class GoalRow:
    """A row of the goals table. Its gauge places `band` and the two marks from 0 to 100."""

    label: str
    target: str
    before: FigureText
    after: FigureText
    verdict: str
    band: tuple[float, float]
    marks: tuple[float | None, float | None]


def goal_label(goal: Goal, player: str, difficulty: TunedDifficulty) -> str:
    if isinstance(shape := goal.shape, OutcomeShape):
        gains = f"Gains on a {shape.call}" if shape.call else "Gains"
        parts = [
            gains if shape.metric == GAIN_SHAPE else "Drive results",
            *([f"{SIDE_NAMES[shape.offense]} on offense"] if shape.offense else []),
            f"against {shape.like or 'the drawn shape'}",
        ]
    elif shape:
        parts = [
            f"{ordinal(shape.down)}-down distance" if shape.down else "Down and distance",
            *([f"{SIDE_NAMES[shape.offense]} on offense"] if shape.offense else []),
            f"against {shape.like or 'the drawn shape'}",
        ]
    else:
        downs = difficulty.after.engine.downs
        parts = ["Win rate" if goal.metric == "win_rate" else label(goal.metric, downs)]
    if goal.minus:
        parts.append(f"{goal.player} less {goal.minus}")
    elif goal.player != player:
        parts.append(f"by {goal.player}")
    return ", ".join(parts)


def amount(goal: Goal, value: float, sign: str = "") -> str:
    return minus(f"{value:{sign}z.3f}" if goal.shape else findings.amount(goal.metric, value, sign))


def target(goal: Goal) -> str:
    if goal.aim:
        return goal.target
    if goal.shape or not isfinite(goal.least):
        return f"at most {amount(goal, goal.most)}"
    if not isfinite(goal.most):
        return f"at least {amount(goal, goal.least)}"
    return f"{amount(goal, goal.least).removesuffix('%')} to {amount(goal, goal.most)}"


def goal_row(outcome: GoalResult, player: str, difficulty: TunedDifficulty) -> GoalRow:
    goal, pair = outcome.goal, (outcome.before, outcome.result)
    least = 0.0 if goal.shape else goal.least
    shown = [*(found.value for found in pair if found), *filter(isfinite, (least, goal.most))]
    shown = shown or [0]
    room = GAUGE_MARGIN * (max(shown) - min(shown)) or 1
    low, high = min(shown) - room, max(shown) + room

    def placed(value: float) -> float:
        return round(100 * min(max((value - low) / (high - low), 0), 1), 1)

    before, after = (placed(found.value) if found else None for found in pair)
    return GoalRow(
        goal_label(goal, player, difficulty),
        target(goal),
        figure_text(outcome.before, partial(amount, goal)),
        figure_text(outcome.result, partial(amount, goal)),
        "met" if outcome.met else "missed" if outcome.result else "unmeasured",
        (placed(least), placed(goal.most)),
        (before, after),
    )


def _is_clear(change: Estimate | None) -> bool:
    """A change in a distance has no interval, and is taken as it stands."""
    if change is None or change.low is None or change.high is None:
        return bool(change and change.value)
    return not change.low <= 0 <= change.high


def _size(effect: SettingEffect, goal: Goal) -> float:
    """How far a setting moves a goal, and nothing if that could be chance."""
    change = effect.changes.get(goal.name)
    return abs(change.value) if change and _is_clear(change) else 0.0


def step_label(effect: SettingEffect) -> str:
    return minus(f"{effect.step:+g}") + (" on every entry" if effect.is_table else "")


def effect_map(difficulty: TunedDifficulty, player: str) -> HeatMap | None:
    """A row for each goal, so that a row's cells share a unit and a scale."""
    if not difficulty.effects:
        return None
    rows = [
        (
            goal_label(outcome.goal, player, difficulty),
            _effect_cells(outcome.goal, difficulty.effects),
        )
        for outcome in difficulty.outcomes
    ]
    columns = [f"{each.key.replace('.', DOT)}\n{step_label(each)}" for each in difficulty.effects]
    caption = (
        "What one more step of each setting does, starting from the tuned rules. Orange raises the "
        "figure and blue lowers it, and the darkest in a row moves it most. A change in brackets "
        "could be chance."
    )
    if any(outcome.goal.shape for outcome in difficulty.outcomes):
        caption += " So could a small change in a distribution, which has no interval."
    return HeatMap("", caption, "Setting, and its step", columns, rows)


def _effect_cells(goal: Goal, effects: Sequence[SettingEffect]) -> list[HeatCell]:
    largest = max(_size(effect, goal) for effect in effects)

    def cell(effect: SettingEffect) -> HeatCell:
        if (change := effect.changes.get(goal.name)) is None:
            return HeatCell()
        text = amount(goal, change.value, "+").replace("%", " pts")
        if not _is_clear(change):
            return HeatCell(f"({text})" if change.value else "0")
        colour = MORE_IN_B if change.value > 0 else MORE_IN_A
        return HeatCell(text, tint(colour, sqrt(abs(change.value) / (largest or 1))))

    return list(map(cell, effects))


def miss(difficulty: TunedDifficulty, outcome: GoalResult, player: str, is_ladder: bool) -> str:
    """A goal that was not met, and the setting with the most say in it."""
    goal, found = outcome.goal, outcome.result
    subject = goal_label(goal, player, difficulty) + f", on {difficulty.name}" * is_ladder
    if found is None:
        return f"{subject}: the games gave no value."
    text = f"{subject}: {amount(goal, found.value)}, where the goal is {target(goal)}."
    if not difficulty.effects:
        return text
    strongest = max(difficulty.effects, key=lambda effect: _size(effect, goal))
    if not _size(strongest, goal):
        return f"{text} No varied setting clearly moves it."
    return f"{text} A step of {strongest.key} moves it most." if difficulty.effects[1:] else text
