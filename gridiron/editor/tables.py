"""The yardage tables, and the edits that a chart of one makes."""

from dataclasses import dataclass

from gridiron.engine.playbook import TABLE_LENGTH
from gridiron.rules import RuleSet
from gridiron.rules.ruleset import yards_in
from gridiron.rules.schema_plays import MAX_TABLE_YARDS
from gridiron.story.terms import members

Line = dict[str, int]
Written = Line | list[int]
# A chart shows at least this many entries.
FEWEST_SHOWN = 13
# A line that stands in for a list agrees with it at so many matches, which many plays reach.
TYPICAL_MATCHES = 6


@dataclass(frozen=True)
class TableName:
    key: str
    group: str
    call: str

    @property
    def is_cpus(self) -> bool:
        return self.key.startswith("defense")


GROUPS = {
    "offense": "You have the ball",
    "defense.right_guess": "CPU ball, right guess",
    "defense.wrong_guess": "CPU ball, wrong guess",
}


def tables_of(rules: RuleSet) -> list[TableName]:
    """The tables of each call that a side may use, group by group."""
    calls, menu = rules.engine.playbook.calls, rules.engine.playbook.call_menu
    return [
        TableName(f"{section}.{calls[number].name}", group, calls[number].name)
        for section, group in GROUPS.items()
        for number in members(menu.player if section == "offense" else menu.cpu)
    ]


def harmful_match(rules: RuleSet, table: TableName) -> int | None:
    """The first match that leaves the player worse off, if any does."""
    yards, sign = yards_in(rules, table.key), -1 if table.is_cpus else 1
    return next((at for at in range(1, len(yards)) if sign * (yards[at] - yards[at - 1]) < 0), None)


def entries_shown(table: Written) -> int:
    """One more than a list holds, so that it can be made longer."""
    needed = len(table) + 1 if isinstance(table, list) else table.get("after", 0) + 4
    return min(TABLE_LENGTH, max(FEWEST_SHOWN, needed))


def line_with(line: Line, **parts: int) -> Line:
    return {part: value for part, value in (line | parts).items() if (part, value) != ("after", 0)}


def resized(table: list[int], length: int) -> list[int]:
    """
    >>> resized([1, 2], 4), resized([1, 2], 1)
    ([1, 2, 2, 2], [1])
    """
    return (table + table[-1:] * length)[:length]


def with_entry(table: Written, matches: int, yards: int) -> Written:
    """A list with that entry, or the line that comes nearest to it by sliding or tilting."""
    if isinstance(table, list):
        longer = resized(table, max(len(table), matches + 1))
        if longer[matches] == yards:
            return table
        longer[matches] = yards
        return longer
    moving = matches - table.get("after", 0)
    if moving <= 0:
        return line_with(table, start=yards)
    return line_with(table, per_match=round((yards - table["start"]) / moving))


def nudged(table: Written, matches: int, by: int) -> Written:
    if isinstance(table, list):
        return with_entry(table, matches, table[min(matches, len(table) - 1)] + by)
    part = "start" if matches <= table.get("after", 0) else "per_match"
    return line_with(table, **{part: table[part] + by})


def as_list(yards: list[int]) -> list[int]:
    """As many entries as a chart shows, less those that only repeat the last."""
    kept = [max(-MAX_TABLE_YARDS, min(MAX_TABLE_YARDS, each)) for each in yards[: 2 * FEWEST_SHOWN]]
    while len(kept) > 1 and kept[-1] == kept[-2]:
        kept.pop()
    return kept


def as_line(yards: list[int]) -> Line:
    moves = (at - 1 for at in range(1, len(yards)) if yards[at] != yards[0])
    after = next(moves, 0)
    end = min(len(yards) - 1, max(after + 1, TYPICAL_MATCHES))
    slope = round((yards[end] - yards[0]) / (end - after))
    return line_with({"start": yards[0], "per_match": slope}, after=after)
