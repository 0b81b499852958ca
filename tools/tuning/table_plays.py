"""How a bot's runs and passes fell on one yardage table, and what was added to its yards."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from gridiron.engine.playbook import gain_table
from gridiron.engine.rules import Rules
from gridiron.engine.state import Call
from gridiron.storage.yaml.document import KeyPath
from gridiron.tools.metrics.formulas import Numbers
from gridiron.tools.tuning.tables import Worth
from gridiron.tools.tuning.trials import BotSample

# The sections that hold the tables of calls: whose offense each is for, and after which guesses.
SECTIONS: dict[KeyPath, tuple[int, list[int]]] = {
    ("offense",): (0, [0, 1]),
    ("defense", "wrong_guess"): (1, [0]),
    ("defense", "right_guess"): (1, [1]),
}
KINDS = (Call.RUN, Call.PASS)
# A game goes the same whichever call a gain came from, so tables are pooled by section and kind.
POOLS = len(SECTIONS) * len(KINDS)


@dataclass(frozen=True)
class TablePlays:
    """By matches: the table's `yards`, the `plays` in a game, and all their `perk_yards`."""

    pool: int
    yards: Worth
    shifts: list[int]
    plays: Numbers
    perk_yards: Numbers
    only_gains: bool

    def shifted(self, yards: Worth, shift: Worth | int) -> Worth:
        if self.only_gains:
            return np.where(yards > 0, np.maximum(yards + shift, 1), yards)
        return yards + shift


def table_plays(rules: Rules, sample: BotSample) -> dict[KeyPath, TablePlays]:
    """For every table of the playbook, whether or not it was used."""
    counted, found = sample.histograms[0]["sides"]["calls"]["tables"], {}
    for at, (section, (side, guesses)) in enumerate(SECTIONS.items()):
        for number, call in enumerate(rules.playbook.calls):
            table = gain_table(call, side == 0, guesses == [1])
            plays, perk_yards = (
                counted[name][side, number, guesses].sum(axis=0) / sample.games
                for name in ("matches", "perk_yards")
            )
            pool = at * len(KINDS) + KINDS.index(call.kind)
            yards = np.array(table.yards[: len(plays)])
            found[*section, call.name] = TablePlays(
                pool, yards, table.shifts or [0], plays, perk_yards, table.only_gains
            )
    return found


def whole_bonuses(plays: Numbers, perk_yards: Numbers) -> Iterator[tuple[Numbers, Worth]]:
    """The plays shared between the two whole numbers on either side of their mean perk yards."""
    below, above = np.divmod(perk_yards / np.where(plays, plays, 1), 1)
    yield plays * (1 - above), below.astype(int)
    yield plays * above, below.astype(int) + 1
