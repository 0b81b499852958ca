"""The rule lab's left side: the tables, and the pages of settings."""

from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass
from functools import cache, partial
from math import ceil
from typing import Any

from gridiron.editor import tables
from gridiron.editor.draft import RulesDraft
from gridiron.editor.settings import PAGES, EditableSetting, entry_setting, line_settings
from gridiron.editor.tables import GROUPS, TableName, Written, tables_of
from gridiron.errors import InputError
from gridiron.rules.ruleset import yards_in
from gridiron.story.terms import name_words
from gridiron.ui.backend.keys import Key
from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.canvas import Canvas
from gridiron.ui.kit.dials import Stepper, Switch
from gridiron.ui.kit.screen import Stack
from gridiron.ui.kit.theme import Colour
from gridiron.ui.kit.widgets import Button, Look, Tab, Widget, tabs
from gridiron.ui.screens.editor.chart import Grip, TableChart
from gridiron.ui.screens.editor.numbers import Number, NumberPrompt, number_in
from gridiron.ui.screens.playbook_words import call_words

TAB_NAMES = ("Tables", *PAGES)
TURNS = {Key.LEFT_BRACKET: -1, Key.RIGHT_BRACKET: 1}
ROW_GAP = 5
PAGE_ROWS = 8
PICKER_ROW = 34
CALLS_IN_A_ROW = 5
HINTS = {
    "line": "Drag the first bar to slide the line, or another to tilt it. [ and ] change table.",
    "list": "Drag a bar, or draw across several. The last entry repeats. [ and ] change table.",
    "page": "Step a number with − and +, or click it to type one.",
}

# The settings that a number stands for.
Setter = Callable[[Any], Mapping[str, object]]


@dataclass(kw_only=True)
class TableTab(Tab):
    changed: bool

    def draw(self, canvas: Canvas, look: Look) -> None:
        super().draw(canvas, look)
        if self.changed:
            canvas.dot((self.box.right - 10, self.box.y + 10), 9, theme.GOLD)


class RuleControls:
    def __init__(self, stack: Stack, draft: RulesDraft) -> None:
        self.stack, self.draft = stack, draft
        self.tables = tables_of(draft.start)
        self.tab, self.table, self.grip = 0, self.tables[0], Grip()
        # Why the last edit was refused.
        self.refusal = ""

    @property
    def written(self) -> Written:
        table: Written = self.draft.rules.value(self.table.key)
        return table

    @property
    def message(self) -> tuple[str, Colour]:
        if self.refusal:
            return f"Refused: {self.refusal}", theme.BAD
        if self.tab:
            return HINTS["page"], theme.MUTED
        if at := tables.harmful_match(self.draft.rules, self.table):
            matches = entry_setting(self.table.key, at).label
            return f"A player is worse off with {matches} than with {at - 1}.", theme.AMBER
        return HINTS["list" if isinstance(self.written, list) else "line"], theme.MUTED

    def change(self, settings: Mapping[str, object], gesture: Hashable = None) -> None:
        try:
            self.draft.change(settings, gesture)
            self.refusal = ""
        except InputError as error:
            self.refusal = str(error)

    def take_key(self, key: Key) -> bool:
        if key in TURNS:
            self._open_tab(0)
            at = self.tables.index(self.table) + TURNS[key]
            self._open_table(self.tables[at % len(self.tables)])
        return key in TURNS

    def _open_tab(self, at: int) -> None:
        self.tab, self.refusal, self.grip.axes = at, "", None

    def _open_table(self, table: TableName) -> None:
        self.table, self.refusal, self.grip.axes = table, "", None

    def _ask(self, knob: EditableSetting, value: float, setter: Setter) -> None:
        @cache
        def problem(text: str) -> str | None:
            try:
                self.draft.tried(setter(number_in(text)))
            except InputError as error:
                return f"Refused: {error}"
            return None

        def accept(text: str) -> None:
            self.change(setter(number_in(text)))

        advice = f"{knob.description} From {knob.span}."
        self.stack.push(NumberPrompt(self.stack, knob.label, f"{value:g}", advice, problem, accept))

    def _number(
        self, box: Box, knob: EditableSetting, value: float, was: float | None, setter: Setter
    ) -> Number:
        changed = was is not None and was != value
        return Number(
            name=knob.key,
            box=box,
            label=knob.label,
            note=knob.description,
            value=f"{value:g}",
            remark=f"was {was:g}" if changed else knob.span,
            changed=changed,
            step=lambda by: self.change(setter(knob.stepped(value, by))),
            ask=partial(self._ask, knob, value, setter),
        )

    def _setting(self, knob: EditableSetting, box: Box) -> Widget:
        value, was = (rules.value(knob.key) for rules in (self.draft.rules, self.draft.start))
        label = knob.label if value == was else f"{knob.label} (changed)"
        if knob.options:
            names, values = zip(*knob.options_with(was, value).items(), strict=True)
            return Stepper(
                name=knob.key,
                box=box,
                label=label,
                note=knob.description,
                options=names,
                chosen=values.index(value),
                choose=lambda at: self.change({knob.key: values[at]}),
            )
        if not isinstance(value, bool):
            return self._number(box, knob, value, was, lambda new: {knob.key: new})
        flip = partial(self.change, {knob.key: not value})
        return Switch(
            name=knob.key, box=box, label=label, note=knob.description, on=value, press=flip
        )

    def widgets(self, box: Box) -> list[Widget]:
        row, rest = box.split_y(44, 8)
        found = tabs(row, TAB_NAMES, self.tab, self._open_tab)
        if not self.tab:
            return found + self._table_widgets(rest)
        knobs = PAGES[TAB_NAMES[self.tab]]
        return found + list(map(self._setting, knobs, rest.rows(PAGE_ROWS, ROW_GAP)))

    def _table_widgets(self, box: Box) -> list[Widget]:
        most = max(len(self._group(group)) for group in GROUPS.values())
        rows = 1 + ceil(most / CALLS_IN_A_ROW)
        picker, rest = box.split_y(rows * (PICKER_ROW + 4) - 4, 8)
        chart, foot = rest.split_y(-125, 8)
        places = foot.grid(2, 2, ROW_GAP)
        table, written, rules = self.table, self.written, self.draft.rules
        numbers = (
            self._list_numbers(written, places)
            if isinstance(written, list)
            else self._line_numbers(written, places)
        )
        moving = isinstance(written, dict) and self.grip.entry > written.get("after", 0)
        whose = "The CPU's" if table.is_cpus else "Your"
        guess = f", when you guessed {'right' if 'right' in table.key else 'wrong'}" * table.is_cpus
        bars = TableChart(
            name="chart",
            box=chart,
            title=f"{whose} yards on {call_words(table.call)}{guess}",
            table=written,
            yards=yards_in(rules, table.key),
            before=yards_in(self.draft.start, table.key),
            colour=theme.BAD if table.is_cpus else theme.SKY,
            grip=self.grip,
            put=lambda new, gesture: self.change({table.key: new}, gesture),
            ask=lambda: numbers[moving].ask(),
        )
        return [
            *self._picker(picker.rows(rows, 4)),
            bars,
            *numbers,
            *self._form_buttons(places[len(numbers) :]),
        ]

    def _group(self, group: str) -> list[TableName]:
        return [table for table in self.tables if table.group == group]

    def _picker(self, rows: list[Box]) -> list[Widget]:
        """A row of the groups, and under it the calls of the one that is open."""
        now, start = self.draft.rules, self.draft.start

        def tab(name: str, label: str, box: Box, held: list[TableName]) -> TableTab:
            same_call = (table for table in held if table.call == self.table.call)
            return TableTab(
                name=name,
                box=box,
                label=label,
                size=20,
                open=self.table in held,
                changed=any(yards_in(now, it.key) != yards_in(start, it.key) for it in held),
                press=partial(self._open_table, next(same_call, held[0])),
            )

        groups = zip(GROUPS.items(), rows[0].columns(len(GROUPS), 4), strict=True)
        calls = self._group(self.table.group)
        places = (
            box for row in rows[1:] for box in row.columns(min(len(calls), CALLS_IN_A_ROW), 4)
        )
        return [
            *(tab(section, group, box, self._group(group)) for (section, group), box in groups),
            *(
                tab(it.key, name_words(it.call), box, [it])
                for it, box in zip(calls, places, strict=False)
            ),
        ]

    def _line_numbers(self, line: tables.Line, places: list[Box]) -> list[Number]:
        key, start = self.table.key, self.draft.start.value(self.table.key)

        def setter(part: str, value: int) -> Mapping[str, object]:
            return {key: tables.line_with(line, **{part: value})}

        numbers = []
        for knob, place in zip(line_settings(key), places, strict=False):
            part = knob.key.rpartition(".")[2]
            was = start.get(part, 0) if isinstance(start, dict) else None
            numbers.append(self._number(place, knob, line.get(part, 0), was, partial(setter, part)))
        return numbers

    def _list_numbers(self, table: list[int], places: list[Box]) -> list[Number]:
        key, entry = self.table.key, self.grip.entry
        now, was = (yards_in(rules, key)[entry] for rules in (self.draft.rules, self.draft.start))
        knob = entry_setting(key, entry)
        yards = self._number(
            places[0], knob, now, was, lambda new: {key: tables.with_entry(table, entry, new)}
        )
        yards.name, yards.note = "entry", "The yards of the chosen bar."
        return [yards]

    def _form_buttons(self, places: list[Box]) -> list[Widget]:
        key, written = self.table.key, self.written
        yards = yards_in(self.draft.rules, key)
        button = partial(Button, size=22)
        form = partial(button, name="form", box=places[-1], key=Key.L)
        if isinstance(written, dict):
            to_list = partial(self.change, {key: tables.as_list(yards)})
            return [form(label="Make it a list", note="To set each entry by itself", press=to_list)]
        entry = self.grip.entry
        lower, higher = places[1].columns(2, ROW_GAP)
        return [
            button(
                name="cut",
                box=places[0],
                label="End the list here",
                note="Further matches change nothing",
                key=Key.E,
                enabled=entry + 1 < len(written),
                press=partial(self.change, {key: written[: entry + 1]}),
            ),
            *(
                button(
                    name=f"all {by}",
                    box=place,
                    label=f"All {label}",
                    repeats=True,
                    key=sign,
                    press=partial(self.change, {key: [each + by for each in written]}),
                )
                for by, label, sign, place in (
                    (-1, "−1", Key.COMMA, lower),
                    (1, "+1", Key.PERIOD, higher),
                )
            ),
            form(
                label="Make it a line",
                note="The same yards for each match",
                press=partial(self.change, {key: tables.as_line(yards)}),
            ),
        ]
