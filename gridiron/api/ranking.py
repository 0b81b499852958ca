"""Rank every setting by its effect on a metric, as `gridiron sensitivity` does."""

from collections.abc import Iterable, Mapping
from typing import Any

from gridiron.api.arguments import (
    PathLike,
    Player,
    RulesLike,
    Start,
    choice_from,
    player_from,
    rules_from,
    whole,
    wrong,
)
from gridiron.errors import InputError
from gridiron.storage.yaml.document import printable, suggestion
from gridiron.tools.compare import sensitivity as ranking
from gridiron.tools.compare.findings import Significance
from gridiron.tools.compare.ranking_words import findings
from gridiron.tools.compare.steps import MOST_PERCENT, USUAL_PERCENT, plan_steps
from gridiron.tools.metrics.distributions import Table
from gridiron.tools.metrics.formulas import METRICS, Estimate
from gridiron.tools.run.simulation import check_range, check_run, staging_for


class Sensitivity:
    """What one step of each setting does to a metric. `effects` has the largest first."""

    def __init__(self, result: ranking.Sensitivity) -> None:
        self._result = result
        self.metric: str = result.metric
        self.baseline: Estimate | None = result.base.metrics[result.metric]
        self.effects: Mapping[str, Estimate] = {s.step.key: s.effect for s in result.settings}
        self.left_out: Mapping[str, str] = result.left_out
        self.findings: list[str] = list(findings(result))
        self.table: Table = result.table

    def __repr__(self) -> str:
        rules, real = self._result.base.rules, self._result.judged(Significance.REAL)
        moved = f"{len(real)} of {len(self.effects)} settings move {self.metric}"
        return f"<Sensitivity: {rules.name}@{rules.difficulty}, {moved}>"

    def to_json(self) -> dict[str, Any]:
        """What `gridiron sensitivity --json` prints."""
        return self._result.to_json()


def sensitivity(
    rules: RulesLike = "classic",
    *,
    metric: str = "win_rate",
    only: str | Iterable[str] = (),
    step: int = USUAL_PERCENT,
    games: int = 2000,
    player: Player = "skilled",
    seed: int = 1,
    start: Start | None = None,
    team: str | None = None,
    opponent: str | None = None,
    teams: PathLike | None = None,
    site: str = "neutral",
    weather: str = "clear",
    jobs: int | None = None,
    compiled: bool = True,
    scheduler: str | None = None,
) -> Sensitivity:
    """Step each setting, or those under the keys in `only`. A number moves by `step` percent."""
    if not isinstance(metric, str):
        raise wrong("metric", "a metric's name", metric)
    if metric not in METRICS:
        raise InputError(f"There is no metric {printable(metric)}. {suggestion(metric, METRICS)}")
    keys = [only] if isinstance(only, str) or not isinstance(only, Iterable) else list(only)
    if not all(isinstance(key, str) for key in keys):
        raise wrong("only", "keys, such as ['cards', 'first_down']", only)
    games, seed, step = whole("games", games), whole("seed", seed), whole("step", step)
    cores = None if jobs is None else whole("jobs", jobs)
    check_run(games, seed, cores)
    check_range("step", step, 1, MOST_PERCENT)
    rule_set, bot = rules_from(rules, start), player_from(player)
    staging = staging_for(choice_from(team, opponent, teams, site, weather))
    run: dict[str, Any] = {"jobs": cores, "compiled": bool(compiled), "scheduler": scheduler}
    plan = plan_steps(rule_set, keys, step)
    return Sensitivity(
        ranking.sensitivity(rule_set, plan, metric, games, bot, seed, **staging, **run)
    )
