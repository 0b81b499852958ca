"""How often plays make enough matches to reach each entry of the yardage tables."""

from collections.abc import Iterator
from typing import NamedTuple

from gridiron.rules import RuleSet
from gridiron.rules.ruleset import yards_in
from gridiron.story.terms import members
from gridiron.tools.compile.records import Records
from gridiron.tools.metrics.histograms import MATCHES


class TableReach(NamedTuple):
    key: str
    # For each number of matches, the plays that made at least so many.
    reaching: list[int]
    # The entries that differ from the one before, and the first at which the gain changes sign.
    steps: list[int]
    turns: list[int]

    def plays(self, entry: int = 0) -> int:
        """The histogram counts the longest runs of matches together."""
        return self.reaching[min(entry, MATCHES - 1)]


def tables_reached(rules: RuleSet, histograms: Records) -> Iterator[TableReach]:
    """For each table of a call that its side may use."""
    book, counted = rules.engine.playbook, histograms[0]["sides"]["calls"]["tables"]["matches"]
    sections = {
        "offense": (counted[0].sum(axis=1), book.call_menu.player),
        "defense.right_guess": (counted[1, :, 1], book.call_menu.cpu),
        "defense.wrong_guess": (counted[1, :, 0], book.call_menu.cpu),
    }
    for section, (plays, calls) in sections.items():
        for call in members(calls):
            yards = yards_in(rules, key := f"{section}.{book.calls[call].name}")
            steps = [at for at in range(1, len(yards)) if yards[at] != yards[at - 1]]
            turns = [at for at in steps if (yards[at] > 0) != (yards[at - 1] > 0)]
            yield TableReach(key, plays[call][::-1].cumsum()[::-1].tolist(), steps, turns[:1])
