"""`audit`, as the command of that name does it."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from gridiron.api.arguments import PathLike, path_from
from gridiron.api.results import Simulation
from gridiron.tools.metrics.formulas import Estimate
from gridiron.tools.metrics.warnings import Warning

if TYPE_CHECKING:
    from gridiron.tools.audit import audit as auditing


class Audit:
    """What a game's choices are worth, and the strongest strategy that was found for it."""

    def __init__(self, result: "auditing.Audit") -> None:
        self._result = result
        self.simulation: Simulation = Simulation(result.played)
        self.choices: Mapping[str, Estimate | None] = result.choices
        self.usage: Mapping[str, Mapping[str, float | None]] = result.by_option("share")
        self.skilled: Estimate | None = result.played.metrics["win_rate"]
        self.best: Estimate | None = result.best
        self.findings: list[str] = result.findings
        self.warnings: list[Warning] = result.warnings

    def __repr__(self) -> str:
        rules = self.simulation.rules
        return f"<Audit: {rules.name}@{rules.difficulty}. {self.findings[0]}>"

    def save_bot(self, path: PathLike, *, force: bool = False) -> None:
        """Write the strongest strategy as a bot's file."""
        from gridiron.tools.audit.output import write_bot

        write_bot(self._result, path_from(path, ".yaml", force), force)

    def to_json(self) -> dict[str, Any]:
        """What `gridiron audit --json` prints."""
        return self._result.to_json()
