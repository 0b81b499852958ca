"""What distributions and warnings need to know of some games."""

from typing import Protocol

from gridiron.engine.matchup import Matchup
from gridiron.rules import RuleSet
from gridiron.tools.metrics.counts import Counts
from gridiron.tools.metrics.formulas import Estimate, Numbers


class MeasuredGames(Protocol):
    @property
    def rules(self) -> RuleSet: ...
    @property
    def player(self) -> str: ...
    @property
    def games(self) -> int: ...
    @property
    def matchup(self) -> Matchup: ...
    @property
    def counts(self) -> Counts: ...
    @property
    def metrics(self) -> dict[str, Estimate | None]: ...
    @property
    def gauges(self) -> dict[str, Numbers]: ...
